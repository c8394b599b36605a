//! The whole game without a window or a renderer, with time advanced by hand.

mod flow;
mod input;
mod layout;
mod mirror;
mod pointer;
mod ticks;

use std::time::Duration;

use bevy::{
    ecs::system::RunSystemOnce,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowFocused, WindowResized},
    winit::WinitPlugin,
};

use super::{
    flow::{Command, GameStarted, Phase},
    game_plugin,
    play::{BoardId, Boards},
    widgets::Menu,
};
use crate::{
    launch::Launch,
    rules::{Board, Game, GameKind, Options},
};

const SEED: u64 = 7;

struct Rig {
    app: App,
    window: Entity,
    frame_length: Duration,
}

impl Rig {
    fn launch(game: Option<Options>) -> Self {
        let no_renderer = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let windows = WindowPlugin { close_when_requested: false, ..default() };
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(no_renderer)
                .set(windows)
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>(),
        )
        .add_plugins(game_plugin(Launch { game, seed: Some(SEED) }));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut rig = Self { app, window, frame_length: Duration::from_secs(1) / 60 };
        rig.frame_of(Duration::ZERO);
        rig
    }

    fn playing(kind: GameKind) -> Self {
        Self::launch(Some(Options::standard(kind)))
    }

    /// On the play screen, with a set position.
    fn with(game: Game) -> Self {
        let mut rig = Self::playing(match game.board() {
            Board::Fusion(_) => GameKind::Fusion,
            Board::Blocks(_) => GameKind::Blocks,
            Board::Twenty48(_) => GameKind::Twenty48,
        });
        rig.boards().insert(BoardId::PLAYER, game);
        rig.app.world_mut().write_message(GameStarted);
        rig.frame_of(Duration::ZERO);
        rig
    }

    fn frame_of(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
    }

    fn frame(&mut self) {
        self.frame_of(self.frame_length);
    }

    /// Runs frames for `ms`.
    fn wait(&mut self, ms: u64) {
        (0..(ms as f64 / 1000.0 / self.frame_length.as_secs_f64()).round() as u64)
            .for_each(|_| self.frame());
    }

    fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    fn key_event(&self, key_code: KeyCode, state: ButtonState) -> KeyboardInput {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        }
    }

    fn key_down(&mut self, code: KeyCode) {
        self.send(self.key_event(code, ButtonState::Pressed));
    }

    fn key_up(&mut self, code: KeyCode) {
        self.send(self.key_event(code, ButtonState::Released));
    }

    /// Presses and releases each key, all within one frame, and runs that frame.
    fn tap(&mut self, codes: &[KeyCode]) {
        for &code in codes {
            self.key_down(code);
            self.key_up(code);
        }
        self.frame();
    }

    fn lose_focus(&mut self) {
        for focused in [true, false] {
            self.send(WindowFocused { window: self.window, focused });
        }
        self.frame();
    }

    /// To `width` × `height` logical pixels.
    fn resize(&mut self, width: u32, height: u32, density: f32) {
        let (world, window) = (self.app.world_mut(), self.window);
        let resolution = &mut world.get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(density);
        resolution.set(width as f32, height as f32);
        world.write_message(WindowResized { window, width: width as f32, height: height as f32 });
        self.frame();
    }

    fn boards(&mut self) -> Mut<'_, Boards> {
        self.app.world_mut().resource_mut()
    }

    fn game(&self) -> &Game {
        self.app.world().resource::<Boards>().game(BoardId::PLAYER).expect("a game is being played")
    }

    fn board(&self) -> &Board {
        self.game().board()
    }

    /// None on the title screen.
    fn phase(&self) -> Option<Phase> {
        self.app.world().get_resource::<State<Phase>>().map(|phase| **phase)
    }

    fn count<T: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), With<T>>().iter(world).count()
    }

    fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect()
    }

    fn shows(&mut self, wanted: &str) -> bool {
        self.texts().iter().any(|text| text == wanted)
    }

    fn buttons(&mut self) -> Vec<(Command, Rect)> {
        self.app.world_mut().run_system_once(|menu: Menu| menu.buttons()).unwrap()
    }
}

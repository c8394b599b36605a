//! The whole game without a window or a renderer, with time advanced by hand.

mod access;
mod best;
mod bots;
mod coach;
mod daily;
mod fingers;
mod first_frame;
mod flow;
mod gamepad;
mod input;
mod layout;
mod links;
mod mirror;
mod modes;
mod modifiers;
mod monkey;
mod motion;
mod pointer;
mod puzzles;
mod questions;
mod replays;
mod rest;
mod saving;
mod settings;
mod sound;
mod ticks;
mod touch;
mod two_windows;
mod versus;

use std::time::Duration;

use bevy::{
    ecs::system::RunSystemOnce,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowFocused, WindowResized},
    winit::WinitPlugin,
};

pub(super) use self::monkey::seeded_number;
use super::{
    add_game,
    flow::{Command, Phase, Redraw, Screen, Session},
    library::Preferences,
    play::{BoardId, Boards},
    screens::NoticeText,
    strings::Phrase,
    thinker::Thinker,
    transfer::{Arrival, Errand, Source},
    widgets::Menu,
};
use crate::{
    launch::Launch,
    rules::{Board, Game, GameKind, Header, Options, Recording, query::parameter},
    store::{settings::Settings, tests::Memory},
};

const SEED: u64 = 7;

fn kind_of(game: &Game) -> GameKind {
    match game.board() {
        Board::Fusion(_) => GameKind::Fusion,
        Board::Blocks(_) => GameKind::Blocks,
        Board::Twenty48(_) => GameKind::Twenty48,
    }
}

struct Rig {
    app: App,
    window: Entity,
    frame_length: Duration,
}

impl Rig {
    fn launch(game: Option<Options>) -> Self {
        Self::open(
            &Memory::default(),
            Launch {
                game,
                seed: game.filter(|game| game.mode().takes_seed()).map(|_| SEED),
                ..Launch::default()
            },
        )
    }

    fn open(memory: &Memory, launch: Launch) -> Self {
        Self::open_with(memory, launch, |_| {})
    }

    fn open_with(memory: &Memory, launch: Launch, plugin: fn(&mut App)) -> Self {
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
                .disable::<LogPlugin>()
                .disable::<bevy::audio::AudioPlugin>()
                .disable::<bevy::gilrs::GilrsPlugin>(),
        );
        add_game(&mut app, launch, memory.open());
        plugin(&mut app);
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

    /// As a link opens it, over what is in `memory`.
    fn linked(memory: &Memory, query: &str) -> Self {
        Self::open(memory, Launch::from_query(|name| parameter(query, name)).unwrap())
    }

    /// On the play screen, with a set position.
    fn with(game: Game) -> Self {
        let mut rig = Self::playing(kind_of(&game));
        rig.seat(BoardId::PLAYER, game);
        rig.app.insert_resource(Redraw(true));
        rig.frame_of(Duration::ZERO);
        rig
    }

    fn seat(&mut self, id: BoardId, game: Game) {
        let header = Header::new(Options::standard(kind_of(&game)), SEED);
        self.boards().insert(id, Recording::of_position(header, game));
    }

    fn frame_of(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
        // In place of the platform, so that no thought races the clock of a test.
        let agenda = &self.app.world().resource::<Thinker>().agenda;
        (0..=length.as_millis().min(250) / 8).all(|_| agenda.work());
    }

    fn frame(&mut self) {
        self.frame_of(self.frame_length);
    }

    /// Runs frames for `ms`.
    fn wait(&mut self, ms: u64) {
        (0..(ms as f64 / 1000.0 / self.frame_length.as_secs_f64()).round() as u64)
            .for_each(|_| self.frame());
    }

    /// The same in a few long frames, for where only the clock matters.
    fn skip(&mut self, ms: u64) {
        (0..ms.div_ceil(250)).for_each(|_| self.frame_of(Duration::from_millis(250)));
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

    fn set_focus(&mut self, focused: bool) {
        let change = WindowFocused { window: self.window, focused };
        self.app.world_mut().write_message(change.clone());
        self.send(change);
    }

    fn lose_focus(&mut self) {
        self.set_focus(true);
        self.set_focus(false);
        self.frame();
    }

    fn resize(&mut self, width: u32, height: u32, density: f32) {
        self.set_size([width, height], density);
        self.frame();
    }

    /// In logical pixels.
    fn set_size(&mut self, [width, height]: [u32; 2], density: f32) {
        let (world, window) = (self.app.world_mut(), self.window);
        let resolution = &mut world.get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(density);
        resolution.set(width as f32, height as f32);
        world.write_message(WindowResized { window, width: width as f32, height: height as f32 });
    }

    /// Changes the settings, and runs a frame.
    fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut::<Preferences>());
        self.frame_of(Duration::ZERO);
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

    fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    /// None outside the play screen.
    fn phase(&self) -> Option<Phase> {
        self.app.world().get_resource::<State<Phase>>().map(|phase| **phase)
    }

    /// Of the game on screen, as a link has them.
    fn query(&self) -> String {
        self.app.world().resource::<Session>().current.unwrap().to_query()
    }

    /// Hands the game a file, as if it had been dropped on the window.
    fn drop_text(&mut self, text: &str) {
        let arrival = Arrival { source: Source::File("mine.txt".into()), bytes: text.into() };
        self.app.world_mut().write_message(arrival);
        self.frame();
    }

    /// What the platform was last asked to copy.
    fn copied(&mut self) -> String {
        match self.app.world_mut().resource_mut::<Messages<Errand>>().drain().last() {
            Some(Errand::Copy(text, _)) => text,
            other => panic!("{other:?}"),
        }
    }

    fn count<T: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), With<T>>().iter(world).count()
    }

    fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world
            .query_filtered::<&Text, With<Phrase>>()
            .iter(world)
            .map(|text| text.0.clone())
            .collect()
    }

    fn shows(&mut self, wanted: &str) -> bool {
        self.texts().iter().any(|text| text == wanted)
    }

    fn notices(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world
            .query_filtered::<&Text, With<NoticeText>>()
            .iter(world)
            .map(|text| text.0.clone())
            .collect()
    }

    /// Clicks the middle of a control, scrolling to it with the wheel if need be.
    fn press(&mut self, command: Command) {
        let window = self.window;
        let mut notches = [1000.0].into_iter().chain([-1.0; 60]);
        let area = loop {
            if let Some((_, area)) = self.buttons().into_iter().find(|(found, _)| *found == command)
            {
                break area;
            }
            let y = notches.next().unwrap_or_else(|| panic!("there is no {command:?}"));
            self.send(MouseWheel {
                unit: MouseScrollUnit::Line,
                x: 0.0,
                y,
                window,
                phase: TouchPhase::Moved,
            });
            self.frame();
        };
        let centre = area.center() / self.app.world().get::<Window>(window).unwrap().scale_factor();
        for position in [centre + 1.0, centre] {
            self.send(CursorMoved { window, position, delta: None });
        }
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
        }
        self.frame();
    }

    fn buttons(&mut self) -> Vec<(Command, Rect)> {
        self.app.world_mut().run_system_once(|menu: Menu| menu.buttons()).unwrap()
    }
}

//! The whole game without a window or a renderer, with time advanced by hand.

mod access;
mod best;
mod contrast;
mod deleting;
mod fingers;
mod first_frame;
mod flow;
mod gamepad;
mod idle;
mod input;
mod layers;
mod layout;
mod links;
mod mirror;
mod modifiers;
pub mod monkey;
mod motion;
mod pointer;
mod questions;
mod racing;
mod saving;
mod screen_reader;
pub mod server;
mod skies;
mod sound;
mod ticks;
mod touch;
mod twists;
mod two_windows;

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
    prelude::{KeyCode, Messages, *},
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowFocused, WindowResized},
    winit::WinitPlugin,
};

use crate::{
    app::{
        add_game,
        base::{
            action::UiAction,
            host::{DataReceived, HostRequest, Source},
            jobs::JobRunner,
            library::Preferences,
            screen::{Phase, Redraw, Screen},
            strings::LocalizedText,
        },
        board::{BoardId, Boards},
        session::Session,
        shell::notice::NoticeText,
        widgets::Menu,
    },
    launch::Launch,
    rules::{Board, Game, GameKind, Header, Options, Recording, query::parameter},
    store::{
        settings::Settings,
        tests::{Memory, played},
    },
};

pub const SEED: u64 = 7;

fn kind_of(game: &Game) -> GameKind {
    match game.board() {
        Board::Fusion(_) => GameKind::Fusion,
        Board::Blocks(_) => GameKind::Blocks,
        Board::Twenty48(_) => GameKind::Twenty48,
    }
}

pub struct Rig {
    pub app: App,
    pub window: Entity,
    pub frame_length: Duration,
}

impl Rig {
    pub fn launch(game: Option<Options>) -> Self {
        Self::open(
            &Memory::default(),
            Launch {
                game,
                seed: game.filter(|game| game.mode().takes_seed()).map(|_| SEED),
                ..Launch::default()
            },
        )
    }

    pub fn open(memory: &Memory, launch: Launch) -> Self {
        Self::open_with(memory, launch, |_| {})
    }

    pub fn open_with(memory: &Memory, launch: Launch, plugin: fn(&mut App)) -> Self {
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

    pub fn playing(kind: GameKind) -> Self {
        Self::launch(Some(Options::standard(kind)))
    }

    /// Opens the game as a link does, over what is in `memory`.
    pub fn linked(memory: &Memory, query: &str) -> Self {
        Self::open(memory, Launch::from_query(|name| parameter(query, name)).unwrap())
    }

    /// Opens the play screen with a set position.
    pub fn with(game: Game) -> Self {
        let mut rig = Self::playing(kind_of(&game));
        rig.seat(BoardId::PLAYER, game);
        rig.app.insert_resource(Redraw(true));
        rig.frame_of(Duration::ZERO);
        rig
    }

    pub fn seat(&mut self, id: BoardId, game: Game) {
        let header = Header::new(Options::standard(kind_of(&game)), SEED);
        self.boards().insert(id, Recording::of_position(header, game));
    }

    pub fn frame_of(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
        // The rig runs the jobs in place of the platform, so that none races the clock of a test.
        let queue = &self.app.world().resource::<JobRunner>().queue;
        (0..=length.as_millis().min(250) / 8).all(|_| queue.work());
    }

    pub fn frame(&mut self) {
        self.frame_of(self.frame_length);
    }

    /// Runs frames for `ms`.
    pub fn wait(&mut self, ms: u64) {
        (0..(ms as f64 / 1000.0 / self.frame_length.as_secs_f64()).round() as u64)
            .for_each(|_| self.frame());
    }

    /// Lets `ms` pass in a few long frames, for where only the clock matters.
    pub fn skip(&mut self, ms: u64) {
        (0..ms.div_ceil(250)).for_each(|_| self.frame_of(Duration::from_millis(250)));
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn key_event(&self, key_code: KeyCode, state: ButtonState) -> KeyboardInput {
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

    pub fn key_down(&mut self, code: KeyCode) {
        self.send(self.key_event(code, ButtonState::Pressed));
    }

    pub fn key_up(&mut self, code: KeyCode) {
        self.send(self.key_event(code, ButtonState::Released));
    }

    /// Presses and releases each key, all within one frame, and runs that frame.
    pub fn tap(&mut self, codes: &[KeyCode]) {
        for &code in codes {
            self.key_down(code);
            self.key_up(code);
        }
        self.frame();
    }

    pub fn set_focus(&mut self, focused: bool) {
        let change = WindowFocused { window: self.window, focused };
        self.app.world_mut().write_message(change.clone());
        self.send(change);
    }

    pub fn lose_focus(&mut self) {
        self.set_focus(true);
        self.set_focus(false);
        self.frame();
    }

    pub fn resize(&mut self, width: u32, height: u32, density: f32) {
        self.set_size([width, height], density);
        self.frame();
    }

    /// Sets the window's size, in logical pixels, and its density.
    pub fn set_size(&mut self, [width, height]: [u32; 2], density: f32) {
        let (world, window) = (self.app.world_mut(), self.window);
        let resolution = &mut world.get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(density);
        resolution.set(width as f32, height as f32);
        world.write_message(WindowResized { window, width: width as f32, height: height as f32 });
    }

    /// Changes the settings, and runs a frame.
    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut::<Preferences>());
        self.frame_of(Duration::ZERO);
    }

    pub fn boards(&mut self) -> Mut<'_, Boards> {
        self.app.world_mut().resource_mut()
    }

    pub fn game(&self) -> &Game {
        self.app.world().resource::<Boards>().game(BoardId::PLAYER).expect("a game is being played")
    }

    pub fn board(&self) -> &Board {
        self.game().board()
    }

    pub fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    /// Returns the phase of the game, or None outside the play screen.
    pub fn phase(&self) -> Option<Phase> {
        self.app.world().get_resource::<State<Phase>>().map(|phase| **phase)
    }

    /// Returns the options of the game on screen, as a link has them.
    pub fn query(&self) -> String {
        self.app.world().resource::<Session>().current.unwrap().to_query()
    }

    /// Hands the game a file, as if it had been dropped on the window.
    pub fn drop_text(&mut self, text: &str) {
        let data = DataReceived { source: Source::File("mine.txt".into()), bytes: text.into() };
        self.app.world_mut().write_message(data);
        self.frame();
    }

    /// Returns what the platform was last asked to copy.
    pub fn copied(&mut self) -> String {
        match self.app.world_mut().resource_mut::<Messages<HostRequest>>().drain().last() {
            Some(HostRequest::Copy(text, _)) => text,
            other => panic!("{other:?}"),
        }
    }

    pub fn count<T: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), With<T>>().iter(world).count()
    }

    pub fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world
            .query_filtered::<&Text, With<LocalizedText>>()
            .iter(world)
            .map(|text| text.0.clone())
            .collect()
    }

    pub fn shows(&mut self, wanted: &str) -> bool {
        self.texts().iter().any(|text| text == wanted)
    }

    /// Returns whether these words are part of any text on screen.
    pub fn mentions(&mut self, wanted: &str) -> bool {
        self.texts().iter().any(|text| text.contains(wanted))
    }

    pub fn notices(&mut self) -> Vec<String> {
        self.assert_text_stands_out("a screen with notices");
        let world = self.app.world_mut();
        world
            .query_filtered::<&Text, With<NoticeText>>()
            .iter(world)
            .map(|text| text.0.clone())
            .collect()
    }

    /// Clicks the middle of a control, scrolling to it with the wheel if need be.
    pub fn press(&mut self, ui_action: impl Into<UiAction>) {
        let (ui_action, window) = (ui_action.into(), self.window);
        let mut notches = [1000.0].into_iter().chain([-1.0; 60]);
        let area = loop {
            if let Some((_, area)) =
                self.buttons().into_iter().find(|(found, _)| *found == ui_action)
            {
                break area;
            }
            let y = notches.next().unwrap_or_else(|| panic!("there is no {ui_action:?}"));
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

    /// Triggers an action without its button, and runs no frame.
    pub fn trigger(&mut self, ui_action: impl Into<UiAction>) {
        ui_action.into().trigger(self.app.world_mut());
    }

    pub fn buttons(&mut self) -> Vec<(UiAction, Rect)> {
        self.app.world_mut().run_system_once(|menu: Menu| menu.buttons()).unwrap()
    }
}

impl Rig {
    /// Runs frames until `is_there`. It waits for a state, since how much a bot does in a frame
    /// depends on the machine.
    pub fn until(&mut self, is_there: impl std::ops::Fn(&mut Self) -> bool) {
        for _ in 0..20_000 {
            if is_there(self) {
                return;
            }
            self.frame_of(std::time::Duration::from_millis(250));
        }
        panic!("it never got there: {:?}", self.texts());
    }

    pub fn press_all(&mut self, commands: &[impl Into<UiAction> + Copy]) {
        commands.iter().for_each(|&ui_action| self.press(ui_action));
    }
}

pub fn with_games(count: u64) -> Memory {
    let memory = Memory::default();
    let mut store = memory.open();
    (0..count)
        .for_each(|number| store.finish(played(GameKind::ALL[number as usize % 3], number, 120)));
    memory
}

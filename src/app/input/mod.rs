//! Keys, gamepads, the mouse and fingers become commands and game input.
//!
//! All but gamepads is read from the one stream of [`WindowEvent`]s. `ButtonInput` forgets the order of a
//! frame's presses, and `bevy_picking` misses a click that arrives in the same frame as the
//! pointer does.

mod bindings;
mod gamepad;
mod gesture;
mod hints;
mod keyboard;
mod labels;
mod modifiers;
mod pad_bindings;
mod pointer;
mod presses;
mod two_players;

use std::{collections::VecDeque, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};

#[cfg(test)]
pub use self::gamepad::button_name;
pub use self::{
    bindings::Context,
    hints::{Hint, Hints},
    labels::KeyLabels,
    modifiers::ModifiersAtPress,
};
use self::{gamepad::Gamepads, keyboard::Keyboard, pointer::Pointers, presses::Presses};
use super::{
    Stage,
    audio::Cue,
    flow::{Command, Flow, Overlay, Phase, Screen},
    play::BoardId,
    rest::Rest,
    widgets::{Focus, Menu, Scroll},
};
use crate::rules::{Action, Direction, Ending, Options};

/// The guard comes down once the player has pressed nothing for this long.
const QUIET_TIME: Duration = Duration::from_millis(400);

/// The Fusion slide whose key or button is down. It is shown now, and spent on release.
#[derive(Resource, Default)]
pub struct Aim {
    pub direction: Option<Direction>,
    held: Duration,
    /// The pieces that had locked when the preview came up.
    pieces: u64,
}

impl Aim {
    fn set(&mut self, direction: Option<Direction>) {
        *self = Self { direction, ..default() };
    }

    /// A lock changes the well, so the slide that the player was shown is off.
    fn age(&mut self, time: Duration, pieces: u64) {
        if self.shown().is_some() && pieces != self.pieces {
            self.set(None);
        }
        (self.held, self.pieces) = (self.held + time, pieces);
    }

    /// The slide to preview. A tap is too short to flash one up.
    pub fn shown(&self) -> Option<Direction> {
        self.direction.filter(|_| self.held >= Duration::from_millis(130))
    }
}

/// What the player used last, which decides the hints on screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Touch,
    Gamepad,
}

/// Whether anybody is there.
#[derive(Resource)]
pub struct Attention {
    pub has_focus: bool,
    /// Since the last key, button or movement of a pointer.
    pub idle: Duration,
}

/// The window's events that are waiting for the screen that they are meant for.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Backlog(VecDeque<WindowEvent>);

/// A key other than a modifier was pressed.
#[derive(Message)]
pub struct KeyUsed {
    /// Whether it does anything here.
    pub is_bound: bool,
}

/// The Back of a browser or a phone.
#[derive(Message)]
#[cfg_attr(not(any(test, target_arch = "wasm32")), allow(dead_code))]
pub struct BackPressed;

/// Keeps presses meant for the game that just ended from dismissing its results, and one Esc too
/// many on the way out from closing the window.
#[derive(Resource, Default)]
pub struct LateKeyGuard {
    quiet_needed: Duration,
}

impl LateKeyGuard {
    pub fn is_down(&self) -> bool {
        self.quiet_needed.is_zero()
    }

    fn raise(&mut self) {
        self.quiet_needed = QUIET_TIME;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .init_resource::<Device>()
        .init_resource::<Presses>()
        .init_resource::<Backlog>()
        .insert_resource(Attention { has_focus: true, idle: Duration::ZERO })
        .init_resource::<LateKeyGuard>()
        .add_message::<KeyUsed>()
        .add_message::<ModifiersAtPress>()
        .add_message::<RawWinitWindowEvent>()
        .add_message::<BackPressed>()
        .init_resource::<KeyLabels>()
        .add_systems(OnEnter(Phase::Ending), |mut guard: ResMut<LateKeyGuard>| guard.raise())
        .add_systems(OnEnter(Screen::Title), raise_guard_on_return)
        .add_systems(
            PreUpdate,
            (lower_guard.run_if(not(in_state(Phase::Ending))), modifiers::read, route)
                .chain()
                .in_set(Stage::Route),
        );
}

fn raise_guard_on_return(mut guard: ResMut<LateKeyGuard>, mut has_been_here: Local<bool>) {
    if std::mem::replace(&mut *has_been_here, true) {
        guard.raise();
    }
}

fn lower_guard(mut guard: ResMut<LateKeyGuard>, time: Res<Time>) {
    guard.quiet_needed = guard.quiet_needed.saturating_sub(time.delta());
}

/// All that a key or a pointer can act on.
#[derive(SystemParam)]
struct Controls<'w, 's> {
    flow: Flow<'w>,
    menu: Menu<'w, 's>,
    focus: ResMut<'w, Focus>,
    scroll: ResMut<'w, Scroll>,
    passed_on: MessageWriter<'w, Command>,
    used: MessageWriter<'w, KeyUsed>,
    cues: MessageWriter<'w, Cue>,
    presses: ResMut<'w, Presses>,
    attention: ResMut<'w, Attention>,
    rest: ResMut<'w, Rest>,
    aim: ResMut<'w, Aim>,
    device: ResMut<'w, Device>,
    guard: ResMut<'w, LateKeyGuard>,
    time: Res<'w, Time>,
}

impl Controls<'_, '_> {
    fn context(&self) -> Context {
        Context::of(self.flow.screen(), self.flow.phase(), self.flow.current(), self.flow.overlay())
    }

    fn run(&mut self, command: Command) {
        self.cues.write_batch(Cue::of(command));
        self.passed_on.write_batch(self.flow.run(command));
    }

    /// Two players on different devices would change the hints at every press.
    fn use_device(&mut self, device: Device) {
        if !matches!(self.context(), Context::Playing(options) if options.is_for_two()) {
            self.device.set_if_neq(device);
        }
    }

    /// The board that the player's input goes to.
    fn board(&self) -> BoardId {
        if self.flow.screen() == Screen::Settings { BoardId::PRACTICE } else { BoardId::PLAYER }
    }

    fn is_steering(&self) -> bool {
        matches!(self.context(), Context::Playing(_) | Context::Overlay(Overlay::Practice))
    }

    /// Whether a press comes too soon after the end of a game. It then counts as more noise.
    fn guard_swallows_press(&mut self, command: Option<Command>) -> bool {
        let is_guarded = match command {
            Some(Command::Exit) => self.context() == Context::Title,
            // Nobody presses these in the course of play.
            Some(Command::Play(Action::Undo) | Command::Mute) => false,
            Some(Command::Restart) if self.is_a_quick_loss() => false,
            _ => self.context() == Context::Results,
        };
        let swallows = is_guarded && !self.guard.is_down();
        if swallows {
            self.guard.raise();
        }
        swallows
    }

    /// Whether the game is lost, in a mode that is simply tried again.
    fn is_a_quick_loss(&self) -> bool {
        let ending = self.flow.boards.game(BoardId::PLAYER).and_then(|game| game.ending());
        matches!(ending, Some(Ending::Stuck | Ending::Missed))
            && self.flow.current().is_some_and(|options| options.restarts_at_once())
    }

    fn pieces_locked(&self) -> u64 {
        self.flow.boards.game(self.board()).map_or(0, |game| game.board().moves())
    }

    fn act(&mut self, action: Action) {
        let board = self.board();
        self.flow.boards.act(board, action);
    }

    /// Spends the slide that is being aimed, unless it was cancelled or changed.
    fn release_slide(&mut self, direction: Direction) {
        if self.aim.direction == Some(direction) {
            self.aim.set(None);
            self.act(Action::Slide(direction));
        }
    }
}

fn route(
    (mut events, mut backs): (MessageReader<WindowEvent>, MessageReader<BackPressed>),
    mut backlog: ResMut<Backlog>,
    mut had_focus: Local<bool>,
    mut controls: Controls,
    (mut keyboard, mut pointers, mut gamepads): (Keyboard, Pointers, Gamepads),
) {
    backlog.extend(events.read().cloned());
    let (frame_length, pieces) = (controls.time.delta(), controls.pieces_locked());
    controls.aim.age(frame_length, pieces);
    controls.attention.idle += frame_length;
    keyboard.begin_frame();
    pointers.begin_frame(frame_length);
    if pointers.has_turned(&controls) && controls.flow.current().is_some_and(Options::is_timed) {
        controls.run(Command::Pause);
    }
    // What follows a change of screen is meant for the new one, so it waits a frame for that.
    while !controls.flow.is_changing()
        && let Some(event) = backlog.pop_front()
    {
        if matches!(
            event,
            WindowEvent::KeyboardInput(_)
                | WindowEvent::CursorMoved(_)
                | WindowEvent::MouseButtonInput(_)
                | WindowEvent::MouseWheel(_)
                | WindowEvent::TouchInput(_)
        ) {
            controls.attention.idle = Duration::ZERO;
        }
        match event {
            WindowEvent::KeyboardInput(key) => keyboard.handle(&key, &mut controls),
            WindowEvent::CursorMoved(moved) => pointers.mouse_moved(moved.position, &mut controls),
            WindowEvent::CursorLeft(_) => pointers.mouse_left(),
            WindowEvent::MouseButtonInput(click) => pointers.mouse_button(click, &mut controls),
            WindowEvent::MouseWheel(wheel) => pointers.wheel(wheel, &mut controls),
            WindowEvent::TouchInput(touch) => pointers.touch(touch, &mut controls),
            WindowEvent::WindowCloseRequested(_) => controls.run(Command::Exit),
            WindowEvent::WindowFocused(change) => {
                keyboard.forget_modifiers();
                controls.presses.held.clear();
                controls.attention.has_focus = change.focused;
                // A new window reports that it has no focus before it is given any.
                if std::mem::replace(&mut *had_focus, change.focused) && !change.focused {
                    controls.run(Command::Pause);
                }
            }
            WindowEvent::WindowOccluded(cover) if cover.occluded => controls.run(Command::Pause),
            _ => {}
        }
    }
    while !controls.flow.is_changing() && backs.read().next().is_some() {
        controls.run(Command::SystemBack);
    }
    gamepads.handle(&mut controls);
    if controls.flow.is_changing() {
        // The releases of whatever is down now would go to another screen, or another window.
        controls.release_all();
        pointers.cancel(&mut controls);
    }
    if controls.flow.is_setting_off() {
        controls.carry_over();
    }
    pointers.show_held(&controls);
}

//! Keys, gamepads, the mouse and fingers become actions and game input.
//!
//! All but gamepads is read from the one stream of [`WindowEvent`]s. `ButtonInput` forgets the order of a
//! frame's presses, and `bevy_picking` misses a click that arrives in the same frame as the
//! pointer does.

mod bindings;
mod events;
mod gamepad;
mod gesture;
mod keyboard;
mod labels;
mod modifiers;
mod pad_bindings;
mod pointer;
mod presses;
mod prompts;
mod two_players;

use std::{collections::VecDeque, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};

#[cfg(test)]
pub use self::gamepad::button_name;
use self::presses::Presses;
pub use self::{
    bindings::Context, labels::KeyLabels, modifiers::ModifiersAtPress, prompts::KeyPrompts,
};
use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, SliderMove, UiAction},
            devices::{Aim, Attention, Device},
            feedback::{Notice, PlaySound},
            idle::IdleTracker,
            library::Preferences,
            routes::{Navigate, ToggleMute},
            screen::{CurrentScreen, Phase, Screen},
            stage::Stage,
        },
        board::{BoardId, Boards},
        session::{ActiveGame, GameAction, Guided, SessionDialog},
        widgets::{Focus, Menu, Scroll},
    },
    rules::{Action, Direction, Ending},
};

/// The guard comes down once the player has pressed nothing for this long.
const QUIET_TIME: Duration = Duration::from_millis(400);

/// The window's events that are waiting for the screen that they are meant for.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Backlog(VecDeque<WindowEvent>);

/// A key other than a modifier was pressed.
#[derive(Message)]
pub struct KeyUsed {
    /// Whether the key does anything here.
    pub is_bound: bool,
}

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
    app.init_resource::<Presses>()
        .init_resource::<Backlog>()
        .init_resource::<LateKeyGuard>()
        .init_resource::<KeyLabels>()
        .add_message::<KeyUsed>()
        .add_message::<ModifiersAtPress>()
        .add_message::<RawWinitWindowEvent>()
        .add_systems(OnEnter(Phase::Ending), raise_guard)
        .add_systems(OnEnter(Screen::Home), raise_guard_on_return)
        .add_systems(OnTransition { exited: Screen::Play, entered: Screen::Room }, raise_guard)
        .add_systems(
            PreUpdate,
            (lower_guard.run_if(not(in_state(Phase::Ending))), modifiers::read, events::read_input)
                .chain()
                .in_set(Stage::ReadInput),
        );
}

fn raise_guard(mut guard: ResMut<LateKeyGuard>) {
    guard.raise();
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
    game: ActiveGame<'w>,
    screen: CurrentScreen<'w>,
    boards: ResMut<'w, Boards>,
    preferences: ResMut<'w, Preferences>,
    menu: Menu<'w, 's>,
    focus: ResMut<'w, Focus>,
    scroll: ResMut<'w, Scroll>,
    commands: Commands<'w, 's>,
    /// Whether an action is waiting to be handled, which the next event must not overtake.
    has_acted: Local<'s, bool>,
    feedback: Feedback<'w>,
    presses: ResMut<'w, Presses>,
    attention: ResMut<'w, Attention>,
    aim: ResMut<'w, Aim>,
    device: ResMut<'w, Device>,
    guard: ResMut<'w, LateKeyGuard>,
    guided: Res<'w, Guided>,
    time: Res<'w, Time>,
}

/// What tells the player that their input has arrived.
#[derive(SystemParam)]
struct Feedback<'w> {
    used: MessageWriter<'w, KeyUsed>,
    sounds: MessageWriter<'w, PlaySound>,
    notices: MessageWriter<'w, Notice>,
    idle: ResMut<'w, IdleTracker>,
}

impl Controls<'_, '_> {
    fn context(&self) -> Context {
        Context::of(
            self.game.screen(),
            self.game.phase(),
            self.game.options(),
            self.screen.dialog(),
        )
    }

    fn run(&mut self, ui_action: impl Into<UiAction>) {
        let ui_action = ui_action.into();
        if let Some(change) = ui_action.get() {
            return self.move_slider(change);
        }
        self.feedback.sounds.write_batch(ui_action.sound().map(PlaySound));
        self.commands.queue(move |world: &mut World| ui_action.trigger(world));
        *self.has_acted = true;
    }

    /// Moves a slider. Unlike other actions it holds up no event, so a held key goes on repeating.
    fn move_slider(&mut self, change: SliderMove) {
        self.feedback.sounds.write_batch(change.sound().map(PlaySound));
        self.commands.trigger(change);
    }

    /// Returns whether the screen that the next event is meant for has yet to be built.
    fn is_changing(&self) -> bool {
        self.game.is_changing() || self.screen.is_stale()
    }

    fn must_wait(&self) -> bool {
        *self.has_acted || self.is_changing()
    }

    /// Notes which device the hints are for. It is skipped in a game for two, where different
    /// devices would change the hints at every press.
    fn use_device(&mut self, device: Device) {
        self.attention.is_by_mouse = false;
        if !matches!(self.context(), Context::Playing(options) if options.is_for_two()) {
            self.device.set_if_neq(device);
        }
    }

    /// Returns the board that the player's input goes to.
    fn board(&self) -> BoardId {
        if self.game.screen() == Screen::Settings { BoardId::PRACTICE } else { BoardId::PLAYER }
    }

    fn is_steering(&self) -> bool {
        matches!(self.context(), Context::Playing(_) | Context::Dialog(DialogKeys::TestWell))
    }

    /// Returns whether a press comes too soon after the end of a game, and must be ignored. Such a
    /// press raises the guard again.
    fn guard_swallows_press(&mut self, ui_action: Option<UiAction>) -> bool {
        let is = |action: UiAction| ui_action == Some(action);
        // Undo and mute are exempt because nobody presses them in the course of play.
        let is_exempt = is(GameAction::Play(Action::Undo).into())
            || is(ToggleMute.into())
            || (is(GameAction::Restart.into()) && self.is_a_quick_loss());
        let is_guarded = match self.context() {
            Context::Home => {
                is(Navigate::Exit.into())
                    || is(Navigate::Interrupt(SessionDialog::Close.into()).into())
            }
            _ if self.game.screen() == Screen::Room => !is_exempt,
            context => context == Context::Results && !is_exempt,
        };
        let swallows = is_guarded && !self.guard.is_down();
        if swallows {
            self.guard.raise();
        }
        swallows
    }

    /// Returns whether the game is lost, in a mode that restarts at once.
    fn is_a_quick_loss(&self) -> bool {
        let ending = self.boards.game(BoardId::PLAYER).and_then(|game| game.ending());
        matches!(ending, Some(Ending::Stuck | Ending::Missed))
            && self.game.options().is_some_and(|options| options.restarts_at_once())
    }

    fn pieces_locked(&self) -> u64 {
        self.boards.game(self.board()).map_or(0, |game| game.board().moves())
    }

    fn act(&mut self, action: Action) {
        let board = self.board();
        self.boards.act(board, action);
    }

    /// Spends the slide that is being aimed, unless it was cancelled or changed.
    fn release_slide(&mut self, direction: Direction) {
        if self.aim.direction == Some(direction) {
            self.aim.set(None);
            if self.guided.allows_slides(&self.game.session) {
                self.act(Action::Slide(direction));
            }
        }
    }
}

//! The actions that start, steer and leave a game.

use bevy::prelude::*;

use super::{Guided, Lifecycle, PlayRound, Practise, autoplay::AutoplayDialog};
use crate::{
    app::{
        base::{
            action::{ActionKind, Role},
            feedback::Notice,
            icon::Icon,
            routes::Navigate,
            screen::{Departure, Phase, Screen},
        },
        board::BoardId,
    },
    launch::Launch,
    rules::{Action, Choice, GameKind, Mode, Moment, Options},
    sound::Effect,
    store::{Key, Replay, settings::KeyAction},
};

/// An action on the game in hand. It does nothing outside the play screen.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Pause,
    Resume,
    Restart,
    /// Starts a level again, with a hint for every move.
    RestartWithHints,
    /// Starts 2048 again on a grid of this size.
    Resize(i32),
    Quit,
    /// `Yes` and `No` answer the question that is asked before a game is left.
    Yes,
    No,
    /// A move that is made with a button.
    Play(Action),
    /// Hands the game to the bot, or takes it back.
    Autoplay,
    /// Goes back from playing a position to painting it.
    Paint,
}

impl GameAction {
    /// Returns the key's action that a game must not lack for this one to be done.
    fn key(self) -> Option<KeyAction> {
        match self {
            Self::Restart | Self::RestartWithHints => Some(KeyAction::Restart),
            Self::Resize(_) => Some(KeyAction::GridLarger),
            Self::Autoplay => Some(KeyAction::Autoplay),
            Self::Paint => Some(KeyAction::Paint),
            Self::Play(Action::Undo | Action::Redo) => Some(KeyAction::Undo),
            _ => None,
        }
    }
}

impl ActionKind for GameAction {
    fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::Pause => Icon::Pause,
            Self::Resume => Icon::Play,
            Self::Restart => Icon::TurnLeft,
            Self::RestartWithHints => Icon::Bulb,
            Self::Quit => Icon::Door,
            Self::Yes => Icon::Check,
            Self::No => Icon::Cross,
            Self::Autoplay => Icon::Bot,
            Self::Paint => Icon::Brush,
            Self::Play(Action::Undo) => Icon::Undo,
            Self::Play(Action::Redo) => Icon::Redo,
            Self::Play(_) | Self::Resize(_) => return None,
        })
    }

    fn role(self) -> Role {
        if self == Self::Pause { Role::Icon("pause".into()) } else { Role::Button }
    }

    fn sound(self) -> Option<Effect> {
        match self {
            // These make a sound by what they do to the game.
            Self::Play(_) | Self::Pause => None,
            Self::No | Self::Quit | Self::Paint => Some(Effect::Back),
            Self::Resume
            | Self::Restart
            | Self::RestartWithHints
            | Self::Resize(_)
            | Self::Yes
            | Self::Autoplay => Some(Effect::Press),
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartAction {
    /// Continues the mode's saved game, or else starts one with the options that were chosen last.
    Mode(GameKind, Mode),
    /// Starts a new game. The mode's saved game, if it has one, is recorded as it stands.
    Afresh(Options),
    /// Continues or starts a built-in puzzle.
    Puzzle(u32),
    /// Continues or starts a level of the Journey.
    Level(u32),
    /// Opens a stored replay in the viewer.
    Watch(Key),
    /// Races a stored replay, or without a key the one in the viewer.
    Race(Option<Key>),
    /// Plays on from the moment that the viewer shows.
    TakeOver,
    /// Opens what a dialog has asked about, with the saved game that fits it or with a new one.
    Pending { afresh: bool },
}

impl ActionKind for StartAction {
    fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::Watch(_) => Icon::Film,
            Self::Race(_) => Icon::Bolt,
            Self::TakeOver => Icon::Hand,
            Self::Afresh(_) | Self::Pending { afresh: true } => Icon::Plus,
            Self::Mode(_, Mode::Ascent) => Icon::Peak,
            Self::Mode(..) | Self::Puzzle(_) | Self::Level(_) | Self::Pending { .. } => Icon::Play,
        })
    }
}

/// Opens a game or a replay from a link, a flag or a paste.
#[derive(Event)]
pub struct LaunchGame {
    pub launch: Launch,
    /// Whether to ask first if that would resume a saved game, or leave one that is under way.
    pub asks: bool,
}

/// Opens a replay in the viewer.
#[derive(Event)]
pub struct WatchReplay {
    pub replay: Replay,
    /// For a move of the review, the moment to stop at, and whether the player then takes over.
    pub jump: Option<(Moment, bool)>,
}

/// The questions that can come up on any screen.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionDialog {
    /// Asks before something pasted takes the place of the game under way.
    Leave,
    /// Offers the saved game that fits what was pasted or typed, and a new one.
    SavedOrNew,
    /// Asks before the window closes while nothing can be saved.
    Exit,
    /// Asks whether Esc on the home screen was meant to close the window.
    Close,
}

impl ActionKind for SessionDialog {
    fn role(self) -> Role {
        match self {
            Self::Leave => Role::question(StartAction::Pending { afresh: false }),
            Self::SavedOrNew => Role::menu(StartAction::Pending { afresh: false }),
            Self::Exit | Self::Close => Role::question(Navigate::Exit),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(navigate)
        .add_observer(control_game)
        .add_observer(start_game)
        .add_observer(launch_game)
        .add_observer(|practice: On<Practise>, mut lifecycle: Lifecycle| {
            lifecycle.practise(practice.clone())
        })
        .add_observer(|round: On<PlayRound>, mut lifecycle: Lifecycle| lifecycle.play_round(&round))
        .add_observer(watch_replay);
}

fn navigate(action: On<Navigate>, mut lifecycle: Lifecycle) {
    match *action {
        Navigate::Open(screen) => lifecycle.open(screen),
        Navigate::Choose(kind) => lifecycle.open_modes(kind),
        Navigate::Review => lifecycle.open_review(),
        Navigate::BackToReview => lifecycle.back_to_review(),
        Navigate::Back => lifecycle.back(),
        Navigate::SystemBack => lifecycle.system_back(),
        Navigate::ToggleDialog(dialog) if lifecycle.screen.shows(dialog) => {
            lifecycle.screen.close_dialog()
        }
        Navigate::ToggleDialog(dialog) | Navigate::Interrupt(dialog) => lifecycle.interrupt(dialog),
        Navigate::Exit => lifecycle.exit(),
    }
}

fn control_game(action: On<GameAction>, guided: Res<Guided>, mut lifecycle: Lifecycle) {
    let (Some(phase), Some(options)) = (lifecycle.phase(), lifecycle.current()) else { return };
    match (*action, phase) {
        _ if action.key().is_some_and(|key| lifecycle.session.lacks(key)) => {}
        (GameAction::Quit, Phase::Countdown) if lifecycle.session.opening.is_online => {}
        (GameAction::Play(Action::Slide(_)), _) if !guided.allows_slides(&lifecycle.session) => {}
        (GameAction::Pause, _) => lifecycle.pause(),
        (GameAction::Resume, Phase::Paused) => lifecycle.resume(),
        (GameAction::Restart, _) if options.restarts_at_once() => {
            lifecycle.depart(Departure::NewGame(options))
        }
        (GameAction::Restart, _) => {
            lifecycle.ask(Departure::NewGame(lifecycle.at_the_level_now_set(options)))
        }
        (GameAction::RestartWithHints, _) => {
            lifecycle.depart(Departure::NewGame(options));
            lifecycle.session.has_hints = true;
        }
        (GameAction::Paint, _) => lifecycle.depart(Departure::Leave),
        (GameAction::Resize(size), _) => {
            if let Some(resized) = options.with(Choice::Size, size as u8) {
                lifecycle.ask(Departure::NewGame(resized));
            }
        }
        (GameAction::Quit, _) => lifecycle.quit(),
        (GameAction::Yes, Phase::Asking { about, .. }) => lifecycle.depart(about),
        (GameAction::No, Phase::Asking { from_pause: true, .. }) => lifecycle.enter(Phase::Paused),
        (GameAction::No, Phase::Asking { .. }) => lifecycle.resume(),
        (GameAction::Play(action), Phase::Running) => lifecycle.boards.act(BoardId::PLAYER, action),
        (GameAction::Play(Action::Undo), Phase::Ending | Phase::Results) => lifecycle.revive(),
        (GameAction::Autoplay, _) if options.has_autoplay() => {
            // Its key is easily hit in play, so it asks first unless the cost is known already.
            let is_meant = lifecycle.autoplay.is_on()
                || lifecycle.session.aids.has_bot()
                || lifecycle.screen.shows(AutoplayDialog);
            if is_meant {
                lifecycle.toggle_autoplay(phase)
            } else {
                lifecycle.ask(Departure::HandOver)
            }
        }
        (
            GameAction::Resume
            | GameAction::Yes
            | GameAction::No
            | GameAction::Play(_)
            | GameAction::Autoplay,
            _,
        ) => {}
    }
}

fn start_game(action: On<StartAction>, mut lifecycle: Lifecycle) {
    match *action {
        StartAction::Mode(kind, mode) => {
            let is_from_leaders = lifecycle.screen.get() == Screen::Leaders;
            lifecycle.play(kind, mode);
            lifecycle.session.opening.is_from_leaders = is_from_leaders;
        }
        StartAction::Afresh(options) => lifecycle.replace(options),
        StartAction::Puzzle(number) => lifecycle.play_built_in(Mode::Puzzles, number),
        StartAction::Level(number) => lifecycle.play_built_in(Mode::Journey, number),
        StartAction::Watch(key) | StartAction::Race(Some(key)) => {
            match lifecycle.library.replay(key) {
                Some(replay) if *action == StartAction::Watch(key) => lifecycle.watch(replay),
                Some(replay) => lifecycle.race(replay),
                None => {
                    lifecycle.notices.write(Notice::warning("replay-gone"));
                    lifecycle.screen.redraw();
                }
            }
        }
        StartAction::Race(None) => {
            if let Some(replay) = lifecycle.viewer.replay.clone() {
                lifecycle.race(replay);
            }
        }
        StartAction::TakeOver if !lifecycle.session.can_play_on() => {}
        StartAction::TakeOver => lifecycle.take_over(),
        StartAction::Pending { afresh } => lifecycle.launch_pending(afresh),
    }
}

fn launch_game(event: On<LaunchGame>, mut lifecycle: Lifecycle) {
    if event.asks {
        lifecycle.request(event.launch.clone())
    } else {
        lifecycle.launch(&event.launch)
    }
}

fn watch_replay(event: On<WatchReplay>, mut lifecycle: Lifecycle) {
    let Some((moment, takes_over)) = event.jump else {
        return lifecycle.watch(event.replay.clone());
    };
    lifecycle.watch_reviewed(event.replay.clone());
    lifecycle.viewer.jump_to(moment, takes_over);
}

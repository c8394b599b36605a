//! The game in hand: how it starts, pauses, is saved and ends, and the way between the screens.

mod actions;
mod active_game;
mod autoplay;
mod best;
mod launching;
mod leaving;
mod navigation;
mod other_windows;
mod phases;
mod practising;
mod rounds;
mod saving;
mod starting;
mod state;
mod viewer;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{
    actions::{GameAction, LaunchGame, SessionDialog, StartAction, WatchReplay},
    active_game::{ActiveGame, PlayerGame, is_leaving_play},
    autoplay::{Autoplay, AutoplayDialog, AutoplaySlider},
    practising::{Outlined, Practise},
    rounds::PlayRound,
    starting::remember,
    state::Session,
    viewer::{Timeline, Viewer, ViewerAction},
};
use crate::{
    app::{
        base::{
            action::UiAction,
            feedback::Notice,
            idle::keep_awake,
            library::{self, Flush, Library, Preferences},
            screen::{CurrentScreen, Phase, Screen},
            stage::Stage,
        },
        board::{BoardId, Boards},
    },
    coach::{Advice, Move},
    rules::Options,
};

/// The advice for the position on screen, once there is any.
#[derive(Resource, Default)]
pub struct Hinted(pub Option<Advice>);

/// The move that was played in the position on screen, while the viewer shows it for a review.
#[derive(Resource, Default)]
pub struct MarkedMove(pub Option<Move>);

/// The move that a level's guide shows, while the player is following it.
#[derive(Resource, Default, PartialEq)]
pub struct Guided(pub Option<Move>);

impl Guided {
    /// A lesson has only one slide, which must not be spent before it has been explained.
    pub fn allows_slides(&self, session: &Session) -> bool {
        !(session.current.is_some_and(Options::is_lesson)
            && matches!(self.0, Some(Move::Place { .. })))
    }
}

pub(super) fn plugin(app: &mut App) {
    let phases = (
        other_windows::take_up.after(library::refresh),
        phases::prepare.run_if(in_state(Screen::Home).or_eager(in_state(Screen::Modes))),
        phases::load.run_if(in_state(Phase::Loading)),
        phases::count_down.run_if(in_state(Phase::Countdown)),
        phases::follow_the_end.run_if(in_state(Screen::Play)),
        keep_awake.run_if(phases::is_passing),
    );
    let save_on_exit = (|mut lifecycle: Lifecycle| lifecycle.save()).run_if(on_message::<AppExit>);
    app.add_plugins(actions::plugin)
        .init_resource::<Session>()
        .init_resource::<Autoplay>()
        .init_resource::<Viewer>()
        .init_resource::<Hinted>()
        .init_resource::<MarkedMove>()
        .init_resource::<Guided>()
        .init_resource::<Outlined>()
        .init_resource::<phases::Prepared>()
        .init_resource::<launching::Pending>()
        .add_systems(Update, phases.chain().in_set(Stage::React))
        .add_systems(Last, (best::follow, saving::autosave, save_on_exit).chain().before(Flush));
}

/// The resources that this layer's systems share. Other layers read [`ActiveGame`], and change it
/// by actions.
#[derive(SystemParam)]
struct Lifecycle<'w> {
    screen: CurrentScreen<'w>,
    next_screen: ResMut<'w, NextState<Screen>>,
    phase: Option<Res<'w, State<Phase>>>,
    next_phase: ResMut<'w, NextState<Phase>>,
    session: ResMut<'w, Session>,
    prepared: ResMut<'w, phases::Prepared>,
    pending: ResMut<'w, launching::Pending>,
    boards: ResMut<'w, Boards>,
    library: ResMut<'w, Library>,
    preferences: ResMut<'w, Preferences>,
    autoplay: ResMut<'w, Autoplay>,
    viewer: ResMut<'w, Viewer>,
    notices: MessageWriter<'w, Notice>,
    exit: MessageWriter<'w, AppExit>,
}

impl Lifecycle<'_> {
    fn phase(&self) -> Option<Phase> {
        self.phase.as_ref().map(|phase| *phase.get())
    }

    fn current(&self) -> Option<Options> {
        self.session.current
    }

    fn is_changing(&self) -> bool {
        self.screen.is_stale()
            || active_game::has_pending_state(&self.next_screen, &self.next_phase)
    }

    fn interrupt(&mut self, dialog: impl Into<UiAction>) {
        self.pause();
        self.screen.open_dialog(dialog);
    }

    fn toggle_autoplay(&mut self, phase: Phase) {
        if self.autoplay.is_on() {
            self.autoplay.stop();
            self.boards.set_running(BoardId::PLAYER, phase == Phase::Running);
        } else if let Some(options) = self.current() {
            let player = self.autoplay.player(options, &self.preferences);
            self.autoplay.start(options.kind(), player);
        }
        self.screen.close_dialog();
        if matches!(phase, Phase::Paused | Phase::Asking { .. }) {
            self.resume();
        }
    }

    fn pause(&mut self) {
        // A room's countdown cannot be begun again.
        let can_wait = self.phase() == Some(Phase::Countdown) && !self.session.opening.is_online;
        if can_wait || self.phase() == Some(Phase::Running) {
            self.enter(Phase::Paused);
        }
    }

    fn resume(&mut self) {
        self.session.countdown.wind_up();
        self.enter(if self.session.countdown.is_due() { Phase::Countdown } else { Phase::Running });
    }

    fn enter(&mut self, phase: Phase) {
        if phase == Phase::Running {
            for board in [BoardId::PLAYER, BoardId::RIVAL] {
                self.boards.tune(board, self.preferences.handling());
            }
        }
        self.boards.set_running(BoardId::PLAYER, phase == Phase::Running);
        self.next_phase.set(phase);
    }
}

//! Works out the hint for the move in hand, when it is asked for or always.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::source::CoachSource;
use crate::{
    app::{
        base::{
            jobs::{Job, JobRunner},
            library::Preferences,
            routes::CoachAction,
            screen::{Phase, Screen},
            stage::Stage,
        },
        board::{BoardId, Boards},
        session::{Autoplay, Guided, Hinted, Session},
    },
    coach::{Advice, advise, advise_towards_clear},
    rules::{Game, Options, TileId},
    store::settings::{KeyAction, Switch},
};

/// The numbers that identify a game and a turn of it. A hold changes the piece, but not the turn.
type Turn = (u64, u64, u64);

#[derive(Resource, Default)]
struct Task {
    /// A request waits for this frame's moves, since it is about the position that they leave.
    is_asked: bool,
    asked_in: Option<Turn>,
    subject: Option<(Turn, Option<TileId>)>,
    thought: Option<Job<Option<Advice>>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Task>()
        .add_observer(ask_for_hint)
        .add_systems(Update, work_out_hint.run_if(in_state(Screen::Play)).in_set(Stage::Build))
        .add_systems(OnExit(Screen::Play), |mut hinted: ResMut<Hinted>| hinted.0 = None);
}

fn piece_of(game: &Game) -> Option<TileId> {
    Some(game.board().well()?.piece()?.0.tiles[0].id)
}

fn turn_of(game: &Game, session: &Session) -> Turn {
    (session.id, game.moves_made(), game.board().turns())
}

fn ask_for_hint(action: On<CoachAction>, mut task: ResMut<Task>) {
    task.is_asked |= *action == CoachAction::Hint;
}

/// What decides whether a hint is wanted.
#[derive(SystemParam)]
struct HintConditions<'w> {
    preferences: Res<'w, Preferences>,
    autoplay: Res<'w, Autoplay>,
    guided: Res<'w, Guided>,
    phase: Res<'w, State<Phase>>,
}

fn work_out_hint(
    mut session: ResMut<Session>,
    mut hinted: ResMut<Hinted>,
    boards: Res<Boards>,
    conditions: HintConditions,
    mut runner: ResMut<JobRunner>,
    mut source: CoachSource,
    mut task: ResMut<Task>,
) {
    let HintConditions { preferences, autoplay, guided, phase } = conditions;
    let Some(game) = boards.game(BoardId::PLAYER) else { return };
    let turn = turn_of(game, &session);
    // A lesson's guide shows the move that it teaches, which the coach might advise against.
    let is_taught = guided.0.is_some() && session.current.is_some_and(Options::is_lesson);
    if std::mem::take(&mut task.is_asked) && !is_taught {
        task.asked_in = Some(turn);
    }
    let is_wanted = (task.asked_in == Some(turn) || preferences[Switch::Hints] || session.has_hints)
            && session.current.is_some_and(Options::has_coach)
            && !session.lacks(KeyAction::Hint)
            && !is_taught
            // The coach does not know what a drill in a well asks, so its hint is its own guide.
            && !(session.is_in_drill() && game.board().well().is_some())
            && (**phase == Phase::Running && game.board().can_act() && !autoplay.is_on());
    let coach =
        session.current.filter(|_| is_wanted).and_then(|options| source.get(options, &session));
    let subject = coach.map(|_| (turn, piece_of(game)));
    if std::mem::replace(&mut task.subject, subject) != subject {
        task.thought = coach.map(|coach| match game.board().clone() {
            board if session.is_in_editor() => Job::new(advise_towards_clear(board, coach)),
            board => Job::new(advise(board, coach)),
        });
        hinted.0 = None;
    }
    if let Some(advice) = task.thought.as_mut().and_then(|thought| thought.poll(&mut runner)) {
        (task.thought, hinted.0) = (None, advice);
        session.aids = session.aids.with_hints();
    }
}

//! Works out the hint for the move in hand, when it is asked for or always.

use bevy::prelude::*;

use super::{
    Stage,
    autoplay::Autoplay,
    flow::{Command, Phase, Screen, Session},
    library::Preferences,
    play::{BoardId, Boards},
    thinker::{Pondering, Thinker},
};
use crate::{
    coach::{Advice, advise},
    rules::{Game, Options, TileId},
    store::settings::Switch,
};

/// Which game it is, and which turn of it. A hold changes the piece, but not the turn.
type Turn = (u64, u64, u64);

/// The advice for the position on screen, once there is any.
#[derive(Resource, Default)]
pub struct Hinted(pub Option<Advice>);

#[derive(Default)]
struct Task {
    asked_in: Option<Turn>,
    subject: Option<(Turn, Option<TileId>)>,
    thought: Option<Pondering<Option<Advice>>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hinted>()
        .add_systems(Update, think.run_if(in_state(Screen::Play)).in_set(Stage::Build))
        .add_systems(OnExit(Screen::Play), |mut hinted: ResMut<Hinted>| hinted.0 = None);
}

fn piece_of(game: &Game) -> Option<TileId> {
    Some(game.board().well()?.piece()?.0.tiles[0].id)
}

fn think(
    mut commands: MessageReader<Command>,
    (mut session, mut hinted): (ResMut<Session>, ResMut<Hinted>),
    (boards, preferences, autoplay): (Res<Boards>, Res<Preferences>, Res<Autoplay>),
    (phase, mut thinker): (Res<State<Phase>>, ResMut<Thinker>),
    mut task: Local<Task>,
) {
    let Some(game) = boards.game(BoardId::PLAYER) else { return };
    let turn = (session.id, game.moves_made(), game.board().turns());
    for _ in commands.read().filter(|command| **command == Command::Hint) {
        task.asked_in = Some(turn);
    }
    let is_wanted = (task.asked_in == Some(turn) || preferences[Switch::Hints])
        && session.current.is_some_and(Options::has_coach)
        && (**phase == Phase::Running && game.board().can_act() && !autoplay.is_on());
    let subject = is_wanted.then(|| (turn, piece_of(game)));
    if std::mem::replace(&mut task.subject, subject) != subject {
        task.thought = subject.map(|_| Pondering::new(advise(game.board().clone())));
        hinted.0 = None;
    }
    if let Some(advice) = task.thought.as_mut().and_then(|thought| thought.poll(&mut thinker)) {
        (task.thought, hinted.0) = (None, advice);
        session.aids = session.aids.with_hints();
    }
}

//! Says what a mistake in a well did that the better move would not have.

use super::{
    Reason,
    turns::{Effects, Turn},
    wells::{height_and_holes, piece_of},
};
use crate::{
    bots::wells::{
        self, Stacking, WellView,
        landings::{Columns, FitMap, Physics},
    },
    rules::{
        Action, Board, Game, GameKind, Input,
        blocks::{self, Blocks},
        falling::Pace,
        fusion::{self, Fusion},
    },
};

/// Plays a move by the real rules, in a well with the same tiles and no clock.
fn rehearse(
    board: &Board,
    columns: &Columns,
    physics: Physics,
    first: wells::Move,
    spins: bool,
) -> Option<Effects> {
    let (grid, well) = (board.grid(), board.well()?.rules());
    let row = |y| grid.row(y).map(|pos| Some(grid.get(pos)?.face)).collect();
    let rows = (0..grid.stack_height()).rev().map(row).collect();
    let (piece, actions) = match first {
        wells::Move::Slide(way) => (piece_of(board, false)?, vec![Action::Slide(way)]),
        wells::Move::Place { holds, landing } => {
            let physics = Physics { falls_at_once: false, ..physics };
            let room = FitMap::new(columns, landing.at.shape, physics);
            let mut route = room.route(room.entry()?, landing.at, spins)?;
            route.push(Action::HardDrop);
            (piece_of(board, holds)?, route)
        }
    };
    let mut game = Game::from_board(if board.kind() == GameKind::Blocks {
        let setup = blocks::Setup { board: rows, queue: vec![piece.shape], hold: None };
        let options = blocks::Options { well, ..Default::default() };
        Board::Blocks(Blocks::from_setup(options, 0, Pace::Untimed, &setup).ok()?.into())
    } else {
        let queue = vec![(piece.shape, piece.tiles.map(|tile| tile.face))];
        let setup = fusion::Setup { board: rows, queue, slides: 1, ..Default::default() };
        let options = fusion::Options { wide: grid.width() > 6, well, ..Default::default() };
        Board::Fusion(Fusion::from_setup(options, 0, Pace::Untimed, &setup).ok()?.into())
    });
    let mut effects = Effects::default();
    actions.into_iter().for_each(|action| effects.note(&game.play(Input::Act(action))));
    Some(effects)
}

/// Returns why the played move was worse. `moves` holds the better move, and then the played one.
pub fn reason<P: Stacking>(
    turn: &Turn,
    sight: &WellView<P>,
    moves: [wells::Move; 2],
) -> Option<Reason> {
    let holes = |pile: &P| height_and_holes(pile.columns()).1;
    let [better_holes, played_holes] = moves.map(|first| sight.after(first).as_ref().map(holes));
    let (before, better_holes) = (holes(&sight.pile), better_holes?);
    let spins =
        matches!(moves[0], wells::Move::Place { landing, .. } if sight.pile.is_spin(landing));
    let better = rehearse(&turn.board, &sight.pile.columns(), sight.physics, moves[0], spins);
    let (better, played) = (better.unwrap_or_default(), turn.effects);
    Reason::first_of(&[
        (Reason::EndedGame, played_holes.is_none() && turn.has_lost),
        (Reason::MissedSpin, better.spins && better.clears && !(played.spins && played.clears)),
        (Reason::CoveredHole, played_holes > Some(before) && better_holes <= before),
        (Reason::MissedChain, better.chain >= 2 && played.chain < 2),
        (Reason::MissedClear, better.clears && !played.clears),
    ])
}

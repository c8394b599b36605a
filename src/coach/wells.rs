//! Judges the moves of Blocks and Fusion by the beam search of the bots.

use super::{
    FATAL, Grade, Move, Reason, Verdict, loss_of,
    turns::{Effects, Turn},
};
use crate::{
    bots::{
        Strategy, pause,
        wells::{
            self, Pile, Reach, Sight, WellBot, best_line,
            landings::{Columns, Landing, Physics, Room},
        },
    },
    rules::{
        Action, Board, Game, GameKind, Input, Number,
        blocks::{self, Blocks},
        falling::{Pace, Piece},
        fusion::{self, Fusion},
    },
};

/// The piles that are kept in looking for the best move, and in following one move up.
const OPEN_WIDTH: usize = 32;
const FOLLOW_UP_WIDTH: usize = 12;
/// For each known piece that a line does not live to place, in shortfalls of a loss of 0.5.
const DYING: f32 = 10.0;
/// What Fusion's search adds for each piece after the goal tile. Winning a piece later is no blunder.
const WINNING: f32 = 1e4;
/// Where points count, this share of a loss in them stands however tidy the move is.
const SHARE_OF_POINTS: f32 = 0.5;

/// A way of telling what a pile is worth.
struct Standard {
    weights: Vec<f32>,
    /// The shortfall that is a loss of 0.5.
    half_loss: f32,
}

impl Standard {
    fn of(strategy: Strategy, kind: GameKind, half_loss: f32) -> Self {
        let weights = match WellBot::new(&strategy, kind, 0) {
            WellBot::Judging(_, weights) => weights,
            WellBot::Random(_) => Vec::new(),
        };
        Self { weights, half_loss }
    }

    fn points(kind: GameKind) -> Self {
        Self::of(Strategy::Search, kind, if kind == GameKind::Blocks { 40.0 } else { 30.0 })
    }

    /// For Blocks: a low stack without holes, however its rows go.
    fn tidiness() -> Self {
        Self::of(Strategy::Greedy, GameKind::Blocks, 15.0)
    }

    async fn choose<P: Pile>(&self, sight: &Sight<P>) -> Option<wells::Move> {
        Some(best_line(sight, Reach::wide(OPEN_WIDTH), &self.weights, None).await?.first)
    }

    /// Both moves get a search of their own, so that neither has been looked into more.
    async fn loss<P: Pile>(&self, sight: &Sight<P>, better_and_played: [wells::Move; 2]) -> f32 {
        let mut worths = [0.0; 2];
        for (worth, first) in worths.iter_mut().zip(better_and_played) {
            pause().await;
            let reach = Reach::wide(FOLLOW_UP_WIDTH);
            *worth = match best_line(sight, reach, &self.weights, Some(first)).await {
                Some(line) => {
                    let won = (line.worth / WINNING).round().max(0.0) * WINNING;
                    line.worth - won - DYING * self.half_loss * line.pieces_short as f32
                }
                None => -WINNING,
            };
        }
        loss_of(worths[0] - worths[1], self.half_loss)
    }
}

fn is_digging(board: &Board) -> bool {
    matches!(board, Board::Blocks(game) if game.rows_dug().is_some())
}

/// The piece in play, or the one that a hold would bring.
fn piece_of(board: &Board, holds: bool) -> Option<Piece> {
    let well = board.well()?;
    match board {
        _ if !holds => well.piece().map(|(piece, _)| piece),
        _ if well.held().is_some() => well.held(),
        Board::Blocks(game) => game.previews().first().copied(),
        Board::Fusion(game) => game.previews().first().map(|next| next.piece),
        Board::Twenty48(_) => None,
    }
}

fn with_tiles(board: &Board, found: wells::Move) -> Option<Move> {
    Some(match found {
        wells::Move::Slide(way) => Move::Slide(way),
        wells::Move::Place { holds, landing } => {
            Move::Place { holds, cells: piece_of(board, holds)?.tiles_at(landing.at) }
        }
    })
}

fn for_search(turn: &Turn) -> Option<wells::Move> {
    Some(match turn.played {
        Move::Slide(way) => wells::Move::Slide(way),
        Move::Place { holds, .. } => {
            let at = turn.played.placement()?;
            wells::Move::Place { holds, landing: Landing { at, by_turning: turn.effects.spins } }
        }
    })
}

pub async fn advise<P: Pile>(board: &Board, sight: &Sight<P>) -> Option<Move> {
    let standard =
        if is_digging(board) { Standard::tidiness() } else { Standard::points(board.kind()) };
    match standard.choose(sight).await {
        Some(best) => with_tiles(board, best),
        // Every move loses.
        None => Some(Move::Place { holds: false, cells: board.well()?.ghost()? }),
    }
}

/// The rows up to the highest tile, and the empty cells that have a tile above them.
fn height_and_holes(columns: Columns) -> (u32, u32) {
    columns.iter().fold((0, 0), |(highest, holes), column| {
        let height = u64::BITS - column.leading_zeros();
        (highest.max(height), holes + height - column.count_ones())
    })
}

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
            let room = Room::new(columns, landing.at.shape, physics);
            let mut route = room.route(room.entry()?, landing.at, spins)?;
            route.push(Action::HardDrop);
            (piece_of(board, holds)?, route)
        }
    };
    let mut game = Game::from_board(if board.kind() == GameKind::Blocks {
        let setup = blocks::Setup { board: rows, queue: vec![piece.shape] };
        let options = blocks::Options { well, ..Default::default() };
        Board::Blocks(Blocks::from_setup(options, 0, Pace::Untimed, &setup).ok()?.into())
    } else {
        let numbers = piece.tiles.map(|tile| tile.number().unwrap_or(Number::TWO));
        let queue = vec![(piece.shape, numbers)];
        let setup = fusion::Setup { board: rows, queue, slides: 1, ..Default::default() };
        let options = fusion::Options { wide: grid.width() > 6, well };
        Board::Fusion(Fusion::from_setup(options, 0, Pace::Untimed, &setup).ok()?.into())
    });
    let mut effects = Effects::default();
    actions.into_iter().for_each(|action| effects.note(&game.play(Input::Act(action))));
    Some(effects)
}

fn reason<P: Pile>(turn: &Turn, sight: &Sight<P>, moves: [wells::Move; 2]) -> Option<Reason> {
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

/// In a race for rows, points count for nothing.
pub async fn judge<P: Pile>(turn: &Turn, sight: &Sight<P>, is_for_rows: bool) -> Option<Verdict> {
    let (board, played) = (&turn.board, for_search(turn)?);
    let worth = sight.after(played).map_or(0.0, |pile| {
        let (height, holes) = height_and_holes(pile.columns());
        (1.0 - (height as f32 + holes as f32 / 4.0) / sight.physics.visible_rows as f32).max(0.0)
    });
    let mut standards = [Standard::points(board.kind()), Standard::tidiness()];
    standards.rotate_left(is_for_rows.into());
    let [standard, second_opinion] = standards;
    let found = standard.choose(sight).await.unwrap_or(played);
    let (moves, better) = ([found, played], with_tiles(board, found)?);
    let mut loss = if found == played { 0.0 } else { standard.loss(sight, moves).await };
    if board.kind() == GameKind::Blocks && Grade::of(loss) > Grade::Best {
        let standing = if is_for_rows { 0.0 } else { SHARE_OF_POINTS * loss };
        loss = second_opinion.loss(sight, moves).await.clamp(standing, loss);
    }
    let reason = Grade::of(loss).is_mistake().then(|| reason(turn, sight, moves)).flatten();
    let loss = if reason == Some(Reason::EndedGame) { FATAL } else { loss };
    Some(Verdict { loss, worth, better, reason })
}

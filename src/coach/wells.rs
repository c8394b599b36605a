//! Judges the moves of Blocks and Fusion by the beam search of the bots.

use super::{
    Explanation, FATAL, Feat, Grade, LEAST_STAKE, Move, NOTABLE, Reason, Verdict, loss_of,
    reasons::{self, Comparison},
    turns::{Effects, Turn},
};
use crate::{
    bots::{
        Strategy, pause,
        versus::{LEVELS, Opponent, Situation},
        wells::{
            self, DIGGING_WIDTH, Line, SearchLimits, Stacking, WellBot, WellView, best_line, dig,
            fusion::WINNING,
            landings::{Columns, Landing},
        },
    },
    rules::{Board, Coaching, GameKind, falling::Piece},
};

/// How many piles are kept while following up one move.
const FOLLOW_UP_WIDTH: usize = 12;
/// The penalty for each known piece that a line does not live to place, in units of `half_loss`.
const DYING: f32 = 10.0;
/// In a mode that is played for points, this share of a move's loss stands however tidy the move
/// is.
const SHARE_OF_POINTS: f32 = 0.5;

/// About the mean loss of a random move. A well has too many moves to search them all.
const LOSS_AT_RANDOM: f32 = 0.4;

/// The shortfall for each piece by which a level is won later, in units of `half_loss`. One piece
/// leaves a move good, and two make it a slip.
const WINNING_LATER: f32 = 0.3;

/// A way of telling what a pile is worth.
struct Standard {
    weights: Vec<f32>,
    /// How many piles are kept while looking for the best move.
    width: usize,
    /// The shortfall that is a loss of 0.5.
    half_loss: f32,
    /// Whether the game is a level or a puzzle, which ends at its goal.
    has_task: bool,
}

impl Standard {
    fn new(board: &Board, coaching: Option<Coaching>) -> Self {
        let kind = board.kind();
        if coaching == Some(Coaching::Digging) {
            return Self {
                weights: dig::BUILT_IN_WEIGHTS.clone(),
                width: DIGGING_WIDTH,
                half_loss: 0.7,
                has_task: false,
            };
        }
        let is_tidiness = coaching == Some(Coaching::Tidiness);
        let (strategy, half_loss) = match kind {
            GameKind::Blocks if is_tidiness => (Strategy::Greedy, 15.0),
            GameKind::Blocks => (Strategy::Search, 40.0),
            _ => (Strategy::Search, 25.0),
        };
        let WellBot::Judging(limits, weights) = WellBot::new(&strategy, kind, 0) else {
            unreachable!("`{strategy}` judges piles");
        };
        let width = limits.width.max(FOLLOW_UP_WIDTH);
        Self { weights, width, half_loss, has_task: board.task().is_some() }
    }

    async fn choose<P: Stacking>(&self, sight: &WellView<P>) -> Option<wells::Move> {
        Some(best_line(sight, SearchLimits::wide(self.width), &self.weights, None).await?.first)
    }

    /// Returns what the best line from a move is worth, and for how many of its pieces the goal has
    /// been reached.
    async fn follow_up<P: Stacking>(&self, sight: &WellView<P>, first: wells::Move) -> (f32, f32) {
        pause().await;
        let line =
            best_line(sight, SearchLimits::wide(FOLLOW_UP_WIDTH), &self.weights, Some(first)).await;
        line.map_or((f32::MIN, 0.0), |Line { worth, pieces_short, .. }| {
            // The bonus for winning is taken off again, since winning a piece later is no blunder.
            let won_for = (worth / WINNING).round().max(0.0);
            (worth - won_for * WINNING - DYING * self.half_loss * pieces_short as f32, won_for)
        })
    }

    /// Returns the best move, and the loss of `played` against it. Each gets a search of its own,
    /// so that both are looked into equally.
    async fn compare<P: Stacking>(
        &self,
        sight: &WellView<P>,
        played: wells::Move,
    ) -> (wells::Move, f32) {
        let Some(best) = self.choose(sight).await.filter(|&best| best != played) else {
            return (played, 0.0);
        };
        let (best_worth, best_won_for) = self.follow_up(sight, best).await;
        let (worth, won_for) = self.follow_up(sight, played).await;
        let lateness = WINNING_LATER * self.half_loss * (best_won_for - won_for);
        let shortfall = match self.has_task {
            // The well that a won level leaves behind does not matter.
            true if won_for > 0.0 => lateness,
            true => lateness.max(best_worth - worth),
            false => best_worth - worth,
        };
        (best, loss_of(shortfall, self.half_loss))
    }
}

/// Returns the piece in play, or with `holds`, the one that a hold would bring.
pub fn piece_of(board: &Board, holds: bool) -> Option<Piece> {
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

pub fn for_search(turn: &Turn) -> Option<wells::Move> {
    as_searched(turn.played, turn.effects.spins)
}

pub fn as_searched(played: Move, by_turning: bool) -> Option<wells::Move> {
    Some(match played {
        Move::Slide(way) => wells::Move::Slide(way),
        Move::Place { holds, .. } => {
            let at = played.placement()?;
            wells::Move::Place { holds, landing: Landing { at, by_turning } }
        }
    })
}

/// Returns the hint for when every move loses.
fn plain_drop(board: &Board) -> Option<Move> {
    Some(Move::Place { holds: false, cells: board.well()?.ghost()? })
}

pub async fn advise<P: Stacking>(
    board: &Board,
    sight: &WellView<P>,
    coaching: Option<Coaching>,
) -> Option<Move> {
    let best = Standard::new(board, coaching).choose(sight).await;
    best.map_or_else(|| plain_drop(board), |best| with_tiles(board, best))
}

/// Returns the move of the strongest opponent, which also sees the garbage that is on its way.
pub async fn advise_in_versus(board: &Board) -> Option<Move> {
    let Board::Blocks(game) = board else { return None };
    let situation = Situation::of(game)?;
    let Some(best) = Opponent::of_level(*LEVELS.end(), 0).choose(&situation).await else {
        return plain_drop(board);
    };
    let holds = best.at.shape != situation.at.shape;
    Some(Move::Place { holds, cells: piece_of(board, holds)?.tiles_at(best.at) })
}

/// Returns the height of the stack, and how many empty cells have a tile above them.
pub fn height_and_holes(columns: Columns) -> (u32, u32) {
    columns.iter().fold((0, 0), |(highest, holes), column| {
        let height = u64::BITS - column.leading_zeros();
        (highest.max(height), holes + height - column.count_ones())
    })
}

/// Judges a move in a well. Blocks can be played well for points or for a clean well, so a move
/// there is judged by both standards. In a race for rows, points count only in its favour.
/// Dig has one standard, its own.
pub async fn judge<P: Stacking>(
    turn: &Turn,
    sight: &WellView<P>,
    coaching: Option<Coaching>,
) -> Option<Verdict> {
    let (board, played) = (&turn.board, for_search(turn)?);
    let room = |pile: &P| {
        let (height, holes) = height_and_holes(pile.columns());
        (1.0 - (height as f32 + holes as f32 / 4.0) / sight.physics.visible_rows as f32).max(0.0)
    };
    let worth = sight.after(played).as_ref().map_or(0.0, room);
    // A level is lost by its goal and its limits, however low the stack is.
    let stake = if board.task().is_some() { 1.0 } else { room(&sight.pile).max(LEAST_STAKE) };
    let standard = Standard::new(board, coaching);
    let is_for_rows = coaching == Some(Coaching::Tidiness);
    let has_two_standards = board.kind() == GameKind::Blocks && coaching != Some(Coaching::Digging);
    let (found, mut loss) = standard.compare(sight, played).await;
    if has_two_standards && Grade::of(loss) > Grade::Best {
        let standing = if is_for_rows { 0.0 } else { SHARE_OF_POINTS * loss };
        pause().await;
        let second_opinion = Standard::new(
            board,
            Some(if is_for_rows { Coaching::Points } else { Coaching::Tidiness }),
        );
        loss = second_opinion.compare(sight, played).await.1.max(standing).min(loss);
    }
    let better = with_tiles(board, found)?;
    let is_fatal = turn.has_lost && sight.after(played).is_none() && sight.after(found).is_some();
    let (loss, explanation) = match loss >= NOTABLE {
        true if is_fatal => (FATAL, Some(Reason::EndedGame.into())),
        true => {
            let spins =
                matches!(found, wells::Move::Place { landing, .. } if sight.pile.is_spin(landing));
            (loss, explain(turn, better, spins, coaching))
        }
        false => (loss, None),
    };
    Some(Verdict {
        loss,
        loss_at_random: LOSS_AT_RANDOM,
        stake,
        worth,
        better,
        explanation,
        chances: None,
        feat: feat(turn.effects),
    })
}

pub fn explain(
    turn: &Turn,
    better: Move,
    spins: bool,
    coaching: Option<Coaching>,
) -> Option<Explanation> {
    let both = Comparison::of(turn, better);
    if turn.board.kind() == GameKind::Fusion {
        return reasons::fusion::explain(&both);
    }
    let is_for_points = !matches!(coaching, Some(Coaching::Tidiness | Coaching::Digging))
        && !turn.board.well()?.rules().is_classic();
    let spins = [turn.effects.spins, spins];
    reasons::blocks::explain(&both, reasons::blocks::Context { spins, is_for_points })
}

fn feat(Effects { rows, spins, chain }: Effects) -> Option<Feat> {
    match rows {
        _ if chain > 1 => Some(Feat::Chain(chain)),
        0 => None,
        _ if spins => Some(Feat::Spin(rows)),
        _ => Some(Feat::Clear(rows)),
    }
}

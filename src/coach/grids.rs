//! Judges the moves of 2048 by the search of `expectimax`.

use super::{Advice, FATAL, Move, Reason, Verdict, loss_of};
use crate::{
    bots::twenty48::{Cells, Expectimax, best},
    rules::Direction,
};

/// The shortfall that is a loss of 0.5, for each unit of the largest exponent's fourth power, with
/// which the heuristic's terms grow.
const HALF_LOSS: f32 = 3.0;
/// While all tiles are small no move costs much, so they are judged as if this were the largest.
const LEAST_LARGEST: u8 = 7;

pub async fn advise(cells: &Cells) -> Advice {
    // A new search remembers nothing, so a position is always judged the same.
    let worths = Expectimax::new(None, None).worths_of_moves(cells).await;
    let way = best(worths);
    let rank = f32::from(cells.largest().max(LEAST_LARGEST));
    let half = HALF_LOSS * (rank * rank) * (rank * rank);
    let losses = worths.map(|worth| Some(loss_of(worths[way as usize]? - worth?, half)));
    Advice { best: Move::Slide(way), losses }
}

fn has_largest_in_corner(cells: &Cells) -> bool {
    let (size, powers) = (cells.size(), cells.powers());
    let corners = [0, size - 1, powers.len() - size, powers.len() - 1];
    corners.iter().any(|&corner| powers[corner] == cells.largest())
}

/// Whether some new tile would leave no move.
fn may_end(after: &Cells) -> bool {
    let ends_with = |power| {
        let mut dealt = *after;
        dealt.deal(0, power);
        dealt.is_stuck()
    };
    ends_with(1) || ends_with(2)
}

pub async fn judge(cells: &Cells, played: Direction, has_lost: bool) -> Option<Verdict> {
    let Advice { best: better @ Move::Slide(way), losses } = advise(cells).await else {
        return None;
    };
    let (after, other) = (cells.slid(played)?.0, cells.slid(way)?.0);
    let was_needless_risk = may_end(&after) && !may_end(&other);
    let left_corner = [cells, &after, &other].map(has_largest_in_corner) == [true, false, true];
    let reason = Reason::first_of(&[
        (Reason::EndedGame, was_needless_risk && has_lost),
        (Reason::RiskedGame, was_needless_risk),
        (Reason::LeftCorner, left_corner),
    ]);
    let loss = if reason == Some(Reason::EndedGame) { FATAL } else { losses[played as usize]? };
    let room = (after.free_count() as f32 / after.powers().len() as f32).sqrt();
    Some(Verdict { loss, worth: room * (1.0 - loss), better, reason })
}

//! Judges the moves of 2048 by the search of `expectimax`.

use super::{Advice, FATAL, Move, Reason, Verdict, loss_of};
use crate::{
    bots::{
        pause,
        twenty48::{Cells, Expectimax, Heuristic, best},
    },
    rules::{Direction, twenty48::USUAL_SIZE},
};

/// The shortfall that is a loss of 0.5 by each heuristic, for each unit of the largest exponent's
/// square. Set so that `learned`, which orders its tiles in its own way, seldom slips.
const HALF_LOSS: f32 = 200.0;
const LOOSE_HALF_LOSS: f32 = 2750.0;
/// The strict shortfall that is a loss of 0.5 whatever the tiles are, and whatever the second
/// opinion says.
const GRAVE_HALF_LOSS: f32 = 1e6;
/// While all tiles are small no move costs much, so they are judged as if this were the largest.
const LEAST_LARGEST: u8 = 5;
/// The search's budget above 4×4. It is less than the bot's, since depth costs so much more there.
const WORK_ON_LARGE_GRIDS: u64 = 1600;

/// Returns the best move, and by how much each falls short of it.
async fn shortfalls(cells: &Cells, heuristic: Heuristic) -> (Direction, [Option<f32>; 4]) {
    // A new search remembers nothing, so a position is always judged the same.
    let mut search = Expectimax::new(None, None);
    search.heuristic = heuristic;
    if cells.size() > USUAL_SIZE as usize {
        search.work_to_deepen = WORK_ON_LARGE_GRIDS;
    }
    let worths = search.worths_of_moves(cells).await;
    let way = best(worths);
    (way, worths.map(|worth| Some(worths[way as usize]? - worth?)))
}

pub async fn advise(cells: &Cells) -> Advice {
    let (way, strict) = shortfalls(cells, Heuristic::Published).await;
    pause().await;
    let (_, loose) = shortfalls(cells, Heuristic::Loose).await;
    let scale = f32::from(cells.largest().max(LEAST_LARGEST)).powi(2);
    let losses = std::array::from_fn(|way| {
        let (strict, loose) = (strict[way]?, loose[way]?);
        let kinder =
            loss_of(strict, HALF_LOSS * scale).min(loss_of(loose, LOOSE_HALF_LOSS * scale));
        Some(kinder.max(loss_of(strict, GRAVE_HALF_LOSS)))
    });
    Advice { best: Move::Slide(way), losses }
}

fn has_largest_in_corner(cells: &Cells) -> bool {
    let (size, powers) = (cells.size(), cells.powers());
    let corners = [0, size - 1, powers.len() - size, powers.len() - 1];
    corners.iter().any(|&corner| powers[corner] == cells.largest())
}

/// Returns whether some new tile would leave no move.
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

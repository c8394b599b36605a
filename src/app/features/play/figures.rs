//! Picks the mode's figures for the form of the window.

use super::Plan;
use crate::{
    app::base::layout::Form,
    rules::{Figure, Figures, ModeSource},
};

const IN_A_WELL: &[&[Figure]] = &[&[Figure::Score], &[Figure::Pieces, Figure::Rows]];
const IN_A_BATTLE: &[&[Figure]] = &[&[Figure::Sent], &[Figure::Time, Figure::PiecesASecond]];
const ON_A_GRID: &[&[Figure]] = &[&[Figure::Score], &[Figure::Moves]];

/// Returns the mode's figures. Practice and a room's battle have no best result, and no end.
fn of_plan(plan: Plan) -> Figures {
    let (lines, upright_above): (_, &[_]) = match plan.board.well() {
        _ if plan.options.is_room_battle() => {
            (IN_A_BATTLE, &[Figure::Sent, Figure::Time, Figure::PiecesASecond])
        }
        _ if !plan.is_practice() => {
            return plan.options.figures();
        }
        Some(_) => (IN_A_WELL, &[Figure::Score, Figure::Pieces, Figure::Rows]),
        None => (ON_A_GRID, &[Figure::Score, Figure::Moves]),
    };
    Figures { wide: lines, compact: lines, upright_above, upright_beside: &[] }
}

/// Returns the lines of the panel beside the board.
pub(super) fn beside(plan: Plan) -> &'static [&'static [Figure]] {
    let figures = of_plan(plan);
    if plan.layout.form == Form::Wide { figures.wide } else { figures.compact }
}

/// Returns the figures above the board of an upright window, and those beside it. The best result
/// is always among them.
pub(super) fn upright(plan: Plan) -> (&'static [Figure], Vec<Figure>) {
    let Figures { upright_above: above, upright_beside: beside, .. } = of_plan(plan);
    let lacks_best = plan.puzzle.is_none()
        && plan.options.spec().is_ranked
        && !plan.is_practice()
        && !plan.options.is_room_battle()
        && ![above, beside].concat().contains(&Figure::Best);
    let first = lacks_best.then_some(Figure::Best).or(left_of_puzzle(plan));
    (above, first.into_iter().chain(beside.iter().copied()).collect())
}

/// Returns what a puzzle runs out of.
pub(super) fn left_of_puzzle(plan: Plan) -> Option<Figure> {
    let puzzle = plan.puzzle.filter(|_| plan.options.spec().source == ModeSource::Puzzles)?;
    let setup = puzzle.setup();
    Some(
        if puzzle.task().moves.is_some_and(|moves| moves < setup.queue.len() as u64 + setup.slides)
        {
            Figure::MovesLeft
        } else {
            Figure::PiecesLeft
        },
    )
}

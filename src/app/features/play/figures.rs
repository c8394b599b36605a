//! Picks the mode's figures for the form of the window.

use super::Plan;
use crate::{
    app::base::layout::Form,
    rules::{Figure, Figures, ModeSource},
};

/// Returns the lines of the panel beside the board.
pub(super) fn beside(plan: Plan) -> &'static [&'static [Figure]] {
    let figures = plan.options.figures();
    if plan.layout.form == Form::Wide { figures.wide } else { figures.compact }
}

/// Returns the figures above the board of an upright window, and those beside it. The best result
/// is always among them.
pub(super) fn upright(plan: Plan) -> (&'static [Figure], Vec<Figure>) {
    let Figures { upright_above: above, upright_beside: beside, .. } = plan.options.figures();
    let lacks_best = plan.puzzle.is_none() && ![above, beside].concat().contains(&Figure::Best);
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

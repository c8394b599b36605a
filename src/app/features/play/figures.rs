//! Picks the mode's figures for the form of the window.

use super::Plan;
use crate::{
    app::base::layout::Form,
    rules::{Figure, ModeSource},
};

/// Returns the lines of the panel beside the board.
pub(super) fn beside(plan: Plan) -> &'static [&'static [Figure]] {
    let figures = plan.options.figures();
    if plan.layout.form == Form::Wide { figures.wide } else { figures.compact }
}

/// Returns the figures above the board of an upright window, and those beside a well.
pub(super) fn upright(plan: Plan) -> (&'static [Figure], &'static [Figure]) {
    let figures = plan.options.figures();
    (figures.upright_above, figures.upright_beside)
}

/// Returns what a puzzle runs out of.
pub(super) fn left_of_puzzle(plan: Plan) -> Option<Figure> {
    let puzzle = plan.puzzle.filter(|_| plan.options.spec().source == ModeSource::Puzzles)?;
    let setup = puzzle.setup();
    Some(if puzzle.most_moves() < setup.queue.len() as u64 + setup.slides {
        Figure::MovesLeft
    } else {
        Figure::PiecesLeft
    })
}

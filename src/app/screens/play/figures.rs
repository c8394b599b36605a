//! Which figures each mode shows, in each form of window.

use super::{
    Plan,
    readouts::Readout::{self, *},
};
use crate::{
    app::layout::Form,
    rules::{
        Choice,
        GameKind::{Blocks, Fusion, Twenty48},
        Mode,
    },
};

/// The lines of the panel beside the board. A wide window has its splits in a panel of their own.
pub(super) fn beside(plan: Plan) -> &'static [&'static [Readout]] {
    let options = plan.options;
    match (options.kind(), options.played_as(), plan.layout.form == Form::Wide) {
        (Blocks, Mode::Sprint | Mode::Dig, true) => {
            &[&[Stopwatch], &[Best, RowsLeft], &[PiecesASecond], &[KeysAPiece, Faults]]
        }
        (Blocks, Mode::Sprint | Mode::Dig, false) => {
            &[&[Stopwatch], &[Split, RowsLeft], &[PiecesASecond, KeysAPiece]]
        }
        (Blocks, Mode::Ultra, true) => {
            &[&[Score], &[Best, TimeLeft], &[PiecesASecond], &[KeysAPiece, Faults]]
        }
        (Blocks, Mode::Ultra, false) => {
            &[&[Score], &[Split, TimeLeft], &[PiecesASecond, KeysAPiece]]
        }
        (Blocks, Mode::Finesse, _) => &[&[TargetsLeft], &[Pieces, Faults], &[Best, Time]],
        (Blocks, Mode::Zen, _) => &[&[Score], &[Best, Time], &[Pieces, Rows]],
        (Blocks, ..) if options.is_on(Choice::Rows) => {
            &[&[Score], &[Best, Time], &[Level, RowsLeft]]
        }
        (Blocks, ..) => &[&[Score], &[Best, Time], &[Level, Rows]],
        (Fusion, Mode::Race, true) => &[&[Pieces], &[Best, Chain], &[Time, Level]],
        (Fusion, Mode::Race, false) => &[&[Pieces], &[Split, Chain], &[Time, Level]],
        (Fusion, Mode::Zen, _) => &[&[Score], &[Best, Chain], &[Pieces, Rows]],
        (Fusion, ..) => &[&[Score], &[Best, Chain], &[Level, Rows]],
        (Twenty48, Mode::Race, true) => &[&[Stopwatch], &[Best], &[Moves]],
        (Twenty48, Mode::Race, false) => &[&[Stopwatch], &[Split, Moves]],
        (Twenty48, Mode::ThreeMinutes, true) => &[&[Score], &[TimeLeft], &[Best], &[Moves]],
        (Twenty48, Mode::ThreeMinutes, false) => &[&[Score], &[Split, TimeLeft]],
        (Twenty48, _, true) => &[&[Score], &[Best], &[Moves]],
        (Twenty48, _, false) => &[&[Score], &[Best, Moves]],
    }
}

/// Those above the board of an upright window, and those beside a well.
pub(super) fn upright(plan: Plan) -> (&'static [Readout], &'static [Readout]) {
    let options = plan.options;
    match (options.kind(), options.played_as()) {
        (Blocks, Mode::Sprint | Mode::Dig) => {
            (&[Stopwatch, RowsLeft, PiecesASecond], &[Split, KeysAPiece])
        }
        (Blocks, Mode::Ultra) => (&[Score, TimeLeft, PiecesASecond], &[Split, KeysAPiece]),
        (Blocks, Mode::Finesse) => (&[TargetsLeft, Pieces, Time], &[Faults, Best]),
        (Blocks, Mode::Zen) => (&[Score, Pieces, Rows], &[Best]),
        (Blocks, _) if options.is_on(Choice::Rows) => (&[Score, Level, RowsLeft], &[Best, Time]),
        (Blocks, _) => (&[Score, Level, Rows], &[Best, Time]),
        (Fusion, Mode::Race) => (&[Pieces, Time, Level], &[Split]),
        (Fusion, Mode::Zen) => (&[Score, Chain, Rows], &[]),
        (Fusion, Mode::Puzzles | Mode::Tutorial) => (&[], &[]),
        (Fusion, _) => (&[Score, Level, Rows], &[Chain]),
        (Twenty48, Mode::Race) => (&[Stopwatch, Split, Moves], &[]),
        (Twenty48, Mode::ThreeMinutes) => (&[Score, Split, TimeLeft], &[]),
        (Twenty48, _) => (&[Score, Best, Moves], &[]),
    }
}

/// What a puzzle runs out of.
pub(super) fn left_of_puzzle(plan: Plan) -> Option<Readout> {
    let puzzle = plan.puzzle.filter(|_| plan.options.mode() == Mode::Puzzles)?;
    let setup = puzzle.setup();
    Some(if puzzle.most_moves() < setup.queue.len() as u64 + setup.slides {
        MovesLeft
    } else {
        PiecesLeft
    })
}

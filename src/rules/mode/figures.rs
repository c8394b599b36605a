//! The figures that can stand around the board during a game.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Score,
    Best,
    Moves,
    Pieces,
    Level,
    Rows,
    Time,
    /// The time, to the hundredth of a second.
    Stopwatch,
    /// The time until the mode ends.
    TimeLeft,
    RowsLeft,
    /// The pieces that a puzzle has left.
    PiecesLeft,
    /// The moves that a puzzle has left, if it limits them.
    MovesLeft,
    PiecesASecond,
    KeysAPiece,
    /// The key presses beyond the fewest that would have done.
    Faults,
    /// The targets that a drill has left.
    TargetsLeft,
    /// The latest split.
    Split,
    Chain,
    Grade,
    /// The rows so far, and those at which the section ends.
    Section,
    /// The time until garbage rises by the clock.
    NextRow,
    /// The rows or stones that have been sent to rivals.
    Sent,
}

/// The figures that a mode shows in each form of window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    /// The lines of the panel beside the board in a wide window, whose splits have their own panel.
    pub wide: &'static [&'static [Figure]],
    /// The lines of that panel in a window with less room.
    pub compact: &'static [&'static [Figure]],
    /// The figures above the board in an upright window.
    pub upright_above: &'static [Figure],
    /// The figures beside a well in an upright window.
    pub upright_beside: &'static [Figure],
}

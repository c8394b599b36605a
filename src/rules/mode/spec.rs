//! What a row of the table of modes can say.

use super::{Figures, Mode};
use crate::rules::{Choice, Measure, Options, Points};

/// Everything that sets one mode of one game apart from the others.
#[derive(Clone, Copy, Debug)]
pub struct ModeSpec {
    pub mode: Mode,
    /// The mode's name in commands, links and message ids.
    pub name: &'static str,
    /// The mode that this row copies, if players are told of it, as for a daily challenge.
    pub played_as: Option<Mode>,

    pub source: ModeSource,
    pub stack: Stack,
    /// Whether a game can begin with a fumen's well.
    pub takes_position: bool,

    pub finish: Finish,
    /// What the mode's games are ranked by, and what their splits hold.
    pub measure: Measure,
    /// Whether results are ranked at all. They are not where the player makes up the rules.
    pub is_ranked: bool,
    pub clock: Clock,
    /// Gives what the mode's medals take with the chosen options, from bronze to diamond. It is
    /// None for a mode without medals.
    pub thresholds: Option<fn(Options) -> [Points; 4]>,

    /// What the player may choose. Files keep the values by their places, so the list of a
    /// released mode may gain only a choice that comes after all of its own in [`Choice::ALL`].
    pub choices: &'static [Choice],
    /// The values of [`Choice::Rows`], in the order of the menu.
    pub rows: &'static [u8],
    pub usual_rows: u8,

    /// Whether the level rises as rows are cleared.
    pub has_levels: bool,
    /// Whether the well speeds up as in Master, and the score earns a grade.
    pub is_graded: bool,
    /// Whether a well has a hold, unless the classic rules are chosen.
    pub has_hold: bool,
    /// Whether a full well is wiped, and the game goes on.
    pub wipes_full_well: bool,
    /// Whether each new best tile brings a choice of two twists.
    pub offers_twists: bool,
    pub has_undo: bool,
    /// Whether a restart needs no question, because a game is short.
    pub restarts_at_once: bool,
    /// Whether the size of the grid can be changed from the play screen.
    pub resizes_in_play: bool,
    /// What the coach aims for. It is None if no bot knows what the mode asks, which leaves the
    /// mode without hints and autoplay.
    pub coaching: Option<Coaching>,

    /// The board on the mode's card, top row first. Blocks has 5 rows of 8 letters, Fusion 3 rows
    /// of 6 numbers, and 2048 2 rows of 4 numbers.
    pub picture: &'static [&'static str],
    pub figures: Figures,
    /// The figures that replace `figures` when the player chooses a game without an end.
    pub endless_figures: Option<Figures>,
    /// Whether a bar beside a well shows the way to the end, or else to the next level.
    pub has_progress_bar: bool,
}

/// Where a mode's games come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeSource {
    AnySeed,
    /// The day gives the seed, and is the game's edition.
    Day,
    /// The edition is the number of a built-in puzzle, or 0 for one of the player's own.
    Puzzles,
    /// The edition is the number of a level of the Journey, or 0 for one of the player's own.
    Journey,
}

/// What a well of Blocks holds at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    Empty,
    /// The well holds the chosen number of rows of garbage, and only those rows count.
    Garbage,
    /// The well is empty, and garbage rises ever faster.
    Flood,
    /// The well holds one target after another, and a target that is hit counts as a row.
    Targets,
}

/// What ends a game before the player is stuck, and where its splits are. A puzzle and a match
/// bring their own ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Never,
    /// The game ends after this many rows, with no split on the way.
    Rows(u32),
    /// The game ends after ten sections of this many rows, with a split at each.
    Sections(u32),
    /// The game ends after the chosen number of rows, or never if that is 0.
    ChosenRows,
    /// The game ends after the chosen number of rows, with a split every five or ten.
    ChosenRowsWithSplits,
    /// The game ends after this time, with a split every 30 seconds. A game has room for ten
    /// splits.
    Seconds(u32),
    /// The game ends at the goal's tile, with a split at each of the tiles just before.
    GoalTile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Time counts for nothing, and pieces do not fall by themselves.
    Off,
    /// Time presses the player, but does not decide the result.
    Runs,
    /// Time decides the result, so the game begins with a countdown.
    Decides,
}

/// What the coach takes for a good move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    Points,
    /// In Blocks, the coach wants a low stack without holes, however the rows are cleared.
    Tidiness,
    /// It wants the grey rows of Dig gone in few pieces.
    Digging,
    /// In Blocks, its hints play for attack and safety.
    Attack,
}

impl ModeSpec {
    /// Returns whether each move is set by a target, which leaves nothing to review or to copy as a
    /// fumen.
    pub fn is_drill(&self) -> bool {
        self.stack == Stack::Targets
    }
}

//! Set positions of Fusion with fixed pieces and a goal: the puzzles, and the Journey's levels.

mod goal;
mod level;
mod lines;
mod task;
mod text;

pub use self::{
    goal::Goal,
    level::Level,
    task::Task,
    text::{Fault, MOST_PIECES, PuzzleError},
};
use super::{
    Board, Mode, ModeSource,
    falling::{Pace, StartLevel, WellRules},
    fusion::{self, Fusion, Setup, SetupError},
};

macro_rules! files {
    ($folder:literal: $($name:literal)*) => {
        &[$(include_str!(concat!("../../../assets/", $folder, "/", $name, ".txt"))),*]
    };
}

/// Progress is kept by number, so a puzzle never moves and new ones go at the end.
const PUZZLES: &[&str] = files!("puzzles":
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18" "19" "20"
    "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35" "36" "37" "38" "39" "40"
);
const LEVELS: &[&str] = files!("journey":
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18" "19" "20"
    "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35" "36" "37" "38" "39" "40"
    "41" "42" "43" "44" "45" "46" "47" "48" "49" "50" "51" "52" "53" "54" "55" "56" "57" "58" "59" "60"
);

fn files(mode: Mode) -> &'static [&'static str] {
    match mode.source() {
        ModeSource::Puzzles => PUZZLES,
        ModeSource::Journey => LEVELS,
        ModeSource::AnySeed | ModeSource::Day => &[],
    }
}

/// Returns how many puzzles or levels the mode has built in.
pub fn count(mode: Mode) -> u32 {
    files(mode).len() as u32
}

/// The main idea of a solution, which the player gets as a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Idea {
    /// The solution uses only merges, each of which sets off the next.
    Ladder,
    /// The solution fills rows, and needs nothing that follows from them.
    Rows,
    /// Tiles meet and merge once the row between them has gone.
    Cascade,
    /// A fused tile comes back and merges.
    Return,
    Slide,
}

impl Idea {
    pub const ALL: [Self; 5] = [Self::Ladder, Self::Rows, Self::Cascade, Self::Return, Self::Slide];

    /// Returns the name that files and message ids use.
    pub fn name(self) -> &'static str {
        ["ladder", "rows", "cascade", "return", "slide"][self as usize]
    }
}

/// A set position of Fusion with its pieces and its goal. It can always be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub title: Option<String>,
    pub goal: Goal,
    pub idea: Option<Idea>,
    /// What it has beyond a puzzle, if it is a level.
    pub level: Option<Level>,
    /// The most pieces and slides together, if the pieces alone are not the limit.
    moves: Option<u64>,
    wide: bool,
    setup: Setup,
}

impl Puzzle {
    /// Makes a puzzle after checking its position. `setup` needs at least one piece.
    pub fn new(goal: Goal, wide: bool, setup: Setup) -> Result<Self, SetupError> {
        Self::with_level(goal, wide, setup, None)
    }

    fn with_level(
        goal: Goal,
        wide: bool,
        setup: Setup,
        level: Option<Level>,
    ) -> Result<Self, SetupError> {
        let tile = if let Goal::Tile(tile) = goal { Some(tile) } else { None };
        let is_closed = level.as_ref().is_none_or(|level| level.seed.is_none());
        let setup = Setup { is_closed, goal: tile, has_fixed_deal: true, ..setup };
        let puzzle = Self { title: None, goal, idea: None, level, moves: None, wide, setup };
        puzzle.start(Pace::Untimed).map(|_| puzzle)
    }

    /// Returns the built-in puzzle or level with this number, counting from 1.
    pub fn built_in(mode: Mode, number: u32) -> Option<Self> {
        let text = files(mode).get((number as usize).checked_sub(1)?)?;
        Some(Self::read_stored(text).expect("the built-in puzzles are valid"))
    }

    fn start(&self, pace: Pace) -> Result<Fusion, SetupError> {
        let level = self.level.as_ref();
        let well = WellRules {
            start: self.speed().unwrap_or_default(),
            has_levels: false,
            has_gravity: self.speed().is_some(),
            has_hold: self.has_hold(),
            ..WellRules::default()
        };
        let options = fusion::Options {
            wide: self.wide,
            well,
            is_match: self.goal == Goal::Rival,
            is_ascent: false,
        };
        let seed = level.and_then(|level| level.seed).unwrap_or(0);
        Ok(Fusion::from_setup(options, seed, pace, &self.setup)?.with_task(self.task()))
    }

    /// Returns the level of gravity, or None if pieces wait for the player.
    pub fn speed(&self) -> Option<StartLevel> {
        self.level.as_ref()?.speed
    }

    /// Returns whether there is a hold. At the end of a closed list, one would have no piece to bring in.
    pub fn has_hold(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.has_hold && level.seed.is_some())
    }

    /// Returns the mode that it is played in.
    pub fn mode(&self) -> Mode {
        if self.level.is_some() { Mode::Journey } else { Mode::Puzzles }
    }

    pub(super) fn board(&self, pace: Pace) -> Board {
        Board::Fusion(self.start(pace).expect("it was checked when it was made").into())
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Returns whether the puzzle gives a slide, or has enough tiles to earn one.
    pub fn may_slide(&self) -> bool {
        let Setup { board, queue, slides, is_closed, .. } = &self.setup;
        if !is_closed {
            return true;
        }
        // A slide that the last piece earns comes too late to use, so that piece is left out.
        let tiles = board.iter().flatten().flatten().count() + 4 * (queue.len() - 1);
        let (width, _) = fusion::WELLS[usize::from(self.wide)];
        *slides > 0 || (queue.len() > 1 && tiles >= width * usize::from(fusion::ROWS_PER_SLIDE))
    }
}

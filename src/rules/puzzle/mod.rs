//! Set positions of Fusion with fixed pieces and a goal: the puzzles, and the tutorial's steps.

mod text;

pub use self::text::{Fault, MOST_PIECES, PuzzleError};
use super::{
    Board, Mode, ModeSource, Number,
    falling::{Pace, WellRules},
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
const TUTORIAL: &[&str] = files!("tutorial": "1" "2" "3" "4" "5" "6");

fn files(mode: Mode) -> &'static [&'static str] {
    match mode.source() {
        ModeSource::Puzzles => PUZZLES,
        ModeSource::Tutorial => TUTORIAL,
        ModeSource::AnySeed | ModeSource::Day => &[],
    }
}

/// Returns how many puzzles or tutorial steps the mode has built in.
pub fn count(mode: Mode) -> u32 {
    files(mode).len() as u32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The player must make this tile or a larger one, by merging or fusing.
    Tile(Number),
    Empty,
    /// One piece or slide must set off a chain of at least this many steps.
    Chain(u32),
    Rows(u32),
}

impl Goal {
    /// Returns whether the goal is met. The well must have settled.
    pub(super) fn is_met(self, fusion: &Fusion) -> bool {
        let well = fusion.well();
        match self {
            Self::Tile(_) => fusion.progress().is_won(),
            Self::Empty => {
                well.pieces() + fusion.slides_spent() > 0 && well.grid().stack_height() == 0
            }
            Self::Chain(steps) => fusion.chain() >= steps,
            Self::Rows(rows) => well.rows() >= rows,
        }
    }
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
    /// The most pieces and slides together, if the pieces alone are not the limit.
    moves: Option<u64>,
    wide: bool,
    setup: Setup,
}

impl Puzzle {
    /// Makes a puzzle after checking its position. `setup` needs at least one piece.
    pub fn new(goal: Goal, wide: bool, setup: Setup) -> Result<Self, SetupError> {
        let tile = if let Goal::Tile(tile) = goal { Some(tile) } else { None };
        let setup = Setup { is_closed: true, goal: tile, ..setup };
        let puzzle = Self { title: None, goal, idea: None, moves: None, wide, setup };
        puzzle.start(Pace::Untimed).map(|_| puzzle)
    }

    /// Returns the built-in puzzle or tutorial step with this number, counting from 1.
    pub fn built_in(mode: Mode, number: u32) -> Option<Self> {
        let text = files(mode).get((number as usize).checked_sub(1)?)?;
        Some(text.parse().expect("the built-in puzzles are valid"))
    }

    fn start(&self, pace: Pace) -> Result<Fusion, SetupError> {
        let well = WellRules {
            has_levels: false,
            has_gravity: false,
            has_hold: false,
            ..WellRules::default()
        };
        Fusion::from_setup(fusion::Options { wide: self.wide, well }, 0, pace, &self.setup)
    }

    pub(super) fn board(&self, pace: Pace) -> Board {
        Board::Fusion(self.start(pace).expect("it was checked when it was made").into())
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Returns whether the puzzle gives a slide, or has enough tiles to earn one.
    pub fn may_slide(&self) -> bool {
        let Setup { board, queue, slides, .. } = &self.setup;
        // A slide that the last piece earns comes too late to use, so that piece is left out.
        let tiles = board.iter().flatten().flatten().count() + 4 * (queue.len() - 1);
        let (width, _) = fusion::WELLS[usize::from(self.wide)];
        *slides > 0 || (queue.len() > 1 && tiles >= width * usize::from(fusion::ROWS_PER_SLIDE))
    }

    pub fn most_moves(&self) -> u64 {
        self.moves.unwrap_or(u64::MAX)
    }
}

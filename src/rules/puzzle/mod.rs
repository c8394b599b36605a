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

/// How many the mode has built in.
pub fn count(mode: Mode) -> u32 {
    files(mode).len() as u32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// This tile or a larger one, merged or fused.
    Tile(Number),
    Empty,
    /// At least this many steps from one piece or slide.
    Chain(u32),
    Rows(u32),
}

impl Goal {
    /// Of a well that has settled.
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

/// What a solution turns on. The player gets it as a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Idea {
    /// Merges alone, each setting off the next.
    Ladder,
    /// Full rows, and nothing that follows from them.
    Rows,
    /// Tiles that meet once the row between them has gone.
    Cascade,
    /// A fused tile that comes back and merges.
    Return,
    Slide,
}

impl Idea {
    pub const ALL: [Self; 5] = [Self::Ladder, Self::Rows, Self::Cascade, Self::Return, Self::Slide];

    /// The name in files and message ids.
    pub fn name(self) -> &'static str {
        ["ladder", "rows", "cascade", "return", "slide"][self as usize]
    }
}

/// Always a position that can be played.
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
    /// `setup` needs at least one piece.
    pub fn new(goal: Goal, wide: bool, setup: Setup) -> Result<Self, SetupError> {
        let tile = if let Goal::Tile(tile) = goal { Some(tile) } else { None };
        let setup = Setup { is_closed: true, goal: tile, ..setup };
        let puzzle = Self { title: None, goal, idea: None, moves: None, wide, setup };
        puzzle.start(Pace::Untimed).map(|_| puzzle)
    }

    /// They count from 1.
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

    /// Whether it has a slide, or tiles enough to earn one.
    pub fn may_slide(&self) -> bool {
        let Setup { board, queue, slides, .. } = &self.setup;
        // The last piece's rows come too late.
        let tiles = board.iter().flatten().flatten().count() + 4 * (queue.len() - 1);
        let (width, _) = fusion::WELLS[usize::from(self.wide)];
        *slides > 0 || (queue.len() > 1 && tiles >= width * usize::from(fusion::ROWS_PER_SLIDE))
    }

    pub fn most_moves(&self) -> u64 {
        self.moves.unwrap_or(u64::MAX)
    }
}

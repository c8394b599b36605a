//! What each mode asks of a game: when it ends, how it is ranked, and its splits on the way.

use super::{Board, Choice, Finish, GameKind, Number, Options, Points, TICK_MS};

const SECONDS_PER_SPLIT: u32 = 30;
/// A race for a tile has a split at this many tiles, the goal among them.
const TILE_SPLITS: u8 = 5;

/// What games of a mode are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Score,
    /// The time in milliseconds, where less is better.
    Time,
    /// The number of pieces, where fewer is better.
    Pieces,
    /// The time in milliseconds, where more is better.
    Endurance,
}

impl Measure {
    pub fn of(self, score: Points, ticks: u64, moves: u64) -> Points {
        match self {
            Self::Score => score,
            Self::Time | Self::Endurance => Points::from(ticks) * Points::from(TICK_MS),
            Self::Pieces => moves.into(),
        }
    }

    /// Returns whether a game has a result from its start, which only grows. Otherwise it has one
    /// once it is finished, and less is better.
    pub fn grows(self) -> bool {
        matches!(self, Self::Score | Self::Endurance)
    }

    pub fn is_better(self, value: Points, than: Points) -> bool {
        if self.grows() { value > than } else { value < than }
    }
}

/// A milestone at which a split is taken. A mode ends at its last mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Rows(u32),
    Tile(Number),
    Seconds(u32),
}

impl Mark {
    pub fn tick(self) -> Option<u64> {
        match self {
            Self::Seconds(seconds) => Some((seconds * 1000 / TICK_MS).into()),
            Self::Rows(_) | Self::Tile(_) => None,
        }
    }

    fn is_passed(self, board: &Board, ticks: u64) -> bool {
        match self {
            Self::Rows(rows) => board.rows_that_count() >= rows,
            Self::Tile(tile) => board.progress().is_some_and(|progress| progress.best >= tile),
            Self::Seconds(_) => Some(ticks) >= self.tick(),
        }
    }
}

impl Options {
    pub fn measure(self) -> Measure {
        self.spec().measure
    }

    /// Returns whether a replay of this mode can be raced, from split to split.
    pub fn is_race(self) -> bool {
        self.mode().takes_seed() && self.marks().len() > 1
    }

    /// Returns how far a board has come in a race: its rows where rows end it, or else its score.
    pub fn headway(self, board: &Board) -> Points {
        let is_by_rows = self.kind() == GameKind::Blocks && self.measure() == Measure::Time;
        if is_by_rows { board.rows_that_count().into() } else { board.score() }
    }

    /// Returns the marks at which splits are taken. It is empty if the mode has no finish.
    pub fn marks(self) -> Vec<Mark> {
        let rows = u32::from(self.get(Choice::Rows));
        match self.spec().finish {
            Finish::Never => Vec::new(),
            Finish::Rows(rows) => vec![Mark::Rows(rows)],
            Finish::Sections(rows) => (1..=10).map(|section| Mark::Rows(section * rows)).collect(),
            Finish::ChosenRows => Vec::from_iter((rows > 0).then_some(Mark::Rows(rows))),
            Finish::ChosenRowsWithSplits => {
                let step = if rows <= 20 { 5 } else { 10 };
                (1..=rows.div_ceil(step)).map(|split| Mark::Rows(rows.min(split * step))).collect()
            }
            Finish::Seconds(seconds) => (1..=seconds.div_ceil(SECONDS_PER_SPLIT))
                .map(|split| Mark::Seconds(seconds.min(split * SECONDS_PER_SPLIT)))
                .collect(),
            Finish::GoalTile => {
                let goal = self.get(Choice::Goal);
                let first = goal.saturating_sub(TILE_SPLITS - 1).max(Number::EIGHT.0);
                (first..=goal).map(|power| Mark::Tile(Number(power))).collect()
            }
        }
    }
}

/// The mode's measure at each mark that has been passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Splits {
    values: [u32; 10],
    count: u8,
}

impl Splits {
    /// Makes splits from these values. It is None if there are more than any mode has.
    pub fn from_slice(given: &[u32]) -> Option<Self> {
        let mut splits = Self { count: given.len() as u8, ..Self::default() };
        splits.values.get_mut(..given.len())?.copy_from_slice(given);
        Some(splits)
    }

    pub fn as_slice(&self) -> &[u32] {
        &self.values[..self.count.into()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The well is full, or no move changes the grid.
    Stuck,
    /// The player did what the mode asks.
    Finished,
    TimeUp,
    /// A puzzle's pieces or moves are used up, or its goal is out of reach.
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Referee {
    marks: Vec<Mark>,
    measure: Measure,
    pub splits: Splits,
    pub verdict: Option<Ending>,
}

impl Referee {
    pub fn new(options: Option<Options>) -> Self {
        Self {
            marks: options.map(Options::marks).unwrap_or_default(),
            measure: options.map_or(Measure::Score, Options::measure),

            splits: Splits::default(),
            verdict: None,
        }
    }

    pub fn next_mark(&self) -> Option<Mark> {
        self.marks.get(usize::from(self.splits.count)).copied()
    }

    /// Takes any splits that are due and decides whether the game has ended. Call it once a tick,
    /// before the next piece or tile comes.
    pub fn follow(&mut self, board: &Board, ticks: u64) {
        if !board.is_settled() {
            return;
        }
        while self.next_mark().is_some_and(|mark| mark.is_passed(board, ticks)) {
            let value = self.measure.of(board.score(), ticks, board.moves());
            self.splits.values[usize::from(self.splits.count)] =
                value.try_into().unwrap_or(u32::MAX);
            self.splits.count += 1;
        }
        self.verdict = match self.marks.last() {
            _ if board.task().is_some() => board.verdict(),
            _ if self.next_mark().is_some() => None,
            Some(Mark::Seconds(_)) => Some(Ending::TimeUp),
            last => last.map(|_| Ending::Finished),
        };
    }
}

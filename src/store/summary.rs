//! What is remembered of a game even when its replay is gone.

use serde::{Deserialize, Serialize};

use crate::rules::{Number, Options, Outcome, blocks, falling::StartLevel, fusion, twenty48};

/// No game comes near these; they keep the sums of a forged file from overflowing.
const MOST_POINTS: u128 = 1 << 100;
const MOST_OF_ANYTHING_ELSE: u64 = 1 << 40;

/// Names a finished game, and its replay's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub u64);

/// The help that a game was played with. Any of it ranks the game apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids(u8);

impl Aids {
    /// One for each bit, from the lowest.
    const NAMES: [&str; 4] = ["take-over", "undo", "hints", "bot"];

    pub fn with_take_over(self) -> Self {
        Self(self.0 | 1)
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        (0..).zip(Self::NAMES).filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, name)| name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Summary {
    /// Random, and the same from the game's first save to its replay.
    pub id: u64,
    /// When it was last played, in seconds since 1970.
    pub played_at: u64,
    pub options: Options,
    pub aids: Aids,
    pub outcome: Outcome,
}

impl Summary {
    /// Two windows may play one saved game to two different ends, so the id is not enough.
    pub fn key(&self) -> Key {
        let ending = [self.outcome.ticks.into(), self.outcome.score].map(u128::to_le_bytes);
        Key(self.id ^ u64::from(crc32fast::hash(ending.as_flattened())))
    }
}

/// Format version 1. The order and types of these fields are the format.
#[derive(Serialize, Deserialize)]
struct Stored {
    id: [u8; 8],
    played_at: u64,
    options: StoredOptions,
    aids: u8,
    ticks: u64,
    score: u128,
    moves: u64,
    rows: u32,
    /// An exponent, or 0 for none.
    best_tile: u8,
    is_won: bool,
    is_over: bool,
    shapes: [u64; 7],
}

#[derive(Serialize, Deserialize)]
enum StoredOptions {
    Fusion { wide: bool, start_level: u8 },
    Blocks { start_level: u8 },
    Twenty48 { size: u8, goal: u8, even_odds: bool },
}

impl From<Summary> for Stored {
    fn from(Summary { id, played_at, options, aids, outcome }: Summary) -> Self {
        let Outcome { ticks, score, moves, rows, best_tile, is_won, is_over, shapes } = outcome;
        let exponent = |number: Option<Number>| number.map_or(0, |number| number.0);
        let options = match options {
            Options::Fusion(fusion::Options { wide, start }) => {
                StoredOptions::Fusion { wide, start_level: start.get() }
            }
            Options::Blocks(blocks::Options { start }) => {
                StoredOptions::Blocks { start_level: start.get() }
            }
            Options::Twenty48(options) => StoredOptions::Twenty48 {
                size: options.size() as u8,
                goal: exponent(options.own_goal()),
                even_odds: options.has_even_odds(),
            },
        };
        let (id, aids, best_tile) = (id.to_le_bytes(), aids.0, exponent(best_tile));
        Self {
            id,
            played_at,
            options,
            aids,
            ticks,
            score,
            moves,
            rows,
            best_tile,
            is_won,
            is_over,
            shapes,
        }
    }
}

impl TryFrom<Stored> for Summary {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored {
            id,
            played_at,
            options,
            aids,
            ticks,
            score,
            moves,
            rows,
            best_tile,
            is_won,
            is_over,
            shapes,
        } = stored;
        let number = |exponent| match Number(exponent) {
            Number(0) => Ok(None),
            number if number <= Number::LARGEST_GIVEN => Ok(Some(number)),
            _ => Err("tile"),
        };
        let level = |level| StartLevel::new(level).ok_or("start level");
        let options = match options {
            StoredOptions::Fusion { wide, start_level } => {
                Options::Fusion(fusion::Options { wide, start: level(start_level)? })
            }
            StoredOptions::Blocks { start_level } => {
                Options::Blocks(blocks::Options { start: level(start_level)? })
            }
            StoredOptions::Twenty48 { size, goal, even_odds } => {
                let goal = number(goal)?.map(Number::value);
                Options::Twenty48(
                    twenty48::Options::new(Some(size.into()), goal, even_odds).or(Err("grid"))?,
                )
            }
        };
        let mut counts = [played_at, ticks, moves].into_iter().chain(shapes);
        if score > MOST_POINTS || counts.any(|count| count > MOST_OF_ANYTHING_ELSE) {
            return Err("count");
        }
        let outcome = Outcome {
            ticks,
            score,
            moves,
            rows,
            best_tile: number(best_tile)?,
            is_won,
            is_over,
            shapes,
        };
        Ok(Self { id: u64::from_le_bytes(id), played_at, options, aids: Aids(aids), outcome })
    }
}

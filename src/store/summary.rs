//! What is remembered of a game even when its replay is gone.

use serde::{Deserialize, Serialize};

use crate::rules::{Choice, Game, GameKind, Number, Options, Outcome, Splits, duel::Opponent};

/// The limit on a tile or a score. A puzzle of the largest given tiles stays below it.
const LARGEST: Number = Number(120);
/// This limit and the next keep a forged file's numbers from overflowing. No game comes near them.
const MOST_EDITIONS: u32 = 1 << 24;
const MOST_OF_ANYTHING_ELSE: u64 = 1 << 40;

/// Names a finished game, and its replay's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub u64);

/// The help that a game was played with. A game with any help is ranked apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids(u8);

impl Aids {
    /// The name of the aid that each bit stands for, from the lowest.
    const NAMES: [&str; 5] = ["take-over", "undo", "hints", "bot", "set-well"];

    pub fn with_take_over(self) -> Self {
        Self(self.0 | 1)
    }

    pub fn with_hints(self) -> Self {
        Self(self.0 | 1 << 2)
    }

    pub fn with_set_well(self) -> Self {
        Self(self.0 | 1 << 4)
    }

    pub fn with_bot(self) -> Self {
        Self(self.0 | 1 << 3)
    }

    pub fn has_bot(self) -> bool {
        self == self.with_bot()
    }

    pub fn has_take_over(self) -> bool {
        self == self.with_take_over()
    }

    /// Returns whether the player made every move, from the start that everyone gets.
    pub fn is_own_play(self) -> bool {
        !self.has_bot() && !self.has_take_over() && self != self.with_set_well()
    }

    /// Adds the help that `game` itself has kept count of.
    pub fn and_those_of(self, game: &Game) -> Self {
        Self(self.0 | u8::from(game.has_undone()) << 1)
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
    /// A random number that stays the same from the game's first save to its replay.
    pub id: u64,
    /// When the game was last played, in seconds since 1970.
    pub played_at: u64,
    pub options: Options,
    pub aids: Aids,
    pub outcome: Outcome,
}

impl Summary {
    /// Returns the key of this ending. Two windows may play one saved game to two different ends,
    /// so the id is not enough.
    pub fn key(&self) -> Key {
        let ending = [self.outcome.ticks.into(), self.outcome.score].map(u128::to_le_bytes);
        Key(self.id ^ u64::from(crc32fast::hash(ending.as_flattened())))
    }

    pub(super) fn reach(&self) -> Reach {
        Reach { id: self.id, moves_made: self.outcome.moves_made, ticks: self.outcome.ticks }
    }
}

/// How far a game has been played. The order and types of these fields are the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Reach {
    pub id: u64,
    moves_made: u64,
    ticks: u64,
}

impl Reach {
    /// Returns whether `game` is the same game, and has come no further.
    pub fn covers(self, game: &Summary) -> bool {
        // In an untimed game the clock runs on while the player thinks.
        let extent =
            |reach: Self| ((!game.options.is_timed()).then_some(reach.moves_made), reach.ticks);
        self.id == game.id && extent(self) >= extent(game.reach())
    }
}

/// A summary as files hold it. The order and types of these fields are the format.
#[derive(Serialize, Deserialize)]
struct Stored {
    id: [u8; 8],
    played_at: u64,
    options: StoredOptions,
    aids: u8,
    ticks: u64,
    score: u128,
    moves: u64,
    moves_made: u64,
    rows: u32,
    /// The exponent of the best tile, or 0 for none.
    best_tile: u8,
    is_won: bool,
    is_over: bool,
    shapes: [u64; 7],
    splits: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredOptions {
    game: u8,
    mode: u8,
    edition: u32,
    /// The values of the choices that the mode has, in order. Any that are left out are the usual
    /// ones.
    values: Vec<u8>,
}

impl StoredOptions {
    fn of(options: Options) -> Self {
        let values = options.choices().map(|choice| options.get(choice)).collect();
        let (game, mode) = (options.kind() as u8, options.mode() as u8);
        Self { game, mode, edition: options.edition, values }
    }

    fn read(self) -> Option<Options> {
        let kind = *GameKind::ALL.get(usize::from(self.game))?;
        let mode = *kind.modes().iter().find(|&&mode| mode as u8 == self.mode)?;
        let (mut options, mut values) = (Options::new(kind, mode)?, self.values.into_iter());
        for choice in Choice::ALL {
            if !options.values(choice).is_empty()
                && let Some(value) = values.next()
            {
                options = match (choice, value) {
                    (Choice::Opponent, Opponent::ROOM) => options.in_a_room(),
                    _ if value == options.get(choice) => options,
                    _ => options.with(choice, value)?,
                };
            }
        }
        let has_edition = self.edition <= if mode.takes_seed() { 0 } else { MOST_EDITIONS };
        (values.len() == 0 && has_edition).then(|| options.numbered(self.edition))
    }
}

impl From<Summary> for Stored {
    fn from(Summary { id, played_at, options, aids, outcome }: Summary) -> Self {
        // These count on from what a file said, and past the limit would spoil a whole history.
        let [played_at, ticks] =
            [played_at, outcome.ticks].map(|count| count.min(MOST_OF_ANYTHING_ELSE));
        Self {
            id: id.to_le_bytes(),
            played_at,
            options: StoredOptions::of(options),
            aids: aids.0,
            ticks,
            score: outcome.score,
            moves: outcome.moves,
            moves_made: outcome.moves_made,
            rows: outcome.rows,
            best_tile: outcome.best_tile.map_or(0, |number| number.0),
            is_won: outcome.is_won,
            is_over: outcome.is_over,
            shapes: outcome.shapes,
            splits: outcome.splits.as_slice().into(),
        }
    }
}

impl TryFrom<Stored> for Summary {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored { played_at, ticks, score, moves, moves_made, rows, shapes, .. } = stored;
        let mut counts = [played_at, ticks, moves, moves_made].into_iter().chain(shapes);
        let best_tile = Some(Number(stored.best_tile)).filter(|tile| tile.0 > 0);
        if score > LARGEST.value()
            || counts.any(|count| count > MOST_OF_ANYTHING_ELSE)
            || best_tile > Some(LARGEST)
        {
            return Err("count");
        }
        let outcome = Outcome {
            ticks,
            score,
            moves,
            moves_made,
            rows,
            best_tile,
            is_won: stored.is_won,
            is_over: stored.is_over,
            shapes,
            splits: Splits::from_slice(&stored.splits).ok_or("splits")?,
        };
        let (id, options) =
            (u64::from_le_bytes(stored.id), stored.options.read().ok_or("options")?);
        Ok(Self { id, played_at, options, aids: Aids(stored.aids), outcome })
    }
}

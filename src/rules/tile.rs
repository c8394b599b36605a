//! Tiles: what they show, and the identity that lets a sprite follow one around.

use super::falling::Shape;

/// The type of scores and tile values. It is this wide because an 8×8 grid can pass 2⁶⁴.
pub type Points = u128;

/// A power of two, kept as its exponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(pub u8);

impl Number {
    pub const TWO: Self = Self(1);
    pub const FOUR: Self = Self(2);
    pub const EIGHT: Self = Self(3);
    pub const GOAL: Self = Self(11);
    /// The largest tile that a set position may hold; it leaves room for any sum or score.
    pub const LARGEST_GIVEN: Self = Self(100);

    /// Returns the tile with exactly this value, if there is one.
    pub fn from_value(value: Points) -> Option<Self> {
        (value >= 2 && value.is_power_of_two()).then(|| Self::at_most(value))
    }

    /// Returns the largest power of two that does not exceed `value`, which must not be zero.
    pub fn at_most(value: Points) -> Self {
        Self(value.ilog2() as u8)
    }

    pub fn value(self) -> Points {
        1 << self.0
    }

    pub fn doubled(self) -> Self {
        Self(self.0 + 1)
    }
}

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Number(Number),
    Shape(Shape),
    /// Garbage in Blocks.
    Grey,
    /// It has no number, and goes only with its row.
    Stone,
    /// It does not merge, and its row does not fuse, until a merge beside it thaws it.
    Ice(Number),
    /// It merges with any numbered tile, and doubles it.
    Wild,
    /// It never falls or slides.
    Anchor(Number),
    /// It turns to stone after this many more pieces, unless it merges or fuses first.
    Ember(Number, u8),
}

impl Face {
    pub fn number(self) -> Option<Number> {
        match self {
            Self::Number(number)
            | Self::Ice(number)
            | Self::Anchor(number)
            | Self::Ember(number, _) => Some(number),
            Self::Shape(_) | Self::Grey | Self::Stone | Self::Wild => None,
        }
    }

    pub fn is_anchor(self) -> bool {
        matches!(self, Self::Anchor(_))
    }

    /// Returns what this tile becomes when `mover` runs into it, or None if they do not merge.
    pub fn merged_with(self, mover: Self) -> Option<Self> {
        let number = match (self, mover) {
            (Self::Ice(_), _) | (_, Self::Ice(_) | Self::Anchor(_)) => return None,
            (Self::Wild, other) | (other, Self::Wild) => {
                // Wilds alone could otherwise double a tile past what a score can hold.
                other.number().filter(|&number| number < Number::LARGEST_GIVEN)?
            }
            _ => self.number().filter(|&number| Some(number) == mover.number())?,
        };
        let number = number.doubled();
        Some(if self.is_anchor() { Self::Anchor(number) } else { Self::Number(number) })
    }
}

/// Identifies a tile within a game, from the previews until it leaves the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId(u64);

impl TileId {
    /// Returns how many tiles were made between `other` and this one, less than 0 if this is older.
    pub fn since(self, other: Self) -> i64 {
        self.0.wrapping_sub(other.0) as i64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub id: TileId,
    pub face: Face,
}

impl Tile {
    pub fn number(self) -> Option<Number> {
        self.face.number()
    }
}

/// Makes a game's tiles, each with a new id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileMint(u64);

impl TileMint {
    pub(super) fn nth(count: u64) -> TileId {
        TileId(count)
    }

    pub fn tile(&mut self, face: Face) -> Tile {
        self.0 += 1;
        let id = TileId(self.0);
        Tile { id, face }
    }

    pub fn numbered(&mut self, number: Number) -> Tile {
        self.tile(Face::Number(number))
    }
}

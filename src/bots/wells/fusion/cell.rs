//! A cell of a bot's Fusion well, in two bytes.

use crate::rules::{Face, Number};

/// The low byte is the exponent, or 0 without a number. The high byte tells the twist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

const STONE: u8 = 1;
const WILD: u8 = 2;
const ICE: u8 = 3;
const ANCHOR: u8 = 4;
/// An ember's high byte is this plus its count.
const EMBER: u8 = 8;

impl Cell {
    pub const EMPTY: Self = Self(0);
    pub const STONE: Self = Self::new(STONE, 0);

    const fn new(twist: u8, power: u8) -> Self {
        Self(u16::from_be_bytes([twist, power]))
    }

    pub const fn plain(power: u8) -> Self {
        Self::new(0, power)
    }

    pub fn of(face: Face) -> Self {
        match face {
            Face::Number(Number(power)) => Self::plain(power),
            Face::Stone | Face::Shape(_) | Face::Grey => Self::STONE,
            Face::Wild => Self::new(WILD, 0),
            Face::Ice(Number(power)) => Self::new(ICE, power),
            Face::Anchor(Number(power)) => Self::new(ANCHOR, power),
            Face::Ember(Number(power), count) => Self::new(EMBER + count, power),
        }
    }

    fn twist(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// Returns the exponent of the number, or 0 if there is none.
    pub fn power(self) -> u8 {
        self.0 as u8
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn has_twist(self) -> bool {
        self.twist() != 0
    }

    pub fn is_stone(self) -> bool {
        self == Self::STONE
    }

    pub fn is_wild(self) -> bool {
        self.twist() == WILD
    }

    pub fn is_ice(self) -> bool {
        self.twist() == ICE
    }

    pub fn is_anchor(self) -> bool {
        self.twist() == ANCHOR
    }

    /// Returns the count of an ember.
    pub fn ember(self) -> Option<u8> {
        self.twist().checked_sub(EMBER)
    }

    /// Returns an ember after one more piece.
    pub(super) fn burned(self) -> Self {
        if self.ember() > Some(1) { Self::new(self.twist() - 1, self.power()) } else { Self::STONE }
    }

    /// Does what [`Face::merged_with`] does.
    #[inline]
    pub fn merged_with(self, mover: Self) -> Option<Self> {
        if (self.0 | mover.0) >> 8 == 0 {
            return (self == mover && !self.is_empty()).then(|| Self(self.0 + 1));
        }
        let power = self.power().max(mover.power());
        let has_wild = (self.is_wild() || mover.is_wild()) && power < Number::LARGEST_GIVEN.0;
        let matches = self.power() == mover.power() || has_wild;
        let is_held = self.is_ice() || mover.is_ice() || mover.is_anchor();
        let twist = if self.is_anchor() { ANCHOR } else { 0 };
        (matches && power > 0 && !is_held).then(|| Self::new(twist, power + 1))
    }
}

//! The chapters of Fusion's Journey. Its levels are the files of `assets/journey/`.

use std::ops::RangeInclusive;

use super::fusion::Twist;

pub const LEVELS_PER_CHAPTER: u32 = 10;
pub const LEVELS: u32 = LEVELS_PER_CHAPTER * Chapter::ALL.len() as u32;
/// The first levels teach the rules, and `--mode tutorial` opens them.
pub const LESSONS: u32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Chapter {
    #[default]
    Dusk,
    Quarry,
    Glacier,
    Prism,
    Harbour,
    Volcano,
}

impl Chapter {
    pub const ALL: [Self; 6] =
        [Self::Dusk, Self::Quarry, Self::Glacier, Self::Prism, Self::Harbour, Self::Volcano];

    /// Returns None for a number that no built-in level has.
    pub fn of_level(number: u32) -> Option<Self> {
        Self::ALL.get((number.checked_sub(1)? / LEVELS_PER_CHAPTER) as usize).copied()
    }

    /// Returns the chapter whose rival is met in this level, if any.
    pub fn of_rival(number: u32) -> Option<Self> {
        Self::of_level(number).filter(|chapter| *chapter.levels().end() == number)
    }

    /// Returns the name in message ids.
    pub fn name(self) -> &'static str {
        ["dusk", "quarry", "glacier", "prism", "harbour", "volcano"][self as usize]
    }

    /// Returns the numbers of its levels. The last is against its rival.
    pub fn levels(self) -> RangeInclusive<u32> {
        let before = self as u32 * LEVELS_PER_CHAPTER;
        before + 1..=before + LEVELS_PER_CHAPTER
    }

    /// Returns the twist that the chapter brings.
    pub fn twist(self) -> Option<Twist> {
        Some(Twist::ALL[(self as usize).checked_sub(1)?])
    }
}

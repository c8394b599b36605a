//! The four tunes and the chapters' turns of Fusion's, in the notation of `score.rs`.

mod blocks;
mod chapters;
mod chords;
mod fusion;
mod menu;
mod twenty48;

use super::score::Score;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tune {
    #[default]
    Menu,
    Fusion,
    Blocks,
    Twenty48,
    Dusk,
    Quarry,
    Glacier,
    Prism,
    Harbour,
    Volcano,
}

impl Tune {
    pub const CHAPTERS: [Self; 6] =
        [Self::Dusk, Self::Quarry, Self::Glacier, Self::Prism, Self::Harbour, Self::Volcano];

    /// Returns the tune of a chapter, or of a stage of Ascent. Both are counted from 0.
    pub fn of_stage(stage: usize) -> Self {
        Self::CHAPTERS[stage % Self::CHAPTERS.len()]
    }

    pub(super) fn score(self) -> &'static Score {
        match self {
            Self::Menu => &menu::SCORE,
            Self::Fusion => &fusion::SCORE,
            Self::Blocks => &blocks::SCORE,
            Self::Twenty48 => &twenty48::SCORE,
            Self::Dusk => &chapters::DUSK,
            Self::Quarry => &chapters::QUARRY,
            Self::Glacier => &chapters::GLACIER,
            Self::Prism => &chapters::PRISM,
            Self::Harbour => &chapters::HARBOUR,
            Self::Volcano => &chapters::VOLCANO,
        }
    }
}

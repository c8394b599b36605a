//! The four tunes, in the notation of `score.rs`.

mod blocks;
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
}

impl Tune {
    pub(super) fn score(self) -> &'static Score {
        match self {
            Self::Menu => &menu::SCORE,
            Self::Fusion => &fusion::SCORE,
            Self::Blocks => &blocks::SCORE,
            Self::Twenty48 => &twenty48::SCORE,
        }
    }
}

//! Which game is played, and with which options.

use super::{Handling, blocks, falling::StartLevel, fusion, twenty48};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    Fusion,
    Blocks,
    Twenty48,
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::Fusion, Self::Blocks, Self::Twenty48];

    /// The name in commands, links and message ids.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fusion => "fusion",
            Self::Blocks => "blocks",
            Self::Twenty48 => "2048",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The names of the game's modes, the default first.
    pub fn modes(self) -> &'static [&'static str] {
        match self {
            Self::Fusion | Self::Blocks => &["marathon"],
            Self::Twenty48 => &["classic"],
        }
    }
}

/// Which game, with which of its rule options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Options {
    Fusion(fusion::Options),
    Blocks(blocks::Options),
    Twenty48(twenty48::Options),
}

impl Options {
    pub fn standard(kind: GameKind) -> Self {
        match kind {
            GameKind::Fusion => Self::Fusion(fusion::Options::default()),
            GameKind::Blocks => Self::Blocks(blocks::Options::default()),
            GameKind::Twenty48 => Self::Twenty48(twenty48::Options::default()),
        }
    }

    /// 2048 has no levels, and stays as it is.
    pub fn starting_at(self, start: StartLevel) -> Self {
        match self {
            Self::Fusion(options) => Self::Fusion(fusion::Options { start, ..options }),
            Self::Blocks(_) => Self::Blocks(blocks::Options { start }),
            Self::Twenty48(_) => self,
        }
    }

    /// Whether anything happens while the player does nothing.
    pub fn is_timed(self) -> bool {
        self.kind() != GameKind::Twenty48
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Fusion(_) => GameKind::Fusion,
            Self::Blocks(_) => GameKind::Blocks,
            Self::Twenty48(_) => GameKind::Twenty48,
        }
    }
}

/// All that a game depends on besides its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub options: Options,
    pub handling: Handling,
    pub seed: u64,
}

#[cfg(test)]
impl Header {
    pub fn new(options: Options, seed: u64) -> Self {
        Self { options, handling: Handling::default(), seed }
    }
}

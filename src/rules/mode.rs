//! The games, and the modes of each.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// The default first.
    pub fn modes(self) -> &'static [Mode] {
        use Mode::*;
        match self {
            Self::Fusion => &[Marathon, Race, Zen, Puzzles, Tutorial, Daily],
            Self::Blocks => &[Marathon, Sprint, Ultra, Dig, Zen, Versus, Finesse, Daily],
            Self::Twenty48 => &[Classic, Race, ThreeMinutes, Daily],
        }
    }

    pub fn has_well(self) -> bool {
        self != Self::Twenty48
    }
}

/// Files hold these numbers, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    Marathon = 0,
    Classic = 1,
    Sprint = 2,
    Ultra = 3,
    Dig = 4,
    Race = 5,
    ThreeMinutes = 6,
    Zen = 7,
    Puzzles = 8,
    Tutorial = 9,
    Daily = 10,
    Versus = 11,
    Finesse = 12,
}

impl Mode {
    /// The name in commands, links and message ids.
    pub fn name(self) -> &'static str {
        match self {
            Self::Marathon => "marathon",
            Self::Classic => "classic",
            Self::Sprint => "sprint",
            Self::Ultra => "ultra",
            Self::Dig => "dig",
            Self::Race => "race",
            Self::ThreeMinutes => "three-minutes",
            Self::Zen => "zen",
            Self::Puzzles => "puzzles",
            Self::Tutorial => "tutorial",
            Self::Daily => "daily",
            Self::Versus => "versus",
            Self::Finesse => "finesse",
        }
    }

    /// Whether it is played from a set position, with fixed pieces.
    pub fn has_puzzle(self) -> bool {
        matches!(self, Self::Puzzles | Self::Tutorial)
    }

    pub fn takes_seed(self) -> bool {
        !self.has_puzzle() && self != Self::Daily
    }
}

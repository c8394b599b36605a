//! What a player can do to a game.

use super::{Direction, EntryKey, Handling, falling::Turn};

/// One step, done once. A game ignores the actions that it does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    /// Lowers the piece by one row.
    Down,
    /// Lowers the piece until it rests, without locking it.
    Fall,
    Turn(Turn),
    Hold,
    HardDrop,
    /// A move in 2048, or a slide of the well in Fusion.
    Slide(Direction),
    Undo,
    Redo,
    /// Takes the first or the second of the twists that Ascent offers.
    Choose(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
}

impl Action {
    /// The actions that steer a piece, with their names in the engine and in level files.
    pub const OF_PIECES: &[(&str, Self)] = &[
        ("left", Self::Left),
        ("right", Self::Right),
        ("down", Self::Down),
        ("fall", Self::Fall),
        ("cw", Self::Turn(Turn::Clockwise)),
        ("ccw", Self::Turn(Turn::Anticlockwise)),
        ("flip", Self::Turn(Turn::Half)),
        ("hold", Self::Hold),
        ("drop", Self::HardDrop),
    ];

    /// The actions that only Fusion has, with their names.
    pub const OF_FUSION: &[(&str, Self)] = &[
        ("slide_left", Self::Slide(Direction::Left)),
        ("slide_right", Self::Slide(Direction::Right)),
        ("slide_down", Self::Slide(Direction::Down)),
    ];

    /// Returns the action in a well that has this name.
    pub fn named(name: &str) -> Option<Self> {
        let mut known = Self::OF_PIECES.iter().chain(Self::OF_FUSION);
        known.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, action)| action)
    }

    /// Returns the name of an action in a well. It is empty for any other.
    pub fn name(self) -> &'static str {
        let mut known = Self::OF_PIECES.iter().chain(Self::OF_FUSION);
        known.find(|(_, known)| *known == self).map_or("", |(name, _)| name)
    }
}

/// A key that keeps acting while it is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeldKey {
    Left,
    Right,
    SoftDrop,
}

impl HeldKey {
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::SoftDrop];

    /// Returns the step that a press makes at once, however short it is.
    pub fn action(self) -> Action {
        match self {
            Self::Left => Action::Left,
            Self::Right => Action::Right,
            Self::SoftDrop => Action::Down,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Act(Action),
    /// A key went down, and counts as held only after `lag_ms`. A long frame cannot tell when the
    /// key went down in it, so it must not count its whole length as holding.
    Press {
        key: HeldKey,
        lag_ms: u16,
    },
    /// A key went down during the countdown, `held_ms` ago.
    Carry {
        key: HeldKey,
        held_ms: u16,
    },
    Release(HeldKey),
    /// A key for entering pieces went down or up. The press itself comes as an `Act`.
    Entry {
        key: EntryKey,
        is_down: bool,
    },
    /// Changes the handling from here on. It is an input so that a replay follows it.
    Tune(Handling),
    /// This seat gives the match up. The log of every seat says so.
    Resign(Seat),
    /// An attack of this many rows. It arrives at the end of the next tick.
    Garbage(u8),
    /// Takes back this many rows that are waiting, since an attack crossed them on the network.
    Cancel(u8),
    /// The round ends with the next tick, and this seat wins it. It is None for a draw.
    RoundOver(Option<Seat>),
}

impl Input {
    /// Returns whether the input comes from the judge of a match, and not from a player.
    pub fn is_ruling(self) -> bool {
        matches!(self, Self::Garbage(_) | Self::Cancel(_) | Self::RoundOver(_))
    }

    /// Returns whether the input counts as a press of a key.
    pub fn is_press(self) -> bool {
        matches!(self, Self::Act(_) | Self::Press { .. } | Self::Carry { .. })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Player,
    Rival,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::Player, Self::Rival];

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

//! How the controls of Blocks and Fusion feel.

use super::{Action, falling::Turn};

/// Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// How long a direction is held before it repeats.
    pub das_ms: u16,
    /// The time between repeats; 0 goes straight to the wall.
    pub arr_ms: u16,
    /// How many times faster than gravity a soft drop is; at least 1.
    pub soft_drop_factor: u16,
    /// How long a piece ignores hard drops when the clock brought it in rather than the player.
    pub drop_guard_ms: u16,
    /// How long Blocks waits after a clear.
    pub clear_pause_ms: u16,
    /// How long a held direction stops repeating after a turn, a hold or a new piece.
    pub das_cut_ms: u16,
    /// Whether a held direction keeps its charge through a tap of the other one.
    pub keeps_charge: bool,
    /// Whether a piece turns as it enters if a turn's key is down (IRS).
    pub initial_turn: bool,
    /// Whether a piece is held as it enters if that key is down (IHS).
    pub initial_hold: bool,
}

impl Handling {
    /// A soft drop this fast crosses any well within a tick.
    pub const INSTANT_SOFT_DROP: u16 = u16::MAX;

    /// Returns the values as files keep them. Files of versions 1 and 2 have only the first part,
    /// and play as if the second were zeros.
    pub fn to_numbers(self) -> ([u16; 5], [u16; 2]) {
        let switches = u16::from(self.keeps_charge)
            | u16::from(self.initial_turn) << 1
            | u16::from(self.initial_hold) << 2;
        (
            [
                self.das_ms,
                self.arr_ms,
                self.soft_drop_factor,
                self.drop_guard_ms,
                self.clear_pause_ms,
            ],
            [self.das_cut_ms, switches],
        )
    }

    pub fn from_numbers(
        [das_ms, arr_ms, soft_drop_factor, drop_guard_ms, clear_pause_ms]: [u16; 5],
        [das_cut_ms, switches]: [u16; 2],
    ) -> Self {
        let [keeps_charge, initial_turn, initial_hold] = [1, 2, 4].map(|bit| switches & bit != 0);
        Self {
            das_ms,
            arr_ms,
            soft_drop_factor,
            drop_guard_ms,
            clear_pause_ms,
            das_cut_ms,
            keeps_charge,
            initial_turn,
            initial_hold,
        }
    }

    /// Returns whether this key does anything as a piece enters.
    pub fn heeds(self, key: EntryKey) -> bool {
        if key == EntryKey::Hold { self.initial_hold } else { self.initial_turn }
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das_ms: 167,
            arr_ms: 33,
            soft_drop_factor: 20,
            drop_guard_ms: 200,
            clear_pause_ms: 0,
            das_cut_ms: 0,
            keeps_charge: false,
            initial_turn: false,
            initial_hold: false,
        }
    }
}

/// A key that can act again on each piece that enters while it is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKey {
    Turn(Turn),
    Hold,
}

impl EntryKey {
    pub const ALL: [Self; 4] = [
        Self::Turn(Turn::Clockwise),
        Self::Turn(Turn::Anticlockwise),
        Self::Turn(Turn::Half),
        Self::Hold,
    ];

    pub fn of(action: Action) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.action() == action)
    }

    pub fn action(self) -> Action {
        match self {
            Self::Turn(turn) => Action::Turn(turn),
            Self::Hold => Action::Hold,
        }
    }
}

//! When a resting piece locks.

use crate::rules::TICK_MS;

const DELAY_MS: u32 = 500;
const RESTARTS: u8 = 15;
/// An I can be kicked upwards off the floor without ever resting on it, so restarts alone would
/// let turning keep it alive for ever.
const LIFTS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LockDelay {
    lowest_row: i32,
    has_rested: bool,
    rested_ms: u32,
    restarts_left: u8,
    lifts_left: u8,
}

impl LockDelay {
    pub fn new(lowest_row: i32) -> Self {
        Self {
            lowest_row,
            has_rested: false,
            rested_ms: 0,
            restarts_left: RESTARTS,
            lifts_left: LIFTS,
        }
    }

    /// The player moved or turned the piece, and a turn may have `lifted` it.
    pub fn steered(&mut self, lifted: bool) {
        self.lifts_left = self.lifts_left.saturating_sub(lifted.into());
        if self.has_rested && self.restarts_left > 0 {
            self.restarts_left -= 1;
            self.rested_ms = 0;
        }
    }

    /// The piece is in a new place, for whatever reason.
    pub fn arrived(&mut self, lowest_row: i32, is_resting: bool) {
        if lowest_row < self.lowest_row {
            *self = Self::new(lowest_row);
        }
        self.has_rested |= is_resting;
    }

    /// A tick passed with the piece at rest.
    pub fn rest(&mut self) {
        self.rested_ms += TICK_MS;
    }

    pub fn may_lift(self) -> bool {
        self.lifts_left > 0
    }

    /// Whether the piece locks, if it is resting.
    pub fn has_run_out(self) -> bool {
        self.restarts_left == 0 || self.rested_ms >= DELAY_MS
    }
}

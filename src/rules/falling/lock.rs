//! When a resting piece locks.

use crate::rules::TICK_MS;

const RESTARTS: u8 = 15;
/// How often turns may lift a piece. An I can be kicked off the floor without ever resting on it,
/// so a limit on restarts alone would let turning keep it in play for ever.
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

    /// Notes that the player moved or turned the piece. `lifted` says whether a turn raised it.
    pub fn steered(&mut self, lifted: bool) {
        self.lifts_left = self.lifts_left.saturating_sub(lifted.into());
        if self.has_rested && self.restarts_left > 0 {
            self.restarts_left -= 1;
            self.rested_ms = 0;
        }
    }

    /// Notes that the piece is in a new place. Reaching a new lowest row resets the delay.
    pub fn arrived(&mut self, lowest_row: i32, is_resting: bool) {
        if lowest_row < self.lowest_row {
            *self = Self::new(lowest_row);
        }
        self.has_rested |= is_resting;
    }

    /// Counts a tick that the piece spent at rest.
    pub fn rest(&mut self) {
        self.rested_ms += TICK_MS;
    }

    pub fn may_lift(self) -> bool {
        self.lifts_left > 0
    }

    /// Returns whether the time or the restarts are used up, so that a resting piece must lock.
    pub fn has_run_out(self, delay_ms: u32) -> bool {
        self.restarts_left == 0 || self.rested_ms >= delay_ms
    }
}

//! How the piece in play comes down.

use super::{Pace, Placement, Turned, Well, well::Phase};
use crate::rules::{Direction, Handling, RulesVersion, TICK_MS};

impl Well {
    /// Puts the piece in a new place. Under instant gravity it goes on down.
    pub(super) fn arrive(&mut self, mut placement: Placement, mut last_turn: Option<Turned>) {
        let falls_at_once = self.falls_at_once();
        let Phase::Falling(falling) = &mut self.phase else { return };
        if falls_at_once && !placement.is_resting(&self.grid) {
            (placement, last_turn) = (placement.landing(&self.grid), None);
        }
        (falling.placement, falling.last_turn) = (placement, last_turn);
        falling.lock.arrived(placement.lowest_row(), placement.is_resting(&self.grid));
    }

    /// Lowers the piece by up to `most` rows, and returns how many it fell.
    pub(super) fn fall(&mut self, most: u64) -> u64 {
        let mut rows = 0;
        while rows < most
            && let Phase::Falling(falling) = self.phase
            && let Some(lower) = falling.placement.stepped(Direction::Down, &self.grid)
        {
            self.arrive(lower, None);
            rows += 1;
        }
        rows
    }

    /// Lets a tick of time pass for the piece, or for the pause between two pieces.
    pub(in crate::rules) fn tick_gravity(&mut self) {
        let Pace::Timed(handling) = self.pace else { return };
        self.pause_ms = self.pause_ms.saturating_sub(TICK_MS);
        let Phase::Falling(falling) = &mut self.phase else { return };
        falling.guard_ms = falling.guard_ms.saturating_sub(TICK_MS);
        let soft_drop = self.keys.is_soft_dropping();
        if falling.placement.is_resting(&self.grid) || !(soft_drop || self.rules.has_gravity) {
            falling.progress = 0;
            return;
        }
        let factor = if soft_drop { handling.soft_drop_factor } else { 1 };
        let due = self.timing.row.rows_due(&mut falling.progress, factor);
        let rows = self.fall(due);
        if soft_drop {
            self.drop_points += rows;
        }
    }

    /// Drops the piece to rest if an instant soft drop is held. Otherwise a piece that crosses
    /// several columns between two ticks of gravity would fly over a gap.
    pub(super) fn follow_instant_soft_drop(&mut self) {
        if self.rules.version >= RulesVersion::Second
            && self.keys.is_soft_dropping()
            && let Pace::Timed(handling) = self.pace
            && handling.soft_drop_factor == Handling::INSTANT_SOFT_DROP
        {
            self.drop_points += self.fall(u64::MAX);
        }
    }
}

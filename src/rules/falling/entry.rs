//! How a piece comes into play.

use super::{
    Pace, Piece, Placement, Well,
    lock::LockDelay,
    well::{Falling, Phase},
};
use crate::rules::{EntryKey, Event};

impl Well {
    /// Brings in the returning piece, or else the one from `next`. The game ends if it has no room.
    pub(in crate::rules) fn enter(
        &mut self,
        mut next: impl FnMut() -> Piece,
        events: &mut Vec<Event>,
    ) {
        let Phase::Between { returning } = self.phase else { return };
        let mut piece = returning.unwrap_or_else(&mut next);
        if self.can_hold() && self.use_entry_key(|key| key == EntryKey::Hold).is_some() {
            (piece, self.can_hold) = (self.held.replace(piece).unwrap_or_else(next), false);
        }
        let mut placement = Placement::entering(piece.shape, self.grid.width(), self.visible_rows);
        if let Some(EntryKey::Turn(turn)) = self.use_entry_key(|key| key != EntryKey::Hold)
            && let Some(turned) = self.rules.turns(placement, turn, &self.grid).next()
        {
            placement = turned.placement;
        }
        if !placement.fits(&self.grid) {
            self.overflow(events);
        }
        if self.is_over() {
            return;
        }
        let guard_ms = match self.pace {
            Pace::Timed(handling) if self.guard_next => handling.drop_guard_ms.into(),
            _ => 0,
        };
        (self.guard_next, self.hurried, self.pause_ms) = (false, false, 0);
        let lock = LockDelay::new(i32::MAX);
        self.phase = Phase::Falling(Falling {
            piece,
            placement,
            last_turn: None,
            lock,
            progress: 0,
            guard_ms,
        });
        self.arrive(placement, None);
        self.fall(1);
        self.cut_repeat();
    }

    /// Returns the latest such key that is down and heeded. If its press still waits for the piece,
    /// that is used up, so that the key acts only once.
    fn use_entry_key(&mut self, is_wanted: fn(EntryKey) -> bool) -> Option<EntryKey> {
        let Pace::Timed(handling) = self.pace else { return None };
        let mut down = self.keys.for_entry.iter().copied();
        let key = down.rfind(|&key| is_wanted(key) && handling.heeds(key))?;
        if let Some(place) = self.waiting.iter().rposition(|&action| action == key.action()) {
            self.waiting.remove(place);
        }
        Some(key)
    }
}

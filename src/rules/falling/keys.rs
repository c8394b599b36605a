//! Which keys are held, and when they repeat.

use crate::rules::{Direction, EntryKey, Handling, HeldKey, TICK_MS};

const TICK: i32 = TICK_MS as i32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys {
    /// The held directions, in the order they were pressed. The last one wins.
    directions: Vec<Direction>,
    /// Milliseconds until the winning direction repeats; at most 0 when it is due.
    repeat_in: i32,
    /// The same for the direction that was pressed before it.
    earlier_repeat_in: i32,
    /// The keys for entering pieces that are down, in the order they were pressed.
    pub for_entry: Vec<EntryKey>,
    /// The milliseconds until a held soft drop takes effect. It is None while the key is up.
    soft_drop_in: Option<i32>,
}

fn direction_of(key: HeldKey) -> Option<Direction> {
    match key {
        HeldKey::Left => Some(Direction::Left),
        HeldKey::Right => Some(Direction::Right),
        HeldKey::SoftDrop => None,
    }
}

impl Keys {
    pub fn press(&mut self, key: HeldKey, lag_ms: u16, handling: Handling) {
        match direction_of(key) {
            Some(direction) => {
                self.directions.retain(|&held| held != direction);
                self.directions.push(direction);
                self.earlier_repeat_in = self.repeat_in;
                self.repeat_in = i32::from(handling.das_ms) + i32::from(lag_ms);
            }
            None => self.soft_drop_in = Some(lag_ms.into()),
        }
    }

    /// Presses a key that has been down for `held_ms` already, which counts towards its first
    /// repeat.
    pub fn carry(&mut self, key: HeldKey, held_ms: u16, handling: Handling) {
        let das_ms = handling.das_ms.saturating_sub(held_ms).max(handling.arr_ms);
        self.press(key, 0, Handling { das_ms, ..handling });
    }

    pub fn release(&mut self, key: HeldKey, handling: Handling) {
        match direction_of(key) {
            Some(direction) => {
                // Unless it keeps its charge, a direction that takes over again waits as a new
                // press does, so that two overlapping taps do not shoot the piece away.
                let earlier = std::mem::take(&mut self.earlier_repeat_in);
                if self.directions.last() == Some(&direction) {
                    self.repeat_in = if handling.keeps_charge {
                        earlier.max(handling.arr_ms.into())
                    } else {
                        handling.das_ms.into()
                    };
                }
                self.directions.retain(|&held| held != direction);
            }
            None => self.soft_drop_in = None,
        }
    }

    pub fn set_for_entry(&mut self, key: EntryKey, is_down: bool) {
        self.for_entry.retain(|&held| held != key);
        self.for_entry.extend(is_down.then_some(key));
    }

    /// Holds back the repeat for the DAS cut delay.
    pub fn cut(&mut self, handling: Handling) {
        if handling.das_cut_ms > 0 && !self.directions.is_empty() {
            self.repeat_in = self.repeat_in.max(handling.das_cut_ms.into());
        }
    }

    /// Lets a tick pass. A repeat that is due and cannot be used stays charged.
    pub fn tick(&mut self) {
        self.repeat_in = if self.repeat_in > 0 { self.repeat_in - TICK } else { 0 };
        self.earlier_repeat_in = (self.earlier_repeat_in - TICK).max(0);
        if let Some(wait) = &mut self.soft_drop_in {
            *wait = (*wait - TICK).max(0);
        }
    }

    pub fn repeat_due(&self) -> Option<Direction> {
        self.directions.last().copied().filter(|_| self.repeat_in <= 0)
    }

    pub fn repeated(&mut self, handling: Handling) {
        self.repeat_in += i32::from(handling.arr_ms);
    }

    pub fn any_held(&self) -> bool {
        !self.directions.is_empty() || self.soft_drop_in.is_some()
    }

    /// Returns whether a tick would change nothing here.
    pub fn is_idle(&self) -> bool {
        !self.any_held() && self.repeat_in == 0
    }

    pub fn is_soft_dropping(&self) -> bool {
        self.soft_drop_in == Some(0)
    }
}

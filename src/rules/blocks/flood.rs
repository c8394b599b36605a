//! Garbage that rises by the clock, in Survival and in a custom game.

use rand::{RngExt, SeedableRng};

use crate::rules::{Generator, TICK_MS};

const GAP_STREAM: u64 = u64::from_be_bytes(*b"flooding");
/// A flood that quickens gains its first speed again in each stretch of this length.
const QUICKENING_MS: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flood {
    /// The time between two rows at the start.
    pub delay_ms: u32,
    pub quickens: bool,
    /// The chance, in percent, that a row has its gap elsewhere than the one before.
    pub messiness: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rising {
    flood: Flood,
    rng: Generator,
    elapsed_ms: u64,
    due_ms: u64,
    gap: i32,
}

impl Rising {
    pub fn new(flood: Flood, seed: u64, width: i32) -> Self {
        let mut rng = Generator::seed_from_u64(seed ^ GAP_STREAM);
        let gap = rng.random_range(0..width);
        Self { flood, rng, elapsed_ms: 0, due_ms: flood.delay_ms.into(), gap }
    }

    /// Returns the time until the next row.
    pub fn left_ms(&self) -> u64 {
        self.due_ms.saturating_sub(self.elapsed_ms)
    }

    /// Lets a tick pass. Returns the gap of the row that rises now, if one does.
    pub fn tick(&mut self, width: i32) -> Option<i32> {
        self.elapsed_ms += u64::from(TICK_MS);
        if self.left_ms() > 0 {
            return None;
        }
        let haste = if self.flood.quickens { self.elapsed_ms } else { 0 };
        self.due_ms += u64::from(self.flood.delay_ms) * QUICKENING_MS / (QUICKENING_MS + haste);
        if self.rng.random_range(0..100) < self.flood.messiness {
            self.gap = (self.gap + self.rng.random_range(1..width)) % width;
        }
        Some(self.gap)
    }
}

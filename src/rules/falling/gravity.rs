//! How fast pieces fall.

use std::ops::RangeInclusive;

use crate::rules::TICK_MS;

const NANOS_PER_MS: u64 = 1_000_000;

/// The level that a game begins at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StartLevel(u8);

impl StartLevel {
    pub const RANGE: RangeInclusive<u8> = 1..=15;

    pub fn new(level: u8) -> Option<Self> {
        Self::RANGE.contains(&level).then_some(Self(level))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl Default for StartLevel {
    fn default() -> Self {
        Self(1)
    }
}

/// The nanoseconds that a row of gravity takes; 0 is instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowTime(pub u64);

impl RowTime {
    /// Returns (0.8 − 0.007 × (level − 1))^(level − 1) seconds, or instant from level 20.
    pub fn blocks(level: u32) -> Self {
        let steps = u64::from(level - 1);
        if level >= 20 { Self(0) } else { Self::scaled(1000, 800 - 7 * steps, steps) }
    }

    /// Returns 1.2 × 0.85^(level − 1) seconds.
    pub fn fusion(level: u32) -> Self {
        // The time reaches zero long before level 200, so the loop can stop there.
        Self::scaled(1200, 850, u64::from(level - 1).min(200))
    }

    fn scaled(start_ms: u64, thousandths: u64, times: u64) -> Self {
        Self((0..times).fold(start_ms * NANOS_PER_MS, |nanos, _| nanos * thousandths / 1000))
    }

    pub(super) fn is_instant(self) -> bool {
        self.0 == 0
    }

    /// Adds a tick at `factor` times this speed to `progress`, and takes out the rows now due.
    pub(super) fn rows_due(self, progress: &mut u64, factor: u16) -> u64 {
        if self.is_instant() {
            return u64::MAX;
        }
        *progress += u64::from(TICK_MS) * NANOS_PER_MS * u64::from(factor);
        let rows = *progress / self.0;
        *progress %= self.0;
        rows
    }
}

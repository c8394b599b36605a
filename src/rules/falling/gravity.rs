//! How fast pieces fall, lock and follow each other.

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

/// How a well's timing follows its level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Curve {
    #[default]
    Blocks,
    Fusion,
    /// The well keeps the speed of this level of Blocks.
    Steady(u8),
    /// Gravity grows twice as fast as in Blocks, and the delays shrink with each section.
    Master,
}

/// The lock delay and the wait before a piece, in each section of Master.
const MASTER_DELAYS: [(u32, u32); 10] = [
    (500, 300),
    (500, 280),
    (500, 260),
    (500, 240),
    (500, 220),
    (500, 200),
    (440, 168),
    (380, 132),
    (320, 100),
    (260, 68),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub row: RowTime,
    /// How long a piece may rest before it locks.
    pub lock_ms: u32,
    /// The wait between a lock and the next piece.
    pub entry_ms: u32,
}

impl Curve {
    pub fn timing(self, level: u32) -> Timing {
        let usual = |row| Timing { row, lock_ms: 500, entry_ms: 0 };
        match self {
            Self::Blocks => usual(RowTime::blocks(level)),
            Self::Fusion => usual(RowTime::fusion(level)),
            Self::Steady(level) => usual(RowTime::blocks(level.into())),
            Self::Master => {
                let section = ((level as usize - 1) / 2).min(MASTER_DELAYS.len() - 1);
                let (lock_ms, entry_ms) = MASTER_DELAYS[section];
                Timing { row: RowTime::blocks(2 * level - 1), lock_ms, entry_ms }
            }
        }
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

//! Sums over any number of games, in a fixed amount of memory.

use std::collections::BTreeMap;

const MOST_VALUES: usize = 16_384;
/// The normal deviate of a 95% interval.
const Z: f64 = 1.95996;
/// Student's t for a 95% interval, from 1 degree of freedom. Beyond these a formula is as exact.
const T_VALUES: [f64; 9] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

/// A mean and how sure it is, by Welford's method.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    count: u64,
    pub value: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, sample: f64) {
        self.count += 1;
        let surprise = sample - self.value;
        self.value += surprise / self.count as f64;
        self.squares += surprise * (sample - self.value);
    }

    /// Half the 95% interval. None with fewer than two samples.
    pub fn margin(&self) -> Option<f64> {
        let freedom = self.count.checked_sub(1).filter(|&freedom| freedom > 0)? as f64;
        let t = T_VALUES.get(self.count as usize - 2).copied();
        let t = t.unwrap_or(Z + 2.372 / freedom + 3.1 / (freedom * freedom));
        Some(t * (self.squares / freedom / self.count as f64).sqrt())
    }

    /// One sample says nothing of the spread, so its interval has no ends.
    pub fn interval(&self) -> [f64; 2] {
        let margin = self.margin().unwrap_or(f64::INFINITY);
        [self.value - margin, self.value + margin]
    }

    /// The 95% interval of a share of duels, where each sample is the mean halves won on one seed.
    /// It is Wilson's, which holds up near 0 and 1. Duels on one seed tend to go alike, so they count
    /// as the number of independent ones that would vary as much: from one a seed to all of them.
    pub fn share_interval(&self, duels: u64) -> [f64; 2] {
        let (share, seeds) = (self.value / 2.0, self.count.max(1) as f64);
        let variance = share * (1.0 - share);
        let independent = (self.margin().filter(|&margin| margin > 1e-9))
            .map_or(seeds, |margin| variance * (2.0 * Z / margin).powi(2));
        let doubt = Z * Z / independent.min(duels as f64).max(seeds);
        let margin = (doubt * (variance + doubt / 4.0)).sqrt();
        [-margin, margin].map(|by| ((share + doubt / 2.0 + by) / (1.0 + doubt)).clamp(0.0, 1.0))
    }
}

/// How often each value came. Once there are too many different ones, it keeps fewer of their bits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spread {
    counts: BTreeMap<u64, u64>,
    bits_dropped: u32,
}

impl Spread {
    fn rounded(&self, value: u64) -> u64 {
        let dropped = self.bits_dropped.saturating_sub(value.leading_zeros());
        value >> dropped << dropped
    }

    pub fn add(&mut self, value: u64) {
        *self.counts.entry(self.rounded(value)).or_default() += 1;
        while self.counts.len() > MOST_VALUES {
            self.bits_dropped += 1;
            for (value, count) in std::mem::take(&mut self.counts) {
                *self.counts.entry(self.rounded(value)).or_default() += count;
            }
        }
    }

    /// Smallest first, each with its count.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        self.counts.iter().map(|(&value, &count)| (value, count))
    }

    pub fn median(&self) -> f64 {
        let total: u64 = self.counts.values().sum();
        let at = |place: u64| {
            let mut passed = 0;
            self.values()
                .find(|(_, count)| {
                    passed += count;
                    passed > place
                })
                .map_or(0.0, |(value, _)| value as f64)
        };
        (at(total.saturating_sub(1) / 2) + at(total / 2)) / 2.0
    }
}

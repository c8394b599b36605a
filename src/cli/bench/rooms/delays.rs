//! A count of delays that stays small however long it runs.

use std::{collections::BTreeMap, time::Duration};

/// How many delays there were of each length, in tenths of a millisecond, rounded up.
#[derive(Default)]
pub struct Delays(BTreeMap<u128, u64>);

impl Delays {
    pub fn add(&mut self, delay: Duration) {
        *self.0.entry(delay.as_micros().div_ceil(100)).or_default() += 1;
    }

    pub fn count(&self) -> u64 {
        self.0.values().sum()
    }

    /// Returns the milliseconds that this share of the delays kept within.
    pub fn percentile(&self, share: f64) -> Option<f64> {
        let (wanted, mut seen) = ((share * self.count() as f64).ceil() as u64, 0);
        let reached = self.0.iter().find(|&(_, count)| {
            seen += count;
            seen >= wanted
        });
        reached.map(|(&tenths, _)| tenths as f64 / 10.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_never_less_than_the_delay() {
        let mut delays = Delays::default();
        assert_eq!(delays.percentile(0.5), None);
        (0..200).for_each(|ms| delays.add(Duration::from_micros(1000 * ms + 1)));
        assert_eq!(
            [0.5, 0.99, 1.0].map(|share| delays.percentile(share)),
            [99.1, 197.1, 199.1].map(Some)
        );
    }
}

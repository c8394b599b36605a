//! The days of the daily challenge, and their seeds.

use chrono::{Datelike, NaiveDate};

use super::GameKind;

const SECONDS_PER_DAY: u64 = 86_400;

/// A UTC date, as days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub u32);

impl Day {
    pub fn at(seconds_since_1970: u64) -> Self {
        Self((seconds_since_1970 / SECONDS_PER_DAY) as u32)
    }

    pub fn seconds_until_next(seconds_since_1970: u64) -> u64 {
        SECONDS_PER_DAY - seconds_since_1970 % SECONDS_PER_DAY
    }

    pub fn of(date: NaiveDate) -> Self {
        Self(date.to_epoch_days().max(0) as u32)
    }

    pub fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0 as i32).unwrap_or_default()
    }

    /// Returns the day's seed: the digits of the date, then 1 for Fusion, 2 for Blocks or 3 for
    /// 2048.
    pub fn seed(self, kind: GameKind) -> u64 {
        let date = self.date();
        let digits = date.year() as u64 * 10_000 + u64::from(date.month() * 100 + date.day());
        digits * 10 + kind as u64 + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_changes_at_midnight_utc_and_differs_for_each_game() {
        // This is 29 February 2028, 00:00 UTC.
        let midnight = 1_835_395_200;
        let seeds = |seconds| GameKind::ALL.map(|kind| Day::at(seconds).seed(kind));
        assert_eq!(seeds(midnight - 1), [202_802_281, 202_802_282, 202_802_283]);
        assert_eq!(seeds(midnight), [202_802_291, 202_802_292, 202_802_293]);
        assert_eq!(seeds(midnight + 86_399), seeds(midnight));
        assert_eq!(Day::seconds_until_next(midnight - 1), 1);
    }
}

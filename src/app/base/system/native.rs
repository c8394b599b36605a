//! The clock and random numbers of a desktop.

use std::time::SystemTime;

use chrono::{DateTime, Datelike, Timelike};

pub const CAN_EXIT: bool = true;

/// Returns None, since only a page has an address.
pub fn own_address() -> Option<String> {
    None
}

pub fn random_number() -> u64 {
    #[cfg(test)]
    if let Some(number) = crate::app::tests::monkey::seeded_number() {
        return number;
    }
    crate::server::random_number()
}

/// Returns the secret by which this window takes its seat in the room at an address.
pub fn seat_token(_: &str) -> [u8; 16] {
    crate::server::random_bytes()
}

/// Returns the time in seconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

/// Returns the local year, month, day, hour and minute.
pub fn local_time(seconds_since_1970: u64) -> [u32; 5] {
    let time = DateTime::from_timestamp(seconds_since_1970 as i64, 0)
        .unwrap_or_default()
        .with_timezone(&chrono::Local);
    [time.year() as u32, time.month(), time.day(), time.hour(), time.minute()]
}

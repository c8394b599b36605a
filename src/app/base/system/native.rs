//! The clock and random numbers of a desktop.

use std::{
    hash::{BuildHasher, RandomState},
    sync::LazyLock,
    time::SystemTime,
};

use chrono::{DateTime, Datelike, Timelike};

pub const CAN_EXIT: bool = true;

/// Returns None, since only a page has an address.
pub fn own_address() -> Option<String> {
    None
}

pub fn random_number() -> u64 {
    #[cfg(test)]
    return crate::app::tests::monkey::seeded_number();
    #[cfg(not(test))]
    crate::server::random_number()
}

/// Returns the secret by which this window takes its seat in the room at an address. It stays the
/// same, so that whoever was taken out stays out, and tells no server the secret of another room.
pub fn seat_token(address: &str) -> [u8; 16] {
    static KEY: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    let [low, high] = [0, 1].map(|half| u128::from(KEY.hash_one((address, half))));
    (high << 64 | low).to_le_bytes()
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

#[cfg(test)]
mod tests {
    use super::seat_token;

    #[test]
    fn a_window_has_one_secret_for_each_room() {
        assert_eq!(seat_token("ws://a/room/KQ7M2X"), seat_token("ws://a/room/KQ7M2X"));
        assert_ne!(seat_token("ws://a/room/KQ7M2X"), seat_token("ws://b/room/KQ7M2X"));
    }
}

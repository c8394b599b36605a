//! Plays a log forward a slice at a time, so that no frame is held up.

use std::time::Duration;

use bevy::platform::time::Instant;

use crate::rules::{Moment, Playback};

/// The part of each frame that goes to playing a log ahead, out of sight.
pub const SURVEY_SLICE: Duration = Duration::from_millis(4);

/// Seeks towards `moment` for about `slice`, and returns whether it got there.
pub fn seek_within(playback: &mut Playback, moment: Moment, slice: Duration) -> bool {
    let start = Instant::now();
    while !playback.seek(moment) {
        if start.elapsed() >= slice {
            return false;
        }
    }
    true
}

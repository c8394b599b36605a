//! Plays a log forward a slice at a time, so that no frame is held up.

use std::time::Duration;

use bevy::platform::time::Instant;

use super::{BoardEvent, BoardId, Boards};
use crate::rules::{Moment, Playback, TICK_MS};

/// The part of each frame that goes to playing a log ahead, out of sight.
pub const SURVEY_SLICE: Duration = Duration::from_millis(4);

/// A board that is further behind than this jumps ahead unseen.
const MOST_TICKS_BEHIND: u64 = 2000 / TICK_MS as u64;
const MOST_MOVES_BEHIND: u64 = 8;

impl Boards {
    /// Brings a watched board to a moment, and returns what happened on the way if that was near.
    pub fn catch_up(&mut self, id: BoardId, moment: Moment) -> Vec<BoardEvent> {
        let Some(playback) = self.playback(id) else { return Vec::new() };
        let (now, then, near) = match moment {
            Moment::Move(moves) => (playback.game().moves_made(), moves, MOST_MOVES_BEHIND),
            Moment::Tick(tick) => {
                (playback.game().ticks(), tick.min(playback.last_tick()), MOST_TICKS_BEHIND)
            }
            Moment::End => (playback.game().ticks(), playback.last_tick(), MOST_TICKS_BEHIND),
        };
        if then >= now && (then <= now + near || playback.is_at_end()) {
            return BoardEvent::all(id, playback.play_to(moment)).collect();
        }
        seek_within(playback, moment, SURVEY_SLICE);
        Vec::new()
    }
}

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

//! The time by which a rival of the Journey plays. Stars count pieces, so the rival keeps step with
//! the player: otherwise stalling would earn them, and quick play would run out of pieces.

use std::ops::RangeInclusive;

use crate::rules::{Game, TICK_MS};

/// The ticks that the rival gets for each of the player's pieces. The bots that the levels were
/// measured with stay within these.
const TICKS_PER_PIECE: RangeInclusive<u64> = 2400 / TICK_MS as u64..=4000 / TICK_MS as u64;
/// How many times faster than usual the rival plays while it catches up.
const HURRY: u64 = 8;

#[derive(Default)]
pub(super) struct RivalClock {
    game: u64,
    /// How many pieces the player had locked, and the game's tick when the next came into play.
    pieces: u64,
    entered: u64,
    last_read: u64,
    /// The ticks that the rival has yet to catch up.
    owed: u64,
    ticks: u64,
}

impl RivalClock {
    /// Returns the rival's own count of ticks in the game with this id, or None while it waits.
    /// Outside a level it is the game's count.
    pub fn read(&mut self, game: &Game, id: u64) -> Option<u64> {
        let (board, now) = (game.board(), game.ticks());
        if self.game != id || board.task().is_none() {
            *self = Self {
                game: id,
                pieces: board.moves(),
                entered: now,
                last_read: now,
                owed: 0,
                ticks: now,
            };
        }
        if std::mem::replace(&mut self.pieces, board.moves()) != board.moves() {
            self.owed += TICKS_PER_PIECE.start().saturating_sub(now.saturating_sub(self.entered));
            self.entered = now;
        } else if !board.is_settled() {
            self.entered = now;
        }
        let passed = now.saturating_sub(std::mem::replace(&mut self.last_read, now));
        if now.saturating_sub(self.entered) > *TICKS_PER_PIECE.end() {
            return None;
        }
        let can_hurry = game.rival().is_some_and(|rival| rival.board().can_act());
        let caught_up = if can_hurry { self.owed.min((HURRY - 1) * passed) } else { 0 };
        (self.owed, self.ticks) = (self.owed - caught_up, self.ticks + passed + caught_up);
        Some(self.ticks)
    }
}

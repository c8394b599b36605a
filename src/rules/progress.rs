//! Tracks progress towards the goal tile, in 2048 and Fusion.

use super::{Event, Grid, Number};

/// The largest tile that has been on the board, and the one to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub best: Number,
    pub goal: Number,
}

impl Progress {
    pub(super) fn on(grid: &Grid, goal: Number) -> Self {
        Self { best: grid.largest_number().unwrap_or(Number::TWO), goal }
    }

    pub fn is_won(self) -> bool {
        self.best >= self.goal
    }

    /// Counts a tile that the player did not make, which never wins.
    pub(super) fn note_dealt(&mut self, number: Number) {
        self.best = self.best.max(number.min(Number(self.goal.0 - 1)));
    }

    /// Counts a tile that the player made, and announces the goal the first time that it is reached.
    pub(super) fn note(&mut self, number: Number, events: &mut Vec<Event>) {
        if !self.is_won() && number >= self.goal {
            events.push(Event::GoalReached(self.goal));
        }
        self.best = self.best.max(number);
    }
}

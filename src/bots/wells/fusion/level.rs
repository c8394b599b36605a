//! How near a well is to the goal of a level.

use super::{Cell, FusionStack, Progress};
use crate::{
    bots::wells::landings::Physics,
    rules::{
        fusion::Fusion,
        puzzle::{Goal, Task},
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    task: Task,
}

impl Outlook {
    pub(super) fn of(game: &Fusion) -> Option<Self> {
        Some(Self { task: game.task()? })
    }

    /// Returns how many things are still to do.
    fn left(&self, stack: &FusionStack) -> u32 {
        let count = |is_left: &dyn Fn(Cell) -> bool| {
            stack.tiles().filter(|&(.., cell)| is_left(cell)).count() as u32
        };
        match self.task.goal {
            Goal::Tile(tile) => tile.0.saturating_sub(stack.best[1]).into(),
            Goal::Empty => count(&|_| true),
            Goal::Chain(steps) => steps.saturating_sub(stack.counts.chain),
            Goal::Rows(rows) => rows.saturating_sub(stack.counts.rows),
            Goal::Stones => count(&Cell::is_stone),
            Goal::Ice => count(&Cell::is_ice),
            Goal::Anchors(tile) => count(&|cell| cell.is_anchor() && cell.power() < tile.0),
            Goal::Embers(embers) => embers.saturating_sub(stack.counts.embers_put_out),
            Goal::Last(pieces) => pieces.saturating_sub(stack.counts.pieces),
            Goal::Rival => 1,
        }
    }

    pub(super) fn progress(&self, stack: &FusionStack, physics: Physics) -> Progress {
        let is_burnt =
            self.task.burns.is_some_and(|most| stack.counts.embers_turned_to_stone > most);
        match self.task.goal {
            Goal::Anchors(tile) if stack.counts.least_anchor_cleared < tile.0 => Progress::Lost,
            Goal::Last(_) if stack.height() > physics.visible_rows as usize => Progress::Lost,
            _ if self.left(stack) == 0 => Progress::Won,
            _ if is_burnt => Progress::Lost,
            _ => Progress::Open,
        }
    }

    pub(super) fn bonus(&self, stack: &FusionStack, _: Physics) -> f32 {
        -20.0 * self.left(stack) as f32
    }
}

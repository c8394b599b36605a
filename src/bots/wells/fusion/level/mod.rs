//! How near a well is to the goal of a level.

mod effort;

use super::{Cell, FusionStack, Progress, WINNING, stack::value};
use crate::{
    bots::wells::landings::Physics,
    rules::{
        fusion::Fusion,
        puzzle::{Goal, Task},
    },
};

/// The bonus stays within this, so that no well that is still open looks like a won or a lost one.
const LARGEST_BONUS: f32 = WINNING / 8.0;
/// Where the goal is to hold out, the stack's height matters more and more over these last pieces.
const LAST_STRETCH: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    task: Task,
}

impl Outlook {
    pub(super) fn of(game: &Fusion) -> Option<Self> {
        Some(Self { task: game.task()? })
    }

    fn is_met(&self, stack: &FusionStack) -> bool {
        let has = |is_left: &dyn Fn(Cell) -> bool| stack.tiles().any(|(.., cell)| is_left(cell));
        match self.task.goal {
            Goal::Tile(tile) => stack.best[1] >= tile.0,
            Goal::Empty => stack.height() == 0,
            Goal::Chain(steps) => stack.counts.chain >= steps,
            Goal::Rows(rows) => stack.counts.rows >= rows,
            Goal::Stones => !has(&Cell::is_stone),
            Goal::Ice => !has(&Cell::is_ice),
            Goal::Anchors(tile) => !has(&|cell| cell.is_anchor() && cell.power() < tile.0),
            Goal::Embers(embers) => stack.counts.embers_put_out >= embers,
            Goal::Last(pieces) => stack.counts.pieces >= pieces,
            Goal::Rival => false,
        }
    }

    pub(super) fn progress(&self, stack: &FusionStack, physics: Physics) -> Progress {
        let (is_met, height) = (self.is_met(stack), stack.height() as u32);
        let is_burnt =
            self.task.burns.is_some_and(|most| stack.counts.embers_turned_to_stone > most);
        match self.task.goal {
            Goal::Anchors(tile) if stack.counts.least_anchor_cleared < tile.0 => Progress::Lost,
            Goal::Last(_) if height > physics.visible_rows as u32 => Progress::Lost,
            Goal::Last(_) if is_met && self.task.stars_at(height) == 0 => Progress::Lost,
            _ if is_met => Progress::Won,
            _ if is_burnt => Progress::Lost,
            _ => Progress::Open,
        }
    }

    /// Returns what the well is worth for the goal. A hole costs a tidy player about 2.
    pub(super) fn bonus(&self, stack: &FusionStack, _: Physics) -> f32 {
        let worth = self.nearness(stack) - self.trouble(stack);
        // This bends large values rather than cutting them off, so that they keep their order.
        worth / (1.0 + worth.abs() / LARGEST_BONUS)
    }

    /// Rises as the goal comes nearer, also with moves that only prepare for it.
    fn nearness(&self, stack: &FusionStack) -> f32 {
        let counts = stack.counts;
        match self.task.goal {
            Goal::Tile(tile) => {
                // A wild that is kept can still double a large tile.
                let wilds = stack.tiles().filter(|(.., cell)| cell.is_wild()).count();
                (30.0 * stack.gathered - 100.0 * stack.lost) / value(tile.0) + 4.0 * wilds as f32
                    - 1.5 * effort::depth_of_largest(stack)
            }
            Goal::Empty => -4.0 * (stack.height() as f32 + effort::holes(stack)),
            Goal::Chain(steps) => 25.0 * effort::longest_chain(stack).min(steps as f32),
            // A merge takes away a tile that could have filled a row.
            Goal::Rows(_) => {
                24.0 * counts.rows as f32 + 3.0 * effort::tiles(stack) - 4.0 * effort::holes(stack)
            }
            Goal::Stones => -3.0 * effort::to_clear_stones(stack),
            Goal::Ice => -2.5 * effort::to_thaw_ice(stack),
            Goal::Anchors(tile) => -10.0 * effort::to_raise_anchors(stack, tile.0),
            Goal::Embers(_) => 25.0 * counts.embers_put_out as f32,
            Goal::Last(pieces) => {
                let urgency = (counts.pieces + LAST_STRETCH).saturating_sub(pieces);
                -(1.0 + 2.0 * urgency as f32) * stack.height() as f32 - effort::holes(stack)
            }
            Goal::Rival => 0.0,
        }
    }

    /// Returns what ice and embers cost, since they stand in the way of every goal.
    fn trouble(&self, stack: &FusionStack) -> f32 {
        if !stack.has_twists {
            return 0.0;
        }
        let is_about_embers =
            self.task.burns.is_some() || matches!(self.task.goal, Goal::Embers(_));
        let burn = if is_about_embers { 40.0 } else { 8.0 };
        let embers = stack.counts.embers_turned_to_stone as f32 + effort::embers_at_risk(stack);
        burn * embers + 0.5 * effort::to_thaw_ice(stack)
    }
}

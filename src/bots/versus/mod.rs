//! The players of versus in Blocks: the built-in opponent at its levels, and outside programs.
//! Those of Fusion are in `fusion`.

pub mod fusion;
mod judge;
mod search;
mod situation;
mod stack;
mod surface;

use std::ops::RangeInclusive;

pub use self::{
    fusion::play_rival_level,
    judge::Weights,
    search::{Effort, Search},
    situation::{Move, Situation},
};
#[cfg(not(target_arch = "wasm32"))]
pub use super::protocol::{ExternalBot, Forfeit, Foul};
use super::{dice, pause};
use crate::rules::{Action, Generator};

pub const LEVELS: RangeInclusive<u8> = 1..=8;

/// Each level's pieces a second, and how hard it thinks.
const LADDER: [(f32, Effort); 8] = [
    (0.4, Effort { pieces: 1, passes: 1, carelessness: 3.0 }),
    (0.6, Effort { pieces: 1, passes: 1, carelessness: 1.0 }),
    (0.8, Effort { pieces: 2, passes: 4, carelessness: 1.0 }),
    (1.1, Effort { pieces: 3, passes: 6, carelessness: 0.5 }),
    (1.4, Effort { pieces: 4, passes: 12, carelessness: 0.0 }),
    (1.8, Effort { pieces: 5, passes: 30, carelessness: 0.0 }),
    (2.3, Effort { pieces: 6, passes: 70, carelessness: 0.0 }),
    (3.0, Effort::FULL),
];

fn rung(level: u8) -> (f32, Effort) {
    LADDER[usize::from(level.clamp(*LEVELS.start(), *LEVELS.end()) - 1)]
}

pub fn pieces_per_second(level: u8) -> f32 {
    rung(level).0
}

pub struct Opponent {
    effort: Effort,
    weights: Weights,
    dice: Generator,
}

impl Opponent {
    pub fn new(effort: Effort, weights: Weights, seed: u64) -> Self {
        Self { effort, weights, dice: dice(seed) }
    }

    pub fn of_level(level: u8, seed: u64) -> Self {
        Self::new(rung(level).1, Weights::built_in(), seed)
    }

    /// Starts a search, for a caller that decides by itself when to stop.
    pub fn search<'a>(&'a mut self, situation: &'a Situation) -> Search<'a> {
        Search::new(situation, &self.weights, self.effort, &mut self.dice)
    }

    /// Returns the best move that the search finds. It is None if every move ends the game.
    pub async fn choose(&mut self, situation: &Situation) -> Option<Move> {
        let passes = self.effort.passes;
        let mut search = self.search(situation);
        for _ in 0..passes {
            if !search.widen() {
                break;
            }
            pause().await;
        }
        search.best()
    }

    /// Returns the actions of the next move, up to and including the hard drop.
    pub async fn plan(&mut self, situation: &Situation) -> Vec<Action> {
        situation.route_or_drop(self.choose(situation).await)
    }
}

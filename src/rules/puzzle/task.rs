//! Judges a puzzle or a level while it is played.

use super::{Goal, Puzzle};
use crate::rules::{Ending, Face, fusion::Fusion};

/// A goal, and the limits within which it must be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub goal: Goal,
    /// The most pieces and slides together.
    pub moves: Option<u64>,
    /// See [`super::Level::stars`]. A puzzle has none.
    pub stars: Option<[u32; 3]>,
    /// The most embers that may turn to stone.
    pub burns: Option<u32>,
}

impl Puzzle {
    pub fn task(&self) -> Task {
        let (stars, burns) = self.level.as_ref().map(|level| (level.stars, level.burns)).unzip();
        Task { goal: self.goal, moves: self.moves, stars, burns: burns.flatten() }
    }
}

impl Task {
    /// Returns the most pieces for one, two and three stars.
    pub fn star_pieces(self) -> Option<[u32; 3]> {
        self.stars.map(|stars| if let Goal::Last(pieces) = self.goal { [pieces; 3] } else { stars })
    }

    /// Returns what the stars are given for, where less is better.
    pub fn cost(self, fusion: &Fusion) -> u32 {
        match self.goal {
            Goal::Last(_) => fusion.well().grid().stack_height() as u32,
            _ => fusion.well().pieces().try_into().unwrap_or(u32::MAX),
        }
    }

    /// Returns the stars that a win at this cost earns.
    pub fn stars_at(self, cost: u32) -> u8 {
        self.stars.into_iter().flatten().filter(|&most| cost <= most).count() as u8
    }

    /// Returns the highest cost that earns this many stars, or one star if `stars` is 0.
    pub fn limit_for(self, stars: u8) -> u32 {
        self.stars.map_or(0, |limits| limits[usize::from(stars.clamp(1, 3)) - 1])
    }

    /// Returns whether the level is lost if this tile goes with its row.
    pub fn needs(self, face: Face) -> bool {
        matches!((self.goal, face), (Goal::Anchors(goal), Face::Anchor(number)) if number < goal)
    }

    /// Returns how many more embers may turn to stone, if the level limits that.
    pub fn burns_left(self, fusion: &Fusion) -> Option<u32> {
        Some(self.burns?.saturating_sub(fusion.tally().embers_turned_to_stone))
    }

    /// Returns whether more embers have turned to stone than the level allows.
    pub fn is_burnt(self, fusion: &Fusion) -> bool {
        self.burns.is_some_and(|most| fusion.tally().embers_turned_to_stone > most)
    }

    /// Returns how a settled well has ended, if it has.
    pub(in crate::rules) fn verdict(self, fusion: &Fusion) -> Option<Ending> {
        let is_in_time = self.stars.is_none() || self.stars_at(self.cost(fusion)) > 0;
        if self.goal.is_met(fusion) && is_in_time {
            return Some(Ending::Finished);
        }
        let pieces = fusion.well().pieces();
        let is_used_up = fusion.pieces_left() == Some(0)
            || self.moves.is_some_and(|most| pieces + fusion.slides_spent() >= most)
            || self.star_pieces().is_some_and(|[most, ..]| pieces >= most.into());
        (is_used_up || self.goal.is_lost(fusion) || self.is_burnt(fusion)).then_some(Ending::Missed)
    }
}

//! What a mode or a rule set changes about a well.

use super::{Placement, StartLevel, Turn, Turned};
use crate::rules::{Grid, RulesVersion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WellRules {
    pub version: RulesVersion,
    pub start: StartLevel,
    /// Whether rows raise the level.
    pub has_levels: bool,
    /// Whether pieces fall and lock by themselves. If not, they wait for the player's drops.
    pub has_gravity: bool,
    pub has_hold: bool,
    /// Whether the classic rules apply: no offsets, half turn or ghost, and Down locks a resting
    /// piece.
    pub is_classic: bool,
    /// Whether a full well is wiped so that play goes on.
    pub is_endless: bool,
}

impl Default for WellRules {
    fn default() -> Self {
        Self {
            version: RulesVersion::default(),
            start: StartLevel::default(),
            has_levels: true,
            has_gravity: true,
            has_hold: true,
            is_classic: false,
            is_endless: false,
        }
    }
}

impl WellRules {
    pub fn classic() -> Self {
        Self { has_hold: false, is_classic: true, ..Self::default() }
    }

    /// Returns every way that these rules let the turn fit, in the order they are tried.
    pub fn turns(self, from: Placement, turn: Turn, grid: &Grid) -> impl Iterator<Item = Turned> {
        from.turns(turn, grid).filter(move |turned| {
            !self.is_classic || (turn != Turn::Half && turned.placement.corner == from.corner)
        })
    }
}

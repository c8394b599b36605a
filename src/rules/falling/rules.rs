//! What a mode or a rule set changes about a well.

use super::{Placement, StartLevel, Turn, Turned};
use crate::rules::{Grid, RulesVersion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WellRules {
    pub version: RulesVersion,
    pub start: StartLevel,
    /// Whether rows raise the level.
    pub has_levels: bool,
    /// Without it a piece falls only in a soft drop, and locks only in a hard one.
    pub has_gravity: bool,
    pub has_hold: bool,
    /// No offsets, no half turn and no ghost; Down locks a resting piece.
    pub is_classic: bool,
    /// A full well is wiped, and play goes on.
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

    /// Every way that these rules let the turn fit, in the order they are tried.
    pub fn turns(self, from: Placement, turn: Turn, grid: &Grid) -> impl Iterator<Item = Turned> {
        from.turns(turn, grid).filter(move |turned| {
            !self.is_classic || (turn != Turn::Half && turned.placement.corner == from.corner)
        })
    }
}

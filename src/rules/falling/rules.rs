//! What a mode or a rule set changes about a well.

use super::{Curve, Placement, StartLevel, Turn, Turned};
use crate::rules::{Grid, RulesVersion};

/// Files hold these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RuleSet {
    #[default]
    Standard,
    /// There are no offsets, half turn or ghost, and Down locks a resting piece.
    Classic,
    /// The I turns alike both ways, and half turns have offsets for each state.
    SrsPlus,
}

impl RuleSet {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Classic, Self::SrsPlus];

    /// Returns the name that flags, links and the engine use.
    pub fn name(self) -> &'static str {
        ["standard", "classic", "srs-plus"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WellRules {
    pub version: RulesVersion,
    pub start: StartLevel,
    /// Whether rows raise the level.
    pub has_levels: bool,
    /// Whether pieces fall and lock by themselves. If not, they wait for the player's drops.
    pub has_gravity: bool,
    pub has_hold: bool,
    pub set: RuleSet,
    pub curve: Curve,
    /// Whether tiles vanish from sight once they lock.
    pub is_invisible: bool,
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
            set: RuleSet::Standard,
            curve: Curve::Blocks,
            is_invisible: false,
            is_endless: false,
        }
    }
}

impl WellRules {
    pub fn of(set: RuleSet) -> Self {
        Self { has_hold: set != RuleSet::Classic, set, ..Self::default() }
    }

    pub fn is_classic(self) -> bool {
        self.set == RuleSet::Classic
    }

    /// Returns every way that these rules let the turn fit, in the order they are tried.
    pub fn turns(self, from: Placement, turn: Turn, grid: &Grid) -> impl Iterator<Item = Turned> {
        from.turns(turn, self.set, grid)
    }
}

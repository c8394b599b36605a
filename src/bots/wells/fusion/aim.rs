//! What a bot plays for in each kind of Fusion game.

use super::{FusionStack, ascent, level, versus};
use crate::{
    bots::wells::landings::Physics,
    rules::{Number, fusion::Fusion},
};

#[derive(Clone, Copy, Debug, Default)]
pub enum Aim {
    /// The bot stacks tidily towards a large tile.
    #[default]
    Points,
    Level(level::Outlook),
    Ascent(ascent::Outlook),
    Versus(versus::Outlook),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Open,
    Won,
    Lost,
}

impl Aim {
    pub(super) fn of(game: &Fusion) -> Self {
        (versus::Outlook::of(game).map(Self::Versus))
            .or_else(|| level::Outlook::of(game).map(Self::Level))
            .or_else(|| ascent::Outlook::of(game).map(Self::Ascent))
            .unwrap_or_default()
    }

    /// Returns how the game stands with this settled well.
    #[inline]
    pub(super) fn progress(&self, stack: &FusionStack, physics: Physics) -> Progress {
        match self {
            Self::Points if stack.best[0] < Number::GOAL.0 && stack.best[1] >= Number::GOAL.0 => {
                Progress::Won
            }
            Self::Level(level) => level.progress(stack, physics),
            Self::Ascent(ascent) => ascent.progress(stack, physics),
            Self::Points | Self::Versus(_) => Progress::Open,
        }
    }

    /// Returns what the well is worth beyond its tidiness.
    #[inline]
    pub(super) fn bonus(&self, stack: &FusionStack, physics: Physics) -> f32 {
        match self {
            Self::Points => 0.0,
            Self::Level(level) => level.bonus(stack, physics),
            Self::Ascent(ascent) => ascent.bonus(stack, physics),
            Self::Versus(versus) => versus.bonus(stack, physics),
        }
    }
}

//! The four medals of a mode, and what it takes to earn them.

use super::{Measure, ModeSource, Options, Points, duel::Opponent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Diamond,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Diamond];

    /// The name in message ids.
    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold", "diamond"][self as usize]
    }
}

/// What a mode's medals are given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MedalScale {
    Result(Measure),
    /// The level of the strongest built-in bot that has been beaten.
    OpponentLevel,
    PuzzlesSolved,
    /// The stars of the Journey.
    Stars,
}

impl MedalScale {
    pub fn is_better(self, value: Points, than: Points) -> bool {
        match self {
            Self::Result(measure) => measure.is_better(value, than),
            Self::OpponentLevel | Self::PuzzlesSolved | Self::Stars => value > than,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals {
    pub scale: MedalScale,
    /// These are in the order of [`Medal::ALL`]. A value that equals one earns its medal.
    pub thresholds: [Points; 4],
}

impl Medals {
    /// Returns the best medal that `value` earns.
    pub fn earned(self, value: Points) -> Option<Medal> {
        let is_met = |&(_, threshold): &(Medal, Points)| !self.scale.is_better(threshold, value);
        self.each().take_while(is_met).last().map(|(medal, _)| medal)
    }

    /// Returns the first medal that `value` does not earn, with its threshold.
    pub fn next(self, value: Option<Points>) -> Option<(Medal, Points)> {
        let earned = value.and_then(|value| self.earned(value));
        self.each().find(|&(medal, _)| Some(medal) > earned)
    }

    fn each(self) -> impl Iterator<Item = (Medal, Points)> {
        Medal::ALL.into_iter().zip(self.thresholds)
    }
}

impl Options {
    /// Returns None where a result says nothing that can be compared between players.
    pub fn medal_scale(self) -> Option<MedalScale> {
        let spec = self.spec();
        spec.thresholds.and(match (self.opponent(), spec.source) {
            (_, ModeSource::Journey) => Some(MedalScale::Stars),
            (Some(Opponent::Level(_)), _) => Some(MedalScale::OpponentLevel),
            (Some(_), _) => None,
            (None, ModeSource::Puzzles) => Some(MedalScale::PuzzlesSolved),
            (None, _) => Some(MedalScale::Result(spec.measure)),
        })
    }

    /// Returns None for a match against a person or an outside bot.
    pub fn medals(self) -> Option<Medals> {
        Some(Medals { scale: self.medal_scale()?, thresholds: self.spec().thresholds?(self) })
    }
}

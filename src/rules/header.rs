//! All that a game depends on besides its input.

use std::sync::Arc;

use super::{Handling, Options, Position, puzzle::Puzzle};

/// The version of the rules that a game began with, and keeps. Any change to how a log plays out
/// needs a new version. Files hold these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum RulesVersion {
    First = 1,
    /// An instant soft drop acts at each column, and a piece that clears a row may lock anywhere.
    #[default]
    Second = 2,
}

impl RulesVersion {
    pub fn from_number(number: u8) -> Option<Self> {
        [Self::First, Self::Second].into_iter().find(|&version| version as u8 == number)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub rules: RulesVersion,
    pub options: Options,
    pub handling: Handling,
    pub seed: u64,
    /// The puzzle or level, in the modes that have one.
    pub puzzle: Option<Arc<Puzzle>>,
    /// A custom start for Zen of Blocks or for classic 2048. It must fit the options.
    pub position: Option<Arc<Position>>,
}

impl Header {
    /// Makes a header with the current rules, the default handling, and any built-in puzzle that
    /// the options name.
    pub fn new(options: Options, seed: u64) -> Self {
        let puzzle = Puzzle::built_in(options.mode(), options.edition).map(Arc::new);
        let (rules, handling) = (RulesVersion::default(), Handling::default());
        Self { rules, options, handling, seed, puzzle, position: None }
    }

    /// Returns whether stopping time would help the player.
    pub fn is_timed(&self) -> bool {
        self.options.is_timed()
            || self.puzzle.as_ref().is_some_and(|puzzle| puzzle.speed().is_some())
    }
}

//! All that a game depends on besides its input.

use std::sync::Arc;

use super::{Handling, Options, blocks::Position, puzzle::Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub options: Options,
    pub handling: Handling,
    pub seed: u64,
    /// In the modes that start from a set position.
    pub puzzle: Option<Arc<Puzzle>>,
    /// The well that a game of Blocks begins with, if it is not empty.
    pub position: Option<Arc<Position>>,
}

impl Header {
    /// With the default handling, and the built-in puzzle that the options name, if any.
    pub fn new(options: Options, seed: u64) -> Self {
        let puzzle = Puzzle::built_in(options.mode(), options.edition).map(Arc::new);
        Self { options, handling: Handling::default(), seed, puzzle, position: None }
    }
}

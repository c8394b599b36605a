//! What a well is worth in a match.

use super::FusionStack;
use crate::{bots::wells::landings::Physics, rules::fusion::Fusion};

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    incoming: u32,
}

impl Outlook {
    pub(super) fn of(game: &Fusion) -> Option<Self> {
        Some(Self { incoming: game.incoming()? })
    }

    pub(super) fn bonus(&self, stack: &FusionStack, _: Physics) -> f32 {
        let sent = stack.counts.stones_sent;
        (sent + sent.min(self.incoming)) as f32
    }
}

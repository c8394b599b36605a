//! What a well is worth in Ascent, and which twist to take.

use super::FusionStack;
use crate::{
    bots::wells::landings::Physics,
    rules::{
        Side,
        fusion::{Burden, Fusion},
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    offer: Option<[Burden; 2]>,
}

impl Outlook {
    pub(super) fn of(game: &Fusion) -> Option<Self> {
        Some(Self { offer: game.ascent()?.offer })
    }

    /// Returns None unless the game waits for a choice.
    pub(super) fn choose(&self, _: &FusionStack) -> Option<Side> {
        self.offer.map(|_| Side::First)
    }

    pub(super) fn bonus(&self, stack: &FusionStack, _: Physics) -> f32 {
        -(stack.tiles().filter(|(.., cell)| cell.is_stone() || cell.is_ice()).count() as f32)
    }
}

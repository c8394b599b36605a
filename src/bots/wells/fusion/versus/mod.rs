//! What a well is worth in a match.

mod blind;

pub use self::blind::BlindSpot;
use super::{Aim, FusionStack};
use crate::{bots::wells::landings::Physics, rules::fusion::Fusion};

/// The fewest steps of a chain that counts as long.
pub const LONG_CHAIN: u32 = 4;

/// What a bot likes in a match, on the scale of a well's tidiness.
#[derive(Clone, Copy, Debug)]
pub struct Taste {
    /// The worth of each stone that it sends.
    pub stones: f32,
    /// The worth of each step of a long chain. A short chain costs as much as one such step.
    pub chains: f32,
    /// The worth of each slide that it keeps.
    pub slides: f32,
}

impl Taste {
    pub const USUAL: Self = Self { stones: 2.0, chains: 0.0, slides: 0.0 };
}

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    taste: Taste,
}

impl Outlook {
    pub(super) fn of(game: &Fusion) -> Option<Self> {
        game.incoming().map(|_| Self { taste: Taste::USUAL })
    }

    pub(super) fn bonus(&self, stack: &FusionStack, _: Physics) -> f32 {
        let (sent, chain, taste) = (stack.counts.stones_sent, stack.counts.chain, self.taste);
        let steps = match chain {
            0 => 0.0,
            LONG_CHAIN.. => chain as f32,
            _ => -1.0,
        };
        taste.stones * sent as f32 + taste.chains * steps + taste.slides * f32::from(stack.slides)
    }
}

impl FusionStack {
    /// Makes a match be judged with this taste.
    pub fn set_taste(&mut self, taste: Taste) {
        if let Aim::Versus(outlook) = &mut self.aim {
            outlook.taste = taste;
        }
    }

    /// Returns how many rows the highest column takes.
    pub fn stack_height(&self) -> usize {
        self.height()
    }
}

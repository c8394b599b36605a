//! Ascent, in which each new best tile brings a choice of two twists.

use rand::{SeedableRng, seq::SliceRandom};

use super::{Floor, Mix, Twist};
use crate::rules::{Generator, Number, Side};

const OFFER_STREAM: u64 = u64::from_be_bytes(*b"ascent!!");
/// The first tile that brings a choice.
pub const FIRST_CHOICE: Number = Number(6);

/// What Ascent can offer. It stays for the rest of the run, and comes more often if taken again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burden {
    OnPieces(Twist),
    /// Rows rise from the floor.
    Floor,
}

impl Burden {
    pub const ALL: [Self; 6] = [
        Self::OnPieces(Twist::Stone),
        Self::OnPieces(Twist::Ice),
        Self::OnPieces(Twist::Wild),
        Self::OnPieces(Twist::Anchor),
        Self::OnPieces(Twist::Ember),
        Self::Floor,
    ];

    pub fn twist(self) -> Option<Twist> {
        if let Self::OnPieces(twist) = self { Some(twist) } else { None }
    }

    /// Returns what is dealt and what rises once this burden is added to `mix` and `floor`.
    pub fn added_to(self, mut mix: Mix, floor: Option<Floor>) -> (Mix, Option<Floor>) {
        let sooner = |every: u8| if every == 0 { 6 } else { every.div_ceil(2) };
        match self {
            Self::OnPieces(twist) => {
                mix.every[twist as usize] = sooner(mix.every[twist as usize]);
                (mix, floor)
            }
            Self::Floor => {
                let every = floor.map_or(12, |floor| sooner(floor.every));
                (mix, Some(Floor { every, twist: None }))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ascent {
    rng: Generator,
    /// The two burdens that the game waits for a choice between.
    pub offer: Option<[Burden; 2]>,
    /// What has been chosen so far, oldest first.
    pub taken: Vec<Burden>,
}

impl Ascent {
    pub(super) fn new(seed: u64) -> Self {
        Self { rng: Generator::seed_from_u64(seed ^ OFFER_STREAM), offer: None, taken: Vec::new() }
    }

    /// Returns the tile that brings the next choice.
    pub fn next_tile(&self) -> Number {
        Number(FIRST_CHOICE.0 + self.taken.len() as u8)
    }

    /// Makes an offer if `best` has earned one. Returns whether it did.
    pub(super) fn offer_for(&mut self, best: Number) -> bool {
        let is_due = self.offer.is_none() && best >= self.next_tile();
        if is_due {
            let mut burdens = Burden::ALL;
            burdens.shuffle(&mut self.rng);
            self.offer = Some([burdens[0], burdens[1]]);
        }
        is_due
    }

    pub(super) fn choose(&mut self, side: Side) -> Option<Burden> {
        let burden = self.offer.take()?[side as usize];
        self.taken.push(burden);
        Some(burden)
    }
}

//! Ascent, in which each new best tile brings a choice of two twists, over a floor that rises ever
//! faster. `docs/reference/ascent.md` gives the measurements behind the numbers.

#[cfg(test)]
mod tests;

use rand::{SeedableRng, seq::SliceRandom};

use super::{Floor, Mix, Twist};
use crate::rules::{Generator, Number, Side};

const OFFER_STREAM: u64 = u64::from_be_bytes(*b"ascent!!");
/// The first tile that brings a choice.
pub const FIRST_CHOICE: Number = Number(6);
/// The floor that a run begins with.
pub(super) const FIRST_FLOOR: Floor = Floor { every: 13, twist: None };
/// The floor quickens by itself each time that this many pieces have locked, so stalling cannot
/// save a run.
const PIECES_PER_STAGE: u64 = 40;
/// Each twist, in the order of [`Twist::ALL`], comes once in this many pieces when first taken. A
/// wild is rare because each one can double the best tile.
const FIRST_EVERY: [u8; 5] = [3, 5, 50, 8, 2];
const EMBER_COUNT: u8 = 2;
/// How many pieces sooner the rows come for [`Burden::Floor`], and as the price of the wild.
const SOONER_FOR_FLOOR: u8 = 2;
const SOONER_FOR_WILD: u8 = 3;

/// What Ascent can offer. It stays for the rest of the run, and comes more often if taken again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burden {
    OnPieces(Twist),
    /// Rows rise from the floor sooner.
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

    /// Returns the twist that gives the burden its picture and name. It is None for the floor.
    pub fn twist(self) -> Option<Twist> {
        match self {
            Self::OnPieces(twist) => Some(twist),
            Self::Floor => None,
        }
    }

    /// Returns what is dealt and what rises once this burden is added to `mix` and `floor`.
    pub fn added_to(self, mut mix: Mix, floor: Option<Floor>) -> (Mix, Option<Floor>) {
        let Some(twist) = self.twist() else { return (mix, sooner(floor, SOONER_FOR_FLOOR)) };
        let every = &mut mix.every[twist as usize];
        *every = if *every == 0 { FIRST_EVERY[twist as usize] } else { every.div_ceil(2) };
        match twist {
            Twist::Wild => (mix, sooner(floor, SOONER_FOR_WILD)),
            Twist::Ember => (Mix { ember_count: EMBER_COUNT, ..mix }, floor),
            Twist::Stone | Twist::Ice | Twist::Anchor => (mix, floor),
        }
    }

    /// Returns whether the burden would cost something. The wild is given only once, and only
    /// while its whole price can be paid.
    fn is_fair(self, mix: Mix, floor: Option<Floor>) -> bool {
        if self.twist() == Some(Twist::Wild) {
            mix.every[Twist::Wild as usize] == 0
                && floor.unwrap_or(FIRST_FLOOR).every > SOONER_FOR_WILD
        } else {
            self.added_to(mix, floor) != (mix, floor)
        }
    }
}

/// Returns a floor whose rows come this many pieces sooner, but at most with every piece.
fn sooner(floor: Option<Floor>, pieces: u8) -> Option<Floor> {
    let floor = floor.unwrap_or(FIRST_FLOOR);
    Some(Floor { every: floor.every.saturating_sub(pieces).max(1), ..floor })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ascent {
    rng: Generator,
    /// The two burdens that the game waits for a choice between.
    pub offer: Option<[Burden; 2]>,
    /// What has been chosen so far, oldest first.
    pub taken: Vec<Burden>,
    /// How many times the floor has quickened by itself.
    stage: u8,
}

impl Ascent {
    pub(super) fn new(seed: u64) -> Self {
        let rng = Generator::seed_from_u64(seed ^ OFFER_STREAM);
        Self { rng, offer: None, taken: Vec::new(), stage: 0 }
    }

    /// Returns the tile that brings the next choice.
    pub fn next_tile(&self) -> Number {
        Number(FIRST_CHOICE.0 + self.taken.len() as u8)
    }

    /// Returns how many rows rise at once next time. A strong player can outlast one row with every
    /// piece, so the stages beyond that each add a row.
    pub fn rows_at_once(&self) -> u8 {
        1 + self.stage.saturating_sub(FIRST_FLOOR.every - 1)
    }

    /// Quickens the floor for the stages that `pieces` has reached. It is called just after a rise,
    /// so that the count to the next one never jumps.
    pub(super) fn quicken(&mut self, floor: &mut Option<Floor>, pieces: u64) {
        let stage = (pieces / PIECES_PER_STAGE).try_into().unwrap_or(u8::MAX).max(self.stage);
        (*floor, self.stage) = (sooner(*floor, stage - self.stage), stage);
    }

    /// Makes an offer if `best` has earned one. Returns whether it did.
    pub(super) fn offer_for(&mut self, best: Number, mix: Mix, floor: Option<Floor>) -> bool {
        let is_due = self.offer.is_none() && best >= self.next_tile();
        if is_due {
            let mut burdens = Burden::ALL;
            burdens.shuffle(&mut self.rng);
            // When too few are fair, a spent burden makes up the pair, and never a wild.
            burdens.sort_by_key(|burden| {
                let is_unfair = !burden.is_fair(mix, floor);
                (is_unfair, is_unfair && burden.twist() == Some(Twist::Wild))
            });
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

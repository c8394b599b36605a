//! The stones that the two wells of a match send each other.

use rand::{SeedableRng, seq::SliceRandom};

use super::{Change, Fusion, TwistEvent, dealer::Dealer};
use crate::rules::{Event, Face, Generator, Grid, Pos, TileMint, board::Contender};

const COLUMN_STREAM: u64 = u64::from_be_bytes(*b"stones!!");
/// A well's force first rises after this many pieces of a round, and then after each few more.
/// Without that, two tidy players would never finish.
const CALM_PIECES: u32 = 40;
const PIECES_PER_FORCE: u32 = 10;

/// Returns the stones that a step sends at a force of 1. `step` is its place in the chain, counted
/// from 1.
pub fn stones_for(step: u32, rows: u32) -> u32 {
    u32::from(step > 1) + 2 * rows
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stones {
    rng: Generator,
    /// The stones that wait to drop.
    incoming: u32,
    /// The stones that this well has sent in all, after cancelling.
    sent: u32,
    /// The same before cancelling.
    attack: u32,
    /// The pieces that have settled in this round.
    pieces: u32,
}

impl Stones {
    pub fn new(seed: u64) -> Self {
        let rng = Generator::seed_from_u64(seed ^ COLUMN_STREAM);
        Self { rng, incoming: 0, sent: 0, attack: 0, pieces: 0 }
    }

    fn force(&self) -> u32 {
        self.pieces.checked_sub(CALM_PIECES).map_or(1, |late| 2 + late / PIECES_PER_FORCE)
    }

    pub fn send(&mut self, stones: u32, events: &mut Vec<Event>) {
        let stones = stones.saturating_mul(self.force());
        self.attack = self.attack.saturating_add(stones);
        let cancelled = stones.min(self.incoming);
        self.incoming -= cancelled;
        self.sent = self.sent.saturating_add(stones - cancelled);
        events.extend((stones > 0).then_some(Event::StonesSent(stones)));
    }

    /// Counts a piece that has settled in this many `steps`. If they are fewer than the force,
    /// waiting stones drop, in as many layers as the force at most.
    pub fn follow_piece(
        &mut self,
        steps: u32,
        grid: &mut Grid,
        mint: &mut TileMint,
    ) -> Vec<TwistEvent> {
        let (force, layer) = (self.force(), grid.width() as u32 - 1);
        self.pieces += 1;
        let count = self.incoming.min(layer * force);
        if steps >= force || count == 0 {
            return Vec::new();
        }
        self.incoming -= count;
        let mut columns: Vec<i32> = (0..grid.width()).collect();
        columns.shuffle(&mut self.rng);
        // Every layer spares the same column, or the stones would make rows and clear themselves.
        columns.pop();
        let land = |&x: &i32| {
            let at: Pos = grid.column(x).rev().take_while(|&pos| grid.is_free(pos)).last()?;
            let tile = mint.tile(Face::Stone);
            grid.put(at, tile);
            Some(TwistEvent { change: Change::StoneDropped, tile: tile.id, at })
        };
        columns.iter().cycle().take(count as usize).filter_map(land).collect()
    }
}

impl Fusion {
    /// Returns the stones that wait to drop. It is None outside a match.
    pub fn incoming(&self) -> Option<u32> {
        self.stones.as_ref().map(|stones| stones.incoming)
    }

    /// Returns the stones that this well has sent in all, after cancelling.
    pub fn sent(&self) -> u32 {
        self.stones.as_ref().map_or(0, |stones| stones.sent)
    }

    pub(in crate::rules) fn attack(&self) -> u32 {
        self.stones.as_ref().map_or(0, |stones| stones.attack)
    }

    /// Returns the factor on the stones that this well sends. It is also the number of steps that
    /// a piece needs to hold waiting stones off.
    pub fn force(&self) -> u32 {
        self.stones.as_ref().map_or(1, Stones::force)
    }
}

impl Contender for Fusion {
    fn sent(&self) -> u32 {
        self.sent()
    }

    fn receive(&mut self, count: u32) {
        if let Some(stones) = &mut self.stones {
            stones.incoming = stones.incoming.saturating_add(count);
        }
    }

    fn cancel(&mut self, count: u32) {
        if let Some(stones) = &mut self.stones {
            stones.incoming = stones.incoming.saturating_sub(count);
        }
    }

    fn stand_by(&mut self) {
        (self.sliding, self.next_step, self.upkeep) = (None, None, None);
        self.well.stand_by();
    }

    /// Empties the well and begins new bags. The score and the other totals carry over.
    fn start_round(&mut self, seed: u64) {
        let (mint, mix) = (std::mem::take(&mut self.dealer.mint), self.dealer.mix);
        self.dealer = Dealer::new(seed);
        (self.dealer.mint, self.dealer.mix) = (mint, mix);
        (self.chain, self.slides, self.rows_towards_slide) = ((0, 0), 0, 0);
        if let Some(stones) = &mut self.stones {
            *stones = Stones { sent: stones.sent, attack: stones.attack, ..Stones::new(seed) };
        }
        self.well.wipe(None);
    }
}

//! The stones that the two wells of a match send each other.

use rand::{SeedableRng, seq::SliceRandom};

use super::{Change, Fusion, TwistEvent, dealer::Dealer};
use crate::rules::{Event, Face, Generator, Grid, Pos, TileMint, board::Contender};

const COLUMN_STREAM: u64 = u64::from_be_bytes(*b"stones!!");

/// Returns the stones that a step sends. `step` is its place in the chain, counted from 1.
pub fn stones_for(step: u32, rows: u32) -> u32 {
    u32::from(step > 1) + 2 * rows
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stones {
    rng: Generator,
    /// The stones that wait to drop.
    pub incoming: u32,
    /// The stones that this well has sent in all, after cancelling.
    pub sent: u32,
}

impl Stones {
    pub fn new(seed: u64) -> Self {
        Self { rng: Generator::seed_from_u64(seed ^ COLUMN_STREAM), incoming: 0, sent: 0 }
    }

    pub fn send(&mut self, stones: u32, events: &mut Vec<Event>) {
        let cancelled = stones.min(self.incoming);
        self.incoming -= cancelled;
        self.sent = self.sent.saturating_add(stones - cancelled);
        events.extend((stones > 0).then_some(Event::StonesSent(stones)));
    }

    /// Drops waiting stones, each onto a column of its own. One column is spared, so that they
    /// never make a row by themselves.
    pub fn drop_onto(&mut self, grid: &mut Grid, mint: &mut TileMint) -> Vec<TwistEvent> {
        let count = self.incoming.min(grid.width() as u32 - 1);
        if count == 0 {
            return Vec::new();
        }
        self.incoming -= count;
        let mut columns: Vec<i32> = (0..grid.width()).collect();
        columns.shuffle(&mut self.rng);
        let land = |&x: &i32| {
            let at: Pos = grid.column(x).rev().take_while(|&pos| grid.is_free(pos)).last()?;
            let tile = mint.tile(Face::Stone);
            grid.put(at, tile);
            Some(TwistEvent { change: Change::StoneDropped, tile: tile.id, at })
        };
        columns[..count as usize].iter().filter_map(land).collect()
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
        self.stones.iter_mut().for_each(|stones| stones.incoming = 0);
        self.well.wipe(None);
    }
}

//! The garbage that an opponent has sent, until it is cancelled or rises.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};

use crate::rules::{Face, Generator, Grid, TileMint};

const GAP_STREAM: u64 = u64::from_be_bytes(*b"attacks!");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Attacks {
    rng: Generator,
    /// The number of rows in each attack that has yet to rise, oldest first.
    pub incoming: VecDeque<u32>,
    /// The rows that this well has sent in all, after cancelling.
    pub sent: u32,
    /// The same before cancelling.
    pub attack: u32,
}

impl Attacks {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Generator::seed_from_u64(seed ^ GAP_STREAM),
            incoming: VecDeque::new(),
            sent: 0,
            attack: 0,
        }
    }

    pub fn send(&mut self, rows: u32) {
        self.attack = self.attack.saturating_add(rows);
        self.sent = self.sent.saturating_add(self.cancel(rows));
    }

    /// Sets `rows` against the incoming attacks, oldest first. Returns how many are left over.
    pub fn cancel(&mut self, mut rows: u32) -> u32 {
        while let Some(oldest) = self.incoming.front_mut().filter(|_| rows > 0) {
            let cancelled = rows.min(*oldest);
            (rows, *oldest) = (rows - cancelled, *oldest - cancelled);
            self.incoming.pop_front_if(|left| *left == 0);
        }
        rows
    }

    /// Raises all incoming garbage into the grid. Returns false if the stack overflows the top.
    pub fn rise(&mut self, grid: &mut Grid, mint: &mut TileMint) -> bool {
        for rows in std::mem::take(&mut self.incoming) {
            let gap = self.rng.random_range(0..grid.width());
            for _ in 0..rows {
                if grid.stack_height() == grid.height() {
                    return false;
                }
                grid.raise((0..grid.width()).map(|x| (x != gap).then(|| mint.tile(Face::Grey))));
            }
        }
        true
    }
}

//! The grey rows of Dig.

use rand::{RngExt, SeedableRng};

use crate::rules::{Face, Generator, Grid, Tile, TileMint};

/// The most garbage rows that are in the well at a time.
const ROWS_IN_VIEW: u32 = 10;
const GAP_STREAM: u64 = u64::from_be_bytes(*b"garbage!");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Garbage {
    rng: Generator,
    rows: u32,
    risen: u32,
    pub dug: u32,
    last_gap: i32,
}

impl Garbage {
    pub fn new(rows: u32, seed: u64, width: i32) -> Self {
        let mut rng = Generator::seed_from_u64(seed ^ GAP_STREAM);
        Self { last_gap: rng.random_range(0..width), rng, rows, risen: 0, dug: 0 }
    }

    pub fn note_cleared(&mut self, row: &[Tile]) {
        self.dug += u32::from(row.iter().any(|tile| tile.face == Face::Grey));
    }

    /// Raises new rows to replace those that were dug. No gap lies right under the one before it.
    pub fn rise(&mut self, grid: &mut Grid, mint: &mut TileMint) {
        let width = grid.width();
        while self.risen < self.rows.min(self.dug + ROWS_IN_VIEW) {
            self.last_gap = (self.last_gap + self.rng.random_range(1..width)) % width;
            grid.raise((0..width).map(|x| (x != self.last_gap).then(|| mint.tile(Face::Grey))));
            self.risen += 1;
        }
    }
}

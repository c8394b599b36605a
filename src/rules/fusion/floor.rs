//! The floor that rises every few pieces.

use rand::{RngExt, SeedableRng};

use super::{Twist, dealer::draw_number};
use crate::rules::{Face, Generator, Grid, Number, Pos, TileMint};

const FLOOR_STREAM: u64 = u64::from_be_bytes(*b"floor up");

/// How a floor rises. Each new row has one gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor {
    /// The number of pieces from one row to the next. It is at least 1.
    pub every: u8,
    /// With stone, the whole row is of stone. Any other twist is on one tile of the row.
    pub twist: Option<Twist>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RisingFloor {
    pub floor: Option<Floor>,
    /// The pieces that have locked since the last row.
    pieces: u8,
    rng: Generator,
}

impl RisingFloor {
    pub fn new(floor: Option<Floor>, seed: u64) -> Self {
        Self { floor, pieces: 0, rng: Generator::seed_from_u64(seed ^ FLOOR_STREAM) }
    }

    /// Returns how many more pieces lock before the next row rises.
    pub fn due_in(&self) -> Option<u8> {
        Some(self.floor?.every.saturating_sub(self.pieces).max(1))
    }

    /// Counts a locked piece, and raises a row if that is due. Returns whether it did.
    pub fn follow_piece(&mut self, grid: &mut Grid, mint: &mut TileMint, ember_count: u8) -> bool {
        let Some(Floor { every, .. }) = self.floor else { return false };
        self.pieces += 1;
        self.pieces >= every && self.raise(grid, mint, ember_count)
    }

    /// Raises a row now, if there is room. Returns whether it did.
    pub fn raise(&mut self, grid: &mut Grid, mint: &mut TileMint, ember_count: u8) -> bool {
        let Some(Floor { twist, .. }) = self.floor else { return false };
        if grid.stack_height() == grid.height() {
            return false;
        }
        let width = grid.width();
        let gap = self.rng.random_range(0..width);
        let twisted = (gap + self.rng.random_range(1..width)) % width;
        let cell = |x| {
            let mut number = draw_number(&mut self.rng, Number::TWO);
            // The row must not merge with the stack just by rising.
            if grid.get(Pos::new(x, 0)).and_then(|above| above.number()) == Some(number) {
                number = number.doubled();
            }
            let twist = twist.filter(|&twist| twist == Twist::Stone || x == twisted);
            let face = twist.map_or(Face::Number(number), |twist| twist.on(number, ember_count));
            (x != gap).then(|| mint.tile(face))
        };
        let row: Vec<_> = (0..width).map(cell).collect();
        grid.raise(row);
        self.pieces = 0;
        true
    }
}

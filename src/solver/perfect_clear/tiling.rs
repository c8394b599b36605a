//! Where the pieces of a solution lie, in the rows as they were before any was cleared.

use super::field::{Field, MOST_ROWS};
use crate::{
    bots::wells::landings::cells,
    rules::{
        Face, Grid, Pos,
        falling::{Placement, Shape},
        notation::Rows,
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tiling {
    /// The cells of each shape, with four bits for each column.
    shapes: [u64; Shape::ALL.len()],
    /// A bit for each row that has been cleared.
    cleared: u8,
}

fn bit(x: i32, y: i32) -> u64 {
    1 << (MOST_ROWS as i32 * x + y)
}

impl Tiling {
    /// Adds a piece that locks in `field`, which is what is left of the rows.
    pub fn with(mut self, field: Field, at: Placement) -> Self {
        let (cleared, filled) = (self.cleared, field.rows_filled_by(at));
        let left = (0..MOST_ROWS as i32).filter(|row| cleared >> row & 1 == 0);
        for (y, row) in (0..).zip(left) {
            for cell in cells(at).into_iter().filter(|cell| cell.y == y) {
                self.shapes[at.shape as usize] |= bit(cell.x, row);
            }
            self.cleared |= (filled >> y & 1) << row;
        }
        self
    }

    pub fn looks_like(self, other: Self) -> bool {
        self.shapes == other.shapes
    }

    /// Draws the pieces into the well's rows. What lay there before is grey.
    pub fn over(self, grid: &Grid) -> Rows {
        let face = |pos: Pos| {
            let shape = Shape::ALL
                .into_iter()
                .find(|&shape| self.shapes[shape as usize] & bit(pos.x, pos.y) != 0);
            shape.map(Face::Shape).or(grid.get(pos).map(|_| Face::Grey))
        };
        let rows = (0..MOST_ROWS as i32).rev().map(|y| Vec::from_iter(grid.row(y).map(face)));
        rows.skip_while(|row| row.iter().all(Option::is_none)).collect()
    }
}

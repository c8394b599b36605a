//! A well of Blocks as ten columns of bits, and what it is worth.

use super::{
    Stacking, WellView,
    landings::{Columns, Landing, Physics, WIDEST, cells},
};
use crate::rules::{
    Face, Grid, Pos,
    blocks::Blocks,
    falling::{Placement, Shape},
};

/// What `greedy` weighs: the features of Dellacherie, and two that Thiery and Scherrer added.
pub const FEATURES: [&str; 8] = [
    "landing-height",
    "own-cells-cleared",
    "row-transitions",
    "column-transitions",
    "holes",
    "well-depths",
    "cells-over-holes",
    "rows-with-holes",
];

/// What `search` gives for clearing no rows, one row and so on: first without a T-spin, then with.
const CLEARS: [[f32; 5]; 2] = [[0.0, -14.0, -11.0, -7.0, 38.0], [0.0, 10.0, 44.0, 62.0, 0.0]];
const BACK_TO_BACK: f32 = 9.0;
const WASTED_T: f32 = -10.0;
/// The worth of a slot in which a T-spin would clear no rows, one or two.
const T_SLOTS: [f32; 3] = [2.0, 12.0, 22.0];

#[derive(Clone, Copy, Debug, Default)]
pub struct Stack {
    pub columns: Columns,
    /// In Dig, the grey rows that were in the well when it was seen.
    pub(super) grey_rows: Option<u32>,
    scores_spins: bool,
    is_back_to_back: bool,
    /// Two features of the last piece: its middle's height, and its cleared cells times the cleared
    /// rows.
    last: [f32; 2],
    /// The worth to `search` of the clears on the way here.
    gained: f32,
}

#[inline]
pub(super) fn height(column: u64) -> u32 {
    u64::BITS - column.leading_zeros()
}

/// Takes out the full rows, and returns their bits.
#[inline]
pub fn clear(columns: &mut Columns) -> u64 {
    let full = columns.iter().fold(u64::MAX, |full, column| full & column);
    let mut left = full;
    while left != 0 {
        let below = (1 << (height(left) - 1)) - 1;
        columns.iter_mut().for_each(|column| *column = *column & below | *column >> 1 & !below);
        left &= below;
    }
    full
}

pub fn columns_of(grid: &Grid) -> Columns {
    let mut columns = Columns::default();
    for pos in (0..grid.stack_height()).flat_map(|y| grid.row(y)).filter(|&pos| !grid.is_free(pos))
    {
        columns[pos.x as usize] |= 1 << pos.y;
    }
    columns
}

/// Finds a slot open from above, where a T can turn to point down under an overhang.
#[inline]
pub fn t_slot(columns: &Columns) -> Option<Placement> {
    (1..WIDEST - 1).find_map(|x| {
        let floor = height(columns[x]);
        let [left, right] = [x - 1, x + 1].map(|side| columns[side] >> floor);
        let is_slot = |roofed: u64, open| roofed & 7 == 0b101 && open == 1;
        let corner = Pos::new(x as i32 - 1, floor as i32);
        (is_slot(left, right) || is_slot(right, left)).then_some(Placement {
            shape: Shape::T,
            corner,
            quarter_turns: 2,
        })
    })
}

impl Stack {
    pub fn see(game: &Blocks) -> Option<WellView<Self>> {
        let (well, grid) = (game.well(), game.well().grid());
        let (columns, (piece, at)) = (columns_of(grid), well.piece()?);
        let (scores_spins, is_back_to_back) = (!well.rules().is_classic(), game.is_back_to_back());
        let is_grey = |&y: &i32| {
            grid.row(y).any(|pos| grid.get(pos).is_some_and(|tile| tile.face == Face::Grey))
        };
        let grey_rows = game.rows_dug().map(|_| (0..).take_while(is_grey).count() as u32);
        Some(WellView {
            pile: Self { columns, grey_rows, scores_spins, is_back_to_back, ..Self::default() },
            physics: Physics::of(well),
            piece: piece.shape,
            at,
            held: well.held().map(|piece| piece.shape),
            can_hold: [well.can_hold(), well.rules().has_hold],
            previews: game.previews().iter().map(|piece| piece.shape).collect(),
        })
    }

    fn is_filled(&self, pos: Pos) -> bool {
        pos.y < 0 || self.columns.get(pos.x as usize).is_none_or(|column| column >> pos.y & 1 == 1)
    }

    fn features(&self, physics: Physics) -> [f32; FEATURES.len()] {
        let inside = (1 << physics.visible_rows) - 1;
        let [mut row_changes, mut column_changes, mut holes, mut wells, mut over_holes] = [0; 5];
        let (mut left, mut holed_rows) = (inside, 0);
        for (x, &column) in self.columns.iter().enumerate() {
            let right = self.columns.get(x + 1).map_or(inside, |&right| right);
            row_changes += ((left ^ column) & inside).count_ones();
            let empty_below = !column & ((1 << height(column)) - 1);
            if empty_below != 0 {
                column_changes += 2 * (empty_below & !(empty_below >> 1)).count_ones();
                holes += empty_below.count_ones();
                over_holes += (column >> empty_below.trailing_zeros()).count_ones();
                holed_rows |= empty_below;
            }
            // Each cell of a well counts for as many points as it is deep.
            let mut well = !column & left & right;
            while well != 0 {
                wells += well.count_ones();
                well = well >> 1 & !column;
            }
            left = column;
        }
        row_changes += (!left & inside).count_ones();
        let [a, b, c, d, e, f] =
            [row_changes, column_changes, holes, wells, over_holes, holed_rows.count_ones()]
                .map(|count| count as f32);
        [self.last[0], self.last[1], a, b, c, d, e, f]
    }

    /// Returns the worth to `search`, which likes a low, even stack with a free column and a T
    /// slot.
    fn promise(&self) -> f32 {
        let (mut columns, mut worth) = (
            self.columns,
            self.gained + if self.is_back_to_back { BACK_TO_BACK / 2.0 } else { 0.0 },
        );
        let highest = columns.iter().fold(0, |highest, &column| highest.max(height(column))) as f32;
        worth -= 1.5 * highest + 8.0 * (highest - 10.0).max(0.0) + 40.0 * (highest - 14.0).max(0.0);
        if let Some(slot) = t_slot(&columns).filter(|_| self.scores_spins) {
            let mut filled = columns;
            cells(slot).iter().for_each(|cell| filled[cell.x as usize] |= 1 << cell.y);
            let rows = clear(&mut filled).count_ones() as usize;
            worth += T_SLOTS[rows.min(2)];
            // The slot's overhang does not count as a hole if the spin will take it away.
            if rows > 0 {
                columns = filled;
            }
        }
        let heights = columns.map(height);
        let well = (0..WIDEST).rev().min_by_key(|&x| heights[x]).unwrap_or(0);
        let (mut last, mut ready) = (None::<u32>, u64::MAX);
        for (x, (&column, &top)) in columns.iter().zip(&heights).enumerate() {
            let empty_below = !column & ((1 << top) - 1);
            if empty_below != 0 {
                let depth = (top - empty_below.trailing_zeros()).min(6);
                worth -= 22.0 * empty_below.count_ones() as f32 + 3.0 * depth as f32;
            }
            if x != well {
                let step = last.replace(top).map_or(0.0, |last| last.abs_diff(top) as f32);
                worth -= 2.2 * step + 0.7 * step * step;
                ready &= column;
            }
        }
        worth + 5.0 * (ready >> heights[well]).trailing_ones().min(4) as f32
    }
}

impl Stacking for Stack {
    type Piece = Shape;

    fn shape(piece: Shape) -> Shape {
        piece
    }

    fn columns(&self) -> Columns {
        self.columns
    }

    /// Accepts only a full spin, with both corners beside the nub filled. A mini is not worth it.
    #[inline]
    fn is_spin(&self, Landing { at, by_turning }: Landing) -> bool {
        let corners =
            |y| [0, 2].into_iter().filter(|&x| self.is_filled(at.locate(Pos::new(x, y)))).count();
        self.scores_spins && by_turning && at.shape == Shape::T && corners(2) == 2 && corners(0) > 0
    }

    #[inline]
    fn locked(&self, piece: Shape, landing: Landing, physics: Physics) -> Option<Self> {
        let (mut next, cells) = (*self, cells(landing.at));
        cells.iter().for_each(|cell| next.columns[cell.x as usize] |= 1 << cell.y);
        let (lowest, highest) = cells
            .iter()
            .fold((i32::MAX, 0), |(low, high), cell| (low.min(cell.y), high.max(cell.y)));
        let full = clear(&mut next.columns);
        let (rows, is_spin) =
            (if full == 0 { 0 } else { full.count_ones() }, self.is_spin(landing));
        let own_cells = cells.iter().filter(|cell| full >> cell.y & 1 == 1).count() as u32;
        next.last = [(lowest + highest) as f32 / 2.0, (rows * own_cells) as f32];
        next.gained += CLEARS[usize::from(is_spin)][rows.min(4) as usize];
        if rows > 0 {
            next.is_back_to_back = is_spin || rows >= 4;
            next.gained +=
                if next.is_back_to_back && self.is_back_to_back { BACK_TO_BACK } else { 0.0 };
        }
        if piece == Shape::T && self.scores_spins && !(is_spin && rows > 0) {
            next.gained += WASTED_T;
        }
        // A tile above the rim in the middle four columns would block the entry of some shape.
        let blocks_entry =
            next.columns[3..7].iter().any(|column| column >> physics.visible_rows != 0);
        ((lowest < physics.visible_rows || rows > 0) && !blocks_entry).then_some(next)
    }

    /// Weighs the features of `greedy`. If `weights` is empty, it judges as `search` does.
    #[inline]
    fn worth(&self, weights: &[f32], physics: Physics) -> f32 {
        if weights.is_empty() {
            return self.promise();
        }
        self.features(physics).iter().zip(weights).map(|(feature, weight)| feature * weight).sum()
    }
}

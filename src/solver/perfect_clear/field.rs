//! The rows that a perfect clear must fill, in one word.

use crate::{
    bots::wells::{
        blocks::clear,
        landings::{Columns, WIDEST, cells},
    },
    rules::{
        Pos,
        falling::{Placement, Shape},
    },
};

pub const MOST_ROWS: u32 = 4;
/// The lowest cell of each column.
const FLOOR: u64 = 0x11_1111_1111;
const EVEN_COLUMNS: u64 = 0x0F_0F0F_0F0F;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// Four bits for each column, from the floor up.
    filled: u64,
    rows: u32,
}

impl Field {
    /// Returns the lowest `rows` of a well. It is None if there is a tile above them.
    pub fn of(columns: &Columns, rows: u32) -> Option<Self> {
        let filled = columns.iter().rev().fold(0, |all, column| all << MOST_ROWS | column);
        columns.iter().all(|column| column >> rows == 0).then_some(Self { filled, rows })
    }

    pub fn columns(self) -> Columns {
        std::array::from_fn(|x| self.filled >> (MOST_ROWS * x as u32) & 15)
    }

    pub fn is_clear(self) -> bool {
        self.filled == 0
    }

    fn empty(self) -> u64 {
        !self.filled & (FLOOR * ((1 << self.rows) - 1))
    }

    pub fn pieces_needed(self) -> usize {
        self.empty().count_ones() as usize / 4
    }

    /// Returns what is left once the piece has locked. It is None if the piece sticks out.
    pub fn with(self, at: Placement) -> Option<Self> {
        let mut next = self;
        for cell in cells(at) {
            if cell.y as u32 >= self.rows {
                return None;
            }
            next.filled |= 1 << (MOST_ROWS as i32 * cell.x + cell.y);
        }
        if (0..self.rows).all(|y| next.empty() >> y & FLOOR != 0) {
            return Some(next);
        }
        let mut columns = next.columns();
        let cleared = clear(&mut columns).count_ones();
        Self::of(&columns, self.rows - cleared)
    }

    /// Returns a bit for each row that the piece would fill.
    pub fn rows_filled_by(self, at: Placement) -> u8 {
        let bit = |cell: Pos| 1 << (MOST_ROWS as i32 * cell.x + cell.y);
        let empty = cells(at).into_iter().fold(self.empty(), |empty, cell| empty & !bit(cell));
        (0..self.rows).filter(|y| empty >> y & FLOOR == 0).fold(0, |rows, y| rows | 1 << y)
    }

    /// Returns whether each part holds a whole number of pieces. Two columns are apart if no row is
    /// empty in both, which clearing rows cannot change.
    pub fn has_whole_parts(self) -> bool {
        let empty = self.empty();
        let joined = empty & empty >> MOST_ROWS;
        (0..WIDEST as u32).map(|x| MOST_ROWS * x).all(|shift| {
            joined >> shift & 15 != 0
                || (empty & ((16 << shift) - 1)).count_ones().is_multiple_of(4)
        })
    }

    /// Returns whether some of these shapes could fill as many cells of the even columns as are
    /// empty. J and L always take three cells of one kind of column, T may, and I may take four.
    pub fn can_be_balanced(self, shapes: impl Iterator<Item = Shape>) -> bool {
        let [even, odd] = [EVEN_COLUMNS, !EVEN_COLUMNS].map(|it| (self.empty() & it).count_ones());
        let lead = even.abs_diff(odd) as usize / 2;
        let mut counts = [0; Shape::ALL.len()];
        shapes.for_each(|shape| counts[shape as usize] += 1);
        let count = |shape: Shape| counts[shape as usize];
        let (all, hooks) = (counts.iter().sum::<usize>(), count(Shape::J) + count(Shape::L));
        let is_one_spare = all > self.pieces_needed();
        let can_be_odd_or_even = count(Shape::T) > 0 || (is_one_spare && hooks > 0 && hooks < all);
        let hooks_used = hooks.min(self.pieces_needed());
        lead <= hooks_used + count(Shape::T) + 2 * count(Shape::I)
            && (can_be_odd_or_even || (lead + hooks_used).is_multiple_of(2))
    }

    /// Returns a figure that is low for the fields that are most often finished.
    pub fn roughness(self) -> u32 {
        let empty = self.empty();
        let covered = (empty & self.filled >> 1 & (7 * FLOOR)).count_ones();
        let shut_on_the_left = empty & !(empty << MOST_ROWS);
        let narrow = shut_on_the_left & !(empty >> MOST_ROWS);
        let columns_in_use = (empty | empty >> 1 | empty >> 2 | empty >> 3) & FLOOR;
        4 * covered
            + 2 * shut_on_the_left.count_ones()
            + narrow.count_ones()
            + columns_in_use.count_ones()
    }
}

//! The tiles of a well in the form that the versus search copies millions of times a second.

use std::sync::LazyLock;

use crate::{
    bots::wells::landings::{Columns, Landing, WIDEST, cells},
    rules::{
        Pos,
        blocks::Spin,
        falling::{Placement, Shape},
    },
};

/// The number of rows that are kept. Tiles above them are too far over the rim to matter.
const ROWS: u32 = 30;

/// A shape facing one way, as columns of bits.
#[derive(Clone, Copy)]
pub struct Form {
    columns: [u32; 4],
    /// The offset from the corner of the turning square to the leftmost column and lowest row.
    pub inset: Pos,
    /// The first facing of this shape that has the same outline.
    pub outline: usize,
}

pub static FORMS: LazyLock<[[Form; 4]; 7]> = LazyLock::new(|| {
    Shape::ALL.map(|shape| {
        [0, 1, 2, 3].map(|quarter_turns| {
            let cells = cells(Placement { shape, corner: Pos::new(0, 0), quarter_turns });
            let inset = (cells.iter())
                .fold(Pos::new(3, 3), |low, cell| Pos::new(low.x.min(cell.x), low.y.min(cell.y)));
            let mut columns = [0; 4];
            for cell in cells {
                columns[(cell.x - inset.x) as usize] |= 1 << (cell.y - inset.y);
            }
            let outlines = match shape {
                Shape::O => 1,
                Shape::I | Shape::S | Shape::Z => 2,
                _ => 4,
            };
            Form { columns, inset, outline: usize::from(quarter_turns) % outlines }
        })
    })
});

/// A bit for each row of each column, from the floor up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack(pub [u32; WIDEST]);

#[inline]
pub fn height(column: u32) -> i32 {
    (column << 1 | 1).ilog2() as i32
}

impl Stack {
    pub fn of(columns: &Columns) -> Self {
        Self(columns.map(|column| column as u32 & ((1 << ROWS) - 1)))
    }

    pub fn columns(&self) -> Columns {
        self.0.map(u64::from)
    }

    /// Locks a piece with its leftmost column and lowest row at `low`. Returns the rows cleared.
    #[inline]
    pub fn lock(&mut self, form: &Form, low: Pos) -> usize {
        for (column, bits) in self.0[low.x as usize..].iter_mut().zip(form.columns) {
            *column |= bits << low.y;
        }
        self.clear()
    }

    /// Returns whether a piece that locks there clears a row, which lets it lock above the rim.
    pub fn is_cleared_by(mut self, form: &Form, low: Pos) -> bool {
        low.y + 4 <= ROWS as i32 && self.lock(form, low) > 0
    }

    #[inline]
    fn full_rows(&self) -> u32 {
        self.0.iter().fold(u32::MAX, |full, column| full & column)
    }

    #[inline]
    pub fn clear(&mut self) -> usize {
        let (mut full, mut rows) = (self.full_rows(), 0);
        while full != 0 {
            let below = (1 << full.ilog2()) - 1;
            self.0.iter_mut().for_each(|column| *column = *column & below | *column >> 1 & !below);
            (full, rows) = (full & below, rows + 1);
        }
        rows
    }

    fn is_filled(&self, pos: Pos) -> bool {
        pos.y < 0 || self.0.get(pos.x as usize).is_none_or(|column| column >> pos.y & 1 == 1)
    }

    /// Returns the spin of a landing. It underrates the rare mini that the last offset makes full.
    #[inline]
    pub fn spin(&self, Landing { at, by_turning }: Landing) -> Spin {
        if !by_turning || at.shape != Shape::T {
            return Spin::None;
        }
        // The corners go clockwise, starting with the two beside the nub of a T that points up.
        let filled = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(x, y)| u8::from(self.is_filled(at.corner + Pos::new(x, y))));
        let facing = usize::from(at.quarter_turns);
        match (filled.iter().sum(), filled[facing % 4] + filled[(facing + 1) % 4]) {
            (0..3_u8, _) => Spin::None,
            (_, 2) => Spin::Full,
            _ => Spin::Mini,
        }
    }

    pub fn fingerprint(&self, salt: u64) -> u64 {
        self.0.iter().fold(salt, |hash, &column| {
            (hash.rotate_left(26) ^ u64::from(column)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}

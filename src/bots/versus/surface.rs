//! The shape of a stack: its heights, holes and slots for a T.
//!
//! Most of the search's time goes here. It works on twelve columns at a time without branches, so
//! that it becomes vector instructions that every processor has.

use super::stack::Stack;
use crate::bots::wells::landings::WIDEST;

/// A mask of rows for each column, and two that are always empty.
pub type Masks = [u32; LANES];
const LANES: usize = 12;

#[inline(always)]
fn lanes<T: Copy + Default>(of: impl Fn(usize) -> T) -> [T; LANES] {
    let mut lanes = [T::default(); LANES];
    for (x, lane) in lanes.iter_mut().enumerate() {
        *lane = of(x);
    }
    lanes
}

#[inline(always)]
pub fn count_bits(masks: Masks) -> i32 {
    let nibbles = lanes(|x| {
        let pairs = masks[x] - (masks[x] >> 1 & 0x5555_5555);
        (pairs & 0x3333_3333) + (pairs >> 2 & 0x3333_3333)
    });
    let mut bytes = 0;
    for x in 0..4 {
        let three = nibbles[x] + nibbles[x + 4] + nibbles[x + 8];
        bytes += (three & 0x0f0f_0f0f) + (three >> 4 & 0x0f0f_0f0f);
    }
    let halves = (bytes & 0x00ff_00ff) + (bytes >> 8 & 0x00ff_00ff);
    ((halves & 0xffff) + (halves >> 16)) as i32
}

/// A place for a T-spin, with the stack as it is once the T is in it.
pub struct Slot {
    pub filled: Stack,
    pub is_upright: bool,
}

pub struct Surface {
    /// The stack's columns, after a solid left wall and before a solid right wall.
    walled: [u32; LANES + 2],
    pub heights: [i32; LANES],
    /// The empty cells under a tile.
    pub holes: Masks,
    /// The holes that a piece can reach from the side.
    pub overhangs: Masks,
}

impl Surface {
    #[inline(always)]
    pub fn of(stack: &Stack) -> Self {
        let (mut walled, mut below) = ([u32::MAX; LANES + 2], [u32::MAX; LANES + 2]);
        walled[1..=WIDEST].copy_from_slice(&stack.0);
        below[1..=LANES].copy_from_slice(&lanes(|x| {
            [1, 2, 4, 8, 16].iter().fold(walled[x + 1], |bits, by| bits | bits >> by)
        }));
        // A height is the exponent of a power of two, which is read from the bits of a float.
        let heights =
            lanes(|x| ((below[x + 1].wrapping_add(1) as i32 as f32).to_bits() >> 23) as i32 - 127);
        let holes = lanes(|x| below[x + 1] & !walled[x + 1]);
        let overhangs = lanes(|x| holes[x] & !(below[x] & below[x + 2]));
        Self { walled, heights, holes, overhangs }
    }

    /// Counts the places where a filled cell and an empty one lie side by side, less the two that
    /// an empty row has.
    #[inline(always)]
    pub fn row_changes(&self) -> i32 {
        const ROWS: i32 = 24;
        count_bits(lanes(|x| (self.walled[x] ^ self.walled[x + 1]) & ((1 << ROWS) - 1))) - 2 * ROWS
    }

    /// Counts the tiles that lie up to four rows over a hole.
    #[inline(always)]
    pub fn cover(&self) -> i32 {
        count_bits(lanes(|x| {
            let near = self.holes[x] << 1 | self.holes[x] << 2;
            (near | near << 2) & self.walled[x + 1]
        }))
    }

    /// Returns the total height of the columns over their holes in this row.
    #[inline(always)]
    pub fn cover_of(&self, row: u32) -> i32 {
        let over = |x: usize| self.heights[x] - row as i32 - 1;
        lanes(|x| over(x) & -((self.holes[x] >> row & 1) as i32)).iter().sum()
    }

    /// Finds the first slot for a T-spin from the left.
    #[inline(always)]
    pub fn slot(&self, stack: &Stack) -> Option<Slot> {
        let mut roofs =
            (0..WIDEST).fold(0_u32, |roofs, x| roofs | u32::from(self.overhangs[x] != 0) << x);
        while roofs != 0 {
            let x = roofs.trailing_zeros() as usize;
            roofs &= roofs - 1;
            if let Some(slot) =
                self.slot_under(stack, x, 1).or_else(|| self.slot_under(stack, x, -1))
            {
                return Some(slot);
            }
        }
        None
    }

    /// Finds a slot that is entered from the side `way` of a roof in column `x`.
    #[inline(always)]
    fn slot_under(&self, stack: &Stack, x: usize, way: isize) -> Option<Slot> {
        let [near, far] = [x.wrapping_add_signed(way), x.wrapping_add_signed(2 * way)];
        if far >= WIDEST {
            return None;
        }
        let (roofed, behind) = (stack.0[x], self.walled[(x + 1).wrapping_add_signed(-way)]);
        let (is_upright, y, cells) = match (self.heights[near], self.heights[far]) {
            (near, far) if near < far && roofed >> (far - 1) & 0b111 == 0b101 => {
                (false, far - 1, [0b010, 0b011, 0b010])
            }
            (top @ 3.., far)
                if roofed >> (top - 3) & 0b11111 == 0b10000
                    && stack.0[near] >> (top - 3) == 0b101
                    && behind >> (top - 3) & 0b101 == 0b101
                    && far <= top =>
            {
                (true, top - 3, [0b111, 0b010, 0])
            }
            _ => return None,
        };
        let mut filled = *stack;
        for (x, cells) in [x, near, far].into_iter().zip(cells) {
            filled.0[x] |= cells << y;
        }
        Some(Slot { filled, is_upright })
    }
}

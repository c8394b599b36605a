//! What a move and a position are worth in versus, in rows of attack.

use super::{
    stack::{Stack, height},
    surface::{Slot, Surface, count_bits},
};
use crate::{
    bots::{weights, wells::landings::WIDEST},
    rules::{blocks::Spin, falling::Shape},
};

/// The built-in weights, in the order of [`Feature`].
const FILE: &str = include_str!("../../../assets/bots/blocks-versus.txt");

/// The index of each weight. A gap in the numbers makes room for a feature with several weights.
#[derive(Clone, Copy)]
enum Feature {
    Impatience,
    Cancelled,
    /// Has a weight for each clear of one to four rows without a spin.
    PlainClears,
    MiniClear = 6,
    /// Has a weight for each T-spin that clears one to three rows.
    SpinClears,
    WastedT = 10,
    WastedI,
    /// Applies to every piece that is placed while the stack is high.
    Exposure,
    BackToBack,
    Combo,
    SpareT,
    SpareI,
    Height,
    HeightOver10,
    MiddleOver12,
    Mass,
    Holes,
    HoledRows,
    Overhangs,
    Cover,
    TopCover,
    RowChanges,
    /// Has weights for steps of one, two, and three or more rows between neighbouring columns.
    Steps,
    Cliffs = 30,
    Pits,
    ReadyRows,
    ReadyForFour,
    /// Has a weight for each place of the free column, from the wall inwards.
    WellColumns,
    Notch = 39,
    /// Has weights for a slot in which a T pointing down would clear no rows, one or two.
    Slots,
    /// Has weights for a slot in which an upright T would clear up to one row, two or three.
    UprightSlots = 43,
    SlotWait = 46,
    HolesBesideWell,
}

use Feature::*;

const FEATURES: usize = HolesBesideWell as usize + 1;
/// The penalty for a stack so high that the next piece may not be able to enter.
const BLOCKED: f32 = -200.0;

#[derive(Clone, Copy)]
pub struct Position {
    pub stack: Stack,
    /// The piece in the hold.
    pub spare: Shape,
    pub is_back_to_back: bool,
    pub clears_in_a_row: u8,
    pub incoming: u8,
    /// The rows of garbage under the stack that rose during the search.
    pub risen: u8,
}

impl Position {
    pub fn fingerprint(&self, depth: usize) -> u64 {
        let Self { stack, spare, is_back_to_back, clears_in_a_row, incoming, risen } = *self;
        let [spare, streak] = [spare as u8, is_back_to_back.into()];
        let rest = [depth as u8, spare, streak, clears_in_a_row, incoming, risen, 0, 0];
        stack.fingerprint(u64::from_le_bytes(rest).wrapping_mul(0x2545_f491_4f6c_dd1d))
    }

    /// Returns the height of these columns, including all the garbage that has risen or is coming.
    #[inline]
    fn height_of(&self, columns: &[u32]) -> i32 {
        height(columns.iter().fold(0, |all, column| all | column))
            + i32::from(self.risen + self.incoming)
    }
}

/// What one piece did.
pub struct Lock {
    pub shape: Shape,
    pub spin: Spin,
    pub rows: usize,
    pub attack: u8,
    pub cancelled: u8,
}

#[derive(Clone, Debug)]
pub struct Weights(pub [f32; FEATURES]);

impl Weights {
    pub fn built_in() -> Self {
        Self(*weights::read(FILE).first_chunk().expect("each feature has a weight"))
    }

    #[inline]
    fn of(&self, feature: Feature, count: impl Into<i32>) -> f32 {
        self.0[feature as usize] * count.into() as f32
    }

    #[inline]
    fn nth(&self, first: Feature, index: usize) -> f32 {
        self.0[first as usize + index]
    }

    /// Returns the share of a gain that is left after putting it off by one piece.
    pub(super) fn patience(&self) -> f32 {
        1.0 - self.of(Impatience, 1)
    }

    #[inline]
    pub(super) fn gain(&self, lock: &Lock, after: &Position) -> f32 {
        let mut gain = self.of(Exposure, (after.height_of(&after.stack.0) - 8).max(0).pow(2));
        if lock.rows > 0 {
            gain += f32::from(lock.attack) + self.of(Cancelled, lock.cancelled);
            gain += match lock.spin {
                Spin::None => self.nth(PlainClears, lock.rows.min(4) - 1),
                Spin::Mini => self.of(MiniClear, 1),
                Spin::Full => self.nth(SpinClears, lock.rows.min(3) - 1),
            };
        }
        gain + match lock.shape {
            Shape::T => self.of(WastedT, lock.spin == Spin::None || lock.rows == 0),
            Shape::I => self.of(WastedI, lock.rows < 4),
            _ => 0.0,
        }
    }

    /// Returns what the position is worth for later, with a T `wait_for_t` pieces down the queue.
    #[inline]
    pub(super) fn promise(&self, position: &Position, wait_for_t: f32) -> f32 {
        let mut stack = position.stack;
        let (highest, middle) = (position.height_of(&stack.0), position.height_of(&stack.0[3..7]));
        let mut worth = self.of(Height, highest)
            + self.of(HeightOver10, (highest - 10).max(0).pow(2))
            + self.of(MiddleOver12, (middle - 12).max(0).pow(2))
            + self.of(BackToBack, position.is_back_to_back)
            + self.of(Combo, position.clears_in_a_row.min(6))
            + self.of(SpareT, position.spare == Shape::T)
            + self.of(SpareI, position.spare == Shape::I);
        if middle - i32::from(position.incoming) > 20 {
            worth += BLOCKED;
        }
        let mut surface = Surface::of(&stack);
        let mut wait = if position.spare == Shape::T { 0.0 } else { wait_for_t + 1.0 };
        // An overhang is no flaw if a spin will take it away, so the rest is judged after that.
        for _ in 0..2 {
            let Some(Slot { mut filled, is_upright }) = surface.slot(&stack) else { break };
            let rows = filled.clear();
            worth += if is_upright {
                self.nth(UprightSlots, rows.clamp(1, 3) - 1)
            } else {
                self.nth(Slots, rows.min(2))
            };
            if rows < 2 {
                break;
            }
            worth += self.of(SlotWait, 1) * wait;
            (stack, surface) = (filled, Surface::of(&filled));
            wait = if wait == 0.0 { wait_for_t + 2.0 } else { wait + 7.0 };
        }
        let heights = surface.heights.first_chunk().expect("there is one for each column");
        let well = (0..WIDEST).fold(i32::MAX, |low, x| low.min(heights[x] << 4 | x as i32));
        let well = (well as usize & 15).min(WIDEST - 1);
        worth + self.surface(&stack, heights, well) + self.flaws(&surface, heights[well])
    }

    /// Scores the surface, which should be even and keep one column free.
    #[inline]
    fn surface(&self, stack: &Stack, heights: &[i32; WIDEST], well: usize) -> f32 {
        let others = (0..WIDEST).map(|x| if x == well { u32::MAX } else { stack.0[x] });
        let ready = others.fold(u32::MAX, |full, column| full & column) >> heights[well];
        let ready = ready.trailing_ones() as i32;
        // These are the rises from each column to the next, skipping the well. Walls are highest.
        let rest = |x: usize| if x < well { heights[x] } else { heights[x + 1] };
        let rises: [i16; WIDEST] = std::array::from_fn(|x| match x {
            0 => -99,
            _ if x == WIDEST - 1 => 99,
            _ => (rest(x) - rest(x - 1)) as i16,
        });
        let (mut steps, mut cliffs, mut pits) = ([0_i16; 3], 0, 0);
        for rise in &rises[1..WIDEST - 1] {
            steps[0] += i16::from(rise.abs() == 1);
            steps[1] += i16::from(rise.abs() == 2);
            steps[2] += i16::from(rise.abs() > 2);
            cliffs += (rise.abs() - 3).max(0);
        }
        for x in 1..WIDEST {
            pits += (rises[x].min(-rises[x - 1]) - 1).max(0);
        }
        // If the well's sides are level and one has a ledge beside it, a roof makes it a T slot.
        let top = |by| heights.get(well.wrapping_add_signed(by)).copied().unwrap_or(-1);
        let has_notch = (top(-1) == top(1)) & (top(1) > top(0)) & (top(-2).max(top(2)) > top(1));
        self.of(Mass, heights.iter().sum::<i32>())
            + self.of(ReadyRows, ready.min(6))
            + self.of(ReadyForFour, ready >= 4)
            + self.nth(WellColumns, well.min(WIDEST - 1 - well))
            + (0..3).map(|size| self.nth(Steps, size) * f32::from(steps[size])).sum::<f32>()
            + (self.of(Cliffs, cliffs) + self.of(Pits, pits) + self.of(Notch, has_notch))
    }

    /// Scores the holes, and the tiles that lie on them.
    #[inline]
    fn flaws(&self, surface: &Surface, well_floor: i32) -> f32 {
        let worth = self.of(RowChanges, surface.row_changes());
        let holed_rows = surface.holes.iter().fold(0, |rows, holes| rows | holes);
        let Some(top_row) = holed_rows.checked_ilog2() else { return worth };
        let beside_well = surface.holes.iter().map(|holes| i32::from(holes >> well_floor != 0));
        worth
            + self.of(Holes, count_bits(surface.holes))
            + self.of(HoledRows, holed_rows.count_ones() as i32)
            + self.of(Overhangs, count_bits(surface.overhangs))
            + self.of(Cover, surface.cover())
            + self.of(TopCover, surface.cover_of(top_row))
            + self.of(HolesBesideWell, beside_well.sum::<i32>())
    }
}

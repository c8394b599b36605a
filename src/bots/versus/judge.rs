//! What a move and a position are worth in versus, in rows of attack.

use super::stack::{Stack, height};
use crate::{
    bots::wells::landings::WIDEST,
    rules::{blocks::Spin, falling::Shape},
};

/// One a line, each after its name, in the order of [`Feature`].
const FILE: &str = include_str!("../../../assets/bots/blocks-versus.txt");

/// A gap in the numbers makes room for a table.
#[derive(Clone, Copy)]
enum Feature {
    Impatience,
    Cancelled,
    /// One to four rows without a spin.
    PlainClears,
    MiniClear = 6,
    /// One to three rows.
    SpinClears,
    WastedT = 10,
    WastedI,
    /// For every piece that is placed while the stack is high.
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
    /// Of one, two and three rows between neighbours.
    Steps,
    Cliffs = 30,
    Pits,
    ReadyRows,
    ReadyForFour,
    /// From the wall inwards.
    WellColumns,
    Notch = 39,
    /// For a T pointing down that would clear no rows, one or two.
    Slots,
    /// For an upright T that would clear up to one row, two or three.
    UprightSlots = 43,
    SlotWait = 46,
    HolesBesideWell,
}

use Feature::*;

const FEATURES: usize = HolesBesideWell as usize + 1;
/// For a stack that the next piece may not be able to enter over.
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

    /// With all the garbage that is on its way.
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

/// A place for a T-spin, with the stack as it is once the T is in it.
struct Slot {
    filled: Stack,
    is_upright: bool,
}

/// Looks under the overhang of each column that has one.
#[inline]
fn find_slot(stack: &Stack, heights: &[i32; WIDEST]) -> Option<Slot> {
    let column = |x: usize| stack.0.get(x).copied().unwrap_or(u32::MAX);
    let top = |x: usize| heights.get(x).copied().unwrap_or(i32::MAX);
    for (x, &roofed) in stack.0.iter().enumerate() {
        if roofed & (roofed + 1) == 0 {
            continue;
        }
        for way in [1, -1] {
            let [behind, near, far] = [-way, way, 2 * way].map(|by| x.wrapping_add_signed(by));
            if far >= WIDEST || top(near) >= top(x) {
                continue;
            }
            let (mut filled, y) = (*stack, top(far) - 1);
            if top(near) <= y && roofed >> y & 7 == 0b101 {
                filled.0[x] |= 2 << y;
                filled.0[near] |= 3 << y;
                filled.0[far] |= 2 << y;
                return Some(Slot { filled, is_upright: false });
            }
            let y = top(near) - 3;
            if y >= 0
                && roofed >> y & 0b11111 == 0b10000
                && column(near) >> y == 0b101
                && column(behind) >> y & 0b101 == 0b101
                && top(far) <= top(near)
            {
                filled.0[x] |= 7 << y;
                filled.0[near] |= 2 << y;
                return Some(Slot { filled, is_upright: true });
            }
        }
    }
    None
}

/// Twelve at a time suits vector instructions, where a processor has none to count bits.
#[inline]
fn count_bits(masks: [u32; 12]) -> i32 {
    masks.iter().map(|mask| mask.count_ones()).sum::<u32>() as i32
}

impl Weights {
    pub fn names() -> impl Iterator<Item = &'static str> {
        FILE.lines().filter_map(|line| line.split(' ').next())
    }

    pub fn built_in() -> Self {
        let mut weights = FILE.lines().map(|line| line.rsplit(' ').next()?.parse().ok());
        Self([(); FEATURES].map(|()| weights.next().flatten().expect("the weights are numbers")))
    }

    #[inline]
    fn of(&self, feature: Feature, count: impl Into<i32>) -> f32 {
        self.0[feature as usize] * count.into() as f32
    }

    #[inline]
    fn nth(&self, first: Feature, index: usize) -> f32 {
        self.0[first as usize + index]
    }

    /// What is left of a gain for each piece that it is put off by.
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

    /// What the position holds for later, with a T `wait_for_t` pieces down the queue.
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
        let mut heights = stack.0.map(height);
        let mut wait = if position.spare == Shape::T { 0.0 } else { wait_for_t + 1.0 };
        // An overhang is no flaw if a spin will take it away, so the rest is judged after that.
        for _ in 0..2 {
            let Some(Slot { mut filled, is_upright }) = find_slot(&stack, &heights) else { break };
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
            (stack, heights) = (filled, filled.0.map(height));
            wait = if wait == 0.0 { wait_for_t + 2.0 } else { wait + 7.0 };
        }
        let well = (0..WIDEST).fold(i32::MAX, |low, x| low.min(heights[x] << 4 | x as i32));
        let well = (well as usize & 15).min(WIDEST - 1);
        worth + self.surface(&stack, &heights, well) + self.flaws(&stack, &heights, well)
    }

    /// An even surface, with one column kept free.
    #[inline]
    fn surface(&self, stack: &Stack, heights: &[i32; WIDEST], well: usize) -> f32 {
        let mut others = *stack;
        others.0[well] = u32::MAX;
        let ready = (others.full_rows() >> heights[well]).trailing_ones() as i32;
        let mut worth = self.of(Mass, heights.iter().sum::<i32>())
            + self.of(ReadyRows, ready.min(6))
            + self.of(ReadyForFour, ready >= 4)
            + self.nth(WellColumns, well.min(WIDEST - 1 - well));
        let rest: [i32; WIDEST - 1] = std::array::from_fn(|x| heights[x + usize::from(x >= well)]);
        let by_step = [0.0, self.nth(Steps, 0), self.nth(Steps, 1), self.nth(Steps, 2)];
        let (mut cliffs, mut pits, mut fall) = (0, 0, i32::MAX);
        for x in 1..rest.len() {
            let rise = rest[x] - rest[x - 1];
            worth += by_step[rise.abs().min(3) as usize];
            cliffs += (rise.abs() - 3).max(0);
            pits += (fall.min(rise) - 1).max(0);
            fall = -rise;
        }
        pits += (fall - 1).max(0);
        // With its sides level and a ledge beside one, a roof makes a slot of the well.
        let has_notch = (1..WIDEST - 1).contains(&well) && {
            let top = |x: usize| heights.get(x).copied().unwrap_or(0);
            let [left, right] = [top(well - 1), top(well + 1)];
            left == right
                && left > top(well)
                && [top(well.wrapping_sub(2)), top(well + 2)].iter().any(|&outer| outer > left)
        };
        worth + self.of(Cliffs, cliffs) + self.of(Pits, pits) + self.of(Notch, has_notch)
    }

    /// Holes, and what lies on them.
    #[inline]
    fn flaws(&self, stack: &Stack, heights: &[i32; WIDEST], well: usize) -> f32 {
        // With a wall at each side.
        let (mut walled, mut below) = ([u32::MAX; 13], [u32::MAX; 14]);
        for x in 0..WIDEST {
            (walled[x + 1], below[x + 1]) = (stack.0[x], (1 << heights[x]) - 1);
        }
        let changes = count_bits(std::array::from_fn(|x| (walled[x] ^ walled[x + 1]) & 0xff_ffff));
        let worth = self.of(RowChanges, changes - 48);
        let holes: [u32; 12] = std::array::from_fn(|x| !walled[x] & below[x]);
        let holed_rows = holes.iter().fold(0, |rows, holes| rows | holes);
        if holed_rows == 0 {
            return worth;
        }
        let open = std::array::from_fn(|x| holes[x] & !(below[x.saturating_sub(1)] & below[x + 1]));
        // The tiles over any hole, up to four, and all those over the highest holes.
        let cover = std::array::from_fn(|x| {
            let near = holes[x] << 1 | holes[x] << 2;
            (near | near << 2) & walled[x]
        });
        let top_row = holed_rows.ilog2();
        let top_cover: i32 = (0..WIDEST)
            .map(|x| (holes[x + 1] >> top_row) as i32 * (heights[x] - top_row as i32 - 1))
            .sum();
        let beside_well = holes.iter().filter(|&holes| holes >> heights[well] != 0).count();
        worth
            + self.of(Holes, count_bits(holes))
            + self.of(HoledRows, holed_rows.count_ones() as i32)
            + self.of(Overhangs, count_bits(open))
            + self.of(Cover, count_bits(cover))
            + self.of(TopCover, top_cover)
            + self.of(HolesBesideWell, beside_well as i32)
    }
}

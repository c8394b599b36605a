//! What a well of Fusion is worth.

mod aim;
mod ascent;
mod cell;
mod level;
mod settle;
mod stack;
mod versus;

pub use self::{
    aim::Aim,
    cell::Cell,
    stack::{Counts, FusionStack},
    versus::{BlindSpot, LONG_CHAIN, Taste},
};
use self::{
    aim::Progress,
    stack::{height, value},
};
use super::landings::Physics;
use crate::rules::{Number, fusion::ROWS_PER_SLIDE};

/// Tiles with a larger exponent are seldom dealt, and so hard to merge.
const LARGEST_COMMON: i32 = 3;
/// This stands for the exponent above a tile that is covered by a stone.
const UNDER_STONE: i32 = -1;
/// The bonus for each move from the one that makes the goal tile on. It outweighs all the features.
pub const WINNING: f32 = 1e4;

pub const FEATURES: [&str; 20] = [
    "value-lost",
    "value-gathered",
    "tiles",
    "holes",
    "steps",
    "danger",
    "large-on-small",
    "gaps-in-ladders",
    "size-of-large-tiles",
    "height-of-large-tiles",
    "tiles-over-large-ones",
    "large-twins",
    "twins-side-by-side",
    "slides",
    "common-tops",
    "contrast-in-rows",
    "deep-steps",
    "tiles-waiting",
    "large-tiles",
    "tiles-in-ladders",
];

#[inline]
fn worth(stack: &FusionStack, weights: &[f32], physics: Physics) -> f32 {
    let [mut tiles, mut holes, mut steps, mut deep_steps, mut danger] = [0; 5];
    let [mut inverted, mut gaps, mut in_ladders, mut common_tops, mut contrast, mut side_by_side] =
        [0; 6];
    let [mut large, mut size, mut raised, mut buried, mut twins] = [0; 5];
    let mut seen = 0_u128;
    for x in 0..stack.width {
        let (column, top) = (&stack.cells[x], height(stack.masks[x]) as i32);
        if x > 0 {
            let step = (top - height(stack.masks[x - 1]) as i32).abs();
            (steps, deep_steps) = (steps + step, deep_steps + (step - 2).max(0));
        }
        danger += (top + 7 - physics.visible_rows).max(0).pow(2);
        let (left, mut above, mut is_ladder) = (&stack.cells[x.saturating_sub(1)], 0, true);
        for y in (0..top).rev() {
            let cell = column[y as usize];
            if cell.is_empty() {
                holes += 1;
                continue;
            }
            tiles += 1;
            if cell.is_stone() {
                (above, is_ladder) = (UNDER_STONE, false);
                continue;
            }
            // A wild is as easy to merge as the commonest tile.
            let power = i32::from(cell.power().max(1));
            if above == 0 {
                common_tops += i32::from(power <= LARGEST_COMMON) * (LARGEST_COMMON + 1 - power);
            } else if above != UNDER_STONE {
                (inverted, gaps) =
                    (inverted + (above - power).max(0), gaps + (power - above - 1).max(0));
                // Only a ladder that is open from above can be climbed.
                is_ladder &= power > above;
                in_ladders += i32::from(is_ladder);
            }
            above = power;
            let beside = if x > 0 { i32::from(left[y as usize].power()) } else { 0 };
            if beside > 0 {
                contrast += (beside - power).abs();
                side_by_side += i32::from(beside == power) * power;
            }
            let excess = power - LARGEST_COMMON;
            if excess > 0 {
                (large, size) = (large + 1, size + excess);
                (raised, buried) = (raised + excess * y, buried + excess * (top - 1 - y));
                twins += (seen >> power & 1) as i32 * excess;
                seen |= 1 << power;
            }
        }
    }
    // Past the goal, tiles are dealt larger in step with the best.
    let scale = value(stack.best[0].saturating_sub(Number::GOAL.0 - 1));
    let slides =
        f32::from(stack.slides) + f32::from(stack.rows_towards_slide) / f32::from(ROWS_PER_SLIDE);
    let waiting = stack
        .waiting
        .to_le_bytes()
        .iter()
        .map(|&power| (i32::from(power) - LARGEST_COMMON).max(0))
        .sum::<i32>();
    let features: [f32; FEATURES.len()] = [
        stack.lost / (8.0 * scale),
        stack.gathered / (64.0 * scale),
        tiles as f32,
        holes as f32,
        steps as f32 / 2.0,
        danger as f32 / 4.0,
        inverted as f32 / 2.0,
        gaps as f32 / 2.0,
        size as f32 / 2.0,
        raised as f32 / 8.0,
        buried as f32 / 8.0,
        twins as f32 / 2.0,
        side_by_side as f32 / 4.0,
        slides * 2.0,
        common_tops as f32 / 2.0,
        contrast as f32 / 4.0,
        deep_steps as f32,
        waiting as f32 / 2.0,
        large as f32,
        in_ladders as f32,
    ];
    WINNING * f32::from(stack.won_for)
        + features.iter().zip(weights).map(|(feature, weight)| feature * weight).sum::<f32>()
}

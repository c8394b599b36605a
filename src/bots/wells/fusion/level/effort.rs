//! Estimates the work that a well still needs, roughly in tiles that must land in the right place.

use crate::bots::wells::fusion::{Cell, FusionStack, stack::value};

/// The effort of a merge that cannot be planned for, such as one deep in the stack.
const OUT_OF_REACH: f32 = 16.0;
/// The effort of getting rid of one tile that is in the way.
const PER_BLOCKER: f32 = 2.0;
/// The value of a dealt tile, about.
const USUAL_TILE: f32 = 4.0;

/// What lies on a tile.
struct Cover {
    /// The value of the ever smaller tiles on it, which can merge down into it.
    ladder: f32,
    /// The number of the other tiles above it.
    blockers: f32,
}

fn cover(stack: &FusionStack, x: usize, y: usize) -> Cover {
    let (mut cover, mut below) = (Cover { ladder: 0.0, blockers: 0.0 }, stack.cells[x][y].power());
    for cell in stack.column(x).iter().skip(y + 1) {
        if (1..below).contains(&cell.power()) && !cell.is_ice() && !cell.is_anchor() {
            (cover.ladder, below) = (cover.ladder + value(cell.power()), cell.power());
        } else {
            (cover.blockers, below) = (cover.blockers + f32::from(!cell.is_empty()), 0);
        }
    }
    cover
}

/// Returns the effort of making a merge happen in this cell.
fn to_merge_at(stack: &FusionStack, x: usize, y: usize) -> f32 {
    let (cell, Cover { ladder, blockers }) = (stack.cells[x][y], cover(stack, x, y));
    let tiles = if cell.is_stone() || cell.is_ice() {
        OUT_OF_REACH
    } else if cell.is_empty() {
        2.0 + y.saturating_sub(stack.column(x).len()) as f32
    } else {
        (value(cell.power()) - ladder) / USUAL_TILE
    };
    (tiles + PER_BLOCKER * blockers).min(OUT_OF_REACH)
}

pub fn tiles(stack: &FusionStack) -> f32 {
    stack.masks.iter().map(|mask| mask.count_ones()).sum::<u32>() as f32
}

pub fn holes(stack: &FusionStack) -> f32 {
    (0..stack.width).map(|x| stack.column(x).len()).sum::<usize>() as f32 - tiles(stack)
}

/// Returns the rows from the largest tile up to the top of its column, its own included.
pub fn depth_of_largest(stack: &FusionStack) -> f32 {
    let largest = stack.tiles().max_by_key(|(.., cell)| cell.power());
    largest.map_or(0, |(x, y, _)| stack.column(x).len() - y) as f32
}

/// Returns the tiles from the top of a column down, for as long as each can merge into the next.
fn ladder(stack: &FusionStack, x: usize) -> impl Iterator<Item = u8> {
    let (mut above, mut is_held) = (0, false);
    stack.column(x).iter().rev().map_while(move |cell| {
        let is_rung = cell.power() > above && !cell.is_ice() && !is_held;
        (above, is_held) = (cell.power(), cell.is_anchor());
        is_rung.then_some(above)
    })
}

/// Returns the steps of the longest chain that is laid out in a column, less a part of a step for
/// each rung that is missing.
pub fn longest_chain(stack: &FusionStack) -> f32 {
    let chain = |x| {
        let rungs = (1_u8..).zip(ladder(stack, x));
        let steps = rungs.map(|(rungs, power)| f32::from(rungs) - 0.3 * f32::from(power - rungs));
        steps.fold(0.0, f32::max)
    };
    (0..stack.width).map(chain).fold(0.0, f32::max)
}

/// Counts each row with a stone, its gaps, and the tiles that cover those.
pub fn to_clear_stones(stack: &FusionStack) -> f32 {
    let stones = stack.tiles().filter(|(.., cell)| cell.is_stone());
    let rows = stones.fold(0_u32, |rows, (_, y, _)| rows | 1 << y);
    let column = |&mask: &u32| {
        let gaps = rows & !mask;
        let covering = (mask & !rows).checked_shr(gaps.trailing_zeros()).unwrap_or(0);
        gaps.count_ones() as f32 + PER_BLOCKER * covering.count_ones() as f32
    };
    4.0 * rows.count_ones() as f32 + stack.masks[..stack.width].iter().map(column).sum::<f32>()
}

/// Counts each ice, and the easiest merge beside it or on it.
pub fn to_thaw_ice(stack: &FusionStack) -> f32 {
    let thaw = |(x, y, _): (usize, usize, Cell)| {
        let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y + 1)].into_iter();
        let inside = beside.filter(|&(x, y)| x < stack.width && y < stack.cells[x].len());
        8.0 + inside.map(|(x, y)| to_merge_at(stack, x, y)).fold(OUT_OF_REACH, f32::min)
    };
    stack.tiles().filter(|(.., cell)| cell.is_ice()).map(thaw).sum()
}

/// Counts what each anchor lacks of the exponent `goal`, and the tiles that are in its way.
pub fn to_raise_anchors(stack: &FusionStack, goal: u8) -> f32 {
    // A large goal is reached with large tiles, so it takes no more of them than a small one.
    let tile = USUAL_TILE.max(value(goal) / OUT_OF_REACH);
    let raise = |(x, y, cell): (usize, usize, Cell)| {
        let Cover { ladder, blockers } = cover(stack, x, y);
        2.0 + (value(goal) - value(cell.power()) - 0.9 * ladder) / tile + PER_BLOCKER * blockers
    };
    stack.tiles().filter(|(.., cell)| cell.is_anchor() && cell.power() < goal).map(raise).sum()
}

/// Adds up a guess, for each ember, at the chance that it turns to stone.
pub fn embers_at_risk(stack: &FusionStack) -> f32 {
    let risk = |(x, y, cell): (usize, usize, Cell)| {
        let count = f32::from(cell.ember()?);
        let gaps = stack.masks[..stack.width].iter().filter(|&mask| mask >> y & 1 == 0);
        let to_fuse = gaps.map(|mask| 1.0 + PER_BLOCKER * (mask >> y).count_ones() as f32);
        let effort = to_merge_at(stack, x, y).min(to_fuse.sum());
        // Even an ember with time to spare should be put out soon, since stars go by pieces.
        Some(effort / (effort + count.min(6.0)))
    };
    stack.tiles().filter_map(risk).sum()
}

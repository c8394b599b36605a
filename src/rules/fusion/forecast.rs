//! What a drop or a slide would do, for the ghost and the slide's preview.

use std::collections::HashMap;

use super::{
    Fusion,
    settle::{self, Step},
};
use crate::rules::{Direction, Grid, Pos, TileId, slide::slide_grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum When {
    /// The tiles touch, or the row is full, as soon as the piece locks.
    AtOnce,
    /// Only after other steps of the chain.
    Later,
}

/// What follows if the piece locks on its ghost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DropForecast {
    /// The pairs that merge anywhere in the chain, by the cells they have at the lock.
    pub merges: Vec<([Pos; 2], When)>,
    /// The rows that fill anywhere in the chain.
    pub full_rows: Vec<(i32, When)>,
}

impl Fusion {
    pub fn forecast_drop(&self) -> Option<DropForecast> {
        let mut grid = self.well.grid().clone();
        self.well.ghost()?.into_iter().for_each(|(pos, tile)| grid.put(pos, tile));
        let at_lock: HashMap<TileId, Pos> =
            grid.tiles().map(|(pos, tile)| (tile.id, pos)).collect();
        let (merges, full_rows) = self.settle_copy(&mut grid.clone());
        let when = |at_once| if at_once { When::AtOnce } else { When::Later };
        let face = |pos| grid.get(pos).map(|tile| tile.face);
        let merges = merges.into_iter().map(|pair| {
            let [lower, upper] = pair.map(|id| at_lock[&id]);
            ([lower, upper], when(upper.y == lower.y + 1 && face(lower) == face(upper)))
        });
        let full_rows = full_rows.into_iter().map(|y| (y, when(grid.is_row_full(y))));
        Some(DropForecast { merges: merges.collect(), full_rows: full_rows.collect() })
    }

    /// The settled well after a slide, unless the slide would be refused.
    pub fn forecast_slide(&self, direction: Direction) -> Option<Grid> {
        if !self.can_slide(direction) {
            return None;
        }
        let mut grid = self.well.grid().clone();
        slide_grid(&mut grid, direction);
        self.settle_copy(&mut grid);
        Some(grid)
    }

    /// Settles `grid` without touching the game. Returns the merged pairs and the full rows.
    fn settle_copy(&self, grid: &mut Grid) -> (Vec<[TileId; 2]>, Vec<i32>) {
        let mut mint = self.dealer.mint.clone();
        let (mut merges, mut full_rows) = (Vec::new(), Vec::new());
        // The row at the lock that each row has moved down from.
        let mut origins: Vec<i32> = (0..grid.height()).collect();
        while let Some(step) = settle::next_step(grid) {
            match step {
                Step::Fall => settle::fall(grid),
                Step::Clear => {
                    let (rows, _) = settle::clear(grid, &mut mint);
                    full_rows.extend(rows.iter().rev().map(|row| origins.remove(row.y as usize)));
                }
                Step::Merge => {
                    let slid = settle::merge(grid);
                    merges.extend(slid.merges.iter().map(|merge| [merge.kept, merge.absorbed]));
                }
            }
        }
        full_rows.sort_unstable();
        (merges, full_rows)
    }
}

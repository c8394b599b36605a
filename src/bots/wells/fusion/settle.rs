//! Settles a bot's Fusion well by the same rules as the real one.

use super::{
    Cell,
    stack::{FusionStack, Masks, WIDEST, height, value},
};
use crate::rules::{
    Direction, Number,
    fusion::{MOST_SLIDES, ROWS_PER_SLIDE, stones_for},
};

/// Returns the tiles of `within` that touch `seeds`, directly or through others.
fn connected(mut seeds: Masks, within: &Masks) -> Masks {
    loop {
        let before = seeds;
        for x in 0..WIDEST {
            let beside = seeds[x.saturating_sub(1)] | seeds[(x + 1).min(WIDEST - 1)];
            let from = (seeds[x] | seeds[x] >> 1 | beside) & within[x];
            seeds[x] = (within[x].wrapping_add(from) ^ within[x]) & within[x] | from;
        }
        if seeds == before {
            return seeds;
        }
    }
}

impl FusionStack {
    /// Returns a bit for each cell with this twist.
    fn mask_of(&self, has_it: fn(Cell) -> bool) -> Masks {
        let mask = |x: usize| {
            self.column(x).iter().rev().fold(0, |mask, &cell| mask << 1 | u32::from(has_it(cell)))
        };
        if self.has_twists { std::array::from_fn(mask) } else { Masks::default() }
    }

    fn remask(&mut self, x: usize, rows: usize) {
        self.masks[x] = self.cells[x][..rows]
            .iter()
            .rev()
            .fold(0, |mask, cell| mask << 1 | u32::from(!cell.is_empty()));
    }

    fn fall(&mut self) -> bool {
        let is_solid = |mask: &u32| mask & (mask + 1) == 0;
        if self.masks.iter().all(is_solid) {
            return false;
        }
        let anchors = self.mask_of(Cell::is_anchor);
        let held = std::array::from_fn(|x| self.masks[x] & 1 | anchors[x]);
        let resting = connected(held, &self.masks);
        let mut loose: Masks = std::array::from_fn(|x| self.masks[x] & !resting[x]);
        let mut groups = Vec::new();
        while let Some(x) = loose.iter().position(|&mask| mask != 0) {
            let mut seed = Masks::default();
            seed[x] = 1 << loose[x].trailing_zeros();
            let group = connected(seed, &loose);
            loose = std::array::from_fn(|x| loose[x] & !group[x]);
            groups.push(group);
        }
        let (before, has_fallen, mut rows) = (self.cells, !groups.is_empty(), 0);
        let tiles = |group: Masks| {
            (0..WIDEST).flat_map(move |x| {
                (0..height(group[x])).filter(move |y| group[x] >> y & 1 == 1).map(move |y| (x, y))
            })
        };
        groups
            .iter()
            .flat_map(|&group| tiles(group))
            .for_each(|(x, y)| self.cells[x][y] = Cell::EMPTY);
        self.masks = resting;
        while !groups.is_empty() {
            let rests = |group: &Masks| {
                (0..WIDEST).any(|x| group[x] >> rows & (self.masks[x] << 1 | 1) != 0)
            };
            match groups.iter().position(rests) {
                Some(index) => tiles(groups.swap_remove(index))
                    .for_each(|(x, y)| self.put(x, y - rows, before[x][y])),
                None => rows += 1,
            }
        }
        has_fallen
    }

    fn clear(&mut self) -> bool {
        let mut full = self.masks[..self.width].iter().fold(u32::MAX, |full, mask| full & mask);
        if full != 0 {
            full = self.mask_of(Cell::is_ice).iter().fold(full, |full, ice| full & !ice);
        }
        let rows = full.count_ones();
        while full != 0 {
            self.fuse(full.trailing_zeros() as usize);
            full = (full & (full - 1)) >> 1;
        }
        if rows > 0 {
            self.count_step(rows);
        }
        rows > 0
    }

    fn fuse(&mut self, y: usize) {
        let mut sum = 0_u128;
        for (column, mask) in self.cells.iter_mut().zip(&mut self.masks).take(self.width) {
            let (cell, power) = (column[y], column[y].power());
            sum += u128::from(power > 0) << power;
            self.gathered -= value(power) * f32::from(power);
            self.counts.embers_put_out += u32::from(cell.ember().is_some());
            if cell.is_anchor() {
                self.counts.least_anchor_cleared = self.counts.least_anchor_cleared.min(power);
            }
            column.copy_within(y + 1.., y);
            *mask = *mask & ((1 << y) - 1) | *mask >> (y + 1) << y;
        }
        if sum > 0 {
            let fused = Number::at_most(sum).0;
            self.lost += sum as f32 - value(fused);
            // The whole sum is added, so that what fusing threw away counts only in `lost`.
            self.gathered += sum as f32 * f32::from(fused);
            self.best[1] = self.best[1].max(fused);
            let queued = (u64::BITS - self.waiting.leading_zeros()).next_multiple_of(8);
            self.waiting |= u64::from(fused).checked_shl(queued).unwrap_or(0);
        }
        if self.slides < MOST_SLIDES {
            self.rows_towards_slide = (self.rows_towards_slide + 1) % ROWS_PER_SLIDE;
            self.slides += u8::from(self.rows_towards_slide == 0);
        }
    }

    fn count_step(&mut self, rows: u32) {
        self.counts.chain += 1;
        self.counts.rows += rows;
        self.counts.stones_sent += stones_for(self.counts.chain, rows);
    }

    /// Slides a line towards its first cell. Returns a bit for each place that holds a new tile.
    fn slide_line(&mut self, line: &mut [Cell]) -> u32 {
        let (mut filled, mut may_merge, mut merged) = (0, false, 0);
        for place in 0..line.len() {
            let cell = std::mem::take(&mut line[place]);
            if cell.is_empty() {
                continue;
            }
            if may_merge && let Some(new) = line[filled - 1].merged_with(cell) {
                let embers = [line[filled - 1], cell].map(|cell| u32::from(cell.ember().is_some()));
                self.counts.embers_put_out += embers[0] + embers[1];
                self.gathered += value(new.power());
                self.best[1] = self.best[1].max(new.power());
                (line[filled - 1], may_merge, merged) = (new, false, merged | 1 << (filled - 1));
            } else {
                let to = if cell.is_anchor() { place } else { filled };
                (line[to], may_merge, filled) = (cell, true, to + 1);
            }
        }
        merged
    }

    /// Ends a step of merges, which has left new tiles in the cells of `merged`.
    fn finish_merges(&mut self, merged: Masks) {
        self.count_step(0);
        for (x, ice) in
            self.mask_of(Cell::is_ice).into_iter().enumerate().filter(|&(_, ice)| ice != 0)
        {
            let beside = merged[x.saturating_sub(1)] | merged[(x + 1).min(WIDEST - 1)];
            let thawed = ice & (beside | merged[x] << 1 | merged[x] >> 1);
            for y in (0..height(thawed)).filter(|y| thawed >> y & 1 == 1) {
                self.cells[x][y] = Cell::plain(self.cells[x][y].power());
            }
        }
    }

    fn merge(&mut self) -> bool {
        let mut merged = Masks::default();
        for (x, merged) in merged.iter_mut().enumerate().take(self.width) {
            if self.column(x).windows(2).any(|pair| pair[0].merged_with(pair[1]).is_some()) {
                let (mut column, rows, mut y) = (self.cells[x], height(self.masks[x]), 0);
                for run in column[..rows].split_mut(|cell| cell.is_empty()) {
                    *merged |= self.slide_line(run) << y;
                    y += run.len() + 1;
                }
                self.cells[x] = column;
                self.remask(x, rows);
            }
        }
        let has_merged = merged != Masks::default();
        if has_merged {
            self.finish_merges(merged);
        }
        has_merged
    }

    /// Slides the whole well. Returns whether that changed it.
    pub(super) fn slide(&mut self, way: Direction) -> bool {
        let (before, width, rows, mut merged) =
            (self.cells, self.width, self.height(), Masks::default());
        if way == Direction::Down {
            for (x, mut column) in before.into_iter().enumerate().take(width) {
                merged[x] = self.slide_line(&mut column[..rows]);
                self.cells[x] = column;
            }
        }
        for y in (0..rows).filter(|_| way != Direction::Down) {
            let column = |place| if way == Direction::Left { place } else { width - 1 - place };
            let mut row: [Cell; WIDEST] =
                std::array::from_fn(|place| before[column(place.min(width - 1))][y]);
            let new = self.slide_line(&mut row[..width]);
            for (place, &cell) in row.iter().enumerate().take(width) {
                self.cells[column(place)][y] = cell;
                merged[column(place)] |= (new >> place & 1) << y;
            }
        }
        (0..width).for_each(|x| self.remask(x, rows));
        let has_changed = self.cells != before;
        self.finish_merges(merged);
        has_changed
    }

    /// Lets the well settle. `may_fall` is false after a lock, since the piece rests on something and
    /// so nothing can fall at first.
    #[inline]
    pub(super) fn settle(&mut self, mut may_fall: bool) {
        while (std::mem::replace(&mut may_fall, true) && self.fall())
            || self.clear()
            || self.merge()
        {}
    }

    /// Takes one off the count of every ember.
    pub(super) fn burn(&mut self) {
        for (column, mask) in self.cells.iter_mut().zip(self.masks) {
            for cell in column[..height(mask)].iter_mut().filter(|cell| cell.ember().is_some()) {
                *cell = cell.burned();
                self.counts.embers_turned_to_stone += u32::from(cell.is_stone());
            }
        }
    }
}

//! A well of Fusion as columns of exponents, which settles by the same rules.

use crate::{
    bots::{
        twenty48::slide_line,
        wells::{
            Stacking, WellView,
            landings::{Columns, Landing, Physics, cells},
        },
    },
    rules::{
        Direction, Number,
        falling::{Piece, Shape},
        fusion::{Fusion, MOST_SLIDES, ROWS_PER_SLIDE},
    },
};

pub(super) const WIDEST: usize = 8;
const ROWS: usize = 24;

type Masks = [u32; WIDEST];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbered {
    shape: Shape,
    powers: [u8; 4],
    /// Whether a fused tile already rides on it.
    is_taken: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FusionStack {
    /// The exponents in each column from the floor up, with 0 for an empty cell.
    pub powers: [[u8; ROWS]; WIDEST],
    pub(super) masks: Masks,
    pub(super) width: usize,
    /// The exponents of the fused tiles that have yet to come back, a byte each, the oldest lowest.
    pub(super) waiting: u64,
    pub slides: u8,
    pub(super) rows_towards_slide: u8,
    /// The exponent of the best tile, when the search began and now.
    pub(super) best: [u8; 2],
    /// The value that fusing has thrown away on the way here. `gathered` is how much more of the
    /// value lies in large tiles, as the sum of each tile's value times its exponent.
    pub(super) lost: f32,
    pub(super) gathered: f32,
    /// The moves since the goal was reached, counting the one that reached it.
    pub(super) won_for: u8,
}

#[inline]
pub(super) fn height(mask: u32) -> usize {
    (u32::BITS - mask.leading_zeros()) as usize
}

#[inline]
pub(super) fn value(power: u8) -> f32 {
    f32::from_bits((127 + u32::from(power.min(120))) << 23)
}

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
    pub fn see(game: &Fusion) -> Option<WellView<Self>> {
        let numbered = |piece: Piece, is_taken| Numbered {
            shape: piece.shape,
            powers: piece.tiles.map(|tile| tile.number().map_or(1, |number| number.0)),
            is_taken,
        };
        let (well, (piece, at)) = (game.well(), game.well().piece()?);
        let mut pile = Self {
            width: well.grid().width() as usize,
            slides: game.slides(),
            rows_towards_slide: game.rows_towards_slide(),
            best: [game.progress().best.0; 2],
            ..Self::default()
        };
        for (pos, tile) in well.grid().tiles() {
            pile.put(pos.x as usize, pos.y as usize, tile.number()?.0);
        }
        Some(WellView {
            pile,
            physics: Physics::of(well),
            piece: numbered(piece, false),
            at,
            held: well.held().map(|piece| numbered(piece, false)),
            can_hold: [well.can_hold(), well.rules().has_hold],
            previews: game
                .previews()
                .iter()
                .map(|next| numbered(next.piece, next.returning.is_some()))
                .collect(),
        })
    }

    #[inline]
    fn put(&mut self, x: usize, y: usize, power: u8) {
        self.powers[x][y] = power;
        self.masks[x] |= 1 << y;
    }

    fn remask(&mut self, x: usize, rows: usize) {
        self.masks[x] = self.powers[x][..rows]
            .iter()
            .rev()
            .fold(0, |mask, &power| mask << 1 | u32::from(power > 0));
    }

    fn fall(&mut self) -> bool {
        let is_solid = |mask: &u32| mask & (mask + 1) == 0;
        if self.masks.iter().all(is_solid) {
            return false;
        }
        let resting = connected(self.masks.map(|mask| mask & 1), &self.masks);
        let mut loose: Masks = std::array::from_fn(|x| self.masks[x] & !resting[x]);
        let mut groups = Vec::new();
        while let Some(x) = loose.iter().position(|&mask| mask != 0) {
            let mut seed = Masks::default();
            seed[x] = 1 << loose[x].trailing_zeros();
            let group = connected(seed, &loose);
            loose = std::array::from_fn(|x| loose[x] & !group[x]);
            groups.push(group);
        }
        let (before, has_fallen, mut rows) = (self.powers, !groups.is_empty(), 0);
        let tiles = |group: Masks| {
            (0..WIDEST).flat_map(move |x| {
                (0..height(group[x])).filter(move |y| group[x] >> y & 1 == 1).map(move |y| (x, y))
            })
        };
        groups.iter().flat_map(|&group| tiles(group)).for_each(|(x, y)| self.powers[x][y] = 0);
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
        let has_cleared = full != 0;
        while full != 0 {
            let (y, mut sum) = (full.trailing_zeros() as usize, 0_u128);
            for (column, mask) in self.powers.iter_mut().zip(&mut self.masks).take(self.width) {
                sum += 1 << column[y];
                self.gathered -= value(column[y]) * f32::from(column[y]);
                column.copy_within(y + 1.., y);
                *mask = *mask & ((1 << y) - 1) | *mask >> (y + 1) << y;
            }
            let fused = Number::at_most(sum).0;
            self.lost += sum as f32 - value(fused);
            // The whole sum is added, so that what fusing threw away counts only in `lost`.
            self.gathered += sum as f32 * f32::from(fused);
            self.best[1] = self.best[1].max(fused);
            let queued = (u64::BITS - self.waiting.leading_zeros()).next_multiple_of(8);
            self.waiting |= u64::from(fused).checked_shl(queued).unwrap_or(0);
            if self.slides < MOST_SLIDES {
                self.rows_towards_slide = (self.rows_towards_slide + 1) % ROWS_PER_SLIDE;
                self.slides += u8::from(self.rows_towards_slide == 0);
            }
            full = (full & (full - 1)) >> 1;
        }
        has_cleared
    }

    fn slide_line(&mut self, line: &mut [u8]) {
        let points = slide_line(line);
        if points > 0 {
            self.gathered += points as f32;
            self.best[1] = line.iter().fold(self.best[1], |best, &power| best.max(power));
        }
    }

    fn merge(&mut self) -> bool {
        let mut has_merged = false;
        for x in 0..self.width {
            let rows = height(self.masks[x]);
            if self.powers[x][..rows].windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 0) {
                let mut column = self.powers[x];
                column[..rows].split_mut(|&power| power == 0).for_each(|run| self.slide_line(run));
                self.powers[x] = column;
                self.remask(x, rows);
                has_merged = true;
            }
        }
        has_merged
    }

    /// Lets the well settle, and returns None if it overflows. `may_fall` is false after a lock,
    /// since the piece rests on something and so nothing can fall at first.
    #[inline]
    fn settled(mut self, mut may_fall: bool, physics: Physics) -> Option<Self> {
        while (std::mem::replace(&mut may_fall, true) && self.fall())
            || self.clear()
            || self.merge()
        {}
        let has_won = self.best[0] < Number::GOAL.0 && self.best[1] >= Number::GOAL.0;
        self.won_for += u8::from(has_won);
        self.masks.iter().all(|mask| mask >> physics.visible_rows == 0).then_some(self)
    }
}

impl Stacking for FusionStack {
    type Piece = Numbered;

    fn shape(piece: Numbered) -> Shape {
        piece.shape
    }

    fn columns(&self) -> Columns {
        std::array::from_fn(|x| self.masks.get(x).map_or(0, |&mask| mask.into()))
    }

    fn take(&mut self, mut piece: Numbered) -> Numbered {
        if !std::mem::take(&mut piece.is_taken) && self.waiting != 0 {
            let smallest = (0..4).min_by_key(|&index| piece.powers[index]).unwrap_or(0);
            self.lost += value(std::mem::replace(&mut piece.powers[smallest], self.waiting as u8));
            self.waiting >>= 8;
        }
        piece
    }

    #[inline]
    fn locked(&self, piece: Numbered, landing: Landing, physics: Physics) -> Option<Self> {
        let mut next = *self;
        for (cell, power) in cells(landing.at).into_iter().zip(piece.powers) {
            next.put(cell.x as usize, cell.y as usize, power);
        }
        next.settled(false, physics)
    }

    fn slid(&self, way: Direction, physics: Physics) -> Option<Self> {
        let mut next = Self { slides: self.slides.checked_sub(1)?, ..*self };
        let (width, rows) = (self.width, height(self.masks.iter().fold(0, |any, mask| any | mask)));
        if way == Direction::Down {
            for (x, mut column) in self.powers.into_iter().enumerate().take(width) {
                next.slide_line(&mut column[..rows]);
                next.powers[x] = column;
            }
        }
        for y in (0..rows).filter(|_| way != Direction::Down) {
            let column = |place| if way == Direction::Left { place } else { width - 1 - place };
            let mut row: [u8; WIDEST] =
                std::array::from_fn(|place| self.powers[column(place.min(width - 1))][y]);
            next.slide_line(&mut row[..width]);
            (0..width).for_each(|place| next.powers[column(place)][y] = row[place]);
        }
        (0..width).for_each(|x| next.remask(x, rows));
        (next.powers != self.powers).then(|| next.settled(true, physics))?
    }

    #[inline]
    fn worth(&self, weights: &[f32], physics: Physics) -> f32 {
        super::worth(self, weights, physics)
    }
}

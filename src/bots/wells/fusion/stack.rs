//! A well of Fusion as columns of small cells, which is quick to copy.

use super::{Aim, Cell, Progress};
use crate::{
    bots::wells::{
        Stacking, WellView,
        landings::{Columns, Landing, Physics, cells},
    },
    rules::{
        Action, Direction,
        falling::{Piece, Shape},
        fusion::Fusion,
    },
};

pub(super) const WIDEST: usize = 8;
const ROWS: usize = 23;

pub(super) type Masks = [u32; WIDEST];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbered {
    shape: Shape,
    cells: [Cell; 4],
    /// Whether a fused tile already rides on it.
    is_taken: bool,
}

impl Numbered {
    /// Returns the same shape with a stone for each tile.
    pub(super) fn of_stone(self) -> Self {
        Self { cells: [Cell::STONE; 4], ..self }
    }
}

/// What the game has counted so far, the moves of the search included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub pieces: u32,
    pub rows: u32,
    /// The steps of the latest move.
    pub chain: u32,
    pub embers_put_out: u32,
    pub embers_turned_to_stone: u32,
    /// The exponent of the smallest anchor that has gone with its row, or 255 if none has.
    pub least_anchor_cleared: u8,
    /// The stones that the search's own moves would send in a match, before any cancel.
    pub stones_sent: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FusionStack {
    /// The cells of each column from the floor up.
    pub cells: [[Cell; ROWS]; WIDEST],
    pub(super) masks: Masks,
    pub(super) width: usize,
    /// Whether any tile with a twist has been put in. Without one, settling skips their rules.
    pub(super) has_twists: bool,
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
    pub counts: Counts,
    pub aim: Aim,
}

#[inline]
pub(super) fn height(mask: u32) -> usize {
    (u32::BITS - mask.leading_zeros()) as usize
}

#[inline]
pub(super) fn value(power: u8) -> f32 {
    f32::from_bits((127 + u32::from(power.min(120))) << 23)
}

impl FusionStack {
    pub fn see(game: &Fusion) -> Option<WellView<Self>> {
        let numbered = |piece: Piece, is_taken| Numbered {
            shape: piece.shape,
            cells: piece.tiles.map(|tile| Cell::of(tile.face)),
            is_taken,
        };
        let (well, (piece, at), tally) = (game.well(), game.well().piece()?, game.tally());
        let counts = Counts {
            pieces: well.pieces() as u32,
            rows: well.rows(),
            embers_put_out: tally.embers_put_out,
            embers_turned_to_stone: tally.embers_turned_to_stone,
            least_anchor_cleared: tally.least_anchor_cleared.map_or(u8::MAX, |least| least.0),
            ..Counts::default()
        };
        let mut pile = Self {
            width: well.grid().width() as usize,
            slides: game.slides(),
            rows_towards_slide: game.rows_towards_slide(),
            best: [game.progress().best.0; 2],
            counts,
            aim: Aim::of(game),
            ..Self::default()
        };
        for (pos, tile) in well.grid().tiles() {
            pile.put(pos.x as usize, pos.y as usize, Cell::of(tile.face));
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
    pub(super) fn put(&mut self, x: usize, y: usize, cell: Cell) {
        self.cells[x][y] = cell;
        self.masks[x] |= 1 << y;
        self.has_twists |= cell.has_twist();
    }

    /// Returns a column from the floor up to its highest tile.
    #[inline]
    pub(super) fn column(&self, x: usize) -> &[Cell] {
        &self.cells[x][..height(self.masks[x])]
    }

    pub(super) fn height(&self) -> usize {
        height(self.masks.iter().fold(0, |any, mask| any | mask))
    }

    /// Returns every tile with its column and its row.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, usize, Cell)> {
        let column = |x| self.column(x).iter().enumerate().map(move |(y, &cell)| (x, y, cell));
        (0..self.width).flat_map(column).filter(|(.., cell)| !cell.is_empty())
    }

    /// Returns whether the goal has been reached on the way here.
    pub fn has_won(&self) -> bool {
        self.won_for > 0
    }

    /// Returns whether a level has been won, after which nothing changes any more.
    fn has_ended(&self) -> bool {
        self.won_for > 0 && matches!(self.aim, Aim::Level(_))
    }

    /// Judges a settled well. It is None if the game is lost.
    #[inline]
    fn judged(mut self, physics: Physics) -> Option<Self> {
        let progress = self.aim.progress(&self, physics);
        self.won_for += u8::from(progress == Progress::Won);
        let fits = self.height() <= physics.visible_rows as usize;
        (self.has_ended() || (fits && progress != Progress::Lost)).then_some(self)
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
        if !std::mem::take(&mut piece.is_taken)
            && self.waiting != 0
            && let Some(smallest) = piece
                .cells
                .iter_mut()
                .filter(|cell| !cell.has_twist())
                .min_by_key(|cell| cell.power())
        {
            self.lost +=
                value(std::mem::replace(smallest, Cell::plain(self.waiting as u8)).power());
            self.waiting >>= 8;
        }
        piece
    }

    #[inline]
    fn locked(&self, piece: Numbered, landing: Landing, physics: Physics) -> Option<Self> {
        if self.has_ended() {
            return Some(Self { won_for: self.won_for + 1, ..*self });
        }
        let mut next = *self;
        for (pos, cell) in cells(landing.at).into_iter().zip(piece.cells) {
            next.put(pos.x as usize, pos.y as usize, cell);
        }
        (next.counts.pieces, next.counts.chain) = (self.counts.pieces + 1, 0);
        next.settle(false);
        if next.has_twists {
            next.burn();
        }
        next.judged(physics)
    }

    fn slid(&self, way: Direction, physics: Physics) -> Option<Self> {
        let slides = self.slides.checked_sub(1).filter(|_| !self.has_ended())?;
        let mut next = Self { slides, counts: Counts { chain: 0, ..self.counts }, ..*self };
        next.slide(way).then(|| {
            next.settle(true);
            next.judged(physics)
        })?
    }

    fn answer(&self) -> Option<Action> {
        let Aim::Ascent(outlook) = self.aim else { return None };
        outlook.choose(self).map(Action::Choose)
    }

    #[inline]
    fn worth(&self, weights: &[f32], physics: Physics) -> f32 {
        super::worth(self, weights, physics) + self.aim.bonus(self, physics)
    }
}

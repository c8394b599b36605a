//! Blocks: falling tetrominoes, as an endless marathon.

mod placements;
mod score;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use placements::placements;
pub use score::{Clear, Spin};

use self::score::Streaks;
use super::{
    ClearedRow, Event, Face, Grid, Input, Points, TileMint,
    board::Steps,
    falling::{Bag, Locked, Pace, Piece, RowTime, Shape, StartLevel, Well},
    notation::{self, NotationError, Rows},
};

const WIDTH: i32 = 10;
const VISIBLE_ROWS: i32 = 20;
const PRACTICE_ROWS: i32 = 8;
const HEIGHT: i32 = 40;
pub const PREVIEWS: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Options {
    pub start: StartLevel,
}

/// A position to start from.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub board: Rows,
    /// The first pieces; bags follow.
    pub queue: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Dealer {
    bag: Bag,
    mint: TileMint,
    queue: VecDeque<Piece>,
}

impl Dealer {
    fn add(&mut self, shape: Shape) {
        let tiles = std::array::from_fn(|_| self.mint.tile(Face::Shape(shape)));
        self.queue.push_back(Piece { shape, tiles });
    }

    fn next(&mut self) -> Piece {
        while self.queue.len() <= PREVIEWS {
            let shape = self.bag.draw();
            self.add(shape);
        }
        self.queue.pop_front().expect("the queue was just filled")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    well: Well,
    dealer: Dealer,
    /// The piece that locked in this tick, until its rows are cleared.
    locked: Option<Locked>,
    streaks: Streaks,
    clear_points: Points,
}

impl Blocks {
    pub fn new(options: Options, seed: u64, pace: Pace) -> Self {
        Self::begin(options, VISIBLE_ROWS, seed, pace, &Setup::default())
            .expect("an empty well is a valid position")
    }

    /// A low well, for trying the controls in.
    pub fn practice(seed: u64, pace: Pace) -> Self {
        Self::begin(Options::default(), PRACTICE_ROWS, seed, pace, &Setup::default())
            .expect("an empty well is a valid position")
    }

    pub fn from_setup(seed: u64, pace: Pace, setup: &Setup) -> Result<Self, NotationError> {
        Self::begin(Options::default(), VISIBLE_ROWS, seed, pace, setup)
    }

    fn begin(
        options: Options,
        visible_rows: i32,
        seed: u64,
        pace: Pace,
        setup: &Setup,
    ) -> Result<Self, NotationError> {
        let mut dealer =
            Dealer { bag: Bag::new(seed), mint: TileMint::default(), queue: VecDeque::new() };
        let mut grid = Grid::new(WIDTH, HEIGHT);
        notation::fill(&mut grid, &setup.board, &mut dealer.mint)?;
        setup.queue.iter().for_each(|&shape| dealer.add(shape));
        let well = Well::new(grid, visible_rows, options.start, RowTime::blocks, pace);
        let mut game =
            Self { well, dealer, locked: None, streaks: Streaks::default(), clear_points: 0 };
        game.spawn_next(&mut Vec::new());
        Ok(game)
    }

    pub fn well(&self) -> &Well {
        &self.well
    }

    pub fn previews(&self) -> Vec<Piece> {
        self.dealer.queue.iter().take(PREVIEWS).copied().collect()
    }

    pub fn score(&self) -> Points {
        self.clear_points + Points::from(self.well.drop_points())
    }
}

impl Steps for Blocks {
    fn apply_input(&mut self, inputs: &mut VecDeque<Input>, events: &mut Vec<Event>) {
        // Blocks has no slides to grant.
        self.well.apply_input(inputs, events);
    }

    fn tick_gravity(&mut self, _: &mut Vec<Event>) {
        self.well.tick_gravity();
    }

    fn resolve_collision(&mut self, _: &mut Vec<Event>) {
        self.locked = self.well.resolve_collision();
    }

    fn clear_lines(&mut self, events: &mut Vec<Event>) {
        let Some(locked) = self.locked.take() else { return };
        let spin = Spin::of(locked, self.well.grid());
        let rows = self.well.grid_mut().remove_full_rows();
        let emptied = self.well.grid().stack_height() == 0;
        let clear = self.streaks.score(rows.len(), spin, emptied, self.well.level());
        self.clear_points += clear.points;
        self.well.count_rows(rows.len(), RowTime::blocks, events);
        if !rows.is_empty() {
            let rows = rows.into_iter().map(|(y, tiles)| ClearedRow { y, tiles, fused: None });
            events.push(Event::Cleared(rows.collect()));
            self.well.pause_after_clear();
        }
        if clear.points > 0 {
            events.push(Event::BlocksScored(clear));
        }
        if locked.placement.lowest_row() >= self.well.visible_rows() {
            self.well.end(events);
        }
    }

    fn spawn_next(&mut self, events: &mut Vec<Event>) {
        if self.well.is_step_due() {
            self.well.enter(|| self.dealer.next(), events);
        }
    }
}

//! The rules of 2048.

#[cfg(test)]
mod tests;

use std::{collections::VecDeque, ops::RangeInclusive};

use rand::{RngExt, SeedableRng};

use super::{
    Action, Direction, Event, Generator, Grid, Input, Number, Points, Pos, Progress, TileMint,
    board::Steps,
    notation::{self, NotationError, Rows},
    slide::{can_slide, slide_grid},
};

pub const SIZES: RangeInclusive<i32> = 3..=8;
pub const USUAL_SIZE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) size: i32,
    pub(super) goal: Number,
    /// Whether a new tile is a 4 half the time, rather than one time in ten.
    pub(super) even_odds: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionsError {
    #[error("the grid size must be from 3 to 8, not {0}")]
    Size(i64),
    #[error("the goal on a {size}×{size} grid must be a power of two from 8 to {largest}")]
    Goal { size: i32, largest: Points },
}

impl Options {
    pub fn new(
        size: Option<i64>,
        goal: Option<Points>,
        even_odds: bool,
    ) -> Result<Self, OptionsError> {
        let size = size.unwrap_or(USUAL_SIZE.into());
        let size = (i32::try_from(size).ok().filter(|size| SIZES.contains(size)))
            .ok_or(OptionsError::Size(size))?;
        let goals = goals(size);
        let check = |value| {
            (Number::from_value(value).filter(|goal| goals.contains(&goal.0)))
                .ok_or(OptionsError::Goal { size, largest: Number(*goals.end()).value() })
        };
        Ok(Self { size, goal: goal.map_or(Ok(usual_goal(size)), check)?, even_odds })
    }
}

pub(super) fn usual_goal(size: i32) -> Number {
    if size == 3 { Number(8) } else { Number::GOAL }
}

/// Returns the exponents of the tiles that may be the goal. Making a tile takes a cell for each
/// doubling from a dealt 4.
pub(super) fn goals(size: i32) -> RangeInclusive<u8> {
    Number::EIGHT.0..=(size * size + 1) as u8
}

/// Draws a new tile, and which of the `free` empty cells gets it, counting row by row from the
/// floor.
#[inline]
pub fn draw_tile(rng: &mut Generator, free: usize, even_odds: bool) -> (usize, Number) {
    let index = rng.random_range(0..free);
    let is_four = rng.random_range(0..10_u32) < if even_odds { 5 } else { 1 };
    (index, if is_four { Number::FOUR } else { Number::TWO })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Waiting,
    Sliding(Direction),
    Dealing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    grid: Grid,
    even_odds: bool,
    rng: Generator,
    mint: TileMint,
    phase: Phase,
    score: Points,
    moves: u64,
    progress: Progress,
    spawned: Option<(Pos, Number)>,
    last_move: Option<Direction>,
}

impl Twenty48 {
    pub fn new(options: Options, seed: u64) -> Self {
        let mut game = Self::empty(options, seed);
        game.deal();
        game.deal();
        game.begin(options)
    }

    /// Starts from exactly these rows.
    pub fn from_rows(options: Options, seed: u64, rows: &Rows) -> Result<Self, NotationError> {
        let mut game = Self::empty(options, seed);
        notation::fill(&mut game.grid, rows, &mut game.mint)?;
        Ok(game.begin(options))
    }

    fn empty(options: Options, seed: u64) -> Self {
        let grid = Grid::new(options.size, options.size);
        Self {
            progress: Progress::on(&grid, options.goal),
            grid,
            even_odds: options.even_odds,
            rng: Generator::seed_from_u64(seed),
            mint: TileMint::default(),
            phase: Phase::Waiting,
            score: 0,
            moves: 0,
            spawned: None,
            last_move: None,
        }
    }

    fn begin(mut self, options: Options) -> Self {
        self.progress = Progress::on(&self.grid, options.goal);
        self.phase = self.phase_between_moves();
        self
    }

    fn phase_between_moves(&self) -> Phase {
        let free = self.grid.free_count();
        // A move always exists if only some cells are empty, which is far quicker to check.
        let can_move = (1..(self.grid.width() * self.grid.height()) as usize).contains(&free)
            || Direction::ALL.iter().any(|&way| can_slide(&self.grid, way));
        if can_move { Phase::Waiting } else { Phase::Over }
    }

    /// Puts a new tile on an empty cell. A slide that changed anything has left one.
    fn deal(&mut self) -> (Pos, Number) {
        let (index, number) = draw_tile(&mut self.rng, self.grid.free_count(), self.even_odds);
        let pos = self.grid.free_cell(index).expect("the index is below the count");
        self.grid.put(pos, self.mint.numbered(number));
        (pos, number)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    pub(super) fn last_move(&self) -> Option<Direction> {
        self.last_move
    }

    /// Plays a whole move at once, and discards its events.
    pub(super) fn play(&mut self, direction: Direction) {
        self.phase = Phase::Sliding(direction);
        self.slide_merge(&mut Vec::new());
        self.spawn_next(&mut Vec::new());
    }

    pub fn has_even_odds(&self) -> bool {
        self.even_odds
    }

    pub fn score(&self) -> Points {
        self.score
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Returns the tile that the latest move added.
    pub fn spawned(&self) -> Option<(Pos, Number)> {
        self.spawned
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }
}

impl Steps for Twenty48 {
    fn apply_input(&mut self, inputs: &mut VecDeque<Input>, _: &mut Vec<Event>) {
        while let Some(input) = inputs.pop_front() {
            if let Input::Act(Action::Slide(direction)) = input {
                self.phase = Phase::Sliding(direction);
                return;
            }
        }
    }

    fn slide_merge(&mut self, events: &mut Vec<Event>) {
        let Phase::Sliding(direction) = self.phase else { return };
        let slid = slide_grid(&mut self.grid, direction);
        if !slid.changed {
            self.phase = Phase::Waiting;
            events.push(Event::Refused(Action::Slide(direction)));
            return;
        }
        self.phase = Phase::Dealing;
        (self.moves, self.last_move) = (self.moves + 1, Some(direction));
        self.score += slid.points();
        if slid.merges.len() > 1 {
            events.push(Event::MergedAtOnce(slid.merges.len()));
        }
        for merge in slid.merges {
            events.push(Event::Merged(merge));
            self.progress.note(merge.number, events);
        }
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Over;
        events.push(Event::GameOver);
    }

    fn spawn_next(&mut self, events: &mut Vec<Event>) {
        if self.phase != Phase::Dealing {
            return;
        }
        let (pos, number) = self.deal();
        self.spawned = Some((pos, number));
        self.progress.note_dealt(number);
        self.phase = self.phase_between_moves();
        if self.is_over() {
            events.push(Event::GameOver);
        }
    }
}

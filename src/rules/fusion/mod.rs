//! Fusion: numbered tetrominoes that fall, merge and clear rows.

mod ascent;
mod dealer;
mod floor;
mod forecast;
mod settle;
#[cfg(test)]
mod tests;
mod twists;
mod upkeep;
mod versus;

use std::collections::VecDeque;

pub use ascent::{Ascent, Burden};
pub use dealer::Preview;
pub use floor::Floor;
pub use forecast::{Forecast, RowSum};
pub use settle::Step;
pub use twists::{Change, Mix, Tally, Twist, TwistEvent};
pub use versus::stones_for;

use self::{
    ascent::FIRST_FLOOR, dealer::Dealer, floor::RisingFloor, upkeep::Upkeep, versus::Stones,
};
use super::{
    Action, Direction, Event, Face, Grid, Input, Number, Points, Progress,
    board::Steps,
    falling::{Curve, Pace, Piece, Shape, Well, WellRules},
    notation::{self, NotationError, Rows},
    puzzle::Task,
    slide::{self, Slid},
};

pub const PREVIEWS: usize = 3;
pub const MOST_SLIDES: u8 = 3;
pub const ROWS_PER_SLIDE: u8 = 4;
/// The columns and the visible rows of the usual well, and of the wide one.
pub const WELLS: [(usize, usize); 2] = [(6, 12), (8, 14)];
const HIDDEN_ROWS: i32 = 8;
/// The pauses that let a chain be followed: after a lock, a step, and a clear with its flight.
const LOCK_PAUSE_MS: u32 = 60;
const STEP_PAUSE_MS: u32 = 120;
const CLEAR_PAUSE_MS: u32 = 360;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Whether the well is 8×14 rather than 6×12.
    pub wide: bool,
    pub well: WellRules,
    /// Whether chains and rows send stones to a rival.
    pub is_match: bool,
    pub is_ascent: bool,
}

/// A position to start from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub board: Rows,
    /// The first pieces to be dealt. Random ones follow them.
    pub queue: Vec<(Shape, [Face; 4])>,
    pub hold: Option<(Shape, [Face; 4])>,
    pub slides: u64,
    /// Whether no random pieces follow the queue.
    pub is_closed: bool,
    /// The tile to make, if it is not 2048.
    pub goal: Option<Number>,
    /// Whether the random pieces are the same however the game is played.
    pub has_fixed_deal: bool,
    pub mix: Mix,
    pub floor: Option<Floor>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// The board would still take this step. The number is the row of a tile at fault.
    #[error("the board is not settled: {0}")]
    Unsettled(Step, i32),
    #[error("slides must be from 0 to 3, not {0}")]
    Slides(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fusion {
    well: Well,
    dealer: Dealer,
    /// A slide that is paid for and happens later in this tick.
    sliding: Option<Direction>,
    /// What the well does next, while it settles.
    next_step: Option<Step>,
    /// The steps since the last lock or slide, and their points.
    chain: (u32, Points),
    slides: u8,
    slides_spent: u64,
    rows_towards_slide: u8,
    score: Points,
    progress: Progress,
    /// What is still to be done for the last locked piece, once the well has settled.
    upkeep: Option<Upkeep>,
    tally: Tally,
    floor: RisingFloor,
    stones: Option<Stones>,
    ascent: Option<Ascent>,
    task: Option<Task>,
}

impl Fusion {
    pub fn new(options: Options, seed: u64, pace: Pace) -> Self {
        Self::from_setup(options, seed, pace, &Setup::default())
            .expect("an empty well is a valid position")
    }

    pub fn from_setup(
        options: Options,
        seed: u64,
        pace: Pace,
        setup: &Setup,
    ) -> Result<Self, SetupError> {
        let (width, visible_rows) = WELLS[usize::from(options.wide)];
        let (width, visible_rows) = (width as i32, visible_rows as i32);
        let mut dealer = Dealer::new(seed);
        let mut grid = Grid::new(width, visible_rows + HIDDEN_ROWS);
        notation::fill(&mut grid, &setup.board, &mut dealer.mint)?;
        if let Some((step, row)) = settle::unrest(&grid) {
            return Err(SetupError::Unsettled(step, row));
        }
        let slides = (u8::try_from(setup.slides).ok().filter(|&slides| slides <= MOST_SLIDES))
            .ok_or(SetupError::Slides(setup.slides))?;
        let progress = Progress::on(&grid, setup.goal.unwrap_or(Number::GOAL));
        dealer.is_closed = setup.is_closed;
        dealer.best = progress.best;
        setup.queue.iter().for_each(|&(shape, faces)| dealer.add(shape, faces));
        (dealer.fixed_best, dealer.mix) = (setup.has_fixed_deal.then_some(dealer.best), setup.mix);
        let held = setup.hold.map(|(shape, faces)| dealer.make(shape, faces));
        let rules = WellRules { curve: Curve::Fusion, ..options.well };
        let mut game = Self {
            well: Well::new(grid, visible_rows, rules, pace).holding(held),
            dealer,
            sliding: None,
            next_step: None,
            chain: (0, 0),
            slides,
            slides_spent: 0,
            rows_towards_slide: 0,
            score: 0,
            progress,
            upkeep: None,
            tally: Tally::default(),
            floor: RisingFloor::new(setup.floor.or(options.is_ascent.then_some(FIRST_FLOOR)), seed),
            stones: options.is_match.then(|| Stones::new(seed)),
            ascent: options.is_ascent.then(|| Ascent::new(seed)),
            task: None,
        };
        game.spawn_next(&mut Vec::new());
        Ok(game)
    }

    pub(super) fn with_task(self, task: Task) -> Self {
        Self { task: Some(task), ..self }
    }

    /// Returns what a puzzle or a level asks for. It is None in other modes.
    pub fn task(&self) -> Option<Task> {
        self.task
    }

    pub fn well(&self) -> &Well {
        &self.well
    }

    pub(super) fn well_mut(&mut self) -> &mut Well {
        &mut self.well
    }

    /// Returns whether a chain is still running, or being shown.
    pub fn is_settling(&self) -> bool {
        self.next_step.is_some() || self.upkeep.is_some() || self.well.is_pausing()
    }

    /// Returns how many of a puzzle's pieces have not locked yet. It is None if they never run out.
    pub fn pieces_left(&self) -> Option<usize> {
        self.dealer
            .is_closed
            .then(|| self.dealer.queued() + usize::from(self.well.has_piece_in_hand()))
    }

    pub fn slides_spent(&self) -> u64 {
        self.slides_spent
    }

    pub fn previews(&self) -> Vec<Preview> {
        self.dealer.previews()
    }

    /// Returns the previews, and then the rest of the pieces that the setup gave.
    pub fn known_pieces(&self) -> impl Iterator<Item = Piece> {
        self.dealer.coming().map(|preview| preview.piece)
    }

    pub fn score(&self) -> Points {
        self.score
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn slides(&self) -> u8 {
        self.slides
    }

    /// Returns the number of steps in the latest chain.
    pub fn chain(&self) -> u32 {
        self.chain.0
    }

    pub fn rows_towards_slide(&self) -> u8 {
        self.rows_towards_slide
    }

    pub fn can_slide(&self, direction: Direction) -> bool {
        self.slides > 0
            && direction != Direction::Up
            && self.well.piece().is_some()
            && slide::can_slide(self.well.grid(), direction)
    }

    fn is_due(&self, step: Step) -> bool {
        self.next_step == Some(step) && self.well.is_step_due()
    }

    /// Finds what the changed well does next, and waits before doing it.
    fn changed(&mut self, pause_ms: u32) {
        self.next_step = settle::next_step(self.well.grid());
        self.well.pause(pause_ms);
    }

    fn score_step(&mut self, points: Points, rows: u32, events: &mut Vec<Event>) {
        let step = self.chain.0 + 1;
        let points = points * Points::from(step);
        self.chain = (step, self.chain.1 + points);
        self.score += points;
        events.push(Event::Chained { step, points: self.chain.1 });
        if let Some(stones) = &mut self.stones {
            stones.send(stones_for(step, rows), events);
        }
    }

    fn made(&mut self, number: Number, events: &mut Vec<Event>) {
        self.dealer.best = self.dealer.best.max(number);
        self.progress.note(number, events);
    }

    fn finish_slide_step(&mut self, slid: &Slid, events: &mut Vec<Event>) {
        for &merge in &slid.merges {
            events.push(Event::Merged(merge));
            self.made(merge.number, events);
        }
        let changes = twists::after_merges(self.well.grid_mut(), &slid.merges);
        self.report(changes, events);
        self.score_step(slid.points(), 0, events);
        self.changed(STEP_PAUSE_MS);
    }

    fn earn_slide_with_row(&mut self) {
        if self.slides < MOST_SLIDES {
            self.rows_towards_slide = (self.rows_towards_slide + 1) % ROWS_PER_SLIDE;
            self.slides += u8::from(self.rows_towards_slide == 0);
        }
    }
}

impl Steps for Fusion {
    fn apply_input(&mut self, inputs: &mut VecDeque<Input>, events: &mut Vec<Event>) {
        self.wait_for_choice(inputs, events);
        let Some(direction) = self.well.apply_input(inputs, events) else { return };
        if self.can_slide(direction) {
            (self.slides, self.slides_spent) = (self.slides - 1, self.slides_spent + 1);
            self.sliding = Some(direction);
            self.well.withdraw_piece();
        } else {
            events.push(Event::Refused(Action::Slide(direction)));
        }
    }

    fn tick_gravity(&mut self, _: &mut Vec<Event>) {
        self.well.tick_gravity();
    }

    fn resolve_collision(&mut self, _: &mut Vec<Event>) {
        if self.well.resolve_collision().is_some() {
            (self.chain, self.upkeep) = ((0, 0), Some(Upkeep::Embers));
            let locked_best = self.well.grid().largest_number().unwrap_or(Number::TWO);
            self.progress.note_dealt(locked_best);
            self.next_step = settle::next_step(self.well.grid());
            if self.next_step.is_some() {
                self.well.pause(LOCK_PAUSE_MS);
            }
        }
        if self.is_due(Step::Fall) {
            settle::fall(self.well.grid_mut());
            self.changed(STEP_PAUSE_MS);
        }
    }

    fn clear_lines(&mut self, events: &mut Vec<Event>) {
        if !self.is_due(Step::Clear) {
            return;
        }
        let (rows, points) = settle::clear(self.well.grid_mut(), &mut self.dealer.mint);
        for fused in rows.iter().filter_map(|row| row.fused) {
            self.dealer.waiting.push_back(fused);
            self.made(fused.number().expect("rows fuse into numbers"), events);
        }
        rows.iter().for_each(|_| self.earn_slide_with_row());
        self.well.count_rows(rows.len(), events);
        let (count, changes) = (rows.len() as u32, twists::in_rows(&rows));
        events.push(Event::Cleared(rows));
        self.report(changes, events);
        self.score_step(points, count, events);
        self.changed(CLEAR_PAUSE_MS);
    }

    fn slide_merge(&mut self, events: &mut Vec<Event>) {
        let slid = if let Some(direction) = self.sliding.take() {
            self.chain = (0, 0);
            slide::slide_grid(self.well.grid_mut(), direction)
        } else if self.is_due(Step::Merge) {
            settle::merge(self.well.grid_mut())
        } else {
            return self.keep_up(events);
        };
        self.finish_slide_step(&slid, events);
        // Where pauses are skipped, the next piece must enter in the tick of the last merge.
        self.keep_up(events);
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.well.end(events);
    }

    fn spawn_next(&mut self, events: &mut Vec<Event>) {
        if self.next_step.is_some() || self.upkeep.is_some() || !self.well.is_step_due() {
            return;
        }
        if self.well.grid().stack_height() > self.well.visible_rows() {
            self.well.end(events);
        } else {
            self.well.enter(|| self.dealer.next(), events);
            self.offer_if_due(events);
        }
    }
}

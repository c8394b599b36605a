//! A game under way: its board, its queued input, and the steps of a tick.

use std::collections::VecDeque;

use super::{
    Board, Event, Header, Input, Options,
    blocks::Blocks,
    board::Steps,
    falling::{Pace, Well},
    fusion::Fusion,
    twenty48::Twenty48,
};

/// The length of a tick.
pub const TICK_MS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    inputs: VecDeque<Input>,
    ticks: u64,
}

impl Game {
    /// One tick is these steps in this order. The window runs each as a system of the same name.
    const STEPS: [fn(&mut Self) -> Vec<Event>; 6] = [
        Self::apply_input,
        Self::tick_gravity,
        Self::resolve_collision,
        Self::clear_lines,
        Self::slide_merge,
        Self::spawn_next,
    ];

    /// Starts a game that is played against the clock.
    pub fn new(header: Header) -> Self {
        let Header { options, handling, seed } = header;
        let pace = Pace::Timed(handling);
        Self::from_board(match options {
            Options::Fusion(options) => Board::Fusion(Fusion::new(options, seed, pace).into()),
            Options::Blocks(options) => Board::Blocks(Blocks::new(options, seed, pace).into()),
            Options::Twenty48(options) => Board::Twenty48(Twenty48::new(options, seed).into()),
        })
    }

    pub fn from_board(board: Board) -> Self {
        Self { board, inputs: VecDeque::new(), ticks: 0 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The ticks played, which stop when the game ends.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Jumps the clock to `tick`, if nothing would happen on the way.
    pub(super) fn skip_idle_ticks(&mut self, tick: u64) {
        if self.board.well().is_none() && self.inputs.is_empty() && !self.board.is_over() {
            self.ticks = self.ticks.max(tick);
        }
    }

    /// The time played, which stops when the game ends.
    pub fn elapsed_ms(&self) -> u64 {
        self.ticks * u64::from(TICK_MS)
    }

    /// Queues an input for the coming ticks. Inputs keep their order.
    pub fn push(&mut self, input: Input) {
        self.inputs.push_back(input);
    }

    /// Whether more ticks are needed before the board shows all that the player has done.
    pub fn has_pending_input(&self) -> bool {
        let catching_up = self.board.well().is_some_and(Well::is_catching_up);
        !self.board.is_over() && (!self.inputs.is_empty() || catching_up)
    }

    pub fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for step in Self::STEPS {
            events.append(&mut step(self));
        }
        events
    }

    /// Plays an input through, for games without a clock.
    pub fn play(&mut self, input: Input) -> Vec<Event> {
        self.push(input);
        let mut events = self.tick();
        while self.has_pending_input() {
            events.extend(self.tick());
        }
        events
    }

    pub fn apply_input(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if !self.board.is_over() {
            self.ticks += 1;
            self.board.steps().apply_input(&mut self.inputs, &mut events);
        }
        events
    }

    pub fn tick_gravity(&mut self) -> Vec<Event> {
        self.step(|steps, events| steps.tick_gravity(events))
    }

    pub fn resolve_collision(&mut self) -> Vec<Event> {
        self.step(|steps, events| steps.resolve_collision(events))
    }

    pub fn clear_lines(&mut self) -> Vec<Event> {
        self.step(|steps, events| steps.clear_lines(events))
    }

    pub fn slide_merge(&mut self) -> Vec<Event> {
        self.step(|steps, events| steps.slide_merge(events))
    }

    pub fn spawn_next(&mut self) -> Vec<Event> {
        self.step(|steps, events| steps.spawn_next(events))
    }

    fn step(&mut self, step: impl FnOnce(&mut dyn Steps, &mut Vec<Event>)) -> Vec<Event> {
        let mut events = Vec::new();
        if !self.board.is_over() {
            step(self.board.steps(), &mut events);
        }
        if self.board.is_over() {
            self.inputs.clear();
        }
        events
    }
}

//! A game together with all that is needed to play it again.

use super::{Ending, Game, Header, Input, Log, Measure, Number, Points, Seat, Splits, TICK_MS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub header: Header,
    /// Tick it freely, but give it input only through [`Self::push`].
    pub game: Game,
    pub(super) log: Log,
}

impl Recording {
    pub fn new(header: Header) -> Self {
        Self { game: Game::new(&header), header, log: Log::default() }
    }

    /// For a game that no header leads to. Its log cannot be played again.
    pub fn of_position(header: Header, game: Game) -> Self {
        Self { header, game, log: Log::default() }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn push(&mut self, input: Input) {
        self.push_for(Seat::Player, input);
    }

    pub fn push_for(&mut self, seat: Seat, input: Input) {
        let change = self.game.duel().filter(|duel| duel.seat != seat).map(|_| Input::Seat(seat));
        for input in change.into_iter().chain([input]) {
            if self.game.takes(input) {
                self.game.push(self.log.push(self.game.ticks(), input));
            }
        }
    }
}

/// Where a game stands, in numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ticks: u64,
    pub score: Points,
    /// Moves in 2048, and locked pieces in the others.
    pub moves: u64,
    /// See [`Game::moves_made`].
    pub moves_made: u64,
    pub rows: u32,
    pub best_tile: Option<Number>,
    /// Whether it reached its goal tile, or whatever else its mode asks.
    pub is_won: bool,
    pub is_over: bool,
    /// How many of each shape locked, in the order of `Shape::ALL`.
    pub shapes: [u64; 7],
    /// In a match, the rounds that each seat has won.
    pub splits: Splits,
}

impl Outcome {
    pub fn of(game: &Game) -> Self {
        let board = game.board();
        Self {
            ticks: game.ticks(),
            score: board.score(),
            moves: board.moves(),
            moves_made: game.moves_made(),
            rows: board.well().map_or(0, |well| well.rows()),
            best_tile: board.progress().map(|progress| progress.best),
            is_won: match game.ending() {
                Some(Ending::Finished) => true,
                Some(Ending::Missed) => false,
                _ => board.progress().is_some_and(|progress| progress.is_won()),
            },
            is_over: board.is_over(),
            shapes: board.well().map_or([0; 7], |well| well.shapes()),
            splits: game
                .duel()
                .and_then(|duel| Splits::from_slice(&duel.wins))
                .unwrap_or(game.splits()),
        }
    }

    pub fn by(self, measure: Measure) -> Points {
        measure.of(self.score, self.ticks, self.moves)
    }

    pub fn elapsed_ms(self) -> u64 {
        self.ticks.saturating_mul(TICK_MS.into())
    }
}

//! Where a game stands, in numbers.

use super::{Ending, Game, Measure, Number, Points, Splits, TICK_MS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ticks: u64,
    pub score: Points,
    /// The number of moves in 2048, or of locked pieces in the other games.
    pub moves: u64,
    /// See [`Game::moves_made`].
    pub moves_made: u64,
    pub rows: u32,
    pub best_tile: Option<Number>,
    /// Whether the game reached its goal tile, or did whatever else its mode asks.
    pub is_won: bool,
    pub is_over: bool,
    /// How many of each shape locked, in the order of `Shape::ALL`.
    pub shapes: [u64; 7],
    /// The game's splits. In a match it holds the rounds that each seat has won instead, and in a
    /// level the stars.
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
                _ if game.duel().is_some() || board.task().is_some() => false,
                _ => board.progress().is_some_and(|progress| progress.is_won()),
            },
            is_over: board.is_over(),
            shapes: board.well().map_or([0; 7], |well| well.shapes()),
            splits: match (game.stars(), game.duel()) {
                (Some(stars), _) => Splits::from_slice(&[stars.into()]),
                (None, duel) => duel.and_then(|duel| Splits::from_slice(&duel.wins)),
            }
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

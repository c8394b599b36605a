//! A game together with all that is needed to play it again.

use super::{Game, Header, Input, Log, Seat};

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

//! A game together with all that is needed to play it again.

use super::{Game, Header, Input, Log, Seat};

#[derive(Clone, Debug, Eq)]
pub struct Recording {
    pub header: Header,
    /// The running game. Tick it freely, but give it input only through [`Self::push`].
    pub game: Game,
    /// The log of each seat. The latest rulings may still be held by the game instead.
    pub(super) logs: Vec<Log>,
}

impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        self.header == other.header && self.game == other.game && self.logs() == other.logs()
    }
}

impl Recording {
    pub fn new(header: Header) -> Self {
        let game = Game::new(&header);
        Self::of_position(header, game)
    }

    /// Wraps a game that did not start from its header. Its log cannot be played again.
    pub fn of_position(header: Header, game: Game) -> Self {
        Self { logs: game.seats().map(|_| Log::default()).collect(), header, game }
    }

    /// Returns the log of each seat. Outside a match there is only one.
    pub fn logs(&self) -> Vec<Log> {
        let mut logs = self.logs.clone();
        for (log, rulings) in logs.iter_mut().zip(self.game.unlogged()) {
            *log = log.with_rulings(rulings);
        }
        logs
    }

    /// Returns the log of a game that has only one seat.
    pub fn log(&self) -> &Log {
        &self.logs[0]
    }

    /// Returns how many inputs the players of all seats have given. The count never falls.
    pub fn input_count(&self) -> usize {
        self.logs.iter().map(Log::input_count).sum()
    }

    pub fn push(&mut self, input: Input) {
        self.push_for(Seat::Player, input);
    }

    /// Logs an input and gives it to this seat. Outside a match, it always goes to the player.
    pub fn push_for(&mut self, seat: Seat, input: Input) {
        if !self.game.takes(input) {
            return;
        }
        self.log_rulings();
        let (tick, is_for_all) =
            (self.game.ticks(), self.logs.len() == 1 || matches!(input, Input::Resign(_)));
        for (place, log) in self.logs.iter_mut().enumerate() {
            if is_for_all || place == seat as usize {
                self.game.seat_mut(place).push(log.push(tick, input));
            }
        }
    }

    /// Moves the judge's rulings into the logs.
    fn log_rulings(&mut self) {
        if self.game.unlogged().iter().any(Log::has_rulings) {
            self.logs = self.logs();
            self.game
                .rival_seat_mut()
                .into_iter()
                .for_each(|rival_seat| rival_seat.unlogged = Default::default());
        }
    }
}

//! A match, as one of its seats knows it. All that a seat learns of the other comes as input, so
//! its log replays alone. `table.rs` puts the seats together.

use super::{Board, Event, Input, Seat, TICK_MS, journey::Chapter};

const BREAK_MS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The built-in bot, at a level from 1 to 8.
    Level(u8),
    Person,
    /// Whichever outside bot the player has named on this machine.
    Program,
    /// The rival at the end of a chapter of the Journey.
    Rival(Chapter),
    /// The others in a room, whose boards are played elsewhere.
    Room,
}

impl Opponent {
    pub const PERSON: u8 = 0;
    pub const PROGRAM: u8 = 9;
    /// No menu or link offers it.
    pub const ROOM: u8 = 10;
    pub const VALUES: [u8; 10] = [Self::PERSON, 1, 2, 3, 4, 5, 6, 7, 8, Self::PROGRAM];

    pub fn rounds_to_win(self) -> u32 {
        if matches!(self, Self::Rival(_)) { 1 } else { 3 }
    }

    pub(super) fn of(value: u8) -> Self {
        match value {
            Self::PERSON => Self::Person,
            Self::PROGRAM => Self::Program,
            Self::ROOM => Self::Room,
            level => Self::Level(level),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    pub seat: Seat,
    /// The rounds that each seat has won.
    pub wins: [u32; 2],
    /// What is left of the break between two rounds.
    pub break_ms: u32,
    /// The time that all the breaks so far have taken.
    pub(super) rested_ms: u64,
    pub is_given_up: bool,
    rounds_to_win: u32,
    seed: u64,
    /// The rows that this seat had sent when the last tick ended.
    pub(super) sent: u32,
    /// The rulings that take effect when this tick ends.
    due: Vec<Input>,
}

impl Duel {
    pub(super) fn new(seat: Seat, seed: u64, opponent: Opponent) -> Self {
        Self { seat, seed, rounds_to_win: opponent.rounds_to_win(), ..Self::default() }
    }

    pub fn winner(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.wins[seat as usize] >= self.rounds_to_win)
    }

    /// Takes a resignation or a ruling.
    pub(super) fn push(&mut self, input: Input) {
        if let Input::Resign(seat) = input {
            (self.wins[seat.other() as usize], self.is_given_up) = (self.rounds_to_win, true);
        } else {
            self.due.push(input);
        }
    }

    /// Carries out the rulings, and counts down the break.
    pub(super) fn end_tick(&mut self, board: &mut Board) -> Option<Event> {
        let (game, mut round) = (board.contender()?, None);
        self.sent = game.sent();
        for ruling in self.due.drain(..) {
            match ruling {
                Input::Garbage(rows) => game.receive(rows.into()),
                Input::Cancel(rows) => game.cancel(rows.into()),
                Input::RoundOver(winner) => round = Some(winner),
                _ => {}
            }
        }
        if let Some(winner) = round.flatten() {
            self.wins[winner as usize] += 1;
        }
        if self.winner().is_some() {
            return None;
        }
        if round.is_some() {
            self.break_ms = BREAK_MS;
        }
        if self.break_ms > 0 {
            self.break_ms -= TICK_MS;
            self.rested_ms += u64::from(TICK_MS);
            game.stand_by();
            if self.break_ms == 0 {
                self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                game.start_round(self.seed);
            }
        }
        round.map(Event::RoundWon)
    }
}

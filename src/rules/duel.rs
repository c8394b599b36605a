//! A match of Blocks. It is part of the player's game, so one log holds both wells' input, and
//! saves and replays need nothing more.

use super::{
    Board, Event, Game, Options, RulesVersion, Seat, TICK_MS,
    blocks::{self, Blocks},
    falling::{Pace, WellRules},
};

pub const ROUNDS_TO_WIN: u32 = 3;
const BREAK_MS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The built-in bot, from 1 to 8.
    Level(u8),
    Person,
    /// Whichever outside bot the player has named on this machine.
    Program,
}

impl Opponent {
    pub const PERSON: u8 = 0;
    pub const PROGRAM: u8 = 9;
    pub const VALUES: [u8; 10] = [Self::PERSON, 1, 2, 3, 4, 5, 6, 7, 8, Self::PROGRAM];

    pub(super) fn of(value: u8) -> Self {
        match value {
            Self::PERSON => Self::Person,
            Self::PROGRAM => Self::Program,
            level => Self::Level(level),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub(super) rival: Game,
    /// Whose well input goes to.
    pub(super) seat: Seat,
    /// By seat.
    pub wins: [u32; 2],
    /// What is left of the break between two rounds.
    pub break_ms: u32,
    pub is_given_up: bool,
    seed: u64,
    /// The garbage of each seat that has reached the other.
    delivered: [u32; 2],
}

fn blocks_of(board: &mut Board) -> &mut Blocks {
    match board {
        Board::Blocks(blocks) => blocks,
        _ => unreachable!("only Blocks has matches"),
    }
}

impl Duel {
    /// A bot's well has no gravity, so that its pace is its own however long it thinks.
    pub(super) fn new(options: Options, version: RulesVersion, seed: u64, pace: Pace) -> Self {
        let own = options.for_blocks();
        let rules = blocks::Options {
            well: WellRules { version, has_gravity: options.is_for_two(), ..own.well },
            ..own
        };
        let rival = Game::from_board(Board::Blocks(Blocks::new(rules, seed, pace).into()));
        Self {
            rival,
            seat: Seat::Player,
            wins: [0; 2],
            break_ms: 0,
            is_given_up: false,
            seed,
            delivered: [0; 2],
        }
    }

    pub fn rival(&self) -> &Game {
        &self.rival
    }

    pub fn winner(&self) -> Option<Seat> {
        [Seat::Player, Seat::Rival]
            .into_iter()
            .find(|&seat| self.wins[seat as usize] >= ROUNDS_TO_WIN)
    }

    pub(super) fn resign(&mut self) {
        (self.wins[1 - self.seat as usize], self.is_given_up) = (ROUNDS_TO_WIN, true);
    }

    /// Ends a tick that the player's well has been through: plays the rival's, and judges the round.
    pub(super) fn follow(&mut self, own: &mut Board, events: &mut Vec<Event>) {
        let mut theirs =
            if self.break_ms > 0 { self.rival.apply_input() } else { self.rival.tick() };
        theirs.retain(|event| *event != Event::GameOver);
        events.extend((!theirs.is_empty()).then_some(Event::Rival(theirs)));
        let mut wells = [blocks_of(own), blocks_of(self.rival.board_mut())];
        for (from, to) in [(0, 1), (1, 0)] {
            let sent = wells[from].sent();
            wells[to].receive(sent - std::mem::replace(&mut self.delivered[from], sent));
        }
        let are_full = [0, 1].map(|seat| wells[seat].well().is_over());
        let winner = match are_full {
            [false, true] => Some(Seat::Player),
            [true, false] => Some(Seat::Rival),
            _ => None,
        };
        if let Some(winner) = winner {
            self.wins[winner as usize] += 1;
        }
        if self.wins.iter().any(|&wins| wins >= ROUNDS_TO_WIN) {
            return;
        }
        if are_full.contains(&true) {
            self.break_ms = BREAK_MS;
            events.push(Event::RoundWon(winner));
        }
        if self.break_ms > 0 {
            self.break_ms -= TICK_MS;
            wells.iter_mut().for_each(|blocks| blocks.well_mut().stand_by());
            if self.break_ms == 0 {
                self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                wells.iter_mut().for_each(|blocks| blocks.start_round(self.seed));
            }
        }
    }
}

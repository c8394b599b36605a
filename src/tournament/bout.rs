//! One game of Blocks between entrants: alone, or a duel.

use std::time::{Duration, Instant};

use super::{
    Contest, Played,
    contest::Duelled,
    entrant::{Entrant, Mind},
};
use crate::{
    bots::versus::{Forfeit, pieces_per_second},
    rules::{Board, Event, Game, Input, Outcome, blocks::Spin, falling::Pace},
};

/// How a bout went for one of its players.
pub struct Side {
    pub played: Played,
    pub time: Duration,
    pub forfeit: Option<Forfeit>,
}

struct Seat {
    mind: Result<Mind, Forfeit>,
    game: Game,
    played: Played,
    deeds: Duelled,
    time: Duration,
    /// The attacks on their way here.
    in_flight: Vec<u32>,
}

impl Seat {
    fn has_lost(&self) -> bool {
        self.mind.is_err() || self.game.board().is_over()
    }

    fn pieces(&self) -> u64 {
        self.game.board().moves()
    }

    /// Returns the rows that it sends.
    fn place_piece(&mut self) -> u32 {
        let (Ok(mind), start) = (&mut self.mind, Instant::now()) else { return 0 };
        match mind.plan(self.game.board()) {
            Ok(plan) => {
                plan.iter().for_each(|&action| self.game.push(Input::Act(action)));
                self.played.actions.extend(plan);
            }
            Err(forfeit) => self.mind = Err(forfeit),
        }
        for event in self.game.pass(0) {
            if let Event::BlocksScored(clear) = event {
                self.deeds.spins += u64::from(clear.rows > 0 && clear.spin == Spin::Full);
                self.deeds.back_to_backs += u64::from(clear.back_to_back);
            }
        }
        self.in_flight.drain(..).for_each(|rows| self.game.receive(rows));
        self.time += start.elapsed();
        let Board::Blocks(blocks) = self.game.board() else { return 0 };
        let before = std::mem::replace(&mut self.deeds.sent, blocks.sent().into());
        blocks.sent() - before as u32
    }

    /// A duel is worth two halves.
    fn leave(self, halves: Option<u64>) -> Side {
        let Outcome { score, moves, rows, .. } = Outcome::of(&self.game);
        let played = Played {
            score: score.try_into().unwrap_or(u64::MAX),
            moves,
            rows,
            is_won: halves.map_or(!self.has_lost(), |halves| halves == 2),
            duel: halves.map(|halves| Duelled { halves, ..self.deeds }),
            ..self.played
        };
        Side { played, time: self.time, forfeit: self.mind.err() }
    }
}

pub struct Bout<'a> {
    pub contest: Contest,
    pub seed: u64,
    pub think: Option<Duration>,
    /// Asked before every piece. A bout that is given up has no result.
    pub goes_on: &'a dyn Fn() -> bool,
}

impl Bout<'_> {
    fn seat(&self, entrant: &Entrant, dice: u64) -> Seat {
        let Contest { options, .. } = self.contest;
        Seat {
            mind: Ok(entrant.mind(dice, self.think)),
            game: Game::from_board(options.board(self.seed, Pace::Untimed)).in_mode(options),
            played: Played { seed: self.seed, ..Played::default() },
            deeds: Duelled::default(),
            time: Duration::ZERO,
            in_flight: Vec::new(),
        }
    }

    pub fn alone(&self, entrant: &Entrant) -> Option<Side> {
        let mut seat = self.seat(entrant, self.seed);
        while !seat.has_lost() && seat.pieces() < self.contest.limit {
            (self.goes_on)().then(|| seat.place_piece())?;
        }
        Some(seat.leave(None))
    }

    /// The first entrant begins on even seeds. An attack is in flight while its target places a
    /// piece: if it came at once, a copy of its sender would cancel it and stay a copy for ever.
    pub fn duel(&self, entrants: [&Entrant; 2]) -> Option<[Side; 2]> {
        let first = (self.seed % 2) as usize;
        let dice = |side| if side == first { self.seed } else { !self.seed };
        let mut seats = [0, 1].map(|side| self.seat(entrants[side], dice(side)));
        let paces = match entrants {
            [&Entrant::Level(a), &Entrant::Level(b)] => [a, b].map(pieces_per_second),
            _ => [1.0; 2],
        };
        while !seats.iter().any(Seat::has_lost) {
            let due = |side: usize| (seats[side].pieces() + 1) as f64 / f64::from(paces[side]);
            let mover = if due(first) <= due(1 - first) { first } else { 1 - first };
            if seats[mover].pieces() >= self.contest.limit {
                break;
            }
            let rows = (self.goes_on)().then(|| seats[mover].place_piece())?;
            seats[1 - mover].in_flight.extend((rows > 0).then_some(rows));
        }
        let [lost_a, lost_b] = seats.each_ref().map(|seat| u64::from(seat.has_lost()));
        let [a, b] = seats;
        Some([a.leave(Some(1 + lost_b - lost_a)), b.leave(Some(1 + lost_a - lost_b))])
    }
}

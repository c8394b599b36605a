//! A game as one seat of a match.

use super::Game;
use crate::rules::{Ending, Event, Input, Log, Seat, duel::Duel, rival_seat::RivalSeat};

impl Game {
    /// Returns how the match stands, if this game is a seat of one.
    pub fn duel(&self) -> Option<&Duel> {
        self.duel.as_deref()
    }

    /// Returns the time played, without the breaks between the rounds of a match.
    pub fn active_ms(&self) -> u64 {
        self.elapsed_ms().saturating_sub(self.duel().map_or(0, |duel| duel.rested_ms))
    }

    /// Returns the other seat's game, if this one runs it.
    pub fn rival(&self) -> Option<&Self> {
        self.rival_seat.as_ref().map(|rival_seat| &rival_seat.rival)
    }

    pub(in crate::rules) fn rival_seat_mut(&mut self) -> Option<&mut RivalSeat> {
        self.rival_seat.as_deref_mut()
    }

    /// Returns this game, and then any rival.
    pub(in crate::rules) fn seats(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.rival())
    }

    /// Returns the game at this index of [`Self::seats`].
    pub(in crate::rules) fn seat_mut(&mut self, place: usize) -> &mut Self {
        if place == 0 { self } else { &mut self.rival_seat_mut().expect("it has a rival").rival }
    }

    /// Returns the rulings that the judge has made for each seat, and that no log holds yet.
    pub(in crate::rules) fn unlogged(&self) -> &[Log] {
        self.rival_seat.as_ref().map_or(&[], |rival_seat| &rival_seat.unlogged)
    }

    pub(super) fn is_in_a_break(&self) -> bool {
        self.duel().is_some_and(|duel| duel.break_ms > 0)
    }

    /// Takes an attack at once without logging it, for bots that play outside a match.
    pub fn receive(&mut self, rows: u32) {
        if let Some(game) = self.board.contender() {
            game.receive(rows);
        }
    }

    /// Returns the garbage that this seat has sent in this tick, as an input for the other seat.
    pub(in crate::rules) fn attack(&mut self) -> Option<Input> {
        let rows = self.board.contender()?.sent() - self.duel()?.sent;
        (rows > 0).then(|| Input::Garbage(rows.try_into().unwrap_or(u8::MAX)))
    }

    pub(super) fn spawn_in_match(&mut self) -> Vec<Event> {
        // A level against a rival is lost when its pieces run out, as any other is.
        let is_used_up = self.duel().is_some_and(|duel| duel.seat == Seat::Player)
            && self.board.verdict() == Some(Ending::Missed);
        let mut events =
            self.step(
                |steps, events| {
                    if is_used_up { steps.end(events) } else { steps.spawn_next(events) }
                },
            );
        if self.referee.verdict.is_some() {
            return events;
        }
        if let Some(mut rival_seat) = self.rival_seat.take() {
            events.extend(rival_seat.follow(self));
            self.rival_seat = Some(rival_seat);
        }
        events.extend(self.end_tick_of_match());
        if let Some(has_won) = self.duel().and_then(|duel| Some(duel.winner()? == duel.seat)) {
            self.referee.verdict = Some(if has_won { Ending::Finished } else { Ending::Stuck });
            self.board.steps().end(&mut events);
            self.inputs.clear();
        }
        events
    }

    /// Plays a tick of a match up to where the judge looks at the board.
    pub(in crate::rules) fn tick_board(&mut self) -> Vec<Event> {
        let [before_spawn @ .., _] = Self::STEPS;
        let mut events: Vec<_> = before_spawn.iter().flat_map(|step| step(self)).collect();
        self.note_presses();
        events.extend(self.step(|steps, events| steps.spawn_next(events)));
        events
    }

    pub(in crate::rules) fn end_tick_of_match(&mut self) -> Option<Event> {
        self.duel.as_mut()?.end_tick(&mut self.board)
    }
}

//! What the twists do between two pieces: embers burn, stones drop, the floor rises, and Ascent
//! asks for a choice.

use std::collections::VecDeque;

use super::{Ascent, Burden, Floor, Fusion, Mix, Tally, TwistEvent, twists};
use crate::rules::{Action, Event, Input};

/// The pause in which dropped stones or a risen floor can be seen.
const UPKEEP_PAUSE_MS: u32 = 200;

/// The steps that follow a locked piece once it has settled, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Upkeep {
    Embers,
    Stones,
    Floor,
}

impl Fusion {
    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn mix(&self) -> Mix {
        self.dealer.mix
    }

    pub fn floor(&self) -> Option<Floor> {
        self.floor.floor
    }

    /// Returns how many more pieces lock before the floor rises, if it ever does.
    pub fn floor_due_in(&self) -> Option<u8> {
        self.floor.due_in()
    }

    pub fn ascent(&self) -> Option<&Ascent> {
        self.ascent.as_ref()
    }

    /// Returns the two twists that Ascent waits for a choice between.
    pub fn offer(&self) -> Option<[Burden; 2]> {
        self.ascent.as_ref()?.offer.filter(|_| !self.well.is_over())
    }

    pub(super) fn report(&mut self, changes: Vec<TwistEvent>, events: &mut Vec<Event>) {
        for event in changes {
            self.tally.count(event.change);
            events.push(Event::Twisted(event));
        }
    }

    /// Takes the steps of upkeep until one moves tiles. A game without twists spends no tick here.
    pub(super) fn keep_up(&mut self, events: &mut Vec<Event>) {
        while self.next_step.is_none()
            && self.well.is_step_due()
            && let Some(step) = self.upkeep
        {
            let (grid, dealer) = (self.well.grid_mut(), &mut self.dealer);
            let (mut changes, mut has_moved) = (Vec::new(), false);
            self.upkeep = match step {
                Upkeep::Embers => {
                    changes = twists::burn(grid);
                    Some(Upkeep::Stones)
                }
                Upkeep::Stones => {
                    if let Some(stones) = &mut self.stones {
                        changes = stones.follow_piece(self.chain.0, grid, &mut dealer.mint);
                        has_moved = !changes.is_empty();
                    }
                    Some(Upkeep::Floor)
                }
                Upkeep::Floor => {
                    has_moved =
                        self.floor.follow_piece(grid, &mut dealer.mint, dealer.mix.ember_count);
                    if let Some(ascent) = self.ascent.as_mut().filter(|_| has_moved) {
                        for _ in 1..ascent.rows_at_once() {
                            self.floor.raise(grid, &mut dealer.mint, dealer.mix.ember_count);
                        }
                        ascent.quicken(&mut self.floor.floor, self.well.pieces());
                    }
                    events.extend(has_moved.then_some(Event::FloorRose));
                    None
                }
            };
            self.report(changes, events);
            if has_moved {
                self.changed(UPKEEP_PAUSE_MS);
            }
        }
    }

    pub(super) fn offer_if_due(&mut self, events: &mut Vec<Event>) {
        let (best, mix, floor) = (self.progress.best, self.mix(), self.floor());
        if self.ascent.as_mut().is_some_and(|ascent| ascent.offer_for(best, mix, floor)) {
            // What was pressed during the chain was not meant for the game after the choice.
            self.well.forget_waiting();
            events.push(Event::Offered);
        }
    }

    /// Drops every move that comes while an offer is open, up to the choice.
    pub(super) fn wait_for_choice(
        &mut self,
        inputs: &mut VecDeque<Input>,
        events: &mut Vec<Event>,
    ) {
        let mut kept = Vec::new();
        while self.offer().is_some()
            && let Some(input) = inputs.pop_front()
        {
            match input {
                Input::Act(Action::Choose(side))
                    if let Some(burden) =
                        self.ascent.as_mut().and_then(|ascent| ascent.choose(side)) =>
                {
                    (self.dealer.mix, self.floor.floor) =
                        burden.added_to(self.dealer.mix, self.floor.floor);
                    events.push(Event::Chosen(burden));
                    self.offer_if_due(events);
                }
                Input::Release(_) | Input::Tune(_) => kept.push(input),
                _ => {}
            }
        }
        kept.into_iter().rev().for_each(|input| inputs.push_front(input));
    }
}

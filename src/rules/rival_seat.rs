//! Both seats of a match on one machine. The player's game carries the rival's along, and a judge
//! turns what happens at one seat into input for the other.

use super::{Event, Game, Input, Log, Seat};

#[derive(Clone, Debug, Eq)]
pub(super) struct RivalSeat {
    pub rival: Game,
    /// Whether rulings are made here. A replay needs no judge, since its logs hold the rulings.
    pub has_judge: bool,
    /// The rulings for each seat that its log does not hold yet.
    pub unlogged: [Log; 2],
}

/// Compares only the rival's game, so that a match equals its replay wherever the rulings came
/// from.
impl PartialEq for RivalSeat {
    fn eq(&self, other: &Self) -> bool {
        self.rival == other.rival
    }
}

impl RivalSeat {
    pub fn new(rival: Game) -> Self {
        Self { rival, has_judge: true, unlogged: Default::default() }
    }

    /// Takes the rival through the tick that `player` is about to end.
    pub fn follow(&mut self, player: &mut Game) -> Option<Event> {
        let events = self.rival.tick_board();
        if self.has_judge {
            // Input is logged under the tick before the one that plays it.
            let tick = player.ticks().saturating_sub(1);
            let mut games = [player, &mut self.rival];
            let attacks = games.each_mut().map(|game| game.attack());
            let round = match games.each_ref().map(|game| game.board().is_over()) {
                [false, false] => None,
                [false, true] => Some(Input::RoundOver(Some(Seat::Player))),
                [true, false] => Some(Input::RoundOver(Some(Seat::Rival))),
                [true, true] => Some(Input::RoundOver(None)),
            };
            for ((seat, game), log) in Seat::ALL.into_iter().zip(games).zip(&mut self.unlogged) {
                for ruling in attacks[seat.other() as usize].into_iter().chain(round) {
                    game.queue(log.push(tick, ruling));
                }
            }
        }
        self.rival.end_tick_of_match();
        (!events.is_empty()).then_some(Event::Rival(events))
    }
}

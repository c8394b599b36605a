//! The two kinds of tournament, as the command runs either.

use crate::{
    bots::{think_through, versus::Forfeit},
    tournament::{Contest, League, Played, Report, Schedule, Side, Tournament},
};

pub enum Meeting {
    Tournament(Tournament),
    League(League),
}

impl Meeting {
    pub fn contest(&self) -> Contest {
        match self {
            Self::Tournament(tournament) => tournament.contest,
            Self::League(league) => league.terms.contest,
        }
    }

    pub fn name(&self, player: usize) -> &str {
        match self {
            Self::Tournament(tournament) => &tournament.players[player].name,
            Self::League(league) => &league.terms.players[player].0,
        }
    }

    pub fn work(&self, keep: impl Fn(usize, &Played, Option<&Forfeit>)) {
        match self {
            Self::Tournament(tournament) => {
                think_through(tournament.work(|player, game| keep(player, game, None)))
            }
            Self::League(league) => {
                league
                    .work(|player, side: &Side| keep(player, &side.played, side.forfeit.as_ref()));
            }
        }
    }

    pub fn schedule(&self) -> &Schedule {
        match self {
            Self::Tournament(tournament) => &tournament.schedule,
            Self::League(league) => &league.schedule,
        }
    }

    /// Returns why the tournament could not go on, if it failed.
    pub fn failure(&self) -> Option<&String> {
        match self {
            Self::Tournament(_) => None,
            Self::League(league) => league.failure.get(),
        }
    }

    pub fn report(&self) -> Report {
        match self {
            Self::Tournament(tournament) => tournament.report(),
            Self::League(league) => league.report(),
        }
    }
}

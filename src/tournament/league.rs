//! A tournament of Blocks that only the command line runs: of duels, or with outside programs.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, OnceLock},
    time::Duration,
};

use super::{
    Contest, Entrant, Report, Schedule, Standings,
    bout::{Bout, Side},
    schedule::{Assignment, Waiting},
};

pub struct LeagueRules {
    pub contest: Contest,
    pub is_versus: bool,
    /// Each with the name that it was asked for by.
    pub players: Vec<(String, Entrant)>,
    /// For each player, or in versus for each pair.
    pub games: u64,
    pub seed: u64,
    pub think: Option<Duration>,
}

struct Progress {
    standings: Standings,
    waiting: Waiting<Vec<Side>>,
    /// For each player: the games lost by each cause.
    fouls: Vec<BTreeMap<String, u64>>,
}

pub struct League {
    pub terms: LeagueRules,
    /// The players of each bout on a seed.
    fixtures: Vec<Vec<usize>>,
    pub schedule: Schedule,
    /// Why it has stopped, if that is a program which did not start.
    pub failure: OnceLock<String>,
    progress: Mutex<Progress>,
}

impl League {
    pub fn new(terms: LeagueRules) -> Self {
        let players = terms.players.len();
        let fixtures: Vec<_> = if terms.is_versus {
            (0..players).flat_map(|a| (a + 1..players).map(move |b| vec![a, b])).collect()
        } else {
            (0..players).map(|player| vec![player]).collect()
        };
        let progress = Progress {
            standings: Standings::new(terms.contest, players),
            waiting: Waiting::new(),
            fouls: vec![BTreeMap::new(); players],
        };
        let schedule = Schedule::new(terms.seed, terms.games, fixtures.len());
        Self { terms, fixtures, schedule, failure: OnceLock::new(), progress: progress.into() }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().expect("no holder panics")
    }

    /// Plays bouts until there are none left to begin. `keep` sees each side, with its player.
    pub fn work(&self, keep: impl Fn(usize, &Side)) -> Option<()> {
        let LeagueRules { contest, think, ref players, .. } = self.terms;
        let goes_on = &|| {
            self.schedule.count_moves(1);
            !self.schedule.is_stopped()
        };
        while let Some(ticket) = self.schedule.take() {
            let bout = Bout { contest, seed: ticket.seed, think, goes_on };
            let fixture = &self.fixtures[ticket.fixture];
            let sides = match fixture[..] {
                [a, b] => bout.duel([&players[a].1, &players[b].1])?.into(),
                _ => vec![bout.alone(&players[fixture[0]].1)?],
            };
            for (&player, side) in fixture.iter().zip(&sides) {
                // That says nothing of its strength, so it is no result.
                if let Some(forfeit) = side.forfeit.as_ref().filter(|forfeit| !forfeit.has_started)
                {
                    let name = &players[player].0;
                    self.failure.get_or_init(|| format!("{name} could not be started: {forfeit}"));
                    self.schedule.stop();
                    return None;
                }
            }
            fixture.iter().zip(&sides).for_each(|(&player, side)| keep(player, side));
            self.hand_in(ticket, sides);
        }
        Some(())
    }

    fn games_per_seed(&self) -> usize {
        if self.terms.is_versus { self.terms.players.len() - 1 } else { 1 }
    }

    fn hand_in(&self, ticket: Assignment, sides: Vec<Side>) {
        let Progress { standings, waiting, fouls } = &mut *self.progress();
        self.schedule.hand_in(ticket, sides, waiting, |bouts| {
            let mut games = vec![Vec::new(); fouls.len()];
            for (fixture, sides) in self.fixtures.iter().zip(bouts) {
                for (&player, Side { played, time, forfeit }) in fixture.iter().zip(sides) {
                    games[player].push((played, time));
                    if let Some(forfeit) = forfeit {
                        *fouls[player].entry(forfeit.foul.to_string()).or_default() += 1;
                    }
                }
            }
            standings.add_seed(games);
        });
    }

    pub fn report(&self) -> Report {
        let (terms, progress) = (&self.terms, self.progress());
        let names: Vec<_> = terms
            .players
            .iter()
            .map(|(name, entrant)| [name.clone(), entrant.to_string()])
            .collect();
        let planned = terms.games * self.games_per_seed() as u64;
        let mut report = Report::new(&progress.standings, &names, terms.seed, planned);
        report.can_forfeit = true;
        if terms.is_versus {
            report.game = "versus";
        }
        for (line, player) in report.players.iter_mut().zip(progress.standings.ranking()) {
            line.fouls = progress.fouls[player].clone();
        }
        report
    }
}

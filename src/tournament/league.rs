//! A tournament of Blocks that only the command line runs: of duels, or with outside programs.

use std::{
    collections::BTreeMap,
    sync::{
        Mutex, MutexGuard,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use super::{
    Contest, Entrant, Report, Standings,
    bout::{Bout, Side},
};

pub struct Terms {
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
    seeds_done: u64,
    /// Bouts by their number, until all on their seed and before it are done.
    waiting: BTreeMap<u64, Vec<Side>>,
    /// For each player: the games lost by each cause.
    fouls: Vec<BTreeMap<String, u64>>,
}

pub struct League {
    pub terms: Terms,
    /// The players of each bout on a seed.
    fixtures: Vec<Vec<usize>>,
    next_bout: AtomicU64,
    is_stopped: AtomicBool,
    progress: Mutex<Progress>,
}

impl League {
    pub fn new(terms: Terms) -> Self {
        let players = terms.players.len();
        let fixtures = if terms.is_versus {
            (0..players).flat_map(|a| (a + 1..players).map(move |b| vec![a, b])).collect()
        } else {
            (0..players).map(|player| vec![player]).collect()
        };
        let progress = Progress {
            standings: Standings::new(terms.contest, players),
            seeds_done: 0,
            waiting: BTreeMap::new(),
            fouls: vec![BTreeMap::new(); players],
        };
        let (next_bout, is_stopped) = Default::default();
        Self { terms, fixtures, next_bout, is_stopped, progress: progress.into() }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().expect("no holder panics")
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn is_running(&self) -> bool {
        !self.is_stopped.load(Relaxed) && self.progress().seeds_done < self.terms.games
    }

    /// The bouts that have been played, and all that there are.
    pub fn games_done(&self) -> (u64, u64) {
        let (progress, bouts) = (self.progress(), self.fixtures.len() as u64);
        (progress.seeds_done * bouts + progress.waiting.len() as u64, self.terms.games * bouts)
    }

    /// Plays bouts until there are none left to begin. `keep` sees each side, with its player.
    pub fn work(&self, keep: impl Fn(usize, &Side)) -> Option<()> {
        let (Terms { contest, think, players, .. }, bouts) =
            (&self.terms, self.fixtures.len() as u64);
        loop {
            let number = self.next_bout.fetch_add(1, Relaxed);
            if number >= self.terms.games * bouts {
                return Some(());
            }
            let seed = self.terms.seed.wrapping_add(number / bouts);
            let goes_on = &|| !self.is_stopped.load(Relaxed);
            let bout = Bout { contest: *contest, seed, think: *think, goes_on };
            let fixture = &self.fixtures[(number % bouts) as usize];
            let sides = match fixture[..] {
                [a, b] => bout.duel([&players[a].1, &players[b].1])?.into(),
                _ => vec![bout.alone(&players[fixture[0]].1)?],
            };
            fixture.iter().zip(&sides).for_each(|(&player, side)| keep(player, side));
            self.hand_in(number, sides);
        }
    }

    fn games_per_seed(&self) -> usize {
        if self.terms.is_versus { self.terms.players.len() - 1 } else { 1 }
    }

    fn hand_in(&self, number: u64, sides: Vec<Side>) {
        let Progress { standings, seeds_done, waiting, fouls } = &mut *self.progress();
        waiting.insert(number, sides);
        let bouts = self.fixtures.len() as u64;
        while waiting.range(..(*seeds_done + 1) * bouts).count() as u64 == bouts {
            // Round n holds each player's nth game on this seed.
            let mut games = vec![Vec::new(); fouls.len()];
            for fixture in &self.fixtures {
                let (_, sides) = waiting.pop_first().expect("they were just counted");
                for (&player, Side { played, time, foul }) in fixture.iter().zip(sides) {
                    games[player].push((played, time));
                    if let Some(foul) = foul {
                        *fouls[player].entry(foul.to_string()).or_default() += 1;
                    }
                }
            }
            for _ in 0..self.games_per_seed() {
                standings.add_round(games.iter_mut().map(|games| games.remove(0)).collect());
            }
            *seeds_done += 1;
        }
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
        if terms.is_versus {
            report.game = "versus";
        }
        for (line, player) in report.players.iter_mut().zip(progress.standings.ranking()) {
            line.fouls = progress.fouls[player].clone();
        }
        report
    }
}

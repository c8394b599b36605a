//! Runs players over the same seeds. Any number of workers can share one tournament: threads, or
//! in a browser a single one that gets a slice of each frame.

#[cfg(not(target_arch = "wasm32"))]
mod bout;
mod contest;
#[cfg(not(target_arch = "wasm32"))]
mod entrant;
#[cfg(not(target_arch = "wasm32"))]
mod league;
mod report;
mod standings;
mod statistics;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    pin::pin,
    sync::{
        Mutex, MutexGuard,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use web_time::Instant;

#[cfg(not(target_arch = "wasm32"))]
pub use self::{
    bout::Side,
    entrant::Entrant,
    league::{League, Terms},
};
pub use self::{
    contest::{Arena, Contest, Played},
    report::Report,
    standings::{Standings, Tally},
};
use crate::bots::{Player, pause, think_while};

pub const MOST_PLAYERS: usize = 20;
pub const MOST_GAMES: u64 = 1_000_000_000;
/// How long a worker plays between two pauses of its own.
const STRETCH: Duration = Duration::from_micros(500);

struct Progress {
    standings: Standings,
    /// Games by their number, until their round and all before it are whole.
    waiting: BTreeMap<u64, (Played, Duration)>,
}

pub struct Tournament {
    pub contest: Contest,
    pub players: Vec<Player>,
    /// For each player.
    pub games: u64,
    /// Of the first game; the others count up from it.
    pub seed: u64,
    next_game: AtomicU64,
    is_stopped: AtomicBool,
    progress: Mutex<Progress>,
}

impl Tournament {
    pub fn new(contest: Contest, players: Vec<Player>, games: u64, seed: u64) -> Self {
        let progress = Progress {
            standings: Standings::new(contest, players.len()),
            waiting: BTreeMap::new(),
        };
        Self {
            contest,
            players,
            games,
            seed,
            next_game: 0.into(),
            is_stopped: false.into(),
            progress: progress.into(),
        }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().expect("no holder panics")
    }

    pub fn needs_network(&self) -> bool {
        self.players.iter().any(|player| player.strategy.needs_network())
    }

    /// Games that are under way are dropped; the rounds so far stay.
    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn is_running(&self) -> bool {
        !self.is_stopped.load(Relaxed) && self.progress().standings.rounds < self.games
    }

    /// The games that have been played, and all that there are.
    pub fn games_done(&self) -> (u64, u64) {
        let (progress, players) = (self.progress(), self.players.len() as u64);
        (progress.standings.rounds * players + progress.waiting.len() as u64, self.games * players)
    }

    pub fn with_standings<T>(&self, read: impl FnOnce(&Standings) -> T) -> T {
        read(&self.progress().standings)
    }

    /// Plays games until there are none left to begin. `keep` sees each, with its player's number.
    pub async fn work(&self, keep: impl Fn(usize, &Played)) {
        let players = self.players.len() as u64;
        loop {
            let number = self.next_game.fetch_add(1, Relaxed);
            if number >= self.games * players {
                return;
            }
            let (player, seed) =
                ((number % players) as usize, self.seed.wrapping_add(number / players));
            let (mut game, mut time) =
                (pin!(self.contest.play(&self.players[player].strategy, seed)), Duration::ZERO);
            // Only the stretches are timed, since a frame may come between two.
            let played = loop {
                pause().await;
                if self.is_stopped.load(Relaxed) {
                    return;
                }
                let start = Instant::now();
                let played = think_while(game.as_mut(), || start.elapsed() < STRETCH);
                time += start.elapsed();
                if let Some(played) = played {
                    break played;
                }
            };
            keep(player, &played);
            self.hand_in(number, played, time);
        }
    }

    fn hand_in(&self, number: u64, played: Played, time: Duration) {
        let (Progress { standings, waiting }, players) =
            (&mut *self.progress(), self.players.len() as u64);
        waiting.insert(number, (played, time));
        let round =
            |standings: &Standings| standings.rounds * players..(standings.rounds + 1) * players;
        while waiting.range(round(standings)).count() as u64 == players {
            standings
                .add_round(round(standings).filter_map(|number| waiting.remove(&number)).collect());
        }
    }
}

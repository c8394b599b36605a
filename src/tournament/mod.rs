//! Runs players over the same seeds. Any number of workers can share one tournament: threads, or
//! in a browser a single one that works between frames.

#[cfg(not(target_arch = "wasm32"))]
mod bout;
mod contest;
#[cfg(not(target_arch = "wasm32"))]
mod entrant;
#[cfg(not(target_arch = "wasm32"))]
mod league;
mod live;
mod report;
mod schedule;
mod standings;
mod statistics;
#[cfg(test)]
mod tests;

use std::{
    pin::pin,
    sync::{
        Mutex, MutexGuard,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use web_time::Instant;

#[cfg(not(target_arch = "wasm32"))]
pub use self::{
    bout::Side,
    entrant::Entrant,
    league::{League, LeagueRules},
};
pub use self::{
    contest::{Arena, Contest, Played},
    live::LiveGame,
    report::Report,
    schedule::Schedule,
    standings::{Standings, Tally},
};
use self::{live::Lookout, schedule::Waiting};
use crate::bots::{Bot, Player, pause, think_while};

pub const MOST_PLAYERS: usize = 20;
pub const MOST_GAMES: u64 = 1_000_000_000;
/// How long a worker plays between two pauses of its own.
const STRETCH: Duration = Duration::from_micros(500);

struct Progress {
    standings: Standings,
    waiting: Waiting<(Played, Duration)>,
}

pub struct Tournament {
    pub contest: Contest,
    pub players: Vec<Player>,
    /// For each player.
    pub games: u64,
    /// Of the first game; the others count up from it.
    pub seed: u64,
    pub schedule: Schedule,
    progress: Mutex<Progress>,
    /// There is one for each player.
    lookouts: Vec<Lookout>,
}

impl Tournament {
    pub fn new(contest: Contest, players: Vec<Player>, games: u64, seed: u64) -> Self {
        let schedule = Schedule::new(seed, games, players.len());
        let standings = Standings::new(contest, players.len());
        let progress = Progress { standings, waiting: Waiting::new() }.into();
        let last_seed = seed.wrapping_add(games).wrapping_sub(1);
        let lookouts = players.iter().map(|_| Lookout::new(last_seed)).collect();
        Self { contest, players, games, seed, schedule, progress, lookouts }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().expect("no holder panics")
    }

    pub fn needs_network(&self) -> bool {
        self.players.iter().any(|player| player.strategy.needs_network())
    }

    pub fn stop(&self) {
        self.schedule.stop();
    }

    pub fn is_running(&self) -> bool {
        self.schedule.is_running()
    }

    pub fn games_done(&self) -> (u64, u64) {
        self.schedule.games_done()
    }

    pub fn with_standings<T>(&self, read: impl FnOnce(&Standings) -> T) -> T {
        read(&self.progress().standings)
    }

    /// Returns the latest snapshot of a game of this player's, and asks for a new one.
    pub fn live_game(&self, player: usize) -> Option<LiveGame> {
        self.lookouts.get(player)?.look()
    }

    /// Plays games until there are none left to begin. `keep` sees each, with its player's number.
    pub async fn work(&self, keep: impl Fn(usize, &Played)) {
        while let Some(ticket) = self.schedule.take() {
            let strategy = &self.players[ticket.fixture].strategy;
            let (moves, mut time) = (AtomicU64::new(0), Duration::ZERO);
            let mut game = pin!(async {
                let bot = Bot::new(strategy, self.contest.options.kind(), ticket.seed);
                let lookout = Some(&self.lookouts[ticket.fixture]);
                self.contest.play_counting(bot, ticket.seed, &moves, lookout).await
            });
            // Only the stretches are timed, since a frame may come between two.
            let played = loop {
                pause().await;
                if self.schedule.is_stopped() {
                    return;
                }
                let (start, before) = (Instant::now(), moves.load(Relaxed));
                let played = think_while(game.as_mut(), || start.elapsed() < STRETCH);
                time += start.elapsed();
                self.schedule.count_moves(moves.load(Relaxed) - before);
                if let Some(played) = played {
                    break played;
                }
            };
            keep(ticket.fixture, &played);
            let Progress { standings, waiting } = &mut *self.progress();
            self.schedule.hand_in(ticket, (played, time), waiting, |games| {
                standings.add_seed(games.into_iter().map(|game| vec![game]).collect())
            });
        }
    }
}

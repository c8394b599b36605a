//! What the players have done so far.

use std::{collections::BTreeMap, time::Duration};

use super::{
    Contest, Played,
    contest::Duelled,
    statistics::{Mean, Spread},
};
use crate::rules::Number;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub score: Mean,
    pub scores: Spread,
    /// Of [`Contest::result`].
    pub result: Mean,
    pub results: Spread,
    pub best_score: u64,
    pub wins: u64,
    pub moves: u64,
    pub rows: u64,
    pub best_tiles: BTreeMap<Number, u64>,
    pub duels: Option<Duelled>,
    /// The earliest of its best games.
    pub best: Option<Played>,
    /// Of one core.
    pub time: Duration,
}

impl Tally {
    pub fn moves_per_second(&self) -> f64 {
        self.moves as f64 / self.time.as_secs_f64().max(1e-6)
    }
}

/// Only whole rounds count, in which every player has had the seed, and they count in order. So the
/// figures are fair whenever they are read, and the same for any number of threads.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub(super) contest: Contest,
    pub rounds: u64,
    pub tallies: Vec<Tally>,
    /// Of each pair's results on the same seed: the later player's, less the earlier's.
    differences: Vec<Vec<Mean>>,
}

impl Standings {
    pub fn new(contest: Contest, players: usize) -> Self {
        let differences = (0..players).map(|earlier| vec![Mean::default(); earlier]).collect();
        Self { contest, rounds: 0, tallies: vec![Tally::default(); players], differences }
    }

    pub(super) fn add_round(&mut self, games: Vec<(Played, Duration)>) {
        let contest = self.contest;
        for (differences, (game, _)) in self.differences.iter_mut().zip(&games) {
            for (difference, (other, _)) in differences.iter_mut().zip(&games) {
                difference.add(contest.result(game) as f64 - contest.result(other) as f64);
            }
        }
        let merit = |game: &Played| {
            let result = contest.result(game);
            (if contest.is_less_better() { u64::MAX - result } else { result }, game.score)
        };
        for (tally, (game, time)) in self.tallies.iter_mut().zip(games) {
            tally.score.add(game.score as f64);
            tally.scores.add(game.score);
            tally.result.add(contest.result(&game) as f64);
            tally.results.add(contest.result(&game));
            tally.best_score = tally.best_score.max(game.score);
            tally.wins += u64::from(game.is_won);
            tally.moves += game.moves;
            tally.rows += u64::from(game.rows);
            tally.time += time;
            if let Some(duel) = game.duel {
                let all = tally.duels.get_or_insert_default();
                all.halves += duel.halves;
                all.sent += duel.sent;
                all.spins += duel.spins;
                all.back_to_backs += duel.back_to_backs;
            }
            if let Some(tile) = game.best_tile {
                *tally.best_tiles.entry(tile).or_default() += 1;
            }
            if tally.best.as_ref().is_none_or(|best| merit(&game) > merit(best)) {
                tally.best = Some(game);
            }
        }
        self.rounds += 1;
    }

    /// The players' numbers, best first.
    pub fn ranking(&self) -> Vec<usize> {
        let sign = if self.contest.is_less_better() { 1.0 } else { -1.0 };
        let mut ranking: Vec<usize> = (0..self.tallies.len()).collect();
        let cost = |player: usize| {
            (sign * self.tallies[player].result.value, -self.tallies[player].score.value)
        };
        ranking.sort_by(|&a, &b| cost(a).partial_cmp(&cost(b)).expect("means are numbers"));
        ranking
    }

    /// The neighbours in the ranking whose difference, seed by seed, has 0 within its 95% interval.
    pub fn too_close_to_call(&self) -> Vec<[usize; 2]> {
        let is_close = |&[a, b]: &[usize; 2]| {
            let difference = self.differences[a.max(b)][a.min(b)];
            self.rounds > 0
                && difference.margin().is_none_or(|margin| difference.value.abs() <= margin)
        };
        self.ranking().array_windows().copied().filter(is_close).collect()
    }

    /// A total as a mean for each game.
    pub fn per_game(&self, total: u64) -> f64 {
        total as f64 / self.rounds.max(1) as f64
    }
}

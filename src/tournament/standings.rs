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
    /// With one sample for each seed, as has `result`.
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
    fn count(&mut self, contest: Contest, game: Played, time: Duration) {
        let merit = |game: &Played| {
            let result = contest.result(game);
            (if contest.is_less_better() { u64::MAX - result } else { result }, game.score)
        };
        self.scores.add(game.score);
        self.results.add(contest.result(&game));
        self.best_score = self.best_score.max(game.score);
        self.wins += u64::from(game.is_won);
        self.moves += game.moves;
        self.rows += u64::from(game.rows);
        self.time += time;
        if let Some(duel) = game.duel {
            let all = self.duels.get_or_insert_default();
            all.halves += duel.halves;
            all.sent += duel.sent;
            all.spins += duel.spins;
            all.back_to_backs += duel.back_to_backs;
        }
        if let Some(tile) = game.best_tile {
            *self.best_tiles.entry(tile).or_default() += 1;
        }
        if self.best.as_ref().is_none_or(|best| merit(&game) > merit(best)) {
            self.best = Some(game);
        }
    }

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

    /// Each player's games on one seed. They share their pieces, so together they are one sample.
    pub(super) fn add_seed(&mut self, games: Vec<Vec<(Played, Duration)>>) {
        let contest = self.contest;
        let means = |figure: &dyn Fn(&Played) -> u64| -> Vec<f64> {
            let mean = |own: &Vec<(Played, _)>| {
                own.iter().map(|(game, _)| figure(game) as f64).sum::<f64>() / own.len() as f64
            };
            games.iter().map(mean).collect()
        };
        let (scores, results) = (means(&|game| game.score), means(&|game| contest.result(game)));
        self.rounds += games[0].len() as u64;
        for (player, own) in games.into_iter().enumerate() {
            for (difference, other) in self.differences[player].iter_mut().zip(&results) {
                difference.add(results[player] - other);
            }
            let tally = &mut self.tallies[player];
            tally.score.add(scores[player]);
            tally.result.add(results[player]);
            own.into_iter().for_each(|(game, time)| tally.count(contest, game, time));
        }
    }

    /// The players' numbers, best first.
    pub fn ranking(&self) -> Vec<usize> {
        let sign = if self.contest.is_less_better() { 1.0 } else { -1.0 };
        let mut ranking: Vec<usize> = (0..self.tallies.len()).collect();
        let cost = |player: usize| {
            let Tally { result, score, duels, .. } = &self.tallies[player];
            // Whole halves tie exactly, which means of thirds need not.
            (sign * duels.map_or(result.value, |duels| duels.halves as f64), -score.value)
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

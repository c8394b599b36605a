//! Rankings and statistics, worked out from the finished games.

use std::{cmp::Reverse, collections::BTreeMap};

use super::Summary;
use crate::rules::{Number, Options, Points};

pub const PLACES: usize = 10;

/// The games that are ranked against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table {
    pub is_aided: bool,
    pub options: Options,
}

impl Table {
    pub fn of(game: &Summary) -> Self {
        Self { is_aided: game.aids.any(), options: game.options }
    }

    /// Best first.
    pub fn best<'a>(self, games: impl Iterator<Item = &'a Summary>) -> Vec<Summary> {
        ranked(games.filter(|game| Self::of(game) == self).copied().collect())
    }
}

/// Of equal scores, the earlier stands higher.
fn ranked(mut games: Vec<Summary>) -> Vec<Summary> {
    games.sort_by_key(|game| (Reverse(game.outcome.score), game.played_at, game.key()));
    games.truncate(PLACES);
    games
}

/// The records of every table.
pub fn all<'a>(games: impl Iterator<Item = &'a Summary>) -> impl Iterator<Item = Summary> {
    let mut tables = BTreeMap::<Table, Vec<Summary>>::new();
    games.for_each(|game| tables.entry(Table::of(game)).or_default().push(*game));
    tables.into_values().flat_map(ranked)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lifetime {
    pub games: u64,
    pub wins: u64,
    pub elapsed_ms: u64,
    pub points: Points,
    pub moves: u64,
    pub rows: u64,
    pub best_tile: Option<Number>,
    pub shapes: [u64; 7],
}

impl Lifetime {
    pub fn of<'a>(games: impl Iterator<Item = &'a Summary>) -> Self {
        games.map(|game| game.outcome).fold(Self::default(), |sum, game| Self {
            games: sum.games + 1,
            wins: sum.wins + u64::from(game.is_won),
            elapsed_ms: sum.elapsed_ms.saturating_add(game.elapsed_ms()),
            points: sum.points + game.score,
            moves: sum.moves + game.moves,
            rows: sum.rows + u64::from(game.rows),
            best_tile: sum.best_tile.max(game.best_tile),
            shapes: std::array::from_fn(|shape| sum.shapes[shape] + game.shapes[shape]),
        })
    }
}

/// One or more games in a row, as a column of a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub games: usize,
    pub mean: Points,
    pub best: Points,
    /// When its first and last games were played.
    pub dates: [u64; 2],
}

/// All of `games` from the first played to the last, in at most `columns` stretches.
pub fn over_time<'a>(games: impl Iterator<Item = &'a Summary>, columns: usize) -> Vec<Stretch> {
    let mut games: Vec<_> = games.collect();
    games.sort_by_key(|game| game.played_at);
    let stretch = |games: &[&Summary]| {
        let scores = games.iter().map(|game| game.outcome.score);
        Stretch {
            games: games.len(),
            mean: scores.clone().sum::<Points>() / games.len() as Points,
            best: scores.max().unwrap_or(0),
            dates: [games[0].played_at, games[games.len() - 1].played_at],
        }
    };
    games.chunks(games.len().div_ceil(columns).max(1)).map(stretch).collect()
}

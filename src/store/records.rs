//! Rankings and statistics, worked out from the finished games.

use std::collections::{BTreeMap, BTreeSet};

use super::{Key, Summary};
use crate::rules::{Choice, Number, Options, Points, duel::Opponent};

pub const PLACES: usize = 10;

/// The games that are ranked against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table {
    pub is_aided: bool,
    options: Options,
}

impl Table {
    /// Returns the table for these options. Colours, and which day or puzzle it was, make no table
    /// of their own.
    pub fn new(options: Options, is_aided: bool) -> Self {
        // Every game is asked for its table, and changing an option is slow.
        let plain =
            options.is_on(Choice::RandomColours).then(|| options.with(Choice::RandomColours, 0));
        let options = plain.flatten().unwrap_or(options).numbered(0);
        Self { is_aided, options }
    }

    pub fn of(game: &Summary) -> Self {
        Self::new(game.options, game.aids.any())
    }

    pub fn options(self) -> Options {
        self.options
    }

    /// Returns those of `games` that have a result in this table.
    pub fn entrants<'a>(
        self,
        games: impl Iterator<Item = &'a Summary>,
    ) -> impl Iterator<Item = &'a Summary> {
        let may_belong = move |game: &&Summary| game.options.is_same_mode(self.options);
        games
            .filter(may_belong)
            .filter(move |game| game.result().is_some() && Self::of(game) == self)
    }

    /// Returns this table's records among `games`, the best first.
    pub fn best<'a>(self, games: impl Iterator<Item = &'a Summary>) -> Vec<Summary> {
        let mut games: Vec<&Summary> = self.entrants(games).collect();
        games.sort_by_cached_key(|game| game.rank());
        // Undoing the fatal move gives a game several endings.
        let mut ids = BTreeSet::new();
        games
            .into_iter()
            .filter(|game| !self.is_aided || ids.insert(game.id))
            .take(PLACES)
            .copied()
            .collect()
    }
}

impl Summary {
    /// Returns a key that sorts better games first. Time breaks a tie in pieces, and otherwise the
    /// earlier game is ahead.
    pub(super) fn rank(&self) -> (Points, u64, u64, Key) {
        let (result, ticks) = match self.options.measure() {
            // Pieces say nothing across levels, so more stars come first, and then the later level.
            _ if self.options.is_level() => (
                Points::MAX
                    - (Points::from(self.stars()) << 32)
                    - Points::from(self.options.edition),
                self.outcome.moves,
            ),
            measure if measure.grows() => (Points::MAX - self.outcome.by(measure), 0),
            measure => (self.outcome.by(measure), self.outcome.ticks),
        };
        (result, ticks, self.played_at, self.key())
    }

    /// Returns the game's result in its mode's measure. An unfinished race has none, nor has a
    /// match against a program, which may be of any strength, or a mode that is not ranked.
    pub fn result(&self) -> Option<Points> {
        let measure = self.options.measure();
        let is_won = self.outcome.is_won && self.options.opponent() != Some(Opponent::Program);
        (self.options.spec().is_ranked && (measure.grows() || is_won))
            .then(|| self.outcome.by(measure))
    }
}

/// Returns the records of every table.
pub fn all<'a>(games: impl Iterator<Item = &'a Summary>) -> impl Iterator<Item = Summary> {
    let mut tables = BTreeMap::<Table, Vec<Summary>>::new();
    games.for_each(|game| tables.entry(Table::of(game)).or_default().push(*game));
    tables.into_iter().flat_map(|(table, games)| table.best(games.iter()))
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
            points: sum.points.saturating_add(game.score),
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

/// Returns the results of a table from the first played to the last, in at most `columns`
/// stretches.
pub fn over_time<'a>(
    table: Table,
    games: impl Iterator<Item = &'a Summary>,
    columns: usize,
) -> Vec<Stretch> {
    let (measure, mut games) = (table.options.measure(), table.entrants(games).collect::<Vec<_>>());
    games.sort_by_key(|game| game.played_at);
    let stretch = |games: &[&Summary]| {
        let results = games.iter().map(|game| game.outcome.by(measure));
        // The results themselves may be too large to add up.
        let count = games.len() as Points;
        let (whole, rest) = results
            .clone()
            .fold((0, 0), |(whole, rest), result| (whole + result / count, rest + result % count));
        Stretch {
            games: games.len(),
            mean: whole + rest / count,
            best: results
                .reduce(|best, next| if measure.is_better(next, best) { next } else { best })
                .unwrap_or(0),
            dates: [games[0].played_at, games[games.len() - 1].played_at],
        }
    };
    games.chunks(games.len().div_ceil(columns).max(1)).map(stretch).collect()
}

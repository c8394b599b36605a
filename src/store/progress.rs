//! The daily challenge's streak and the solved puzzles, worked out from the finished games.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{Store, Summary};
use crate::rules::{Day, GameKind, Mode, ModeSource, puzzle};

/// A player's games of one day's challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempts {
    /// The best try. One that a bot or another player had a part in stands only if there is no
    /// other.
    pub best: Summary,
    /// Which try was the best, counted from 1.
    pub number: u32,
    pub count: u32,
}

/// Every daily challenge that was played, with help or without.
pub struct Dailies(BTreeMap<(Day, GameKind), Attempts>);

impl Dailies {
    pub fn of<'a>(games: impl Iterator<Item = &'a Summary> + Clone) -> Self {
        let games = games.filter(|game| game.options.spec().source == ModeSource::Day);
        let challenge = |game: &Summary| (Day(game.options.edition), game.options.kind());
        let merit =
            |game: &Summary| (game.aids.is_own_play(), game.outcome.score, Reverse(game.played_at));
        let mut days = BTreeMap::new();
        for &game in games.clone() {
            let first = Attempts { best: game, number: 1, count: 0 };
            let attempts = days.entry(challenge(&game)).or_insert(first);
            attempts.count += 1;
            if merit(&game) > merit(&attempts.best) {
                attempts.best = game;
            }
        }
        for game in games {
            days.entry(challenge(game)).and_modify(|attempts: &mut Attempts| {
                attempts.number += u32::from(game.played_at < attempts.best.played_at)
            });
        }
        Self(days)
    }

    pub fn get(&self, day: Day, kind: GameKind) -> Option<Attempts> {
        self.0.get(&(day, kind)).copied()
    }

    pub fn first_day(&self) -> Option<Day> {
        self.0.keys().next().map(|&(day, _)| day)
    }

    /// Returns the current and the longest run of days with any game's challenge. A streak that
    /// reaches yesterday stands until today is over.
    pub fn streaks(&self, today: Day) -> (u32, u32) {
        let mut days: Vec<u32> = self.0.keys().map(|(day, _)| day.0).collect();
        days.dedup();
        let runs = || days.chunk_by(|day, next| day + 1 == *next);
        let is_alive =
            |run: &&[u32]| run.contains(&today.0) || run.contains(&today.0.wrapping_sub(1));
        let length = |run: &[u32]| run.len() as u32;
        (runs().find(is_alive).map_or(0, length), runs().map(length).max().unwrap_or(0))
    }
}

fn solved_in<'a>(games: impl Iterator<Item = &'a Summary>) -> BTreeSet<u32> {
    let solved = games
        .filter(|game| game.options.spec().source == ModeSource::Puzzles && game.outcome.is_won);
    solved.map(|game| game.options.edition).filter(|&number| number > 0).collect()
}

impl Store {
    /// Returns the numbers of the built-in puzzles that have been solved.
    pub fn solved_puzzles(&self) -> BTreeSet<u32> {
        solved_in(self.games())
    }

    /// Counts the built-in puzzles that the player has solved with their own moves.
    pub(super) fn own_puzzle_count(&self) -> usize {
        let solved = solved_in(self.games().filter(|game| game.aids.is_own_play()));
        solved.range(..=puzzle::count(Mode::Puzzles)).count()
    }

    /// Returns the first unsolved puzzle from number `from` on, and then from the start. If there
    /// is none, it returns `from`.
    pub fn next_puzzle(&self, from: u32) -> u32 {
        let (solved, count) = (self.solved_puzzles(), puzzle::count(Mode::Puzzles));
        let from = from.clamp(1, count);
        (from..=count).chain(1..from).find(|number| !solved.contains(number)).unwrap_or(from)
    }
}

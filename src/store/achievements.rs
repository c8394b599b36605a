//! The achievements, worked out from the player's games and feats.

use std::collections::BTreeMap;

pub use super::feats::Feats;
use super::{Store, Summary, feats::Feat, progress::Dailies};
use crate::rules::{Choice, Day, Finish, GameKind, Medal, MedalScale, Mode, Points, Stack, puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    /// The achievement's name in message ids.
    pub id: &'static str,
    /// The game that the achievement belongs to, or None if it belongs to no single game.
    pub game: Option<GameKind>,
    /// How much has been done, which is never more than the goal.
    pub done: u64,
    pub goal: u64,
}

impl Achievement {
    pub fn is_earned(&self) -> bool {
        self.done >= self.goal
    }
}

/// An achievement's id, how much has been done, and its goal.
type Row = (&'static str, u64, u64);

impl Store {
    /// Lists every achievement, always in the same order. It looks at every game.
    pub fn achievements(&self) -> Vec<Achievement> {
        let parts = [
            (Some(GameKind::Fusion), self.of_fusion()),
            (Some(GameKind::Blocks), self.of_blocks()),
            (Some(GameKind::Twenty48), self.of_twenty48()),
            (None, self.of_any_game()),
        ];
        let of_part = |(game, rows): (_, Vec<Row>)| {
            let of_row =
                move |(id, done, goal): Row| Achievement { id, game, done: done.min(goal), goal };
            rows.into_iter().map(of_row)
        };
        parts.into_iter().flat_map(of_part).collect()
    }

    /// Lists the games that count, finished or not.
    fn own_games(&self, kind: GameKind) -> impl Iterator<Item = &Summary> {
        self.results().filter(move |game| {
            game.options.kind() == kind
                && game.aids.is_own_play()
                && game.options.spec().is_ranked
                && !game.options.mode().has_puzzle()
        })
    }

    fn of_fusion(&self) -> Vec<Row> {
        let (games, feats) = (|| self.own_games(GameKind::Fusion), self.feats());
        let (tile, chain) = (best_tile(games()), feats.get(Feat::Chain));
        let puzzles = self.own_puzzle_count() as u64;
        let levels = self.games().filter(|game| {
            game.options.is_level() && game.options.has_feats() && game.aids.is_own_play()
        });
        vec![
            ("fusion-row", rows_in_all(games().chain(levels)), 1),
            ("fusion-clean", feats.get(Feat::CleanRow), 1),
            ("fusion-slide", feats.get(Feat::Slide), 1),
            ("fusion-chain-3", chain, 3),
            ("fusion-chain-5", chain, 5),
            ("fusion-chain-8", chain, 8),
            ("fusion-256", tile, 256),
            ("fusion-2048", tile, 2048),
            ("fusion-4096", tile, 4096),
            ("puzzles-10", puzzles, 10),
            ("puzzles-all", puzzles, puzzle::count(Mode::Puzzles).into()),
        ]
    }

    fn of_blocks(&self) -> Vec<Row> {
        let (games, feats) = (|| self.own_games(GameKind::Blocks), self.feats());
        let has_sprinted = games().any(|game| {
            let spec = game.options.spec();
            (spec.finish, spec.stack) == (Finish::ChosenRowsWithSplits, Stack::Empty)
                && game.outcome.is_won
        });
        let matches =
            games().filter(|game| game.options.medal_scale() == Some(MedalScale::OpponentLevel));
        vec![
            ("blocks-four", feats.get(Feat::RowsAtOnce), 4),
            ("blocks-spin", feats.get(Feat::RowsWithSpin), 1),
            ("blocks-spin-triple", feats.get(Feat::RowsWithSpin), 3),
            ("blocks-back-to-back", feats.get(Feat::BackToBack), 1),
            ("blocks-combo", feats.get(Feat::ClearsInARow), 5),
            ("blocks-empty", feats.get(Feat::EmptyWell), 1),
            ("blocks-sprint", has_sprinted.into(), 1),
            ("blocks-rows", rows_in_all(games()), 1000),
            ("blocks-versus", largest(matches.filter_map(Summary::medal_value)), 4),
        ]
    }

    fn of_twenty48(&self) -> Vec<Row> {
        let up_to = |size| {
            let games = self.own_games(GameKind::Twenty48);
            games.filter(move |game| game.options.get(Choice::Size) <= size)
        };
        let tile = best_tile(up_to(4));
        vec![
            ("2048-512", tile, 512),
            ("2048-2048", tile, 2048),
            ("2048-4096", best_tile(up_to(4).filter(|game| !game.aids.any())), 4096),
            ("2048-small", best_tile(up_to(3)), 256),
            ("2048-merges", self.feats().get(Feat::MergesAtOnce), 4),
        ]
    }

    fn of_any_game(&self) -> Vec<Row> {
        let has_finished = |&kind: &GameKind| self.own_games(kind).any(|game| game.outcome.is_over);
        let finished = GameKind::ALL.into_iter().filter(has_finished).count() as u64;
        let dailies = Dailies::of(self.games().filter(|game| game.aids.is_own_play()));
        // The longest streak does not depend on what day it is.
        let (_, streak) = dailies.streaks(Day(0));
        let medals = self.best_medals();
        vec![
            ("all-games", finished, GameKind::ALL.len() as u64),
            ("daily-3", streak.into(), 3),
            ("daily-7", streak.into(), 7),
            ("medals-10", medals.iter().map(|&medal| medal as u64 + 1).sum(), 10),
            ("medal-gold", medals.iter().any(|&medal| medal >= Medal::Gold).into(), 1),
        ]
    }
}

fn largest(values: impl Iterator<Item = Points>) -> u64 {
    values.max().map_or(0, |value| value.try_into().unwrap_or(u64::MAX))
}

fn best_tile<'a>(games: impl Iterator<Item = &'a Summary>) -> u64 {
    largest(games.filter_map(|game| Some(game.outcome.best_tile?.value())))
}

/// Adds up the rows of these games. Each counts once, though it may have a peak, a save and several
/// endings.
fn rows_in_all<'a>(games: impl Iterator<Item = &'a Summary>) -> u64 {
    let mut rows = BTreeMap::new();
    for game in games {
        let most = rows.entry(game.id).or_insert(0);
        *most = game.outcome.rows.max(*most);
    }
    rows.into_values().map(u64::from).sum()
}

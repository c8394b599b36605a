//! The achievements that stored games earn.

use super::{
    Memory,
    medals::{aided, ended, won},
};
use crate::{
    rules::{GameKind, Number},
    store::{Aids, Replay, Store},
};

/// Returns how much of each of these has been done.
pub fn done<const N: usize>(store: &Store, ids: [&str; N]) -> [u64; N] {
    let all = store.achievements();
    ids.map(|id| all.iter().find(|each| each.id == id).unwrap().done)
}

fn store_of(games: impl IntoIterator<Item = Replay>) -> Store {
    let mut store = Memory::default().open();
    games.into_iter().for_each(|game| store.finish(game));
    store
}

#[test]
fn a_new_player_has_thirty_to_earn_listed_by_game() {
    let all = store_of([]).achievements();
    assert!(all.iter().all(|each| each.done == 0 && !each.is_earned()));
    let parts = all.chunk_by(|a, b| a.game == b.game).map(|part| (part[0].game, part.len()));
    let games = GameKind::ALL.map(Some).into_iter().chain([None]);
    assert!(parts.eq(games.zip([11, 9, 5, 5])));
}

#[test]
fn tiles_count_on_small_grids_by_own_play_and_stop_at_the_goal() {
    let with_tile = |query, number, value| {
        ended(query, number, |outcome| outcome.best_tile = Number::from_value(value))
    };
    let mut store = store_of([
        with_tile("game=2048&size=5", 1, 8192),
        aided(with_tile("game=2048", 2, 8192), Aids::with_bot),
        aided(with_tile("game=2048", 3, 1024), Aids::with_hints),
        with_tile("game=2048&size=3", 4, 128),
        with_tile("game=fusion&mode=puzzles&puzzle=1", 5, 4096),
    ]);
    let mut under_way = with_tile("game=fusion&mode=zen", 6, 512);
    (under_way.summary.outcome.score, under_way.summary.outcome.is_over) = (4000, false);
    store.save(under_way);
    assert_eq!(
        done(&store, ["2048-512", "2048-2048", "2048-4096", "2048-small"]),
        [512, 1024, 128, 128]
    );
    assert_eq!(done(&store, ["fusion-256", "fusion-2048", "all-games"]), [256, 512, 1]);
}

#[test]
fn rows_add_up_with_each_game_once_and_a_dig_is_no_sprint() {
    let with_rows = |number, rows: u32| {
        ended("game=blocks", number, |outcome| (outcome.rows, outcome.ticks) = (rows, rows.into()))
    };
    let mut store = store_of([
        with_rows(1, 100),
        with_rows(1, 130),
        with_rows(2, 20),
        won("game=blocks&mode=dig", 3, 500),
        ended("game=blocks&mode=sprint", 4, |_| {}),
        won("game=blocks&mode=versus&opponent=3", 5, 500),
    ]);
    let ids = ["blocks-rows", "blocks-sprint", "blocks-versus", "fusion-row"];
    assert_eq!(done(&store, ids), [150, 0, 3, 0]);
    store.finish(won("game=blocks&mode=sprint&rows=20", 6, 500));
    store.finish(won("game=blocks&mode=versus&opponent=6", 7, 500));
    store.finish(ended("game=fusion", 8, |outcome| outcome.rows = 5));
    assert_eq!(done(&store, ids), [150, 1, 4, 1]);
}

#[test]
fn each_mode_counts_its_best_medal_once() {
    let mut store = store_of([
        won("game=blocks&mode=sprint", 1, 80),
        won("game=blocks&mode=sprint&rows=20", 2, 70),
        won("game=blocks&mode=versus&opponent=1", 3, 80),
    ]);
    assert_eq!(done(&store, ["medals-10", "medal-gold"]), [3, 0]);
    store.finish(won("game=blocks&mode=sprint&rows=100", 4, 140));
    for puzzle in 1..=3 {
        store.finish(won(&format!("game=fusion&mode=puzzles&puzzle={puzzle}"), 4 + puzzle, 1));
    }
    assert_eq!(done(&store, ["medals-10", "medal-gold", "puzzles-all"]), [5, 1, 3]);
}

#[test]
fn the_longest_streak_of_own_dailies_counts() {
    let daily = |day: u32| {
        let mut game = ended("game=2048&mode=daily", day.into(), |_| {});
        game.summary.options.edition = day;
        if day == 14 { aided(game, Aids::with_bot) } else { game }
    };
    let store = store_of([10, 11, 12, 13, 14, 15, 20].map(daily));
    assert_eq!(done(&store, ["daily-3", "daily-7"]), [3, 4]);
}

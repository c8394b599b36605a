//! The medals that stored games earn.

use super::{Memory, played_with};
use crate::{
    rules::{Medal, Outcome, testing::options},
    store::{Aids, Replay},
};

/// Makes a game that is over, and then has `change` set its outcome.
pub fn ended(query: &str, number: u64, change: impl FnOnce(&mut Outcome)) -> Replay {
    let mut replay = played_with(options(query), number, 0);
    replay.summary.outcome.is_over = true;
    change(&mut replay.summary.outcome);
    replay
}

pub fn won(query: &str, number: u64, seconds: u64) -> Replay {
    ended(query, number, |outcome| (outcome.is_won, outcome.ticks) = (true, seconds * 250))
}

pub fn aided(mut replay: Replay, aid: fn(Aids) -> Aids) -> Replay {
    replay.summary.aids = aid(replay.summary.aids);
    replay
}

#[test]
fn the_best_own_result_of_a_table_earns_its_medal() {
    let (sprint, mut store) = ("game=blocks&mode=sprint", Memory::default().open());
    let games = [
        (ended(sprint, 1, |outcome| outcome.ticks = 100), None),
        (aided(won(sprint, 2, 30), Aids::with_bot), None),
        (won(sprint, 3, 200), Some(200_000)),
        (aided(won(sprint, 4, 80), Aids::with_hints), Some(80_000)),
    ];
    for (game, value) in games {
        assert_eq!(store.medal(options(sprint)), None);
        assert_eq!(game.summary.medal_value(), value);
        store.finish(game);
        assert_eq!(store.medal_value(options(sprint)), value);
    }
    assert_eq!(store.medal(options(sprint)), Some(Medal::Silver));
    assert_eq!(store.medal(options("game=blocks&mode=sprint&rows=20")), None);
}

#[test]
fn versus_counts_the_highest_level_beaten_whichever_is_chosen() {
    let against = |opponent| format!("game=blocks&mode=versus&opponent={opponent}");
    let mut store = Memory::default().open();
    store.finish(won(&against("3"), 1, 100));
    store.finish(won(&against("1"), 2, 50));
    store.finish(ended(&against("8"), 3, |_| {}));
    store.finish(won(&against("person"), 4, 50));
    assert_eq!(store.medal_value(options(&against("8"))), Some(3));
    assert_eq!(store.medal(options(&against("1"))), Some(Medal::Silver));
    assert_eq!(store.medal_value(options(&against("person"))), None);
}

#[test]
fn puzzles_count_once_each_and_only_by_the_players_own_moves() {
    let solved =
        |puzzle, number| won(&format!("game=fusion&mode=puzzles&puzzle={puzzle}"), number, 1);
    let (puzzles, mut store) = (solved(1, 0).summary.options, Memory::default().open());
    assert_eq!((solved(1, 0).summary.medal_value(), store.medal_value(puzzles)), (None, None));
    for game in [solved(1, 1), solved(1, 2), solved(2, 3), aided(solved(3, 4), Aids::with_bot)] {
        store.finish(game);
    }
    assert_eq!((store.medal_value(puzzles), store.medal(puzzles)), (Some(2), None));
    store.finish(solved(9, 5));
    assert_eq!(store.medal(puzzles), Some(Medal::Bronze));
}

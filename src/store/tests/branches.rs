//! Two windows that play on from one save.

use std::collections::BTreeSet;

use super::Memory;
use crate::{
    rules::{Action, Direction, GameKind, Header, Input, Options, Recording},
    store::{Aids, Replay, Share},
};

/// Returns the same game, after these slides and then this many ticks of thought.
fn after(ways: &[usize], ticks: u64) -> Replay {
    let mut played = Recording::new(Header::new(Options::standard(GameKind::Twenty48), 7));
    for &way in ways {
        played.push(Input::Act(Action::Slide(Direction::ALL[way])));
        played.game.pass(10);
    }
    played.game.pass(ticks);
    Replay::of(&played, 1, Aids::default(), 0)
}

fn logs<'a>(games: impl IntoIterator<Item = &'a Replay>) -> BTreeSet<Vec<u8>> {
    games.into_iter().map(|game| game.logs[0].bytes().into()).collect()
}

#[test]
fn an_earlier_position_never_replaces_a_later_one_however_long_it_was_thought_about() {
    let (memory, later) = (Memory::default(), after(&[0, 1, 2, 3], 0));
    let (mut first, mut second) = (memory.open(), memory.open());
    second.save(later.clone());
    first.save(after(&[0, 1], 100_000));
    first.refresh();
    assert_eq!(
        [logs(memory.open().saves()), logs(first.saves())],
        [logs([&later]), logs([&later])]
    );
}

#[test]
fn branches_that_part_are_both_kept_and_do_not_multiply() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.open(), memory.open());
    let ways = [[0, 1, 2, 3, 0, 1, 2, 3], [0, 1, 3, 2, 1, 0, 3, 2]];
    for moves in 3..=8 {
        let [one, other] = ways.map(|ways| after(&ways[..moves], 0));
        first.save(one.clone());
        second.save(other.clone());
        let store = memory.open();
        assert!(logs(store.saves()).is_superset(&logs([&one, &other])) && store.saves().len() <= 3);
    }
}

#[test]
fn ending_or_dropping_a_game_keeps_what_another_window_played() {
    let (early, later) = (after(&[0, 1], 0), after(&[0, 1, 2, 3], 0));
    for is_recorded in [true, false] {
        let memory = Memory::default();
        let mut first = memory.open();
        first.save(early.clone());
        memory.open().save(later.clone());
        if is_recorded {
            first.finish(early.clone())
        } else {
            first.drop_save(1)
        }
        assert_eq!(logs(memory.open().saves()), logs([&later]));
    }
}

#[test]
fn a_backup_of_another_branch_is_kept_beside_the_one_here() {
    let (here, there) = (after(&[0, 1, 2], 0), after(&[0, 1, 3, 2], 0));
    let (mut store, mut other) = (Memory::default().open(), Memory::default().open());
    store.save(here.clone());
    other.save(there.clone());
    (0..2).for_each(|_| drop(store.restore(other.backup(), Share::Games)));
    assert_eq!((logs(store.saves()), store.saves().len()), (logs([&here, &there]), 2));
}

//! What is deleted stays deleted, and nothing else goes with it.

use std::collections::BTreeSet;

use rand::RngExt;

use super::{Memory, played};
use crate::{
    rules::{GameKind, Options, testing::seeds},
    store::{Key, Replay, Share, Store, Summary},
};

fn game(number: u64) -> Replay {
    played(GameKind::Twenty48, number, 60)
}

fn key(number: u64) -> Key {
    game(number).summary.key()
}

/// Returns the games in the records, and those that can be watched.
fn held(store: &Store) -> [BTreeSet<Key>; 2] {
    [
        store.games().map(Summary::key).collect(),
        store.watchable().iter().map(Summary::key).collect(),
    ]
}

fn keys(numbers: &[u64]) -> BTreeSet<Key> {
    numbers.iter().copied().map(key).collect()
}

/// Opens a window that plays games 0 to 2, and pins game 1.
fn filled(memory: &Memory) -> Store {
    let mut store = memory.open();
    (0..3).for_each(|number| store.finish(game(number)));
    store.pin(game(1));
    store
}

fn best_score(store: &Store) -> Option<u128> {
    store.best(Options::standard(GameKind::Twenty48)).map(|best| best.outcome.score)
}

#[test]
fn a_deleted_replay_leaves_its_game_and_no_window_writes_it_again() {
    let memory = Memory::default();
    let (mut player, mut deleter) = (filled(&memory), memory.open());
    deleter.delete_replay(key(1));
    player.flush();
    player.refresh();
    for mut store in [player, deleter, memory.open()] {
        assert_eq!(held(&store), [keys(&[0, 1, 2]), keys(&[0, 2])]);
        assert_eq!((store.replay(key(1)), store.new_problems()), (None, Vec::new()));
    }
    memory.open().pin(game(1));
    assert_eq!(memory.open().replay(key(1)), Some(game(1)));
}

#[test]
fn an_imported_replay_is_deleted_whether_or_not_it_is_still_pinned() {
    let memory = Memory::default();
    let mut store = memory.open();
    (0..2).for_each(|number| store.pin(game(number)));
    store.unpin(key(0));
    store.delete_replay(key(0));
    store.delete_game(key(1));
    assert_eq!((store.watchable(), memory.open().watchable()), (Vec::new(), Vec::new()));
}

#[test]
fn a_crash_at_any_write_deletes_the_game_whole_or_keeps_it() {
    for writes in 0..8 {
        for is_whole_game in [false, true] {
            let memory = Memory::default();
            let mut store = filled(&memory);
            // The game rests on its replay alone, as one does beside a long history.
            store.flush();
            memory.contents().files.retain(|path, _| !path.starts_with("history"));
            memory.contents().changes_left = Some(writes);
            if is_whole_game {
                store.delete_game(key(1))
            } else {
                store.delete_replay(key(1))
            }
            memory.contents().changes_left = None;
            let is_deleted = is_whole_game && !memory.paths_in("deleted").is_empty();
            let [games, replays] = held(&memory.open());
            assert_eq!(games, keys(if is_deleted { &[0, 2] } else { &[0, 1, 2] }), "{writes}");
            assert!(replays.is_subset(&games) && replays.is_superset(&keys(&[0, 2])), "{writes}");
            assert_eq!(memory.paths_in("replays").len(), replays.len(), "{writes}");
            assert!(writes < 7 || replays.len() == 2);
        }
    }
}

#[test]
fn a_deletion_on_a_full_disk_is_made_up_for_later() {
    let memory = Memory::default();
    let mut store = filled(&memory);
    memory.contents().changes_left = Some(0);
    store.delete_game(key(1));
    store.delete_replay(key(2));
    memory.contents().changes_left = None;
    store.flush();
    assert_eq!(held(&memory.open()), [keys(&[0, 2]), keys(&[0])]);
}

#[test]
fn a_stale_save_is_dropped_and_one_that_plays_on_is_kept() {
    let stage = |inputs| played(GameKind::Twenty48, 1, inputs);
    let memory = Memory::default();
    let (mut first, mut second) = (memory.open(), memory.open());
    first.finish(stage(60));
    first.delete_game(key(1));
    second.save(stage(30));
    assert_eq!((memory.open().saves().len(), best_score(&memory.open())), (0, None));
    second.finish(stage(60));
    assert_eq!(held(&memory.open()), [keys(&[]), keys(&[])]);
    first.finish(stage(60));
    assert_eq!(held(&first), [keys(&[]), keys(&[])]);
    second.save(stage(120));
    assert_eq!(memory.open().saves(), [&stage(120)]);
}

#[test]
fn a_peak_goes_with_the_last_ending_that_it_led_to() {
    let stage = |inputs| played(GameKind::Twenty48, 1, inputs);
    let memory = Memory::default();
    let (mut store, mut peak) = (memory.open(), stage(30).summary);
    peak.outcome.score = 10_000;
    store.keep_if_best(peak);
    [60, 120].into_iter().for_each(|inputs| store.finish(stage(inputs)));
    let mut other = memory.open();
    store.delete_game(stage(120).summary.key());
    assert_eq!(best_score(&memory.open()), Some(10_000));
    store.delete_game(stage(60).summary.key());
    other.refresh();
    assert_eq!([&store, &other, &memory.open()].map(best_score), [None; 3]);
    assert_eq!(memory.paths_in("peaks"), Vec::<String>::new());
}

#[test]
fn a_backup_brings_a_deleted_game_back_and_no_stale_window_loses_it() {
    let memory = Memory::default();
    let mut deleter = filled(&memory);
    // Only a history holds the game from here on.
    deleter.delete_replay(key(1));
    let backup = deleter.backup();
    deleter.delete_game(key(1));
    assert_eq!(deleter.backup().counts(), [2, 0, 2]);
    assert_eq!(memory.open().restore(backup, Share::Games).count(), 1);
    deleter.finish(game(3));
    assert_eq!(held(&memory.open())[0], keys(&[0, 1, 2, 3]));
    deleter.refresh();
    deleter.delete_game(key(1));
    assert_eq!(held(&memory.open())[0], keys(&[0, 2, 3]));
}

#[test]
fn windows_that_play_delete_import_and_crash_agree_on_what_is_left() {
    let games: Vec<Replay> = (0..60).map(game).collect();
    for (seed, mut rng) in seeds(30) {
        let memory = Memory::default();
        memory.contents().replay_budget = Some(1500);
        let mut windows = [memory.open(), memory.open(), memory.open()];
        let (mut kept, mut backup) = (BTreeSet::new(), windows[0].backup());
        for game in &games {
            windows[rng.random_range(0..3)].finish(game.clone());
            kept.insert(game.summary.key());
            let window = &mut windows[rng.random_range(0..3)];
            let known: Vec<Key> = window.games().map(Summary::key).collect();
            let chosen = known.get(rng.random_range(0..=known.len())).copied();
            match (rng.random_range(0..10), chosen) {
                (0..3, Some(key)) => {
                    let (notes, writes) = (memory.paths_in("deleted"), rng.random_range(0..12));
                    memory.contents().changes_left = Some(writes).filter(|&writes| writes < 5);
                    window.delete_game(key);
                    let has_crashed = memory.contents().changes_left.take().is_some();
                    if has_crashed {
                        *window = memory.open();
                    }
                    if !has_crashed || memory.paths_in("deleted") != notes {
                        kept.remove(&key);
                    }
                }
                (3, Some(key)) => window.delete_replay(key),
                (4, _) => backup = window.backup(),
                (5, _) => {
                    kept.extend(backup.games.iter().map(Summary::key));
                    window.restore(backup.clone(), Share::Games);
                }
                (6, _) => window.refresh(),
                (7, _) => window.flush(),
                _ => {}
            }
        }
        windows.iter_mut().for_each(Store::refresh);
        for store in windows.iter().chain([&memory.open()]) {
            let [games, replays] = held(store);
            assert!(games == kept && replays.is_subset(&kept), "seed {seed}");
        }
    }
}

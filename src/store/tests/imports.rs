//! What is taken from a backup, and undoing that.

use super::{Memory, played};
use crate::{
    rules::{GameKind, Options},
    store::{
        Backup, Replay, Share, Store, Summary,
        import::Import,
        settings::{Amount, Settings},
    },
};

fn game(number: u64) -> Replay {
    played(GameKind::Twenty48, number, 60)
}

/// Opens a store with three games, a save, a pin, a best that no game has, and other handling.
fn filled(memory: &Memory, first: u64) -> Store {
    let mut store = memory.open();
    (first..first + 3).for_each(|number| store.finish(game(number)));
    store.save(game(first + 3));
    store.pin(game(first + 4));
    let mut peak = game(first + 5).summary;
    peak.outcome.score = (10_000 + first).into();
    store.keep_if_best(peak);
    let mut settings = Settings::default();
    settings.set(Amount::Das, 80 + first as u16);
    store.set_settings(settings);
    store
}

fn friends() -> Backup {
    match Import::read(&filled(&Memory::default(), 10).backup().to_bytes()) {
        Ok(Import::Backup(backup)) => *backup,
        other => panic!("{other:?}"),
    }
}

/// Returns the games, the saves, the replays, the best score and the repeat delay.
fn figures(store: &Store) -> (usize, usize, usize, u128, u16) {
    let best = store.best(Options::standard(GameKind::Twenty48)).unwrap().outcome.score;
    let delay = store.settings()[Amount::Das];
    (store.games().count(), store.saves().len(), store.watchable().len(), best, delay)
}

#[test]
fn each_share_takes_only_its_part_and_is_undone_after_a_restart() {
    for (share, taken) in [
        (Share::Everything, (6, 2, 8, 10_010, 90)),
        (Share::Games, (6, 2, 8, 10_010, 80)),
        (Share::Settings, (3, 1, 4, 10_000, 90)),
        (Share::Replays, (3, 1, 8, 10_000, 80)),
    ] {
        let memory = Memory::default();
        let before = filled(&memory, 0).backup();
        memory.open().restore(friends(), share);
        assert_eq!(figures(&memory.open()), taken, "{share:?}");
        memory.open().restore(friends(), share);
        memory.open().undo_import();
        let mut store = memory.open();
        assert!(store.backup() == before && store.last_import().is_none(), "{share:?}");
    }
}

#[test]
fn an_undo_keeps_later_games_and_no_other_window_brings_the_import_back() {
    let memory = Memory::default();
    let mut store = filled(&memory, 0);
    store.restore(friends(), Share::Everything);
    let mut other = memory.open();
    store.finish(game(20));
    store.undo_import();
    other.finish(game(21));
    assert_eq!(figures(&memory.open()), (5, 1, 6, 10_000, 80));
    other.refresh();
    assert_eq!(figures(&other), (5, 1, 6, 10_000, 80));
}

#[test]
fn an_import_prunes_no_replay() {
    let memory = Memory::default();
    let mut store = memory.open();
    let lesser = |number| {
        let mut game = game(number);
        game.summary.outcome.score = 4;
        game
    };
    (30..45).for_each(|number| store.finish(lesser(number)));
    let own: Vec<Summary> = store.watchable();
    let room = memory
        .contents()
        .files
        .iter()
        .filter(|(path, _)| path.starts_with("replays"))
        .map(|(_, file)| file.len() as u64)
        .sum();
    memory.contents().replay_budget = Some(room);
    let mut friend = Memory::default().open();
    (50..80).for_each(|number| friend.finish(game(number)));
    store.restore(friend.backup(), Share::Games);
    store.undo_import();
    assert_eq!(memory.open().watchable(), own);
}

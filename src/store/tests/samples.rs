//! What each released format wrote must open whole. See `tests/samples/README.md`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Memory, folders::inventory, formats::plays_true};
use crate::{
    rules::{GameKind, Handling, Moment},
    store::{
        Replay, Store, Summary,
        import::Import,
        settings::{Feel, KeyAction, Keymap, Language, Pick, Preset, Switch},
    },
};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

/// Copies a folder into memory, since opening it may change it.
fn copy_of(folder: &Path) -> Memory {
    let (memory, mut unread) = (Memory::default(), vec![folder.to_owned()]);
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let name = path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
            memory.contents().files.insert(name, fs::read(&path).unwrap());
        }
    }
    memory
}

fn assert_holds_the_first_sample(mut store: Store) {
    let describe =
        |game: &Summary| (game.outcome.score, game.aids.any(), store.has_replay(game.key()));
    let mut games: Vec<_> = store.games().map(describe).collect();
    games.sort();
    assert_eq!(
        games,
        [(1216, true, true), (3220, false, true), (11852, false, false), (29333, false, true)]
    );
    assert!(store.saves().iter().map(|save| save.summary.outcome.score).eq([2231, 580]));
    assert!(store.saves().into_iter().all(plays_true));
    let watchable = store.watchable();
    assert!(
        watchable.iter().map(|game| store.is_pinned(game.key())).eq([false, true, false, false])
    );
    assert!(watchable.iter().all(|game| plays_true(&store.replay(game.key()).unwrap())));

    let settings = store.settings();
    assert_eq!(
        settings.handling().to_numbers(),
        ([110, 33, Handling::INSTANT_SOFT_DROP, 200, 0], [0; 2])
    );
    assert!(!settings[Switch::Grid] && settings.palette[2] == 0xB14FE8);
    assert_eq!(settings.keys, Keymap::of(Preset::Console));
    assert_eq!(store.new_problems(), []);
}

#[test]
fn a_data_folder_of_version_1_opens_whole() {
    assert_holds_the_first_sample(copy_of(&sample("v1/data")).open());
}

fn restored(backup: &str) -> Store {
    let file = fs::read(sample(backup)).unwrap();
    let Ok(Import::Backup(backup)) = Import::read(&file) else { panic!("it is no backup") };
    let memory = Memory::default();
    memory.open().restore(*backup, crate::store::Share::Everything);
    memory.open()
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    assert_holds_the_first_sample(restored("v1/everything.tfbackup"));
}

fn describe(game: &Summary) -> String {
    let (query, aids) = (game.options.to_query(), game.aids.names().collect::<Vec<_>>());
    format!("{query} {} {aids:?} {}", game.options.edition, game.outcome.score)
}

fn assert_plays_the_games_in(list: &str, store: &mut Store) {
    let games = store.watchable();
    assert!(games.iter().all(|game| plays_true(&store.replay(game.key()).unwrap())));
    let mut described: Vec<String> = games.iter().map(describe).collect();
    described.sort();
    assert!(described.iter().eq(fs::read_to_string(sample(list)).unwrap().lines()));
}

#[test]
fn every_mode_of_version_1_opens_and_plays_true() {
    let mut store = restored("v1/modes.tfbackup");
    assert_plays_the_games_in("v1/modes.txt", &mut store);
    let settings = store.settings();
    assert_eq!(settings.options(GameKind::Blocks, None).to_query(), "game=blocks&mode=dig&rows=18");
    assert_eq!(settings.strategies[0].to_entry(), "Red Fox = sequence:LDR+256+corner:10/2/1.5/3");
}

#[test]
fn the_files_of_a_page_of_version_2_open_whole() {
    let mut store = copy_of(&sample("v2/data")).open();
    let scores = |games: Vec<Summary>| Vec::from_iter(games.iter().map(|game| game.outcome.score));
    let saves = store.saves().iter().map(|save| save.summary).collect();
    assert_eq!([store.watchable(), saves].map(scores), [vec![92, 192, 236], vec![16, 76]]);
    assert!(store.saves().into_iter().all(plays_true));
    assert!(store.watchable().iter().all(|game| plays_true(&store.replay(game.key()).unwrap())));
    assert_eq!(store.settings().keys, Keymap::of(Preset::Console));
    assert_eq!(store.new_problems(), []);
}

#[test]
fn a_backup_of_version_2_opens_and_plays_true() {
    let mut store = restored("v2/everything.tfbackup");
    assert_plays_the_games_in("v2/games.txt", &mut store);
    let settings = store.settings();
    assert_eq!(
        Pick::ALL.map(|pick| pick.names()[settings.picked(pick)]),
        [Language::Chinese.tag(), "high-contrast", "classic", "by-game", "reduced", "right", "ms"]
    );
    assert_eq!(settings.buttons.keys(KeyAction::Hold)[0].short(), "LeftStickUp");
}

#[test]
fn the_matches_of_version_2_reach_the_same_results_from_a_log_for_each_seat() {
    let mut store = restored("v2/everything.tfbackup");
    let mut matches = store.watchable();
    matches.retain(|game| game.options.opponent().is_some());
    assert_eq!(matches.len(), 2);
    for game in matches {
        let mut playback = store.replay(game.key()).unwrap().playback();
        while !playback.seek(Moment::End) {}
        let file = Replay::of(&playback.take_over(), game.id, game.aids, game.played_at).to_bytes();
        let again = Replay::from_bytes(&file).unwrap();
        assert!(again.summary == game && again.logs.len() == 2 && plays_true(&again));
    }
}

fn assert_holds(list: &str, store: &mut Store) {
    assert_eq!(inventory(store), Vec::from_iter(fs::read_to_string(sample(list)).unwrap().lines()));
    assert!(store.watchable().iter().all(|game| plays_true(&store.replay(game.key()).unwrap())));
    assert!(store.saves().into_iter().all(plays_true));
    assert_eq!(store.new_problems(), []);
}

#[test]
fn a_data_folder_and_a_backup_of_version_3_open_whole() {
    let mut folder = copy_of(&sample("v3/data")).open();
    for store in [&mut folder, &mut restored("v3/everything.tfbackup")] {
        assert_holds("v3/contents.txt", store);
        let settings = store.settings();
        assert_eq!([&settings.name, &settings.server], ["琥珀 Fox", "https://example.org"]);
        assert!(
            settings.colour_sets[0].name == "Grey" && Feel::of(settings) == Some(Feel::Sprinter)
        );
    }
    assert!(folder.draft(GameKind::Fusion).is_some());
    let before = (folder.games().count(), folder.positions().len());
    folder.undo_import();
    assert_eq!((folder.games().count() + 1, folder.positions().len() + 1), before);
}

//! The Journey's stars, and the way that they open.

use super::Memory;
use crate::{
    rules::{Action, Header, Input, Recording, journey::LESSONS, puzzle::Puzzle, testing::options},
    store::{Aids, Replay, SETTINGS, Storage, Store, import::Import, journey::TRIES_BEFORE_HELP},
};

/// Returns a try at a level that once was another: its one piece wins this many stars.
pub fn try_at(number: u32, stars: u8, id: u64, aids: Aids) -> Replay {
    let limits = ["1 1 1", "1 0 0", "1 1 0", "1 1 1"][usize::from(stars)];
    let goal = if stars > 0 { 16 } else { 64 };
    let level: Puzzle =
        format!("goal: tile {goal}\nstars: {limits}\npieces: O 2 4 8 2\n. . 8 . . .")
            .parse()
            .unwrap();
    let chosen = options("game=fusion&mode=journey");
    let mut played =
        Recording::new(Header { puzzle: Some(level.into()), ..Header::new(chosen, 0) });
    played.push(Input::Act(Action::HardDrop));
    played.game.pass(500);
    let mut replay = Replay::of(&played, id, aids, id);
    replay.summary.options.edition = number;
    replay
}

fn stars(store: &Store) -> Vec<u8> {
    (1..=7).map(|number| store.journey().level(number).stars).collect()
}

#[test]
fn the_best_stars_stay_through_a_change_to_the_level_the_loss_of_replays_and_a_backup() {
    let memory = Memory::default();
    let mut store = memory.open();
    for (id, (number, stars)) in (1..).zip([(1, 3), (1, 1), (2, 0), (2, 2), (3, 0)]) {
        store.finish(try_at(number, stars, id, Aids::default()));
    }
    store.flush();
    for (name, _) in memory.list("replays").unwrap() {
        memory.remove(&format!("replays/{name}")).unwrap();
    }
    let (mut store, mut other) = (memory.open(), Memory::default().open());
    let Ok(Import::Backup(backup)) = Import::read(&store.backup().to_bytes()) else { panic!() };
    other.restore(*backup, crate::store::Share::Everything);
    for store in [store, other] {
        assert_eq!(stars(&store), [3, 2, 0, 0, 0, 0, 0]);
        let journey = store.journey();
        assert_eq!(
            (journey.next_level(), journey.is_open(3), journey.is_open(4)),
            (3, true, false)
        );
    }
}

#[test]
fn help_leaves_one_star_and_a_bot_none() {
    let mut store = Memory::default().open();
    let aids = Aids::default();
    for (number, aids) in (1..).zip([aids.with_hints(), aids.with_take_over(), aids.with_bot()]) {
        store.finish(try_at(number, 3, number.into(), aids));
    }
    assert_eq!(stars(&store)[..3], [1, 1, 0]);
    assert!(!store.journey().is_open(4));
}

#[test]
fn three_lost_tries_open_the_next_level_without_a_star() {
    let mut store = Memory::default().open();
    for id in 1..=TRIES_BEFORE_HELP {
        assert!(!store.journey().is_open(2));
        store.finish(try_at(1, 0, id.into(), Aids::default()));
    }
    assert_eq!((store.journey().is_open(2), store.journey().next_level()), (true, 1));
    store.finish(try_at(2, 1, 9, Aids::default()));
    assert_eq!((store.journey().total_stars(), store.journey().next_level()), (1, 3));
}

#[test]
fn the_steps_of_the_old_tutorial_stay_passed_whatever_is_played_afterwards() {
    for (entry, passed) in [("", LESSONS), ("&step=4", 3), ("&step=1", 0)] {
        let memory = Memory::default();
        let file =
            format!("version = 1\n[game]\nrecent_modes = [\"game=fusion&mode=tutorial{entry}\"]\n");
        memory.write(SETTINGS, file.as_bytes()).unwrap();
        let mut store = memory.open();
        let mut settings = store.settings().clone();
        settings.remember(options("game=fusion&mode=journey&level=9"));
        store.set_settings(settings);
        store.flush();
        let journey = memory.open().journey();
        assert_eq!((journey.total_stars(), journey.next_level()), (passed, passed + 1), "{entry}");
    }
}

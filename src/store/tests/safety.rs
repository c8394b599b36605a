//! Nothing is lost: not to a crash, a second window, a full disk or a damaged file.

use std::{collections::BTreeSet, io::ErrorKind};

use rand::RngExt;

use super::{Memory, feats::merges, folders::position, journey::try_at, played};
use crate::{
    rules::{GameKind, testing::seeds},
    store::{
        Aids, Key, Problem, Replay, Share, Store,
        import::Import,
        records::{self, Lifetime, Table},
        settings::{Amount, Settings, Switch},
    },
};

fn short(number: u64) -> Replay {
    played(GameKind::Twenty48, number, 60)
}

fn keys(store: &Store) -> BTreeSet<Key> {
    store.games().map(|game| game.key()).collect()
}

fn change(store: &mut Store, amount: Amount, value: u16) {
    let mut settings = store.settings().clone();
    settings.set(amount, value);
    store.set_settings(settings);
}

#[test]
fn windows_that_crash_at_any_write_lose_no_record() {
    let games: Vec<Replay> = (0..150).map(short).collect();
    for (seed, mut rng) in seeds(12) {
        let memory = Memory::default();
        memory.contents().replay_budget = Some(1500);
        let mut windows = [memory.open(), memory.open(), memory.open()];
        let mut recorded = BTreeSet::new();
        for game in &games {
            let window = &mut windows[rng.random_range(0..3)];
            window.save(game.clone());
            let writes_before_crash = Some(rng.random_range(0..20)).filter(|&writes| writes < 6);
            memory.contents().changes_left = writes_before_crash;
            window.finish(game.clone());
            memory.contents().changes_left = None;
            if writes_before_crash.is_some() {
                *window = memory.open();
                let is_saved = window.saves().iter().any(|save| save.summary.id == game.summary.id);
                assert_eq!(is_saved, writes_before_crash == Some(0), "seed {seed}");
            }
            recorded.extend((writes_before_crash != Some(0)).then(|| game.summary.key()));
        }
        let mut store = memory.open();
        assert_eq!((keys(&store), store.new_problems()), (recorded, Vec::new()), "seed {seed}");
        let records: Vec<_> = records::all(store.games()).collect();
        assert!(records.iter().all(|record| store.replay(record.key()).is_some()), "seed {seed}");
        assert!(memory.paths_in("replays").len() < 80 && memory.paths_in("history").len() <= 3);
    }
}

#[test]
fn windows_that_crash_at_any_write_lose_no_star_award_or_position() {
    let standing = |store: &mut Store| {
        store.load_positions();
        let awards = store.achievements().into_iter().map(|award| award.done);
        let stars = (1..=9).map(|level| store.journey().level(level).stars.into());
        let names =
            BTreeSet::from_iter(store.positions().iter().map(|(_, kept)| kept.name.clone()));
        (Vec::from_iter(awards.chain(stars)), names)
    };
    for (seed, mut rng) in seeds(4) {
        let memory = Memory::default();
        memory.contents().replay_budget = Some(600);
        let mut windows = [memory.open(), memory.open()];
        let mut before = standing(&mut memory.open());
        for step in 0..60 {
            let window = &mut windows[rng.random_range(0..2)];
            window.load_positions();
            memory.contents().changes_left = Some(rng.random_range(0..4));
            let mut kept = position(&format!("No. {}", rng.random_range(0..5)), GameKind::Blocks);
            kept.page_mut().comment = step.to_string();
            match (step % 4, window.positions().iter().find(|(_, old)| old.name == kept.name)) {
                (0, _) => window.finish(try_at(
                    rng.random_range(1..=9),
                    rng.random_range(0..4),
                    step,
                    Aids::default(),
                )),
                (1, _) => window.keep_feats(merges(step as usize / 12)),
                (_, Some(&(old, _))) => window.replace_position(old, kept),
                (_, None) => drop(window.keep_position(kept)),
            }
            memory.contents().changes_left = None;
            *window = memory.open();
            let after = standing(window);
            assert!(after.0.iter().zip(&before.0).all(|(now, then)| now >= then), "seed {seed}");
            assert!(
                after.1.is_superset(&before.1) && window.new_problems().is_empty(),
                "seed {seed}"
            );
            before = after;
        }
        assert!(before.1.len() > 3 && windows[0].journey().total_stars() > 3, "seed {seed}");
        assert!(windows[0].feats() != Default::default(), "seed {seed}");
    }
}

#[test]
fn pruning_takes_the_oldest_and_spares_records_and_pins() {
    let memory = Memory::default();
    memory.contents().replay_budget = Some(2000);
    let mut store = memory.open();
    let games: Vec<Replay> = (0..80).map(short).collect();
    let worst = games[..20].iter().min_by_key(|game| game.summary.outcome.score).unwrap();
    store.pin(worst.clone());
    games.iter().for_each(|game| store.finish(game.clone()));

    let mut store = memory.open();
    let best = Table::of(&worst.summary).best(store.games());
    let mut scores: Vec<_> = games.iter().map(|game| game.summary.outcome.score).collect();
    scores.sort();
    assert!(best.iter().map(|game| game.outcome.score).eq(scores.iter().rev().take(10).copied()));
    let (spared, ordinary): (Vec<_>, Vec<_>) =
        games.iter().partition(|game| *game == worst || best.contains(&game.summary));
    assert!(spared.iter().all(|&game| store.replay(game.summary.key()).as_ref() == Some(game)));
    let kept: Vec<bool> =
        ordinary.iter().map(|game| store.has_replay(game.summary.key())).collect();
    assert!(kept.is_sorted() && !kept[0] && kept[kept.len() - 5]);
    let sizes =
        ordinary.iter().zip(kept).filter(|(_, kept)| *kept).map(|(game, _)| game.to_bytes().len());
    assert!(sizes.sum::<usize>() <= 2000);
    let lifetime = Lifetime::of(store.games());
    assert_eq!((lifetime.games, lifetime.points), (80, scores.iter().sum()));
}

#[test]
fn aided_games_are_ranked_apart() {
    let (plain, mut aided) = (short(1).summary, short(2).summary);
    aided.aids = aided.aids.with_take_over();
    for game in [plain, aided] {
        assert_eq!(Table::of(&game).best([plain, aided].iter()), [game]);
    }
}

#[test]
fn a_chart_holds_every_game_in_order() {
    let games: Vec<_> = (0..7).rev().map(|number| short(number).summary).collect();
    let stretches = records::over_time(Table::of(&games[0]), games.iter(), 3);
    assert!(stretches.iter().map(|stretch| stretch.games).eq([3, 3, 1]));
    assert_eq!(
        stretches[0].mean,
        games[4..].iter().map(|game| game.outcome.score).sum::<u128>() / 3
    );
    assert_eq!(
        (stretches[2].best, stretches[0].dates[0]),
        (games[0].outcome.score, games[6].played_at)
    );
}

#[test]
fn two_windows_keep_both_ends_of_one_game_and_each_others_settings() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.open(), memory.open());
    first.finish(played(GameKind::Twenty48, 1, 40));
    second.finish(played(GameKind::Twenty48, 1, 90));
    change(&mut first, Amount::Das, 80);
    change(&mut second, Amount::Arr, 0);
    first.refresh();
    assert_eq!(
        (first.games().count(), first.settings()[Amount::Das], first.settings()[Amount::Arr]),
        (2, 80, 0)
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    for (folder, is_newer) in ["saves", "replays", "pinned", "history"]
        .into_iter()
        .flat_map(|folder| [(folder, false), (folder, true)])
    {
        let memory = Memory::default();
        let mut store = memory.open();
        (0..3).for_each(|number| store.finish(short(number)));
        store.save(short(40));
        store.pin(short(41));
        let path = memory.paths_in(folder).remove(0);
        let spoilt = {
            let mut contents = memory.contents();
            let file = contents.files.get_mut(&path).unwrap();
            file[if is_newer { 3 } else { 20 }] += 1;
            file.clone()
        };

        let mut store = memory.open();
        let backup = store.backup();
        store.restore(backup, Share::Everything);
        (50..54).for_each(|number| store.finish(short(number)));
        assert_eq!(store.games().count(), 7, "a game outlives its replay, or its history");
        assert_eq!(
            store.new_problems(),
            [if is_newer { Problem::Newer } else { Problem::SetAside(path.clone()) }]
        );
        let place = if is_newer { path } else { memory.paths_in("set-aside").remove(0) };
        assert_eq!(memory.contents().files[&place], spoilt);
        assert!(memory.open().new_problems().iter().all(|problem| *problem == Problem::Newer));
    }
}

#[test]
fn a_full_disk_is_told_once_and_made_up_for_later() {
    let memory = Memory::default();
    memory.contents().changes_left = Some(0);
    let mut store = memory.open();
    store.save(short(1));
    assert_eq!(store.new_problems(), [Problem::Unavailable(ErrorKind::StorageFull)]);
    store.finish(short(2));
    change(&mut store, Amount::Das, 80);
    store.refresh();
    assert_eq!(
        (store.new_problems(), store.saves().len(), store.settings()[Amount::Das]),
        (Vec::new(), 1, 80)
    );
    assert_eq!(store.replay(short(2).summary.key()), Some(short(2)));

    memory.contents().changes_left = None;
    store.flush();
    let store = memory.open();
    assert_eq!(
        (store.games().count(), store.saves().len(), store.settings()[Amount::Das]),
        (1, 1, 80)
    );
}

#[test]
fn a_backup_adds_everything_to_another_machine_once() {
    let (here, there) = (Memory::default(), Memory::default());
    here.contents().replay_budget = Some(500);
    let mut store = here.open();
    (0..20).for_each(|number| store.finish(short(number)));
    store.save(short(30));
    store.pin(short(31));
    let mut settings = Settings::default();
    settings.set(Amount::Das, 80);
    settings[Switch::FullScreen] = true;
    store.set_settings(settings);
    let file = store.backup().to_bytes();

    let mut other = there.open();
    other.finish(short(40));
    other.save(short(41));
    change(&mut other, Amount::Arr, 5);
    for added in [22, 0] {
        let Ok(Import::Backup(backup)) = Import::read(&file) else { panic!("no backup") };
        let receipt = other.restore(*backup, Share::Everything);
        assert_eq!((receipt.count(), receipt.has_settings()), (added, added > 0));
    }
    let other = there.open();
    assert_eq!((other.games().count(), other.saves().len()), (21, 2));
    assert_eq!(other.watchable()[1..], store.watchable());
    assert!(other.is_pinned(short(31).summary.key()) && !other.is_own(short(31).summary.key()));
    assert_eq!((other.settings()[Amount::Das], other.settings()[Switch::FullScreen]), (80, false));
    let former = there.paths_in("set-aside").remove(0);
    assert!(String::from_utf8_lossy(&there.contents().files[&former]).contains("arr_ms = 5"));
}

#[test]
fn an_imported_replay_that_is_unpinned_by_mistake_can_be_pinned_again() {
    let (memory, replay) = (Memory::default(), short(1));
    memory.open().pin(replay.clone());
    let mut store = memory.open();
    store.unpin(replay.summary.key());
    assert_eq!((store.watchable(), memory.open().watchable()), (vec![replay.summary], Vec::new()));
    assert_eq!(store.replay(replay.summary.key()), Some(replay));
}

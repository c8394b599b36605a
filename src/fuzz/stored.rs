//! The binary files. Each is sealed anew after its mutation, or only the checksum would be tested.

use crate::{
    practice::Document,
    rules::{GameKind, Mode, puzzle::Puzzle},
};
use std::{fs, path::Path, sync::Arc};

use rand::RngExt;

use super::{Form, fuzz, usage};
use crate::{
    rules::{
        Action, Header, Input, Log, Position, Recording, Seat,
        testing::{every_mode, options, pick, random_input, seeds},
    },
    store::{
        Aids, Replay, Summary,
        tests::{
            Memory,
            folders::{full_folder, inventory, round_in_a_room},
            played_with,
        },
    },
};

/// The length of a file's mark, which is the letters of its kind and its version.
const MARK: usize = 4;
const CHECKSUM: usize = 4;

/// A backup with its replays unread: the settings, the games and the three folders.
type Bundle = (String, Vec<Summary>, [Vec<Vec<u8>>; 3]);

pub fn sealed(mark: &[u8], contents: &[u8]) -> Vec<u8> {
    let file = [mark, contents].concat();
    [&file[..], &crc32fast::hash(&file).to_le_bytes()].concat()
}

fn contents(file: &[u8]) -> &[u8] {
    file.get(MARK..file.len().saturating_sub(CHECKSUM)).unwrap_or_default()
}

pub fn released(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

/// Plays a game that also has undo, redo and the rival's input, which random play leaves out.
fn played_in_full(header: Header) -> Replay {
    let (mut recording, (_, mut rng)) = (Recording::new(header), seeds(1).next().unwrap());
    for _ in 0..40 {
        let inputs = [random_input(&mut rng), Input::Act(Action::Undo), Input::Act(Action::Redo)];
        let input = if rng.random_ratio(1, 5) { pick(&mut rng, &inputs) } else { inputs[0] };
        recording.push_for(pick(&mut rng, &[Seat::Player, Seat::Rival]), input);
        recording.game.wait(40);
    }
    Replay::of(&recording, 7, Aids::default().with_hints(), 1_800_000_000)
}

fn replays() -> Vec<Replay> {
    let usual = |query| Header::new(options(query), 1);
    let set = |query, text| {
        let position = Position::read(text, options(query)).unwrap();
        Header { position: Some(Arc::new(position)), ..usual(query) }
    };
    let unusual = [
        set("game=blocks&mode=zen&rules=classic&random-colours=1", "TTT....###\n#########."),
        set("game=blocks&mode=zen", "#########.\n#Q=[L](T)JSO"),
        set("game=2048&size=3", "2 . 4\n. . 8\n256 4 2"),
        usual("game=blocks&mode=versus&opponent=person"),
        usual("game=fusion&wide=1&level=15&no-gravity=1"),
        usual("game=2048&mode=race&size=3&goal=8&even-odds=1"),
    ];
    let modes = (0..).zip(every_mode()).map(|(number, mode)| played_with(mode, number, 20));
    modes.chain(unusual.map(played_in_full)).chain([round_in_a_room()]).collect()
}

#[test]
fn replay_files() {
    let released =
        ["2048", "blocks", "fusion"].map(|game| released(&format!("v1/{game}.tfreplay")));
    let files: Vec<_> = replays().iter().map(Replay::to_bytes).chain(released).collect();
    fuzz(2000, Form::Binary, files.iter().map(|file| contents(file)), |input, rng| {
        usage::import(&sealed(b"TFR\x02", input), rng)
            | usage::import(&sealed(b"TFR\x03", input), rng)
    });
}

/// Mutates logs by themselves, since a file refuses one whose length has changed before reading it.
#[test]
fn logs_in_any_mode() {
    let replays = replays();
    let logs: Vec<Vec<u8>> =
        replays.iter().flat_map(|replay| &replay.logs).map(|log| log.bytes().into()).collect();
    fuzz(1000, Form::Binary, logs, move |input, rng| {
        let Some(log) = Log::from_bytes(input.into()) else { return false };
        let mut replay = replays[rng.random_range(0..replays.len())].clone();
        let seat = rng.random_range(0..replay.logs.len());
        replay.logs[seat] = log;
        let last_tick = replay.logs.iter().map(Log::last_tick).max().unwrap();
        replay.summary.outcome.ticks = last_tick + pick(rng, &[0, 1, 2000]);
        usage::watch(&replay, rng);
        true
    });
}

#[test]
fn saves() {
    let files: Vec<_> = replays().iter().map(Replay::to_bytes).collect();
    fuzz(1000, Form::Binary, files.iter().map(|file| contents(file)), |input, rng| {
        let (memory, file) = (Memory::default(), sealed(b"TFR\x03", input));
        let path = Replay::from_bytes(&file)
            .map_or("saves/0000000000000000.tfreplay".into(), |save| save.path_as_save());
        memory.contents().files.insert(path, file.clone());
        let mut store = memory.open();
        store.saves().into_iter().for_each(|save| usage::watch(save, rng));
        assert!(memory.contents().files.values().eq([&file]), "it is kept, or else set aside");
        assert_eq!(store.saves().len() + store.new_problems().len(), 1);
        store.saves().len() == 1
    });
}

#[test]
fn histories() {
    let games: Vec<_> = replays().iter().map(|replay| replay.summary).collect();
    let lists = games.chunks(1).chain(games.chunks(5));
    let lists = lists.map(|games| postcard::to_allocvec(games).unwrap());
    fuzz(10_000, Form::Binary, lists, |input, _| {
        let memory = Memory::default();
        memory.contents().files.insert("history/a.tfhistory".into(), sealed(b"TFH\x02", input));
        let mut store = memory.open();
        usage::rank(&store.games().copied().collect::<Vec<_>>());
        store.next_puzzle(1);
        store.finish(played_with(options("game=2048"), 0, 0));
        assert!(memory.open().games().eq(store.games()));
        store.new_problems().is_empty()
    });
}

#[test]
fn backups() {
    let bundle = |replays: &[Replay]| {
        let files = [0, 1, 2].map(|place| Vec::from_iter(replays.get(place).map(Replay::to_bytes)));
        let bundle: Bundle = ("das_ms = 90".into(), vec![replays[0].summary], files);
        postcard::to_allocvec(&bundle).unwrap()
    };
    let mut samples: Vec<_> = replays().chunks(3).map(bundle).collect();
    samples.push(contents(&released("v2/everything.tfbackup")).into());
    fuzz(300, Form::Binary, samples, |input, rng| {
        let resealed = postcard::from_bytes(input).map(|mut bundle: Bundle| {
            for file in bundle.2.iter_mut().flatten() {
                *file = sealed(&file[..file.len().min(MARK)], contents(file));
            }
            postcard::to_allocvec(&bundle).unwrap()
        });
        usage::import(&sealed(b"TFB\x02", resealed.as_deref().unwrap_or(input)), rng)
    });
}

#[test]
fn positions() {
    let pages = Document::of_fumen(
        "v115@qgRpHeRpCehlAeg0BeRpBewwglAeg0BeRpglxwglh0?AeQ4ilAewwAeRpAeR4zhAeRpJerrIvhCtBBTcBSXB",
    )
    .unwrap();
    let puzzle = Document::of_puzzle(&Puzzle::built_in(Mode::Puzzles, 9).unwrap());
    let mut wordy = Document::sample(GameKind::Blocks);
    wordy.page_mut().comment = "Put the T in last. ".repeat(20);
    let files = Vec::from_iter(
        (GameKind::ALL.map(Document::sample).iter().chain([&pages, &puzzle, &wordy]))
            .map(Document::to_bytes),
    );
    fuzz(3000, Form::Binary, files.iter().map(|file| contents(file)), |input, rng| {
        usage::import(&sealed(b"TFP\x03", input), rng)
    });
}

/// Mutates each kind of file that only the store reads, in a folder that has all the others.
#[test]
fn peaks_feats_deletions_and_the_last_import() {
    let files = full_folder().contents().files.clone();
    for start in ["peaks/", "feats/", "deleted/", "last."] {
        let (path, file) = files.iter().find(|(path, _)| path.starts_with(start)).expect(start);
        let (files, path, mark) = (files.clone(), path.clone(), file[..MARK].to_vec());
        fuzz(300, Form::Binary, [contents(file)], move |input, _| {
            let memory = Memory::default();
            memory.contents().files = files.clone();
            memory.contents().files.insert(path.clone(), sealed(&mark, input));
            let mut store = memory.open();
            let is_taken = store.new_problems().is_empty();
            store.achievements();
            store.undo_import();
            assert_eq!(store.journey().total_stars(), 3);
            assert_eq!(inventory(&mut memory.open()), inventory(&mut store));
            is_taken
        });
    }
}

#[test]
fn what_a_backup_of_version_3_adds() {
    let file = released("v3/everything.tfbackup");
    let (_, added) = postcard::take_from_bytes::<Bundle>(contents(&file)).unwrap();
    let first = postcard::to_allocvec(&Bundle::default()).unwrap();
    fuzz(500, Form::Binary, [added], move |input, rng| {
        usage::import(&sealed(b"TFB\x03", &[&first, input].concat()), rng)
    });
}

//! Replays as files and as text, whole and mangled.

use rand::RngExt;

use super::{Memory, played, played_with};
use crate::{
    rules::{
        Action, Direction, GameKind, Header, HeldKey, Input, Moment, Options, Recording,
        testing::{CW, every_mode, options, pick, press, seeds},
    },
    store::{
        Aids, ReadError, Replay,
        import::{Import, LONGEST_TEXT, read_replay},
    },
};

pub fn plays_true(replay: &Replay) -> bool {
    let mut playback = replay.playback();
    while !playback.seek(Moment::End) {}
    replay.check(playback.game()).is_ok()
}

#[test]
fn a_replay_comes_back_from_a_file_a_code_or_a_link() {
    let unusual = [
        "game=blocks&mode=dig&rows=18&rules=classic&random-colours=1",
        "game=2048&size=3&goal=64&even-odds=1",
    ];
    for (number, options) in (0..).zip(every_mode().chain(unusual.map(options))) {
        let replay = played_with(options, number, 200);
        let (code, link) =
            (replay.to_text(None), replay.to_text(Some("https://example.org/play/?replay=no#old")));
        assert_eq!(link, format!("https://example.org/play/?replay=no#replay={code}"));
        let wrapped = format!("\u{FEFF} {}\r\n{}\r\n", &code[..50], &code[50..]);
        let utf16 = wrapped.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [
            replay.to_bytes(),
            code.into(),
            format!("Look: <{link}>.").into(),
            wrapped.into(),
            utf16,
        ] {
            assert_eq!(read_replay(&file).as_ref(), Ok(&replay));
        }
        assert!(plays_true(&replay));
        let mut forged = replay;
        forged.summary.outcome.score += 4;
        assert!(!plays_true(&forged));
    }
}

#[test]
fn a_key_press_with_its_release_takes_under_three_bytes() {
    for (seed, mut rng) in seeds(5) {
        let mut recording = Recording::new(Header::new(Options::standard(GameKind::Blocks), seed));
        let mut presses = 0;
        while presses < 300 && !recording.game.board().is_over() {
            let key = pick(&mut rng, &[HeldKey::Left, HeldKey::Right]);
            // The player makes two turns to every three taps, at a person's pace.
            let tap = [press(key), Input::Release(key)];
            for &input in if presses % 5 < 2 { &[Input::Act(CW)][..] } else { &tap } {
                recording.push(input);
                (0..rng.random_range(12..100)).for_each(|_| drop(recording.game.tick()));
            }
            presses += 1;
        }
        let bytes =
            Replay::of(&recording, u64::MAX, Aids::default(), 1_800_000_000).to_bytes().len();
        assert!(bytes < 3 * presses, "{bytes} bytes for {presses} presses with seed {seed}");
    }
}

#[test]
fn a_game_of_a_hundred_thousand_moves_saves_and_seeks() {
    let options = options("game=2048&size=8");
    let (mut recording, mut ways) =
        (Recording::new(Header::new(options, 1)), Direction::ALL.iter().cycle());
    let mut halfway = None;
    while recording.game.board().moves() < 100_000 {
        recording.push(Input::Act(Action::Slide(*ways.next().unwrap())));
        recording.game.tick();
        if recording.game.board().moves() == 50_000 {
            halfway.get_or_insert_with(|| recording.game.clone());
        }
    }
    let memory = Memory::default();
    memory.open().save(Replay::of(&recording, 1, Aids::default(), 0));
    let mut playback = memory.open().saves()[0].playback();
    while !playback.seek(Moment::End) {}
    assert!(playback.take_over() == recording);
    assert!(playback.seek(Moment::Move(50_000)), "no second pass is needed");
    assert!(Some(playback.game()) == halfway.as_ref());
}

#[test]
fn any_cut_or_flipped_bit_is_noticed() {
    let replay = played(GameKind::Fusion, 1, 30);
    let (file, code) = (replay.to_bytes(), replay.to_text(None));
    for length in 4..file.len() {
        assert_eq!(read_replay(&file[..length]), Err(ReadError::Damaged));
        assert_eq!(read_replay(&code.as_bytes()[..length]), Err(ReadError::Damaged));
    }
    for bit in 0..8 * file.len() {
        let mut flipped = file.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(read_replay(&flipped).is_err(), "bit {bit}");
    }
}

#[test]
fn a_replay_with_more_pieces_than_undo_can_keep_is_refused() {
    let refusal = |query, hard_drops| {
        let mut played = Recording::new(Header::new(options(query), 1));
        (0..hard_drops).for_each(|_| played.push(Input::Act(Action::HardDrop)));
        read_replay(&Replay::of(&played, 1, Aids::default(), 0).to_bytes()).err()
    };
    for zen in ["game=blocks&mode=zen", "game=fusion&mode=zen"] {
        assert_eq!(refusal(zen, 200_000), None);
        assert_eq!(refusal(zen, 200_001), Some(ReadError::ManyPieces { pieces: 200_000 }));
    }
    assert_eq!(refusal("game=fusion", 200_001), None);
}

#[test]
fn a_backup_is_exported_only_if_it_can_be_imported() {
    let mut store = Memory::default().open();
    store.finish(played(GameKind::Twenty48, 1, 20));
    let mut backup = store.backup();
    assert_eq!(Import::read(&backup.export().unwrap()), Ok(Import::Backup(backup.clone().into())));
    backup.settings.name = "a".repeat(64_000_000);
    assert_eq!(backup.export().err(), Some(ReadError::TooLarge { megabytes: 64 }));
}

#[test]
fn input_past_a_limit_is_refused() {
    let padded = |start: &[u8], length| [start, &vec![b'A'; length]].concat();
    assert_eq!(Import::read(&padded(b"TFR", 4_000_000)), Err(ReadError::TooLarge { megabytes: 4 }));
    assert_eq!(
        Import::read(&padded(b"TFB", 64_000_000)),
        Err(ReadError::TooLarge { megabytes: 64 })
    );
    assert_eq!(
        Import::read(&padded(b"VEZS", LONGEST_TEXT)),
        Err(ReadError::LongText { characters: 500_000 })
    );
    let mut endless = played(GameKind::Blocks, 1, 5);
    endless.summary.outcome.ticks = 24 * 3600 * 250;
    assert_eq!(read_replay(&endless.to_bytes()), Err(ReadError::TooLong { hours: 24 }));
    for foreign in ["", "hello there", "https://example.org/", "\u{89}PNG"] {
        assert_eq!(read_replay(foreign.as_bytes()), Err(ReadError::Foreign));
    }
}

//! Games that were played by the first rules, and that today's would play to another result.

use super::{Memory, formats::plays_true};
use crate::{
    rules::{
        Moment, RulesVersion,
        testing::{play_randomly, seeds},
    },
    store::{Aids, ReadError, Replay},
};

/// The codes of the old games. The last release with those rules passes each with
/// `tilefall replay --check`.
const CODES: [&str; 4] = [
    // In Zen, an I clears the 21st row, and the well is wiped.
    "VEZSAgEBAAAAAAAAAID3xNUGAQcAAQAAHqwBAwMBAAAAAQAAAAEAAQADpwEhFMgBAAagAKAKoAoB5wEjIyMuLi4uIyMj\
     CiMjIyMjIyMjIy4KIyMjIyMjIyMjLgojIyMjIyMjIyMuCiMjIyMjIyMjIy4KIyMjIyMjIyMjLgojIyMjIyMjIyMuCiMj\
     IyMjIyMjIy4KIyMjIyMjIyMjLgojIyMjIyMjIyMuCiMjIyMjIyMjIy4KIyMjIyMjIyMjLgojIyMjIyMjIyMuCiMjIyMj\
     IyMjIy4KIyMjIyMjIyMjLgojIyMjIyMjIyMuCiMjIyMjIyMjIy4KIyMjIyMjIyMjLgojIyMjIyMjIyMuCiMjIyMjIyMj\
     Iy4KIyMjIyMjIyMjLgrqx61_",
    // Blocks is played with an ARR of 0 and an instant soft drop held.
    "VEZSAgEBAAAAAAAAAID3xNUGAQAABAABAAAApAN1BgYAAAAAAQEBAQEBAAAApwEA__8DyAEAErwAtACgPKBGoEagRrgK\
     oDygRgDU2RX4",
    // Fusion is played with the same handling and input.
    "VEZSAgEBAAAAAAAAAID3xNUGAAAAAwEAAACkAxgEBAADAAAAAQABAQEAAAKnAQD__wPIAQASvAC0AKA8oEagRqBGuAqg\
     PKBGAEiu9LI",
    // The second well of a match is played with the same handling and input.
    "VEZSAgEBAAAAAAAAAID3xNUGAQsAAQAA8BUAAAAAAAAAAAAAAAAAAAIBAACnAQD__wPIAQBo5AC8ALQAoDygRqBGoEa4\
     CqA8oEagRqBGtAqgPKBGoEagRrgKoDygRqBGoEa0CqA8oEagRqBGuAqgPKBGoEagRrQKoDygRqBGoEa4CqA8oEagRqBG\
     tAqgPKBGoEagRrgKoDygRqBGoEYAlHNM4g",
];

#[test]
fn an_old_replay_reaches_its_result_only_by_its_own_rules() {
    for code in CODES {
        let mut replay = Replay::from_text(code).unwrap();
        assert!(plays_true(&replay), "{code}");
        assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
        replay.rules = RulesVersion::default();
        assert!(!plays_true(&replay), "{code}");
    }
}

#[test]
fn an_old_save_goes_on_by_its_own_rules() {
    for (code, (_, mut rng)) in CODES.into_iter().zip(seeds(4)) {
        let mut playback = Replay::from_text(code).unwrap().playback();
        while !playback.seek(Moment::End) {}
        let mut recording = playback.take_over();
        play_randomly(&mut recording, &mut rng, 20);
        let memory = Memory::default();
        memory.open().save(Replay::of(&recording, 1, Aids::default(), 0));
        let store = memory.open();
        let save = store.saves()[0];
        assert!(save.rules == RulesVersion::First && plays_true(save), "{code}");
    }
}

#[test]
fn later_rules_are_told_from_damage() {
    let mut file = Replay::from_text(CODES[1]).unwrap().to_bytes();
    for (version, error) in [(0, ReadError::Damaged), (3, ReadError::Newer)] {
        file.truncate(file.len() - 4);
        file[4] = version;
        file.extend(crc32fast::hash(&file).to_le_bytes());
        assert_eq!(Replay::from_bytes(&file), Err(error));
    }
}

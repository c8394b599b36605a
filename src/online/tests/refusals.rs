//! A client that breaks the rules is told so, and nobody else is harmed.

use super::{hello, network::Network, rounds::BATTLE};
use crate::{
    online::{
        Refusal, RoomGame,
        message::{
            Chunk, End, Hello, LARGEST_REQUEST, Request, decode_first, encode, encode_first,
        },
    },
    rules::{Action, Header, Input, Recording, Seat, testing::options},
};

/// Returns a log with one input at this tick.
fn log_of(tick: u64, input: Input) -> Vec<u8> {
    let mut recording = Recording::new(Header::new(options("game=blocks"), 0));
    recording.game.pass(tick);
    recording.push(input);
    recording.log().bytes().into()
}

fn play(round: u32, from: u32, log: Vec<u8>, tick: u64) -> Vec<u8> {
    encode(&Request::Play { round, from, chunk: Chunk { log, tick } })
}

#[test]
fn each_bad_message_is_refused_for_its_sender_alone() {
    use Refusal::*;
    let left = || log_of(300, Input::Act(Action::Left));
    let chosen = encode(&Request::Choose(RoomGame::default()));
    let zen = [&chosen[..1], &encode(&"game=blocks&mode=zen")].concat();
    for (frame, refusal, forfeits) in [
        (vec![], Damaged, false),
        (vec![200; 9], Damaged, false),
        ([encode(&Request::Start), vec![0]].concat(), Damaged, false),
        (zen, Damaged, false),
        (encode(&Request::Emote(6)), Damaged, false),
        (play(1, 0, vec![0; LARGEST_REQUEST], 300), TooLarge, false),
        (encode(&Request::Rename("\n".into())), BadName, false),
        (chosen, NotHost, false),
        (encode(&Request::Stop), NotHost, false),
        (encode(&Request::Kick(0)), NotHost, false),
        (encode(&Request::AddBot { level: 1 }), NotHost, false),
        (play(2, 0, left(), 300), OutOfTurn, false),
        (play(1, 0, left(), 5000), Ahead, true),
        (play(1, 0, left(), u64::MAX), Ahead, true),
        (play(1, 2, left(), 300), BadLog, true),
        (play(1, 0, left(), 299), BadLog, true),
        (play(1, 0, vec![], 1), BadLog, true),
        (play(1, 0, left()[..1].into(), 300), BadLog, true),
        (play(1, 0, log_of(1, Input::Act(Action::Left)), 300), BadLog, true),
        (play(1, 0, log_of(300, Input::Cancel(9)), 300), BadLog, true),
        (play(1, 0, log_of(300, Input::Garbage(0)), 300), BadLog, true),
        (play(1, 0, log_of(300, Input::RoundOver(Some(Seat::Player))), 300), BadLog, true),
        (play(1, 0, log_of(300, Input::Resign(Seat::Rival)), 300), BadLog, true),
    ] {
        let mut network = Network::new(3, 1);
        network.start(BATTLE);
        network.pass(1000);
        network.forge(2, &frame);
        network.pass(1000);
        let case = frame.escape_ascii().to_string();
        assert_eq!(
            [0, 1, 2].map(|peer| network.refusals(peer)),
            [vec![], vec![], vec![refusal]],
            "{case}"
        );
        assert_eq!(network.ends(0), [None, None, forfeits.then_some(End::Forfeit)], "{case}");
        assert!(network.room.boards().iter().all(|board| board.log().bytes().is_empty()), "{case}");
    }
}

#[test]
fn a_watcher_cannot_play_and_a_host_must_wait_for_its_turn() {
    let mut network = Network::new(1, 1);
    network.ask(0, Request::Stop);
    network.add(hello(1));
    network.ask(0, Request::Start);
    network.ask(1, Request::Ready(true));
    network.add(Hello { wants_seat: false, ..hello(2) });
    network.start(BATTLE);
    network.forge(2, &play(1, 0, log_of(0, Input::Act(Action::HardDrop)), 1));
    network.ask(0, Request::Start);
    assert_eq!(network.refusals(0), [Refusal::OutOfTurn, Refusal::TooFew, Refusal::OutOfTurn]);
    assert_eq!((network.refusals(2), network.ends(0)), (vec![Refusal::OutOfTurn], vec![None; 2]));
}

#[test]
fn a_board_that_does_not_take_its_garbage_forfeits() {
    let mut network = Network::new(2, 2);
    network.fly(0, "level:3", 10.0);
    network.start(BATTLE);
    network.peers[1].is_deaf = true;
    while network.game(0).board().sent() == 0 {
        network.pass(16);
    }
    network.pass(2500);
    assert_eq!(network.ends(0), [None; 2]);
    network.pass(1000);
    network.peers[1].is_deaf = false;
    network.pass(16);
    assert_eq!(network.ends(0), [None, Some(End::Forfeit)]);
    assert_eq!(network.refusals(1), [Refusal::IgnoredGarbage]);
}

#[test]
fn another_version_is_told_which_side_to_update() {
    for place in [2, 3] {
        for (change, refusal) in [(-1, Refusal::OldClient), (1, Refusal::OldServer)] {
            let mut frame = encode_first(&hello(0));
            frame[place] = frame[place].wrapping_add_signed(change);
            assert_eq!(decode_first::<Hello>(&frame[..4]), Err(refusal));
        }
    }
    assert_eq!(decode_first::<Hello>(b"GET /"), Err(Refusal::Damaged));
}

#[test]
fn the_bytes_in_the_manual_are_the_protocol() {
    use crate::online::message::Reply;
    let hello = Hello { name: "A".into(), ..hello(7) };
    assert_eq!(encode_first(&hello), [&b"TF\x01\x02"[..], &[7; 16], b"\x01A\x00\x01\x00"].concat());
    assert_eq!(play(1, 0, vec![0x80, 5], 300), [1, 1, 0, 2, 0x80, 5, 0xac, 2]);
    let refusals = [Refusal::OldClient, Refusal::OldServer, Refusal::Replaced, Refusal::Storage];
    assert_eq!(refusals.map(|it| encode(&Reply::Refused(it))), [[0, 0], [0, 1], [0, 12], [0, 29]]);
}

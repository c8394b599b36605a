//! Mutations of what a client and a room say to each other.

use super::{hello, network::Network, rounds::BATTLE};
use crate::{
    fuzz::{Form, fuzz},
    online::{
        Client, Mail, Pilot, Room, RoomGame, Skill, leaders,
        message::{
            Chunk, Hello, Reply, Request, Ruling, decode, decode_first, encode, encode_first,
        },
    },
    rules::{Day, Moment, testing::options},
    store::tests::played_with,
};

fn some_play() -> Chunk {
    let replay = played_with(options("game=blocks&mode=sprint"), 1, 12);
    Chunk { log: replay.logs[0].bytes().into(), tick: replay.summary.outcome.ticks }
}

/// Returns a room in which a round began at the time 3000, and all that it has told link 0.
fn room_in_play() -> (Room, Vec<Reply>) {
    let (mut room, mut mail) = (Room::new(1), Vec::new());
    for link in 0..3 {
        mail.extend(room.enter(link, &hello(link as u8), false, 0).unwrap());
        mail.extend(room.receive(link, &encode(&Request::Ready(true)), 0));
    }
    for request in [Request::Choose(RoomGame::new(options(BATTLE)).unwrap()), Request::Start] {
        mail.extend(room.receive(0, &encode(&request), 0));
    }
    (room, replies_to(0, mail))
}

fn replies_to(link: u64, mail: Vec<Mail>) -> Vec<Reply> {
    let reply = |mail| match mail {
        Mail::Send(links, reply) if links.contains(&link) => Some(reply),
        _ => None,
    };
    mail.into_iter().filter_map(reply).collect()
}

#[test]
fn requests() {
    let requests = [
        Request::Play { round: 1, from: 0, chunk: some_play() },
        Request::Play { round: 1, from: 0, chunk: Chunk { tick: 2000, ..some_play() } },
        Request::Ping { sent_at: 1 << 40, ping_ms: 300 },
        Request::Rename("Amber Fox 琥珀".into()),
        Request::Choose(RoomGame::new(options("game=2048&mode=race&size=5")).unwrap()),
        Request::AddBot { level: 3 },
        Request::Kick(1),
        Request::Emote(2),
        Request::Stop,
    ];
    fuzz(3000, Form::Binary, requests.iter().map(encode), |input, _| {
        let (mut room, told) = room_in_play();
        let mail = room.receive(0, input, 20_000);
        // Whatever the room passes on, another client must be able to take, and to play as it does.
        let mut other = Client::new(hello(1));
        let before = told.into_iter().filter(|reply| !matches!(reply, Reply::Welcome(_)));
        for reply in before.chain(replies_to(2, mail)) {
            if reply != Reply::Refused(crate::online::Refusal::Kicked) {
                other.receive(&encode(&reply), 0).unwrap();
            }
        }
        let shown = &mut other.round.as_mut().unwrap().boards[0].playback;
        shown.play_to(Moment::End);
        assert!(shown.game() == room.boards()[0].game());
        decode::<Request>(input).is_ok()
    });
}

#[test]
fn first_messages() {
    let send = leaders::Question::Send { name: "A".into(), replay: vec![1; 40] };
    fuzz(2000, Form::Binary, [encode_first(&hello(1)), encode_first(&send)], |input, _| {
        if let Ok(leaders::Question::Send { replay, .. }) = decode_first(input) {
            return leaders::check(&replay, Day(0), || true).is_err();
        }
        decode_first::<Hello>(input)
            .is_ok_and(|it| room_in_play().0.enter(9, &it, false, 0).is_ok())
    });
}

#[test]
fn replies() {
    let mut network = Network::new(3, 1);
    network.fly(1, "greedy", 5.0);
    network.start(BATTLE);
    network.pass(1000);
    network.ask(0, Request::Stop);
    let mut samples =
        replies_to(50, network.room.enter(50, &hello(0), false, network.now).unwrap());
    samples.retain(|reply| !matches!(reply, Reply::Over(_)));
    let (mut room, told) = room_in_play();
    samples.extend(replies_to(0, room.receive(0, &encode(&Request::Stop), 0)));
    samples.push(Reply::Played { board: 1, chunk: some_play() });
    samples.push(Reply::Ruling { number: 0, ruling: Ruling::Garbage(4) });
    fuzz(2000, Form::Binary, samples.iter().map(encode), move |input, _| {
        let mut client = Client::new(hello(0));
        for reply in &told {
            client.receive(&encode(reply), 0).unwrap();
        }
        let is_taken = client.receive(input, 0).is_ok();
        if is_taken {
            Pilot::new(Skill::Level(1), None, 0).act(&mut client, 4000);
            client.outgoing(4000);
        }
        is_taken
    });
}

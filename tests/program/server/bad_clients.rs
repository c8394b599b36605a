//! What only the server's sockets can refuse. The room's own refusals are tested without them.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use tilefall::online::{
    Refusal,
    message::{LARGEST_REQUEST, Reply, Request},
};
use tokio_tungstenite::tungstenite::Message;

use super::{Scratch, Server, Socket};

const CODE: &str = "KQ7M2X";

fn assert_is_served(socket: &mut Socket) {
    socket.ask(Request::Ping { sent_at: 77, ping_ms: 1 });
    socket.wait(|reply| match reply {
        Reply::Refused(refusal) => panic!("{refusal}"),
        reply => (reply == Reply::Pong { sent_at: 77 }).then_some(()),
    });
}

#[test]
fn a_bad_client_is_told_why_and_the_room_goes_on() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch, &[]);
    let mut good = Socket::hello(&server.place, CODE, 1, true);
    assert_eq!(good.entry(), Ok(()));
    let deeds: [(fn(&mut Socket), _); 4] = [
        (|bad| bad.send(vec![255; 40]), Refusal::Damaged),
        (|bad| bad.0.send(Message::text("hello")).unwrap(), Refusal::Damaged),
        (|bad| bad.send(vec![0; LARGEST_REQUEST + 1]), Refusal::TooLarge),
        (|bad| (0..5000).for_each(|_| bad.ask(Request::Ready(true))), Refusal::TooFast),
    ];
    for (deed, refusal) in deeds {
        let mut bad = Socket::hello(&server.place, CODE, 2, false);
        assert_eq!(bad.entry(), Ok(()));
        deed(&mut bad);
        assert_eq!(bad.refusal(), refusal);
        assert_is_served(&mut good);
    }
    assert_eq!(Socket::hello(&server.place, CODE, 3, true).entry(), Err(Refusal::CodeTaken));
    let mut old = Socket::open(&server.place, "/rooms/KQ7M2X");
    old.send(b"TF\x00\x02".into());
    assert_eq!(old.refusal(), Refusal::OldClient);
}

#[test]
fn guessing_codes_soon_tells_nothing_and_a_member_still_comes_back() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch, &[]);
    let enter = |code, number, is_new| Socket::hello(&server.place, code, number, is_new).entry();
    assert_eq!(enter(CODE, 1, true), Ok(()));
    let guesses =
        (0..200).take_while(|_| enter("222222", 2, false) == Err(Refusal::NoRoom)).count();
    assert!((59..200).contains(&guesses), "{guesses}");
    // A try comes free every three seconds, so one of these may get in.
    assert!([3, 4, 5].map(|number| enter(CODE, number, false)).contains(&Err(Refusal::TooFast)));
    assert_eq!(enter(CODE, 1, false), Ok(()));
}

#[test]
fn a_connection_that_never_finishes_its_request_is_closed() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch, &[]);
    let streams = ["", "GET /health HTTP/1.1\r\nHost: a"].map(|start| {
        let mut stream = TcpStream::connect(&server.place).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    for mut stream in streams {
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        assert!(stream.read_to_end(&mut Vec::new()).is_ok());
    }
}

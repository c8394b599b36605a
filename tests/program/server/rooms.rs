//! Rounds over real sockets.

use std::{
    io,
    net::{Shutdown, TcpListener, TcpStream},
    process::Stdio,
    sync::mpsc,
    thread,
};

use tilefall::online::message::{Reply, Request};

use super::{Running, Scratch, Server, Socket, tilefall};

pub fn join(place: &str, args: &[&str]) -> Running {
    Running::start(tilefall().args(["join", place]).args(args).stderr(Stdio::piped()))
}

/// Passes connections on to `place`. Returns its own address, and each connection as it comes.
fn relay(place: String) -> (String, mpsc::Receiver<TcpStream>) {
    let (listener, (tell, connections)) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let own = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for near in listener.incoming().take(2).map(Result::unwrap) {
            let far = TcpStream::connect(&place).unwrap();
            for (from, to) in [(&near, &far), (&far, &near)] {
                let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                thread::spawn(move || {
                    let _ = io::copy(&mut from, &mut to);
                    to.shutdown(Shutdown::Both)
                });
            }
            let _ = tell.send(near);
        }
    });
    (own, connections)
}

#[test]
fn bots_from_the_command_line_race_through_an_outage_and_their_room_then_goes() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch, &[]);
    let common = ["--rounds", "1", "--bot", "greedy"];
    let game = ["--game", "blocks", "--mode", "sprint", "--pace", "5", "--name", "Slow"];
    let mut slow = join(&server.place, &[&common[..], &game].concat());
    let (code, (detour, connections)) = (slow.line(), relay(server.place.clone()));
    let link = format!("http://{detour}/?room={}", code.to_lowercase());
    let quick = join(&link, &[&common[..], &["--pace", "20", "--name", "快"]].concat());
    let first = connections.recv().unwrap();
    thread::sleep(std::time::Duration::from_secs(5));
    first.shutdown(Shutdown::Both).unwrap();

    let ((code, report), same) = (quick.finish(), slow.finish());
    assert_eq!((code, &report), (Some(0), &same.1));
    let lines: Vec<_> = report.lines().collect();
    assert!(lines[0] == "Round 1: blocks sprint" && lines.len() == 3, "{report}");
    assert!(lines[1].ends_with(" s, wins") && lines[2].ends_with(" s"), "{report}");
    assert!(report.contains(". 快, ") && connections.try_recv().is_ok(), "{report}");
    let polls = (0..600).map(|_| thread::sleep(std::time::Duration::from_millis(100)));
    assert!(
        polls.map(|()| server.health()).any(|now| now["rooms"] == 0 && now["connections"] == 0)
    );
}

#[test]
fn the_servers_own_bots_play_and_go_with_their_room() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch, &[]);
    let mut host = Socket::hello(&server.place, "KQ7M2X", 1, true);
    host.ask(Request::AddBot { level: 8 });
    host.wait(|reply| match reply {
        Reply::Room(room) => room.members.iter().any(|it| it.is_bot && it.is_ready).then_some(()),
        _ => None,
    });
    host.ask(Request::Start);
    host.wait(|reply| {
        matches!(reply, Reply::Played { board: 1, chunk } if !chunk.log.is_empty()).then_some(())
    });
    host.ask(Request::Leave);
    let polls = (0..600).map(|_| thread::sleep(std::time::Duration::from_millis(100)));
    assert!(polls.map(|()| server.health()).any(|now| now["rooms"] == 0));
}

#[test]
fn join_names_what_is_wrong() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch, &[]);
    let elsewhere = format!("http://{}/elsewhere", server.place);
    for (place, args, status, cause) in [
        (&server.place, &["--bot", "greedy", "--room", "KQ7M2X"][..], 1, "no room with that code"),
        (&server.place, &["--bot", "greedy", "--room", "000"], 2, "not a room's code"),
        (&server.place, &["--bot", "nobody"], 2, "there is no bot `nobody`"),
        (&server.place, &["--bot", "snake", "--game", "blocks"], 2, "does not play blocks"),
        (&server.place, &["--bot", "3", "--game", "blocks", "--mode", "zen"], 2, "versus, sprint"),
        (&elsewhere, &["--bot", "greedy"], 1, "it answers 404"),
    ] {
        let (code, text) = join(place, args).finish();
        assert!(code == Some(status) && text.contains(cause), "{text}");
    }
}

#[test]
fn the_benchmark_measures_real_deliveries() {
    let args = ["bench", "rooms", "--players", "8", "--seconds", "2", "--json"];
    let (code, text) = Running::start(tilefall().args(args)).finish();
    let figures: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert!(code == Some(0) && figures["rooms"] == 2 && figures["failures"] == 0, "{text}");
    assert!(figures["deliveries"].as_u64() > Some(0) && figures["p99_ms"].is_number(), "{text}");
}

/// The configuration that is shipped runs as it is, but for its addresses and its certificate.
#[cfg(unix)]
#[test]
#[ignore = "needs nginx"]
fn behind_nginx_players_with_one_code_meet() {
    let scratch = Scratch::new();
    let servers = ["a", "b"].map(|name| Server::start(&scratch.join(name), &[]));
    let front = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let site = include_str!("../../../packaging/server/nginx.conf")
        .replace("127.0.0.1:2048", &servers[0].place)
        .replace("127.0.0.1:2050", &servers[1].place)
        .replace("443 ssl", &front)
        .replace("ssl_certificate", "#");
    let temporary =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path t;"));
    let whole = format!(
        "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {} {site} }}",
        temporary.concat()
    );
    std::fs::write(scratch.join("nginx.conf"), whole).unwrap();
    let mut nginx = std::process::Command::new("nginx");
    let _nginx =
        Running::start(nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(&*scratch));
    let polls = (0..100).map(|_| thread::sleep(std::time::Duration::from_millis(100)));
    assert!(polls.map(|()| TcpStream::connect(&front)).any(|stream| stream.is_ok()));
    let _sockets = Vec::from_iter((0..20).flat_map(|number| {
        let path = tilefall::online::RoomCode::from_random(number * 7919).path();
        [true, false].map(|is_new| {
            let mut socket = Socket::hello(&front, &path["/rooms/".len()..], is_new.into(), is_new);
            assert_eq!(socket.entry(), Ok(()));
            socket
        })
    }));
    let [first, second] = servers.each_ref().map(|it| it.health()["rooms"].as_u64().unwrap());
    assert!(first > 0 && second > 0 && first + second == 20, "{first} and {second}");
    for seed in 0..4 {
        assert!(super::results::send(&front, &super::results::finished(seed)).is_some());
    }
    assert_eq!(servers.map(|server| super::results::names(&server.place).len()), [4, 0]);
}

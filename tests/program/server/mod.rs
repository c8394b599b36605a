//! `tilefall serve` and the commands that talk to it, on this machine's loopback.

mod bad_clients;
mod results;
mod rooms;

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    time::Duration,
};

use serde_json::Value;
use tilefall::online::{
    Refusal,
    message::{Hello, Reply, Request, Token, decode, encode, encode_first},
};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::{Scratch, tilefall};

const PATIENCE: Duration = Duration::from_secs(120);

/// A process that is killed when the test ends.
struct Running(Child, BufReader<ChildStdout>);

impl Running {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        line.trim_end().into()
    }

    /// Waits for its end. Returns its exit code, and the rest of what it printed.
    fn finish(mut self) -> (Option<i32>, String) {
        let mut text = String::new();
        self.1.read_to_string(&mut text).unwrap();
        self.0.stderr.iter_mut().for_each(|errors| drop(errors.read_to_string(&mut text)));
        (self.0.wait().unwrap().code(), text)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Server {
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no signal to stop it by"))]
    process: Running,
    /// Its address and port.
    place: String,
}

impl Server {
    fn start(data: &Path, more: &[&str]) -> Self {
        let mut command = tilefall();
        command.args(["serve", "--listen", "127.0.0.1:0", "--log", "warn", "--data-dir"]).arg(data);
        let mut process = Running::start(command.args(more));
        let place = process.line().strip_prefix("http://").unwrap().into();
        Self { process, place }
    }

    /// Returns the status, and then the headers and the body. The path goes as it is written.
    fn get(&self, path: &str, headers: &str) -> (u16, String) {
        let (mut stream, mut answer) = (connect(&self.place), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer)
    }

    fn health(&self) -> Value {
        serde_json::from_str(self.get("/health", "").1.lines().last().unwrap()).unwrap()
    }
}

fn connect(place: &str) -> TcpStream {
    let stream = TcpStream::connect(place).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// A client that says only what a test tells it to.
struct Socket(WebSocket<TcpStream>);

impl Socket {
    fn open(place: &str, path: &str) -> Self {
        Self(tungstenite::client(format!("ws://{place}{path}"), connect(place)).unwrap().0)
    }

    fn hello(place: &str, code: &str, number: u8, is_new_room: bool) -> Self {
        let (token, name) = (Token([number; 16]), format!("Player {number}"));
        let mut socket = Self::open(place, &format!("/rooms/{code}"));
        socket.send(encode_first(&Hello {
            token,
            name,
            is_new_room,
            wants_seat: true,
            is_bot: false,
        }));
        socket
    }

    /// Sends a frame, unless the server has closed. What it has said can still be read then.
    fn send(&mut self, frame: Vec<u8>) {
        let _ = self.0.send(Message::binary(frame));
    }

    fn ask(&mut self, request: Request) {
        self.send(encode(&request));
    }

    /// Reads replies until `pick` takes one. It pings, as a client must.
    fn wait<T>(&mut self, pick: impl Fn(Reply) -> Option<T>) -> T {
        let mut pinged = std::time::Instant::now();
        loop {
            if let Some(found) = pick(decode(&self.0.read().unwrap().into_data()).unwrap()) {
                return found;
            } else if pinged.elapsed().as_secs() > 0 {
                pinged = std::time::Instant::now();
                self.ask(Request::Ping { sent_at: 0, ping_ms: 1 });
            }
        }
    }

    fn refusal(&mut self) -> Refusal {
        self.wait(|reply| if let Reply::Refused(refusal) = reply { Some(refusal) } else { None })
    }

    fn entry(&mut self) -> Result<(), Refusal> {
        self.wait(|reply| match reply {
            Reply::Welcome(_) => Some(Ok(())),
            Reply::Refused(refusal) => Some(Err(refusal)),
            _ => None,
        })
    }
}

#[test]
fn it_serves_its_site_and_nothing_outside_it() {
    let scratch = Scratch::new();
    let site = scratch.join("site");
    fs::create_dir(&site).unwrap();
    for (path, text) in [
        ("site/index.html", "the page"),
        ("site/a.js", "plain"),
        ("site/a.js.br", "packed"),
        ("secret", "hidden words"),
    ] {
        fs::write(scratch.join(path), text).unwrap();
    }
    let server = Server::start(&scratch, &["--site", site.to_str().unwrap()]);
    assert_eq!(server.health()["status"], "ok");
    assert!(server.get("/?room=KQ7M2X", "").1.ends_with("the page"));
    assert!(server.get("/a.js", "").1.ends_with("plain"));
    assert!(server.get("/a.js", "Accept-Encoding: br\r\n").1.ends_with("packed"));
    for path in
        ["/../secret", "/%2e%2e/secret", "/..%2fsecret", "/..%5csecret", "/../results.sqlite"]
    {
        let (status, answer) = server.get(path, "");
        assert!(status == 404 && !answer.contains("hidden words"), "{path}: {answer}");
    }
}

#[test]
fn it_says_what_it_lacks() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch, &[]);
    assert!(server.get("/", "").1.contains("scripts/build-web"));
    let damaged = scratch.join("damaged");
    fs::create_dir(&damaged).unwrap();
    fs::write(damaged.join("results.sqlite"), "Not a database. ".repeat(99)).unwrap();
    let (any, folder) = ("127.0.0.1:0", scratch.to_str().unwrap());
    for (args, cause) in [
        (&["--listen", &server.place, "--data-dir", folder][..], "cannot listen on"),
        (&["--listen", any, "--data-dir", folder, "--site", folder], "has no index.html"),
        (&["--listen", any, "--data-dir", damaged.to_str().unwrap()], "cannot open the results"),
    ] {
        let (code, text) =
            Running::start(tilefall().arg("serve").args(args).stderr(Stdio::piped())).finish();
        assert!(code == Some(1) && text.contains(cause), "{text}");
    }
    assert_eq!(fs::read(damaged.join("results.sqlite")).unwrap().len(), 16 * 99);
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly_and_its_players_are_told() {
    use nix::{
        sys::signal::{Signal, kill},
        unistd::Pid,
    };
    for signal in [Signal::SIGTERM, Signal::SIGINT] {
        let scratch = Scratch::new();
        let server = Server::start(&scratch, &[]);
        let mut bot = rooms::join(&server.place, &["--bot", "level:1"]);
        bot.line();
        kill(Pid::from_raw(server.process.0.id() as i32), signal).unwrap();
        assert_eq!(server.process.finish().0, Some(0));
        assert_eq!(bot.finish(), (Some(1), "tilefall: the server has stopped\n".into()));
    }
}

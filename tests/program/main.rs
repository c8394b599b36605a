//! Tests of the built program, run as its users run it.

mod bots;
mod cases;
mod command_line;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod crashes;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
mod engine;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod hosts;
mod journey;
mod outputs;
mod protocol;
mod review;
mod scratch;
#[cfg(feature = "server")]
mod server;
mod stored;
mod versus;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

use self::scratch::Scratch;

fn tilefall() -> Command {
    Command::new(env!("CARGO_BIN_EXE_tilefall"))
}

/// Sends all of `input` to a new engine, and returns its answers as text.
fn engine_lines(input: Vec<u8>) -> Vec<String> {
    let mut engine =
        tilefall().arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = engine.stdin.take().unwrap();
    let writer = std::thread::spawn(move || stdin.write_all(&input).unwrap());
    let output = engine.wait_with_output().unwrap();
    writer.join().unwrap();
    assert_eq!(output.status.code(), Some(0));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn engine_answers(requests: impl IntoIterator<Item = impl ToString>) -> Vec<Value> {
    let requests: Vec<String> =
        requests.into_iter().map(|request| request.to_string() + "\n").collect();
    let answers = engine_lines(requests.concat().into_bytes());
    assert_eq!(answers.len(), requests.len());
    answers.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

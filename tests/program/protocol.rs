//! `tilefall tbp`, as a front end sees it.

use std::{io::Write, process::Stdio};

use serde_json::{Value, json};

use crate::tilefall;

/// Sends `lines` to the bot, and returns all that it says after its `info`.
fn answers(lines: Vec<String>) -> Vec<Value> {
    let mut command = tilefall();
    command.arg("tbp").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut bot = command.spawn().unwrap();
    let mut stdin = bot.stdin.take().unwrap();
    let writer = std::thread::spawn(move || stdin.write_all(lines.join("\n").as_bytes()));
    let output = bot.wait_with_output().unwrap();
    let _ = writer.join().unwrap();
    assert_eq!(output.status.code(), Some(0));
    let text = String::from_utf8(output.stdout).unwrap();
    let mut answers = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(answers.next().unwrap()["type"], "info");
    answers.collect()
}

fn say(kind: &str) -> String {
    json!({ "type": kind }).to_string()
}

fn start(queue: &str, is_filled: impl Fn(usize, usize) -> bool) -> Value {
    let row = |y| (0..10).map(|x| is_filled(x, y).then_some("G")).collect::<Vec<_>>();
    json!({
        "type": "start",
        "hold": null,
        "queue": queue.chars().collect::<Vec<_>>(),
        "combo": 0,
        "back_to_back": false,
        "board": (0..40).map(row).collect::<Vec<_>>(),
    })
}

#[test]
fn it_locates_pieces_by_the_protocols_centres() {
    let four_rows = start("I", |x, y| x < 9 && y < 4).to_string();
    let two_rows = start("O", |x, y| x > 1 && y < 2).to_string();
    let slot = start("T", |x, y| [x != 4, !(3..6).contains(&x), x < 4].get(y) == Some(&true));
    let lines = [four_rows, two_rows, slot.to_string()].map(|start| [start, say("suggest")]);
    let best = |piece, orientation, x, y, spin| {
        let location = json!({ "type": piece, "orientation": orientation, "x": x, "y": y });
        json!({ "type": "suggestion", "moves": [{ "location": location, "spin": spin }] })
    };
    assert_eq!(
        answers(lines.concat()),
        [
            best("I", "east", 9, 2, "none"),
            best("O", "north", 0, 0, "none"),
            best("T", "south", 4, 1, "full")
        ]
    );
}

#[test]
fn it_passes_over_what_it_cannot_use_and_stops_at_quit() {
    let mut lines: Vec<String> =
        ["", "{", "[]", "null", r#"{"type":7}"#, "\u{0}é"].map(String::from).into();
    lines.extend([say("dance"), say("play"), "[".repeat(5000), "x".repeat(3_000_000)]);
    lines.push(json!({ "type": "rules", "randomizer": "dice", "more": 1 }).to_string());
    lines.extend([say("quit"), say("rules")]);
    assert_eq!(answers(lines), [json!({ "type": "ready" })]);
}

#[test]
fn it_suggests_nothing_without_a_position_that_it_can_use() {
    let good = start("TI", |_, _| false);
    let with = |field: &str, value: Value| {
        let mut start = good.clone();
        start[field] = value;
        start.to_string()
    };
    let play = |piece, x| {
        let location = json!({ "type": piece, "orientation": "north", "x": x, "y": 0 });
        json!({ "type": "play", "move": { "location": location, "spin": "none" } }).to_string()
    };
    let spoilers = [
        say("stop"),
        with("board", json!([])),
        with("board", json!(vec![["G"; 11]; 40])),
        with("board", json!(vec![["G"; 10]; 40])),
        with("queue", json!([])),
        with("queue", json!(["X"])),
        with("combo", json!(-1)),
        play("S", 4),
        play("T", 0),
        play("T", i64::MAX),
    ];
    let lines = spoilers.clone().map(|spoiler| [good.to_string(), spoiler, say("suggest")]);
    let nothing = json!({ "type": "suggestion", "moves": [] });
    assert_eq!(answers(lines.concat()), vec![nothing; spoilers.len()]);
}

#[test]
fn it_answers_on_boards_that_no_game_leads_to() {
    let board = |seed: usize| {
        let is_filled = |x: usize, y: usize| {
            let noise = crc32fast::hash(&[seed as u8, x as u8, y as u8]).wrapping_mul(0x9e37_79b9);
            let is_entry = (3..7).contains(&x) && (17..23).contains(&y);
            !is_entry && (noise >> 28) as usize <= seed % 16
        };
        let mut start = start("TIT", is_filled);
        start["combo"] = u32::MAX.into();
        [start.to_string(), say("suggest")]
    };
    assert_eq!(answers((0..48).flat_map(board).collect()).len(), 48);
}

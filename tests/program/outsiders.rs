//! Outside bots in tournaments. `mock-bot` has them all.

use std::{fs, os::unix::fs::symlink, process::Command, thread, time::Duration};

use serde_json::{Value, json};

use crate::{Scratch, bots::run, stored::outcome, tilefall};

/// The players' figures, and what went to standard error.
fn tournament(folder: &Scratch, mock: &str, arguments: &[&str]) -> (Vec<Value>, String) {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/mock-bot");
    symlink(script, folder.join(mock)).unwrap();
    let (status, out, error) = outcome(
        (tilefall().current_dir(&**folder).env("TILEFALL", env!("CARGO_BIN_EXE_tilefall")))
            .args("tournament --json --games 1 --think 1 --data-dir data".split(' '))
            .args(arguments),
    );
    assert_eq!(status, 0, "{error}");
    assert_all_have_ended(folder);
    (serde_json::from_str::<Value>(&out).unwrap()["players"].as_array().unwrap().clone(), error)
}

fn assert_all_have_ended(folder: &Scratch) {
    let is_alive = |id: &str| {
        let state = match fs::read_to_string(format!("/proc/{id}/stat")) {
            Ok(stat) => stat.rsplit(") ").next().unwrap().into(),
            Err(_) if cfg!(target_os = "linux") => String::new(),
            Err(_) => outcome(Command::new("ps").args(["-o", "state=", "-p", id])).1,
        };
        !state.trim().is_empty() && !state.starts_with('Z')
    };
    for id in fs::read_to_string(folder.join("pids")).unwrap().lines() {
        // A child's child takes a moment to go.
        let naps = (0..500).take_while(|_| is_alive(id));
        naps.for_each(|_| thread::sleep(Duration::from_millis(10)));
        assert!(!is_alive(id), "process {id} was left behind");
    }
}

fn assert_loses(mock: &str, cause: &str) {
    let names = format!("tbp:{mock},random");
    let (players, error) =
        tournament(&Scratch::new(), mock, &["--game", "versus", "--players", &names]);
    assert!(error.contains(&format!("tbp:{mock} loses")) && error.contains(cause), "{error}");
    assert_eq!((&players[0]["name"], &players[0]["win_rate"]), (&json!("random"), &json!(1.0)));
    assert!(players[1]["fouls"].to_string().contains(cause));
}

#[test]
fn a_bot_that_hangs_loses_and_is_ended_with_its_children() {
    assert_loses("hangs", "hung");
}

#[test]
fn a_bot_that_floods_loses() {
    for mock in ["floods-lines", "floods-one-line", "floods-errors"] {
        assert_loses(mock, "flooded");
    }
}

#[test]
fn a_bot_that_makes_no_move_loses_for_its_own_reason() {
    assert_loses("crashes", "crashed");
    assert_loses("babbles", "nonsense");
    assert_loses("refuses", "refused");
    assert_loses("cheats", "impossible");
    assert_loses("gives-up", "or none");
}

#[test]
fn our_bot_duels_itself_over_the_protocol_and_is_restarted_after_garbage() {
    // A shell would make something else of this name.
    let (folder, mock) = (Scratch::new(), "ours $(x); y");
    let names = format!("tbp:{mock},tbp:./{mock}");
    let (players, error) =
        tournament(&folder, mock, &["--game", "versus", "--limit", "16", "--players", &names]);
    assert_eq!(error, "");
    assert!(players.iter().all(|player| player["mean_moves"] == 16.0 && player["draws"] == 1));
    let heard = fs::read_to_string(folder.join("heard")).unwrap();
    let count = |kind: &str| heard.matches(&format!(r#""type":"{kind}""#)).count();
    assert!(count("stop") > 0 && count("play") > 20, "{heard}");
    assert_eq!(count("start"), 2 + count("stop"));
}

#[test]
fn an_outside_bot_plays_plain_blocks_and_leaves_a_replay() {
    let folder = Scratch::new();
    let arguments = "--game blocks --limit 10 --players tbp:ours,greedy --replays kept";
    let (players, _) = tournament(&folder, "ours", &arguments.split(' ').collect::<Vec<_>>());
    assert!(players.iter().all(|player| player["win_rate"] == 1.0));
    assert_eq!(fs::read_to_string(folder.join("heard")).unwrap().matches("start").count(), 1);
    let replay = folder.join("kept/1-tbp-ours-1.tfreplay");
    assert_eq!(outcome(tilefall().arg("replay").arg(replay).arg("--check")).0, 0);
    // Being in such company changes nothing for the others.
    let greedy = players.iter().find(|player| player["name"] == "greedy").unwrap();
    let alone = crate::bots::players("--game blocks --limit 10 --games 1 --players greedy");
    assert_eq!(greedy["mean_score"], alone[0]["mean_score"]);
}

#[test]
fn a_file_that_is_no_program_loses() {
    let folder = Scratch::new();
    fs::write(folder.join("notes"), "").unwrap();
    let arguments = "tournament --game versus --games 1 --players tbp:notes,random";
    let (status, table, _) = crate::bots::run_in(&folder, arguments);
    assert!(status == 0 && table.contains("could not be started: permission denied"), "{table}");
}

#[test]
fn only_a_tournament_names_a_program() {
    let (status, _, error) = run("play blocks --bot tbp:bot");
    assert!(status == 2 && error.contains("no player"), "{error}");
    let answers = crate::engine_answers([r#"{"new":"blocks","ask":"bot","name":"tbp:bot"}"#]);
    assert!(answers[0]["error"].as_str().unwrap().contains("no player"));
}

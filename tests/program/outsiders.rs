//! Outside bots in tournaments. The script `mock-bot` plays each of them, by the name it is run as.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    process::Command,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::{Scratch, bots::run, stored::outcome, tilefall};

fn run_with(folder: &Scratch, mock: &str, arguments: &[&str]) -> (i32, String, String) {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/mock-bot");
    symlink(script, folder.join(mock)).unwrap();
    let outcome = outcome(
        (tilefall().current_dir(&**folder).env("TILEFALL", env!("CARGO_BIN_EXE_tilefall")))
            .args("tournament --games 1 --think 1 --data-dir data".split(' '))
            .args(arguments),
    );
    assert_all_have_ended(folder);
    outcome
}

/// Runs a tournament, and returns the players' figures and what went to standard error.
fn tournament(folder: &Scratch, mock: &str, arguments: &[&str]) -> (Vec<Value>, String) {
    let (status, out, error) = run_with(folder, mock, &[arguments, &["--json"]].concat());
    assert_eq!(status, 0, "{error}");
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
    assert_loses("cheats", "impossible");
    assert_loses("gives-up", "or none");
}

#[test]
fn our_bot_duels_itself_over_the_protocol_and_is_restarted_after_garbage() {
    // A shell would expand this name, so it shows that none is used.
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
    // An outside bot in the tournament changes nothing for the other players.
    let greedy = players.iter().find(|player| player["name"] == "greedy").unwrap();
    let alone = crate::bots::players("--game blocks --limit 10 --games 1 --players greedy");
    assert_eq!(greedy["mean_score"], alone[0]["mean_score"]);
}

#[test]
fn a_bot_that_cannot_start_ends_the_tournament_with_the_cause() {
    let folder = Scratch::new();
    fs::write(folder.join("notes"), "").unwrap();
    fs::write(folder.join("script"), "#!./no-such-interpreter\n").unwrap();
    fs::set_permissions(folder.join("script"), fs::Permissions::from_mode(0o755)).unwrap();
    for (game, name, cause) in [
        ("versus", "notes", "Permission denied"),
        ("blocks", "script", "interpreter"),
        (
            "versus",
            "lacks-a-library",
            "(exit status: 127). Its last output:\n  libbrain.so is missing",
        ),
        ("blocks", "refuses", "unsupported_rules"),
    ] {
        let arguments = format!("--game {game} --players random,tbp:{name}");
        let (status, out, error) = if folder.join(name).exists() {
            crate::bots::run_in(&folder, &format!("tournament {arguments}"))
        } else {
            run_with(&folder, name, &arguments.split(' ').collect::<Vec<_>>())
        };
        assert_eq!((status, &*out), (1, ""), "{error}");
        let start = format!("tilefall: tbp:{name} could not be started: ");
        assert!(error.starts_with(&start) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_crash_shows_its_status_and_last_output_and_is_in_the_csv() {
    let arguments = ["--game", "versus", "--players", "tbp:crashes,random", "--csv"];
    let (status, csv, error) = run_with(&Scratch::new(), "crashes", &arguments);
    assert!(status == 0 && error.contains("(exit status: 3)"), "{error}");
    assert!(
        error.ends_with("  1000\n   [31mout of ideas\n") && error.lines().count() == 11,
        "{error}"
    );
    let [head, winner, loser] = csv.lines().collect::<Vec<_>>()[..] else { panic!("{csv}") };
    assert!(head.ends_with(",forfeits,forfeit_causes") && winner.ends_with(",0,\"\""), "{csv}");
    assert!(loser.ends_with(",1,\"1: it crashed, or closed its output\""), "{csv}");
    assert_eq!(head.split(',').count(), winner.split(',').count());
}

#[test]
fn only_a_tournament_names_a_program() {
    let (status, _, error) = run("play blocks --bot tbp:bot");
    assert!(status == 2 && error.contains("no player"), "{error}");
    let answers = crate::engine_answers([r#"{"new":"blocks","ask":"bot","name":"tbp:bot"}"#]);
    assert!(answers[0]["error"].as_str().unwrap().contains("no player"));
}

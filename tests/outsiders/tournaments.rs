//! Outside bots in tournaments: how they play, and how they lose.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::{folder::file_of, scratch::Scratch};

/// What the standard library calls the number that a process ends with.
const EXIT: &str = if cfg!(windows) { "exit code" } else { "exit status" };

fn outcome(mut command: Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn run_with(folder: &Scratch, mock: &str, arguments: &str) -> (i32, String, String) {
    folder.install(mock);
    let outcome = outcome(folder.tournament(mock, &format!("--think 1 {arguments}")));
    assert!(folder.join("locks").exists(), "{mock} never ran: {outcome:?}");
    folder.wait_for_all_to_end();
    outcome
}

fn players_of(report: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(report).unwrap()["players"].as_array().unwrap().clone()
}

/// Runs a tournament, and returns the players' figures and what went to standard error.
fn tournament(folder: &Scratch, mock: &str, arguments: &str) -> (Vec<Value>, String) {
    let (status, out, error) = run_with(folder, mock, &format!("{arguments} --json"));
    assert_eq!(status, 0, "{error}");
    (players_of(&out), error)
}

fn assert_loses(mock: &str, cause: &str) {
    let (players, error) =
        tournament(&Scratch::new(), mock, "--game versus --players tbp:BOT,random");
    let loses = format!("tbp:{} loses", file_of(mock));
    assert!(error.contains(&loses) && error.contains(cause), "{error}");
    assert_eq!((&players[0]["name"], &players[0]["win_rate"]), (&json!("random"), &json!(1.0)));
    assert!(players[1]["fouls"].to_string().contains(cause));
}

pub fn a_bot_that_hangs_loses_and_is_ended_with_its_children() {
    assert_loses("hangs", "hung");
}

pub fn a_bot_that_floods_loses() {
    for mock in ["floods-lines", "floods-one-line", "floods-errors"] {
        assert_loses(mock, "flooded");
    }
}

pub fn a_bot_that_makes_no_move_loses_for_its_own_reason() {
    assert_loses("crashes", "crashed");
    assert_loses("babbles", "nonsense");
    assert_loses("cheats", "impossible");
    assert_loses("gives-up", "or none");
}

pub fn our_bot_duels_itself_is_restarted_after_garbage_and_is_told_to_quit() {
    // A shell would expand this name, so it shows that none is used.
    let (folder, mock) = (Scratch::new(), "ours $(x); y");
    let (players, error) =
        tournament(&folder, mock, "--game versus --limit 16 --players tbp:BOT,tbp:./BOT");
    assert_eq!(error, "");
    assert!(players.iter().all(|player| player["mean_moves"] == 16.0 && player["draws"] == 1));
    assert!(folder.heard("stop") > 0 && folder.heard("play") > 20);
    assert_eq!(folder.heard("start"), 2 + folder.heard("stop"));
    assert_eq!(folder.heard("quit"), 2);
}

pub fn an_outside_bot_plays_plain_blocks_and_leaves_a_replay() {
    let folder = Scratch::new();
    let arguments = "--game blocks --limit 10 --players tbp:BOT,greedy --replays kept";
    let (players, _) = tournament(&folder, "ours", arguments);
    assert!(players.iter().all(|player| player["win_rate"] == 1.0));
    assert_eq!(folder.heard("start"), 1);
    let replay = format!("kept/1-tbp-{}-1.tfreplay", file_of("ours").replace('.', "-"));
    let mut check = Command::new(env!("CARGO_BIN_EXE_tilefall"));
    check.arg("replay").arg(folder.join(replay)).arg("--check");
    assert_eq!(outcome(check).0, 0);
    // An outside bot in the tournament changes nothing for the other players.
    let greedy = players.iter().find(|player| player["name"] == "greedy").unwrap();
    let alone = outcome(folder.tournament("", "--game blocks --limit 10 --players greedy --json"));
    assert_eq!(greedy["mean_score"], players_of(&alone.1)[0]["mean_score"]);
}

fn assert_not_started(name: &str, cause: &str, (status, out, error): (i32, String, String)) {
    assert_eq!((status, &*out), (1, ""), "{error}");
    let start = format!("tilefall: tbp:{name} could not be started: ");
    assert!(error.starts_with(&start) && error.contains(cause), "{error}");
}

pub fn a_file_that_cannot_be_run_ends_the_tournament_with_the_cause() {
    let folder = Scratch::new();
    #[cfg(unix)]
    let cases = {
        use std::os::unix::fs::PermissionsExt;

        fs::write(folder.join("notes"), "").unwrap();
        fs::write(folder.join("script"), "#!./no-such-interpreter\n").unwrap();
        fs::set_permissions(folder.join("script"), fs::Permissions::from_mode(0o755)).unwrap();
        [("versus", "notes", "Permission denied"), ("blocks", "script", "interpreter")]
    };
    #[cfg(windows)]
    let cases = {
        fs::write(folder.join("notes.txt"), "This is no program.").unwrap();
        fs::write(folder.join("script.bat"), "@exit 0\r\n").unwrap();
        [
            ("versus", "notes.txt", "os error"),
            ("blocks", "script.bat", "unsupported"),
            // Windows drops a dot from the end of a name.
            ("blocks", "script.BAT.", "unsupported"),
        ]
    };
    for (game, name, cause) in cases {
        let arguments = format!("--game {game} --players random,tbp:{name}");
        assert_not_started(name, cause, outcome(folder.tournament("", &arguments)));
    }
}

pub fn a_bot_that_never_gets_ready_ends_the_tournament_with_the_cause() {
    let missing = format!("({EXIT}: 127). Its last output:\n  libbrain.so is missing");
    for (game, mock, cause) in
        [("versus", "lacks-a-library", &*missing), ("blocks", "refuses", "unsupported_rules")]
    {
        let arguments = format!("--game {game} --players random,tbp:BOT");
        assert_not_started(&file_of(mock), cause, run_with(&Scratch::new(), mock, &arguments));
    }
}

pub fn a_crash_shows_its_status_and_last_output_and_is_in_the_csv() {
    let arguments = "--game versus --players tbp:BOT,random --csv";
    let (status, csv, error) = run_with(&Scratch::new(), "crashes", arguments);
    assert!(status == 0 && error.contains(&format!("({EXIT}: 3)")), "{error}");
    assert!(
        error.ends_with("  1000\n   [31mout of ideas\n") && error.lines().count() == 11,
        "{error}"
    );
    let [head, winner, loser] = csv.lines().collect::<Vec<_>>()[..] else { panic!("{csv}") };
    assert!(head.ends_with(",forfeits,forfeit_causes") && winner.ends_with(",0,\"\""), "{csv}");
    assert!(loser.ends_with(",1,\"1: it crashed, or closed its output\""), "{csv}");
    assert_eq!(head.split(',').count(), winner.split(',').count());
}

//! The Windows archive under Wine. `scripts/test-platforms` unpacks it, names its program in
//! `TILEFALL_EXE`, and prepares `WINEPREFIX`.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{
    Scratch,
    desktop::{Display, Window, wait_until},
    engine_answers,
    stored::outcome,
    tilefall,
};

fn program() -> String {
    std::env::var("TILEFALL_EXE").expect("scripts/test-platforms sets it")
}

fn wine(arguments: &[&str]) -> Command {
    let mut wine = Command::new("wine");
    wine.args(arguments).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8").env_remove("DISPLAY");
    wine
}

fn on_windows(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

/// Wine's own programs outlast the game, and would keep a pipe to its errors open.
fn printed(mut command: Command) -> String {
    let (status, out, _) = outcome(command.stderr(Stdio::inherit()));
    assert_eq!(status, 0, "{command:?}");
    out
}

/// Ends Wine's own programs, which hold on to the display that they first met.
fn restart_wine() {
    for flag in ["-k", "-w"] {
        Command::new("wineserver").arg(flag).status().unwrap();
    }
}

#[test]
#[ignore = "needs Wine"]
fn the_program_has_its_resources_and_needs_only_the_systems_libraries() {
    let headers = outcome(Command::new("x86_64-w64-mingw32-objdump").args(["-p", &program()])).1;
    assert!(headers.contains("(Windows GUI)"));
    let libraries =
        Vec::from_iter(headers.lines().filter_map(|line| line.split("DLL Name: ").nth(1)));
    // Those of MinGW begin with `lib`, and those of Visual C++ with `vcruntime` or `msvcp`.
    let is_extra =
        |name: &&str| ["lib", "vcruntime", "msvcp"].iter().any(|start| name.starts_with(start));
    assert!(libraries.len() > 3 && !libraries.iter().any(is_extra), "{libraries:?}");
    let mut windres = Command::new("x86_64-w64-mingw32-windres");
    let resources = outcome(windres.args(["-i", &program(), "-O", "rc"])).1;
    let version = format!("\"FileVersion\", \"{}\"", env!("CARGO_PKG_VERSION"));
    assert!(resources.contains("RT_GROUP_ICON") && resources.contains(&version), "{resources}");
    assert!(resources.contains("RT_MANIFEST"));
}

#[test]
#[ignore = "needs Wine"]
fn stored_samples_play_to_the_same_results() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1");
    for name in ["blocks.tfreplay", "fusion.tfreplay", "2048.tfreplay", "link.txt"] {
        let file = samples.join(name);
        let here = outcome(tilefall().arg("replay").arg(&file).arg("--check")).1;
        assert_eq!(printed(wine(&[&program(), "replay", &on_windows(&file), "--check"])), here);
    }
}

#[test]
#[ignore = "needs Wine"]
fn the_windows_shell_redirects_and_pipes() {
    let folder = Scratch::new();
    let request = json!({"new": "fusion", "seed": 7, "play": ["left", "drop", "drop"]});
    fs::write(folder.join("request"), format!("{request}\r\n")).unwrap();
    let exe = on_windows(program().as_ref());
    let script = format!(
        "\"{exe}\" tournament --game 2048 --players corner --games 2 --json --data-dir . > results\r\n\
         type request | \"{exe}\" engine > answer\r\n\
         \"{exe}\" replay missing 2> error\r\n\
         exit 0\r\n"
    );
    fs::write(folder.join("run.bat"), script).unwrap();
    let mut shell = wine(&["cmd", "/c", "run.bat"]);
    shell.current_dir(&*folder);
    printed(shell);
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let json = |name| serde_json::from_str::<Value>(&read(name)).unwrap();
    let here = crate::bots::players("--game 2048 --players corner --games 2");
    assert_eq!(json("results")["players"][0]["mean_score"], here[0]["mean_score"]);
    assert_eq!(json("answer"), engine_answers([request])[0]);
    assert!(read("error").contains("cannot read missing"));
}

/// Nothing chooses a backend here, and Wine's Direct3D 12 makes no device.
#[test]
#[ignore = "needs Wine"]
fn real_keys_play_a_game_that_is_saved_in_a_chinese_folder_and_continued() {
    restart_wine();
    let display = Display::start();
    let open = |arguments: &[&str]| {
        let mut game = display.on(wine(&[&program(), "--data-dir", &on_windows(&display.data)]));
        let window = Window::watch(&display, game.args(arguments));
        window.xdotool("windowfocus --sync");
        window
    };
    let moves = ["left", "down", "right", "up"];
    let board =
        engine_answers([json!({"new": "2048", "seed": 7, "play": moves})])[0]["board"].take();
    let mut window = open(&["play", "2048", "--seed", "7"]);
    window.keys("Left Down d w");
    window.wait_for("the engine's board", |report| report["state"]["board"] == board);
    window.keys("q y");
    window.wait_for_screen("title");
    window.keys("Escape y");
    assert!(window.game.0.wait().unwrap().success());
    assert_eq!(fs::read_dir(display.data.join("saves")).unwrap().count(), 1);

    let mut window = open(&[]);
    window.keys("Return");
    window.wait_for("the same board", |report| report["state"]["board"] == board);
    restart_wine();
}

#[test]
#[ignore = "needs Wine"]
fn a_failure_to_start_shows_a_dialog_and_leaves_a_log() {
    restart_wine();
    let display = Display::start();
    let mut game = display.on(wine(&[&program(), "--data-dir", &on_windows(&display.data)]));
    let status = game.env("WGPU_BACKEND", "dx12").stderr(Stdio::null()).status().unwrap();
    let log = fs::read_to_string(display.data.join("crash.log")).unwrap();
    assert!(status.code() == Some(1) && log.contains("no graphics adapter"), "{log}");
    let mut find = display.on(Command::new("xdotool"));
    find.args(["search", "--onlyvisible", "--name", "^Tilefall$"]);
    wait_until("the dialog", || (outcome(&mut find).0 == 0).then_some(()));
    restart_wine();
}

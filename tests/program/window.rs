//! The real window on a virtual X display, driven by real key presses and clicks.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use serde_json::{Value, json};

use crate::{engine_answers, tilefall};

/// Only a guard against hanging: each step waits for a state, never for a time.
const PATIENCE: Duration = Duration::from_secs(120);

/// A child process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn start() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x900x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let spawned = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(spawned.expect("Xvfb is needed; scripts/test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server }
    }

    fn game(&self) -> Command {
        let mut game = tilefall();
        game.env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        game
    }

    fn xdotool(&self, arguments: &str) {
        let status =
            Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.name).status();
        assert!(
            status.expect("xdotool is needed; scripts/test installs it").success(),
            "xdotool {arguments}"
        );
    }
}

struct Window<'a> {
    display: &'a Display,
    game: Running,
    reports: Receiver<Value>,
    latest: Value,
}

impl<'a> Window<'a> {
    fn open(display: &'a Display, arguments: &[&str]) -> Self {
        let mut command = display.game();
        let mut game = Running(
            command
                .args(arguments)
                .env("TILEFALL_WATCH", "1")
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let lines = BufReader::new(game.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, reports) = mpsc::channel();
        std::thread::spawn(move || {
            lines
                .map(|line| serde_json::from_str(&line).unwrap())
                .try_for_each(|report| sender.send(report))
        });
        let mut window = Self { display, game, reports, latest: Value::Null };
        window.wait_for("the first frame", |report| !report.is_null());
        window.xdotool("windowfocus --sync");
        window
    }

    fn xdotool(&self, command: &str) {
        self.display.xdotool(&format!("search --sync --onlyvisible --name ^Tilefall$ {command}"));
    }

    fn keys(&self, keys: &str) {
        self.display.xdotool(&format!("key {keys}"));
    }

    fn click(&self, button: &str) {
        let [x, y] =
            [0, 1].map(|axis| self.latest["buttons"][button][axis].as_f64().expect(button).round());
        self.xdotool(&format!("mousemove --window %1 {x} {y}"));
        self.display.xdotool("click 1");
    }

    fn wait_for(&mut self, what: &str, is_there: impl Fn(&Value) -> bool) {
        let deadline = std::time::Instant::now() + PATIENCE;
        while !is_there(&self.latest) {
            let next = self
                .reports
                .recv_timeout(deadline.saturating_duration_since(std::time::Instant::now()));
            self.latest = next
                .unwrap_or_else(|_| panic!("waited in vain for {what}; last saw {}", self.latest));
        }
    }

    fn wait_for_screen(&mut self, screen: &str) {
        self.wait_for(screen, |report| report["screen"] == screen);
    }

    /// Presses `keys` again and again until the game ends, and then starts another.
    fn play_to_the_results(&mut self, game: &str, keys: &str) {
        self.wait_for(game, |report| report["screen"] == "play" && report["state"]["game"] == game);
        while self.latest["state"]["over"] == false {
            let before = self.latest["state"].clone();
            self.keys(keys);
            self.wait_for("the keys to act", |report| report["state"] != before);
            self.latest = self.reports.try_iter().last().unwrap_or(self.latest.take());
        }
        self.wait_for_screen("results");
        assert!(self.latest["state"]["score"].as_u64() > Some(0));
        self.keys("Return");
        self.wait_for("another game", |report| {
            report["screen"] == "play" && report["state"]["score"] == 0
        });
    }
}

#[test]
fn all_three_games_play_from_the_title_to_the_results() {
    let display = Display::start();
    let mut window = Window::open(&display, &[]);
    window.wait_for_screen("title");
    window.keys("Return");
    window.play_to_the_results("fusion", "space space space");
    window.keys("q y Right Return");
    window.play_to_the_results("blocks", "space space space");

    window.xdotool("windowsize 360 640");
    window.wait_for("the new size", |report| report["window"] == json!([360.0, 640.0]));
    for (button, screen) in
        [("Pause", "pause"), ("Quit", "question"), ("Yes", "title"), ("Start(Twenty48)", "play")]
    {
        window.click(button);
        window.wait_for_screen(screen);
    }
    window.keys("minus");
    window.wait_for("a smaller grid", |report| {
        report["state"]["board"].as_array().is_some_and(|rows| rows.len() == 3)
    });
    window.play_to_the_results("2048", "Left Down Right Up Left Down Right Up");

    window.keys("q");
    window.wait_for_screen("title");
    window.keys("Escape");
    assert!(window.game.0.wait().unwrap().success());
}

#[test]
fn real_keys_play_the_same_game_as_the_engine() {
    let display = Display::start();
    let mut window = Window::open(&display, &["play", "2048", "--seed", "7", "--size", "5"]);
    let moves = ["left", "down", "right", "up", "left", "up", "right", "down"];
    let expected =
        engine_answers([json!({"new": "2048", "seed": 7, "size": 5, "play": moves})]).remove(0);
    window.keys("Left Down shift+d shift+w Caps_Lock a w Caps_Lock d s");
    window.wait_for("the engine's board", |report| report["state"]["board"] == expected["board"]);
    assert_eq!(
        (&window.latest["state"]["moves"], &window.latest["toast"]),
        (&expected["moves"], &json!(false))
    );

    window.keys("j");
    window.wait_for("the reminder", |report| report["toast"] == true);
    // The root window is the only other one to give the focus to.
    display.xdotool("search --maxdepth 0 --name ^$ windowfocus");
    window.wait_for_screen("pause");
}

#[track_caller]
fn assert_explains(mut game: Command, cause: &str) {
    let output = game.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(cause) && !message.contains("panicked"), "{message}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_missing_display_is_explained() {
    let mut game = tilefall();
    game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    assert_explains(game, "there is no display");
}

#[test]
fn a_missing_graphics_adapter_is_explained() {
    let display = Display::start();
    let mut game = display.game();
    game.env("VK_ICD_FILENAMES", "/nonexistent").env("VK_DRIVER_FILES", "/nonexistent");
    assert_explains(game, "no graphics adapter");
}

//! Playing in the real window.

use serde_json::json;

use crate::{
    desktop::{Display, Window},
    engine_answers,
};

impl Window<'_> {
    /// Presses `keys` again and again until the game ends, and then starts another.
    fn play_to_the_results(&mut self, game: &str, keys: &str) {
        self.wait_for(game, |report| report["screen"] == "play" && report["state"]["game"] == game);
        while self.latest["state"]["over"] == false {
            let before = self.latest["state"].clone();
            self.keys(keys);
            self.wait_for("the keys to act", |report| report["state"] != before);
            self.catch_up();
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
    window.click("Navigate(Choose(Fusion))");
    window.wait_for_screen("modes");
    window.click("Modes(Select(Marathon))");
    window.click("Modes(Play)");
    window.play_to_the_results("fusion", "space space space");
    window.keys("q y Down Return Return");
    window.play_to_the_results("blocks", "space space space");

    window.xdotool("windowsize 360 640");
    window.wait_for("the new size", |report| report["window"] == json!([360.0, 640.0]));
    for (button, screen) in [
        ("Game(Pause)", "pause"),
        ("Game(Quit)", "question"),
        ("Game(Yes)", "title"),
        ("Navigate(Choose(Twenty48))", "modes"),
        ("Modes(Play)", "play"),
    ] {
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
    window.keys("Escape y");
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

    window.wait_for("a rest", |report| report["is_resting"] == true);
    window.keys("j");
    window.wait_for("the reminder", |report| report["toast"] == true);
    // The root window is the only other one to give the focus to.
    display.xdotool("search --maxdepth 0 --name ^$ windowfocus");
    window.wait_for_screen("pause");
}

#[test]
fn the_first_picture_after_a_press_shows_it() {
    let display = Display::start();
    let output = display.game().args(["bench", "keys", "--json"]).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let frames = report["figures"].as_array().unwrap().iter().map(|figure| &figure["value"]);
    assert_eq!(Vec::from_iter(frames), [&json!(1.0); 7], "{report}");
}

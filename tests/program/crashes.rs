//! The real game, killed at random moments.

use std::{sync::Arc, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};
use tilefall::store::{Store, files::Files};

use crate::{
    desktop::{Display, Window},
    engine_answers,
};

fn number(report: &Value, name: &str) -> u64 {
    report[name].as_u64().unwrap_or(0)
}

/// Kills the game three times, or as often as `TILEFALL_KILLS` says.
#[test]
fn a_killed_game_starts_again_with_every_record_and_nearly_all_its_play() {
    let kills = std::env::var("TILEFALL_KILLS").map_or(3, |count| count.parse().unwrap());
    let (display, mut rng) = (Display::start(), Xoshiro256PlusPlus::seed_from_u64(1));
    let (mut last, mut continued, mut most_lost) = (Value::Null, 0, 0);
    for kill in 0..=kills {
        let mut window = Window::open(&display, &["play", "blocks"]);
        window.wait_for("the save to load", |report| report["screen"] != "loading");
        let found = window.latest.clone();
        assert_eq!(found["notice"], Value::Null, "after kill {kill}");
        // A game whose results were not yet up may be back under way, a moment before its end.
        let is_writing = last["screen"] == "ending" && last["written"] == false;
        assert!(
            number(&found, "games") + u64::from(is_writing) >= number(&last, "games"),
            "{last} became {found}"
        );
        // A game is first saved at its first input.
        let has_begun = number(&last["state"], "pieces") > 1
            && (last["written"] == true || found["screen"] == "pause");
        if has_begun
            && last["state"]["over"] == false
            && number(&last, "clock_ms") > 2000
            && found["games"] == last["games"]
        {
            assert_eq!(found["screen"], "pause", "{last} became {found}");
            most_lost =
                most_lost.max(number(&last, "clock_ms").saturating_sub(number(&found, "clock_ms")));
            continued += 1;
        }

        if kill == kills {
            println!(
                "{kill} kills, {} records, {continued} games continued, at most {most_lost} ms lost",
                found["games"]
            );
            return assert!(continued > 0 && most_lost <= 2000);
        }

        // A small window leaves a software renderer time for more frames.
        window.xdotool("windowsize 360 360");
        // Random play is soon over, so the first kill is of a game that is surely under way.
        if kill == 0 {
            window.keys("space space");
            window.wait_for("three seconds of play", |report| {
                number(&report["state"], "pieces") > 1 && number(report, "clock_ms") > 3000
            });
        }
        for _ in 0..if kill == 0 { 0 } else { rng.random_range(1..24) } {
            window.catch_up();
            window.keys(match window.latest["screen"].as_str() {
                Some("play") => {
                    ["space", "Left space", "Right space", "Up"][rng.random_range(0..4)]
                }
                Some("pause" | "results") => "Return",
                _ => "Shift_L",
            });
            if window.latest["screen"] != "play" {
                window.wait_for("play to go on", |report| {
                    ["play", "results"].iter().any(|screen| report["screen"] == *screen)
                });
            }
            std::thread::sleep(Duration::from_millis(rng.random_range(0..120)));
        }
        last = window.kill();
    }
}

/// Returns the stars, the awards and the saved positions that the data folder holds.
fn earnings(display: &Display) -> [usize; 3] {
    let mut store = Store::open(Arc::new(Files::new(Some(display.data.to_path_buf()))));
    store.load_positions();
    store.flush();
    assert_eq!(store.new_problems(), []);
    let awards = store.achievements().into_iter().filter(|award| award.is_earned());
    [store.journey().total_stars() as usize, awards.count(), store.positions().len()]
}

#[test]
fn a_killed_game_keeps_the_stars_awards_and_positions_that_it_has_shown() {
    let display = Display::start();
    // These keys come sooner after each new piece than the guard against a late drop allows.
    std::fs::write(display.data.join("settings.toml"), "drop_guard_ms = 0").unwrap();
    let mut window =
        Window::open(&display, &["play", "fusion", "--mode", "journey", "--level", "11"]);
    window.xdotool("windowsize 640 360");
    let mut asked = vec![json!({"new": "fusion", "journey": 11, "ask": "bot"})];
    loop {
        let answer = engine_answers(&asked).pop().unwrap();
        let Some(moves) = answer["suggest"].as_array().filter(|_| answer["over"] == false) else {
            break;
        };
        window.wait_for("the next piece", |report| {
            report["state"]["board"] == answer["board"] && !report["state"]["piece"].is_null()
        });
        for action in moves.iter().flat_map(Value::as_str) {
            let keys = [
                ("left", "Left"),
                ("right", "Right"),
                ("cw", "x"),
                ("ccw", "z"),
                ("hold", "c"),
                ("drop", "space"),
            ];
            window.keys(keys.iter().find(|(name, _)| *name == action).expect(action).1);
        }
        asked.push(json!({"play": moves, "ask": "bot"}));
    }
    window
        .wait_for("the stars", |report| report["screen"] == "results" && report["written"] == true);
    window.kill();
    let [stars, awards, 0] = earnings(&display) else { panic!("nothing was painted") };
    assert!(stars > 0 && awards > 0, "{stars} stars and {awards} awards");

    let mut window = Window::open(&display, &[]);
    for button in ["Navigate(Open(Practice))", "KeepDialog", "Field(Name)"] {
        window.click(button);
    }
    window.centre_of("SetField(Name)");
    window.keys("a Return");
    window.wait_for("the position", |report| {
        report["notice"].is_string() && report["written"] == true
    });
    window.kill();
    assert_eq!(earnings(&display), [stars, awards, 1]);
}

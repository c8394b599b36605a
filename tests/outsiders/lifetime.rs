//! What becomes of a bot when its game is paused, is over, or is killed.

use std::{
    fs,
    pin::{Pin, pin},
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use serde_json::json;
use tilefall::{
    bots::{
        protocol::{ExternalBot, Foul, TrackedGame, wait_for_bots_to_quit},
        think_while,
        versus::Situation,
    },
    rules::Action,
};

use crate::{scratch::Scratch, wait_for};

fn situation() -> Situation {
    let start = json!({"queue": ["T", "I", "O", "S", "Z", "L"], "board": vec![[(); 10]; 40]});
    TrackedGame::read(&serde_json::from_value(start).unwrap()).unwrap().situation().unwrap()
}

/// Starts a bot as the window does.
fn start(folder: &Scratch, mock: &str) -> ExternalBot {
    ExternalBot::start(&folder.install(mock), Duration::from_millis(1)).unwrap()
}

fn nap() -> bool {
    thread::sleep(Duration::from_millis(1));
    true
}

fn finish(turn: Pin<&mut impl Future<Output = Result<Vec<Action>, Foul>>>) {
    assert!(!think_while(turn, nap).unwrap().unwrap().is_empty());
}

/// Waits until the bots have grown and then stood still for a second, and returns their size.
fn wait_for_growth_to_end(folder: &Scratch) -> u64 {
    let (mut size, mut since) = (0, Instant::now());
    wait_for("the bot to stop growing", || {
        let now = fs::read(folder.join("growth")).map_or(0, |bytes| bytes.len() as u64);
        if std::mem::replace(&mut size, now) != now {
            since = Instant::now();
        }
        size > 0 && since.elapsed() > Duration::from_secs(1)
    });
    size
}

pub fn a_bot_stops_growing_in_a_pause_between_turns_and_then_plays_on() {
    let (folder, situation) = (Scratch::new(), situation());
    let mut bot = start(&folder, "stubborn");
    for _ in 0..2 {
        finish(pin!(bot.plan(&situation)));
        wait_for_growth_to_end(&folder);
    }
    // Unix keeps the process, and Windows has to start another.
    assert_eq!(folder.heard("rules"), if cfg!(unix) { 1 } else { 2 });
    drop(bot);
    folder.wait_for_all_to_end();
}

pub fn a_bot_stops_growing_in_a_pause_within_its_turn_and_then_plays_on() {
    let (folder, situation) = (Scratch::new(), situation());
    let program = folder.install("stubborn");
    let mut bot = ExternalBot::start(&program, Duration::from_secs(3)).unwrap();
    let mut turn = Box::pin(bot.plan(&situation));
    assert!(think_while(turn.as_mut(), || nap() && folder.heard("start") == 0).is_none());
    wait_for_growth_to_end(&folder);
    finish(turn.as_mut());
    drop(turn);
    // A long thought that the game waits for is no pause.
    assert_eq!(folder.heard("rules"), if cfg!(unix) { 1 } else { 2 });
    drop(bot);
    folder.wait_for_all_to_end();
}

pub fn a_paused_game_takes_in_little_of_what_a_bot_writes() {
    let folder = Scratch::new();
    let bot = start(&folder, "floods-at-once");
    let lines = wait_for_growth_to_end(&folder);
    assert!(lines < 20, "the game took in {lines} lines of 900 kB");
    drop(bot);
    folder.wait_for_all_to_end();
}

pub fn the_window_sends_quit_without_waiting_and_then_ends_a_bot_that_stays() {
    let folder = Scratch::new();
    let mut bot = start(&folder, "stubborn");
    finish(pin!(bot.plan(&situation())));
    drop(bot);
    assert_eq!(folder.alive(), 2);
    wait_for_bots_to_quit();
    assert_eq!(folder.heard("quit"), 1);
    folder.wait_for_all_to_end();
}

pub fn bots_and_their_children_end_when_the_game_is_killed() {
    let folder = Scratch::new();
    folder.install("stubborn");
    let arguments = "--game versus --think 200 --players tbp:BOT,tbp:./BOT";
    let mut game = folder.tournament("stubborn", arguments).stdout(Stdio::null()).spawn().unwrap();
    // One of the two is thinking, and on Unix the other is suspended.
    wait_for("both bots to move", || folder.heard("suggest") > 2);
    assert_eq!(folder.alive(), 4);
    game.kill().unwrap();
    game.wait().unwrap();
    folder.wait_for_all_to_end();
}

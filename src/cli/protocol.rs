//! `tilefall tbp`: the versus search as a bot for other programs. See `docs/reference/protocol.md`.

use std::io::{self, BufRead, Read, Write};

use serde_json::{Value, json};

use super::{Outcome, tell};
use crate::bots::{
    protocol::{
        TrackedGame,
        messages::{LONGEST_LINE, ToBot, WireMove},
    },
    think_through,
    versus::{LEVELS, Opponent},
};
use crate::cli::streams::ignore_closed_pipe;

pub fn run() -> Outcome {
    Ok(ignore_closed_pipe(serve(io::stdin().lock(), io::stdout().lock()))?)
}

/// Reports a bad message on standard error, since the protocol has no answer to one.
fn complain(why: &dyn std::fmt::Display) {
    tell(format!("tilefall: ignored a message: {why}"));
}

fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut say = |message: Value| writeln!(output, "{message}").and_then(|()| output.flush());
    say(json!({
        "type": "info",
        "name": "Tilefall",
        "version": env!("CARGO_PKG_VERSION"),
        "author": "The Tilefall project",
        "features": [],
    }))?;
    let (mut bot, mut tracked) = (Opponent::of_level(*LEVELS.end(), 0), None::<TrackedGame>);
    let mut line = Vec::new();
    loop {
        line.clear();
        match input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? {
            0 => return Ok(()),
            LONGEST_LINE if !line.ends_with(b"\n") => {
                complain(&"it is over the limit of 1 MB");
                input.skip_until(b'\n')?;
                continue;
            }
            _ if line.trim_ascii().is_empty() => continue,
            _ => {}
        }
        match serde_json::from_slice(&line) {
            Ok(ToBot::Rules { .. }) => say(json!({ "type": "ready" }))?,
            Ok(ToBot::Start(start)) => {
                tracked = TrackedGame::read(&start).inspect_err(|why| complain(why)).ok();
            }
            Ok(ToBot::Suggest) => {
                let situation = tracked.as_ref().and_then(TrackedGame::situation);
                let best = situation.and_then(|situation| think_through(bot.choose(&situation)));
                let moves: Vec<_> = best.into_iter().map(WireMove::from).collect();
                say(json!({ "type": "suggestion", "moves": moves }))?;
            }
            Ok(ToBot::Play { played }) => {
                tracked = tracked.and_then(|tracked| tracked.after(played.into()));
                if tracked.is_none() {
                    complain(&"that move cannot be played");
                }
            }
            Ok(ToBot::NewPiece { piece }) => {
                if let Some(tracked) = &mut tracked {
                    tracked.add(piece.0);
                }
            }
            Ok(ToBot::Stop) => tracked = None,
            Ok(ToBot::Quit) => return Ok(()),
            Ok(ToBot::Unknown) => {}
            Err(error) => {
                complain(&error);
                // The game has moved on to a position that is not known here.
                let kind = serde_json::from_slice::<Value>(&line).unwrap_or_default();
                if matches!(kind["type"].as_str(), Some("start" | "play" | "new_piece")) {
                    tracked = None;
                }
            }
        }
    }
}

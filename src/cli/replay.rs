//! `tilefall replay`: watches or checks a replay.

use std::path::{Path, PathBuf};

use super::{Outcome, play::open_window};
use crate::{
    launch::Launch,
    rules::{Moment, notation::excerpt},
    store::{
        ReadError, Replay,
        files::{Files, read_file},
        import::read_replay,
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// A replay's file, its link or code, or a text file with one of those
    #[arg(value_name = "FILE|LINK")]
    replay: PathBuf,
    /// Play it through without a window, print the final state, and fail if its result differs
    #[arg(long)]
    check: bool,
}

/// Reads the replay that `given` names or contains. Returns it after a name to use in messages.
pub fn read_given(given: &Path) -> Result<(String, Replay), String> {
    let (name, read) = match read_file(given) {
        Ok(file) => (given.display().to_string(), read_replay(&file)),
        Err(error) => {
            let text = given.to_string_lossy();
            match read_replay(text.as_bytes()) {
                Err(ReadError::Foreign) if !text.contains("://") => {
                    return Err(format!("cannot read {text}: {error}"));
                }
                read => (excerpt(&text), read),
            }
        }
    };
    let replay = read.map_err(|error| format!("cannot play {name}: {error}"))?;
    Ok((name, replay))
}

pub fn run(args: &Args, files: Files) -> Outcome {
    let (name, replay) = read_given(&args.replay)?;
    if !args.check {
        return open_window(Launch { replay: Some(replay), ..Launch::default() }, files);
    }
    let mut playback = replay.playback();
    while !playback.seek(Moment::End) {}
    super::print(&format!("{}\n", super::engine::final_state(playback.game().board())?))?;
    Ok(replay.check(playback.game()).map_err(|error| format!("{name}: {error}"))?)
}

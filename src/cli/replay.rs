//! `tilefall replay`: watches or checks a replay.

use std::path::{Path, PathBuf};

use super::{Outcome, play::open_window};
use crate::{
    launch::Launch,
    rules::Moment,
    store::{
        Replay,
        files::{Files, read_file},
        import::read_replay,
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// A replay, or a text file with its link or code
    file: PathBuf,
    /// Play it through without a window, print the final state, and fail if its result differs
    #[arg(long)]
    check: bool,
}

pub fn read_replay_file(path: &Path) -> Result<Replay, String> {
    let name = path.display();
    let file = read_file(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    read_replay(&file).map_err(|error| format!("cannot play {name}: {error}"))
}

pub fn run(args: &Args, files: Files) -> Outcome {
    let (name, replay) = (args.file.display(), read_replay_file(&args.file)?);
    if !args.check {
        return open_window(Launch { replay: Some(replay), ..Launch::default() }, files);
    }
    let mut playback = replay.playback();
    while !playback.seek(Moment::End) {}
    super::print(&format!("{}\n", super::engine::final_state(playback.game().board())?))?;
    Ok(replay.check(playback.game()).map_err(|error| format!("{name}: {error}"))?)
}

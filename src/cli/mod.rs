//! The command line. Each subcommand has a module of its own.

mod engine;
mod play;

use std::{error::Error, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::launch::Launch;

/// Three tile games in one window: Blocks, 2048 and Fusion.
///
/// With no command it opens the title screen.
#[derive(Parser)]
#[command(name = "tilefall", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The folder for settings, saves and replays (this version stores none)
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game
    Play(play::Args),
    /// Play without a window: one JSON request a line in, one JSON answer a line out
    #[command(after_help = engine::EXAMPLES)]
    Engine,
}

type Outcome = Result<(), Box<dyn Error>>;

pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        None => play::open_window(Launch::default()),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Engine) => engine::run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("tilefall: {error}");
            ExitCode::FAILURE
        }
    }
}

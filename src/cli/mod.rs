//! The command line. Each subcommand has a module of its own.

// The print macros panic on a closed stream, which the functions of `streams` do not.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[cfg(feature = "server")]
mod bench;
#[cfg(all(windows, feature = "gui"))]
mod console;
mod engine;
mod flags;
mod journey;
pub mod memory;
#[cfg(feature = "server")]
mod online;
mod play;
mod protocol;
mod puzzles;
mod replay;
mod review;
mod settings;
mod spar;
pub mod streams;
mod tournament;
mod train;

use std::{error::Error, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand, error::ErrorKind};

use self::streams::{print, tell};
use crate::{
    bots::Player,
    launch::Launch,
    store::{SETTINGS, Storage, files::Files},
};

/// Three tile games in one window: Blocks, 2048 and Fusion.
///
/// With no command it opens the title screen.
#[derive(Parser)]
#[command(name = "tilefall", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The folder for settings, saves and replays [default: the platform's usual ones]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game
    Play(Box<play::Args>),
    /// Play without a window: one JSON request a line in, one JSON answer a line out
    #[command(after_help = engine::EXAMPLES)]
    Engine,
    /// Watch a replay, or check it
    Replay(replay::Args),
    /// Grade every move of a replay, and show the costliest
    Review(review::Args),
    /// Print the settings in force, as TOML
    Settings(settings::Args),
    /// Race bots against each other on the same seeds
    Tournament(tournament::Args),
    /// Play rounds of Fusion versus between bots, and measure them
    Spar(spar::Args),
    /// Offer the versus bot to another program, by TBP on standard input and output
    Tbp,
    /// Make a bot's weights
    Train(train::Args),
    /// Print the solutions of a Fusion puzzle, as the engine's actions
    Solve(puzzles::SolveArgs),
    /// Search for a set of forty Fusion puzzles
    FindPuzzles(puzzles::FindArgs),
    /// List the levels of Fusion's Journey, or measure how hard they are for bots
    Journey(journey::Args),
    /// Serve rooms, boards of best results and the page
    #[cfg(feature = "server")]
    Serve(online::serve::Args),
    /// Seat a bot in a room of a server
    #[cfg(feature = "server")]
    Join(online::join::Args),
    /// Show a server's best results, or send it one
    #[cfg(feature = "server")]
    Leaders(online::leaders::Args),
    /// Measure frames, memory and the start beside a bare Bevy window, or measure a server
    #[cfg(feature = "server")]
    Bench(bench::Args),
    /// Show the dialog of a game that has failed
    #[cfg(feature = "gui")]
    #[command(hide = true)]
    Alert { text: String },
}

type Outcome = Result<(), Box<dyn Error>>;

/// Reports a mistake in the arguments and exits, as clap does for its own.
fn mistake(error: &dyn std::fmt::Display) -> ! {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{error}\n")).exit()
}

/// Returns the strategies that the player has made, as far as the settings can be read.
fn own_players(files: &Files) -> Vec<Player> {
    let file = files.read(SETTINGS).ok().flatten().unwrap_or_default();
    crate::store::settings::read(&file).0.strategies
}

fn warn_of_idle_phases(Player { name, strategy }: &Player, size: i32) {
    for (phase, why) in strategy.idle_phases(size) {
        tell(format!("tilefall: phase {} of `{name}` can never play: {why}", phase + 1));
    }
}

pub fn run() -> ExitCode {
    #[cfg(all(windows, feature = "gui"))]
    console::attach();
    let cli = Cli::parse();
    let files = Files::new(cli.data_dir);
    let outcome = match cli.command {
        None => play::open_window(Launch::default(), files),
        Some(Command::Play(args)) => play::run(&args, files),
        Some(Command::Replay(args)) => replay::run(&args, files),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Settings(args)) => settings::run(&args, &files),
        Some(Command::Solve(args)) => puzzles::solve(&args),
        Some(Command::FindPuzzles(args)) => puzzles::find(&args),
        Some(Command::Journey(args)) => journey::run(&args),
        Some(Command::Tournament(args)) => tournament::run(&args, &files),
        Some(Command::Train(args)) => train::run(&args),
        #[cfg(feature = "server")]
        Some(Command::Serve(args)) => online::serve::run(args, &files),
        #[cfg(feature = "server")]
        Some(Command::Join(args)) => online::join::run(&args),
        #[cfg(feature = "server")]
        Some(Command::Leaders(args)) => online::leaders::run(&args, files),
        #[cfg(feature = "server")]
        Some(Command::Bench(args)) => bench::run(&args, files),
        #[cfg(feature = "gui")]
        Some(Command::Alert { text }) => {
            crate::app::alert(&text);
            Ok(())
        }
        Some(Command::Spar(args)) => spar::run(&args),
        Some(Command::Tbp) => protocol::run(),
        Some(Command::Engine) => engine::run(),
    };
    crate::bots::protocol::wait_for_bots_to_quit();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format!("tilefall: {error}"));
            ExitCode::FAILURE
        }
    }
}

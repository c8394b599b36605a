//! `tilefall bench`: measures the window, or the server.

mod rooms;
#[cfg(feature = "gui")]
mod rows;
#[cfg(feature = "gui")]
mod scenes;

use super::Outcome;
use crate::store::files::Files;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_required = !cfg!(feature = "gui"))]
pub struct Args {
    #[command(subcommand)]
    subject: Option<Subject>,
    #[cfg(feature = "gui")]
    #[command(flatten)]
    scenes: scenes::Args,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Measure a server that is full of bots. It needs no window
    Rooms(rooms::Args),
}

pub fn run(args: &Args, #[cfg_attr(not(feature = "gui"), expect(unused))] files: Files) -> Outcome {
    match &args.subject {
        Some(Subject::Rooms(args)) => rooms::run(args),
        #[cfg(feature = "gui")]
        None => scenes::run(&args.scenes, files),
        #[cfg(not(feature = "gui"))]
        None => unreachable!("clap asks for a subject"),
    }
}

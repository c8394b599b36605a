//! `tilefall settings`: prints the settings in force.

use std::{io::ErrorKind, path::PathBuf};

use super::{Outcome, print, tell};
use crate::store::{
    SETTINGS,
    files::{Files, read_file},
    settings::{self, Warning},
};

#[derive(clap::Args)]
pub struct Args {
    /// Read this file rather than the player's own
    file: Option<PathBuf>,
}

pub fn run(args: &Args, files: &Files) -> Outcome {
    let path = args.file.clone().map_or_else(|| files.path(SETTINGS), Ok)?;
    let file = match read_file(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound && args.file.is_none() => Vec::new(),
        read => read.map_err(|error| format!("cannot read {}: {error}", path.display()))?,
    };
    let (settings, mut warnings) = settings::read(&file);
    let fatal = warnings.pop_if(|warning| Warning::is_about_whole_file(warning));
    for warning in warnings {
        tell(format!("tilefall: {}: {warning}", path.display()));
    }
    print(&settings::write(&settings))?;
    fatal.map_or(Ok(()), |fatal| Err(format!("{}: {fatal}", path.display()).into()))
}

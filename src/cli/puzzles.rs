//! `tilefall solve` and `tilefall find-puzzles`.

use std::{
    error::Error,
    path::{Path, PathBuf},
};

use super::{Outcome, print, tell};
use crate::{
    rules::puzzle::{Idea, Puzzle},
    solver,
    store::{
        files::{check_writable, read_file, write_new_file},
        import::read_puzzle,
    },
};

const SOLUTIONS_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct SolveArgs {
    /// A puzzle
    file: PathBuf,
}

#[derive(clap::Args)]
pub struct FindArgs {
    /// The folder to write 01.txt to 40.txt in, easiest first
    folder: PathBuf,
    /// The same seed finds the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn read_puzzle_file(path: &Path) -> Result<Puzzle, Box<dyn Error>> {
    let name = path.display();
    let file = read_file(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    Ok(read_puzzle(&file).map_err(|error| format!("{name}, {error}"))?)
}

pub fn solve(args: &SolveArgs) -> Outcome {
    let (mut room, mut printed) = (SOLUTIONS_SHOWN, Ok(()));
    // The count can take half a minute more, so each solution is shown as it is found.
    let found = solver::solve_reporting(&read_puzzle_file(&args.file)?, |solutions| {
        for solution in solutions.iter().take(room) {
            let names: Vec<_> = solution.iter().map(|action| action.name()).collect();
            if printed.is_ok() {
                printed = print(&(names.join(" ") + "\n"));
            }
        }
        room = room.saturating_sub(solutions.len());
    });
    printed?;
    let (count, positions) = (found.solutions.len(), found.positions);
    let limit = found.cut_after.map(|moves| {
        format!("within the limit of {positions} positions, which covers every line of up to {moves} moves")
    });
    match (count, limit) {
        (0, Some(limit)) => Err(format!("no solution was found {limit}").into()),
        (0, None) => Err(format!("it has no solution in its {positions} positions").into()),
        (_, Some(limit)) => Ok(print(&format!("Solutions: at least {count}, {limit}\n"))?),
        (_, None) => Ok(print(&format!("Solutions: {count}, in {positions} positions\n"))?),
    }
}

pub fn find(args: &FindArgs) -> Outcome {
    let paths = (1..).map(|number| args.folder.join(format!("{number:02}.txt")));
    if let Some(path) =
        paths.clone().take(solver::SET_SIZE).find(|path| path.symlink_metadata().is_ok())
    {
        return Err(format!("{} is there already; choose another folder", path.display()).into());
    }
    let failure = |error| format!("cannot write in {}: {error}", args.folder.display());
    std::fs::create_dir_all(&args.folder).map_err(failure)?;
    check_writable(&args.folder.join("01.txt")).map_err(failure)?;
    let mut count = 0;
    let set = solver::find_set(args.seed, |puzzle| {
        count += 1;
        let (pieces, idea) = (puzzle.setup().queue.len(), puzzle.idea.map_or("", Idea::name));
        tell(format!("{count} of {}: {}, {idea}, pieces: {pieces}", solver::SET_SIZE, puzzle.goal));
    });
    for (path, puzzle) in paths.zip(set) {
        write_new_file(&path, puzzle.to_string().as_bytes()).map_err(failure)?;
    }
    Ok(())
}

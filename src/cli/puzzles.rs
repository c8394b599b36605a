//! `tilefall solve` and `tilefall find-puzzles`.

use std::{
    error::Error,
    io::Write,
    path::{Path, PathBuf},
};

use super::{Outcome, engine::action_name};
use crate::{
    rules::puzzle::{Idea, Puzzle},
    solver::{self, MOST_POSITIONS},
    store::{
        files::{read_file, write_file},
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
    let found = solver::solve(&read_puzzle_file(&args.file)?);
    let mut out = std::io::stdout().lock();
    for solution in found.solutions.iter().take(SOLUTIONS_SHOWN) {
        let names: Vec<_> = solution.iter().map(|&action| action_name(action)).collect();
        writeln!(out, "{}", names.join(" "))?;
    }
    let (count, positions) = (found.solutions.len(), found.positions);
    match (count, positions >= MOST_POSITIONS) {
        (0, true) => {
            Err(format!("no solution was found within the limit of {positions} positions").into())
        }
        (0, false) => Err(format!("it has no solution in its {positions} positions").into()),
        (_, true) => Ok(writeln!(
            out,
            "Solutions: at least {count}, within the limit of {positions} positions"
        )?),
        (_, false) => Ok(writeln!(out, "Solutions: {count}, in {positions} positions")?),
    }
}

pub fn find(args: &FindArgs) -> Outcome {
    let paths = (1..).map(|number| args.folder.join(format!("{number:02}.txt")));
    if let Some(path) = paths.clone().take(solver::SET_SIZE).find(|path| path.exists()) {
        return Err(format!("{} is there already; choose another folder", path.display()).into());
    }
    let failure = |error| format!("cannot write in {}: {error}", args.folder.display());
    std::fs::create_dir_all(&args.folder).map_err(failure)?;
    let mut count = 0;
    let set = solver::find_set(args.seed, |puzzle| {
        count += 1;
        let (pieces, idea) = (puzzle.setup().queue.len(), puzzle.idea.map_or("", Idea::name));
        eprintln!("{count} of {}: {}, {idea}, pieces: {pieces}", solver::SET_SIZE, puzzle.goal);
    });
    for (path, puzzle) in paths.zip(set) {
        write_file(&path, puzzle.to_string().as_bytes()).map_err(failure)?;
    }
    Ok(())
}

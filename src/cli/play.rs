//! `tilefall play`: opens the window on a game.

use std::path::{Path, PathBuf};

use super::{Outcome, mistake, own_players, puzzles::read_puzzle_file};
use crate::{
    launch::{Launch, LaunchError},
    rules::{GameKind, query},
    store::files::Files,
};

#[derive(clap::Args)]
pub struct Args {
    /// 2048, blocks or fusion
    #[arg(value_parser = query::read_game)]
    game: GameKind,
    /// 2048: classic, race, three-minutes. Blocks: marathon, sprint, ultra, dig, zen.
    /// Fusion: marathon, race, zen, puzzles, tutorial. All three: daily
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// The same seed deals the same game [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Hand the game to this bot at once
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Where a marathon starts, from 1 to 15 [default: as in the settings]
    #[arg(long, value_name = "N")]
    level: Option<String>,
    /// The side of the grid, from 3 to 8 [default: 4]
    #[arg(long, value_name = "N", help_heading = "2048")]
    size: Option<String>,
    /// The tile to reach [default: 2048, or 256 on 3×3]
    #[arg(long, value_name = "TILE", help_heading = "2048")]
    goal: Option<String>,
    /// Deal a 4 half the time, rather than one time in ten
    #[arg(long, help_heading = "2048")]
    even_odds: bool,
    /// Marathon: 150 or endless (the default). Sprint: 20, 40 (the default) or 100.
    /// Dig: 10 (the default), 18 or 100
    #[arg(long, value_name = "N", help_heading = "Blocks")]
    rows: Option<String>,
    /// standard or classic [default: standard]
    #[arg(long, value_name = "NAME", help_heading = "Blocks")]
    rules: Option<String>,
    /// With the classic rules: a random colour on each piece
    #[arg(long, alias = "random-colors", help_heading = "Blocks")]
    random_colours: bool,
    /// Play in the 8×14 well rather than the 6×12 one
    #[arg(long, help_heading = "Fusion")]
    wide: bool,
    /// A built-in puzzle, or a file with your own [default: the first unsolved one]
    #[arg(long, value_name = "N|FILE", help_heading = "Fusion")]
    puzzle: Option<PathBuf>,
    /// Of the tutorial [default: 1]
    #[arg(long, value_name = "N", help_heading = "Fusion")]
    step: Option<String>,
}

impl Args {
    fn puzzle_file(&self) -> Option<&Path> {
        let is_number =
            |path: &&Path| path.to_str().is_some_and(|text| text.parse::<u32>().is_ok());
        self.puzzle.as_deref().filter(|path| !is_number(path))
    }

    fn launch(&self) -> Result<Launch, LaunchError> {
        let flag = |is_set: bool| is_set.then(|| "1".to_owned());
        Launch::read(self.game, |name| match name {
            "mode" => self.mode.clone(),
            "seed" => self.seed.clone(),
            "bot" => self.bot.clone(),
            "level" => self.level.clone(),
            "size" => self.size.clone(),
            "goal" => self.goal.clone(),
            "even-odds" => flag(self.even_odds),
            "rows" => self.rows.clone(),
            "rules" => self.rules.clone(),
            "random-colours" => flag(self.random_colours),
            "wide" => flag(self.wide),
            // A file stands in for any number until it has been read.
            "puzzle" if self.puzzle_file().is_some() => flag(true),
            "puzzle" => self.puzzle.as_ref().map(|number| number.display().to_string()),
            "step" => self.step.clone(),
            _ => None,
        })
    }
}

pub fn run(args: &Args, files: Files) -> Outcome {
    let mut launch = args.launch().unwrap_or_else(|error| mistake(&error));
    if let Some(Err(error)) = launch.player(&own_players(&files)) {
        mistake(&error);
    }
    if let Some(path) = args.puzzle_file() {
        launch.puzzle = Some(read_puzzle_file(path)?.into());
    }
    open_window(launch, files)
}

#[cfg(feature = "gui")]
pub fn open_window(launch: Launch, files: Files) -> Outcome {
    Ok(crate::app::run(launch, files)?)
}

#[cfg(not(feature = "gui"))]
pub fn open_window(_: Launch, _: Files) -> Outcome {
    Err("this build has no window; build it with the default feature `gui` to play".into())
}

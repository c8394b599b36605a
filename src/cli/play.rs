//! `tilefall play`: opens the window on a game.

use clap::error::ErrorKind;

use super::Outcome;
use crate::{
    launch::{self, Launch},
    rules::{GameKind, Options, Points, fusion, twenty48},
    store::files::Files,
};

#[derive(clap::Args)]
pub struct Args {
    /// 2048, blocks or fusion
    #[arg(value_parser = launch::read_game)]
    game: GameKind,
    /// classic for 2048; marathon for blocks and fusion
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// The same seed deals the same game [default: a random one]
    #[arg(long, value_name = "N", value_parser = launch::read_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The side of the grid, from 3 to 8 [default: 4]
    #[arg(long, value_name = "N", help_heading = "2048")]
    size: Option<i64>,
    /// The tile to reach [default: 2048, or 256 on 3×3]
    #[arg(long, value_name = "TILE", help_heading = "2048")]
    goal: Option<Points>,
    /// Deal a 4 half the time, rather than one time in ten
    #[arg(long, help_heading = "2048")]
    even_odds: bool,
    /// Play in the 8×14 well rather than the 6×12 one
    #[arg(long, help_heading = "Fusion")]
    wide: bool,
}

impl Args {
    fn options(&self) -> Result<Options, Box<dyn std::error::Error>> {
        if let Some(mode) = &self.mode {
            launch::check_mode(self.game, mode)?;
        }
        let flags = [
            ("--size", self.size.is_some(), GameKind::Twenty48),
            ("--goal", self.goal.is_some(), GameKind::Twenty48),
            ("--even-odds", self.even_odds, GameKind::Twenty48),
            ("--wide", self.wide, GameKind::Fusion),
        ];
        if let Some((flag, _, kind)) =
            flags.iter().find(|(_, given, kind)| *given && *kind != self.game)
        {
            return Err(format!("{flag} is for {}, not {}", kind.name(), self.game.name()).into());
        }
        Ok(match self.game {
            GameKind::Blocks => Options::standard(GameKind::Blocks),
            GameKind::Fusion => {
                Options::Fusion(fusion::Options { wide: self.wide, ..Default::default() })
            }
            GameKind::Twenty48 => {
                Options::Twenty48(twenty48::Options::new(self.size, self.goal, self.even_odds)?)
            }
        })
    }
}

pub fn run(args: &Args, files: Files) -> Outcome {
    match args.options() {
        Ok(options) => {
            open_window(Launch { game: Some(options), seed: args.seed, replay: None }, files)
        }
        // A mistake in the arguments, so it ends as clap's own do.
        Err(error) => clap::Error::raw(ErrorKind::InvalidValue, format!("{error}\n")).exit(),
    }
}

#[cfg(feature = "gui")]
pub fn open_window(launch: Launch, files: Files) -> Outcome {
    Ok(crate::app::run(launch, files)?)
}

#[cfg(not(feature = "gui"))]
pub fn open_window(_: Launch, _: Files) -> Outcome {
    Err("this build has no window; build it with the default feature `gui` to play".into())
}

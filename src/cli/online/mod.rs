//! The commands that serve rooms and results, or talk to a server.

pub mod join;
pub mod leaders;
pub mod serve;

use std::io;

use tokio::runtime::{Builder, Runtime};

use crate::rules::{Measure, Options, Points, query};

/// The flags that name a game.
#[derive(clap::Args)]
struct GameFlags {
    /// 2048, blocks or fusion
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// The game's mode
    #[arg(long, value_name = "NAME", requires = "game")]
    mode: Option<String>,
}

impl GameFlags {
    /// Returns the options that the flags name, if they name any. `usual` gives a missing mode.
    fn options(&self, usual: impl Fn(crate::rules::GameKind) -> &'static str) -> Option<Options> {
        let read = |game| {
            let kind = query::read_game(game)?;
            let mode = self.mode.as_deref().unwrap_or(usual(kind));
            Options::read(kind, |name| (name == "mode").then(|| mode.into()))
        };
        self.game.as_deref().map(|game| read(game).unwrap_or_else(|error| super::mistake(&error)))
    }
}

fn one_thread() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

fn write_result(result: Points, measure: Measure) -> String {
    match measure {
        Measure::Score => format!("{result} points"),
        Measure::Pieces => format!("{result} pieces"),
        Measure::Time | Measure::Endurance => format!("{}.{:03} s", result / 1000, result % 1000),
    }
}

//! `tilefall play`: opens the window on a game.

use std::path::{Path, PathBuf};

use super::{
    Outcome,
    flags::{CustomFlags, RuleFlags, flag},
    mistake, own_players,
    puzzles::read_puzzle_file,
};
use crate::{
    launch::{Launch, LaunchError},
    rules::{Choice, GameKind, Mode, Position, fumen, notation::plain, query},
    store::files::Files,
};

#[derive(clap::Args)]
pub struct Args {
    /// 2048, blocks or fusion
    #[arg(value_parser = query::read_game)]
    game: GameKind,
    #[arg(long, value_name = "NAME", help = modes_help())]
    mode: Option<String>,
    /// The same seed deals the same game [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Hand the game to this bot at once
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Where a marathon starts, from 1 to 15 [default: as in the settings]. In the journey: a level
    /// from 1 to 60, or a file with your own [default: the next one]
    #[arg(long, value_name = "N")]
    level: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Marathon: 150 or endless (the default). Sprint: 20, 40 (the default) or 100.
    /// Dig: 10 (the default), 18 or 100
    #[arg(long, value_name = "N", help_heading = "Blocks")]
    rows: Option<String>,

    /// For versus: a bot's level from 1 to 8, person, or in Blocks tbp:PATH for an outside bot
    /// [default: 2]
    #[arg(long, value_name = "WHO")]
    opponent: Option<String>,
    /// Start Zen from the first page of this fumen string or viewer link
    #[arg(long, value_name = "TEXT", help_heading = "Blocks")]
    fumen: Option<String>,
    /// With the classic rules: a random colour on each piece
    #[arg(long, alias = "random-colors", help_heading = "Blocks")]
    random_colours: bool,

    /// A built-in puzzle, or a file with your own puzzle or level [default: the first unsolved one]
    #[arg(long, value_name = "N|FILE", help_heading = "Fusion")]
    puzzle: Option<PathBuf>,
    /// With --mode tutorial: one of the six first levels of the journey [default: 1]
    #[arg(long, value_name = "N", help_heading = "Fusion")]
    step: Option<String>,
    #[command(flatten)]
    custom: CustomFlags,
}

fn modes_help() -> String {
    let of_game = |kind: GameKind| {
        let modes: Vec<_> = kind.modes().iter().map(|mode| mode.name()).collect();
        format!("{}: {}", kind.name(), modes.join(", "))
    };
    GameKind::ALL.map(of_game).join("\n")
}

impl Args {
    fn puzzle_file(&self) -> Option<&Path> {
        let is_number =
            |path: &&Path| path.to_str().is_some_and(|text| text.parse::<u32>().is_ok());
        let is_journey =
            self.mode.as_deref().is_some_and(|mode| plain(mode) == Mode::Journey.name());
        let level = self.level.as_deref().filter(|_| is_journey).map(Path::new);
        self.puzzle.as_deref().or(level).filter(|path| !is_number(path))
    }

    fn program(&self) -> Option<&str> {
        self.opponent.as_ref()?.strip_prefix("tbp:")
    }

    fn launch(&self) -> Result<Launch, LaunchError> {
        Launch::read(self.game, |name| match name {
            "mode" => {
                let implied = self
                    .opponent
                    .as_ref()
                    .map(|_| Mode::Versus)
                    .or(self.fumen.as_ref().map(|_| Mode::Zen));
                self.mode.clone().or(implied.map(|mode| mode.name().into()))
            }
            "opponent" if self.program().is_some() => Some("program".into()),
            "opponent" => self.opponent.clone(),
            "seed" => self.seed.clone(),
            "bot" => self.bot.clone(),
            // A file counts as number 1 until it has been read.
            "level" if self.puzzle.is_none() && self.puzzle_file().is_some() => flag(true),
            "level" => self.level.clone(),
            "rows" => self.rows.clone(),
            "random-colours" => flag(self.random_colours),
            "puzzle" if self.puzzle.is_some() && self.puzzle_file().is_some() => flag(true),
            "puzzle" => self.puzzle.as_ref().map(|number| number.display().to_string()),
            "step" => self.step.clone(),
            _ => self.rules.get(name).or_else(|| self.custom.get(name)),
        })
    }
}

pub fn run(args: &Args, files: Files) -> Outcome {
    if args.program().is_some() && args.game == GameKind::Fusion {
        mistake(&"an outside bot plays only blocks: in fusion, use a level from 1 to 8, or person");
    }
    let mut launch = args.launch().unwrap_or_else(|error| mistake(&error));
    if let Some((player, options)) = launch.player(&own_players(&files)).zip(launch.game) {
        let player = player.unwrap_or_else(|error| mistake(&error));
        super::warn_of_idle_phases(&player, options.get(Choice::Size).into());
    }
    if let Some(path) = args.puzzle_file() {
        launch = Launch { bot: launch.bot, ..Launch::of_puzzle(read_puzzle_file(path)?.into()) };
    }
    if let Some(text) = &args.fumen {
        if !launch.game.is_some_and(|options| options.takes_position()) {
            mistake(&"`fumen` is an option of blocks in the mode zen");
        }
        let setup = fumen::read(text)
            .unwrap_or_else(|error| mistake(&format!("cannot read the fumen: {error}")));
        launch.position =
            Some(Position::of_well(setup).ok_or("the fumen does not fit the well")?.into());
    }
    launch.program = args.program().map(PathBuf::from);
    open_window(launch, files)
}

#[cfg(feature = "gui")]
pub fn open_window(launch: Launch, files: Files) -> Outcome {
    crate::app::run(launch, files);
    Ok(())
}

#[cfg(not(feature = "gui"))]
pub fn open_window(_: Launch, _: Files) -> Outcome {
    Err("this build has no window; build it with the default feature `gui` to play".into())
}

//! `tilefall tournament`: races bots over the same seeds.

mod players;
mod replays;
mod table;

use std::{
    error::Error,
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use self::replays::{ReplayError, Replays};
use super::{
    Outcome,
    flags::{RuleFlags, flag},
    mistake, own_players, print, tell,
};
use crate::{
    bots::{think_through, twenty48::network},
    launch::read_seed,
    rules::{Choice, Options, notation::excerpt},
    store::files::{Files, read_file},
    tournament::{Arena, Contest, EntrantKind, MOST_GAMES, Played, Tournament},
};

#[derive(clap::Args)]
pub struct Args {
    /// 2048, blocks, fusion, fusion-race, fusion-ascent, versus or fusion-versus
    #[arg(long, default_value = "2048", value_parser = read_arena)]
    game: Arena,
    /// marathon, race, ascent or versus [default: marathon]
    #[arg(long, value_name = "NAME", help_heading = "Fusion")]
    mode: Option<String>,
    /// Their names, between commas. Blocks and versus also take tbp:PATH, both kinds of versus
    /// level:1 to level:8, and fusion-versus rival:CHAPTER [default: all that are built in, or in
    /// fusion-versus the rivals]
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    /// For each player, or in versus for each pair
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// Of the first game; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = read_seed, allow_negative_numbers = true)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The most moves or pieces in a game [default: 100000 in 2048, or else 1000]
    #[arg(long, value_name = "MOVES", value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    limit: Option<u64>,
    /// The time for each piece of an outside bot, and of `search` in versus [default: 10 for an
    /// outside bot, and a fixed amount of work for `search`]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    think: Option<u64>,
    /// Print one JSON object in place of the table
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV in place of the table
    #[arg(long)]
    csv: bool,
    /// Write every game there as a replay, never over another file
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// A network from `tilefall train`, for `learned` to play with
    #[arg(long, value_name = "FILE", help_heading = "2048")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn read_arena(name: &str) -> Result<Arena, String> {
    let found = Arena::ALL.into_iter().find(|arena| arena.name().eq_ignore_ascii_case(name.trim()));
    let known = Arena::ALL.map(Arena::name).join(", ");
    found.ok_or_else(|| format!("there is no game `{}`: use {known}", excerpt(name)))
}

/// Returns the arena of the same game in this mode. Only Fusion's tournaments have several.
fn in_mode(game: Arena, name: &str) -> Result<Arena, String> {
    let mode = |arena: Arena| arena.options().mode().name();
    let arenas =
        Arena::of_game(game.kind()).filter(|&arena| arena == game || game == Arena::Fusion);
    match arenas.clone().find(|&arena| mode(arena).eq_ignore_ascii_case(name.trim())) {
        _ if game == Arena::Versus => Err("--mode is not for versus".into()),
        Some(arena) => Ok(arena),
        None => Err(format!(
            "a tournament of {} has no mode `{}`: use {}",
            game.name(),
            excerpt(name),
            Vec::from_iter(arenas.map(mode)).join(", ")
        )),
    }
}

impl Args {
    fn tournament(&self, files: &Files) -> Result<Tournament, Box<dyn Error>> {
        let arena = self.mode.as_deref().map_or(Ok(self.game), |name| in_mode(self.game, name))?;
        let options = Options::read(arena.kind(), |name| match name {
            "mode" => Some(arena.options().mode().name().into()),
            "no-gravity" => flag(arena.options().is_on(Choice::NoGravity)),
            _ => self.rules.get(name),
        })?;
        let contest = Contest { arena, options, limit: self.limit.unwrap_or(arena.usual_limit()) };
        let players = players::read(self.players.as_deref(), contest, &own_players(files))?;
        let has_program = players.iter().any(|it| matches!(it.kind, EntrantKind::Program(_)));
        let is_timed = arena == Arena::Versus || has_program;
        if is_timed && options.is_on(Choice::Rules) {
            return Err("versus and outside bots need the standard rules".into());
        }
        if !is_timed && self.think.is_some() {
            return Err("--think is for versus, or for a player tbp:PATH".into());
        }
        if arena.has_duels() && self.replays.is_some() {
            return Err("--replays is not for versus".into());
        }
        let mut tournament = Tournament::new(contest, players, self.games, self.seed);
        tournament.think = self.think.map(Duration::from_millis);
        Ok(tournament)
    }
}

pub fn run(args: &Args, files: &Files) -> Outcome {
    let tournament = Arc::new(args.tournament(files).unwrap_or_else(|error| mistake(&error)));
    if let Some(path) = &args.weights {
        let failure = |error: &dyn Error| format!("cannot use {}: {error}", path.display());
        think_through(network::load(&read_file(path).map_err(|error| failure(&error))?))
            .map_err(|error| failure(&error))?;
    } else if tournament.needs_network() {
        network::built_in();
    }
    let replays = args.replays.as_deref().map(Replays::new).transpose()?;
    let to_stop = tournament.clone();
    ctrlc::set_handler(move || to_stop.stop())?;

    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {msg}")?;
    let schedule = &tournament.schedule;
    let bar = ProgressBar::new(schedule.games_done().1).with_style(style);
    let failure = OnceLock::new();
    let keep = |player: usize, game: &Played| {
        let (name, seed) = (&tournament.players[player].name, game.seed);
        if let Some(forfeit) = &game.forfeit {
            let why = &forfeit.in_full;
            bar.suspend(|| tell(format!("tilefall: {name} loses on seed {seed}: {why}")));
        }
        let Some(replays) = &replays else { return };
        match replays.write(player, name, &tournament.contest.record(game)) {
            Ok(()) => {}
            Err(ReplayError::TooLarge(why)) => {
                bar.suspend(|| tell(format!("tilefall: {why}")));
                failure.get_or_init(|| "not every game fits in a replay; lower --limit".into());
            }
            Err(ReplayError::Failed(why)) => {
                failure.get_or_init(|| why);
                schedule.stop();
            }
        }
    };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build()?;
    let watcher = std::thread::current();
    pool.in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| {
            think_through(tournament.work(keep));
            watcher.unpark();
        });
        while schedule.is_running() {
            let (games, moves) = (schedule.games_done().0, HumanCount(schedule.moves_made()));
            bar.set_position(games);
            // Until a game is done there is nothing to tell the time from.
            bar.set_message(match games {
                0 => format!("{moves} moves"),
                _ => format!("{moves} moves, {:#} left", HumanDuration(bar.eta())),
            });
            std::thread::park_timeout(Duration::from_millis(100));
        }
    });
    bar.finish_and_clear();

    if let Some(renamed @ 1..) = replays.map(|replays| replays.renamed.into_inner()) {
        tell(format!(
            "tilefall: replays whose name was taken end in _2, _3 and so on: {renamed} in all"
        ));
    }
    let report = tournament.report();
    let text = if args.json {
        report.to_json()
    } else if args.csv {
        report.to_csv()
    } else {
        table::of(&report)
    };
    if report.games > 0 || tournament.failure.get().is_none() {
        print(&text)?;
    }
    tournament
        .failure
        .get()
        .cloned()
        .or(failure.into_inner())
        .map_or(Ok(()), |error| Err(error.into()))
}

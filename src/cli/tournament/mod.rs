//! `tilefall tournament`: races bots over the same seeds.

mod table;

use std::{
    error::Error,
    io::Write,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::{Duration, SystemTime},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    Outcome,
    flags::{RuleFlags, flag},
    mistake, own_players,
};
use crate::{
    bots::{Player, think_through, twenty48::network},
    launch::read_seed,
    rules::{Choice, Options, notation::excerpt},
    store::{
        Aids, Replay,
        files::{Files, read_file, write_file},
    },
    tournament::{Arena, Contest, MOST_GAMES, MOST_PLAYERS, Played, Tournament},
};

#[derive(clap::Args)]
pub struct Args {
    /// 2048, blocks, fusion or fusion-race
    #[arg(long, default_value = "2048", value_parser = read_arena)]
    game: Arena,
    /// Their names, between commas [default: all that are built in]
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    /// For each player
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
    /// Print one JSON object in place of the table
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV in place of the table
    #[arg(long)]
    csv: bool,
    /// Write every game there as a replay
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
    found.ok_or_else(|| {
        format!(
            "there is no game `{}`: use {}",
            excerpt(name),
            Arena::ALL.map(Arena::name).join(", ")
        )
    })
}

/// A number after a comma is one more of `corner`'s weights.
fn split_names(list: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for part in list.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        match names.last_mut().filter(|last| last.contains("corner:")) {
            Some(last)
                if part.starts_with(|sign: char| sign.is_ascii_digit() || "-.".contains(sign)) =>
            {
                *last += &format!(",{part}")
            }
            _ => names.push(part.into()),
        }
    }
    names
}

impl Args {
    fn tournament(&self, files: &Files) -> Result<Tournament, Box<dyn Error>> {
        let arena = self.game;
        let options = Options::read(arena.kind(), |name| match name {
            "mode" => Some(arena.options().mode().name().into()),
            "no-gravity" => flag(arena.options().is_on(Choice::NoGravity)),
            _ => self.rules.get(name),
        })?;
        let contest = Contest { arena, options, limit: self.limit.unwrap_or(arena.usual_limit()) };
        let (kind, width, own) = (arena.kind(), contest.width(), own_players(files));
        let players = match &self.players {
            Some(list) => split_names(list)
                .iter()
                .map(|name| Player::named(name, kind, width, &own))
                .collect::<Result<_, _>>()?,
            None => Player::all(kind, width, &[]),
        };
        if !(1..=MOST_PLAYERS).contains(&players.len()) {
            return Err(format!(
                "a tournament takes 1 to {MOST_PLAYERS} players, not {}",
                players.len()
            )
            .into());
        }
        Ok(Tournament::new(contest, players, self.games, self.seed))
    }
}

fn write_replay(
    tournament: &Tournament,
    folder: &Path,
    player: usize,
    game: &Played,
) -> Result<(), String> {
    let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
    let name = tournament.players[player].name.replace(|sign: char| !sign.is_alphanumeric(), "-");
    let id = game.seed.rotate_left(32) ^ u64::from(crc32fast::hash(name.as_bytes()));
    let replay = Replay::of(&tournament.contest.record(game), id, Aids::default().with_bot(), now);
    let path = folder.join(format!("{}-{name}-{}.tfreplay", player + 1, game.seed));
    write_file(&path, &replay.to_bytes())
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}

pub fn run(args: &Args, files: &Files) -> Outcome {
    let tournament = Arc::new(args.tournament(files).unwrap_or_else(|error| mistake(&error)));
    if let Some(path) = &args.weights {
        let failure = |error: &dyn Error| format!("cannot use {}: {error}", path.display());
        think_through(network::load(&read_file(path).map_err(|error| failure(&error))?))
            .map_err(|error| failure(&error))?;
    } else if tournament.needs_network() {
        think_through(network::load(network::FILE))?;
    }
    if let Some(folder) = &args.replays {
        std::fs::create_dir_all(folder)
            .map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
    }
    let to_stop = tournament.clone();
    ctrlc::set_handler(move || to_stop.stop())?;

    let failure = OnceLock::new();
    let keep = |player, game: &Played| {
        if let Some(Err(error)) =
            args.replays.as_ref().map(|folder| write_replay(&tournament, folder, player, game))
        {
            failure.get_or_init(|| error);
            tournament.stop();
        }
    };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build()?;
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left")?;
    let bar = ProgressBar::new(tournament.games_done().1).with_style(style);
    let watcher = std::thread::current();
    pool.in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| {
            think_through(tournament.work(keep));
            watcher.unpark();
        });
        while tournament.is_running() {
            bar.set_position(tournament.games_done().0);
            std::thread::park_timeout(Duration::from_millis(100));
        }
    });
    bar.finish_and_clear();

    let report = tournament.report();
    let text = if args.json {
        report.to_json()
    } else if args.csv {
        report.to_csv()
    } else {
        table::of(&report, &tournament)
    };
    std::io::stdout().write_all(text.as_bytes())?;
    failure.into_inner().map_or(Ok(()), |error| Err(error.into()))
}

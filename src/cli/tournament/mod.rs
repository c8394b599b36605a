//! `tilefall tournament`: races bots over the same seeds.

mod meeting;
mod table;

use std::{
    error::Error,
    io::Write,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::{Duration, SystemTime},
};

use indicatif::{ProgressBar, ProgressStyle};

use self::meeting::Meeting;
use super::{
    Outcome,
    flags::{RuleFlags, flag},
    mistake, own_players,
};
use crate::{
    bots::{Player, think_through, twenty48::network, versus::Foul},
    launch::read_seed,
    rules::{Choice, Options, falling::Pace, notation::excerpt},
    store::{
        Aids, Replay,
        files::{Files, read_file, write_file},
    },
    tournament::{
        Arena, Contest, Entrant, League, MOST_GAMES, MOST_PLAYERS, Played, Terms, Tournament,
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// 2048, blocks, fusion, fusion-race or versus
    #[arg(long, default_value = "2048", value_parser = read_event)]
    game: Event,
    /// Their names, between commas. Blocks and versus also take tbp:PATH, and versus level:1 to
    /// level:8 [default: all that are built in]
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
    /// Write every game there as a replay
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// A network from `tilefall train`, for `learned` to play with
    #[arg(long, value_name = "FILE", help_heading = "2048")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy)]
struct Event {
    arena: Arena,
    is_versus: bool,
}

fn read_event(name: &str) -> Result<Event, String> {
    if name.trim().eq_ignore_ascii_case("versus") {
        return Ok(Event { arena: Arena::Blocks, is_versus: true });
    }
    let found = Arena::ALL.into_iter().find(|arena| arena.name().eq_ignore_ascii_case(name.trim()));
    found.map(|arena| Event { arena, is_versus: false }).ok_or_else(|| {
        format!(
            "there is no game `{}`: use {}, versus",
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
    fn meeting(&self, files: &Files) -> Result<Meeting, Box<dyn Error>> {
        let Event { arena, is_versus } = self.game;
        let options = Options::read(arena.kind(), |name| match name {
            "mode" => Some(arena.options().mode().name().into()),
            "no-gravity" => flag(arena.options().is_on(Choice::NoGravity)),
            _ => self.rules.get(name),
        })?;
        let contest = Contest { arena, options, limit: self.limit.unwrap_or(arena.usual_limit()) };
        let names = self.players.as_deref().map(split_names);
        let has_program = names.iter().flatten().any(|name| Entrant::names_a_program(name));
        if is_versus || has_program {
            let names = names.unwrap_or_else(|| split_names("random,greedy,search"));
            return Ok(Meeting::League(self.league(contest, names)?));
        }
        if self.think.is_some() {
            return Err("--think is for versus, or for a player tbp:PATH".into());
        }
        let (kind, width, own) = (arena.kind(), contest.width(), own_players(files));
        let players = match names {
            Some(names) => names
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
        Ok(Meeting::Tournament(Tournament::new(contest, players, self.games, self.seed)))
    }

    fn league(&self, contest: Contest, names: Vec<String>) -> Result<League, String> {
        let Event { arena, is_versus } = self.game;
        if arena != Arena::Blocks {
            return Err("an outside bot plays only blocks and versus".into());
        }
        if contest
            .options
            .board(0, Pace::Untimed)
            .well()
            .is_some_and(|well| well.rules().is_classic)
        {
            return Err("versus and outside bots need the standard rules".into());
        }
        if is_versus && self.replays.is_some() {
            return Err("--replays is not for versus".into());
        }
        let fewest = 1 + usize::from(is_versus);
        if !(fewest..=MOST_PLAYERS).contains(&names.len()) {
            return Err(format!(
                "this tournament takes {fewest} to {MOST_PLAYERS} players, not {}",
                names.len()
            ));
        }
        let enter = |name: String| Entrant::named(&name, is_versus).map(|entrant| (name, entrant));
        let players = names.into_iter().map(enter).collect::<Result<_, _>>()?;
        let (games, seed, think) = (self.games, self.seed, self.think.map(Duration::from_millis));
        Ok(League::new(Terms { contest, is_versus, players, games, seed, think }))
    }
}

fn write_replay(
    meeting: &Meeting,
    folder: &Path,
    player: usize,
    game: &Played,
) -> Result<(), String> {
    let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
    let name = meeting.name(player).replace(|sign: char| !sign.is_alphanumeric(), "-");
    let id = game.seed.rotate_left(32) ^ u64::from(crc32fast::hash(name.as_bytes()));
    let replay = Replay::of(&meeting.contest().record(game), id, Aids::default().with_bot(), now);
    let path = folder.join(format!("{}-{name}-{}.tfreplay", player + 1, game.seed));
    write_file(&path, &replay.to_bytes())
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}

pub fn run(args: &Args, files: &Files) -> Outcome {
    let meeting = Arc::new(args.meeting(files).unwrap_or_else(|error| mistake(&error)));
    if let Some(path) = &args.weights {
        let failure = |error: &dyn Error| format!("cannot use {}: {error}", path.display());
        think_through(network::load(&read_file(path).map_err(|error| failure(&error))?))
            .map_err(|error| failure(&error))?;
    } else if matches!(&*meeting, Meeting::Tournament(tournament) if tournament.needs_network()) {
        think_through(network::load(network::FILE))?;
    }
    if let Some(folder) = &args.replays {
        std::fs::create_dir_all(folder)
            .map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
    }
    let to_stop = meeting.clone();
    ctrlc::set_handler(move || to_stop.schedule().stop())?;

    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left")?;
    let schedule = meeting.schedule();
    let bar = ProgressBar::new(schedule.games_done().1).with_style(style);
    let failure = OnceLock::new();
    let keep = |player, game: &Played, foul: Option<Foul>| {
        if let Some(foul) = foul {
            let (name, seed) = (meeting.name(player), game.seed);
            bar.suspend(|| eprintln!("tilefall: {name} loses on seed {seed}: {foul}"));
        }
        if let Some(Err(error)) =
            args.replays.as_ref().map(|folder| write_replay(&meeting, folder, player, game))
        {
            failure.get_or_init(|| error);
            schedule.stop();
        }
    };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build()?;
    let watcher = std::thread::current();
    pool.in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| {
            meeting.work(keep);
            watcher.unpark();
        });
        while schedule.is_running() {
            bar.set_position(schedule.games_done().0);
            std::thread::park_timeout(Duration::from_millis(100));
        }
    });
    bar.finish_and_clear();

    let report = meeting.report();
    let text = if args.json {
        report.to_json()
    } else if args.csv {
        report.to_csv()
    } else {
        table::of(&report)
    };
    std::io::stdout().write_all(text.as_bytes())?;
    failure.into_inner().map_or(Ok(()), |error| Err(error.into()))
}

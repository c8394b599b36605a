//! `tilefall tournament`: races bots over the same seeds.

mod meeting;
mod replays;
mod table;

use std::{
    error::Error,
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use self::{
    meeting::Meeting,
    replays::{ReplayError, Replays},
};
use super::{
    Outcome,
    flags::{RuleFlags, flag},
    mistake, own_players, print, tell, warn_of_idle_phases,
};
use crate::{
    bots::{LONGEST_NAME, Player, think_through, twenty48::network, versus::Forfeit},
    launch::read_seed,
    rules::{Choice, Options, falling::Pace, notation::excerpt},
    store::files::{Files, read_file},
    tournament::{
        Arena, Contest, Entrant, League, LeagueRules, MOST_GAMES, MOST_PLAYERS, Played, Tournament,
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// 2048, blocks, fusion, fusion-race, fusion-ascent or versus
    #[arg(long, default_value = "2048", value_parser = read_event)]
    game: Event,
    /// marathon, race or ascent [default: marathon]
    #[arg(long, value_name = "NAME", help_heading = "Fusion")]
    mode: Option<String>,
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
    /// Write every game there as a replay, never over another file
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

/// Splits a list of players at its commas, except those within the weights of `corner` or the name
/// of one of `own`.
fn split_names(list: &str, own: &[Player]) -> Vec<String> {
    let lacks_weights = |name: &str| {
        let name = name.to_lowercase();
        name.rsplit_once("corner:")
            .is_some_and(|(_, weights)| weights.split(['/', ',', ':']).count() < 4)
    };
    let (parts, mut names) = (list.split(',').collect::<Vec<_>>(), Vec::<String>::new());
    let mut rest = &parts[..];
    while !rest.is_empty() {
        let is_own =
            |&count: &usize| own.iter().any(|player| player.name == rest[..count].join(",").trim());
        let count = (2..=rest.len().min(LONGEST_NAME + 1)).rfind(is_own).unwrap_or(1);
        let part = rest[..count].join(",").trim().to_owned();
        let is_number = part.starts_with(|sign: char| sign.is_ascii_digit() || "-.".contains(sign));
        match names.last_mut() {
            Some(last) if is_number && lacks_weights(last) => *last += &format!(",{part}"),
            _ if part.is_empty() => {}
            _ => names.push(part),
        }
        rest = &rest[count..];
    }
    names
}

impl Event {
    /// Returns the event of the same game in this mode. Only Fusion's tournaments have several.
    fn in_mode(self, name: &str) -> Result<Self, String> {
        let mode = |arena: Arena| arena.options().mode().name();
        let has_modes = self.arena == Arena::Fusion;
        let arenas = Arena::ALL.into_iter().filter(|&arena| {
            arena == self.arena || (has_modes && arena.kind() == self.arena.kind())
        });
        let found = arenas.clone().find(|&arena| mode(arena).eq_ignore_ascii_case(name.trim()));
        match found {
            _ if self.is_versus => Err("--mode is not for versus".into()),
            Some(arena) => Ok(Self { arena, ..self }),
            None => Err(format!(
                "a tournament of {} has no mode `{}`: use {}",
                self.arena.name(),
                excerpt(name),
                Vec::from_iter(arenas.map(mode)).join(", ")
            )),
        }
    }
}

impl Args {
    fn meeting(&self, files: &Files) -> Result<Meeting, Box<dyn Error>> {
        let event = self.mode.as_deref().map_or(Ok(self.game), |name| self.game.in_mode(name))?;
        let Event { arena, is_versus } = event;
        let options = Options::read(arena.kind(), |name| match name {
            "mode" => Some(arena.options().mode().name().into()),
            "no-gravity" => flag(arena.options().is_on(Choice::NoGravity)),
            _ => self.rules.get(name),
        })?;
        let contest = Contest { arena, options, limit: self.limit.unwrap_or(arena.usual_limit()) };
        let own = own_players(files);
        let names = self.players.as_deref().map(|list| split_names(list, &own));
        let has_program = names.iter().flatten().any(|name| Entrant::names_a_program(name));
        if is_versus || has_program {
            let names = names.unwrap_or_else(|| {
                Player::all(arena.kind(), contest.width(), &[])
                    .into_iter()
                    .map(|player| player.name)
                    .collect()
            });
            return Ok(Meeting::League(self.league(contest, names)?));
        }
        if self.think.is_some() {
            return Err("--think is for versus, or for a player tbp:PATH".into());
        }
        let (kind, width) = (arena.kind(), contest.width());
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
        players.iter().for_each(|player| warn_of_idle_phases(player, width));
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
        Ok(League::new(LeagueRules { contest, is_versus, players, games, seed, think }))
    }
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
    let replays = args.replays.as_deref().map(Replays::new).transpose()?;
    let to_stop = meeting.clone();
    ctrlc::set_handler(move || to_stop.schedule().stop())?;

    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {msg}")?;
    let schedule = meeting.schedule();
    let bar = ProgressBar::new(schedule.games_done().1).with_style(style);
    let failure = OnceLock::new();
    let keep = |player, game: &Played, forfeit: Option<&Forfeit>| {
        let (name, seed) = (meeting.name(player), game.seed);
        if let Some(forfeit) = forfeit {
            bar.suspend(|| tell(format!("tilefall: {name} loses on seed {seed}: {forfeit}")));
        }
        let Some(replays) = &replays else { return };
        match replays.write(player, name, &meeting.contest().record(game)) {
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
            meeting.work(keep);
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
    let report = meeting.report();
    let text = if args.json {
        report.to_json()
    } else if args.csv {
        report.to_csv()
    } else {
        table::of(&report)
    };
    if report.games > 0 || meeting.failure().is_none() {
        print(&text)?;
    }
    meeting.failure().cloned().or(failure.into_inner()).map_or(Ok(()), |error| Err(error.into()))
}

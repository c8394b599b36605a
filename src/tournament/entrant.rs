//! The players that only the command line can name. An outside program is never a [`Strategy`], so
//! that no link, replay or settings file can start one.

use std::{
    fmt,
    path::PathBuf,
    pin::pin,
    time::{Duration, Instant},
};

use crate::{
    bots::{
        Bot, Player, Strategy, View, think_through, think_while,
        versus::{ExternalBot, Forfeit, LEVELS, Opponent, Situation},
    },
    rules::{Action, Board, GameKind, notation::excerpt},
};

const USUAL_THINK: Duration = Duration::from_millis(10);
/// Between two looks at an outside bot.
const NAP: Duration = Duration::from_micros(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Plain(Strategy),
    /// The versus search at full strength.
    Search,
    Level(u8),
    Program(PathBuf),
}

fn after_prefix<'a>(name: &'a str, prefix: &str) -> Option<&'a str> {
    name.split_at_checked(prefix.len())
        .and_then(|(start, rest)| start.eq_ignore_ascii_case(prefix).then_some(rest.trim()))
}

impl Entrant {
    pub fn names_a_program(name: &str) -> bool {
        after_prefix(name, "tbp:").is_some()
    }

    pub fn named(name: &str, is_versus: bool) -> Result<Self, String> {
        if let Some(path) = after_prefix(name, "tbp:").map(PathBuf::from) {
            return match path.is_file() {
                true => Ok(Self::Program(path)),
                false => Err(format!("there is no program `{}`: use tbp:PATH", path.display())),
            };
        }
        if let Some(level) = after_prefix(name, "level:").filter(|_| is_versus) {
            let level = level.parse().ok().filter(|level| LEVELS.contains(level));
            let wrong =
                || format!("`{}` is not right: its level must be from 1 to 8", excerpt(name));
            return level.map(Self::Level).ok_or_else(wrong);
        }
        match Player::named(name, GameKind::Blocks, 10, &[]).map(|player| player.strategy) {
            Ok(Strategy::Search) if is_versus => Ok(Self::Search),
            Ok(strategy) => Ok(Self::Plain(strategy)),
            Err(error) if !is_versus => Err(format!("{error}, tbp:PATH")),
            Err(_) => Err(format!(
                "versus has no player `{}`: use {}, level:1 to level:8, tbp:PATH",
                excerpt(name),
                Strategy::names(GameKind::Blocks)
            )),
        }
    }

    /// With `think`, the clock stops the versus search in place of its count of work.
    pub fn mind(&self, seed: u64, think: Option<Duration>) -> Mind {
        let strongest = || Opponent::of_level(*LEVELS.end(), seed);
        match (self, think) {
            (Self::Plain(strategy), _) => Mind::Plain(Bot::new(strategy, GameKind::Blocks, seed)),
            (Self::Search, Some(think)) => Mind::Timed(strongest(), think),
            (Self::Search, None) => Mind::Counted(strongest()),
            (&Self::Level(level), _) => Mind::Counted(Opponent::of_level(level, seed)),
            (Self::Program(path), _) => {
                Mind::Outside(ExternalBot::new(path, think.unwrap_or(USUAL_THINK)))
            }
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(strategy) => strategy.fmt(out),
            Self::Search => Strategy::Search.fmt(out),
            Self::Level(level) => write!(out, "level:{level}"),
            Self::Program(path) => write!(out, "tbp:{}", path.display()),
        }
    }
}

/// An entrant during one game.
pub enum Mind {
    Plain(Bot),
    Counted(Opponent),
    Timed(Opponent, Duration),
    Outside(ExternalBot),
}

impl Mind {
    /// The board must be one of Blocks, with a piece in play.
    pub fn plan(&mut self, board: &Board) -> Result<Vec<Action>, Forfeit> {
        let situation = || match board {
            Board::Blocks(blocks) => Situation::of(blocks).expect("a piece is in play"),
            _ => unreachable!("an entrant only plays Blocks"),
        };
        match self {
            Self::Plain(bot) => {
                Ok(think_through(bot.plan(&View::of(board).expect("a piece is in play"))))
            }
            Self::Counted(bot) => Ok(think_through(bot.plan(&situation()))),
            Self::Timed(bot, think) => {
                let (start, situation) = (Instant::now(), situation());
                let mut search = bot.search(&situation);
                while search.widen() && start.elapsed() < *think {}
                Ok(situation.route_or_drop(search.best()))
            }
            Self::Outside(bot) => {
                let nap = || {
                    std::thread::sleep(NAP);
                    true
                };
                let plan =
                    think_while(pin!(bot.plan(&situation())), nap).expect("nothing stopped it");
                plan.map_err(|_| bot.forfeit().expect("it has made a foul").clone())
            }
        }
    }
}

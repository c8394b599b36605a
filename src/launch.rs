//! What the window opens on.

use std::{path::PathBuf, sync::Arc};

use crate::{
    bots::{Player, StrategyError},
    online::{Address, RoomCode},
    rules::{
        Choice, GameKind, Mode, Options, Position,
        duel::Opponent,
        notation::excerpt,
        puzzle::Puzzle,
        query::{QueryError, read_game},
    },
    store::Replay,
};

/// What the window opens on. The default is the title screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// A game to go straight into.
    pub game: Option<Options>,
    /// Whether the game's level was asked for, rather than left to the player's setting.
    pub has_level: bool,
    /// The seed of the first game; later ones are random.
    pub seed: Option<u64>,
    /// The player's own puzzle.
    pub puzzle: Option<Arc<Puzzle>>,
    /// The name of a bot that plays the game.
    pub bot: Option<String>,
    /// A position for the game to begin with. It must fit the options.
    pub position: Option<Arc<Position>>,
    /// The outside bot to meet in versus. Only the command line names one.
    pub program: Option<PathBuf>,
    /// A replay to watch.
    pub replay: Option<Replay>,
    /// A room to join, and its server unless that is the page's own.
    pub room: Option<(RoomCode, Option<Address>)>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    Query(#[from] QueryError),
    #[error("`{0}` is not a seed: use a whole number from 0 to {max}", max = u64::MAX)]
    Seed(String),
    #[error("the mode {} takes no seed", .0.name())]
    FixedSeed(Mode),
    #[error("a mode or a seed needs a game")]
    NoGame,
    #[error("a link cannot start an outside bot")]
    Program,
    #[error("the link names no room that could be joined")]
    Room,
}

impl Launch {
    pub fn of_position(position: Position) -> Self {
        Self { game: Some(position.options()), position: Some(position.into()), ..Self::default() }
    }

    /// Opens the player's own puzzle or level.
    pub fn of_puzzle(puzzle: Arc<Puzzle>) -> Self {
        Self {
            game: Options::new(GameKind::Fusion, puzzle.mode()),
            puzzle: Some(puzzle),
            ..Self::default()
        }
    }

    /// Reads the seed, the mode and its options. An empty value counts as absent.
    pub fn read(
        kind: GameKind,
        given: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, LaunchError> {
        let given = |name: &str| given(name).filter(|value| !value.trim().is_empty());
        let implied_mode = given("puzzle").map(|_| Mode::Puzzles.name().to_owned());
        let options = Options::read(kind, |name| {
            given(name).or_else(|| implied_mode.clone().filter(|_| name == "mode"))
        })?;
        let seed = given("seed").as_deref().map(read_seed).transpose()?;
        if seed.is_some() && !options.mode().takes_seed() {
            return Err(LaunchError::FixedSeed(options.mode()));
        }
        let bot = given("bot");
        if bot.is_some() && !options.has_autoplay() {
            return Err(QueryError::NoSuchOption { name: "bot", options }.into());
        }
        let has_level = given(Choice::Level.name()).is_some() && !options.mode().has_puzzle();
        Ok(Self { game: Some(options), has_level, seed, bot, ..Self::default() })
    }

    /// Returns the bot that was asked for, which may be one of the player's `own`.
    pub fn player(&self, own: &[Player]) -> Option<Result<Player, StrategyError>> {
        let (name, options) = (self.bot.as_ref()?, self.game?);
        Some(Player::named(name, options.kind(), options.get(Choice::Size).into(), own))
    }

    /// Reads a link such as `?game=fusion&mode=race&seed=7`.
    pub fn from_query(parameter: impl Fn(&str) -> Option<String>) -> Result<Self, LaunchError> {
        let given = |name: &str| parameter(name).filter(|value| !value.trim().is_empty());
        match given("game") {
            Some(game) => {
                let launch = Self::read(read_game(&game)?, given)?;
                if launch.game.and_then(Options::opponent) == Some(Opponent::Program) {
                    return Err(LaunchError::Program);
                }
                Ok(launch)
            }
            None if let Some(code) = given("room") => {
                let server = given("server").map(|server| server.parse()).transpose();
                let room = code.parse().ok().zip(server.ok()).ok_or(LaunchError::Room)?;
                Ok(Self { room: Some(room), ..Self::default() })
            }
            None if given("mode").or(given("seed")).is_some() => Err(LaunchError::NoGame),
            None => Ok(Self::default()),
        }
    }
}

/// Returns a link that starts the same game. Without the address of a web build it is only the
/// query, which Tilefall takes when it is pasted.
pub fn link(options: Options, seed: u64, address: Option<&str>) -> String {
    let page = address.and_then(|address| address.split(['?', '#']).next()).unwrap_or_default();
    let seed = if options.mode().takes_seed() { format!("&seed={seed}") } else { String::new() };
    format!("{page}?{}{seed}", options.to_query())
}

pub fn read_seed(text: &str) -> Result<u64, LaunchError> {
    text.trim().parse().map_err(|_| LaunchError::Seed(excerpt(text)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{query::parameter, testing::options},
        store::import::Import,
    };

    fn open(query: &str) -> Result<Launch, LaunchError> {
        Launch::from_query(|name| parameter(query, name))
    }

    #[test]
    fn a_link_goes_into_a_game_or_names_its_fault() {
        let blocks = |seed| {
            Ok(Launch {
                game: Some(Options::standard(GameKind::Blocks)),
                seed,
                ..Launch::default()
            })
        };
        assert_eq!(open("from=elsewhere"), Ok(Launch::default()));
        assert_eq!(open("game=blocks&mode=&seed="), blocks(None));
        assert_eq!(
            open("game=Blocks&mode=MARATHON&seed=18446744073709551615"),
            blocks(Some(u64::MAX))
        );
        assert_eq!(open("game=fusion&puzzle=7"), open("game=fusion&mode=puzzles&puzzle=7"));
        let modes: Vec<_> = GameKind::Twenty48.modes().iter().map(|mode| mode.name()).collect();
        let use_a_mode = format!("has no mode `nonsense`: use {}", modes.join(", "));
        for (query, cause) in [
            ("game=2048&mode=nonsense", &*use_a_mode),
            ("game=chess", "no game `chess`"),
            ("game=2048&seed=1.5", "`1.5` is not a seed"),
            ("game=2048&mode=marathon", "has no mode `marathon`: use classic, "),
            ("game=blocks&mode=sprint&rows=30", "`rows` must be 20 or 40 or 100, not `30`"),
            ("game=blocks&mode=sprint&level=5", "`level` is not an option"),
            ("game=fusion&puzzle=41", "from 1 to 40"),
            ("game=fusion&mode=daily&seed=1", "takes no seed"),
            ("seed=7", "needs a game"),
            ("game=blocks&mode=versus&opponent=program", "cannot start"),
            ("game=blocks&mode=versus&opponent=tbp:/bin/sh", "a level from 1 to 8"),
            ("game=blocks&mode=versus&bot=search", "not an option"),
        ] {
            let error = open(query).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn a_copied_link_starts_the_same_game_even_amid_other_words() {
        let chosen = options("game=blocks&rows=150&level=1&rules=classic&random-colours=1");
        for address in [None, Some("https://example.org/play/?old#older")] {
            let text = format!("Beat this ({}).", link(chosen, 7, address));
            let Ok(Import::Link(query)) = Import::read(text.as_bytes()) else { panic!("{text}") };
            let launch = open(&query).unwrap();
            assert_eq!((launch.game, launch.seed, launch.has_level), (Some(chosen), Some(7), true));
        }
    }
}

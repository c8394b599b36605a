//! What the window opens on.

use crate::{
    rules::{GameKind, Options, notation::excerpt},
    store::Replay,
};

/// The default is the title screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// A game to go straight into.
    pub game: Option<Options>,
    /// The seed of the first game; later ones are random.
    pub seed: Option<u64>,
    /// A replay to watch.
    pub replay: Option<Replay>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LaunchError {
    #[error("there is no game `{0}`: use 2048, blocks or fusion")]
    Game(String),
    #[error("{} has no mode `{mode}`: use {}", kind.name(), kind.modes().join(", "))]
    Mode { kind: GameKind, mode: String },
    #[error("`{0}` is not a seed: use a whole number from 0 to {max}", max = u64::MAX)]
    Seed(String),
    #[cfg(any(target_arch = "wasm32", test))]
    #[error("a mode or a seed needs a game")]
    NoGame,
}

impl Launch {
    /// Reads a link such as `?game=fusion&mode=marathon&seed=7`. An empty value counts as absent.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn from_query(parameter: impl Fn(&str) -> Option<String>) -> Result<Self, LaunchError> {
        let [game, mode, seed] = ["game", "mode", "seed"]
            .map(|name| parameter(name).filter(|value| !value.trim().is_empty()));
        let Some(game) = game else {
            return if mode.or(seed).is_some() {
                Err(LaunchError::NoGame)
            } else {
                Ok(Self::default())
            };
        };
        let kind = read_game(&game)?;
        mode.map(|mode| check_mode(kind, &mode)).transpose()?;
        Ok(Self {
            game: Some(Options::standard(kind)),
            seed: seed.as_deref().map(read_seed).transpose()?,
            replay: None,
        })
    }
}

pub fn read_game(name: &str) -> Result<GameKind, LaunchError> {
    GameKind::from_name(name).ok_or_else(|| LaunchError::Game(excerpt(name)))
}

pub fn check_mode(kind: GameKind, mode: &str) -> Result<(), LaunchError> {
    let known = kind.modes().iter().any(|known| known.eq_ignore_ascii_case(mode.trim()));
    known.then_some(()).ok_or_else(|| LaunchError::Mode { kind, mode: excerpt(mode) })
}

pub fn read_seed(text: &str) -> Result<u64, LaunchError> {
    text.trim().parse().map_err(|_| LaunchError::Seed(excerpt(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(query: &str) -> Result<Launch, LaunchError> {
        let pairs = || query.split('&').filter_map(|pair| pair.split_once('='));
        Launch::from_query(|name| {
            pairs().find(|(key, _)| *key == name).map(|(_, value)| value.into())
        })
    }

    #[test]
    fn a_link_goes_into_a_game_or_names_its_fault() {
        let blocks = |seed| {
            Ok(Launch { game: Some(Options::standard(GameKind::Blocks)), seed, replay: None })
        };
        assert_eq!(link("from=elsewhere"), Ok(Launch::default()));
        assert_eq!(link("game=blocks&mode=&seed="), blocks(None));
        assert_eq!(
            link("game=Blocks&mode=MARATHON&seed=18446744073709551615"),
            blocks(Some(u64::MAX))
        );
        assert_eq!(link("game=chess"), Err(LaunchError::Game("chess".into())));
        assert_eq!(link("game=2048&seed=1.5"), Err(LaunchError::Seed("1.5".into())));
        assert!(matches!(link("game=2048&mode=marathon"), Err(LaunchError::Mode { .. })));
        assert_eq!(link("seed=7"), Err(LaunchError::NoGame));
    }
}

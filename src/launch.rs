//! What the window opens on.

use crate::rules::{GameKind, Options, notation::excerpt};

/// The default is the title screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// A game to go straight into.
    pub game: Option<Options>,
    /// The seed of the first game; later ones are random.
    pub seed: Option<u64>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LaunchError {
    #[error("there is no game `{0}`: use 2048, blocks or fusion")]
    Game(String),
    #[error("{} has no mode `{mode}`: use {}", kind.name(), kind.modes().join(", "))]
    Mode { kind: GameKind, mode: String },
    #[error("`{0}` is not a seed: use a whole number from 0 to {max}", max = u64::MAX)]
    Seed(String),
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

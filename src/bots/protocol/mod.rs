//! The protocol that outside bots speak, over standard input and output. See `docs/reference/protocol.md`.

mod external;
mod forfeit;
mod group;
mod keeper;
pub mod messages;
mod process;
mod tracked_game;

pub use self::{
    external::ExternalBot, forfeit::Forfeit, keeper::wait_for_bots_to_quit,
    tracked_game::TrackedGame,
};

/// Why an outside bot has lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("it could not be started: {0}")]
    CannotStart(std::io::ErrorKind),
    #[error("it hung: no answer came in time")]
    Hung,
    #[error("it crashed, or closed its output")]
    Crashed,
    #[error("it flooded its output")]
    Flooded,
    #[error("it sent nonsense, or refused the rules")]
    Nonsense,
    #[error("it suggested only impossible moves, or none")]
    Impossible,
}

//! The three games. Nothing here knows about Bevy, clocks or files: time is a count of ticks,
//! arithmetic is integer, and chance comes from a seed.

pub mod blocks;
mod board;
mod event;
pub mod falling;
pub mod fusion;
mod game;
mod grid;
mod header;
mod input;
mod log;
pub mod notation;
mod playback;
mod progress;
mod recording;
mod slide;
mod state;
#[cfg(test)]
pub mod testing;
mod tile;
pub mod twenty48;

pub use board::Board;
pub use event::{ClearedRow, Event, Merge};
pub use game::{Game, TICK_MS};
pub use grid::{Direction, Grid, Pos};
pub use header::{GameKind, Header, Options};
pub use input::{Action, Handling, HeldKey, Input};
pub use log::Log;
pub use playback::{Moment, Playback};
pub use progress::Progress;
pub use recording::{Outcome, Recording};
pub use state::State;
pub use tile::{Face, Number, Points, Tile, TileId, TileMint};

/// The generator behind all chance. It gives the same sequence on every platform.
type Generator = rand::rngs::Xoshiro256PlusPlus;

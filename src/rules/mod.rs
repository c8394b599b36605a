//! The three games. Nothing here knows about Bevy, clocks or files: time is a count of ticks,
//! arithmetic is integer, and chance comes from a seed.

pub mod blocks;
mod board;
mod daily;
pub mod duel;
mod event;
pub mod exponents;
pub mod falling;
pub mod fumen;
pub mod fusion;
mod game;
mod grid;
mod handling;
mod header;
mod history;
mod input;
pub mod journey;
mod log;
mod medal;
mod mode;
pub mod notation;
mod options;
mod outcome;
mod playback;
mod position;
mod progress;
pub mod puzzle;
pub mod query;
mod recording;
mod referee;
mod rival_seat;
mod rivals;
mod slide;
mod start;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub mod tests;
mod tile;
pub mod twenty48;

pub use board::Board;
pub use daily::Day;
pub use event::{ClearedRow, Event, Merge};
pub use game::{Game, TICK_MS};
pub use grid::{Direction, Grid, Pos};
pub use handling::{EntryKey, Handling};
pub use header::{Header, RulesVersion};
pub use input::{Action, HeldKey, Input, Seat, Side};
pub use log::Log;
pub use medal::{Medal, MedalScale, Medals};
pub use mode::{
    Clock, Coaching, Figure, Figures, Finish, GameKind, Mode, ModeSource, ModeSpec, Stack,
};
pub use options::{Choice, Options};
pub use outcome::Outcome;
pub use playback::{Moment, Playback};
pub use position::Position;
pub use progress::Progress;
pub use recording::Recording;
pub use referee::{Ending, Mark, Measure, Splits};
pub use slide::{can_slide, slide_grid};
pub use state::State;
pub use tile::{Face, Number, Points, Tile, TileId, TileMint};

/// The generator behind all chance. It gives the same sequence on every platform.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

//! The falling-piece machinery that Blocks and Fusion share.

mod bag;
mod control;
mod descent;
mod gravity;
mod keys;
mod lock;
mod piece;
mod routes;
mod rules;
#[cfg(test)]
mod tests;
mod turning;
mod well;

pub use bag::Bag;
pub use gravity::{RowTime, StartLevel};
pub use piece::{Piece, Placement, Shape};
pub use rules::WellRules;
pub use turning::{Turn, Turned, offsets};
pub use well::{Locked, Pace, Well};

/// Every this many cleared rows raise the level.
pub const ROWS_PER_LEVEL: u32 = 10;

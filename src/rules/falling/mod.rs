//! The falling-piece machinery that Blocks and Fusion share.

mod bag;
mod control;
mod descent;
mod entry;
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

pub use bag::{Bag, Deal};
pub use gravity::{Curve, RowTime, StartLevel, Timing};
pub use piece::{Piece, Placement, Shape};
pub use rules::{RuleSet, WellRules};
pub use turning::{Turn, Turned, offsets};
pub use well::{Locked, Pace, Well};

/// The number of cleared rows that raises the level by one.
pub const ROWS_PER_LEVEL: u32 = 10;

//! The positions of the practice room, and its drills. Nothing here knows about the window.

mod document;
pub mod drills;
mod editing;
mod fumens;
mod pieces;
#[cfg(test)]
mod tests;

pub use self::{
    document::{Document, Page},
    fumens::fumen_of_game,
    pieces::{Dealt, read_pieces, write_pieces},
};

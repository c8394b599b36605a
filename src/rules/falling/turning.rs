//! Turning by the Super Rotation System (SRS), with a half turn added.

use super::{Placement, Shape};
use crate::rules::{Grid, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// A turn that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turned {
    pub placement: Placement,
    /// Whether a quarter turn needed its last offset, which makes a T-spin full.
    pub used_last_offset: bool,
}

/// Returns the offsets that a turn tries after (0, 0). The states count clockwise: 0, R = 1, 2, L =
/// 3.
pub fn offsets(shape: Shape, from: u8, to: u8) -> [(i32, i32); 4] {
    match (shape, from, to) {
        _ if from.abs_diff(to) == 2 => [(0, 1), (1, 0), (-1, 0), (0, -1)],
        (Shape::I, 0, 1) | (Shape::I, 3, 2) => [(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (Shape::I, 1, 0) | (Shape::I, 2, 3) => [(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (Shape::I, 1, 2) | (Shape::I, 0, 3) => [(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (Shape::I, _, _) => [(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (_, _, 1) => [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (_, 1, _) => [(1, 0), (1, -1), (0, 2), (1, 2)],
        (_, _, 3) => [(1, 0), (1, 1), (0, -2), (1, -2)],
        (_, _, _) => [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    }
}

impl Placement {
    /// Returns every way that the turn fits, in the order they are tried.
    pub fn turns(self, turn: Turn, grid: &Grid) -> impl Iterator<Item = Turned> {
        let quarter_turns = (self.quarter_turns + turn as u8) % 4;
        let in_place = Self { quarter_turns, ..self };
        let offsets = offsets(self.shape, self.quarter_turns, quarter_turns);
        (std::iter::once((0, 0)).chain(offsets).enumerate())
            .map(move |(index, (x, y))| Turned {
                placement: in_place.offset(Pos::new(x, y)),
                used_last_offset: turn != Turn::Half && index == offsets.len(),
            })
            .filter(|turned| turned.placement.fits(grid))
    }
}

//! Turning by the Super Rotation System (SRS), with a half turn added, or by SRS+.

use super::{Placement, RuleSet, Shape};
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

/// Returns the offsets that a turn tries, in order. The states count clockwise: 0, R = 1, 2, L = 3.
pub fn offsets(set: RuleSet, shape: Shape, from: u8, to: u8) -> &'static [(i32, i32)] {
    let is_half = from.abs_diff(to) == 2;
    match (set, shape, from, to) {
        (RuleSet::Classic, ..) if is_half => &[],
        (RuleSet::Classic, ..) => &[(0, 0)],
        (RuleSet::Standard, ..) if is_half => &[(0, 0), (0, 1), (1, 0), (-1, 0), (0, -1)],

        (RuleSet::SrsPlus, Shape::I, 0, 1) => &[(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
        (RuleSet::SrsPlus, Shape::I, 0, 3) => &[(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
        (RuleSet::SrsPlus, Shape::I, 1, 0) => &[(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
        (RuleSet::SrsPlus, Shape::I, 2, 1) => &[(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
        (RuleSet::SrsPlus, Shape::I, 3, 2) => &[(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
        (_, Shape::I, 0, 2) => &[(0, 0), (0, 1)],
        (_, Shape::I, 1, 3) => &[(0, 0), (1, 0)],
        (_, Shape::I, 2, 0) => &[(0, 0), (0, -1)],
        (_, Shape::I, 3, 1) => &[(0, 0), (-1, 0)],
        (_, _, 0, 2) => &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (_, _, 1, 3) => &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        (_, _, 2, 0) => &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (_, _, 3, 1) => &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],

        (_, Shape::I, 0, 1) | (_, Shape::I, 3, 2) => &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
        (_, Shape::I, 1, 0) | (_, Shape::I, 2, 3) => &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        (_, Shape::I, 1, 2) | (_, Shape::I, 0, 3) => &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        (_, Shape::I, _, _) => &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
        (_, _, _, 1) => &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (_, _, 1, _) => &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        (_, _, _, 3) => &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        (_, _, _, _) => &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    }
}

impl Placement {
    /// Returns every way that the turn fits, in the order they are tried.
    pub fn turns(self, turn: Turn, set: RuleSet, grid: &Grid) -> impl Iterator<Item = Turned> {
        let quarter_turns = (self.quarter_turns + turn as u8) % 4;
        let in_place = Self { quarter_turns, ..self };
        (offsets(set, self.shape, self.quarter_turns, quarter_turns).iter().enumerate())
            .map(move |(index, &(x, y))| Turned {
                placement: in_place.offset(Pos::new(x, y)),
                used_last_offset: turn != Turn::Half && index == 4,
            })
            .filter(|turned| turned.placement.fits(grid))
    }
}

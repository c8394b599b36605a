//! Points for rows, T-spins, back-to-back clears and combos.

use crate::rules::{
    Grid, Points, Pos,
    falling::{Locked, Shape},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    None,
    Mini,
    Full,
}

impl Spin {
    /// Judges a piece that has just locked, before any rows go.
    pub(super) fn of(locked: Locked, grid: &Grid) -> Self {
        let Some(turn) = locked.last_turn.filter(|_| locked.placement.shape == Shape::T) else {
            return Self::None;
        };
        let filled_in_row = |y| {
            let corners = [0, 2].map(|x| locked.placement.locate(Pos::new(x, y)));
            corners.iter().filter(|&&corner| !grid.is_free(corner)).count()
        };
        // The unturned T points up.
        match (filled_in_row(2), filled_in_row(0)) {
            (beside_nub, behind) if beside_nub + behind < 3 => Self::None,
            (2, _) => Self::Full,
            _ if turn.used_last_offset => Self::Full,
            _ => Self::Mini,
        }
    }
}

/// What one piece achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub rows: usize,
    pub spin: Spin,
    pub back_to_back: bool,
    /// How many pieces in a row cleared something before this one.
    pub combo: u32,
    pub emptied_well: bool,
    pub points: Points,
    /// The rows of garbage that this clear attacks with.
    pub garbage: u32,
}

/// The back-to-back and combo streaks, which add to the next clear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Streaks {
    pub last_clear_was_hard: bool,
    pub clears_in_a_row: u32,
}

impl Streaks {
    pub fn score(&mut self, rows: usize, spin: Spin, emptied_well: bool, level: u32) -> Clear {
        // A set position with full rows can clear more than a table holds.
        let by_rows = |table: &[Points]| table[rows.min(table.len() - 1)];
        let mut points = by_rows(match spin {
            Spin::None => &[0, 100, 300, 500, 800],
            Spin::Mini => &[100, 200, 400],
            Spin::Full => &[400, 800, 1200, 1600],
        });
        let (mut back_to_back, mut combo) = (false, 0);
        if rows == 0 {
            self.clears_in_a_row = 0;
        } else {
            let is_hard = rows >= 4 || spin != Spin::None;
            back_to_back = is_hard && self.last_clear_was_hard;
            combo = self.clears_in_a_row;
            self.last_clear_was_hard = is_hard;
            self.clears_in_a_row += 1;
        }
        if back_to_back {
            points += points / 2;
        }
        if emptied_well {
            points += by_rows(&[0, 800, 1200, 1800, 2000]);
        }
        points = (points + 50 * Points::from(combo)) * Points::from(level);
        let garbage = garbage(rows, spin, back_to_back, combo, emptied_well);
        Clear { rows, spin, back_to_back, combo, emptied_well, points, garbage }
    }
}

/// Returns how many rows of garbage a clear attacks with. `combo` is how many pieces in a row
/// cleared something before it.
pub fn garbage(rows: usize, spin: Spin, back_to_back: bool, combo: u32, emptied_well: bool) -> u32 {
    let at = |index: usize, table: &[u32]| table[index.min(table.len() - 1)];
    let plain = at(
        rows,
        match spin {
            Spin::None => &[0, 0, 1, 2, 4],
            Spin::Mini => &[0, 0, 1],
            Spin::Full => &[0, 2, 4, 6],
        },
    );
    let for_combo = at(combo as usize, &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]);
    plain + u32::from(back_to_back) + for_combo + 10 * u32::from(emptied_well)
}

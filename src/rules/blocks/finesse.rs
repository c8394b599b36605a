//! The fewest presses that bring a piece to its place, and the trainer that asks for them.

use std::collections::{HashSet, VecDeque};

use rand::{RngExt, SeedableRng};

use crate::rules::{
    Direction, Generator, Pos,
    falling::{Locked, Placement, Shape, Turn, Well},
};

pub const DRILL_TARGETS: u32 = 20;
const TARGET_STREAM: u64 = u64::from_be_bytes(*b"finesse!");

/// One key press. Drops and half turns are left out, so that using them is never a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Tap(Direction),
    /// The key is held until the piece stops.
    Hold(Direction),
    Turn(Turn),
}

/// Holds come first so that they win a tie, since a held key can be charged beforehand.
const PRESSES: [Press; 6] = [
    Press::Hold(Direction::Left),
    Press::Hold(Direction::Right),
    Press::Tap(Direction::Left),
    Press::Tap(Direction::Right),
    Press::Turn(Turn::Clockwise),
    Press::Turn(Turn::Anticlockwise),
];

/// Returns the sorted cells of a placement, so that placements that look alike compare equal.
fn covered(at: Placement) -> [Pos; 4] {
    let mut cells = at.cells();
    cells.sort_unstable();
    cells
}

/// Returns the fewest presses from where the shape enters to `goal`, with a soft drop only if
/// nothing else gets there. It is None if the route needs a drop of only part of the way.
fn fewest(well: &Well, goal: Placement) -> Option<Vec<Press>> {
    search(well, goal, false).or_else(|| search(well, goal, true))
}

fn search(well: &Well, goal: Placement, may_drop: bool) -> Option<Vec<Press>> {
    let (grid, goal_cells) = (well.grid(), covered(goal));
    let entry = Placement::entering(goal.shape, grid.width(), well.visible_rows());
    let start = entry.stepped(Direction::Down, grid).unwrap_or(entry);
    let (mut waiting, mut seen) = (VecDeque::from([(start, Vec::new())]), HashSet::new());
    while let Some((at, route)) = waiting.pop_front() {
        if !seen.insert(at) {
            continue;
        }
        // Dropping is most of the work, and a server does this for every piece of every player.
        let is_above = covered(at).iter().zip(&goal_cells).all(|(cell, goal)| cell.x == goal.x);
        if is_above && covered(at.landing(grid)) == goal_cells {
            return Some(route);
        }

        for (from, press) in [at]
            .into_iter()
            .chain(may_drop.then(|| at.landing(grid)))
            .flat_map(|from| PRESSES.map(|press| (from, press)))
        {
            let to = match press {
                Press::Tap(way) => from.stepped(way, grid),
                Press::Hold(way) => {
                    std::iter::successors(from.stepped(way, grid), |at| at.stepped(way, grid))
                        .last()
                }
                Press::Turn(turn) => {
                    well.rules().turns(from, turn, grid).next().map(|turned| turned.placement)
                }
            };
            waiting.extend(
                to.filter(|to| !seen.contains(to)).map(|to| (to, [&route[..], &[press]].concat())),
            );
        }
    }
    None
}

/// Returns how many of `presses` were not needed. `well` must not have the piece in it yet.
pub(super) fn faults(well: &Well, goal: Placement, presses: u32) -> u32 {
    let route = (presses > 0).then(|| fewest(well, goal)).flatten();
    route.map_or(0, |route| presses.saturating_sub(route.len() as u32))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Misplaced,
    /// The piece met its target, but with this many presses too many.
    Wasteful(u32),
}

/// The trainer: each piece has a target in an empty well, and comes back until that is met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    rng: Generator,
    /// Where the piece must go, and the fewest presses that take it there.
    pub target: Option<(Placement, Vec<Press>)>,
    pub met: u32,
    /// Whether this target has been tried in vain.
    pub is_missed: bool,
}

impl Drill {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            rng: Generator::seed_from_u64(seed ^ TARGET_STREAM),
            target: None,
            met: 0,
            is_missed: false,
        }
    }

    pub(super) fn aim(&mut self, shape: Shape, well: &Well) {
        while self.target.is_none() {
            let corner = Pos::new(self.rng.random_range(-2..well.grid().width()), 4);
            let at = Placement { shape, corner, quarter_turns: self.rng.random_range(0..4) };
            let goal = at.fits(well.grid()).then(|| at.landing(well.grid()));
            self.target = goal.and_then(|goal| Some((goal, fewest(well, goal)?)));
        }
    }

    pub(super) fn judge(&mut self, locked: Locked) -> Verdict {
        self.is_missed = true;
        let Some((_, route)) =
            self.target.as_ref().filter(|(goal, _)| covered(*goal) == covered(locked.placement))
        else {
            return Verdict::Misplaced;
        };
        match locked.presses.saturating_sub(route.len() as u32) {
            0 => {
                (self.met, self.target, self.is_missed) = (self.met + 1, None, false);
                Verdict::Right
            }
            extra => Verdict::Wasteful(extra),
        }
    }
}

//! The players that look no further than one move.

use std::{collections::VecDeque, future::ready};

use rand::RngExt;

use super::{Cells, GridBot, best};
use crate::{
    bots::{Thought, Until},
    rules::{Direction, Generator},
};

pub(super) struct Random(pub Generator);

impl GridBot for Random {
    fn choose<'a>(&'a mut self, cells: &'a Cells) -> Thought<'a, Direction> {
        let draws = Direction::ALL.map(|way| cells.can_move(way).then(|| self.0.random::<u32>()));
        Box::pin(ready(best(draws)))
    }
}

/// Repeats a list of moves. Its next move is at the front.
pub(super) struct Sequence(VecDeque<Direction>);

impl Sequence {
    pub fn new(ways: &[Direction]) -> Self {
        Self(ways.iter().copied().collect())
    }
}

impl GridBot for Sequence {
    fn choose<'a>(&'a mut self, cells: &'a Cells) -> Thought<'a, Direction> {
        let way = match self.0.iter().position(|&way| cells.can_move(way)) {
            Some(step) => {
                let way = self.0[step];
                self.0.rotate_left(step + 1);
                way
            }
            None => best(Direction::ALL.map(|way| cells.can_move(way).then_some(()))),
        };
        Box::pin(ready(way))
    }
}

pub(super) struct Corner(pub [i32; 4]);

impl Corner {
    /// Returns the weighted sum of the grid's four features. Monotonicity counts the pairs of
    /// neighbouring tiles that do not grow away from the top left.
    fn worth(&self, cells: &Cells) -> i128 {
        let (size, powers) = (cells.size(), cells.powers());
        let (mut in_order, mut mergeable) = (0, 0);
        for (index, &power) in powers.iter().enumerate().filter(|(_, power)| **power > 0) {
            let right = (index % size + 1 < size).then(|| powers[index + 1]);
            let below = index.checked_sub(size).map(|below| powers[below]);
            for other in right.into_iter().chain(below).filter(|&other| other > 0) {
                in_order += i128::from(power >= other);
                mergeable += i128::from(power == other);
            }
        }
        let top_left = 1_i128 << powers[size * (size - 1)] & !1;
        let terms = [cells.free_count() as i128, in_order, mergeable, top_left];
        terms.iter().zip(self.0).map(|(term, weight)| term * i128::from(weight)).sum()
    }
}

impl GridBot for Corner {
    fn choose<'a>(&'a mut self, cells: &'a Cells) -> Thought<'a, Direction> {
        Box::pin(ready(best(Direction::ALL.map(|way| Some(self.worth(&cells.slid(way)?.0))))))
    }
}

pub(super) struct Phases {
    /// The phases that are not over yet.
    pub phases: VecDeque<(Box<dyn GridBot>, Until)>,
    pub last: Box<dyn GridBot>,
}

impl GridBot for Phases {
    fn choose<'a>(&'a mut self, cells: &'a Cells) -> Thought<'a, Direction> {
        let (all, free) = (cells.powers().len(), cells.free_count());
        let is_over = |(_, until): &mut (_, Until)| match *until {
            Until::Tile(tile) => cells.largest() >= tile.0,
            Until::Full(share) => 100 * (all - free) >= usize::from(share) * all,
        };
        while self.phases.pop_front_if(is_over).is_some() {}
        self.phases.front_mut().map_or(&mut self.last, |(bot, _)| bot).choose(cells)
    }
}

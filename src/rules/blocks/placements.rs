//! Finds every place where a piece can come to rest.

use std::collections::{BTreeSet, HashSet};

use crate::rules::{
    Direction, Grid, Pos,
    falling::{Placement, Turn},
};

/// The sorted cells of each resting place that steps and quarter turns reach from `start`.
pub fn placements(start: Placement, grid: &Grid) -> BTreeSet<[Pos; 4]> {
    let mut resting = BTreeSet::new();
    let mut seen = HashSet::from([start]);
    let mut unexplored = vec![start];
    while let Some(from) = unexplored.pop() {
        if from.is_resting(grid) {
            let mut cells = from.cells();
            cells.sort();
            resting.insert(cells);
        }
        let steps = [Direction::Left, Direction::Right, Direction::Down]
            .map(|direction| from.stepped(direction, grid));
        let turns = [Turn::Clockwise, Turn::Anticlockwise]
            .map(|turn| from.turns(turn, grid).next().map(|turned| turned.placement));
        unexplored.extend(steps.into_iter().chain(turns).flatten().filter(|&to| seen.insert(to)));
    }
    resting
}

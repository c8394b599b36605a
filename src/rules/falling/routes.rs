//! Finds every place where a piece can come to rest, and how to get there.

use std::collections::HashSet;

use super::{Placement, Turn, Well};
use crate::rules::{Action, Direction};

/// A resting place, and the actions after which a hard drop locks the piece there.
pub type Route = (Placement, Vec<Action>);

impl Well {
    /// Returns a shortest route to each resting place that steps and `turns` reach without a clock.
    pub fn routes(&self, turns: &[Turn]) -> Vec<Route> {
        let Some((_, start)) = self.piece() else { return Vec::new() };
        let (grid, mut seen) = (self.grid(), HashSet::from([start]));
        // Each entry holds a placement, the index of the one before it, and the action between
        // them.
        let mut reached = vec![(start, 0, Action::Fall)];
        let mut index = 0;
        while let Some(&(from, ..)) = reached.get(index) {
            let turned = turns.iter().map(|&turn| {
                let to = self.rules().turns(from, turn, grid).next();
                (to.map(|turned| turned.placement), Action::Turn(turn))
            });
            let stepped = [
                (from.stepped(Direction::Left, grid), Action::Left),
                (from.stepped(Direction::Right, grid), Action::Right),
                (Some(from.landing(grid)), Action::Fall),
                (from.stepped(Direction::Down, grid), Action::Down),
            ];
            for (to, action) in turned.chain(stepped) {
                reached.extend(to.filter(|&to| seen.insert(to)).map(|to| (to, index, action)));
            }
            index += 1;
        }
        let route = |last: usize| {
            let back = std::iter::successors(Some(last), |&index| Some(reached[index].1));
            let mut actions: Vec<Action> = (back.take_while(|&index| index > 0))
                .map(|index| reached[index].2)
                .skip_while(|action| matches!(action, Action::Fall | Action::Down))
                .collect();
            actions.reverse();
            (reached[last].0, actions)
        };
        (0..reached.len()).filter(|&index| reached[index].0.is_resting(grid)).map(route).collect()
    }
}

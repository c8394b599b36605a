//! Judges a puzzle by its solutions: what they turn on, and how hard they are to find.

use std::collections::HashSet;

use super::Search;
use crate::rules::{
    Action, Event, Game, Input,
    puzzle::{Idea, Puzzle},
};

/// What a solution turns on.
pub(super) fn ideas_in(puzzle: &Puzzle, solution: &[Action]) -> HashSet<Idea> {
    let mut game = Game::from_puzzle(puzzle);
    let (mut fused, mut ideas) = (Vec::new(), HashSet::new());
    for &action in solution {
        let mut has_cleared = false;
        for event in game.play(Input::Act(action)) {
            match event {
                Event::Cleared(rows) => {
                    fused.extend(rows.iter().filter_map(|row| Some(row.fused?.id)));
                    has_cleared = true;
                }
                Event::Merged(merge)
                    if fused.contains(&merge.kept) || fused.contains(&merge.absorbed) =>
                {
                    ideas.insert(Idea::Return);
                }
                Event::Merged(_) if has_cleared => drop(ideas.insert(Idea::Cascade)),
                _ => {}
            }
        }
        if let Action::Slide(_) = action {
            ideas.insert(Idea::Slide);
        }
    }
    if ideas.is_empty() {
        ideas.insert(if fused.is_empty() { Idea::Ladder } else { Idea::Rows });
    }
    ideas
}

/// None if the solution mixes ideas, needs a tuck, or leaves a piece unused.
pub(super) fn idea_of(puzzle: &Puzzle, solution: &[Action]) -> Option<Idea> {
    let drops = solution.iter().filter(|&&action| action == Action::HardDrop).count();
    let has_tuck = solution.iter().any(|action| matches!(action, Action::Down | Action::Fall));
    let ideas = ideas_in(puzzle, solution);
    let is_clear = ideas.len() == 1 && !has_tuck && drops == puzzle.setup().queue.len();
    ideas.into_iter().next().filter(|_| is_clear)
}

impl Search {
    /// The positions to be tried for each solution, times the steps of chains that must be foreseen.
    pub(super) fn difficulty(&self, puzzle: &Puzzle) -> u64 {
        let Some(shortest) = self.solutions.first() else { return u64::MAX };
        let mut game = Game::from_puzzle(puzzle);
        let events = shortest.iter().flat_map(|&action| game.play(Input::Act(action)));
        let steps = events.filter(|event| matches!(event, Event::Chained { .. })).count();
        self.positions * steps as u64 / self.solutions.len() as u64
    }

    /// The idea that all solutions share, if they are few.
    pub(super) fn clear_idea(&self, puzzle: &Puzzle) -> Option<Idea> {
        let mut ideas = self.solutions.iter().map(|solution| idea_of(puzzle, solution));
        let first = ideas.next()??;
        (self.solutions.len() <= 2 && ideas.all(|idea| idea == Some(first))).then_some(first)
    }
}

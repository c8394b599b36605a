//! Solves Fusion's puzzles by trying every move under the real rules, and finds new ones.

mod finder;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

pub use self::finder::{SET_SIZE, find_set};
use crate::rules::{
    Action, Board, Direction, Ending, Event, Game, Input,
    falling::Turn,
    puzzle::{Idea, Puzzle},
};

const MOST_POSITIONS: u64 = 300_000;

#[derive(Default)]
pub struct Search {
    /// Those of the fewest moves first. Moves that lead to the same position count as one.
    pub solutions: Vec<Vec<Action>>,
    pub positions: u64,
    /// If the limit cut it short, the moves up to which it tried every line.
    pub cut_after: Option<u32>,
}

fn after(game: &Game, actions: &[Action]) -> Game {
    let mut next = game.clone();
    actions.iter().for_each(|&action| drop(next.play(Input::Act(action))));
    next
}

/// Each different position that one piece or one slide leads to, with its actions.
fn successors(game: &Game) -> Vec<(Vec<Action>, Game)> {
    let Board::Fusion(fusion) = game.board() else { return Vec::new() };
    let routes = fusion.well().routes(&[Turn::Clockwise, Turn::Anticlockwise, Turn::Half]);
    let drops = routes.into_iter().map(|(_, route)| [route, vec![Action::HardDrop]].concat());
    let slides = Direction::ALL.into_iter().filter(|&way| fusion.can_slide(way));
    let mut seen = HashSet::new();
    let play = |actions: Vec<Action>| {
        let next = after(game, &actions);
        let faces: Vec<_> = next.board().tiles().map(|(pos, tile)| (pos, tile.face)).collect();
        let is_solved = next.ending() == Some(Ending::Finished);
        seen.insert((faces, next.board().moves(), is_solved)).then_some((actions, next))
    };
    drops.chain(slides.map(|way| vec![Action::Slide(way)])).filter_map(play).collect()
}

/// Calls `visit` with each position that can follow `game`.
fn explore(game: &Game, visit: &mut impl FnMut(&Game)) {
    for (_, next) in successors(game) {
        visit(&next);
        explore(&next, visit);
    }
}

pub fn solve(puzzle: &Puzzle) -> Search {
    solve_reporting(puzzle, |_| {})
}

/// The same, but it also hands `report` the solutions of each length as soon as it has them all.
pub fn solve_reporting(puzzle: &Puzzle, report: impl FnMut(&[Vec<Action>])) -> Search {
    solve_within(puzzle, MOST_POSITIONS, report)
}

/// Tries all lines of one length before any longer one, so the limit never hides a short solution.
fn solve_within(
    puzzle: &Puzzle,
    most_positions: u64,
    mut report: impl FnMut(&[Vec<Action>]),
) -> Search {
    let (start, mut search) = (Game::from_puzzle(puzzle), Search::default());
    // A line is kept as its actions, which take far less room than its game.
    let (mut lines, mut moves) = (vec![Vec::new()], 0);
    while !lines.is_empty() && search.cut_after.is_none() {
        let shorter = search.solutions.len();
        'lines: for line in std::mem::take(&mut lines) {
            for (actions, next) in successors(&after(&start, &line)) {
                if search.positions == most_positions {
                    search.cut_after = Some(moves);
                    break 'lines;
                }
                search.positions += 1;
                match next.ending() {
                    Some(Ending::Finished) => search.solutions.push([&line[..], &actions].concat()),
                    Some(_) => {}
                    None => lines.push([&line[..], &actions].concat()),
                }
            }
        }
        search.solutions[shorter..].sort_by_key(Vec::len);
        report(&search.solutions[shorter..]);
        moves += 1;
    }
    search
}

/// What a solution turns on.
fn ideas_in(puzzle: &Puzzle, solution: &[Action]) -> HashSet<Idea> {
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
fn idea_of(puzzle: &Puzzle, solution: &[Action]) -> Option<Idea> {
    let drops = solution.iter().filter(|&&action| action == Action::HardDrop).count();
    let has_tuck = solution.iter().any(|action| matches!(action, Action::Down | Action::Fall));
    let ideas = ideas_in(puzzle, solution);
    let is_clear = ideas.len() == 1 && !has_tuck && drops == puzzle.setup().queue.len();
    ideas.into_iter().next().filter(|_| is_clear)
}

impl Search {
    /// The positions to be tried for each solution, times the steps of chains that must be foreseen.
    fn difficulty(&self, puzzle: &Puzzle) -> u64 {
        let Some(shortest) = self.solutions.first() else { return u64::MAX };
        let mut game = Game::from_puzzle(puzzle);
        let events = shortest.iter().flat_map(|&action| game.play(Input::Act(action)));
        let steps = events.filter(|event| matches!(event, Event::Chained { .. })).count();
        self.positions * steps as u64 / self.solutions.len() as u64
    }

    /// The idea that all solutions share, if they are few.
    fn clear_idea(&self, puzzle: &Puzzle) -> Option<Idea> {
        let mut ideas = self.solutions.iter().map(|solution| idea_of(puzzle, solution));
        let first = ideas.next()??;
        (self.solutions.len() <= 2 && ideas.all(|idea| idea == Some(first))).then_some(first)
    }
}

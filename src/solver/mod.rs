//! Solves Fusion's puzzles by trying every move under the real rules, and finds new ones.
//! [`perfect_clear`] solves wells of Blocks.

#[cfg(not(target_arch = "wasm32"))]
mod finder;
#[cfg(not(target_arch = "wasm32"))]
mod ideas;
pub mod perfect_clear;
#[cfg(test)]
mod tests;

use std::{collections::HashSet, ops::ControlFlow, sync::Arc};

#[cfg(not(target_arch = "wasm32"))]
pub use self::finder::{SET_SIZE, find_set};
use crate::{
    bots::{pause, think_through},
    rules::{Action, Board, Direction, Ending, Game, Input, falling::Turn, puzzle::Puzzle},
};

const MOST_POSITIONS: u64 = 300_000;
const POSITIONS_PER_PAUSE: u64 = 4;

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

/// Lists the actions of each drop and each slide that can be made.
fn moves(game: &Game) -> Vec<Vec<Action>> {
    let Board::Fusion(fusion) = game.board() else { return Vec::new() };
    let routes = fusion.well().routes(&[Turn::Clockwise, Turn::Anticlockwise, Turn::Half]);
    let drops = routes.into_iter().map(|(_, route)| [route, vec![Action::HardDrop]].concat());
    let slides = Direction::ALL.into_iter().filter(|&way| fusion.can_slide(way));
    drops.chain(slides.map(|way| vec![Action::Slide(way)])).collect()
}

/// Each different position that one piece or one slide leads to, with its actions.
fn successors(game: &Game) -> impl Iterator<Item = (Vec<Action>, Game)> {
    let mut seen = HashSet::new();
    let play = move |actions: Vec<Action>| {
        let next = after(game, &actions);
        let faces: Vec<_> = next.board().tiles().map(|(pos, tile)| (pos, tile.face)).collect();
        let is_solved = next.ending() == Some(Ending::Finished);
        seen.insert((faces, next.board().moves(), is_solved)).then_some((actions, next))
    };
    moves(game).into_iter().filter_map(play)
}

pub fn solve(puzzle: &Puzzle) -> Search {
    solve_reporting(puzzle, |_| {})
}

/// The same, but it also hands `report` the solutions of each length as soon as it has them all.
pub fn solve_reporting(puzzle: &Puzzle, mut report: impl FnMut(&[Vec<Action>])) -> Search {
    think_through(solve_within(puzzle, MOST_POSITIONS, |solutions| {
        report(solutions);
        ControlFlow::Continue(())
    }))
}

/// Finds the actions of each move of a solution with the fewest moves, and of those the fewest
/// keys. It gives None if there is no solution within the limit.
pub async fn first_solution(puzzle: Arc<Puzzle>) -> Option<Vec<Vec<Action>>> {
    let search = shortest(&puzzle).await;
    let ends_move = |action: &Action| matches!(action, Action::HardDrop | Action::Slide(_));
    Some(search.solutions.first()?.split_inclusive(ends_move).map(Vec::from).collect())
}

/// Searches until it has the solutions with the fewest moves.
pub async fn shortest(puzzle: &Puzzle) -> Search {
    let until_solved = |solutions: &[Vec<Action>]| {
        if solutions.is_empty() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    solve_within(puzzle, MOST_POSITIONS, until_solved).await
}

/// Tries all lines of one length before any longer one, so the limit never hides a short solution.
/// `report` gets the solutions of each length, and says whether to look for longer ones.
async fn solve_within(
    puzzle: &Puzzle,
    most_positions: u64,
    mut report: impl FnMut(&[Vec<Action>]) -> ControlFlow<()>,
) -> Search {
    let (start, mut search) = (Game::from_puzzle(puzzle), Search::default());
    // A line is kept as its actions, which take far less room than its game.
    let (mut lines, mut moves) = (vec![Vec::new()], 0);
    while !lines.is_empty() && search.cut_after.is_none() {
        let shorter = search.solutions.len();
        'lines: for line in std::mem::take(&mut lines) {
            let game = after(&start, &line);
            pause().await;
            for (actions, next) in successors(&game) {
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
                if search.positions.is_multiple_of(POSITIONS_PER_PAUSE) {
                    pause().await;
                }
            }
        }
        search.solutions[shorter..].sort_by_key(Vec::len);
        if report(&search.solutions[shorter..]).is_break() {
            break;
        }
        moves += 1;
    }
    search
}

//! Makes random positions, and keeps those that are good puzzles.

use std::{collections::HashMap, ops::RangeInclusive};

use rand::{RngExt, SeedableRng};

use super::{solve, successors};
use crate::rules::{
    Board, Face, Game, Generator, Number,
    falling::Shape,
    fusion::Setup,
    puzzle::{
        Goal,
        Idea::{self, *},
        Puzzle,
    },
};

pub const SET_SIZE: usize = 40;
/// A longer one is luck rather than an idea.
const CHAINS: RangeInclusive<u32> = 4..=6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Tile,
    Chain,
    Empty,
}

/// The pieces and slides of each part of a set, and how many puzzles of each sort it has.
#[rustfmt::skip]
const PLAN: [(usize, u64, &[(Idea, Aim, usize)]); 5] = {
    use Aim::*;
    [
        (1, 0, &[(Ladder, Tile, 2), (Ladder, Chain, 2), (Rows, Tile, 1), (Rows, Empty, 2), (Cascade, Tile, 2), (Cascade, Chain, 1)]),
        (1, 1, &[(Slide, Tile, 2), (Slide, Chain, 1), (Slide, Empty, 1)]),
        (2, 0, &[(Ladder, Tile, 2), (Ladder, Chain, 1), (Rows, Empty, 2), (Rows, Tile, 1), (Cascade, Tile, 1), (Cascade, Chain, 2), (Return, Tile, 3), (Return, Chain, 1)]),
        (2, 1, &[(Slide, Tile, 2), (Slide, Chain, 1), (Slide, Empty, 1)]),
        (3, 0, &[(Ladder, Chain, 2), (Rows, Empty, 2), (Rows, Tile, 1), (Cascade, Tile, 2), (Cascade, Chain, 1), (Cascade, Empty, 1)]),
    ]
};

/// Columns that mostly double on the way down, as they do in a well-played game.
fn random_board(rng: &mut Generator) -> Vec<Vec<Option<Face>>> {
    let height = rng.random_range(1..=4);
    let mut rows = vec![vec![None; 6]; height];
    for x in 0..6 {
        let mut power = rng.random_range(1..=4);
        let top = if rng.random_ratio(1, 4) { height } else { rng.random_range(0..height) };
        for row in &mut rows[top..] {
            row[x] = Some(Face::Number(Number(power)));
            power = if rng.random_ratio(3, 4) { power + 1 } else { rng.random_range(1..=5) };
        }
    }
    rows.retain(|row| row.iter().any(Option::is_some));
    rows
}

/// No two of its tiles merge with each other, which would only be noise.
fn random_piece(rng: &mut Generator) -> (Shape, [Number; 4]) {
    let shape = Shape::ALL[rng.random_range(0..Shape::ALL.len())];
    let cells = shape.cells();
    let touch =
        |a: usize, b: usize| cells[a].x.abs_diff(cells[b].x) + cells[a].y.abs_diff(cells[b].y) == 1;
    loop {
        let tiles: [Number; 4] = std::array::from_fn(|_| Number(rng.random_range(1..=4)));
        if (0..4).all(|a| (0..a).all(|b| tiles[a] != tiles[b] || !touch(a, b))) {
            return (shape, tiles);
        }
    }
}

/// Calls `visit` with each position that can follow `game`.
fn explore(game: &Game, visit: &mut impl FnMut(&Game)) {
    for (_, next) in successors(game) {
        visit(&next);
        explore(&next, visit);
    }
}

/// The largest tile, the longest chain and the empty well, where few lines of play reach them.
fn rare_goals(setup: &Setup) -> Vec<(Aim, Goal)> {
    let Ok(endless) = Puzzle::new(Goal::Rows(u32::MAX), false, setup.clone()) else {
        return Vec::new();
    };
    let (start, mut lines) = (Game::from_puzzle(&endless), HashMap::new());
    let (mut tile, mut chain) = (Number::TWO, *CHAINS.start());
    explore(&start, &mut |game| {
        let Board::Fusion(fusion) = game.board() else { return };
        (tile, chain) = (tile.max(fusion.progress().best), chain.max(fusion.chain()));
        let empty = (game.board().grid().stack_height() == 0).then_some(Goal::Empty);
        let reached = [Goal::Tile(fusion.progress().best), Goal::Chain(fusion.chain())];
        reached.into_iter().chain(empty).for_each(|goal| *lines.entry(goal).or_insert(0) += 1);
    });
    let mut goals = vec![
        (Aim::Empty, Goal::Empty),
        (Aim::Chain, Goal::Chain(chain)),
        (Aim::Tile, Goal::Tile(tile)),
    ];
    goals.retain(|(aim, goal)| {
        matches!(lines.get(goal), Some(1..=2)) && (*aim != Aim::Chain || CHAINS.contains(&chain))
    });
    goals
}

/// Easiest first. It takes minutes, so `tell` hears of each as it is found.
pub fn find_set(seed: u64, mut tell: impl FnMut(&Puzzle)) -> Vec<Puzzle> {
    let (mut rng, mut found) = (Generator::seed_from_u64(seed), Vec::new());
    for (pieces, slides, sorts) in PLAN {
        let mut wanted: Vec<(Idea, Aim)> =
            sorts.iter().flat_map(|&(idea, aim, count)| vec![(idea, aim); count]).collect();
        while !wanted.is_empty() {
            let board = random_board(&mut rng);
            let queue = (0..pieces)
                .map(|_| random_piece(&mut rng))
                .map(|(shape, numbers)| (shape, numbers.map(Face::Number)))
                .collect();
            let setup = Setup { board, queue, slides, ..Setup::default() };
            let fitting = rare_goals(&setup).into_iter().find_map(|(aim, goal)| {
                wanted.iter().find(|(_, wanted)| *wanted == aim)?;
                let mut puzzle = Puzzle::new(goal, false, setup.clone()).ok()?;
                let search = solve(&puzzle);
                puzzle.idea = search.clear_idea(&puzzle);
                let place = wanted
                    .iter()
                    .position(|&(idea, own)| (Some(idea), own) == (puzzle.idea, aim))?;
                Some((place, search.difficulty(&puzzle), puzzle))
            });
            if let Some((place, difficulty, puzzle)) = fitting.filter(|_| !setup.board.is_empty()) {
                wanted.remove(place);
                tell(&puzzle);
                found.push((difficulty, puzzle));
            }
        }
    }
    found.sort_by_key(|(difficulty, _)| *difficulty);
    found.into_iter().map(|(_, puzzle)| puzzle).collect()
}

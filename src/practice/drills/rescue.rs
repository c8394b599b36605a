//! Draws a grid of 2048 whose largest tile has left the bottom left corner. No rescue is sure, since
//! a new tile may fall into the corner, so the seed is one with which the best odds come off.

use rand::RngExt;

use super::{Drill, Exercise};
use crate::{
    bots::{pause, twenty48::Cells},
    practice::{Document, Page},
    rules::{
        Action, Board, Direction, Face, Game, GameKind, Generator, Input, Number, Options,
        falling::Pace,
    },
};

const SIZE: usize = 4;
/// A player may take this many moves more than are needed.
const SPARE_MOVES: u32 = 3;
/// The best moves must have at least this chance, so that the solution is no fluke.
const LEAST_CHANCE: f32 = 0.75;

fn is_home(cells: &Cells) -> bool {
    cells.powers()[0] == cells.largest()
}

/// Returns the move with the best chance to bring the tile home within `moves`, and that chance.
pub(super) fn best_move(cells: &Cells, moves: u32) -> Option<(Direction, f32)> {
    let chance_of = |way| {
        let (after, _) = cells.slid(way)?;
        let with_tile = |(place, power, odds): (usize, u8, f32)| {
            let mut dealt = after;
            dealt.deal(place, power);
            odds * best_move(&dealt, moves - 1).map_or(0.0, |(_, chance)| chance)
        };
        let deals = (0..after.free_count()).flat_map(|place| [(place, 1, 0.9), (place, 2, 0.1)]);
        let chance = match moves {
            _ if is_home(&after) => 1.0,
            1 => 0.0,
            // Of two ways that are equally sure, the shorter wins.
            _ => 0.999 * deals.map(with_tile).sum::<f32>() / after.free_count() as f32,
        };
        Some((way, chance))
    };
    Direction::ALL.into_iter().filter_map(chance_of).max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Draws tiles that fall away from the corner, and pushes a row or a column one cell out of it.
fn draw(rng: &mut Generator) -> [[u8; SIZE]; SIZE] {
    let largest = rng.random_range(7..=11_u8);
    let mut rows = [[0; SIZE]; SIZE];
    for (y, x) in (0..SIZE).flat_map(|y| (0..SIZE).map(move |x| (y, x))) {
        let most = largest.saturating_sub((x + 3 * y) as u8).clamp(2, largest - 1);
        let is_empty = y > 1 && rng.random_ratio(y as u32, 6);
        rows[y][x] =
            if is_empty { 0 } else { rng.random_range(most.saturating_sub(3).max(1)..=most) };
    }
    rows[0][0] = largest;
    rows[0].rotate_right(1);
    rows[0][0] = rng.random_range(1..=3);
    if rng.random() { std::array::from_fn(|y| std::array::from_fn(|x| rows[x][y])) } else { rows }
}

pub async fn exercise(level: usize, rng: &mut Generator) -> Option<Exercise> {
    let face = |&power: &u8| (power > 0).then_some(Face::Number(Number(power)));
    let rows = draw(rng).iter().rev().map(|row| row.iter().map(face).collect()).collect();
    let document =
        Document::new(Options::standard(GameKind::Twenty48), Page { rows, ..Page::default() });
    let (seed, needed) = (rng.random(), if level < 3 { 2 } else { 3 });
    let mut game = Game::from_board(document.board(seed, Pace::Untimed).ok()?);
    let cells_of = |game: &Game| match game.board() {
        Board::Twenty48(game) => Some(Cells::of(game)),
        _ => None,
    };
    let start = cells_of(&game)?;
    if best_move(&start, needed - 1)?.1 > 0.25 || best_move(&start, needed)?.1 < LEAST_CHANCE {
        return None;
    }
    let mut solution = Vec::new();
    for left in (1..=needed).rev() {
        pause().await;
        let Some(cells) = cells_of(&game).filter(|cells| !is_home(cells)) else { break };
        let action = Action::Slide(best_move(&cells, left)?.0);
        game.play(Input::Act(action));
        solution.push(action);
    }
    Some(Exercise {
        drill: Drill::Rescue,
        document,
        moves: (needed + SPARE_MOVES).into(),
        seed,
        solution,
        placements: Vec::new(),
    })
}

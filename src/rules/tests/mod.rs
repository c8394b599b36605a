//! Modes, rule sets, undo and puzzle files. Each game's own rules are tested beside it.

mod classic;
mod finesse;
mod fusion_versus;
mod handling;
mod levels;
mod master_survival_custom;
mod medals;
mod modes;
mod puzzle_files;
mod twists;
mod undo;
mod versus;

use rand::RngExt;

use super::{
    Action, Board, Direction, Game, Generator, Header, Input, Recording, Seat,
    blocks::Blocks,
    falling::{Placement, Turn},
    testing::{options, pick},
};

fn start(query: &str, seed: u64) -> Game {
    Game::new(&Header::new(options(query), seed))
}

fn well_of(game: &Game) -> &Blocks {
    let Board::Blocks(blocks) = game.board() else { panic!("it is not Blocks") };
    blocks
}

/// Returns the actions of a sensible next move: one that keeps a well low and free of holes, or a
/// grid's tiles in a corner.
pub fn sensible_move(board: &Board) -> Vec<Action> {
    let Some(well) = board.well() else {
        let ways = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
        let way = ways.into_iter().find(|&way| super::slide::can_slide(board.grid(), way));
        return way.map(Action::Slide).into_iter().collect();
    };
    let Some((piece, _)) = well.piece() else { return Vec::new() };
    let cost = |placement: Placement| {
        let mut grid = well.grid().clone();
        piece.tiles_at(placement).into_iter().for_each(|(pos, tile)| grid.put(pos, tile));
        grid.remove_full_rows();
        let top = |x| grid.column(x).rfind(|&pos| !grid.is_free(pos)).map_or(0, |pos| pos.y + 1);
        let heights: Vec<i32> = (0..grid.width()).map(top).collect();
        let holes = heights.iter().sum::<i32>() - grid.tiles().count() as i32;
        let bumps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
        8 * holes + bumps + 2 * placement.lowest_row()
    };
    let routes = well.routes(&[Turn::Clockwise, Turn::Anticlockwise]);
    let (_, route) = routes.into_iter().min_by_key(|&(to, _)| cost(to)).unwrap();
    [route, vec![Action::HardDrop]].concat()
}

/// Plays sensibly, one move every `pause_ms`, until the game ends or has `most` moves.
pub fn play_sensibly(played: &mut Recording, pause_ms: u32, most: u64) {
    while played.game.ending().is_none() && played.game.board().moves() < most {
        for action in sensible_move(played.game.board()) {
            played.push(Input::Act(action));
        }
        played.game.wait(pause_ms);
    }
}

/// Places pieces in both wells of a match. Most are sensible, so that garbage goes both ways, and
/// the rest are dropped where they enter, so that rounds end.
pub fn play_match(played: &mut Recording, rng: &mut Generator, pieces: usize) {
    for _ in 0..pieces {
        let seat = pick(rng, &Seat::ALL);
        let board = played.game.seats().nth(seat as usize).unwrap().board();
        let actions =
            if rng.random_ratio(1, 8) { vec![Action::HardDrop] } else { sensible_move(board) };
        actions.into_iter().for_each(|action| played.push_for(seat, Input::Act(action)));
        played.game.pass(rng.random_range(5..40));
    }
}

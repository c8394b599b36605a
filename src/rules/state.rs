//! All that a player knows of a board, in the fields that `tilefall engine` prints.

use serde::Serialize;

use super::{
    Board, Face, Points,
    falling::{Piece, Well},
    notation::{write_cell, write_letters, write_numbers, write_piece},
    puzzle::Goal,
};

#[derive(Debug, Serialize)]
pub struct State {
    game: &'static str,
    board: Vec<String>,
    score: Points,
    over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<u64>,
    #[serde(flatten)]
    well: Option<WellState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slides: Option<u8>,
    #[serde(flatten)]
    level: Option<LevelState>,
}

#[derive(Debug, Serialize)]
struct LevelState {
    goal: String,
    star_pieces: [u32; 3],
    /// The most rows that the stack may end with for each star, where the goal is to hold out.
    star_rows: Option<[u32; 3]>,
    stars: u8,
    left: Option<u32>,
    burns_left: Option<u32>,
    floor_in: Option<u8>,
}

impl LevelState {
    fn of(board: &Board) -> Option<Self> {
        let (fusion, task) = (board.fusion()?, board.task()?);
        Some(Self {
            goal: task.goal.to_string(),
            star_pieces: task.star_pieces()?,
            star_rows: task.stars.filter(|_| matches!(task.goal, Goal::Last(_))),
            stars: board.stars()?,
            left: task.goal.left(fusion),
            burns_left: task.burns_left(fusion),
            floor_in: fusion.floor_due_in(),
        })
    }
}

#[derive(Debug, Serialize)]
struct WellState {
    piece: Option<PieceState>,
    hold: Option<String>,
    queue: Queue,
    lines: u32,
    level: u32,
    pieces: u64,
}

#[derive(Debug, Serialize)]
struct PieceState {
    kind: char,
    /// The piece's cells, sorted. Each is `[x, y]`, or `[x, y, value]` in Fusion.
    cells: Vec<Vec<Value>>,
}

/// A number, or the notation of a tile with a twist.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
enum Value {
    Number(Points),
    Twist(String),
}

/// The coming pieces, in the form that a request to the engine gives them.
#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Queue {
    Letters(String),
    Numbered(Vec<String>),
}

impl State {
    pub fn of(board: &Board) -> Self {
        let grid = board.grid();
        let (rows, well, slides) = match board {
            Board::Twenty48(_) => (write_numbers(grid, grid.height()), None, None),
            Board::Blocks(game) => {
                let queue = Queue::Letters(game.previews().iter().map(write_piece).collect());
                (write_letters(grid), Some(WellState::of(game.well(), queue)), None)
            }
            Board::Fusion(game) => {
                let queue = game.previews().iter().map(|next| write_piece(&next.piece)).collect();
                let well = WellState::of(game.well(), Queue::Numbered(queue));
                (write_numbers(grid, grid.stack_height()), Some(well), Some(game.slides()))
            }
        };
        let level = LevelState::of(board);
        Self {
            game: board.kind().name(),
            board: rows,
            score: board.score(),
            over: board.is_over(),
            won: level
                .as_ref()
                .map(|level| level.stars > 0)
                .or(board.progress().map(|progress| progress.is_won())),
            moves: well.is_none().then(|| board.moves()),
            well,
            slides,
            level,
        }
    }
}

impl WellState {
    fn of(well: &Well, queue: Queue) -> Self {
        let describe = |(piece, placement): (Piece, _)| {
            let mut cells: Vec<Vec<Value>> = (piece.tiles_at(placement).iter())
                .map(|(pos, tile)| {
                    let value = match tile.face {
                        Face::Shape(_) => None,
                        Face::Number(number) => Some(Value::Number(number.value())),
                        twist => Some(Value::Twist(write_cell(Some(twist)))),
                    };
                    [pos.x, pos.y]
                        .map(|place| Value::Number(place as Points))
                        .into_iter()
                        .chain(value)
                        .collect()
                })
                .collect();
            cells.sort();
            PieceState { kind: piece.shape.letter(), cells }
        };
        Self {
            piece: well.piece().map(describe),
            hold: well.held().as_ref().map(write_piece),
            queue,
            lines: well.rows(),
            level: well.level(),
            pieces: well.pieces(),
        }
    }
}

//! All that a player knows of a board, in the fields that `tilefall engine` prints.

use serde::Serialize;

use super::{
    Board, Points,
    falling::{Piece, Well},
    notation::{write_letters, write_numbers, write_piece},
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
    cells: Vec<Vec<Points>>,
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
        Self {
            game: board.kind().name(),
            board: rows,
            score: board.score(),
            over: board.is_over(),
            won: board.progress().map(|progress| progress.is_won()),
            moves: well.is_none().then(|| board.moves()),
            well,
            slides,
        }
    }
}

impl WellState {
    fn of(well: &Well, queue: Queue) -> Self {
        let describe = |(piece, placement): (Piece, _)| {
            let mut cells: Vec<Vec<Points>> = (piece.tiles_at(placement).iter())
                .map(|(pos, tile)| {
                    let value = tile.number().map(|number| number.value());
                    [pos.x as Points, pos.y as Points].into_iter().chain(value).collect()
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

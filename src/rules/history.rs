//! The positions that undo and redo go between. There is no limit to them, so they are kept small,
//! and a copy of a game shares them.

use std::sync::Arc;

use super::{Board, Direction};

/// The number of entries in a chunk. Each chunk begins with a whole position, so going anywhere
/// repeats fewer moves than this.
const CHUNK: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Entry {
    Position(Arc<Board>),
    /// A move of 2048. It is enough by itself, since the position before it holds the generator.
    Move(Direction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History {
    chunks: Vec<Arc<Vec<Entry>>>,
    /// The entry that the game is at, or has just left.
    place: usize,
    /// The number of turns that had been taken at `place`.
    turns: u64,
}

impl History {
    pub fn new(start: &Board) -> Self {
        Self { chunks: vec![vec![position(start)].into()], place: 0, turns: start.turns() }
    }

    fn has(&self, place: usize) -> bool {
        self.chunks.get(place / CHUNK).is_some_and(|chunk| place % CHUNK < chunk.len())
    }

    /// Returns whether the board is past the current entry, as it is while a turn plays out or
    /// after one has ended the game.
    fn is_ahead(&self, board: &Board) -> bool {
        board.turns() != self.turns
    }

    fn forget_the_future(&mut self) {
        self.chunks.truncate(self.place / CHUNK + 1);
        if self.has(self.place + 1) {
            Arc::make_mut(&mut self.chunks[self.place / CHUNK]).truncate(self.place % CHUNK + 1);
        }
    }

    /// Notes the position once the player can act after a turn.
    pub fn follow(&mut self, board: &Board) {
        if !self.is_ahead(board) {
            return;
        }
        self.forget_the_future();
        if board.can_act() {
            (self.place, self.turns) = (self.place + 1, board.turns());
            match (self.chunks.get_mut(self.place / CHUNK), board) {
                (Some(chunk), Board::Twenty48(grid)) if let Some(last) = grid.last_move() => {
                    Arc::make_mut(chunk).push(Entry::Move(last))
                }
                (Some(chunk), _) => Arc::make_mut(chunk).push(position(board)),
                (None, _) => self.chunks.push(vec![position(board)].into()),
            }
        }
    }

    pub fn before(&self, board: &Board) -> Option<usize> {
        if self.is_ahead(board) { Some(self.place) } else { self.place.checked_sub(1) }
    }

    pub fn after(&self) -> Option<usize> {
        Some(self.place + 1).filter(|&place| self.has(place))
    }

    pub fn go_to(&mut self, place: usize) -> Board {
        let entries = &self.chunks[place / CHUNK][..=place % CHUNK];
        let mut moves = Vec::new();
        let whole = entries.iter().rev().find_map(|entry| match entry {
            Entry::Position(board) => Some(Board::clone(board)),
            &Entry::Move(direction) => {
                moves.push(direction);
                None
            }
        });
        let mut board = whole.expect("a chunk begins with a position");
        board.grid_mut().unpack();
        if let Board::Twenty48(grid) = &mut board {
            moves.into_iter().rev().for_each(|direction| grid.play(direction));
        }
        (self.place, self.turns) = (place, board.turns());
        board
    }
}

fn position(board: &Board) -> Entry {
    let mut board = board.clone();
    board.grid_mut().pack();
    Entry::Position(board.into())
}

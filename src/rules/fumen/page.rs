//! One page of a fumen, and how the next one follows from it.

use super::{ROWS, WIDTH, quiz};
use crate::rules::{
    Face, Pos,
    falling::{Placement, Shape},
    notation::Rows,
};

/// A cell's code is its index here, and so is that of a piece.
pub const FACES: [Option<Face>; 9] = [
    None,
    Some(Face::Shape(Shape::I)),
    Some(Face::Shape(Shape::L)),
    Some(Face::Shape(Shape::O)),
    Some(Face::Shape(Shape::Z)),
    Some(Face::Shape(Shape::T)),
    Some(Face::Shape(Shape::J)),
    Some(Face::Shape(Shape::S)),
    Some(Face::Grey),
];
/// The quarter turns for each code of a facing, and the other way round.
const FACINGS: [u8; 4] = [2, 1, 0, 3];

/// The codes of a well's cells from the top left, and then those of the garbage below the floor.
pub type Cells = [[u8; WIDTH]; ROWS + 1];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The well, without the page's piece and without the empty rows at the top.
    pub board: Rows,
    pub piece: Option<Placement>,
    pub comment: String,
    pub sequel: Sequel,
}

/// What happens to the well between a page and the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Sequel {
    /// Whether nothing does. Otherwise the piece locks and full rows go.
    pub is_frozen: bool,
    pub rises: bool,
    pub mirrors: bool,
    /// The codes of the row that waits below the floor.
    pub garbage: [u8; WIDTH],
}

fn code(face: Option<Face>) -> u8 {
    FACES.iter().position(|&known| known == face).unwrap_or(FACES.len() - 1) as u8
}

pub fn rows_of(cells: &Cells) -> Rows {
    let rows = cells[..ROWS].iter().skip_while(|row| **row == [0; WIDTH]);
    rows.map(|row| row.map(|code| FACES[usize::from(code)]).into()).collect()
}

/// Returns the cell of its square that a fumen knows a piece by.
fn anchor(shape: Shape, quarter_turns: u8) -> Pos {
    let (x, y) = match (shape, quarter_turns) {
        (Shape::O, _) | (Shape::Z, 3) => (0, 1),
        (Shape::I, 1) => (2, 2),
        (Shape::I, 0 | 3) | (Shape::S | Shape::Z, 0) => (1, 2),
        (Shape::S, 1) => (2, 1),
        _ => (1, 1),
    };
    Pos::new(x, y)
}

fn is_inside(at: &Placement) -> bool {
    at.cells()
        .iter()
        .all(|cell| (0..WIDTH as i32).contains(&cell.x) && (0..ROWS as i32).contains(&cell.y))
}

/// Reads a piece from its 8 kinds, its 4 facings and its cell, in a well of this many rows.
pub fn read_piece(number: usize, rows: usize) -> Option<Placement> {
    let Face::Shape(shape) = FACES[number % 8]? else { return None };
    let (quarter_turns, cell) = (FACINGS[number / 8 % 4], number / 32);
    let anchor = anchor(shape, quarter_turns);
    let corner = Pos::new(
        (cell % WIDTH) as i32 - anchor.x,
        rows as i32 - 1 - (cell / WIDTH) as i32 - anchor.y,
    );
    Some(Placement { shape, corner, quarter_turns }).filter(is_inside)
}

impl Page {
    /// Returns the lowest 23 rows, which are all that the format has room for.
    pub(super) fn cells(&self) -> Cells {
        let mut cells = [[0; WIDTH]; ROWS + 1];
        for (codes, row) in cells[..ROWS].iter_mut().rev().zip(self.board.iter().rev()) {
            codes.iter_mut().zip(row).for_each(|(cell, &face)| *cell = code(face));
        }
        cells[ROWS] = self.sequel.garbage.map(|code| code.min(FACES.len() as u8 - 1));
        cells
    }

    pub(super) fn piece_number(&self) -> usize {
        self.piece.filter(is_inside).map_or(0, |Placement { shape, corner, quarter_turns }| {
            let at = corner + anchor(shape, quarter_turns);
            let cell = (ROWS - 1 - at.y as usize) * WIDTH + at.x as usize;
            32 * cell
                + usize::from(
                    8 * FACINGS[usize::from(quarter_turns)] + code(Some(Face::Shape(shape))),
                )
        })
    }

    /// Returns the page that follows unless a fumen says otherwise.
    pub fn next(&self) -> Self {
        let (mut cells, piece) = (self.cells(), self.piece.filter(is_inside));
        let mut comment = self.comment.clone();
        if !self.sequel.is_frozen {
            if let Some(at) = piece {
                for cell in at.cells() {
                    cells[ROWS - 1 - cell.y as usize][cell.x as usize] =
                        code(Some(Face::Shape(at.shape)));
                }
                comment = quiz::after(&comment, at.shape).unwrap_or(comment);
            }
            let mut rows =
                Vec::from_iter(cells[..ROWS].iter().copied().filter(|row| row.contains(&0)));
            rows.extend(self.sequel.rises.then(|| std::mem::take(&mut cells[ROWS])));
            for row in cells[..ROWS].iter_mut().rev() {
                *row = rows.pop().unwrap_or_default();
                if self.sequel.mirrors {
                    row.reverse();
                }
            }
        }
        let sequel = Sequel { garbage: cells[ROWS], ..Sequel::default() };
        Self { board: rows_of(&cells), piece: None, comment, sequel }
    }
}

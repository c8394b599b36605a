//! Boards and pieces as text: one string a row, top row first.

use super::{
    Face, Grid, Number, Pos, TileMint,
    falling::{Piece, Shape},
};

/// The rows of a board, top row first.
pub type Rows = Vec<Vec<Option<Face>>>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("row {row} from the top has {found} cells, but the board is {width} wide")]
    Width { row: usize, found: usize, width: i32 },
    #[error("the board has {found} rows, but at most {most} fit")]
    Height { found: usize, most: i32 },
    #[error("`{0}` is not a tile: use a power of two from 2 to 2^100")]
    Number(String),
    #[error("`{0}` is not a shape: use one of I O T S Z J L")]
    Shape(String),
    #[error("`{0}` is not a cell: use one of I O T S Z J L, `#` for grey or `.` for empty")]
    Cell(char),
    #[error("`{0}` is not a piece: write a shape and four tiles, as in `T 2 4 2 8`")]
    Piece(String),
}

/// Returns enough of `text` to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Returns a name in lower case, with only its letters and digits.
pub fn plain(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn read_number(word: &str) -> Result<Number, NotationError> {
    (word.parse().ok().and_then(Number::from_value))
        .filter(|&number| number <= Number::LARGEST_GIVEN)
        .ok_or_else(|| NotationError::Number(excerpt(word)))
}

pub fn read_shape(word: &str) -> Result<Shape, NotationError> {
    (word.trim().parse().ok().and_then(Shape::from_letter))
        .ok_or_else(|| NotationError::Shape(excerpt(word)))
}

/// Replaces the full-width letters and signs of a Chinese or Japanese keyboard with ASCII.
pub fn half_width(text: &str) -> String {
    let narrow = |sign: char| match sign {
        '！'..='～' => char::from(b'!' + (sign as u32 - '！' as u32) as u8),
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => sign,
    };
    text.chars().map(narrow).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| sign.is_whitespace() || ",，".contains(sign))
        .filter(|word| !word.is_empty())
}

/// Reads a Fusion piece such as `T 2 4 2 8`.
pub fn read_numbered_piece(text: &str) -> Result<(Shape, [Number; 4]), NotationError> {
    let words: Vec<&str> = words(text).collect();
    let [shape, a, b, c, d] = words[..] else {
        return Err(NotationError::Piece(excerpt(text)));
    };
    let numbers = [read_number(a)?, read_number(b)?, read_number(c)?, read_number(d)?];
    Ok((read_shape(shape)?, numbers))
}

/// Reads rows of values between spaces or commas, with a dot or 0 for an empty cell.
pub fn read_numbers(rows: &[impl AsRef<str>]) -> Result<Rows, NotationError> {
    let cell = |word| match word {
        "." | "0" | "null" => Ok(None),
        _ => read_number(word).map(|number| Some(Face::Number(number))),
    };
    rows.iter().map(|row| words(row.as_ref()).map(cell).collect()).collect()
}

/// Reads rows of shape letters, `#` and dots, or `X` and `_` as fumen tools write those.
pub fn read_letters(rows: &[impl AsRef<str>]) -> Result<Rows, NotationError> {
    let cell = |letter| match letter {
        '.' | '_' => Ok(None),
        '#' | 'X' | 'x' => Ok(Some(Face::Grey)),
        _ => match Shape::from_letter(letter) {
            Some(shape) => Ok(Some(Face::Shape(shape))),
            None => Err(NotationError::Cell(letter)),
        },
    };
    rows.iter().map(|row| row.as_ref().trim().chars().map(cell).collect()).collect()
}

/// Stands `rows` on the floor of an empty grid.
pub fn fill(grid: &mut Grid, rows: &Rows, mint: &mut TileMint) -> Result<(), NotationError> {
    let (width, most) = (grid.width(), grid.height());
    if rows.len() > most as usize {
        return Err(NotationError::Height { found: rows.len(), most });
    }
    for (index, row) in rows.iter().enumerate() {
        if row.len() != width as usize {
            return Err(NotationError::Width { row: index + 1, found: row.len(), width });
        }
        let y = (rows.len() - 1 - index) as i32;
        for (x, face) in (0..).zip(row) {
            if let Some(face) = face {
                grid.put(Pos::new(x, y), mint.tile(*face));
            }
        }
    }
    Ok(())
}

/// Returns the faces of the lowest `count` rows of a grid.
pub fn rows_of(grid: &Grid, count: i32) -> Rows {
    let row = |y| grid.row(y).map(|pos| Some(grid.get(pos)?.face)).collect();
    (0..count).rev().map(row).collect()
}

pub fn write_cell(face: Option<Face>) -> String {
    match face {
        None => ".".into(),
        Some(Face::Grey) => "#".into(),
        Some(Face::Shape(shape)) => shape.letter().into(),
        Some(Face::Number(number)) => number.value().to_string(),
    }
}

fn write_rows(grid: &Grid, rows: i32, separator: &str) -> Vec<String> {
    let cell = |pos| write_cell(grid.get(pos).map(|tile| tile.face));
    let row = |y| grid.row(y).map(cell).collect::<Vec<_>>().join(separator);
    (0..rows).rev().map(row).collect()
}

/// Writes the lowest `rows` rows of a 2048 or Fusion board.
pub fn write_numbers(grid: &Grid, rows: i32) -> Vec<String> {
    write_rows(grid, rows, " ")
}

/// Writes a Blocks board, without the empty rows at the top.
pub fn write_letters(grid: &Grid) -> Vec<String> {
    write_rows(grid, grid.stack_height(), "")
}

/// Writes `T` for a piece of Blocks, and `T 2 4 2 8` for one of Fusion.
pub fn write_piece(piece: &Piece) -> String {
    let numbers: Vec<_> = piece.tiles.iter().filter_map(|tile| tile.number()).collect();
    write_shape_with(piece.shape, &numbers)
}

pub(super) fn write_shape_with(shape: Shape, numbers: &[Number]) -> String {
    numbers.iter().fold(shape.letter().into(), |text, number| format!("{text} {}", number.value()))
}

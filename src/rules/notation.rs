//! Boards and pieces as text: one string a row, top row first.

use super::{
    Direction, Face, Grid, Number, Pos, TileMint,
    falling::{Piece, Shape},
};

/// The highest count that an ember may have.
pub const LONGEST_FUSE: u8 = 99;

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
    #[error("`{0}` is not an ember: give it a count from 1 to {LONGEST_FUSE}, as in `16e5`")]
    Ember(String),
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

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| sign.is_whitespace() || ",，".contains(sign))
        .filter(|word| !word.is_empty())
}

/// Reads a tile of Fusion: `16`, `#`, `*`, `16i`, `16a` or `16e5`.
pub fn read_tile(word: &str) -> Result<Face, NotationError> {
    let lower = word.to_ascii_lowercase();
    let number = |digits| read_number(digits).or(Err(NotationError::Number(excerpt(word))));
    Ok(match &*lower {
        "#" => Face::Stone,
        "*" => Face::Wild,
        _ if let Some(digits) = lower.strip_suffix('i') => Face::Ice(number(digits)?),
        _ if let Some(digits) = lower.strip_suffix('a') => Face::Anchor(number(digits)?),
        _ if let Some((digits, count)) = lower.split_once('e') => {
            let count = count.parse().ok().filter(|count| (1..=LONGEST_FUSE).contains(count));
            Face::Ember(number(digits)?, count.ok_or_else(|| NotationError::Ember(excerpt(word)))?)
        }
        digits => Face::Number(number(digits)?),
    })
}

/// Reads a Fusion piece such as `T 2 4 2 8`.
pub fn read_numbered_piece(text: &str) -> Result<(Shape, [Face; 4]), NotationError> {
    let words: Vec<&str> = words(text).collect();
    let [shape, a, b, c, d] = words[..] else {
        return Err(NotationError::Piece(excerpt(text)));
    };
    let faces = [read_tile(a)?, read_tile(b)?, read_tile(c)?, read_tile(d)?];
    Ok((read_shape(shape)?, faces))
}

/// Reads rows of values between spaces or commas, with a dot or 0 for an empty cell.
pub fn read_numbers(rows: &[impl AsRef<str>]) -> Result<Rows, NotationError> {
    read_words(rows, |word| read_number(word).map(Face::Number))
}

/// Reads rows as [`read_numbers`] does, but with the twists of Fusion too.
pub fn read_tiles(rows: &[impl AsRef<str>]) -> Result<Rows, NotationError> {
    read_words(rows, read_tile)
}

fn read_words(
    rows: &[impl AsRef<str>],
    tile: fn(&str) -> Result<Face, NotationError>,
) -> Result<Rows, NotationError> {
    let cell = |word| match word {
        "." | "0" | "null" => Ok(None),
        _ => tile(word).map(Some),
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
    }
    let face_at = |pos: Pos| {
        *rows.iter().rev().nth(pos.y.try_into().ok()?)?.get(usize::try_from(pos.x).ok()?)?
    };
    for start in (0..rows.len() as i32).rev().flat_map(|y| (0..width).map(move |x| Pos::new(x, y)))
    {
        // Neighbours of one shape are made one after the other, so that they look like a piece.
        let mut waiting = vec![start];
        while let Some(pos) = waiting.pop() {
            if let Some(face) =
                face_at(pos).filter(|&face| Some(face) == face_at(start) && grid.is_free(pos))
            {
                grid.put(pos, mint.tile(face));
                if matches!(face, Face::Shape(_)) {
                    waiting.extend(Direction::ALL.map(|way| pos + way.step()));
                }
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
        Some(Face::Grey | Face::Stone) => "#".into(),
        Some(Face::Wild) => "*".into(),
        Some(Face::Ice(number)) => format!("{}i", number.value()),
        Some(Face::Anchor(number)) => format!("{}a", number.value()),
        Some(Face::Ember(number, count)) => format!("{}e{count}", number.value()),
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
    let faces = piece.tiles.iter().map(|tile| tile.face);
    write_shape_with(piece.shape, faces.filter(|face| !matches!(face, Face::Shape(_))))
}

pub fn write_shape_with(shape: Shape, faces: impl IntoIterator<Item = Face>) -> String {
    let add = |text, face| format!("{text} {}", write_cell(Some(face)));
    faces.into_iter().fold(shape.letter().into(), add)
}

//! Fumen, the text in which players of falling-block games share a well. Version 1.15 is written,
//! and 1.10 is read too.

use percent_encoding::percent_decode;

use super::{Face, Grid, Pos, blocks::Setup, falling::Shape};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const WIDTH: usize = 10;
const ROWS: usize = 23;
const ROWS_OF_VERSION_110: usize = 21;
/// The number of cells in a page, including a row of waiting garbage below the floor.
const CELLS: usize = WIDTH * (ROWS + 1);
/// A cell is stored as its change from the page before, with this added.
const UNCHANGED: usize = 8;
/// A page without a piece, in the usual colours.
const PLAIN_PAGE: &[u8] = b"AgH";
const LONGEST_TEXT: usize = 100_000;
/// The length of a comment is stored in two digits, so it cannot be more than this.
pub const LONGEST_COMMENT: usize = 64 * 64 - 1;

/// A cell's code is its index here.
const FACES: [Option<Face>; 9] = [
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("the fumen is not of version 1.15 or 1.10, which begin with `v115@` and `v110@`")]
    Version,
    #[error("the fumen is damaged or cut short")]
    Damaged,
    #[error("the fumen is longer than 100,000 bytes")]
    TooLong,
}

/// Writes a grid as a fumen. The format has room for only the lowest 23 rows.
pub fn write(grid: &Grid) -> String {
    let code = |cell: usize| {
        let pos = Pos::new((cell % WIDTH) as i32, ROWS as i32 - 1 - (cell / WIDTH) as i32);
        let face = grid.get(pos).map(|tile| tile.face);
        FACES.iter().position(|&known| known == face).unwrap_or(FACES.len() - 1)
    };
    let codes: [usize; CELLS] = std::array::from_fn(code);
    let mut digits = Vec::new();
    for run in codes.chunk_by(|a, b| a == b) {
        let number = (run[0] + UNCHANGED) * CELLS + run.len() - 1;
        digits.extend([DIGITS[number % 64], DIGITS[number / 64]]);
        // An unchanged well is followed by how many more pages leave it so.
        digits.extend((run.len() == CELLS).then_some(DIGITS[0]));
    }
    let mut text = String::from("v115@");
    for (index, &digit) in (text.len()..).zip(digits.iter().chain(PLAIN_PAGE)) {
        // The fumen editor puts a `?` here, where a line may break.
        text.extend((index % 47 == 0).then_some('?'));
        text.push(digit.into());
    }
    text
}

/// Returns the bytes of `text` with its escapes undone, and without the signs that only wrap or
/// quote it.
fn signs(text: &[u8]) -> impl Iterator<Item = u8> {
    percent_decode(text).filter(|sign| !b"?>".contains(sign) && !sign.is_ascii_whitespace())
}

/// Finds each fumen in `text`. Yields its number of rows, or None if its version is unknown, and
/// all that follows its `@`.
fn found(text: &str) -> impl Iterator<Item = (Option<usize>, impl Iterator<Item = u8>)> {
    let text = &text.as_bytes()[..text.len().min(LONGEST_TEXT)];
    (0..text.len()).filter_map(move |start| {
        // A fumen never begins inside a word, such as the name in an e-mail address.
        let is_apart = match text[..start] {
            [] | [.., b'%', _, _] => true,
            [.., last] => !last.is_ascii_alphanumeric(),
        };
        let mut rest =
            (is_apart && b"vmd".contains(&text[start])).then(|| signs(&text[start..]))?;
        match std::array::from_fn(|_| rest.next().unwrap_or(0)) {
            [_, b'1', b'1', b'5', b'@'] => Some((Some(ROWS), rest)),
            [_, b'1', b'1', b'0', b'@'] => Some((Some(ROWS_OF_VERSION_110), rest)),
            [_, b'0' | b'1', b'0'..=b'9', b'0'..=b'9', b'@'] => Some((None, rest)),
            _ => None,
        }
    })
}

/// Returns whether `text` holds a fumen or a link to one, even one that cannot be read.
pub fn is_meant_by(text: &str) -> bool {
    found(text).next().is_some()
}

/// The digits of a fumen that have not been read yet.
struct Digits<I>(I);

impl<I: Iterator<Item = u8>> Digits<I> {
    /// Reads a number of `digits` digits, of which the lowest comes first.
    fn number(&mut self, digits: usize) -> Result<usize, FumenError> {
        (0..digits).try_fold(0, |number, place| {
            let sign = self.0.next();
            let digit = DIGITS.iter().position(|&digit| Some(digit) == sign);
            Ok(number + (digit.ok_or(FumenError::Damaged)? << (6 * place)))
        })
    }

    fn cells(&mut self, count: usize) -> Result<Vec<Option<Face>>, FumenError> {
        let mut cells = Vec::new();
        while cells.len() < count {
            let number = self.number(2)?;
            let face = (number / count).checked_sub(UNCHANGED).and_then(|code| FACES.get(code));
            let (face, run) = (*face.ok_or(FumenError::Damaged)?, number % count + 1);
            cells.resize(cells.len() + run, face);
            // An unchanged well is followed by how many more pages leave it so.
            if face.is_none() && run == count {
                self.number(1)?;
            }
        }
        if cells.len() == count { Ok(cells) } else { Err(FumenError::Damaged) }
    }

    /// Reads a page's comment. Five digits hold four letters of percent-encoded ASCII, each counted
    /// from the space.
    fn comment(&mut self) -> Result<String, FumenError> {
        const LETTERS: usize = 96;
        let (length, mut letters) = (self.number(2)?, Vec::new());
        while letters.len() < length {
            let number = self.number(5)?;
            letters
                .extend((0..4).map(|place| b' ' + (number / LETTERS.pow(place) % LETTERS) as u8));
        }
        Ok(percent_decode(&letters[..length]).decode_utf8_lossy().into_owned())
    }
}

/// Reads the well of the first page and the pieces of its quiz, leaving out the page's piece and
/// the empty rows at the top. Of several fumens, it takes the first that is whole.
pub fn read(text: &str) -> Result<Setup, FumenError> {
    if text.len() > LONGEST_TEXT {
        return Err(FumenError::TooLong);
    }
    let mut pages = found(text).filter_map(|(rows, signs)| Some(first_page(rows?, Digits(signs))));
    let first = pages.next().ok_or(FumenError::Version)?;
    first.or_else(|error| pages.find_map(Result::ok).ok_or(error))
}

fn first_page(
    rows: usize,
    mut digits: Digits<impl Iterator<Item = u8>>,
) -> Result<Setup, FumenError> {
    let cells = digits.cells(WIDTH * (rows + 1))?;
    // Dividing by the piece's 8 kinds, 4 turns and its cell leaves the flags. The fourth flag says
    // that a comment follows.
    let flags = digits.number(PLAIN_PAGE.len())? / (8 * 4 * cells.len());
    let quiz = if flags >> 3 & 1 == 1 { read_quiz(&digits.comment()?) } else { None };
    let rows = cells.chunks(WIDTH).take(rows).skip_while(|row| row.iter().all(Option::is_none));
    Ok(Setup { board: rows.map(<[_]>::to_vec).collect(), ..quiz.unwrap_or_default() })
}

/// Reads the pieces of a comment such as `#Q=[L](T)JSO`: one in hold, one in play, and the rest.
pub(super) fn read_quiz(comment: &str) -> Option<Setup> {
    let quiz: String = comment.strip_prefix("#Q=")?.split_whitespace().collect();
    let (hold, rest) = quiz.strip_prefix('[')?.split_once("](")?;
    let (current, next) = rest.split_once(')')?;
    let shape = |letters: &str| match letters {
        "" => Some(None),
        _ => letters.parse().ok().and_then(Shape::from_letter).map(Some),
    };
    let (hold, current) = match (shape(hold)?, shape(current)?) {
        // If no piece is in play, the held one takes its place.
        (hold, None) => (None, hold),
        both => both,
    };
    let queue = current.into_iter().chain(next.chars().map_while(Shape::from_letter)).collect();
    Some(Setup { board: Vec::new(), queue, hold })
}

/// Writes the queue and the hold as a quiz comment. It is None if the queue is empty.
pub(super) fn write_quiz(Setup { queue, hold, .. }: &Setup) -> Option<String> {
    let (current, next) = queue.split_first()?;
    let [hold, next] = [hold.as_slice(), next]
        .map(|shapes| shapes.iter().map(|shape| shape.letter()).collect::<String>());
    Some(format!("#Q=[{hold}]({}){next}", current.letter()))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::rules::{
        Generator, TileMint,
        notation::{self, Rows},
        testing::{pick, seeds},
    };

    fn grid_of(rows: &Rows) -> Grid {
        let mut grid = Grid::new(WIDTH as i32, 40);
        notation::fill(&mut grid, rows, &mut TileMint::default()).unwrap();
        grid
    }

    fn random_rows(rng: &mut Generator) -> Rows {
        let (height, faces) = (rng.random_range(0..=ROWS), rng.random_range(1..=FACES.len()));
        let mut row = |_| (0..WIDTH).map(|_| pick(rng, &FACES[FACES.len() - faces..])).collect();
        (0..height).map(&mut row).collect()
    }

    #[test]
    fn a_well_is_written_as_the_editor_writes_it() {
        let cases = include_str!("../../tests/cases/fumen.jsonl").lines();
        // The first ten cases have one page, and neither a piece nor a comment.
        for line in cases.take(10) {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let text = case["fumen"].as_str().unwrap();
            assert_eq!(write(&grid_of(&read(text).unwrap().board)), text);
        }
    }

    #[test]
    fn what_is_written_is_read_back_in_any_wrapping() {
        for (seed, mut rng) in seeds(200) {
            let rows = random_rows(&mut rng);
            let text = write(&grid_of(&rows));
            let (start, end) = text.split_at(rng.random_range(0..text.len()));
            let escaped = text.replace('@', "%40").replace('+', "%2B").replace('?', "%3f");
            for wrapped in [
                text.clone(),
                format!("Try this, vhd: {start}\r\n  {end} and tell me115@example.org"),
                format!("> > {start}\n> > {end}"),
                format!("[v115@…]({text})"),
                format!("<https://fumen.zui.jp/?m{}>", &text[1..]),
                format!("harddrop.com/fumen/?d{}", &escaped[1..]),
                format!("https://knewjade.github.io/fumen-for-mobile/#?d={escaped}"),
            ] {
                assert!(is_meant_by(&wrapped), "{wrapped}");
                assert_eq!(read(&wrapped).unwrap().board, rows, "seed {seed}: {wrapped}");
            }
        }
    }

    #[test]
    fn a_mangled_one_is_refused_or_fits_the_well() {
        for (seed, mut rng) in seeds(2000) {
            let text = write(&grid_of(&random_rows(&mut rng)));
            let cut = &text[..rng.random_range(5..text.len())];
            assert_eq!(read(cut), Err(FumenError::Damaged), "seed {seed}");
            let mut signs: Vec<char> = text.chars().collect();
            for _ in 0..rng.random_range(1..4) {
                let place = rng.random_range(0..signs.len());
                signs[place] =
                    pick(&mut rng, &['A', '/', 'h', '8', '%', '@', '?', ' ', '字', '\0']);
            }
            if let Ok(setup) = read(&String::from_iter(signs)) {
                grid_of(&setup.board);
            }
        }
    }

    #[test]
    fn a_quiz_names_the_pieces() {
        for (comment, pieces) in [
            ("#Q=[L](T)JSO", Some("#Q=[L](T)JSO")),
            ("#Q= [] (t) js;#Q=[](I) and so on", Some("#Q=[](T)JS")),
            ("#Q=[L]()JS", Some("#Q=[](L)JS")),
            ("#Q=[]()JS", Some("#Q=[](J)S")),
            ("#Q=[]()", None),
            ("#Q=[LL](T)", None),
            ("Not #Q=[L](T)", None),
        ] {
            let written = read_quiz(comment).and_then(|setup| write_quiz(&setup));
            assert_eq!(written.as_deref(), pieces, "{comment}");
        }
    }

    #[test]
    fn other_text_is_told_apart() {
        for text in ["", "v115", "david115@example.org", "https://fumen.zui.jp/", "VEZSAQ"] {
            assert!(!is_meant_by(text), "{text}");
        }
        assert!(is_meant_by("v105@7eEfYk"));
        assert_eq!(read("v105@7eEfYk"), Err(FumenError::Version));
        let long = format!("v115@{}", "字".repeat(LONGEST_TEXT));
        assert!(is_meant_by(&long));
        assert_eq!(read(&long), Err(FumenError::TooLong));
    }
}

//! Fumen 1.15, the text in which players of falling-block games share a well.

use super::{Face, Grid, Pos, falling::Shape, notation::Rows};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const WIDTH: usize = 10;
const ROWS: usize = 23;
/// With a row of waiting garbage below the floor.
const CELLS: usize = WIDTH * (ROWS + 1);
/// A cell is stored as its change from the page before, with this added.
const UNCHANGED: usize = 8;
/// A page without a piece, in the usual colours.
const PLAIN_PAGE: &[u8] = b"AgH";
const LONGEST_TEXT: usize = 100_000;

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
    #[error("the fumen is not of version 1.15, which begins with `v115@`")]
    Version,
    #[error("the fumen is damaged or cut short")]
    Damaged,
    #[error("the fumen is longer than 100,000 bytes")]
    TooLong,
}

/// The format has room for only the lowest 23 rows.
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
        // Where the editor lets a line break.
        text.extend((index % 47 == 0).then_some('?'));
        text.push(digit.into());
    }
    text
}

/// The bytes of `text` with its escapes undone, and without the signs that only wrap it.
fn signs(text: &[u8]) -> impl Iterator<Item = u8> {
    let mut bytes = text.iter().copied();
    let unescaped = std::iter::from_fn(move || match bytes.next()? {
        b'%' => {
            let mut half = || char::from(bytes.next()?).to_digit(16);
            Some((half()? * 16 + half()?) as u8)
        }
        byte => Some(byte),
    });
    unescaped.filter(|&sign| sign != b'?' && !sign.is_ascii_whitespace())
}

/// For each fumen in `text`: whether it is of version 1.15, and all that follows its `@`.
fn found(text: &str) -> impl Iterator<Item = (bool, impl Iterator<Item = u8>)> {
    let text = &text.as_bytes()[..text.len().min(LONGEST_TEXT)];
    (0..text.len()).filter_map(move |start| {
        // The end of a word, as in an e-mail address, begins none.
        let is_apart = match text[..start] {
            [] | [.., b'%', _, _] => true,
            [.., last] => !last.is_ascii_alphanumeric(),
        };
        let mut rest =
            (is_apart && b"vmd".contains(&text[start])).then(|| signs(&text[start..]))?;
        match std::array::from_fn(|_| rest.next().unwrap_or(0)) {
            [_, b'0' | b'1', tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'@'] => {
                Some(([tens, ones] == *b"15", rest))
            }
            _ => None,
        }
    })
}

/// Whether `text` holds a fumen or a link to one, even one that cannot be read.
pub fn is_meant_by(text: &str) -> bool {
    found(text).next().is_some()
}

/// The well of the first page, without its piece and without the empty rows at the top.
pub fn read(text: &str) -> Result<Rows, FumenError> {
    if text.len() > LONGEST_TEXT {
        return Err(FumenError::TooLong);
    }
    let (_, mut signs) = found(text).find(|&(is_known, _)| is_known).ok_or(FumenError::Version)?;
    let mut digit = || {
        let sign = signs.next();
        DIGITS.iter().position(|&digit| Some(digit) == sign).ok_or(FumenError::Damaged)
    };
    let (mut cells, mut runs) = (Vec::new(), 0);
    while cells.len() < CELLS {
        let number = digit()? + 64 * digit()?;
        let face = (number / CELLS).checked_sub(UNCHANGED).and_then(|code| FACES.get(code));
        cells.resize(cells.len() + number % CELLS + 1, *face.ok_or(FumenError::Damaged)?);
        runs += 1;
    }
    if cells.len() > CELLS {
        return Err(FumenError::Damaged);
    }
    let is_unchanged = runs == 1 && cells[0].is_none();
    for _ in 0..PLAIN_PAGE.len() + usize::from(is_unchanged) {
        digit()?;
    }
    let rows = cells.chunks(WIDTH).take(ROWS).skip_while(|row| row.iter().all(Option::is_none));
    Ok(rows.map(<[_]>::to_vec).collect())
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::rules::{
        Generator, TileMint, notation,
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
        // These have one page, and neither a piece nor a comment.
        for line in cases.take(10) {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let text = case["fumen"].as_str().unwrap();
            assert_eq!(write(&grid_of(&read(text).unwrap())), text);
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
                format!("<https://fumen.zui.jp/?m{}>", &text[1..]),
                format!("harddrop.com/fumen/?d{}", &escaped[1..]),
                format!("https://knewjade.github.io/fumen-for-mobile/#?d={escaped}"),
            ] {
                assert!(is_meant_by(&wrapped), "{wrapped}");
                assert_eq!(read(&wrapped).as_ref(), Ok(&rows), "seed {seed}: {wrapped}");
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
            if let Ok(rows) = read(&String::from_iter(signs)) {
                grid_of(&rows);
            }
        }
    }

    #[test]
    fn other_text_is_told_apart() {
        for text in ["", "v115", "david115@example.org", "https://fumen.zui.jp/", "VEZSAQ"] {
            assert!(!is_meant_by(text), "{text}");
        }
        assert!(is_meant_by("v110@7eEfYk"));
        assert_eq!(read("v110@7eEfYk"), Err(FumenError::Version));
        let long = format!("v115@{}", "字".repeat(LONGEST_TEXT));
        assert!(is_meant_by(&long));
        assert_eq!(read(&long), Err(FumenError::TooLong));
    }
}

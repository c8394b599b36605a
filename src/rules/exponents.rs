//! Grids of 2048 as other programs write them: one digit a cell, which is its exponent.

use super::{Face, Number, notation::Rows, twenty48::SIZES};

const LINK_OF_2048VERSE: &str = "2048verse.com/p/";

/// Returns the first grid in `text`, even amid other words.
pub fn find(text: &str) -> Option<Rows> {
    let text = text.to_ascii_lowercase();
    text.split(LINK_OF_2048VERSE).skip(1).find_map(of_link).or_else(|| {
        // Digits that are part of an address, a name or a longer number are no grid.
        let words =
            text.split(|sign: char| !sign.is_ascii_alphanumeric() && !"./-=".contains(sign));
        words.map(|word| word.trim_end_matches('.')).find_map(of_hex)
    })
}

/// Reads the digits of a 2048verse link, which go column by column, each from the top.
fn of_link(rest: &str) -> Option<Rows> {
    let digits = rest.split(|sign: char| !sign.is_ascii_alphanumeric()).next()?;
    let columns = lines(digits, 36)?;
    Some((0..columns.len()).map(|y| columns.iter().map(|column| column[y]).collect()).collect())
}

/// Reads 16 hexadecimal digits, which go row by row from the top.
fn of_hex(word: &str) -> Option<Rows> {
    lines(Some(word.strip_prefix("0x").unwrap_or(word)).filter(|digits| digits.len() == 16)?, 16)
}

fn lines(digits: &str, radix: u32) -> Option<Rows> {
    let size = SIZES.map(|size| size as usize).find(|size| size * size == digits.len())?;
    let cell = |digit: char| {
        let exponent = digit.to_digit(radix)? as u8;
        Some((exponent > 0).then_some(Face::Number(Number(exponent))))
    };
    let cells: Vec<_> = digits.chars().map(cell).collect::<Option<_>>()?;
    Some(cells.chunks(size).map(<[_]>::to_vec).collect())
}

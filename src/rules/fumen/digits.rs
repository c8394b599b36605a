//! The digits that a fumen is made of, and how they are found in other text.

use std::iter::Peekable;

use percent_encoding::percent_decode;

use super::{FumenError, LONGEST_COMMENT, LONGEST_TEXT, ROWS};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const ROWS_OF_VERSION_110: usize = 21;
/// Five digits hold four letters of a comment, each counted from the space in this base.
const LETTERS: usize = 96;

/// The bytes of a text, each with whether white space came before it.
pub trait Signs: Iterator<Item = (u8, bool)> {}

impl<I: Iterator<Item = (u8, bool)>> Signs for I {}

/// Undoes the escapes of `text`, and leaves out the signs that only wrap or quote it.
fn signs(text: &[u8]) -> impl Signs {
    let mut is_apart = false;
    percent_decode(text).filter_map(move |sign| {
        is_apart |= sign.is_ascii_whitespace();
        let counts = !b"?>".contains(&sign) && !sign.is_ascii_whitespace();
        counts.then(|| (sign, std::mem::take(&mut is_apart)))
    })
}

/// Finds each fumen in `text`. Yields its number of rows, or None if its version is unknown, and
/// all that follows its `@`.
pub fn found(text: &str) -> impl Iterator<Item = (Option<usize>, Digits<impl Signs>)> {
    let text = &text.as_bytes()[..text.len().min(LONGEST_TEXT)];
    (0..text.len()).filter_map(move |start| {
        // A fumen never begins inside a word, such as the name in an e-mail address.
        let is_apart = match text[..start] {
            [] | [.., b'%', _, _] => true,
            [.., last] => !last.is_ascii_alphanumeric(),
        };
        let mut rest =
            (is_apart && b"vmd".contains(&text[start])).then(|| signs(&text[start..]))?;
        match std::array::from_fn(|_| rest.next().map_or(0, |(sign, _)| sign)) {
            [_, b'1', b'1', b'5', b'@'] => Some((Some(ROWS), Digits(rest.peekable()))),
            [_, b'1', b'1', b'0', b'@'] => {
                Some((Some(ROWS_OF_VERSION_110), Digits(rest.peekable())))
            }
            [_, b'0' | b'1', b'0'..=b'9', b'0'..=b'9', b'@'] => {
                Some((None, Digits(rest.peekable())))
            }
            _ => None,
        }
    })
}

/// The digits of a fumen that have not been read yet.
pub struct Digits<I: Signs>(Peekable<I>);

impl<I: Signs> Digits<I> {
    /// Returns whether the fumen may end here, since a space or some other sign follows.
    pub fn may_end(&mut self) -> bool {
        self.0.peek().is_none_or(|(sign, is_apart)| *is_apart || !DIGITS.contains(sign))
    }

    /// Reads a number of `digits` digits, of which the lowest comes first.
    pub fn number(&mut self, digits: usize) -> Result<usize, FumenError> {
        (0..digits).try_fold(0, |number, place| {
            let sign = self.0.next().map(|(sign, _)| sign);
            let digit = DIGITS.iter().position(|&digit| Some(digit) == sign);
            Ok(number + (digit.ok_or(FumenError::Damaged)? << (6 * place)))
        })
    }

    pub fn comment(&mut self) -> Result<String, FumenError> {
        let (length, mut letters) = (self.number(2)?, Vec::new());
        while letters.len() < length {
            let number = self.number(5)?;
            letters
                .extend((0..4).map(|place| b' ' + (number / LETTERS.pow(place) % LETTERS) as u8));
        }
        Ok(unescape(&letters[..length]))
    }
}

/// The values of the digits that have been written so far.
#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(&mut self, number: usize, digits: usize) {
        self.0.extend((0..digits).map(|place| (number >> (6 * place) & 63) as u8));
    }

    /// Writes as much of a comment as the format has room for.
    pub fn comment(&mut self, comment: &str) {
        let mut letters = String::new();
        for escaped in comment.chars().map(escape) {
            if letters.len() + escaped.len() > LONGEST_COMMENT {
                break;
            }
            letters.push_str(&escaped);
        }
        self.number(letters.len(), 2);
        for four in letters.as_bytes().chunks(4) {
            self.number(
                four.iter().rfold(0, |sum, letter| sum * LETTERS + usize::from(letter - b' ')),
                5,
            );
        }
    }

    pub fn finish(self) -> String {
        let mut text = String::from("v115@");
        for (index, digit) in (text.len()..).zip(self.0) {
            // The fumen editor puts a `?` here, where a line may break.
            text.extend((index % 47 == 0).then_some('?'));
            text.push(DIGITS[usize::from(digit)].into());
        }
        text
    }
}

/// Writes a character as JavaScript's `escape` does.
fn escape(sign: char) -> String {
    let unit = |&unit: &u16| match unit {
        _ if sign.is_ascii_alphanumeric() || "@*_+-./".contains(sign) => sign.to_string(),
        ..0x100 => format!("%{unit:02X}"),
        _ => format!("%u{unit:04X}"),
    };
    sign.encode_utf16(&mut [0; 2]).iter().map(unit).collect()
}

fn unescape(mut letters: &[u8]) -> String {
    let hex = |digits: Option<&[u8]>| u16::from_str_radix(str::from_utf8(digits?).ok()?, 16).ok();
    let mut units = Vec::new();
    while let Some(&first) = letters.first() {
        let (unit, length) = match letters {
            [b'%', b'u', rest @ ..] if let Some(unit) = hex(rest.get(..4)) => (unit, 6),
            [b'%', rest @ ..] if let Some(unit) = hex(rest.get(..2)) => (unit, 3),
            _ => (first.into(), 1),
        };
        units.push(unit);
        letters = &letters[length..];
    }
    String::from_utf16_lossy(&units)
}

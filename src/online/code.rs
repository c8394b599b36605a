//! The code that finds a room.

use std::{fmt, str::FromStr};

use crate::rules::notation::excerpt;

/// No two of these are easily taken for each other.
pub const CODE_SIGNS: &str = "234679ACEFHJKMNPQRTWXY";
const LENGTH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode([u8; LENGTH]);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a room's code, which has {LENGTH} of the characters {CODE_SIGNS}")]
pub struct NotACode(String);

impl RoomCode {
    pub fn from_random(mut number: u64) -> Self {
        Self([(); LENGTH].map(|()| {
            let sign = CODE_SIGNS.as_bytes()[(number % CODE_SIGNS.len() as u64) as usize];
            number /= CODE_SIGNS.len() as u64;
            sign
        }))
    }

    /// Returns the path of the room's socket. A proxy hashes it, so each room has only one.
    pub fn path(self) -> String {
        format!("/rooms/{}", self.0.escape_ascii())
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (first, second) = self.0.split_at(LENGTH / 2);
        write!(out, "{}-{}", first.escape_ascii(), second.escape_ascii())
    }
}

/// Reads a code in either case, with any spaces and dashes, and as a Chinese keyboard types it.
impl FromStr for RoomCode {
    type Err = NotACode;

    fn from_str(text: &str) -> Result<Self, NotACode> {
        let narrow = |sign: char| match sign {
            '！'..='～' => char::from((sign as u32 - '！' as u32) as u8 + b'!'),
            _ => sign,
        };
        let signs = text.chars().filter(|sign| sign.is_alphanumeric());
        let signs = signs.map(|sign| narrow(sign).to_ascii_uppercase());
        let bytes: Option<Vec<u8>> =
            signs.map(|sign| CODE_SIGNS.contains(sign).then_some(sign as u8)).collect();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or(NotACode(excerpt(text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for text in ["KQ7-M2X", "kq7m2x", " kq7 – m2x\n", "ＫＱ７－ｍ２ｘ"] {
            let code: RoomCode = text.parse().unwrap();
            assert_eq!((&*code.to_string(), &*code.path()), ("KQ7-M2X", "/rooms/KQ7M2X"));
        }
        for text in ["", "KQ7M2", "KQ7M2XX", "KO7M2X", "KQ7M2房"] {
            assert!(text.parse::<RoomCode>().is_err(), "{text}");
        }
        let code = RoomCode::from_random(u64::MAX);
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}

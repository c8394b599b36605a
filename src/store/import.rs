//! Files and text that come from outside, and the limits on them.

use super::{
    Backup, Replay,
    envelope::{Kind, ReadError},
    text::Encoding,
};

const REPLAY_MEGABYTES: u32 = 4;
const BACKUP_MEGABYTES: u32 = 64;
/// Of a game with a clock, which takes time to play through even where it has no input.
const MOST_HOURS: u32 = 24;
pub const LONGEST_TEXT: usize = 500_000;
/// Nothing larger need be read, except by one byte to tell that it is.
pub const LARGEST_FILE: usize = BACKUP_MEGABYTES as usize * 1_000_000;

#[derive(Debug, PartialEq)]
pub enum Import {
    Replay(Box<Replay>),
    Backup(Box<Backup>),
}

impl Import {
    /// Takes a replay, a backup, or text with a replay's link or code.
    pub fn read(file: &[u8]) -> Result<Self, ReadError> {
        if Kind::Backup.is_of(file) {
            within(file, BACKUP_MEGABYTES)?;
            Ok(Self::Backup(Backup::from_bytes(file)?.into()))
        } else {
            Ok(Self::Replay(read_replay(file)?.into()))
        }
    }
}

fn within(file: &[u8], megabytes: u32) -> Result<(), ReadError> {
    if file.len() > megabytes as usize * 1_000_000 {
        Err(ReadError::TooLarge { megabytes })
    } else {
        Ok(())
    }
}

/// Takes a replay, or text with its link or code.
pub fn read_replay(file: &[u8]) -> Result<Replay, ReadError> {
    within(file, REPLAY_MEGABYTES)?;
    let replay = if Kind::Replay.is_of(file) {
        Replay::from_bytes(file)?
    } else {
        let (text, _) = Encoding::decode(file);
        if text.len() > LONGEST_TEXT {
            let is_text = text.is_ascii();
            return Err(if is_text {
                ReadError::LongText { characters: LONGEST_TEXT as u32 }
            } else {
                ReadError::Foreign
            });
        }
        Replay::from_text(&text)?
    };
    let hours = replay.summary.outcome.elapsed_ms() / 3_600_000;
    if replay.summary.options.is_timed() && hours >= MOST_HOURS.into() {
        return Err(ReadError::TooLong { hours: MOST_HOURS });
    }
    Ok(replay)
}

//! What every binary file has around its contents: a kind, a version and a checksum.

use serde::{Serialize, de::DeserializeOwned};

/// The version of the format, for all kinds of file. Anything that an older release could not read
/// must raise it. Version 2 has the fields of version 1, with more modes, inputs and aids, and set
/// wells. Version 3 adds fields at the end of a replay and of a backup, and gives each seat its own
/// log.
const VERSION: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Replay,
    History,
    Backup,
    Receipt,
    Feats,
    Deletion,
    Position,
}

impl Kind {
    pub fn mark(self) -> &'static [u8] {
        match self {
            Self::Replay => b"TFR",
            Self::History => b"TFH",
            Self::Backup => b"TFB",
            Self::Receipt => b"TFI",
            Self::Feats => b"TFF",
            Self::Deletion => b"TFD",
            Self::Position => b"TFP",
        }
    }

    pub fn is_of(self, file: &[u8]) -> bool {
        file.starts_with(self.mark())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("it is not a Tilefall replay")]
    Foreign,
    #[error("it is damaged")]
    Damaged,
    #[error("it is from a newer release of Tilefall")]
    Newer,
    #[error("it is over the limit of {megabytes} MB")]
    TooLarge { megabytes: u32 },
    #[error("its game is over the limit of {hours} hours")]
    TooLong { hours: u32 },
    #[error("its game is over the limit of {pieces} pieces")]
    ManyPieces { pieces: u32 },
    #[error("its link or code is over the limit of {characters} characters")]
    LongText { characters: u32 },
    #[error("its position has no move")]
    NoMove,
}

pub fn seal(kind: Kind, contents: &impl Serialize) -> Vec<u8> {
    let start = [kind.mark(), &[VERSION]].concat();
    let mut file = postcard::to_extend(contents, start).expect("a vector always has room");
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

pub fn open<T: DeserializeOwned>(kind: Kind, file: &[u8]) -> Result<T, ReadError> {
    if !kind.is_of(file) {
        return Err(ReadError::Foreign);
    }
    let (sealed, checksum) = file.split_last_chunk().ok_or(ReadError::Damaged)?;
    match sealed.get(kind.mark().len()..) {
        // The version is checked before the checksum, which a later version is free to change.
        Some([version, ..]) if *version > VERSION => Err(ReadError::Newer),
        Some([1..=VERSION, contents @ ..])
            if crc32fast::hash(sealed).to_le_bytes() == *checksum =>
        {
            match postcard::take_from_bytes(contents) {
                Ok((contents, [])) => Ok(contents),
                _ => Err(ReadError::Damaged),
            }
        }
        _ => Err(ReadError::Damaged),
    }
}

/// Opens a file to whose contents version 3 has added `Added`. An older file gives the default of
/// that.
pub fn open_grown<T: DeserializeOwned, Added: DeserializeOwned + Default>(
    kind: Kind,
    file: &[u8],
) -> Result<(T, Added), ReadError> {
    if has_grown(kind, file) { open(kind, file) } else { Ok((open(kind, file)?, Added::default())) }
}

/// Leaves out whatever follows the file that `bytes` begin with, as far as that can be told.
pub fn trimmed<T: DeserializeOwned, Added: DeserializeOwned>(kind: Kind, bytes: &[u8]) -> &[u8] {
    let contents = bytes.get(kind.mark().len() + 1..).unwrap_or_default();
    let rest = if has_grown(kind, bytes) {
        postcard::take_from_bytes::<(T, Added)>(contents).map_or(0, |(_, rest)| rest.len())
    } else {
        postcard::take_from_bytes::<T>(contents).map_or(0, |(_, rest)| rest.len())
    };
    &bytes[..bytes.len() - rest.saturating_sub(size_of::<u32>())]
}

fn has_grown(kind: Kind, file: &[u8]) -> bool {
    file.get(kind.mark().len()).is_some_and(|&version| version >= 3)
}

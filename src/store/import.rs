//! Files and text that come from outside, and the limits on them.

use super::{
    Backup, Replay,
    envelope::{Kind, ReadError},
    pasted,
    settings::ColourSet,
    text::decode,
};
use crate::practice::Document;
use crate::rules::{
    Action, Input, Log, Position,
    fumen::{self, FumenError},
    puzzle::{Puzzle, PuzzleError},
};

const REPLAY_MEGABYTES: u32 = 4;
pub const BACKUP_MEGABYTES: u32 = 64;
/// The longest game in a well that is taken in. Such a game takes time to play through even where
/// it has no input.
const MOST_HOURS: u32 = 24;
/// The most hard drops in a well with undo, which keeps a position for each piece. `MOST_HOURS`
/// limits the pieces that fall by themselves.
const MOST_HARD_DROPS: u32 = 200_000;
pub const LONGEST_TEXT: usize = 500_000;
/// The size of the largest file that is taken in. One byte more is read to tell that a file is
/// larger.
pub const LARGEST_FILE: usize = BACKUP_MEGABYTES as usize * 1_000_000;

#[derive(Debug, PartialEq)]
pub enum Import {
    Replay(Box<Replay>),
    Backup(Box<Backup>),
    Puzzle(Result<Box<Puzzle>, PuzzleError>),
    Fumen(Result<Position, FumenError>),
    /// A grid of 2048, or the rows of a well of Blocks.
    Position(Position),
    /// A position of the practice room, or a fumen with more than a well to show.
    Practice(Box<Document>),
    Colours(ColourSet),
    /// The query of a link to a game.
    Link(String),
}

impl Import {
    /// Takes a replay, a backup, a puzzle, or text with a link, a fumen, a position or a code.
    pub fn read(file: &[u8]) -> Result<Self, ReadError> {
        if Kind::Backup.is_of(file) {
            within(file, BACKUP_MEGABYTES)?;
            return Ok(Self::Backup(Backup::from_bytes(file)?.into()));
        }
        if Kind::Position.is_of(file) {
            within(file, REPLAY_MEGABYTES)?;
            return Ok(Self::Practice(Document::from_bytes(file)?.into()));
        }
        match read_replay(file) {
            Err(ReadError::Foreign) if file.len() <= 2 * LONGEST_TEXT => {
                Self::of_text(&decode(file))
            }
            read => Ok(Self::Replay(read?.into())),
        }
    }

    /// Reads as [`Self::read`] does, but takes any position for the practice room.
    pub fn read_for_practice(file: &[u8]) -> Result<Self, ReadError> {
        let document = match Self::read(file)? {
            Self::Fumen(Ok(_)) => Document::of_fumen(&decode(file)).or(Err(ReadError::Damaged))?,
            Self::Position(position) => Document::of_position(&position),
            Self::Puzzle(Ok(puzzle)) if puzzle.level.is_none() => Document::of_puzzle(&puzzle),
            other => return Ok(other),
        };
        Ok(Self::Practice(document.into()))
    }

    fn of_text(text: &str) -> Result<Self, ReadError> {
        let document = Document::from_text(text);
        if document != Err(ReadError::Foreign) && !fumen::is_meant_by(text) {
            Ok(Self::Practice(document?.into()))
        } else if fumen::is_meant_by(text) {
            match Document::of_fumen(text) {
                Ok(document) if document.pages.len() > 1 => {
                    return Ok(Self::Practice(document.into()));
                }
                Ok(_) => {}
                Err(error) => return Ok(Self::Fumen(Err(error))),
            }
            let position = |setup| Position::of_well(setup).ok_or(FumenError::Damaged);
            Ok(Self::Fumen(fumen::read(text).and_then(position)))
        } else if let Some(query) = pasted::query(text) {
            Ok(Self::Link(query))
        } else if let Some(set) = ColourSet::find(text).filter(|_| !Puzzle::is_meant_by(text)) {
            Ok(Self::Colours(set))
        } else if !Puzzle::has_goal_or_pieces(text)
            && let Some(position) = pasted::position(text)
        {
            if position.has_a_move() {
                Ok(Self::Position(position))
            } else {
                Err(ReadError::NoMove)
            }
        } else if Puzzle::is_meant_by(text) {
            Ok(Self::Puzzle(text.parse().map(Box::new)))
        } else {
            Err(ReadError::Foreign)
        }
    }
}

pub fn read_puzzle(file: &[u8]) -> Result<Puzzle, PuzzleError> {
    // This is enough to pass the reader's own limit in any encoding.
    decode(&file[..file.len().min(LONGEST_TEXT)]).parse()
}

pub(super) fn within(file: &[u8], megabytes: u32) -> Result<(), ReadError> {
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
        let text = decode(file);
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
    let (options, hours) =
        (replay.summary.options, replay.summary.outcome.elapsed_ms() / 3_600_000);
    if options.kind().has_well() && hours >= MOST_HOURS.into() {
        return Err(ReadError::TooLong { hours: MOST_HOURS });
    }
    let is_hard_drop = |input: &Input| *input == Input::Act(Action::HardDrop);
    let hard_drops = || replay.logs.iter().flat_map(Log::inputs).filter(is_hard_drop).count();
    if options.has_undo() && hard_drops() > MOST_HARD_DROPS as usize {
        return Err(ReadError::ManyPieces { pieces: MOST_HARD_DROPS });
    }
    Ok(replay)
}

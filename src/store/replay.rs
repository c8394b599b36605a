//! A replay, which is also the form of a saved game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{
    Aids, Key, Summary,
    envelope::{self, Kind, ReadError},
    pasted,
};
use crate::bots::LONGEST_NAME;
use crate::rules::{
    Game, Handling, Header, Log, Outcome, Playback, Position, Recording, RulesVersion,
    duel::Opponent, puzzle::Puzzle,
};

pub const EXTENSION: &str = "tfreplay";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub summary: Summary,
    pub rules: RulesVersion,
    pub seed: u64,
    /// Whether the player asked for the seed, so that a restart deals it again.
    pub is_seed_chosen: bool,
    /// The replay that a saved game is racing.
    pub pacer: Option<Key>,
    /// The handling at the start of the game. The log holds any changes.
    handling: Handling,
    /// The log of each seat. Outside a match there is one.
    pub logs: Vec<Log>,
    /// The other boards of a round in a room.
    pub others: Vec<OtherBoard>,
    pub puzzle: Option<Arc<Puzzle>>,
    pub position: Option<Arc<Position>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherBoard {
    pub name: String,
    pub log: Log,
    pub ticks: u64,
}

/// A replay as its file holds it. The order and types of these fields are the format.
#[derive(Serialize, Deserialize)]
struct Stored {
    rules_version: u8,
    summary: Summary,
    seed: u64,
    handling: [u16; 5],
    /// The player's log. It is copied whole rather than byte by byte, since a page saves within a
    /// frame. The file is the same either way.
    #[serde(with = "serde_bytes")]
    log: Vec<u8>,
    /// The text of the puzzle's file. A built-in puzzle is here too, so that no later change can
    /// reach it. In other modes this is any position that the game began with.
    puzzle: Option<String>,
}

/// What version 3 adds. The order and types of these fields are the format.
#[derive(Default, Serialize, Deserialize)]
struct Added {
    is_seed_chosen: bool,
    other_logs: Vec<ByteBuf>,
    handling: [u16; 2],
    pacer: Option<u64>,
    /// The name, the log and the ticks of each other board in a room.
    others: Vec<(String, ByteBuf, u32)>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "its recorded result differs: it says {} points in {} moves and {} ms, and plays to {} in {} and {} ms",
    recorded.score, recorded.moves, recorded.elapsed_ms(), played.score, played.moves, played.elapsed_ms()
)]
pub struct Mismatch {
    recorded: Outcome,
    played: Outcome,
}

impl Replay {
    pub fn of(recording: &Recording, id: u64, aids: Aids, played_at: u64) -> Self {
        let Header { rules, options, handling, seed, puzzle, position } = recording.header.clone();
        let aids = aids.and_those_of(&recording.game);
        let summary =
            Summary { id, played_at, options, aids, outcome: Outcome::of(&recording.game) };
        Self {
            summary,
            rules,
            seed,
            is_seed_chosen: false,
            pacer: None,
            others: Vec::new(),
            handling,
            logs: recording.logs(),
            puzzle,
            position,
        }
    }

    pub fn header(&self) -> Header {
        let (options, puzzle) = (self.summary.options, self.puzzle.clone());
        Header {
            rules: self.rules,
            options,
            handling: self.handling,
            seed: self.seed,
            puzzle,
            position: self.position.clone(),
        }
    }

    pub fn playback(&self) -> Playback {
        Playback::new(self.header(), self.logs.clone(), self.summary.outcome.ticks)
    }

    pub fn playback_of(&self, other: &OtherBoard) -> Playback {
        let header = Header { handling: Handling::default(), ..self.header() };
        Playback::new(header, vec![other.log.clone()], other.ticks)
    }

    /// Returns how many inputs the players of all seats have given.
    pub fn input_count(&self) -> usize {
        self.logs.iter().map(Log::input_count).sum()
    }

    /// Compares the recorded result with the game that the log led to.
    pub fn check(&self, played: &Game) -> Result<(), Box<Mismatch>> {
        let (recorded, played) = (self.summary.outcome, Outcome::of(played));
        if recorded == played { Ok(()) } else { Err(Mismatch { recorded, played }.into()) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (summary, seed, (handling, more)) =
            (self.summary, self.seed, self.handling.to_numbers());
        let mut logs = self.logs.iter().map(|log| log.bytes().to_vec());
        let (rules_version, log) = (self.rules as u8, logs.next().unwrap_or_default());
        let puzzle =
            self.puzzle.as_ref().map(Arc::to_string).or(self.position.as_ref().map(Arc::to_string));
        let added = Added {
            is_seed_chosen: self.is_seed_chosen,
            other_logs: logs.map(ByteBuf::from).collect(),
            handling: more,
            pacer: self.pacer.map(|key| key.0),
            others: Vec::from_iter(self.others.iter().map(|OtherBoard { name, log, ticks }| {
                (name.clone(), ByteBuf::from(log.bytes()), *ticks as u32)
            })),
        };
        let stored = Stored { rules_version, summary, seed, handling, log, puzzle };
        envelope::seal(Kind::Replay, &(stored, added))
    }

    pub fn from_bytes(file: &[u8]) -> Result<Self, ReadError> {
        let (Stored { rules_version, summary, seed, handling, log, puzzle }, added) =
            envelope::open_grown(Kind::Replay, file)?;
        let Added { is_seed_chosen, other_logs, handling: more, pacer, others } = added;
        let unknown = if rules_version == 0 { ReadError::Damaged } else { ReadError::Newer };
        let rules = RulesVersion::from_number(rules_version).ok_or(unknown)?;
        let read = |bytes| {
            let log = Log::from_bytes(bytes).filter(|log| log.last_tick() <= summary.outcome.ticks);
            log.ok_or(ReadError::Damaged)
        };
        let logs = match (summary.options.opponent(), &other_logs[..]) {
            (None | Some(Opponent::Room), []) => vec![read(log)?],
            (Some(Opponent::Room), _) => return Err(ReadError::Damaged),
            (Some(_), [rival]) => vec![read(log)?, read(rival.to_vec())?],
            // Version 2 kept the input of both seats in one log.
            (Some(_), []) => read(log)?.split_by_seat().into(),
            _ => return Err(ReadError::Damaged),
        };
        let (puzzle, position) = match (puzzle, summary.options.mode().has_puzzle()) {
            (Some(text), true) => {
                (Some(Arc::new(Puzzle::read_stored(&text).or(Err(ReadError::Damaged))?)), None)
            }
            (Some(text), false) => {
                let position = Position::read(&text, summary.options).ok_or(ReadError::Damaged)?;
                (None, Some(Arc::new(position)))
            }
            (None, false) => (None, None),
            (None, true) => return Err(ReadError::Damaged),
        };
        let other = |(name, log, ticks): (String, ByteBuf, u32)| {
            let is_short = name.chars().count() <= LONGEST_NAME;
            let log = Log::from_bytes(log.into_vec()).filter(|_| is_short)?;
            Some(OtherBoard { name, log, ticks: ticks.into() })
        };
        let others: Option<Vec<_>> = others.into_iter().map(other).collect();
        let fits = |others: &Vec<_>| {
            others.is_empty() || (others.len() < 8 && logs.len() == 1 && puzzle.is_none())
        };
        Ok(Self {
            others: others.filter(fits).ok_or(ReadError::Damaged)?,
            puzzle,
            position,
            summary,
            rules,
            seed,
            is_seed_chosen,
            pacer: pacer.map(Key),
            handling: Handling::from_numbers(handling, more),
            logs,
        })
    }

    /// Returns a link to the web build at `address`, or without one a bare code.
    pub fn to_text(&self, address: Option<&str>) -> String {
        pasted::link(&self.to_bytes(), "replay", address)
    }

    /// Reads the first whole link or code in `text`, however it is wrapped, quoted or escaped.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        pasted::read_code(text, Kind::Replay, |bytes| {
            Self::from_bytes(envelope::trimmed::<Stored, Added>(Kind::Replay, bytes))
        })
    }

    /// Returns the file name for a copy that is exported.
    pub fn file_name(&self) -> String {
        let Summary { options, outcome, .. } = self.summary;
        let (game, mode) = (options.kind().name(), options.mode().name());
        format!("tilefall-{game}-{mode}-{}.{EXTENSION}", outcome.by(options.measure()))
    }
}

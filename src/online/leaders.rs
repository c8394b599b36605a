//! Boards of best results: what is asked of them, and how a replay earns its place.

use serde::{Deserialize, Serialize};

use super::{Refusal, RoomGame};
use crate::{
    rules::{Day, Log, Mode, Options, Points, RulesVersion},
    store::Replay,
};

/// The path of the socket. It takes one question, and gives one answer.
pub const PATH: &str = "/results";
pub const LARGEST_REPLAY: usize = 512 << 10;
pub const PLACES: u32 = 100;

/// Names a board: a race with its usual options, or one day's challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardName {
    /// The game and the mode, as a link has them.
    pub query: String,
    /// The days since 1970 for a daily challenge, and otherwise 0.
    pub day: u32,
}

impl BoardName {
    pub fn of(options: Options) -> Result<Self, Refusal> {
        let is_race = RoomGame::all().any(|game| !game.is_battle() && game.options() == options);
        let is_ranked = is_race || options.mode() == Mode::Daily;
        let name = Self { query: options.to_query(), day: options.edition };
        is_ranked.then_some(name).ok_or(Refusal::NotRanked)
    }
}

/// The order and types of what this and [`Answer`] hold are the protocol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Send {
        name: String,
        #[serde(with = "serde_bytes")]
        replay: Vec<u8>,
    },
    Board(BoardName),
    Replay(i64),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Refused(Refusal),
    /// The result is on the disk in this place, or is not among the best.
    Placed(Option<u32>),
    Board(Vec<Entry>),
    Replay(#[serde(with = "serde_bytes")] Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: i64,
    pub name: String,
    /// The result, by the mode's measure.
    pub result: u64,
}

/// A replay that has been played through.
pub struct Checked {
    pub board: BoardName,
    pub result: Points,
    pub replay: Replay,
}

/// Plays a replay, for as long as `has_time` says yes, and returns what it really comes to.
pub fn check(file: &[u8], today: Day, has_time: impl Fn() -> bool) -> Result<Checked, Refusal> {
    if file.len() > LARGEST_REPLAY {
        return Err(Refusal::TooLarge);
    }
    let mut replay = Replay::from_bytes(file).or(Err(Refusal::Damaged))?;
    // The others in a room have not asked to be shown.
    replay.others.clear();
    let (summary, options) = (replay.summary, replay.summary.options);
    let (board, day) = (BoardName::of(options)?, Day(options.edition));
    let is_daily = options.mode() == Mode::Daily;
    // A game may be begun before midnight, and a player's clock may be wrong.
    if is_daily && day.0.abs_diff(today.0) > 1 {
        return Err(Refusal::DayClosed);
    } else if summary.aids.any()
        || replay.position.is_some()
        || replay.rules != RulesVersion::default()
    {
        return Err(Refusal::Aided);
    } else if replay.logs.iter().any(Log::has_rulings)
        || (is_daily && replay.seed != day.seed(options.kind()))
    {
        return Err(Refusal::Forged);
    }
    let mut playback = replay.playback();
    loop {
        match playback.survey() {
            Some(game) if game.has_undone() => return Err(Refusal::Aided),
            Some(game) => break replay.check(game).or(Err(Refusal::Forged))?,
            None if has_time() => {}
            None => return Err(Refusal::TooLong),
        }
    }
    let result = summary.result().filter(|_| summary.outcome.is_over).ok_or(Refusal::Unfinished)?;
    Ok(Checked { board, result, replay })
}

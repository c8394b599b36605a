//! Why a server says no.

use serde::{Deserialize, Serialize};

use super::{MOST_WATCHERS, SEATS};
use crate::bots::LONGEST_NAME;

/// The order of the variants is the protocol. The first two keep their places in every version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("this game is older than the server, so update the game")]
    OldClient,
    #[error("the server is older than this game, so its host must update it")]
    OldServer,
    #[error("a message was damaged")]
    Damaged,
    #[error("a message was too large")]
    TooLarge,
    #[error("too much came from this address at once, so try again in a minute")]
    TooFast,
    #[error("the server is too busy, so try again later")]
    Busy,
    #[error("the server has stopped")]
    Stopped,
    #[error("there is no room with that code")]
    NoRoom,
    #[error("another room has that code")]
    CodeTaken,
    #[error("the room is full, with {SEATS} players and {MOST_WATCHERS} watchers")]
    RoomFull,
    #[error("a name must have from 1 to {LONGEST_NAME} characters")]
    BadName,
    #[error("the host has taken you out of the room")]
    Kicked,
    #[error("your seat has been taken up in another window")]
    Replaced,
    #[error("only the host can do that")]
    NotHost,
    #[error("that cannot be done at this point of a round")]
    OutOfTurn,
    #[error("a round needs two players who are ready")]
    TooFew,
    #[error("no seat is free")]
    NoSeat,
    #[error("the server runs as many bots as it can")]
    NoBots,
    #[error("you are out of this round, since your moves could not be read")]
    BadLog,
    #[error("you are out of this round, since your game ran ahead of the clock")]
    Ahead,
    #[error("you are out of this round, since your game fell too far behind")]
    Behind,
    #[error("you are out of this round, since your game did not take its garbage")]
    IgnoredGarbage,
    #[error("the server ranks only the daily challenges, and the races with their usual options")]
    NotRanked,
    #[error("that day's challenge is closed")]
    DayClosed,
    #[error("the game was played with help, or by older rules")]
    Aided,
    #[error("the game was not played to its finish")]
    Unfinished,
    #[error("the replay does not lead to the result that it states")]
    Forged,
    #[error("the replay takes too long to check")]
    TooLong,
    #[error("the board has no such entry")]
    NoEntry,
    #[error("the server could not reach its results")]
    Storage,
}

impl Refusal {
    /// Returns whether a room closes the connection after it.
    pub fn is_final(self) -> bool {
        (self as u8) <= Self::Replaced as u8
    }
}

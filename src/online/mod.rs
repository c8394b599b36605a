//! Playing with friends: the messages, the room that judges, and the client that plays. Nothing
//! here has a socket or a clock. Time comes in as milliseconds, and messages go out as bytes.
//! `docs/reference/rooms.md` describes the protocol.

mod address;
mod client;
mod code;
mod games;
pub mod leaders;
pub mod message;
mod pilot;
mod refusal;
mod room;
mod shown_round;
#[cfg(test)]
pub mod tests;

pub use self::{
    address::{Address, USUAL_PORT},
    client::{Client, News},
    code::{CODE_SIGNS, RoomCode},
    games::RoomGame,
    pilot::{Pilot, Skill},
    refusal::Refusal,
    room::{LinkId, Mail, Room},
    shown_round::{ShownBoard, ShownRound},
};
use crate::{bots::LONGEST_NAME, rules::TICK_MS};

pub const SEATS: usize = 8;
pub const MOST_WATCHERS: usize = 32;
pub const EMOTES: u8 = 6;
pub const ROUNDS_TO_WIN: u8 = 3;
const LONGEST_ROUND_MS: u64 = 30 * 60_000;
/// How long a player may be gone in mid-round, and how long a client tries to come back.
pub const LONGEST_OUTAGE_MS: u64 = 30_000;
/// A connection that brings nothing for this long counts as lost, at either end.
pub const LONGEST_SILENCE_MS: u64 = 8000;

pub fn ms_of(ticks: u64) -> u64 {
    ticks.saturating_mul(TICK_MS.into())
}

/// Returns a name as others are shown it: on one line, and unable to steer the text around it.
pub fn clean_name(name: &str) -> Result<String, Refusal> {
    let steers = |sign: char| {
        sign.is_control()
            || matches!(sign, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{61c}' | '\u{feff}')
            || matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let words = name.split_whitespace().map(|word| word.replace(steers, ""));
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    (1..=LONGEST_NAME).contains(&name.chars().count()).then_some(name).ok_or(Refusal::BadName)
}

/// Returns when a race ends that someone has finished at this time. The others get as long again,
/// and at least a minute.
fn deadline_after(ms: u64) -> u64 {
    ms.saturating_add(ms.max(60_000)).min(LONGEST_ROUND_MS)
}

//! What a client and a room say to each other. Each message is one WebSocket frame in postcard, so
//! the order and types of all that is here are the protocol.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Refusal, RoomGame};
use crate::rules::{Input, Points, RulesVersion};

/// It must be raised by any change to a message, or to how a room judges.
pub const PROTOCOL: u8 = 1;
/// The most bytes in a client's message to a room.
pub const LARGEST_REQUEST: usize = 16 << 10;
const MARK: [u8; 2] = *b"TF";

pub type MemberId = u32;

/// A random number that a client makes up, and by which it takes its seat again.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

/// It hides the number, so that no log can hold it.
impl std::fmt::Debug for Token {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Token")
    }
}

/// A client's first message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub token: Token,
    pub name: String,
    /// Whether the room is to be made.
    pub is_new_room: bool,
    pub wants_seat: bool,
    pub is_bot: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// It holds the client's clock, and the round trip that it last measured.
    Ping {
        sent_at: u64,
        ping_ms: u16,
    },
    Play {
        round: u32,
        from: u32,
        chunk: Chunk,
    },
    Ready(bool),
    WantSeat(bool),
    Rename(String),
    Emote(u8),
    Leave,
    GiveUp,
    Choose(RoomGame),
    AddBot {
        level: u8,
    },
    Kick(MemberId),
    Start,
    Stop,
}

/// More of a board's log, and the tick that its game has come to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chunk {
    #[serde(with = "serde_bytes")]
    pub log: Vec<u8>,
    pub tick: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// It comes first in every version, so that any client can read which side to update.
    Refused(Refusal),
    Welcome(MemberId),
    Pong {
        sent_at: u64,
    },
    Room(RoomView),
    /// A round as it stands, for its start and for whoever arrives later.
    Round(RoundView),
    Played {
        board: u8,
        chunk: Chunk,
    },
    /// An input that the client must log. `number` counts its rulings in this round from 0.
    Ruling {
        number: u32,
        ruling: Ruling,
    },
    Ended {
        board: u8,
        end: End,
    },
    /// The round is over. There is a standing for each board.
    Over(Vec<Standing>),
    Emote {
        member: MemberId,
        emote: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    pub host: Option<MemberId>,
    pub game: RoomGame,
    pub members: Vec<MemberView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    pub is_bot: bool,
    pub is_seated: bool,
    pub is_ready: bool,
    pub is_present: bool,
    pub wins: u8,
    pub ping_ms: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundView {
    pub number: u32,
    pub game: RoomGame,
    pub seed: u64,
    /// The round's clock. It is below 0 in the countdown.
    pub clock_ms: i64,
    pub boards: Vec<BoardView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardView {
    pub member: MemberId,
    pub name: String,
    pub so_far: Chunk,
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    Garbage(u8),
    Cancel(u8),
}

impl From<Ruling> for Input {
    fn from(ruling: Ruling) -> Self {
        match ruling {
            Ruling::Garbage(rows) => Self::Garbage(rows),
            Ruling::Cancel(rows) => Self::Cancel(rows),
        }
    }
}

/// How a board's part in a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Finished,
    Stuck,
    Forfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// It counts from 1, and boards that tie share it.
    pub place: u8,
    pub is_winner: bool,
    /// The result of a race, by its mode's measure.
    pub result: Option<Points>,
    /// The rows or stones that it sent in a battle.
    pub attack: u32,
    /// How much of the board's log, and how many of its ticks, the server took.
    pub log_length: u32,
    pub tick: u64,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message can be written")
}

pub fn decode<T: DeserializeOwned>(frame: &[u8]) -> Result<T, Refusal> {
    match postcard::take_from_bytes(frame) {
        Ok((message, [])) => Ok(message),
        _ => Err(Refusal::Damaged),
    }
}

fn versions() -> [u8; 2] {
    [PROTOCOL, RulesVersion::default() as u8]
}

/// Writes the first message of a connection, which begins alike in every version.
pub fn encode_first(message: &impl Serialize) -> Vec<u8> {
    encode(&(MARK, versions(), message))
}

pub fn decode_first<T: DeserializeOwned>(frame: &[u8]) -> Result<T, Refusal> {
    let rest = frame.strip_prefix(&MARK).ok_or(Refusal::Damaged)?;
    let (theirs, message) = rest.split_first_chunk().ok_or(Refusal::Damaged)?;
    match theirs.cmp(&versions()) {
        std::cmp::Ordering::Less => Err(Refusal::OldClient),
        std::cmp::Ordering::Greater => Err(Refusal::OldServer),
        std::cmp::Ordering::Equal => decode(message),
    }
}

//! The protocol's messages, and the positions and moves in them.

use serde::{Deserialize, Serialize};

use crate::{
    bots::{versus::Move, wells::landings::WIDEST},
    rules::{
        Pos,
        blocks::Spin,
        falling::{Placement, Shape},
    },
};

pub const LONGEST_LINE: usize = 1_000_000;

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    Start(Start),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: WireMove,
    },
    NewPiece {
        piece: Letter,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    /// The bot's introduction, whose fields are ignored.
    Info {},
    Ready,
    Error {},
    /// The bot's moves. Each is parsed by itself, so that one bad move does not spoil the others.
    Suggestion {
        moves: Vec<serde_json::Value>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "char", into = "char")]
pub struct Letter(pub Shape);

impl TryFrom<char> for Letter {
    type Error = String;

    fn try_from(letter: char) -> Result<Self, String> {
        Shape::from_letter(letter).map(Self).ok_or_else(|| format!("there is no piece {letter:?}"))
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.0.letter()
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Letter,
    orientation: Orientation,
    x: i16,
    y: i16,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum WireSpin {
    #[default]
    None,
    Mini,
    Full,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct WireMove {
    location: Location,
    #[serde(default)]
    spin: WireSpin,
}

/// Returns the cell that the protocol locates a piece by. It turns with the piece.
fn centre(at: Placement) -> Pos {
    at.locate(match at.shape {
        Shape::I => Pos::new(1, 2),
        Shape::O => Pos::new(0, 0),
        _ => Pos::new(1, 1),
    })
}

impl From<Move> for WireMove {
    fn from(Move { at, spin }: Move) -> Self {
        use Orientation::*;
        let orientation = [North, East, South, West][usize::from(at.quarter_turns)];
        let Pos { x, y } = centre(at);
        Self {
            location: Location { piece: Letter(at.shape), orientation, x: x as i16, y: y as i16 },
            spin: [WireSpin::None, WireSpin::Mini, WireSpin::Full][spin as usize],
        }
    }
}

impl From<WireMove> for Move {
    fn from(WireMove { location: Location { piece, orientation, x, y }, spin }: WireMove) -> Self {
        let at =
            Placement { shape: piece.0, corner: Pos::new(0, 0), quarter_turns: orientation as u8 };
        let corner = Pos::new(i32::from(x) - centre(at).x, i32::from(y) - centre(at).y);
        let spin = [Spin::None, Spin::Mini, Spin::Full][spin as usize];
        Self { at: Placement { corner, ..at }, spin }
    }
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<Letter>,
    },
    #[default]
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Deserialize, Serialize)]
pub struct Start {
    pub hold: Option<Letter>,
    pub queue: Vec<Letter>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    /// The rows, from the floor up.
    pub board: Vec<[Option<String>; WIDEST]>,
    #[serde(default)]
    pub randomizer: Randomizer,
}

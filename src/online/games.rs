//! The games that a room can play.

use serde::{Deserialize, Serialize};

use super::message::End;
use crate::rules::{GameKind, Header, Log, Measure, Mode, Options, Playback, Seat, query};

/// A battle or a race. It travels as the query of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomGame(Options);

#[derive(Debug, thiserror::Error)]
pub enum NotForRooms {
    #[error(transparent)]
    Query(#[from] query::QueryError),
    #[error("a room plays {} only in the modes {}", .0.name(), mode_names(*.0))]
    Mode(GameKind),
}

fn mode_names(kind: GameKind) -> String {
    RoomGame::modes(kind).iter().map(|mode| mode.name()).collect::<Vec<_>>().join(", ")
}

impl RoomGame {
    /// Returns the modes of a game that a room plays. The first is its default.
    pub fn modes(kind: GameKind) -> &'static [Mode] {
        match kind {
            GameKind::Blocks => &[Mode::Versus, Mode::Sprint, Mode::Dig, Mode::Ultra],
            GameKind::Fusion => &[Mode::Versus, Mode::Race],
            GameKind::Twenty48 => &[Mode::Race, Mode::ThreeMinutes],
        }
    }

    pub fn new(options: Options) -> Result<Self, NotForRooms> {
        let is_offered = Self::modes(options.kind()).contains(&options.mode());
        is_offered.then_some(Self(options.in_a_room())).ok_or(NotForRooms::Mode(options.kind()))
    }

    /// Lists every mode that a room plays, with its usual options.
    pub fn all() -> impl Iterator<Item = Self> {
        GameKind::ALL.into_iter().flat_map(|kind| {
            Self::modes(kind)
                .iter()
                .filter_map(move |&mode| Self::new(Options::new(kind, mode)?).ok())
        })
    }

    pub fn options(self) -> Options {
        self.0
    }

    pub fn is_battle(self) -> bool {
        self.0.mode() == Mode::Versus
    }

    /// Returns whether a round whose boards have these ends is won, whatever the others still do.
    pub fn is_settled(self, mut ends: impl Iterator<Item = Option<End>>) -> bool {
        self.0.measure() == Measure::Time && ends.any(|end| end == Some(End::Finished))
    }

    /// Returns a board as it is before its first input. Every seat of a round starts alike.
    pub(super) fn board(self, seed: u64) -> Playback {
        Playback::of_seat(Header::new(self.0, seed), Seat::Player, Log::default(), 0)
    }
}

impl Default for RoomGame {
    fn default() -> Self {
        Self::all().next().expect("a room has games")
    }
}

impl From<RoomGame> for String {
    fn from(game: RoomGame) -> Self {
        game.0.to_query()
    }
}

impl TryFrom<String> for RoomGame {
    type Error = NotForRooms;

    fn try_from(query: String) -> Result<Self, NotForRooms> {
        Self::new(Options::from_query(&query)?)
    }
}

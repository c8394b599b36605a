//! How each level and each rival plays. `tilefall spar` measures them.

use crate::{
    bots::{
        versus::LEVELS,
        wells::{
            SearchLimits,
            fusion::{BlindSpot, Taste},
        },
    },
    rules::journey::Chapter,
};

/// Each level's time for a piece, how far it looks, and its percentage of slips. Even the best
/// slips at times, or two of them would mirror each other for hundreds of pieces.
const LADDER: [(u32, SearchLimits, u32); 8] = [
    (5200, SearchLimits::GREEDY, 100),
    (4000, SearchLimits::GREEDY, 85),
    (3100, SearchLimits::GREEDY, 60),
    (2400, SearchLimits::GREEDY, 35),
    (1750, SearchLimits::GREEDY, 15),
    (1250, SearchLimits::GREEDY, 5),
    (1150, two_pieces(1), 15),
    (650, two_pieces(2), 3),
];

/// Returns the limits of a bot that looks at the next piece too, and so holds and slides.
const fn two_pieces(width: usize) -> SearchLimits {
    SearchLimits { width, pieces: 2 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rhythm {
    Steady,
    /// A few slow moves and a few quick ones take turns.
    Tides,
    /// The higher its stack is, the faster it plays.
    Temper,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The usual time from a piece's entry to its drop.
    pub piece_ms: u32,
    pub rhythm: Rhythm,
    pub reach: SearchLimits,
    /// The percentage of its moves that it makes as `novice` would.
    pub slips: u32,
    /// The percentage of its moves that it makes at random.
    pub blunders: u32,
    pub taste: Taste,
    /// Whether it saves three slides, and then spends them together.
    pub hoards: bool,
    pub blind_spot: Option<BlindSpot>,
}

impl Style {
    /// Returns the style of a bot that plays as `greedy` does.
    pub const fn plain(piece_ms: u32) -> Self {
        Self {
            piece_ms,
            rhythm: Rhythm::Steady,
            reach: SearchLimits::GREEDY,
            slips: 0,
            blunders: 0,
            taste: Taste::USUAL,
            hoards: false,
            blind_spot: None,
        }
    }

    pub fn of_level(level: u8) -> Self {
        let place = level.clamp(*LEVELS.start(), *LEVELS.end()) - 1;
        let (piece_ms, reach, slips) = LADDER[usize::from(place)];
        Self { reach, slips, ..Self::plain(piece_ms) }
    }

    pub fn of_rival(chapter: Chapter) -> Self {
        let (plain, usual) = (Self::plain, Taste::USUAL);
        match chapter {
            Chapter::Dusk => Self {
                slips: 62,
                blunders: 38,
                taste: Taste { stones: -2.0, ..usual },
                ..plain(2300)
            },
            Chapter::Quarry => {
                Self { slips: 27, blind_spot: Some(BlindSpot::Numbers), ..plain(3900) }
            }
            Chapter::Glacier => {
                Self { slips: 85, reach: two_pieces(1), hoards: true, ..plain(3450) }
            }
            Chapter::Prism => Self {
                slips: 25,
                taste: Taste { stones: 0.0, chains: 5.0, ..usual },
                ..plain(3350)
            },
            Chapter::Harbour => Self { slips: 76, rhythm: Rhythm::Tides, ..plain(3050) },
            Chapter::Volcano => Self { slips: 70, rhythm: Rhythm::Temper, ..plain(3200) },
        }
    }
}

//! What the rules report, so that a view can show it without working it out again.

use super::{
    Action, Face, Number, Points, Pos, Seat, Tile, TileId,
    blocks::{Clear, Verdict},
    fusion::{Burden, TwistEvent},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// An action changed nothing. Key repeats never report this.
    Refused(Action),
    /// The piece fell `rows` at once and now has these cells.
    HardDropped {
        cells: [(Pos, Tile); 4],
        rows: i32,
    },
    Merged(Merge),
    /// One move of 2048 made this many merges, which are at least two.
    MergedAtOnce(usize),
    /// Full rows left the well, lowest first.
    Cleared(Vec<ClearedRow>),
    /// A piece in Blocks earned more than its drop points.
    BlocksScored(Clear),
    /// One more step of a Fusion chain; `points` is the chain's total so far.
    Chained {
        step: u32,
        points: Points,
    },
    LevelReached(u32),
    /// Something happened to a tile with a twist.
    Twisted(TwistEvent),
    /// A new row pushed a well of Fusion up.
    FloorRose,
    /// Ascent waits for the player to choose one of two twists.
    Offered,
    Chosen(Burden),
    /// A well of Fusion sent this many stones, before any were cancelled.
    StonesSent(u32),
    /// This many rows of an opponent's garbage came up.
    GarbageRose(u32),
    /// An undo or a redo replaced the position.
    Travelled,
    /// A game without an end filled its well, which is now empty again.
    WellWiped,
    /// The player made the goal tile. This is sent at most once in a game, unless it is undone.
    GoalReached(Number),
    GameOver,
    /// A round of a match is over, and another follows. It holds the winner, or None for a draw.
    RoundWon(Option<Seat>),
    /// What happened at the other seat of a match.
    Rival(Vec<Event>),
    /// The finesse trainer judged a try at its target.
    Drilled(Verdict),
}

/// Two tiles became one. The one nearer the wall keeps its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merge {
    pub at: Pos,
    pub kept: TileId,
    pub absorbed: TileId,
    pub number: Number,
    /// What the kept tile and the absorbed one showed before.
    pub from: [Face; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClearedRow {
    pub y: i32,
    /// The row's tiles, from left to right.
    pub tiles: Vec<Tile>,
    /// In Fusion, the tile that the row became. A row without numbers becomes nothing.
    pub fused: Option<Tile>,
}

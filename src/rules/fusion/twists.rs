//! The five twists, and what happens to the tiles that have one.

use crate::rules::{ClearedRow, Direction, Face, Grid, Merge, Number, Pos, Tile, TileId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Twist {
    Stone,
    Ice,
    Wild,
    Anchor,
    Ember,
}

impl Twist {
    pub const ALL: [Self; 5] = [Self::Stone, Self::Ice, Self::Wild, Self::Anchor, Self::Ember];

    /// Returns the name that files and message ids use.
    pub fn name(self) -> &'static str {
        ["stone", "ice", "wild", "anchor", "ember"][self as usize]
    }

    pub fn of(face: Face) -> Option<Self> {
        match face {
            Face::Stone => Some(Self::Stone),
            Face::Ice(_) => Some(Self::Ice),
            Face::Wild => Some(Self::Wild),
            Face::Anchor(_) => Some(Self::Anchor),
            Face::Ember(..) => Some(Self::Ember),
            Face::Number(_) | Face::Shape(_) | Face::Grey => None,
        }
    }

    /// Returns a tile with this twist. Only an ember has a use for `count`.
    pub fn on(self, number: Number, count: u8) -> Face {
        match self {
            Self::Stone => Face::Stone,
            Self::Ice => Face::Ice(number),
            Self::Wild => Face::Wild,
            Self::Anchor => Face::Anchor(number),
            Self::Ember => Face::Ember(number, count),
        }
    }
}

/// Which twists come on the dealt pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mix {
    /// Each twist, in the order of [`Twist::ALL`], comes once in this many pieces. 0 means never.
    pub every: [u8; 5],
    /// The count that a dealt ember has.
    pub ember_count: u8,
}

impl Default for Mix {
    fn default() -> Self {
        Self { every: [0; 5], ember_count: 5 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A rival's stone came down.
    StoneDropped,
    /// A stone went with its row.
    StoneCleared,
    Thawed,
    WildMerged,
    AnchorRaised,
    /// An anchor with this number went with its row.
    AnchorCleared(Number),
    /// An ember's count dropped to this.
    EmberBurned(u8),
    EmberPutOut,
    EmberTurnedToStone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwistEvent {
    pub change: Change,
    pub tile: TileId,
    /// The cell in which it happened.
    pub at: Pos,
}

/// What has happened to twists in a game so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub embers_put_out: u32,
    pub embers_turned_to_stone: u32,
    /// The smallest anchor that has gone with its row.
    pub least_anchor_cleared: Option<Number>,
}

impl Tally {
    pub(super) fn count(&mut self, change: Change) {
        match change {
            Change::EmberPutOut => self.embers_put_out += 1,
            Change::EmberTurnedToStone => self.embers_turned_to_stone += 1,
            Change::AnchorCleared(number) => {
                self.least_anchor_cleared =
                    Some(self.least_anchor_cleared.map_or(number, |least| least.min(number)))
            }
            _ => {}
        }
    }
}

/// Thaws the ice beside the merges of a step, and lists all that the step did to twists.
pub(super) fn after_merges(grid: &mut Grid, merges: &[Merge]) -> Vec<TwistEvent> {
    let mut events = Vec::new();
    for merge in merges {
        for (face, tile) in merge.from.into_iter().zip([merge.kept, merge.absorbed]) {
            let change = match face {
                Face::Wild => Change::WildMerged,
                Face::Anchor(_) => Change::AnchorRaised,
                Face::Ember(..) => Change::EmberPutOut,
                _ => continue,
            };
            events.push(TwistEvent { change, tile, at: merge.at });
        }
        for at in Direction::ALL.map(|direction| merge.at + direction.step()) {
            if let Some(Tile { id, face: Face::Ice(number) }) = grid.get(at) {
                grid.put(at, Tile { id, face: Face::Number(number) });
                events.push(TwistEvent { change: Change::Thawed, tile: id, at });
            }
        }
    }
    events
}

/// Lists the twists that went with these rows.
pub(super) fn in_rows(rows: &[ClearedRow]) -> Vec<TwistEvent> {
    let cells = rows.iter().flat_map(|row| (0..).map(|x| Pos::new(x, row.y)).zip(&row.tiles));
    let event = |(at, tile): (Pos, &Tile)| {
        let change = match tile.face {
            Face::Stone => Change::StoneCleared,
            Face::Anchor(number) => Change::AnchorCleared(number),
            Face::Ember(..) => Change::EmberPutOut,
            _ => return None,
        };
        Some(TwistEvent { change, tile: tile.id, at })
    };
    cells.filter_map(event).collect()
}

/// Takes one off the count of every ember.
pub(super) fn burn(grid: &mut Grid) -> Vec<TwistEvent> {
    let (width, mut events) = (grid.width(), Vec::new());
    for (index, cell) in (0..).zip(grid.cells_mut()) {
        let Some(tile) = cell else { continue };
        let change;
        (tile.face, change) = match tile.face {
            Face::Ember(_, ..=1) => (Face::Stone, Change::EmberTurnedToStone),
            Face::Ember(number, count) => {
                (Face::Ember(number, count - 1), Change::EmberBurned(count - 1))
            }
            _ => continue,
        };
        events.push(TwistEvent {
            change,
            tile: tile.id,
            at: Pos::new(index % width, index / width),
        });
    }
    events
}

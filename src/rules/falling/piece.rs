//! The seven shapes, and where their cells are.

use crate::rules::{Direction, Grid, Pos, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Shape {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub fn letter(self) -> char {
        b"IOTSZJL"[self as usize].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.letter() == letter.to_ascii_uppercase())
    }

    pub fn mirrored(self) -> Self {
        [Self::I, Self::O, Self::T, Self::Z, Self::S, Self::L, Self::J][self as usize]
    }

    /// Returns the side of the square that the shape turns in.
    fn box_side(self) -> i32 {
        match self {
            Self::I => 4,
            Self::O => 2,
            _ => 3,
        }
    }

    /// Returns the unturned cells in reading order, with the lowest in row 0.
    pub fn cells(self) -> [Pos; 4] {
        let cells = match self {
            Self::I => [(0, 0), (1, 0), (2, 0), (3, 0)],
            Self::O => [(0, 1), (1, 1), (0, 0), (1, 0)],
            Self::T => [(1, 1), (0, 0), (1, 0), (2, 0)],
            Self::S => [(1, 1), (2, 1), (0, 0), (1, 0)],
            Self::Z => [(0, 1), (1, 1), (1, 0), (2, 0)],
            Self::J => [(0, 1), (0, 0), (1, 0), (2, 0)],
            Self::L => [(2, 1), (0, 0), (1, 0), (2, 0)],
        };
        cells.map(|(x, y)| Pos::new(x, y))
    }

    /// Returns how many rows of the turning square are empty below the unturned cells.
    fn rows_below(self) -> i32 {
        self.box_side() - 2
    }
}

/// A shape and its four tiles, in the order of [`Shape::cells`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    pub tiles: [Tile; 4],
}

impl Piece {
    /// Returns which tile is a fused one coming back. It is the one that was not made with the rest.
    pub fn returning(&self) -> Option<usize> {
        let is_in_step = |a: usize, b: usize| {
            a != b && self.tiles[a].id.since(self.tiles[b].id) == a as i64 - b as i64
        };
        (0..4).find(|&index| !(0..4).any(|other| is_in_step(index, other)))
    }

    pub fn tiles_at(&self, placement: Placement) -> [(Pos, Tile); 4] {
        let cells = placement.cells();
        std::array::from_fn(|index| (cells[index], self.tiles[index]))
    }
}

/// Where a shape is, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub shape: Shape,
    /// The bottom left cell of the square that the shape turns in.
    pub corner: Pos,
    /// The clockwise quarter turns, from 0 to 3. They are the SRS states 0, R, 2 and L.
    pub quarter_turns: u8,
}

impl Placement {
    /// Places a new piece flat side down and centred, rounding left, with its lowest cells in
    /// `row`.
    pub fn entering(shape: Shape, well_width: i32, row: i32) -> Self {
        let corner = Pos::new((well_width - shape.box_side()) / 2, row - shape.rows_below());
        Self { shape, corner, quarter_turns: 0 }
    }

    /// Returns a placement of `shape` that fills these cells, if there is one.
    pub fn covering(shape: Shape, cells: &[Pos]) -> Option<Self> {
        let first = *cells.iter().min().filter(|_| cells.len() == 4)?;
        (0..4).find_map(|quarter_turns| {
            let at = Self { shape, corner: Pos::new(0, 0), quarter_turns };
            let own = at.cells().into_iter().min()?;
            let at = at.offset(Pos::new(first.x - own.x, first.y - own.y));
            at.cells().iter().all(|cell| cells.contains(cell)).then_some(at)
        })
    }

    /// Returns the mirror image in a well of this width.
    pub fn mirrored(self, width: i32) -> Self {
        let corner = Pos::new(width - self.shape.box_side() - self.corner.x, self.corner.y);
        Self { shape: self.shape.mirrored(), corner, quarter_turns: (4 - self.quarter_turns) % 4 }
    }

    /// Returns where a cell of the unturned square lies in the grid.
    pub fn locate(self, cell: Pos) -> Pos {
        let last = self.shape.box_side() - 1;
        let turn = |cell: Pos, _| Pos::new(cell.y, last - cell.x);
        self.corner + (0..self.quarter_turns).fold(cell, turn)
    }

    /// Returns the cells in the order of [`Shape::cells`], so that tiles turn with their piece.
    pub fn cells(self) -> [Pos; 4] {
        let lift = Pos::new(0, self.shape.rows_below());
        self.shape.cells().map(|cell| self.locate(cell + lift))
    }

    pub fn lowest_row(self) -> i32 {
        self.cells().iter().fold(i32::MAX, |lowest, cell| lowest.min(cell.y))
    }

    pub fn fits(self, grid: &Grid) -> bool {
        self.cells().iter().all(|&cell| grid.is_free(cell))
    }

    pub(super) fn offset(self, by: Pos) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    /// Returns the placement one cell further in `direction`, if there is room.
    pub fn stepped(self, direction: Direction, grid: &Grid) -> Option<Self> {
        Some(self.offset(direction.step())).filter(|moved| moved.fits(grid))
    }

    pub fn is_resting(self, grid: &Grid) -> bool {
        self.stepped(Direction::Down, grid).is_none()
    }

    /// Returns where the piece comes to rest if it falls straight down.
    pub fn landing(mut self, grid: &Grid) -> Self {
        while let Some(lower) = self.stepped(Direction::Down, grid) {
            self = lower;
        }
        self
    }
}

//! The rectangle of cells that all three games are played on.

use std::ops::Add;

use super::{Face, Number, Tile};

/// The position of a cell. `x` counts from the left, and `y` from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Pos {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn step(self) -> Pos {
        match self {
            Self::Up => Pos::new(0, 1),
            Self::Right => Pos::new(1, 0),
            Self::Down => Pos::new(0, -1),
            Self::Left => Pos::new(-1, 0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    /// The cells, row by row from the floor up.
    cells: Vec<Option<Tile>>,
}

impl Grid {
    pub fn new(width: i32, height: i32) -> Self {
        let cells = vec![None; (width * height) as usize];
        Self { width, height, cells }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        let inside = (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y);
        inside.then(|| (pos.y * self.width + pos.x) as usize)
    }

    pub fn get(&self, pos: Pos) -> Option<Tile> {
        self.cells[self.index(pos)?]
    }

    /// Returns whether `pos` is inside the walls and empty.
    pub fn is_free(&self, pos: Pos) -> bool {
        self.index(pos).is_some_and(|index| self.cells[index].is_none())
    }

    pub fn put(&mut self, pos: Pos, tile: Tile) {
        let index = self.index(pos).expect("tiles stay inside the grid");
        self.cells[index] = Some(tile);
    }

    pub fn take(&mut self, pos: Pos) -> Option<Tile> {
        let index = self.index(pos)?;
        self.cells[index].take()
    }

    /// Returns the cells, row by row from the floor up.
    pub(super) fn cells_mut(&mut self) -> &mut [Option<Tile>] {
        &mut self.cells
    }

    /// Returns the cells of one row, from the left.
    pub fn row(&self, y: i32) -> impl DoubleEndedIterator<Item = Pos> + use<> {
        (0..self.width).map(move |x| Pos::new(x, y))
    }

    /// Returns the cells of one column, from the floor.
    pub fn column(&self, x: i32) -> impl DoubleEndedIterator<Item = Pos> + use<> {
        (0..self.height).map(move |y| Pos::new(x, y))
    }

    /// Returns every cell, row by row from the floor.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + '_ {
        (0..self.height).flat_map(|y| self.row(y))
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Tile)> + '_ {
        self.positions().filter_map(|pos| Some((pos, self.get(pos)?)))
    }

    pub fn free_count(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_none()).count()
    }

    /// Returns the empty cell that comes after `skipped` others, row by row from the floor.
    pub fn free_cell(&self, skipped: usize) -> Option<Pos> {
        let (index, _) = (0..).zip(&self.cells).filter(|(_, cell)| cell.is_none()).nth(skipped)?;
        Some(Pos::new(index % self.width, index / self.width))
    }

    pub fn largest_number(&self) -> Option<Number> {
        self.tiles().filter_map(|(_, tile)| tile.number()).max()
    }

    /// Returns how many rows reach from the floor to the highest tile.
    pub fn stack_height(&self) -> i32 {
        let highest = self.cells.iter().rposition(Option::is_some);
        highest.map_or(0, |index| index as i32 / self.width + 1)
    }

    /// Saves memory by dropping the empty rows at the top. Call [`Self::unpack`] before any other
    /// use.
    pub(super) fn pack(&mut self) {
        self.cells.truncate((self.stack_height() * self.width) as usize);
        self.cells.shrink_to_fit();
    }

    pub(super) fn unpack(&mut self) {
        self.cells.resize((self.width * self.height) as usize, None);
    }

    /// Pushes all rows up by a new one on the floor. What was in the top row is lost.
    pub fn raise(&mut self, row: impl IntoIterator<Item = Option<Tile>>) {
        self.cells.splice(..0, row);
        self.unpack();
    }

    /// Returns whether the row is ready to go. A row with ice in it is not.
    pub fn is_row_full(&self, y: i32) -> bool {
        self.row(y).all(|pos| self.get(pos).is_some_and(|tile| !matches!(tile.face, Face::Ice(_))))
    }

    /// Takes out every full row and moves the rest down. Returns them, lowest first.
    pub fn remove_full_rows(&mut self) -> Vec<(i32, Vec<Tile>)> {
        let mut removed = Vec::new();
        let mut kept = Vec::with_capacity(self.cells.len());
        for (y, row) in (0..).zip(self.cells.chunks(self.width as usize)) {
            if self.is_row_full(y) {
                removed.push((y, row.iter().flatten().copied().collect()));
            } else {
                kept.extend_from_slice(row);
            }
        }
        kept.resize(self.cells.len(), None);
        self.cells = kept;
        removed
    }
}

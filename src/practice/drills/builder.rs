//! Lays out a solution piece by piece, and keeps the keys that make it.

use rand::RngExt;

use super::{Drill, Exercise};
use crate::{
    bots::wells::{
        blocks::clear,
        landings::{Columns, FitMap, Physics, cells},
    },
    practice::{Document, Page, pieces},
    rules::{
        Action, Face, GameKind, Generator, Options,
        falling::{Placement, Shape},
        notation::Rows,
    },
};

#[derive(Clone)]
pub struct Builder {
    pub columns: Columns,
    actions: Vec<Action>,
    pub placements: Vec<Placement>,
}

pub fn toggled(mut columns: Columns, at: Placement) -> Columns {
    cells(at).into_iter().for_each(|cell| columns[cell.x as usize] ^= 1 << cell.y);
    columns
}

pub fn full_rows(columns: &Columns) -> u64 {
    columns.iter().fold(u64::MAX, |full, column| full & column)
}

pub fn grey_rows(columns: &Columns) -> Rows {
    let height = u64::BITS - columns.iter().fold(0, |all, column| all | column).leading_zeros();
    let row =
        |y| columns.iter().map(|column| (column >> y & 1 == 1).then_some(Face::Grey)).collect();
    (0..height).rev().map(row).collect()
}

impl Builder {
    pub fn new(columns: Columns) -> Self {
        Self { columns, actions: Vec::new(), placements: Vec::new() }
    }

    /// Lists the places where a new piece can come to rest.
    pub fn landings(&self, shape: Shape) -> Vec<Placement> {
        let (room, mut found) = (FitMap::new(&self.columns, shape, Physics::BLOCKS), Vec::new());
        room.entry().into_iter().for_each(|entry| room.landings(entry, &mut found));
        found.into_iter().map(|landing| landing.at).collect()
    }

    pub fn hold(&mut self) {
        self.actions.push(Action::Hold);
    }

    /// Locks a new piece in the cells of `at`, and returns a bit for each row that this clears. It
    /// is None if the piece cannot get there.
    pub fn place(&mut self, at: Placement, spins: bool) -> Option<u64> {
        let is_there =
            |landing: &Placement| cells(*landing).iter().all(|cell| cells(at).contains(cell));
        let at = self.landings(at.shape).into_iter().find(is_there)?;
        let room = FitMap::new(&self.columns, at.shape, Physics::BLOCKS);
        self.actions.extend(room.route(room.entry()?, at, spins)?);
        self.actions.push(Action::HardDrop);
        self.placements.push(at);
        self.columns = toggled(self.columns, at);
        Some(clear(&mut self.columns))
    }

    /// Ends with a T-spin that clears this many rows.
    pub fn spin(&mut self, rows: u32) -> Option<()> {
        let mut places = self.landings(Shape::T);
        places.retain(|&at| full_rows(&toggled(self.columns, at)).count_ones() == rows);
        places.into_iter().find_map(|at| self.place(at, true)).map(drop)
    }

    pub fn shapes(&self) -> Vec<Shape> {
        self.placements.iter().map(|at| at.shape).collect()
    }

    pub fn finish(
        self,
        drill: Drill,
        rows: Rows,
        queue: Vec<Shape>,
        rng: &mut Generator,
    ) -> Exercise {
        let page =
            Page { rows, queue: queue.into_iter().map(pieces::plain).collect(), ..Page::default() };
        Exercise {
            drill,
            document: Document::new(Options::standard(GameKind::Blocks), page),
            moves: self.placements.len() as u64,
            seed: rng.random(),
            solution: self.actions,
            placements: self.placements,
        }
    }
}

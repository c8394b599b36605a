//! A game as both sides of the protocol keep track of it.

use super::messages::{Letter, Randomizer, Start};
use crate::{
    bots::{
        versus::{Move, Situation},
        wells::{
            blocks::clear,
            landings::{Columns, FitMap, Physics, cells},
        },
    },
    rules::{Pos, blocks::Spin, falling::Shape},
};

const ROWS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackedGame {
    columns: Columns,
    held: Option<Shape>,
    /// The known pieces, beginning with the one in play.
    pub queue: Vec<Shape>,
    /// The shapes that are left in the bag after the queue. It is empty if they are not known.
    bag: Vec<Shape>,
    clears_in_a_row: u32,
    is_back_to_back: bool,
}

impl TrackedGame {
    pub fn of(situation: &Situation) -> Self {
        Self {
            columns: situation.columns,
            held: situation.held,
            queue: [&[situation.at.shape], &situation.previews[..]].concat(),
            bag: situation.bag.clone(),
            clears_in_a_row: situation.clears_in_a_row,
            is_back_to_back: situation.is_back_to_back,
        }
    }

    /// Returns the position for a search. It is None if no piece can come into play.
    pub fn situation(&self) -> Option<Situation> {
        let (&shape, previews) = self.queue.split_first()?;
        let room = FitMap::new(&self.columns, shape, Physics::BLOCKS);
        Some(Situation {
            columns: self.columns,
            physics: Physics::BLOCKS,
            at: room.entry()?,
            held: self.held,
            can_hold: true,
            previews: previews.to_vec(),
            bag: self.bag.clone(),
            is_back_to_back: self.is_back_to_back,
            clears_in_a_row: self.clears_in_a_row,
            incoming: 0,
        })
    }

    pub fn read(start: &Start) -> Result<Self, String> {
        if start.board.len() != ROWS {
            return Err(format!("a board has {ROWS} rows, not {}", start.board.len()));
        }
        let column = |x: usize| {
            start.board.iter().rev().fold(0, |bits, row| bits << 1 | u64::from(row[x].is_some()))
        };
        let shapes = |letters: &[Letter]| letters.iter().map(|letter| letter.0).collect();
        Ok(Self {
            columns: std::array::from_fn(column),
            held: start.hold.map(|letter| letter.0),
            queue: shapes(&start.queue),
            bag: match &start.randomizer {
                Randomizer::SevenBag { bag_state } => shapes(bag_state),
                Randomizer::Unknown => Vec::new(),
            },
            clears_in_a_row: start.combo,
            is_back_to_back: start.back_to_back,
        })
    }

    pub fn write(&self) -> Start {
        let row = |y| self.columns.map(|column| (column >> y & 1 == 1).then(|| "G".into()));
        let letters = |shapes: &[Shape]| shapes.iter().copied().map(Letter).collect();
        Start {
            hold: self.held.map(Letter),
            queue: letters(&self.queue),
            combo: self.clears_in_a_row,
            back_to_back: self.is_back_to_back,
            board: (0..ROWS).map(row).collect(),
            randomizer: match self.bag[..] {
                [] => Randomizer::Unknown,
                _ => Randomizer::SevenBag { bag_state: letters(&self.bag) },
            },
        }
    }

    /// Adds a shape to the queue. Returns false if the bag did not hold it, and then forgets the
    /// bag.
    pub fn add(&mut self, shape: Shape) -> bool {
        let fits = self.bag.is_empty() || self.bag.contains(&shape);
        self.queue.push(shape);
        match self.bag[..] {
            [last] if last == shape => self.bag = Shape::ALL.into(),
            _ if self.bag.contains(&shape) => self.bag.retain(|&left| left != shape),
            _ => self.bag.clear(),
        }
        fits
    }

    /// Returns the game after a move. It is None if that piece is not at hand, or has no room
    /// there.
    pub fn after(&self, Move { at, spin }: Move) -> Option<Self> {
        let mut next = self.clone();
        let mut queue = self.queue.iter().copied();
        let in_play = queue.next();
        if in_play != Some(at.shape) {
            next.held.or_else(|| queue.next()).filter(|&shape| shape == at.shape)?;
            next.held = in_play;
        }
        next.queue = queue.collect();
        for Pos { x, y } in cells(at) {
            let bit = (0..ROWS as i32).contains(&y).then(|| 1 << y)?;
            *next.columns.get_mut(x as usize).filter(|column| **column & bit == 0)? |= bit;
        }
        match clear(&mut next.columns).count_ones() {
            0 => next.clears_in_a_row = 0,
            rows => {
                next.clears_in_a_row = next.clears_in_a_row.saturating_add(1);
                next.is_back_to_back = rows >= 4 || spin != Spin::None;
            }
        }
        Some(next)
    }
}

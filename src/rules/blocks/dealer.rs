//! Deals the pieces of Blocks.

use std::collections::VecDeque;

use super::Options;
use crate::rules::{
    Face, TileMint,
    falling::{Bag, Piece, Shape},
};

/// Sets the stream of colours apart from that of shapes, so that colours never change a game.
const COLOUR_STREAM: u64 = u64::from_be_bytes(*b"colours!");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    shapes: Bag,
    /// If each piece takes the colour of a random shape.
    colours: Option<Bag>,
    is_classic: bool,
    pub mint: TileMint,
    queue: VecDeque<Piece>,
}

impl Dealer {
    pub fn new(options: Options, seed: u64) -> Self {
        Self {
            shapes: Bag::new(seed),
            colours: options.random_colours.then(|| Bag::new(seed ^ COLOUR_STREAM)),
            is_classic: options.well.is_classic,
            mint: TileMint::default(),
            queue: VecDeque::new(),
        }
    }

    fn preview_count(&self) -> usize {
        if self.is_classic { 1 } else { 5 }
    }

    pub fn add(&mut self, shape: Shape) {
        let face = Face::Shape(self.colours.as_mut().map_or(shape, Bag::draw_any));
        self.queue.push_back(Piece { shape, tiles: std::array::from_fn(|_| self.mint.tile(face)) });
    }

    pub fn next(&mut self) -> Piece {
        while self.queue.len() <= self.preview_count() {
            let shape = if self.is_classic { self.shapes.draw_any() } else { self.shapes.draw() };
            self.add(shape);
        }
        self.queue.pop_front().expect("the queue was just filled")
    }

    pub fn previews(&self) -> Vec<Piece> {
        self.queue.iter().take(self.preview_count()).copied().collect()
    }
}

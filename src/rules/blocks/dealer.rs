//! Deals the pieces of Blocks.

use std::collections::VecDeque;

use super::Options;
use crate::rules::{
    Face, TileMint,
    falling::{Bag, Deal, Piece, Shape},
};

/// Sets the stream of colours apart from that of shapes, so that colours never change a game.
const COLOUR_STREAM: u64 = u64::from_be_bytes(*b"colours!");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    shapes: Bag,
    /// The source of colours. It is None unless each piece takes the colour of a random shape.
    colours: Option<Bag>,
    deal: Deal,
    previews: usize,
    pub mint: TileMint,
    /// The shapes that come before the bags.
    pub given: VecDeque<Shape>,
    queue: VecDeque<Piece>,
}

impl Dealer {
    pub fn new(options: Options, seed: u64) -> Self {
        let (deal, previews) = if options.well.is_classic() {
            (Deal::Random, 1)
        } else {
            (options.deal, options.previews)
        };
        Self {
            shapes: Bag::new(seed),
            colours: options.random_colours.then(|| Bag::new(seed ^ COLOUR_STREAM)),
            deal,
            previews,
            mint: TileMint::default(),
            given: VecDeque::new(),
            queue: VecDeque::new(),
        }
    }

    pub fn make(&mut self, shape: Shape) -> Piece {
        let face = Face::Shape(self.colours.as_mut().map_or(shape, Bag::draw_any));
        Piece { shape, tiles: std::array::from_fn(|_| self.mint.tile(face)) }
    }

    pub fn next(&mut self) -> Piece {
        while self.queue.len() <= self.previews {
            let shape = self.given.pop_front().unwrap_or_else(|| self.shapes.deal(self.deal));
            let piece = self.make(shape);
            self.queue.push_back(piece);
        }
        self.queue.pop_front().expect("the queue was just filled")
    }

    pub fn previews(&self) -> Vec<Piece> {
        self.queue.iter().take(self.previews).copied().collect()
    }
}

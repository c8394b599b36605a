//! Deals numbered pieces, and gives fused tiles back on them.

use std::collections::VecDeque;

use rand::{Rng, SeedableRng};

use super::PREVIEWS;
use crate::rules::{
    Generator, Number, Tile, TileMint,
    falling::{Bag, Piece, Shape},
};

/// Sets the stream of numbers apart from that of shapes.
const NUMBER_STREAM: u64 = u64::from_be_bytes(*b"numbers!");

/// A coming piece as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    pub piece: Piece,
    /// Which of its tiles is a fused one coming back.
    pub returning: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    bag: Bag,
    rng: Generator,
    pub mint: TileMint,
    queue: VecDeque<Piece>,
    /// The fused tiles that wait to come back on a piece, oldest first.
    pub waiting: VecDeque<Tile>,
    /// The largest tile dealt, merged or fused.
    pub best: Number,
    /// Whether it deals nothing beyond the pieces that it was given.
    pub is_closed: bool,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self {
            bag: Bag::new(seed),
            rng: Generator::seed_from_u64(seed ^ NUMBER_STREAM),
            mint: TileMint::default(),
            queue: VecDeque::new(),
            waiting: VecDeque::new(),
            best: Number::TWO,
            is_closed: false,
        }
    }

    pub fn add(&mut self, shape: Shape, numbers: [Number; 4]) {
        self.best = numbers.into_iter().fold(self.best, Number::max);
        let tiles = numbers.map(|number| self.mint.numbered(number));
        self.queue.push_back(Piece { shape, tiles });
    }

    pub fn next(&mut self) -> Piece {
        while self.queue.is_empty() || (self.queue.len() <= PREVIEWS && !self.is_closed) {
            let shape = self.bag.draw();
            let numbers = std::array::from_fn(|_| draw_number(&mut self.rng, self.best));
            self.add(shape, numbers);
        }
        let piece = self.queue.pop_front().expect("the queue was just filled");
        carrying(piece, self.waiting.pop_front()).piece
    }

    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    pub fn previews(&self) -> Vec<Preview> {
        (self.queue.iter().take(PREVIEWS).enumerate())
            .map(|(index, &piece)| carrying(piece, self.waiting.get(index).copied()))
            .collect()
    }
}

/// Draws the number for a new tile. It always takes two draws from `rng`, so that what a player
/// does never shifts the stream.
pub(super) fn draw_number(rng: &mut Generator, best: Number) -> Number {
    let (roll, coins) = (rng.next_u64(), rng.next_u64());
    match roll % 10 {
        0..6 => Number::TWO,
        6..9 => Number::FOUR,
        _ => {
            // An 8 doubles on coin flips, up to a sixteenth of the best tile (four doublings
            // below).
            let most_doublings = best.0.saturating_sub(Number::EIGHT.0 + 4);
            Number(Number::EIGHT.0 + most_doublings.min(coins.trailing_ones() as u8))
        }
    }
}

/// Puts the fused tile in place of the piece's smallest, or the first in reading order if several
/// tie.
fn carrying(mut piece: Piece, fused: Option<Tile>) -> Preview {
    let returning = fused.and_then(|fused| {
        let smallest = (0..4).min_by_key(|&index| piece.tiles[index].number())?;
        piece.tiles[smallest] = fused;
        Some(smallest)
    });
    Preview { piece, returning }
}

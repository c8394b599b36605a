//! Deals numbered pieces, and gives fused tiles back on them.

use std::collections::VecDeque;

use rand::{Rng, RngExt, SeedableRng};

use super::{Mix, PREVIEWS, Twist};
use crate::rules::{
    Face, Generator, Number, Tile, TileMint,
    falling::{Bag, Piece, Shape},
};

/// Sets the stream of numbers apart from that of shapes.
const NUMBER_STREAM: u64 = u64::from_be_bytes(*b"numbers!");
const TWIST_STREAM: u64 = u64::from_be_bytes(*b"twisted!");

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
    /// The tile that stands in for `best` when numbers are drawn, so that play cannot change them.
    pub fixed_best: Option<Number>,
    pub mix: Mix,
    twist_rng: Generator,
    /// How many random pieces have been drawn.
    drawn: u32,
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
            fixed_best: None,
            mix: Mix::default(),
            twist_rng: Generator::seed_from_u64(seed ^ TWIST_STREAM),
            drawn: 0,
        }
    }

    pub fn make(&mut self, shape: Shape, faces: [Face; 4]) -> Piece {
        self.best = faces.into_iter().filter_map(Face::number).fold(self.best, Number::max);
        Piece { shape, tiles: faces.map(|face| self.mint.tile(face)) }
    }

    pub fn add(&mut self, shape: Shape, faces: [Face; 4]) {
        let piece = self.make(shape, faces);
        self.queue.push_back(piece);
    }

    fn draw(&mut self) {
        let (shape, best) = (self.bag.draw(), self.fixed_best.unwrap_or(self.best));
        let numbers: [Number; 4] = std::array::from_fn(|_| draw_number(&mut self.rng, best));
        let (mut faces, mut place) =
            (numbers.map(Face::Number), self.twist_rng.random_range(0..4_u32) as usize);
        for (turn, (twist, every)) in
            (0..).zip(Twist::ALL.into_iter().zip(self.mix.every).filter(|(_, every)| *every > 0))
        {
            // Twists that are equally common take turns, rather than all riding on one piece.
            if (self.drawn + turn).is_multiple_of(every.into()) {
                faces[place] = twist.on(numbers[place], self.mix.ember_count);
                place = (place + 1) % 4;
            }
        }
        self.drawn += 1;
        self.add(shape, faces);
    }

    pub fn next(&mut self) -> Piece {
        while self.queue.is_empty() || (self.queue.len() <= PREVIEWS && !self.is_closed) {
            self.draw();
        }
        let piece = self.queue.pop_front().expect("the queue was just filled");
        let Preview { piece, returning } = carrying(piece, self.waiting.front().copied());
        self.waiting.pop_front_if(|_| returning.is_some());
        piece
    }

    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    pub fn previews(&self) -> Vec<Preview> {
        self.coming().take(PREVIEWS).collect()
    }

    pub fn coming(&self) -> impl Iterator<Item = Preview> {
        let mut waiting = self.waiting.iter().copied().peekable();
        let preview = move |&piece| {
            let preview = carrying(piece, waiting.peek().copied());
            waiting.next_if(|_| preview.returning.is_some());
            preview
        };
        self.queue.iter().map(preview)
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

/// Puts the fused tile in place of the piece's smallest plain one, or the first in reading order if
/// several tie. A piece without a plain tile carries nothing.
fn carrying(mut piece: Piece, fused: Option<Tile>) -> Preview {
    let returning = fused.and_then(|fused| {
        let plain = (0..4).filter(|&index| matches!(piece.tiles[index].face, Face::Number(_)));
        let smallest = plain.min_by_key(|&index| piece.tiles[index].number())?;
        piece.tiles[smallest] = fused;
        Some(smallest)
    });
    Preview { piece, returning }
}

//! Deals shapes from shuffled bags of all seven.

use rand::{RngExt, SeedableRng};

use super::Shape;
use crate::rules::Generator;

/// How shapes are dealt. Files hold these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deal {
    #[default]
    Bag,
    /// Each bag has every shape twice.
    DoubleBag,
    Random,
}

impl Deal {
    pub const ALL: [Self; 3] = [Self::Bag, Self::DoubleBag, Self::Random];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bag {
    rng: Generator,
    left: Vec<Shape>,
}

impl Bag {
    pub fn new(seed: u64) -> Self {
        Self { rng: Generator::seed_from_u64(seed), left: Vec::new() }
    }

    /// Draws any shape with equal odds, without using the bag.
    pub fn draw_any(&mut self) -> Shape {
        Shape::ALL[self.rng.random_range(0..Shape::ALL.len())]
    }

    pub fn deal(&mut self, deal: Deal) -> Shape {
        match deal {
            Deal::Random => return self.draw_any(),
            Deal::DoubleBag if self.left.is_empty() => self.left = Shape::ALL.repeat(2),
            Deal::DoubleBag | Deal::Bag => {}
        }
        self.draw()
    }

    pub fn draw(&mut self) -> Shape {
        if self.left.is_empty() {
            self.left.extend(Shape::ALL);
        }
        self.left.remove(self.rng.random_range(0..self.left.len()))
    }
}

//! Teaches the n-tuple network of `learned` by playing against chance.
//!
//! It is TD(λ) on the grids after each move, with temporal coherence: a weight whose errors cancel
//! out learns more slowly. Near the end all but the corrections that matter most are dropped, and
//! the rest learn to do without them.

use rand::{RngExt, SeedableRng};

use crate::{
    bots::twenty48::{
        network::{Network, PATTERNS, PER_STEM, SHAPES, STEMS, patterns},
        packed::{Packed, UP_TO_8192},
    },
    rules::Generator,
};

const LAMBDA: f32 = 0.5;
const LOOKUPS: usize = 8 * SHAPES;
const CORRECTIONS_KEPT: usize = 2_400_000;
/// The share of the moves that are played before the other corrections are dropped.
const UNPRUNED_SHARE: f64 = 0.8;
const LARGEST_FILE: usize = 4_000_000;
const REPORTS: u64 = 100;
/// A game that was at least this long is played on from its middle, so that late positions get
/// their share of the learning.
const SHORTEST_TO_RESUME: usize = 400;

struct Layer {
    weights: Vec<f32>,
    /// Each weight's sum of errors, and sum of their sizes. A negative size marks a dropped weight.
    errors: Vec<[f32; 2]>,
}

impl Layer {
    fn new(length: usize) -> Self {
        Self { weights: vec![0.0; length], errors: vec![[0.0; 2]; length] }
    }

    #[inline]
    fn learn(&mut self, index: usize, error: f32) {
        let [sum, size] = self.errors[index];
        if size >= 0.0 {
            let rate = if size > 0.0 { sum.abs() / size } else { 1.0 };
            self.weights[index] += rate * error / (2 * LOOKUPS) as f32;
            self.errors[index] = [sum + error, size + error.abs()];
        }
    }

    /// Keeps the `count` weights whose loss would add most to the error.
    fn prune(&mut self, count: usize) {
        let worth = |weight: f32, [_, size]: [f32; 2]| weight * weight * size;
        let mut worths: Vec<f32> = self
            .weights
            .iter()
            .zip(&self.errors)
            .map(|(&weight, &errors)| worth(weight, errors))
            .collect();
        let least = *worths.select_nth_unstable_by(count, |a, b| b.total_cmp(a)).1;
        for (weight, errors) in self.weights.iter_mut().zip(&mut self.errors) {
            if worth(*weight, *errors) <= least {
                (*weight, *errors) = (0.0, [0.0, -1.0]);
            }
        }
    }
}

struct Learner {
    stems: Layer,
    corrections: Layer,
    rng: Generator,
}

#[inline]
fn lookups(grid: Packed) -> [[u32; SHAPES]; 8] {
    grid.symmetries().map(|view| patterns(view).map(|index| index as u32))
}

impl Learner {
    #[inline]
    fn value(&self, lookups: &[[u32; SHAPES]; 8]) -> f32 {
        let mut sums = [0.0; SHAPES];
        for view in lookups {
            for (sum, &index) in sums.iter_mut().zip(view) {
                *sum += self.corrections.weights[index as usize]
                    + self.stems.weights[(index / PER_STEM as u32) as usize];
            }
        }
        sums.iter().sum()
    }

    fn deal(&mut self, grid: Packed) -> Packed {
        let cell = self.rng.random_range(0..grid.empties().count_ones());
        grid.dealt(cell, if self.rng.random_ratio(1, 10) { 2 } else { 1 })
    }

    /// Plays to the end, and adds each move's grid and points to `path`. A 16384 counts as an 8192,
    /// so a game can go on past it.
    fn play(&mut self, mut grid: Packed, path: &mut Vec<(Packed, u32)>) {
        let slides = &*UP_TO_8192;
        loop {
            grid = self.deal(grid);
            let moves = slides.all(grid);
            let worths = moves.map(|(after, points)| {
                if after == grid { f32::MIN } else { points as f32 + self.value(&lookups(after)) }
            });
            let best =
                (1..4).fold(0, |best, way| if worths[way] > worths[best] { way } else { best });
            if moves[best].0 == grid {
                return;
            }
            path.push(moves[best]);
            grid = moves[best].0;
        }
    }

    /// Learns from a game backwards, so that each grid learns from one that has just learnt.
    fn learn(&mut self, path: &[(Packed, u32)]) {
        let mut target = 0.0;
        for &(grid, points) in path.iter().rev() {
            let lookups = lookups(grid);
            let error = target - self.value(&lookups);
            for &index in lookups.as_flattened() {
                self.corrections.learn(index as usize, error);
                self.stems.learn((index / PER_STEM as u32) as usize, error);
            }
            target = points as f32 + LAMBDA * target + (1.0 - LAMBDA) * self.value(&lookups);
        }
    }
}

/// Trains a network and returns its file. `tell` gets the moves so far, and the mean score of the
/// latest games.
pub fn train(moves: u64, seed: u64, mut tell: impl FnMut(u64, u64)) -> Vec<u8> {
    let mut learner = Learner {
        stems: Layer::new(STEMS),
        corrections: Layer::new(PATTERNS),
        rng: Generator::seed_from_u64(seed),
    };
    let (mut played, mut path) = (0, Vec::new());
    for report in 1..=REPORTS {
        let (mut games, mut points) = (0, 0);
        while played < moves / REPORTS * report {
            path.clear();
            let start = learner.deal(Packed::default());
            learner.play(start, &mut path);
            (games, points) = (
                games + 1,
                points + path.iter().map(|(_, points)| u64::from(*points)).sum::<u64>(),
            );
            learner.learn(&path);
            played += path.len() as u64;
            if path.len() >= SHORTEST_TO_RESUME {
                let (middle, _) = path[path.len() / 2];
                path.clear();
                learner.play(middle, &mut path);
                learner.learn(&path);
                played += path.len() as u64;
            }
        }
        tell(played, points / games.max(1));
        if report == (REPORTS as f64 * UNPRUNED_SHARE) as u64 {
            learner.corrections.prune(CORRECTIONS_KEPT);
        }
    }
    let steps = std::iter::successors(Some(32_u16), |step| step.checked_add(step / 4));
    let mut files = steps
        .map(|step| Network::write(&learner.stems.weights, &learner.corrections.weights, step));
    files
        .find(|file| file.len() <= LARGEST_FILE)
        .expect("a large enough step leaves no corrections")
}

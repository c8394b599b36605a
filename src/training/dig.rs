//! Trains the network of Dig by fitted value iteration: it learns to tell at a glance what a search
//! through the next pieces will find.

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rayon::prelude::*;

use crate::{
    bots::{
        think_through, weights,
        wells::{
            SearchLimits, Stacking, WellView, best_line,
            dig::{
                Dig,
                features::{self, COUNT},
                network::{UNITS, WEIGHTS, hidden, output},
            },
            landings::{FitMap, Physics},
        },
    },
    rules::{Generator, falling::Shape},
};

const GREY_ROWS: u32 = 9;
/// A generation plays this many wells for this many pieces each.
const WELLS: u64 = 100;
const PIECES: usize = 60;
const WIDTH: usize = 4;
/// The share of pieces that are dropped anywhere, since a search must also judge poor wells.
const SLIPS: f32 = 0.08;
/// A well is begun again at this height.
const HOPELESS_HEIGHT: u32 = 16;
/// The worth of a well in which the game ends, in rows. No well counts for less.
const HOPELESS_WORTH: f32 = -12.0;
const PASSES: usize = 6;
const BATCH: usize = 32;
const RATE: f32 = 0.003;

struct Sample {
    features: [u32; COUNT],
    worth: f32,
}

/// Plays one well. Each search gets pieces of its own, since the network cannot know them.
fn samples(weights: &[f32], seed: u64) -> Vec<Sample> {
    let (mut rng, mut pile, mut found) =
        (Generator::seed_from_u64(seed), Dig::default(), Vec::new());
    let mut landings = Vec::new();
    for _ in 0..PIECES {
        pile.top_up(GREY_ROWS, &mut rng);
        let mut bags = [Shape::ALL; 2];
        bags.iter_mut().for_each(|bag| bag.shuffle(&mut rng));
        let queue = &bags.as_flattened()[rng.random_range(0..7_u32) as usize..][..7];
        let sight =
            WellView::dealt(pile, Physics::BLOCKS, Some(queue[0]), &queue[1..]).expect("it is low");
        let line = think_through(best_line(&sight, SearchLimits::wide(WIDTH), weights, None));
        let worth = line.as_ref().filter(|line| line.pieces_short == 0).map(|line| line.worth);
        let worth = worth.unwrap_or(HOPELESS_WORTH).max(HOPELESS_WORTH);
        found.push(Sample { features: pile.features(), worth });
        let next = if rng.random::<f32>() < SLIPS {
            let room = FitMap::new(&pile.columns(), queue[1], Physics::BLOCKS);
            room.landings(room.entry().expect("it has entered"), &mut landings);
            let landing = landings[rng.random_range(0..landings.len() as u32) as usize];
            sight.pile.locked(queue[1], landing, Physics::BLOCKS)
        } else {
            line.and_then(|line| sight.after(line.first))
        };
        pile = next.unwrap_or_default();
        pile.top_up(GREY_ROWS, &mut rng);
        if pile.columns().iter().any(|column| column >> HOPELESS_HEIGHT != 0) {
            pile = Dig::default();
        }
    }
    found
}

/// The weights, with the running means of their gradients and squared gradients that Adam keeps.
struct Learner {
    weights: Vec<f32>,
    moments: Vec<(f32, f32)>,
}

impl Learner {
    fn new(rng: &mut Generator) -> Self {
        let weights = (0..WEIGHTS).map(|_| rng.random_range(-0.05..0.05)).collect();
        Self { weights, moments: vec![(0.0, 0.0); WEIGHTS] }
    }

    fn step(&mut self, batch: &[Sample], baseline: f32, rate: f32) {
        let mut gradient = [[0.0; UNITS]; COUNT + 1];
        for Sample { features, worth } in batch {
            let units = hidden(&self.weights, features);
            let error = (output(&self.weights, &units) - (worth - baseline)).clamp(-2.0, 2.0);
            for unit in (0..UNITS).filter(|&unit| units[unit] > 0.0) {
                let back = error * self.weights[COUNT * UNITS + unit];
                gradient
                    .iter_mut()
                    .zip(features)
                    .for_each(|(row, &it)| row[unit] += back * it as f32);
                gradient[COUNT][unit] += error * units[unit];
            }
        }
        let all = self.weights.iter_mut().zip(&mut self.moments).zip(gradient.as_flattened());
        for ((weight, (mean, square)), slope) in all {
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
}

/// Trains the network and returns its file. `tell` gets each generation's number, and the rows that
/// a search gained on average.
pub fn tune(generations: u64, seed: u64, mut tell: impl FnMut(u64, f64)) -> String {
    let mut rng = Generator::seed_from_u64(seed);
    let mut learner = Learner::new(&mut rng);
    for generation in 0..generations {
        let (weights, first) = (&learner.weights, rng.random::<u64>() / 2);
        let mut all: Vec<_> = (first..first + WELLS)
            .into_par_iter()
            .flat_map_iter(|seed| samples(weights, seed))
            .collect();
        // Only differences between wells count, so the mean is kept at zero.
        let baseline = all.iter().map(|sample| sample.worth).sum::<f32>() / all.len() as f32;
        let rate = RATE * (1.0 - generation as f32 / generations as f32).powi(2).max(0.01);
        for _ in 0..PASSES {
            all.shuffle(&mut rng);
            all.chunks(BATCH).for_each(|batch| learner.step(batch, baseline, rate));
        }
        tell(generation + 1, baseline.into());
    }
    weights::write(&Vec::from_iter(features::names().chain(["output".into()])), &learner.weights)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::wells::dig::BUILT_IN_WEIGHTS;

    #[test]
    fn a_new_network_learns_what_the_searches_found() {
        let all = samples(&BUILT_IN_WEIGHTS, 1);
        let mut learner = Learner::new(&mut Generator::seed_from_u64(1));
        let error = |weights: &[f32]| -> f32 {
            all.iter()
                .map(|it| (output(weights, &hidden(weights, &it.features)) - it.worth).abs())
                .sum()
        };
        let before = error(&learner.weights);
        (0..300).for_each(|_| learner.step(&all, 0.0, RATE));
        assert!(error(&learner.weights) < before / 3.0);
    }
}

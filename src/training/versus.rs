//! Tunes the weights of the versus search by an evolution strategy.

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::{
    bots::{
        think_through,
        versus::{Effort, Opponent, Situation, Weights},
        weights,
    },
    rules::{Board, Event, Game, Generator, Input, falling::Pace},
    tournament::Arena,
};

/// The number of nudges in a generation. Each is tried together with its opposite, on the same
/// pieces and attacks.
const NUDGES: usize = 16;
const PIECES: u32 = 400;
/// A narrow search stands in for the real one.
const EFFORT: Effort = Effort { passes: 8, ..Effort::FULL };
/// The sizes of a good opponent's attacks, from which one is drawn at random.
const ATTACKS: [u32; 12] = [1, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6, 7];
const ATTACKS_IN_100_PIECES: u32 = 15;
/// The penalty for losing a game, in rows of attack.
const COST_OF_LOSING: f32 = 25.0;
const STRIDE: f32 = 0.8;

/// Each weight's name, its first guess, and how far it is nudged, which is less if it multiplies
/// large counts.
const GUESSES: [(&str, f32, f32); 48] = [
    ("impatience", 0.02, 0.012),
    ("cancelled", 0.1, 0.1),
    ("single", -1.2, 0.25),
    ("double", -1.4, 0.25),
    ("triple", -1.4, 0.25),
    ("four-rows", 0.0, 0.25),
    ("mini-clear", -0.6, 0.25),
    ("spin-single", -0.7, 0.25),
    ("spin-double", 0.0, 0.25),
    ("spin-triple", 0.0, 0.25),
    ("wasted-t", -1.0, 0.25),
    ("wasted-i", -0.2, 0.25),
    ("exposure", -0.01, 0.004),
    ("back-to-back", 1.0, 0.25),
    ("combo", 0.15, 0.1),
    ("spare-t", 0.4, 0.25),
    ("spare-i", 0.2, 0.25),
    ("height", -0.08, 0.05),
    ("height-over-10", -0.05, 0.012),
    ("middle-over-12", -0.1, 0.03),
    ("mass", 0.0, 0.012),
    ("holes", -0.3, 0.1),
    ("holed-rows", -0.6, 0.25),
    ("overhangs", 0.1, 0.1),
    ("cover", -0.08, 0.03),
    ("top-cover", -0.12, 0.05),
    ("row-changes", -0.08, 0.03),
    ("step-1", -0.08, 0.03),
    ("step-2", -0.25, 0.05),
    ("step-3", -0.45, 0.1),
    ("cliffs", -0.2, 0.05),
    ("pits", -0.15, 0.05),
    ("ready-rows", 0.2, 0.05),
    ("ready-for-four", 0.2, 0.25),
    ("well-column-0", 0.0, 0.25),
    ("well-column-1", -0.1, 0.25),
    ("well-column-2", 0.3, 0.25),
    ("well-column-3", 0.4, 0.25),
    ("well-column-4", 0.35, 0.25),
    ("notch", 0.4, 0.25),
    ("slot-0", 0.8, 0.25),
    ("slot-1", 1.5, 0.25),
    ("slot-2", 2.6, 0.25),
    ("upright-slot-1", 0.8, 0.25),
    ("upright-slot-2", 2.2, 0.25),
    ("upright-slot-3", 3.6, 0.25),
    ("slot-wait", -0.12, 0.03),
    ("holes-beside-well", -0.2, 0.1),
];

/// Returns the rows of attack per piece while garbage comes in, less a charge for a high stack. A
/// duel's result would say far less for the same time.
fn merit(weights: Weights, seed: u64) -> f32 {
    let mut fire = Generator::seed_from_u64(!seed);
    let deal = |piece: u32| {
        let seed = seed.wrapping_add(piece.into());
        Game::from_board(Arena::Blocks.options().board(seed, Pace::Untimed))
    };
    let (mut bot, mut game, mut merit) = (Opponent::new(EFFORT, weights, seed), deal(0), 0.0);
    for piece in 1..=PIECES {
        let Board::Blocks(blocks) = game.board() else { unreachable!("it was dealt as Blocks") };
        let situation = Situation::of(blocks).expect("a game that has ended is dealt again");
        think_through(bot.plan(&situation)).into_iter().for_each(|act| game.push(Input::Act(act)));
        for event in game.pass(0) {
            if let Event::BlocksScored(clear) = event {
                // Rows that only cancel never reach the opponent.
                merit += clear.garbage as f32 - 0.3 * clear.garbage.min(situation.incoming) as f32;
            }
        }
        merit -= 0.02 * (game.board().grid().stack_height() - 12).clamp(0, 8).pow(2) as f32;
        if game.board().is_over() {
            (game, merit) = (deal(piece), merit - COST_OF_LOSING);
        }
        if fire.random_range(0..100) < ATTACKS_IN_100_PIECES {
            game.receive(ATTACKS[fire.random_range(0..ATTACKS.len() as u32) as usize]);
        }
    }
    merit / PIECES as f32
}

/// Tunes the weights and returns their file. `tell` gets each generation's number, and its mean
/// merit per 100 pieces.
pub fn tune(generations: u64, seed: u64, mut tell: impl FnMut(u64, f64)) -> String {
    let (mut centre, mut rng) =
        (Weights(GUESSES.map(|(_, guess, _)| guess)), Generator::seed_from_u64(seed));
    let spreads = GUESSES.map(|(.., spread)| spread);
    let moved = |from: &Weights, nudge: &[f32], by: f32| {
        Weights(std::array::from_fn(|index| from.0[index] + by * nudge[index]))
    };
    for generation in 0..generations {
        let mut trial = |_| {
            let signed = |&spread: &f32| if rng.random() { spread } else { -spread };
            (spreads.iter().map(signed).collect::<Vec<_>>(), rng.random::<u64>())
        };
        let trials: Vec<_> = (0..NUDGES).map(&mut trial).collect();
        let merits: Vec<_> = (trials.par_iter())
            .map(|(nudge, seed)| [1.0, -1.0].map(|by| merit(moved(&centre, nudge, by), *seed)))
            .collect();
        let size = merits.iter().map(|[with, against]| (with - against).abs()).sum::<f32>();
        // Shorter strides towards the end let the noise average out.
        let stride = STRIDE * (1.1 - generation as f32 / generations as f32) / size.max(1e-6);
        for ((nudge, _), [with, against]) in trials.iter().zip(&merits) {
            centre = moved(&centre, nudge, stride * (with - against));
        }
        let mean = merits.as_flattened().iter().sum::<f32>() / (2 * NUDGES) as f32;
        tell(generation + 1, 100.0 * f64::from(mean));
    }
    weights::write(&GUESSES.map(|(name, ..)| name), &centre.0)
}

//! Tunes the weights of the versus search by an evolution strategy, starting from the built-in ones.

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::{
    bots::{
        think_through,
        versus::{Effort, Opponent, Situation, Weights},
    },
    rules::{Board, Event, Game, Generator, Input, falling::Pace},
    tournament::Arena,
};

/// Each is tried together with its opposite, on the same pieces and attacks.
const NUDGES: usize = 16;
const PIECES: u32 = 600;
/// A narrow search stands in for the real one.
const EFFORT: Effort = Effort { passes: 12, ..Effort::FULL };
/// What a good opponent sends, and how often.
const ATTACKS: [u32; 12] = [1, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6, 7];
const ATTACKS_IN_100_PIECES: u32 = 15;
/// In rows of attack.
const COST_OF_LOSING: f32 = 25.0;
const STRIDE: f32 = 1.2;

/// The rows of attack for each piece under fire, less a charge for living dangerously. A duel's
/// result would say far less for the same time.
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

/// How far a weight is nudged. Those that multiply large counts are small, and move less.
fn spread(name: &str) -> f32 {
    match name {
        "exposure" => 0.004,
        "impatience" | "mass" | "height-over-10" => 0.012,
        "cover" | "row-changes" | "middle-over-12" | "slot-wait" | "step-1" => 0.03,
        "height" | "top-cover" | "ready-rows" | "step-2" | "cliffs" | "pits" => 0.05,
        "holes" | "overhangs" | "holes-beside-well" | "step-3" | "combo" | "cancelled" => 0.1,
        _ => 0.25,
    }
}

/// Returns the weights' file. `tell` hears each generation, and its mean merit in 100 pieces.
pub fn tune(generations: u64, seed: u64, mut tell: impl FnMut(u64, f64)) -> String {
    let (mut centre, mut rng) = (Weights::built_in(), Generator::seed_from_u64(seed));
    let spreads: Vec<f32> = Weights::names().map(spread).collect();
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
    Weights::names()
        .zip(centre.0)
        .map(|(name, weight)| format!("{name:<22} {weight:>7.3}\n"))
        .collect()
}

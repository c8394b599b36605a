//! Measures how hard a level is, by letting bots play it. `docs/reference/journey.md` explains the
//! figures.

#[cfg(test)]
mod tests;

use rayon::prelude::*;

use crate::{
    bots::{Bot, Strategy, View, think_through, versus::play_rival_level, wells::fusion::Aim},
    rules::{
        Ending, Game, GameKind, Input,
        puzzle::{Goal, Puzzle},
    },
};

/// Against a rival, the figure for `greedy` is the median of this many tries.
const TRIES_OF_GREEDY: u64 = 9;

/// How a bot won a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub pieces: u32,
    /// What the stars are given for: the pieces, or the stack's rows where the goal is to hold out.
    pub cost: u32,
    pub stars: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulty {
    /// The share of its tries in which the bot earns a star.
    pub random_win_rate: f64,
    pub novice_win_rate: f64,
    /// This is `greedy` without an eye for the goal. It plays no match against a rival.
    pub tidy: Option<Win>,
    pub greedy: Option<Win>,
    pub search: Option<Win>,
}

/// Measures a level. `number` is its place in the Journey, if it has one. The bots that use chance
/// play it `tries` times, with the seeds from 0 up, and the others once.
pub fn measure(number: Option<u32>, level: &Puzzle, tries: u32) -> Difficulty {
    let once = |strategy: &Strategy, seed: u64| match number.filter(|_| level.goal == Goal::Rival) {
        Some(number) => play_rival_level(number, strategy, seed),
        None => play_level(level, strategy, seed),
    };
    let win_rate = |strategy| {
        let wins = (0..tries).into_par_iter().filter_map(|seed| once(&strategy, seed.into()));
        wins.count() as f64 / f64::from(tries)
    };
    let win = |cost| Win {
        pieces: if let Goal::Last(pieces) = level.goal { pieces } else { cost },
        cost,
        stars: level.task().stars_at(cost),
    };
    // A rival has dice of its own, so one try says little of what `greedy` usually needs.
    let mut costs: Vec<_> = (0..if level.goal == Goal::Rival { TRIES_OF_GREEDY } else { 1 })
        .map(|seed| once(&Strategy::Greedy, seed))
        .collect();
    costs.sort_by_key(|cost| cost.unwrap_or(u32::MAX));
    Difficulty {
        random_win_rate: win_rate(Strategy::Random),
        novice_win_rate: win_rate(Strategy::Novice),
        tidy: (level.goal != Goal::Rival).then(|| play_tidily(level)).flatten().map(win),
        greedy: costs[costs.len() / 2].map(win),
        search: once(&Strategy::Search, 0).map(win),
    }
}

/// Plays one try at a level without a rival. Returns the [`Win::cost`], or None for a loss.
pub fn play_level(level: &Puzzle, strategy: &Strategy, seed: u64) -> Option<u32> {
    play(level, Bot::new(strategy, GameKind::Fusion, seed), None)
}

fn play_tidily(level: &Puzzle) -> Option<u32> {
    play(level, Bot::new(&Strategy::Greedy, GameKind::Fusion, 0), Some(Aim::Points))
}

/// Plays a level to its end. With an `aim`, the bot plays for that instead of the level's goal.
fn play(level: &Puzzle, mut bot: Bot, aim: Option<Aim>) -> Option<u32> {
    let mut game = Game::from_puzzle(level);
    while let Some(mut view) = View::of(game.board()) {
        if let (View::Fusion(sight), Some(aim)) = (&mut view, aim) {
            sight.pile.aim = aim;
        }
        for action in think_through(bot.plan(&view)) {
            game.play(Input::Act(action));
        }
    }
    let cost = level.task().cost(game.board().fusion()?);
    (game.ending() == Some(Ending::Finished)).then_some(cost)
}

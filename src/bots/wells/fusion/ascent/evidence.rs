//! Plays whole runs of Ascent, and prints the tables of `docs/reference/ascent.md`.

use std::{collections::BTreeMap, ops::Range};

use rand::{RngExt, SeedableRng};

use crate::{
    bots::{
        Strategy, View, think_through,
        wells::{SearchLimits, WellBot},
    },
    rules::{
        Action, Game, GameKind, Generator, Input, Options, Side, falling::Pace, fusion::Burden,
    },
};

/// No number of the rules or the bots was chosen on the seeds from here on.
const FIRST_SEED: u64 = 500_001;

#[derive(Clone, Copy, Debug)]
pub enum Model {
    Novice,
    Greedy,
    /// This is `search` with a beam of this width. The built-in one has 80.
    Search(usize),
    NeverSlides(usize),
}

impl Model {
    fn bot(self, seed: u64) -> WellBot {
        let named = |strategy| WellBot::new(&strategy, GameKind::Fusion, seed);
        match (self, named(Strategy::Search)) {
            (Self::Novice, _) => named(Strategy::Novice),
            (Self::Search(width) | Self::NeverSlides(width), WellBot::Judging(_, weights)) => {
                WellBot::Judging(SearchLimits::wide(width), weights)
            }
            _ => named(Strategy::Greedy),
        }
    }

    /// Plays `game` to its end. `choose` may answer an offer in the bot's place.
    pub fn finish(
        self,
        mut game: Game,
        seed: u64,
        mut choose: impl FnMut(&Game) -> Option<Side>,
    ) -> Game {
        let mut bot = self.bot(seed);
        while let Some(View::Fusion(mut sight)) = View::of(game.board()) {
            if let Self::NeverSlides(_) = self {
                (sight.pile.slides, sight.pile.rows_towards_slide) = (0, 0);
            }
            let plan = match offer(&game).and_then(|_| choose(&game)) {
                Some(side) => vec![Action::Choose(side)],
                None => think_through(bot.plan(&sight)),
            };
            plan.into_iter().for_each(|action| game.push(Input::Act(action)));
            game.pass(0);
        }
        game
    }

    pub fn run(self, seed: u64) -> Game {
        self.finish(start(seed), seed, |_| None)
    }
}

fn start(seed: u64) -> Game {
    let options = Options::from_query("game=fusion&mode=ascent").unwrap();
    Game::from_board(options.board(seed, Pace::Untimed))
}

fn offer(game: &Game) -> Option<[Burden; 2]> {
    game.board().fusion()?.offer()
}

/// Returns the exponent of the best tile.
pub fn best(game: &Game) -> u8 {
    game.board().progress().unwrap().best.0
}

/// Tosses a coin that falls alike for the same offer of the same seed.
fn coin(game: &Game, seed: u64) -> Side {
    let taken = game.board().fusion().unwrap().ascent().unwrap().taken.len() as u64;
    Side::ALL[usize::from(Generator::seed_from_u64(seed << 8 | taken).random::<bool>())]
}

fn seeds(runs: u64) -> Range<u64> {
    FIRST_SEED..FIRST_SEED + runs
}

fn print_ends(name: &str, games: &[Game]) {
    let mut tiles = BTreeMap::new();
    games.iter().for_each(|game| *tiles.entry(1_u128 << best(game)).or_insert(0) += 1);
    let mean = games.iter().map(|game| f64::from(best(game))).sum::<f64>() / games.len() as f64;
    let spread = |figure: fn(&Game) -> u128| {
        let mut figures = Vec::from_iter(games.iter().map(figure));
        figures.sort_unstable();
        [50, 90, 100].map(|percent| figures[(figures.len() - 1) * percent / 100])
    };
    let pieces = spread(|game| game.board().moves().into());
    let scores = spread(|game| game.board().score());
    println!("{name}: tiles {tiles:?}, mean exponent {mean:.2}");
    println!("  median, ninth decile and most: pieces {pieces:?}, score {scores:?}");
}

/// Plays both sides of every offer of each run to the end, with later offers left to the coin, and
/// prints how often each burden led to the higher score.
fn print_shares(model: Model, runs: u64) {
    let mut tallies = Burden::ALL.map(|burden| (burden, 0, 0));
    for seed in seeds(runs) {
        let mut forks = Vec::new();
        let own = model.finish(start(seed), seed, |game| {
            forks.push(game.clone());
            Some(coin(game, seed))
        });
        for mut fork in forks {
            let (offer, taken) = (offer(&fork).unwrap(), coin(&fork, seed) as usize);
            fork.play(Input::Act(Action::Choose(Side::ALL[1 - taken])));
            let other = model.finish(fork, seed, |game| Some(coin(game, seed)));
            let [own, other] = [&own, &other].map(|game| game.board().score());
            let better = offer[if own > other { taken } else { 1 - taken }];
            for (burden, offers, wins) in tallies.iter_mut().filter(|_| own != other) {
                *offers += u32::from(offer.contains(burden));
                *wins += u32::from(*burden == better);
            }
        }
    }
    for (burden, offers, wins) in tallies {
        let percent = 100.0 * f64::from(wins) / f64::from(offers);
        println!("{model:?}: {burden:?} was the better in {percent:.0}% of {offers} offers");
    }
}

#[test]
#[ignore = "prints the figures of docs/reference/ascent.md"]
fn ends() {
    use Model::*;
    let by_coin = |seed| Greedy.finish(start(seed), seed, |game| Some(coin(game, seed)));
    print_ends("Greedy, choosing by a coin", &Vec::from_iter(seeds(500).map(by_coin)));
    for (model, runs) in [
        (Novice, 500),
        (Greedy, 500),
        (Search(4), 60),
        (NeverSlides(4), 60),
        (Search(80), 10),
        (NeverSlides(80), 10),
    ] {
        let games = Vec::from_iter(seeds(runs).map(|seed| model.run(seed)));
        print_ends(&format!("{model:?}"), &games);
    }
}

#[test]
#[ignore = "prints the figures of docs/reference/ascent.md"]
fn shares() {
    print_shares(Model::Greedy, 400);
    print_shares(Model::Search(2), 50);
}

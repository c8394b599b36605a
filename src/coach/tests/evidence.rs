//! Checks that the grades tell good play from bad.

use super::*;
use crate::rules::testing::options;

const PERCENTS_RANDOM: [u32; 4] = [0, 10, 30, 100];

/// Returns the reviews of `games` games for each share of random moves.
fn reviews(query: &str, name: &str, games: u64, turns: u64) -> [Vec<Review>; 4] {
    PERCENTS_RANDOM.map(|percent| {
        let game = |seed| reviewed(&bot_game(options(query), seed, name, percent, turns));
        (1..=games).map(game).collect()
    })
}

fn mean_accuracy(reviews: Vec<Review>) -> f32 {
    reviews.iter().map(|review| review.accuracy).sum::<f32>() / reviews.len() as f32
}

/// Plays a careless game until a random move would end it where the bot's move would not, and then
/// plays that move. It is None if the game ends without such a position.
fn game_with_fatal_move(query: &str, name: &str, seed: u64) -> Option<Recording> {
    let (mut played, mut rng) = (begin(options(query), seed), Generator::seed_from_u64(!seed));
    let [mut careful, mut random] = [name, "random"].map(|name| bot(name, &played));
    loop {
        let view = View::of(played.game.board())?;
        let after = |bot: &mut Bot| {
            let mut after = played.clone();
            act(&mut after, &think_through(bot.plan(&view)));
            after
        };
        let is_over = |game: &Recording| game.game.board().is_over();
        let (usual, mut others) =
            (after(&mut careful), Vec::from_iter((0..8).map(|_| after(&mut random))));
        if let Some(fatal) = others.iter().position(is_over).filter(|_| !is_over(&usual)) {
            return Some(others.swap_remove(fatal));
        }
        played = if rng.random_range(0..10) < 3 { others.swap_remove(0) } else { usual };
    }
}

/// Returns in how many of `games` such games the fatal move is among the three costliest.
fn fatal_moves_found(query: &str, name: &str, games: usize) -> usize {
    let planted = (1..).filter_map(|seed| game_with_fatal_move(query, name, seed)).take(games);
    let is_found = |review: &Review| {
        review.worst.iter().any(|mistake| mistake.number + 1 == review.moves.len())
    };
    planted.map(|played| reviewed(&played)).filter(is_found).count()
}

#[test]
fn accuracy_falls_with_more_random_moves() {
    for (query, name, games, turns) in [
        ("game=2048", "expectimax:2", 2, 120),
        ("game=blocks", "greedy", 1, 60),
        ("game=fusion", "greedy", 2, 40),
    ] {
        let found = reviews(query, name, games, turns).map(mean_accuracy);
        assert!(found.is_sorted_by(|more, less| more > less), "{query}: {found:?}");
    }
}

#[test]
fn the_strongest_bots_are_accurate_and_a_plain_one_seldom_slips() {
    for (query, name, turns, least) in [
        ("game=2048", "learned", 400, 80.0),
        ("game=blocks", "search", 25, 95.0),
        ("game=blocks&mode=sprint", "search", 25, 95.0),
        ("game=fusion", "search", 25, 95.0),
        ("game=blocks", "greedy", 40, 70.0),
    ] {
        let Review { accuracy, moves, .. } = reviewed(&bot_game(options(query), 1, name, 0, turns));
        let mistakes = moves.iter().filter(|graded| graded.grade.is_mistake()).count();
        assert!(accuracy > least, "{query}, {name}: {accuracy}");
        assert!(6 * mistakes < moves.len(), "{query}, {name}: {mistakes}");
    }
}

#[test]
fn a_fatal_move_is_among_the_costliest() {
    for (query, name) in
        [("game=2048", "corner"), ("game=blocks", "greedy"), ("game=fusion", "greedy")]
    {
        assert_eq!(fatal_moves_found(query, name, 2), 2, "{query}");
    }
}

fn print_table(game: &str, names: [&str; 2], careless: &str, turns: u64) {
    let query = format!("game={game}");
    for name in names {
        let reviews = reviews(&query, name, 10, turns);
        let unmixed = reviews[0].iter().flat_map(|review| &review.moves);
        let mistakes = unmixed.clone().filter(|graded| graded.grade.is_mistake()).count();
        let share = 100.0 * mistakes as f32 / unmixed.count() as f32;
        let found = reviews.map(mean_accuracy);
        println!("{game}, {name}: accuracy {found:.1?}; slips and blunders {share:.1}%");
    }
    let found = fatal_moves_found(&query, careless, 40);
    println!("{game}: the fatal move is found in {found} of 40 games");
}

#[test]
#[ignore = "prints the figures of docs/reference/coach.md"]
fn table_of_2048() {
    print_table("2048", ["learned", "expectimax"], "corner", 1000);
}

#[test]
#[ignore = "prints the figures of docs/reference/coach.md"]
fn table_of_wells() {
    for game in ["blocks", "fusion"] {
        print_table(game, ["search", "greedy"], "greedy", 100);
    }
}

//! The versus search, played under the real rules.

use std::pin::pin;

use crate::{
    bots::{
        think_through, think_while,
        versus::{Effort, LEVELS, Opponent, Situation, Weights, pieces_per_second},
    },
    rules::{
        Action, Board, Event, Game, Input,
        blocks::{Clear, Spin},
        falling::Pace,
        testing,
    },
};

fn game(rows: &[&str], queue: &str) -> Game {
    testing::blocks(Pace::Untimed, rows, queue)
}

fn situation(game: &Game) -> Situation {
    let Board::Blocks(blocks) = game.board() else { unreachable!() };
    Situation::of(blocks).unwrap()
}

fn quick_bot() -> Opponent {
    Opponent::new(Effort { passes: 10, ..Effort::FULL }, Weights::built_in(), 1)
}

/// Plays one piece, and asserts that none of its actions is refused.
fn play(bot: &mut Opponent, game: &mut Game) -> Option<Clear> {
    let (pieces, plan) = (game.board().moves(), think_through(bot.plan(&situation(game))));
    plan.into_iter().for_each(|action| game.push(Input::Act(action)));
    let events = game.pass(0);
    assert!(!events.iter().any(|event| matches!(event, Event::Refused(_))));
    assert_eq!(game.board().moves(), pieces + 1);
    events.into_iter().find_map(|event| match event {
        Event::BlocksScored(clear) if clear.rows > 0 => Some(clear),
        _ => None,
    })
}

#[test]
fn it_builds_t_spins_and_chains_them_while_it_digs() {
    let (mut bot, mut game, mut clears) = (quick_bot(), game(&[], ""), Vec::new());
    for piece in 1..=210 {
        clears.extend(play(&mut bot, &mut game));
        game.receive(if piece % 14 == 0 { 4 } else { 0 });
    }
    let spins = clears.iter().filter(|clear| clear.spin == Spin::Full).count();
    let chains = clears.chunk_by(|_, next| next.back_to_back).map(<[_]>::len);
    assert!(spins >= 15, "{spins} T-spins in 30 bags");
    assert!(chains.max() >= Some(5));
    assert!(clears.iter().map(|clear| clear.garbage).sum::<u32>() >= 130);
}

#[test]
fn it_saves_itself_with_a_clear_above_the_rim() {
    let mut game = game(&[&["###....###"][..], &["#########."; 20]].concat(), "OI");
    assert!(play(&mut quick_bot(), &mut game).is_some() && !game.board().is_over());
}

#[test]
fn it_takes_a_t_spin_triple_to_cancel_what_would_bury_it() {
    let rows = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    let mut game = game(&rows, "OTSZOS");
    game.receive(18);
    let clear = play(&mut quick_bot(), &mut game).unwrap();
    assert_eq!((clear.rows, clear.spin), (3, Spin::Full));
}

#[test]
fn it_does_not_hold_twice() {
    let mut game = game(&["#########."; 4], "IS");
    game.play(Input::Act(Action::Hold));
    assert!(!think_through(quick_bot().plan(&situation(&game))).contains(&Action::Hold));
}

#[test]
fn it_counts_what_is_left_in_the_bag() {
    let (mut bot, mut game) = (Opponent::of_level(2, 1), game(&[], ""));
    for _ in 0..30 {
        let before = situation(&game);
        play(&mut bot, &mut game);
        let after = situation(&game);
        // The first hold takes two pieces from the queue, so it is left out.
        if before.held.is_some() {
            assert!(before.bag.contains(after.previews.last().unwrap()));
        }
    }
}

#[test]
fn every_level_is_quicker_than_the_last_and_plays_to_the_end_under_fire() {
    for level in LEVELS {
        assert!(level == 1 || pieces_per_second(level) > pieces_per_second(level - 1));
        let (mut bot, mut game) = (Opponent::of_level(level, 1), game(&[], ""));
        while !game.board().is_over() {
            game.receive(7);
            play(&mut bot, &mut game);
        }
    }
}

#[test]
fn it_finds_the_same_move_however_it_is_sliced() {
    let (situation, mut bot) = (situation(&game(&[], "")), Opponent::of_level(4, 9));
    let (mut thought, mut slices) = (pin!(bot.plan(&situation)), 0);
    let sliced = std::iter::repeat_with(|| think_while(thought.as_mut(), || false))
        .inspect(|_| slices += 1)
        .find_map(|plan| plan);
    assert!(slices > 1);
    assert_eq!(sliced, Some(think_through(Opponent::of_level(4, 9).plan(&situation))));
}

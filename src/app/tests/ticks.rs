//! Bevy's systems play the same game as the rules alone, at any frame rate.

use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::Rig;
use crate::{
    app::board::BoardId,
    rules::{
        Action, Game, GameKind, Header, Input, Options, TICK_MS,
        testing::{blocks, pick, random_input, seeds, timed},
    },
};

const FRAME_RATES: [u32; 3] = [30, 60, 240];
const STALL: Duration = Duration::from_secs(2);

fn at_rate(rate: u32, game: Game) -> Rig {
    let mut rig = Rig::with(game);
    rig.frame_length = Duration::from_secs(1) / rate;
    rig
}

fn an_o() -> Game {
    blocks(timed(), &[], "OO")
}

/// Returns the milliseconds of frames until `is_done`.
fn time_until(rig: &mut Rig, is_done: impl Fn(&Game) -> bool) -> f64 {
    let frames = (1..10_000).find(|_| {
        rig.frame();
        is_done(rig.game())
    });
    f64::from(frames.expect("it happens in the end")) * rig.frame_length.as_secs_f64() * 1000.0
}

#[track_caller]
fn assert_within_a_frame(ms: f64, expected: f64, rate: u32) {
    let slack = 1000.0 / f64::from(rate) + f64::from(TICK_MS);
    assert!((ms - expected).abs() <= slack, "{ms} ms at {rate} frames a second, not {expected}");
}

#[test]
fn two_boards_at_once_play_as_they_would_without_bevy() {
    let mut rig = Rig::launch(None);
    let ids = [BoardId(7), BoardId(8)];
    let mut moves = 0;
    for (seed, mut rng) in seeds(9) {
        let kinds = [seed % 3, seed / 3].map(|index| GameKind::ALL[index as usize]);
        let mut alone =
            kinds.map(|kind| Game::new(&Header::new(Options::standard(kind), rng.random())));
        ids.iter().zip(&alone).for_each(|(&id, game)| rig.seat(id, game.clone()));
        for _ in 0..150 {
            for (&id, game) in ids.iter().zip(&mut alone) {
                for _ in 0..pick(&mut rng, &[0, 0, 1, 2, 6]) {
                    let input = random_input(&mut rng);
                    game.push(input);
                    rig.boards().push(id, input);
                }
            }
            rig.frame_of(Duration::from_millis(pick(&mut rng, &[1, 4, 17, 33, 200])));
            for (&id, game) in ids.iter().zip(&mut alone) {
                let in_bevy = rig.boards().game(id).unwrap().clone();
                while game.elapsed_ms() < in_bevy.elapsed_ms() {
                    game.tick();
                }
                assert!(game.board() == in_bevy.board(), "seed {seed}, {id:?}");
            }
        }
        moves += alone.iter().map(|game| game.board().moves()).min().unwrap();
    }
    assert!(moves > 50, "the games must have been played");
}

#[test]
fn gravity_does_not_depend_on_the_frame_rate() {
    for rate in FRAME_RATES {
        let ms = time_until(&mut at_rate(rate, an_o()), |game| game.piece_corner().1 == 17);
        assert_within_a_frame(ms, 2000.0, rate);
    }
}

#[test]
fn key_repeat_does_not_depend_on_the_frame_rate() {
    for rate in FRAME_RATES {
        let mut rig = at_rate(rate, an_o());
        rig.key_down(KeyCode::ArrowLeft);
        let ms = time_until(&mut rig, |game| game.piece_corner().0 == 0);
        assert_within_a_frame(ms, f64::from(TICK_MS) + 167.0 + 2.0 * 33.0, rate);
    }
}

#[test]
fn the_lock_delay_does_not_depend_on_the_frame_rate() {
    for rate in FRAME_RATES {
        let mut rig = at_rate(rate, an_o());
        rig.boards().push(BoardId::PLAYER, Input::Act(Action::Fall));
        assert_within_a_frame(time_until(&mut rig, |game| game.board().moves() == 1), 500.0, rate);
    }
}

#[test]
fn a_stall_neither_drops_nor_locks_a_piece() {
    let mut rig = Rig::with(an_o());
    rig.frame_of(STALL);
    assert_eq!(rig.game().piece_corner(), (4, 19));
    rig.boards().push(BoardId::PLAYER, Input::Act(Action::Fall));
    rig.frame_of(STALL);
    assert_eq!((rig.board().moves(), rig.game().piece_corner()), (0, (4, 0)));
}

#[test]
fn a_stall_never_turns_a_tap_into_a_hold() {
    let short = Duration::from_millis(16);
    // Gravity may add a row to the one that Down asks for; a hold would add five.
    for (key, column, rows) in [(KeyCode::ArrowLeft, 3, 19..=19), (KeyCode::ArrowDown, 4, 17..=18)]
    {
        for (pressed_in, released_in) in [(STALL, short), (short, STALL), (STALL, STALL)] {
            let mut rig = Rig::with(an_o());
            rig.key_down(key);
            rig.frame_of(pressed_in);
            rig.key_up(key);
            rig.frame_of(released_in);
            let (x, y) = rig.game().piece_corner();
            assert!(x == column && rows.contains(&y), "{key:?} led to {x}, {y}");
        }
    }
}

#[test]
fn input_shows_in_a_frame_too_short_for_a_tick_and_the_clock_stays_true() {
    let mut rig = Rig::playing(GameKind::Twenty48);
    rig.frame_length = Duration::from_millis(1);
    rig.tap(&[KeyCode::ArrowLeft, KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown]);
    assert_eq!(rig.board().moves(), 4);
    rig.frame_of(Duration::from_millis(199));
    assert_eq!(rig.game().elapsed_ms(), 200);
}

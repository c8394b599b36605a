//! Counting presses, and the trainer.

use super::{start, well_of};
use crate::rules::{
    Action, Direction, Ending, Event, Game, HeldKey, Input,
    blocks::{DRILL_TARGETS, Press, Verdict},
    falling::Turn,
    testing::{CCW, CW, FLIP, blocks, press, seeds, timed},
};

fn make(game: &mut Game, presses: &[Press]) -> Vec<Event> {
    for &made in presses {
        match made {
            Press::Turn(turn) => drop(game.act(&[Action::Turn(turn)])),
            Press::Tap(way) | Press::Hold(way) => {
                let key = if way == Direction::Left { HeldKey::Left } else { HeldKey::Right };
                game.play(press(key));
                game.wait(if made == Press::Hold(way) { 500 } else { 0 });
                game.play(Input::Release(key));
            }
        }
    }
    game.act(&[Action::HardDrop])
}

#[test]
fn presses_beyond_the_fewest_are_faults() {
    let [left, right] = [Direction::Left, Direction::Right].map(Press::Tap);
    let (wall, [cw, ccw]) =
        (Press::Hold(Direction::Left), [Turn::Clockwise, Turn::Anticlockwise].map(Press::Turn));
    for (shape, presses, faults) in [
        ("T", &[][..], 0),
        ("T", &[left, left], 0),
        ("T", &[left, left, left], 2),
        ("O", &[left, left, left], 1),
        ("O", &[wall, right], 0),
        ("O", &[cw], 1),
        ("T", &[cw, cw, cw], 2),
        ("S", &[cw, left], 1),
        ("I", &[wall, ccw], 0),
        ("T", &[left, right], 2),
    ] {
        let mut game = blocks(timed(), &[], shape);
        make(&mut game, presses);
        assert_eq!(well_of(&game).faults(), faults, "{shape} {presses:?}");
    }
}

#[test]
fn a_tuck_a_drag_a_half_turn_and_a_held_piece_are_no_faults() {
    use Action::{Fall, HardDrop, Hold, Left};
    for (rows, queue, actions) in [
        (&["####......", "..........", ".........."][..], "O", &[Fall, Left, HardDrop][..]),
        (&[], "O", &[Left, Left, Left, HardDrop]),
        (&[], "T", &[FLIP, HardDrop]),
        (&[], "TO", &[CW, CCW, Hold, HardDrop]),
    ] {
        let mut game = blocks(timed(), rows, queue);
        game.act(actions);
        assert_eq!((game.board().moves(), well_of(&game).faults()), (1, 0), "{actions:?}");
    }
}

#[test]
fn the_trainer_repeats_a_piece_until_its_keys_are_played() {
    let waste = [Turn::Clockwise, Turn::Anticlockwise].map(Press::Turn);
    for (seed, _) in seeds(8) {
        let mut game = start("game=blocks&mode=finesse", seed);
        for _ in 0..DRILL_TARGETS {
            let (target, route) = well_of(&game).drill().unwrap().target.clone().unwrap();
            // Four presses are the known bound for an empty well, if a half turn takes two.
            assert!(route.len() <= 4, "{route:?}");
            assert!(
                make(&mut game, &[&waste[..], &route].concat())
                    .contains(&Event::Drilled(Verdict::Wasteful(2)))
            );
            let elsewhere = if target.corner.x < 4 { Direction::Right } else { Direction::Left };
            assert!(
                make(&mut game, &[Press::Hold(elsewhere)])
                    .contains(&Event::Drilled(Verdict::Misplaced))
            );
            assert_eq!(game.board().well().unwrap().piece().unwrap().0.shape, target.shape);
            assert!(
                make(&mut game, &route).contains(&Event::Drilled(Verdict::Right)),
                "seed {seed}"
            );
        }
        assert_eq!(
            (game.ending(), game.board().moves()),
            (Some(Ending::Finished), 3 * u64::from(DRILL_TARGETS))
        );
    }
}

//! Timing and handling, tried on Blocks.

use rand::RngExt;

use super::{Bag, Pace, RowTime, Shape};
use crate::rules::{
    Action::{self, Down, Fall, HardDrop, Hold, Left, Right},
    Event, Game, Handling, HeldKey, Input,
    testing::{CCW, CW, FLIP, blocks, fusion, pick, press, seeds, timed},
};

fn with_handling(handling: Handling) -> Game {
    blocks(Pace::Timed(handling), &[], "OOO")
}

fn shape_in_play(game: &Game) -> Shape {
    game.board().well().unwrap().piece().unwrap().0.shape
}

#[test]
fn row_times_follow_their_formulas() {
    let seconds = |time: RowTime| time.0 as f64 / 1e9;
    for level in 1..20 {
        let steps = f64::from(level - 1);
        assert!((seconds(RowTime::blocks(level)) - (0.8 - 0.007 * steps).powf(steps)).abs() < 1e-8);
        assert!((seconds(RowTime::fusion(level)) - 1.2 * 0.85_f64.powf(steps)).abs() < 1e-8);
    }
    assert!(RowTime::blocks(20).is_instant() && RowTime::blocks(u32::MAX).is_instant());
    assert!(RowTime::fusion(u32::MAX).is_instant());
}

#[test]
fn every_bag_holds_all_seven() {
    for seed in 0..50 {
        let mut bag = Bag::new(seed);
        for _ in 0..4 {
            let drawn: [Shape; 7] = std::array::from_fn(|_| bag.draw());
            assert!(Shape::ALL.iter().all(|shape| drawn.contains(shape)), "seed {seed}");
        }
    }
}

/// Seeds are shared between players and releases, so this must never change.
#[test]
fn a_seed_deals_the_same_shapes_for_ever() {
    let mut bag = Bag::new(7);
    assert_eq!((0..14).map(|_| bag.draw().letter()).collect::<String>(), "ITJSLOZTLIOSJZ");
}

#[test]
fn a_piece_enters_drops_a_row_and_then_falls_one_a_second() {
    let mut game = blocks(timed(), &[], "T");
    assert_eq!(game.piece_corner(), (3, 19));
    game.wait(996);
    assert_eq!(game.piece_corner(), (3, 19));
    game.wait(4);
    assert_eq!(game.piece_corner(), (3, 18));
}

#[test]
fn a_held_direction_repeats_after_das_and_then_every_arr() {
    let mut game = with_handling(Handling::default());
    game.play(press(HeldKey::Left));
    for (wait, column) in [(164, 3), (4, 2), (28, 2), (4, 1), (32, 1), (4, 0)] {
        assert_eq!(game.wait(wait), []);
        assert_eq!(game.piece_corner().0, column);
    }
    assert_eq!(game.wait(200), [], "repeats against the wall are not refusals");
}

#[test]
fn an_arr_of_zero_goes_to_the_wall_and_the_charge_carries_over() {
    let mut game = with_handling(Handling { arr_ms: 0, ..Handling::default() });
    game.play(press(HeldKey::Right));
    game.wait(168);
    assert_eq!(game.piece_corner().0, 8);
    game.act(&[HardDrop]);
    game.tick();
    assert_eq!(game.piece_corner(), (8, 19));
}

#[test]
fn an_instant_soft_drop_finds_a_gap_on_the_way_to_the_wall() {
    let pace = |arr_ms, soft_drop_factor| {
        Pace::Timed(Handling { arr_ms, soft_drop_factor, ..Handling::default() })
    };
    let hold_both = |mut game: Game| {
        game.play(press(HeldKey::SoftDrop));
        game.play(press(HeldKey::Right));
        game.wait(300);
        game
    };
    let gap = ["#######..#"; 4];
    for arr_ms in [0, 1, 33] {
        let mut game = hold_both(blocks(pace(arr_ms, Handling::INSTANT_SOFT_DROP), &gap, "OO"));
        assert_eq!((game.piece_corner(), game.board().score()), ((7, 0), 19), "ARR {arr_ms}");
        game.act(&[HardDrop]);
        game.wait(100);
        assert_eq!(game.piece_corner(), (7, 0), "the keys carry over with ARR {arr_ms}");
    }
    assert_eq!(hold_both(blocks(pace(0, 20), &gap, "O")).piece_corner().0, 8);

    let instant = pace(0, Handling::INSTANT_SOFT_DROP);
    let mut game = blocks(instant, &["####..####"; 4], "OO");
    game.push(Input::Carry { key: HeldKey::Right, held_ms: 500 });
    game.push(Input::Act(Left));
    game.push(press(HeldKey::SoftDrop));
    game.tick();
    assert_eq!(game.piece_corner(), (4, 0), "it falls in the column that it sets out from");

    let mut game = fusion(instant, &["2 4 2 . . 2"], &["O 2 4 4 8"], 0);
    game.act(&[Left, Left]);
    assert_eq!(hold_both(game).piece_corner(), (3, 0));
}

#[test]
fn the_direction_pressed_last_wins() {
    let mut game = with_handling(Handling::default());
    game.play(press(HeldKey::Left));
    game.play(press(HeldKey::Right));
    game.wait(400);
    assert_eq!(game.piece_corner().0, 8);
    game.play(Input::Release(HeldKey::Right));
    game.wait(500);
    assert_eq!(game.piece_corner().0, 0);
}

#[test]
fn soft_drop_is_twenty_times_gravity_and_scores_a_point_a_row() {
    let mut game = with_handling(Handling::default());
    game.play(press(HeldKey::SoftDrop));
    game.wait(496);
    assert_eq!((game.piece_corner().1, game.board().score()), (8, 11));
}

#[test]
fn a_resting_piece_locks_after_half_a_second() {
    let mut game = blocks(timed(), &[], "T");
    game.act(&[Fall]);
    game.wait(492);
    assert_eq!(game.board().moves(), 0);
    game.wait(4);
    assert_eq!(game.board().moves(), 1);
}

#[test]
fn moves_restart_the_lock_fifteen_times_and_a_lower_row_gives_them_back() {
    let shuffle = |game: &mut Game, times: usize| {
        for step in [Left, Right].into_iter().cycle().take(times) {
            game.wait(400);
            assert_eq!(game.board().moves(), 0);
            game.act(&[step]);
        }
    };
    let mut game = blocks(timed(), &["...##....."], "O");
    game.act(&[Fall]);
    shuffle(&mut game, 14);
    let mut stepped_off = game.clone();
    game.act(&[Left]);
    assert_eq!(game.board().moves(), 1, "the fifteenth leaves none");

    stepped_off.act(&[Right, Right, Fall]);
    shuffle(&mut stepped_off, 14);
    assert_eq!(stepped_off.board().moves(), 0);
}

#[test]
fn a_piece_that_slips_off_a_ledge_does_not_lock_in_mid_air() {
    let mut game = blocks(timed(), &["....#....."; 8], "O");
    game.act(&[Fall]);
    game.wait(480);
    game.act(&[Right]);
    game.wait(7000);
    assert_eq!((game.board().moves(), game.piece_corner()), (0, (5, 1)));
}

#[test]
fn random_play_never_locks_a_piece_in_mid_air() {
    let mut locks = 0;
    for (seed, mut rng) in seeds(40) {
        let mut game = blocks(timed(), &["#..#....#.", "#..##..##.", "##.##.###."], "");
        while game.board().moves() < 5 {
            let (before, pieces) = (game.board().grid().clone(), game.board().moves());
            if rng.random_ratio(1, 12) {
                game.push(Input::Act(pick(&mut rng, &[Left, Right, Down, Fall, CW, CCW, FLIP])));
            }
            let cleared = game.tick().iter().any(|event| matches!(event, Event::Cleared(_)));
            if game.board().moves() > pieces && !cleared {
                let mut new_cells =
                    game.board().grid().tiles().filter(|&(pos, _)| before.is_free(pos));
                let down = crate::rules::Direction::Down.step();
                assert!(new_cells.any(|(pos, _)| !before.is_free(pos + down)), "seed {seed}");
                locks += 1;
            }
        }
    }
    assert!(locks > 150);
}

/// Returns whether the first piece locks within five minutes, while `player` looks at it every 100
/// ms.
fn locks_despite(mut game: Game, mut player: impl FnMut(&Game) -> Vec<Action>) -> bool {
    (0..3000).any(|_| {
        let actions = player(&game);
        game.act(&actions);
        game.wait(100);
        game.board().moves() > 0
    })
}

#[test]
fn no_piece_is_kept_alive_by_turning() {
    for shape in Shape::ALL {
        for turns in [vec![CW], vec![CCW], vec![FLIP], vec![CW, CCW], vec![CW; 4]] {
            let game = blocks(timed(), &["#.#..#...#"], &shape.letter().to_string());
            assert!(locks_despite(game, |_| turns.clone()), "{shape:?} survives {turns:?}");
        }
    }
}

#[test]
fn an_i_cannot_hop_for_ever_just_above_the_floor() {
    // Each full circle from row 1 kicks it up to row 3, and it never rests.
    let mut hops = 0;
    let hop = |game: &Game| {
        let hops_now = game.piece_corner().1 == 1;
        hops += usize::from(hops_now);
        vec![CW; 4 * usize::from(hops_now)]
    };
    assert!(locks_despite(blocks(timed(), &[], "I"), hop));
    assert!(hops >= 15);
}

#[test]
fn a_late_hard_drop_does_not_fall_on_the_next_piece() {
    let mut game = blocks(timed(), &[], "TOI");
    game.act(&[Fall]);
    game.wait(600);
    assert_eq!(game.act(&[HardDrop]), [Event::Refused(HardDrop)]);
    assert_eq!((game.board().moves(), shape_in_play(&game)), (1, Shape::O));
    game.wait(100);
    game.act(&[HardDrop, HardDrop]);
    assert_eq!(game.board().moves(), 3, "drops of the player's own are not guarded");
}

#[test]
fn inputs_of_one_tick_keep_their_order_across_pieces() {
    let actions = [Left, HardDrop, CW, Right, HardDrop, Hold, Left, HardDrop];
    let (mut burst, mut slow) = (blocks(timed(), &[], "TJLI"), blocks(Pace::Untimed, &[], "TJLI"));
    actions.iter().for_each(|&action| burst.push(Input::Act(action)));
    burst.wait(20);
    slow.act(&actions);
    assert_eq!((burst.board().moves(), burst.board().grid()), (3, slow.board().grid()));
}

#[test]
fn hold_works_once_a_piece_and_gives_it_back_unturned() {
    let mut game = blocks(Pace::Untimed, &[], "TIO");
    assert_eq!(game.act(&[CW, Hold, Hold]), [Event::Refused(Hold)]);
    assert_eq!(shape_in_play(&game), Shape::I);
    game.act(&[HardDrop, Hold]);
    assert_eq!((shape_in_play(&game), game.piece_corner()), (Shape::T, (3, 19)));
}

#[test]
fn from_level_twenty_a_piece_is_down_before_it_can_be_moved() {
    for (pace, row) in [(timed(), 0), (Pace::Untimed, 19)] {
        let mut game = blocks(pace, &[], &"O".repeat(480));
        for column in (0..5).cycle().take(475) {
            let steps =
                if column < 2 { vec![Left; 4 - 2 * column] } else { vec![Right; 2 * column - 4] };
            game.act(&steps);
            game.act(&[HardDrop]);
        }
        assert_eq!((game.board().well().unwrap().level(), game.piece_corner().1), (20, row));
    }
}

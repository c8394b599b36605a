//! The offers of Ascent, and its floor.

use super::*;
use crate::rules::{
    Action::{self, Choose, HardDrop, Hold, Left},
    Board, Direction, Event, Game, Header, HeldKey, Input, Moment, Recording,
    falling::Pace,
    fusion::{self, Fusion, Setup},
    notation,
    testing::{CW, options, pick, press, random_input, seeds, timed},
};

/// Starts a run on this board. Its first piece, dropped straight, puts `tile` on the third column.
fn run(pace: Pace, rows: &[&str], tile: u32) -> Game {
    let queue = vec![notation::read_numbered_piece(&format!("O 2 4 {tile} 8")).unwrap()];
    let setup = Setup { board: notation::read_tiles(rows).unwrap(), queue, ..Setup::default() };
    let well = options("game=fusion&mode=ascent").board(1, pace).well().unwrap().rules();
    let options = fusion::Options { is_ascent: true, well, ..Default::default() };
    Game::from_board(Board::Fusion(Fusion::from_setup(options, 1, pace, &setup).unwrap().into()))
}

fn rules_of(game: &Game) -> &Fusion {
    game.board().fusion().unwrap()
}

fn offers(events: &[Event]) -> usize {
    events.iter().filter(|&event| *event == Event::Offered).count()
}

#[test]
fn the_first_offer_comes_with_64_and_the_choice_holds() {
    assert_eq!(offers(&run(Pace::Untimed, &[". . 16 . . ."], 16).act(&[HardDrop])), 0);
    for side in Side::ALL {
        let mut game = run(Pace::Untimed, &[". . 32 . . ."], 32);
        assert_eq!(offers(&game.act(&[HardDrop])), 1);
        let burden = rules_of(&game).offer().unwrap()[side as usize];
        assert_eq!(game.act(&[Choose(side)]), [Event::Chosen(burden)]);
        let (rules, ascent) = (rules_of(&game), rules_of(&game).ascent().unwrap());
        assert_eq!(
            (rules.mix(), rules.floor()),
            burden.added_to(Mix::default(), Some(FIRST_FLOOR))
        );
        assert_eq!((rules.offer(), ascent.next_tile()), (None, Number(7)));
        assert_eq!(ascent.taken, [burden]);
    }
}

#[test]
fn a_chain_that_skips_a_tile_brings_two_offers() {
    // A full row of these fuses into 128, although no tile was above 32.
    let mut game = run(Pace::Untimed, &["32 32 . . 32 16"], 16);
    assert_eq!(offers(&game.act(&[HardDrop])), 1);
    assert_eq!(game.board().progress().unwrap().best, Number(7));
    assert_eq!(offers(&game.act(&[Choose(Side::First)])), 1);
    assert_eq!(offers(&game.act(&[Choose(Side::Second)])), 0);
    assert_eq!((rules_of(&game).offer(), rules_of(&game).ascent().unwrap().taken.len()), (None, 2));
}

#[test]
fn moves_are_ignored_during_an_offer_and_choices_outside_one() {
    let mut game = run(Pace::Untimed, &[". . 32 . . ."], 32);
    let before = game.board().clone();
    game.act(&[Choose(Side::First)]);
    assert_eq!(*game.board(), before);
    game.act(&[HardDrop]);
    let before = game.board().clone();
    assert_eq!(game.act(&[Left, CW, Hold, Action::Slide(Direction::Down), HardDrop]), []);
    assert_eq!(*game.board(), before);
}

#[test]
fn a_drop_pressed_during_the_chain_is_forgotten_at_the_offer() {
    let mut game = run(timed(), &[". . 32 . . ."], 32);
    game.wait(400);
    game.push(Input::Act(HardDrop));
    game.wait(20);
    game.push(Input::Act(HardDrop));
    game.pass(0);
    game.act(&[Choose(Side::First)]);
    game.wait(400);
    assert_eq!(game.board().moves(), 1);
}

#[test]
fn a_held_soft_drop_locks_no_piece_during_an_offer() {
    let mut game = run(timed(), &[". . 32 . . ."], 32);
    game.wait(400);
    game.push(press(HeldKey::SoftDrop));
    game.push(Input::Act(HardDrop));
    game.wait(20_000);
    assert_eq!((rules_of(&game).offer().is_some(), game.board().moves()), (true, 1));
}

#[test]
fn every_offer_is_of_two_burdens_and_the_wild_comes_once_at_its_price() {
    for (seed, mut rng) in seeds(200) {
        let (mut ascent, mut rules) = (Ascent::new(seed), (Mix::default(), Some(FIRST_FLOOR)));
        // The later offers come after every burden is spent.
        for count in 0..40 {
            assert!(ascent.offer_for(Number(100), rules.0, rules.1));
            let [first, second] = ascent.offer.unwrap();
            assert_ne!(first, second, "seed {seed}");
            let costs = |burden: Burden| burden.added_to(rules.0, rules.1) != rules;
            assert!(count > 8 || (costs(first) && costs(second)), "seed {seed}");
            let burden = ascent.choose(pick(&mut rng, &Side::ALL)).unwrap();
            let after = burden.added_to(rules.0, rules.1);
            if burden.twist() == Some(Twist::Wild) {
                assert_eq!(rules.0.every[Twist::Wild as usize], 0, "seed {seed}");
                assert_eq!(rules.1.unwrap().every - after.1.unwrap().every, SOONER_FOR_WILD);
            }
            rules = after;
        }
    }
}

#[test]
fn the_floor_quickens_with_each_stage_and_then_raises_more_rows() {
    let (mut ascent, mut floor) = (Ascent::new(1), Some(FIRST_FLOOR));
    let mut after = |pieces| {
        ascent.quicken(&mut floor, pieces);
        (floor.unwrap().every, ascent.rows_at_once())
    };
    let expected = [(13, 1), (12, 1), (12, 1), (10, 1), (1, 1), (1, 2), (1, 13)];
    assert_eq!([39, 40, 79, 120, 480, 520, 960].map(&mut after), expected);
}

#[test]
fn the_floor_raises_as_many_rows_as_it_announces_until_they_end_the_run() {
    for (stage, rows) in [(14, 3), (24, 13)] {
        let mut rules = rules_of(&run(Pace::Untimed, &[], 16)).clone();
        (rules.floor.floor, rules.ascent.as_mut().unwrap().stage) = (sooner(None, u8::MAX), stage);
        assert_eq!((rules.floor_due_in(), rules.ascent().unwrap().rows_at_once()), (Some(1), rows));
        let mut game = Game::from_board(Board::Fusion(rules.into()));
        assert!(game.act(&[HardDrop]).contains(&Event::FloorRose));
        assert_eq!(game.board().grid().stack_height(), 2 + i32::from(rows));
        assert_eq!(game.board().is_over(), rows == 13);
    }
}

#[test]
fn a_replay_makes_the_same_choices() {
    let mut chosen = 0;
    for (seed, mut rng) in seeds(60) {
        let mut played = Recording::new(Header::new(options("game=fusion&mode=ascent"), seed));
        for _ in 0..600 {
            let choice = Input::Act(Choose(pick(&mut rng, &Side::ALL)));
            let other = random_input(&mut rng);
            played.push(pick(&mut rng, &[choice, other, other, other]));
            played.game.pass(10);
        }
        let mut playback = played.playback();
        playback.play_to(Moment::End);
        assert!(playback.game().board() == played.game.board(), "seed {seed}");
        chosen += rules_of(&played.game).ascent().unwrap().taken.len();
    }
    assert!(chosen > 0);
}

//! Undo and redo.

use super::{sensible_move, start};
use crate::rules::{
    Action::{self, *},
    Direction, Ending, Event, Game, Handling, HeldKey, Input, State,
    falling::Pace,
    testing::press,
};

fn state(game: &Game) -> String {
    serde_json::to_string(&State::of(game.board())).unwrap()
}

fn take_a_turn(game: &mut Game) -> Vec<Action> {
    let actions = sensible_move(game.board());
    game.act(&actions);
    game.wait(if game.board().well().is_some() { 3000 } else { 0 });
    actions
}

#[test]
fn every_move_can_be_undone_redone_and_repeated_to_the_same_result() {
    for query in ["game=2048&size=6", "game=blocks&mode=zen", "game=fusion&mode=zen&wide=1"] {
        let mut game = start(query, 2);
        let (mut states, mut turns) = (vec![state(&game)], Vec::new());
        for _ in 0..300 {
            turns.push(take_a_turn(&mut game));
            states.push(state(&game));
        }
        assert!(!game.has_undone() && game.ending().is_none());
        for (action, order) in [(Undo, -1), (Redo, 1), (Undo, -1)] {
            for step in 1..=300 {
                game.act(&[action]);
                assert_eq!(
                    state(&game),
                    states[if order < 0 { 300 - step } else { step }],
                    "{query}"
                );
            }
            assert_eq!(game.act(&[action]), [Event::Refused(action)]);
        }
        for (turn, after) in turns.iter().zip(&states[1..]) {
            assert_eq!((&take_a_turn(&mut game), &state(&game)), (turn, after), "{query}");
            assert!(!game.can_travel(Redo), "a move ends what could be redone");
        }
        assert_eq!((game.moves_made(), game.has_undone()), (1500, true));
    }
}

#[test]
fn an_undo_keeps_its_place_in_a_burst_and_breaks_into_a_chain() {
    let [left, up] = [Direction::Left, Direction::Up].map(Slide);
    for (query, burst, same_as) in [
        ("game=2048", &[left, up, Undo, Undo, Redo, up][..], &[left, up][..]),
        ("game=blocks&mode=zen", &[HardDrop, Left, HardDrop, Undo, Right], &[HardDrop, Right]),
        ("game=fusion&mode=zen", &[HardDrop, Undo, Left], &[Left]),
    ] {
        let (mut game, mut expected) = (start(query, 7), start(query, 7));
        burst.iter().for_each(|&action| game.push(Input::Act(action)));
        game.wait(100);
        expected.act(same_as);
        assert_eq!(state(&game), state(&expected), "{query}");
    }
}

#[test]
fn the_fatal_move_can_be_undone_but_not_a_finish() {
    let mut game = start("game=2048&size=3", 1);
    let mut before = String::new();
    while game.ending().is_none() {
        before = state(&game);
        take_a_turn(&mut game);
    }
    game.act(&[Slide(Direction::Up), Redo, Undo]);
    assert_eq!((game.ending(), state(&game)), (None, before));

    let mut race = start("game=2048&mode=race&goal=8", 1);
    while race.ending().is_none() {
        take_a_turn(&mut race);
    }
    race.act(&[Undo]);
    assert_eq!(race.ending(), Some(Ending::Finished));
}

#[test]
fn an_undo_brings_back_neither_held_keys_nor_old_handling() {
    let mut game = start("game=blocks&mode=zen", 1);
    let handling = Handling { das_ms: 50, ..Handling::default() };
    game.push(press(HeldKey::Left));
    game.act(&[HardDrop, HardDrop]);
    game.push(Input::Release(HeldKey::Left));
    game.push(Input::Tune(handling));
    game.act(&[Undo]);
    let well = game.board().well().unwrap();
    assert_eq!(
        (well.pieces(), well.has_held_keys(), well.pace()),
        (1, false, Pace::Timed(handling))
    );
}

#[test]
fn modes_without_undo_refuse_it() {
    for query in
        ["game=blocks", "game=blocks&mode=sprint", "game=fusion&mode=race", "game=2048&mode=daily"]
    {
        let mut game = start(query, 1);
        take_a_turn(&mut game);
        assert_eq!(game.act(&[Undo]), [Event::Refused(Undo)], "{query}");
    }
}

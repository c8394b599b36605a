//! The keyboard during play.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::KeyCode::{self, *},
};

use super::Rig;
use crate::{
    app::{base::screen::Phase, board::BoardId, shell::reminder::KeyReminder},
    rules::{
        Action, Board, Direction, GameKind,
        falling::Pace,
        notation::write_numbers,
        testing::{CW, blocks, fusion, timed, twenty48},
    },
};

#[test]
fn keys_in_one_frame_apply_in_their_order() {
    let grid = || twenty48(&["2 . . 4", ". 2 . .", ". . 8 .", "4 . . 2"]);
    let (left, up) = ((ArrowLeft, Direction::Left), (ArrowUp, Direction::Up));
    let boards = [[left, up], [up, left]].map(|keys| {
        let (mut rig, mut expected) = (Rig::with(grid()), grid());
        rig.tap(&keys.map(|(key, _)| key));
        expected.act(&keys.map(|(_, direction)| Action::Slide(direction)));
        assert_eq!(rig.board(), expected.board());
        rig.board().clone()
    });
    assert_ne!(boards[0], boards[1], "the order must matter here");

    let (mut rig, mut expected) =
        (Rig::with(blocks(timed(), &[], "TL")), blocks(Pace::Untimed, &[], "TL"));
    rig.tap(&[ArrowLeft, Space, ArrowUp, ArrowRight, Space]);
    expected.act(&[Action::Left, Action::HardDrop, CW, Action::Right, Action::HardDrop]);
    assert_eq!(rig.board().grid(), expected.board().grid());
}

#[test]
fn a_press_and_release_within_a_frame_is_one_step() {
    let mut rig = Rig::with(blocks(timed(), &[], "O"));
    rig.tap(&[ArrowLeft, ArrowLeft, ArrowDown]);
    rig.wait(500);
    assert_eq!(rig.game().piece_corner(), (2, 18));
}

#[test]
fn keys_around_a_change_of_screen_go_to_the_screen_they_were_meant_for() {
    let mut rig = Rig::launch(None);
    rig.tap(&[ArrowDown, Enter, Enter, Space, Escape, ArrowDown, ArrowUp, Enter, Space]);
    rig.wait(150);
    assert!(matches!(rig.board(), Board::Blocks(_)));
    assert_eq!((rig.phase(), rig.board().moves()), (Some(Phase::Running), 2));
}

#[test]
fn the_systems_own_key_repeat_is_ignored() {
    let mut rig = Rig::with(blocks(timed(), &[], "O"));
    rig.key_down(Space);
    rig.send(KeyboardInput { repeat: true, ..rig.key_event(Space, ButtonState::Pressed) });
    rig.frame();
    assert_eq!(rig.board().moves(), 1);
}

#[test]
fn letters_work_as_capitals() {
    let mut rig = Rig::with(twenty48(&[". . . 2", ". . . .", ". . . .", ". . . ."]));
    let capital = |rig: &mut Rig, code, letter: &str| {
        rig.send(KeyboardInput {
            logical_key: Key::Character(letter.into()),
            ..rig.key_event(code, ButtonState::Pressed)
        });
        rig.frame();
    };
    rig.key_down(ShiftLeft);
    capital(&mut rig, KeyA, "A");
    assert_eq!(rig.board().moves(), 1);
    capital(&mut rig, KeyQ, "Q");
    // This is where a German keyboard has its Y.
    capital(&mut rig, KeyZ, "Y");
    assert_eq!(rig.phase(), None);
}

#[test]
fn an_unbound_key_brings_a_reminder_but_a_modifier_or_shortcut_does_not() {
    let mut rig = Rig::playing(GameKind::Twenty48);
    rig.tap(&[
        ShiftLeft,
        ControlLeft,
        AltRight,
        SuperLeft,
        CapsLock,
        NumLock,
        ArrowLeft,
        ArrowRight,
    ]);
    rig.key_down(ControlLeft);
    rig.tap(&[KeyR, KeyT]);
    rig.key_up(ControlLeft);
    assert_eq!((rig.count::<KeyReminder>(), rig.phase()), (0, Some(Phase::Running)));
    rig.tap(&[KeyJ]);
    rig.tap(&[KeyK]);
    assert_eq!(rig.count::<KeyReminder>(), 1);
    rig.wait(3100);
    assert_eq!(rig.count::<KeyReminder>(), 0);
    rig.tap(&[KeyJ]);
    rig.tap(&[ArrowUp]);
    assert_eq!(rig.count::<KeyReminder>(), 0, "a key that works ends it");
}

#[test]
fn losing_focus_pauses_and_releases_held_keys() {
    let mut rig = Rig::with(blocks(timed(), &[], "O"));
    for key in [ArrowLeft, ArrowDown, AltLeft] {
        rig.key_down(key);
    }
    rig.frame();
    rig.lose_focus();
    let paused = rig.game().clone();
    rig.wait(1500);
    assert_eq!((rig.phase(), rig.game()), (Some(Phase::Paused), &paused));
    rig.tap(&[Escape]);
    rig.wait(400);
    assert_eq!((rig.phase(), rig.game().piece_corner()), (Some(Phase::Running), (3, 18)));
}

#[test]
fn a_window_that_has_not_been_given_the_focus_yet_does_not_pause() {
    let mut rig = Rig::playing(GameKind::Blocks);
    rig.send(bevy::window::WindowFocused { window: rig.window, focused: false });
    rig.frame();
    assert_eq!(rig.phase(), Some(Phase::Running));
}

#[test]
fn a_slide_is_spent_on_release_unless_something_cancels_it() {
    let slide_left_with = |interruption: fn(&mut Rig)| {
        let mut rig = Rig::with(fusion(timed(), &["2 . 2 . . 8"], &[], 1));
        rig.key_down(KeyA);
        rig.wait(200);
        assert!(rig.shows("Let go to slide"));
        interruption(&mut rig);
        rig.key_up(KeyA);
        rig.wait(200);
        assert!(!rig.shows("Let go to slide"));
        write_numbers(rig.board().grid(), 1).concat()
    };
    assert_eq!(slide_left_with(|_| {}), "4 8 . . . .");
    assert_eq!(slide_left_with(|rig| rig.tap(&[KeyCode::KeyX])), "2 . 2 . . 8");
    assert_eq!(slide_left_with(Rig::lose_focus), "2 . 2 . . 8");
    let lock = |rig: &mut Rig| {
        rig.boards().act(BoardId::PLAYER, Action::HardDrop);
        rig.wait(1000);
    };
    assert!(slide_left_with(lock).ends_with('8'), "the well is no longer the one that was shown");
}

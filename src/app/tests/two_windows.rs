//! A game that another window plays on in.

use bevy::prelude::KeyCode::*;

use super::Rig;
use crate::{
    app::base::{library::WrittenElsewhere, screen::Screen},
    store::tests::Memory,
};

/// Returns one window that has lost the focus in a game, and another that has played on in it.
fn behind_and_ahead(memory: &Memory) -> (Rig, Rig) {
    let mut first = Rig::linked(memory, "game=2048&seed=7");
    first.play_to(16);
    first.skip(20_000);
    first.lose_focus();
    let mut second = Rig::linked(memory, "game=2048&seed=7");
    second.play_to(80);
    (first, second)
}

#[test]
fn a_window_that_regains_the_focus_takes_up_the_newer_save() {
    let memory = Memory::default();
    let (mut first, mut second) = behind_and_ahead(&memory);
    second.close();
    first.set_focus(true);
    first.wait(50);
    assert!(first.board() == second.board() && first.notices()[0].contains("another window"));

    second = Rig::linked(&memory, "game=2048&seed=7");
    second.play_to(160);
    second.close();
    first.app.world_mut().write_message(WrittenElsewhere);
    first.wait(50);
    assert!(first.board() == second.board() && memory.open().saves().len() == 1);
}

#[test]
fn a_move_in_a_window_that_is_behind_loses_nothing() {
    let memory = Memory::default();
    let (mut first, mut second) = behind_and_ahead(&memory);
    second.close();
    first.tap(&[Enter]);
    first.play_to(24);
    first.close();
    let store = memory.open();
    let mut scores: Vec<_> = store.saves().iter().map(|save| save.summary.outcome.score).collect();
    scores.sort();
    assert_eq!(scores, [first.board().score(), second.board().score()]);
}

#[test]
fn a_game_that_ended_in_another_window_is_left() {
    let memory = Memory::default();
    let (mut first, mut second) = behind_and_ahead(&memory);
    second.tap(&[KeyR]);
    second.tap(&[KeyY]);
    first.set_focus(true);
    first.wait(50);
    assert!(first.screen() == Screen::Home && first.notices()[0].contains("has ended"));
    assert_eq!((memory.open().games().count(), memory.open().saves().len()), (1, 0));
}

//! Links, seeds and pasted things, where a saved game or one under way is in their way.

use bevy::prelude::KeyCode::*;

use super::Rig;
use crate::{
    app::{
        base::{
            routes::Navigate,
            screen::{Phase, Screen},
        },
        features::modes::{ModesAction, ModesDialog},
        session::{Session, StartAction},
    },
    rules::GameKind,
    store::tests::Memory,
};

const FUMEN: &str = "v115@RhD8CeH8AeD8JeAgH";

#[test]
fn a_link_with_a_bot_leaves_the_saved_game_alone() {
    let memory = Memory::default();
    let mut own = Rig::linked(&memory, "game=2048&size=3");
    own.play_to(12);
    own.close();
    let saves = || memory.open().saves().into_iter().cloned().collect::<Vec<_>>();
    let before = saves();
    let mut rig = Rig::linked(&memory, "game=2048&size=3&bot=random");
    rig.wait(1500);
    assert!(rig.board().moves() > 2);
    rig.close();
    assert_eq!(saves(), before);

    let mut rig = Rig::linked(&memory, "game=2048&bot=random");
    rig.wait(1500);
    rig.tap(&[ArrowLeft, ArrowUp]);
    rig.wait(50);
    rig.close();
    assert_eq!(saves().len(), 2, "a game that is taken over is saved");
}

#[test]
fn a_paste_asks_before_it_leaves_a_match() {
    let mut rig = Rig::linked(&Memory::default(), "game=blocks&mode=versus");
    rig.wait(1600);
    rig.drop_text(FUMEN);
    rig.frame();
    assert!(rig.shows("Leave this game?") && rig.phase() == Some(Phase::Paused));
    rig.assert_fits_everywhere("the question before leaving");
    rig.tap(&[Enter]);
    assert!(rig.query().contains("versus") && rig.shows("Paused"));
    rig.drop_text(FUMEN);
    rig.tap(&[KeyY]);
    assert!(rig.query().contains("zen") && rig.phase() == Some(Phase::Running));
}

#[test]
fn the_same_fumen_again_offers_the_saved_game_and_a_new_one() {
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    rig.drop_text(FUMEN);
    rig.tap(&[Space]);
    for (afresh, moves) in [(false, 1), (true, 0)] {
        rig.drop_text(FUMEN);
        rig.frame();
        rig.assert_fits_everywhere("the offer of both");
        rig.press(StartAction::Pending { afresh });
        assert_eq!((rig.board().moves(), rig.phase()), (moves, Some(Phase::Running)));
    }
    assert_eq!(memory.open().games().count(), 1, "the one that was given up counts");
}

#[test]
fn the_seed_of_a_saved_game_offers_both() {
    for afresh in [false, true] {
        let memory = Memory::default();
        Rig::under_way(&memory, GameKind::Twenty48).close();
        let mut rig = Rig::on_home(&memory);
        rig.press(Navigate::Choose(GameKind::Twenty48));
        rig.press(ModesDialog::Seed);
        rig.tap(&[Digit7, Enter]);
        rig.frame();
        assert_eq!(rig.screen(), Screen::Modes);
        rig.press(StartAction::Pending { afresh });
        assert_eq!(rig.board().moves() == 0, afresh);
    }
}

#[test]
fn a_continued_game_restarts_on_its_seed_only_if_that_was_chosen() {
    for (query, is_kept) in [("&seed=7", true), ("", false)] {
        let memory = Memory::default();
        let mut rig = Rig::linked(&memory, &format!("game=blocks&mode=sprint{query}"));
        let seed = |rig: &Rig| rig.app.world().resource::<Session>().seed;
        let first = seed(&rig);
        rig.skip(8000);
        rig.tap(&[Space]);
        rig.close();
        let mut rig = Rig::on_home(&memory);
        rig.press(Navigate::Choose(GameKind::Blocks));
        rig.press(ModesAction::Play);
        assert_eq!(rig.board().moves(), 1);
        rig.tap(&[KeyR]);
        assert_eq!((seed(&rig) == first, rig.board().moves()), (is_kept, 0));
    }
}

#[test]
fn sixteen_digits_are_a_position_except_on_the_pad_for_seeds() {
    let mut rig = Rig::launch(None);
    rig.press(Navigate::Choose(GameKind::Twenty48));
    rig.press(ModesDialog::Seed);
    rig.drop_text("1000001001210932");
    assert!(rig.shows("1000001001210932"));
    rig.tap(&[Escape]);
    rig.drop_text("1000001001210932");
    assert_eq!(rig.board().progress().unwrap().best.value(), 512);
}

#[test]
fn a_new_paste_takes_the_last_refusal_away() {
    let mut rig = Rig::launch(None);
    rig.drop_text("hello");
    assert_eq!(rig.notices().len(), 1);
    rig.drop_text(FUMEN);
    rig.drop_text("hello again");
    assert_eq!(rig.notices().len(), 1);
    rig.drop_text("?game=2048");
    assert_eq!(rig.notices(), [""; 0]);
}

//! Tests of autoplay.

use bevy::prelude::KeyCode::*;

use crate::{
    app::{
        base::{action::SliderMove, screen::Phase},
        session::{AutoplayDialog, AutoplaySlider},
        tests::Rig,
    },
    rules::GameKind,
    store::tests::{Memory, formats::plays_true},
};

#[test]
fn a_bot_keeps_its_pace_and_any_move_takes_control_back() {
    let mut rig = Rig::linked(&Memory::default(), "game=2048&seed=1&bot=corner");
    rig.tap(&[Comma]);
    rig.tap(&[Comma]);
    rig.skip(5000);
    assert!(
        (4..=6).contains(&rig.board().moves()) && rig.shows("1 a second"),
        "{}",
        rig.board().moves()
    );
    rig.tap(&[KeyN]);
    assert!(rig.shows("Snake"));
    rig.assert_fits_in_each_form("autoplay in 2048");
    rig.tap(&[ArrowRight, ArrowUp]);
    let moves = rig.board().moves();
    rig.skip(3000);
    assert!(rig.board().moves() == moves && !rig.shows("Snake"));
}

#[test]
fn a_bot_takes_over_any_game_and_leaves_a_true_replay_that_is_ranked_apart() {
    for kind in GameKind::ALL {
        let memory = Memory::default();
        let mut rig = Rig::under_way(&memory, kind);
        rig.tap(&[Escape]);
        rig.press(AutoplayDialog);
        rig.assert_fits_in_each_form("the choice of a bot");
        // The bot after the strongest is the weakest.
        rig.press(SliderMove::by(AutoplaySlider::Bot, 1));
        rig.tap(&[Escape]);
        rig.press(AutoplayDialog);
        rig.tap(&[Enter]);
        assert!(rig.phase() == Some(Phase::Running) && rig.shows("Random"));
        rig.assert_fits_in_each_form("autoplay");
        (0..6).for_each(|_| rig.tap(&[Period]));
        rig.until(|rig| rig.phase() == Some(Phase::Results));
        rig.assert_sprites_match();
        let mut store = memory.open();
        let game = store.watchable()[0];
        assert!(
            game.aids.names().eq(["bot"]) && plays_true(&store.replay(game.key()).unwrap()),
            "{kind:?}"
        );
    }
}

#[test]
fn a_slow_bot_survives_instant_gravity_and_a_pause_in_its_thinking() {
    let mut rig = Rig::linked(&Memory::default(), "game=blocks&seed=1&level=15&bot=search");
    (0..6).for_each(|_| rig.tap(&[Period]));
    rig.until(|rig| rig.board().well().unwrap().falls_at_once());
    (0..8).for_each(|_| rig.tap(&[Comma]));
    let pieces = rig.board().moves();
    while rig.board().moves() < pieces + 30 {
        [Escape, Escape].into_iter().for_each(|key| rig.tap(&[key]));
        rig.skip(750);
    }
    assert!(rig.game().ending().is_none() && rig.board().grid().stack_height() < 15);
}

//! Going from screen to screen.

use bevy::prelude::{AppExit, KeyCode::*};

use super::Rig;
use crate::{
    app::{
        base::{
            routes::Navigate,
            screen::{Phase, Screen},
        },
        board::BoardId,
        features::play::banners::Banner,
    },
    rules::{
        Action, GameKind,
        testing::{blocks, timed, twenty48},
    },
};

fn is_asking(rig: &Rig) -> bool {
    matches!(rig.phase(), Some(Phase::Asking { .. }))
}

#[test]
fn leaving_a_game_under_way_asks_first() {
    for (key, after_yes) in [(KeyR, Some(Phase::Running)), (KeyQ, None)] {
        let mut rig = Rig::playing(GameKind::Blocks);
        rig.tap(&[Space, key]);
        assert!(is_asking(&rig));
        rig.tap(&[KeyN]);
        assert_eq!((rig.phase(), rig.board().moves()), (Some(Phase::Running), 1));
        rig.tap(&[key]);
        rig.tap(&[Space]);
        assert_eq!((rig.phase(), rig.board().moves()), (Some(Phase::Running), 1), "Space means no");
        rig.tap(&[KeyP]);
        rig.tap(&[key]);
        rig.tap(&[Escape]);
        assert_eq!(rig.phase(), Some(Phase::Paused));
        rig.tap(&[key]);
        rig.tap(&[KeyY]);
        assert_eq!(rig.phase(), after_yes);
        assert!(after_yes.is_none() || rig.board().moves() == 0);
    }
}

#[test]
fn one_escape_too_many_does_not_close_the_window() {
    let mut rig = Rig::playing(GameKind::Twenty48);
    rig.tap(&[KeyQ]);
    for (wait, exit) in [(150, None), (500, Some(AppExit::Success))] {
        rig.wait(wait);
        rig.tap(&[Escape]);
        rig.tap(&[KeyY]);
        assert_eq!(rig.app.should_exit(), exit);
    }
}

#[test]
fn the_grid_changes_size_and_keeps_a_best_for_each() {
    let mut rig = Rig::with(twenty48(&["512 512 . .", ". . . .", ". . . .", ". . . ."]));
    rig.tap(&[ArrowLeft, Minus]);
    assert!(rig.shows("Start again on 3 × 3?"));
    rig.tap(&[KeyY]);
    rig.tap(&[Minus]);
    assert!(rig.board().grid().width() == 3 && !rig.shows("1,024"));
    rig.tap(&[Equal]);
    assert!(rig.board().grid().width() == 4 && rig.shows("1,024"));
    (0..6).for_each(|_| rig.tap(&[Equal]));
    assert_eq!(rig.board().grid().width(), 8);
}

#[test]
fn space_and_enter_press_nothing_behind_the_game() {
    let mut rig = Rig::launch(None);
    rig.tap(&[ArrowRight, Space]);
    rig.tap(&[Space]);
    rig.tap(&[Escape]);
    rig.tap(&[ArrowDown, Escape]);
    rig.tap(&[Enter, Space]);
    assert_eq!((rig.phase(), rig.board().moves()), (Some(Phase::Running), 1));
}

#[test]
fn a_late_hard_drop_does_not_fall_on_the_next_piece() {
    let mut rig = Rig::with(blocks(timed(), &[], "OO"));
    rig.boards().act(BoardId::PLAYER, Action::Fall);
    rig.wait(600);
    rig.tap(&[Space]);
    assert_eq!((rig.board().moves(), rig.game().piece_corner()), (1, (4, 19)));
}

#[test]
fn keys_still_being_pressed_cannot_dismiss_the_results() {
    let mut rig = Rig::with(blocks(timed(), &["#########."; 20], "O"));
    rig.tap(&[Space, Space]);
    rig.tap(&[Space]);
    assert_eq!(rig.phase(), Some(Phase::Ending));
    for _ in 0..12 {
        rig.tap(&[Space, Enter, ArrowDown, Escape]);
        rig.wait(200);
    }
    rig.wait(500);
    rig.tap(&[Space]);
    assert_eq!(rig.phase(), Some(Phase::Results));
    assert!(["Game over", "PIECES", "TIME"].iter().all(|text| rig.shows(text)));
    rig.tap(&[Enter]);
    assert_eq!((rig.phase(), rig.board().moves()), (Some(Phase::Running), 0));
}

#[test]
fn the_win_banner_comes_once() {
    let mut rig = Rig::with(twenty48(&["1024 1024 . .", "1024 . . .", "1024 . . .", ". . . ."]));
    rig.tap(&[ArrowLeft]);
    assert_eq!((rig.count::<Banner>(), rig.phase()), (1, Some(Phase::Running)));
    rig.wait(2500);
    for key in [ArrowUp, ArrowUp, Escape, Escape, ArrowRight] {
        rig.tap(&[key]);
        assert_eq!(rig.count::<Banner>(), 0);
    }
    assert_eq!(rig.board().progress().unwrap().best.value(), 4096);
}

#[test]
fn a_win_on_the_last_move_is_in_the_results() {
    let mut rig =
        Rig::with(twenty48(&["1024 1024 8 16", "8 16 32 64", "16 32 64 128", "32 64 128 256"]));
    rig.tap(&[ArrowLeft]);
    assert!(rig.shows("2048!"));
    rig.wait(1400);
    assert!(rig.shows("You made 2048!") && rig.shows("MOVES"));
}

#[test]
fn after_any_game_one_press_at_home_plays_it_again() {
    let mut rig = Rig::launch(None);
    rig.press(Navigate::Choose(GameKind::Blocks));
    rig.tap(&[Enter]);
    let query = rig.query();
    rig.skip(2000);
    rig.lose();
    rig.tap(&[Escape]);
    assert_eq!(rig.screen(), Screen::Home);
    rig.tap(&[Enter]);
    assert_eq!((rig.screen(), rig.query()), (Screen::Play, query));
}

#[test]
fn escape_leads_from_a_replay_to_its_results_and_never_closes_the_window_by_itself() {
    let mut rig = Rig::linked(&Default::default(), "game=blocks&mode=sprint");
    rig.skip(2000);
    rig.lose();
    assert!(rig.shows("0 of 40 rows"));
    let key = rig.app.world().resource::<crate::app::session::Session>().recorded_as.unwrap();
    rig.press(crate::app::session::StartAction::Watch(key));
    rig.tap(&[Escape]);
    rig.skip(1000);
    assert!(rig.phase() == Some(Phase::Results) && rig.shows("0 of 40 rows"));
    for _ in 0..4 {
        rig.tap(&[Escape]);
        rig.skip(1000);
    }
    assert!(rig.shows("Close Tilefall?") && rig.app.should_exit().is_none());
    rig.tap(&[KeyY]);
    assert!(rig.app.should_exit().is_some());
}

//! Achievements, as a player meets them.

use bevy::prelude::{KeyCode::*, *};

use super::screen::ChooseLook;
use crate::{
    app::{
        base::{routes::Navigate, screen::Screen},
        board::BoardId,
        tests::Rig,
    },
    rules::testing,
    store::{
        settings::{Pick, TileStyle},
        tests::Memory,
    },
};

#[test]
fn an_award_is_announced_once_and_kept_and_two_earn_a_style() {
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Open(Screen::Awards));
    rig.assert_fits_in_each_form("awards");
    rig.press(ChooseLook(Pick::TileStyle, 1));
    assert_eq!(rig.notices(), ["This unlocks at 2 awards. You have 0."]);
    assert_eq!(memory.open().settings().tile_style, TileStyle::Classic);

    let mut rig = Rig::linked(&memory, "game=blocks");
    let mut clear_four = || {
        rig.seat(BoardId::PLAYER, testing::blocks(testing::timed(), &["#####.####"; 4], "II"));
        rig.tap(&[ArrowUp, Space]);
        rig.wait(100);
        let notices = rig.notices();
        rig.skip(5000);
        notices
    };
    assert_eq!(clear_four(), ["Award earned: Four at once · Spotless. It unlocks a new look!"]);
    assert_eq!(clear_four(), [""; 0]);

    let mut rig = Rig::on_home(&memory);
    assert!(rig.shows("2 of 30 earned"));
    rig.press(Navigate::Open(Screen::Awards));
    rig.press(ChooseLook(Pick::TileStyle, 1));
    assert_eq!(memory.open().settings().tile_style, TileStyle::Flat);
}

#[test]
fn a_bot_earns_nothing() {
    let memory = Memory::default();
    let mut rig = Rig::linked(&memory, "game=fusion&bot=greedy&seed=1");
    rig.until(|rig| rig.board().well().unwrap().rows() > 0);
    assert_eq!(memory.open().feats(), default());
}

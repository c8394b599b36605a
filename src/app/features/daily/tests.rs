//! Tests of the daily challenge.

use bevy::prelude::KeyCode::*;

use crate::{
    app::{
        base::{
            routes::{CopyDaily, Navigate},
            screen::Screen,
            system,
        },
        session::{Session, StartAction},
        shell::page::TurnPage,
        tests::Rig,
    },
    rules::{Day, GameKind, Mode, testing::options},
    store::tests::{Memory, played_with},
};

#[test]
fn a_day_has_one_game_and_adds_to_the_streak_the_calendar_and_a_result_to_share() {
    let (memory, today) = (Memory::default(), Day::at(system::now()));
    for ago in [1, 2, 40] {
        let day = options("game=2048&mode=daily").numbered(today.0 - ago);
        memory.open().finish(played_with(day, ago.into(), 20));
    }
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Open(Screen::Daily));
    assert!(rig.shows("2 days") && rig.shows("Not yet"));
    rig.press(StartAction::Mode(GameKind::Fusion, Mode::Daily));
    // Midnight may have passed since the test began.
    let day = Day(rig.app.world().resource::<Session>().current.unwrap().edition);
    let first = rig.board().clone();
    let same_seed = format!("game=fusion&seed={}", day.seed(GameKind::Fusion));
    assert!(Rig::linked(&Memory::default(), &same_seed).board().tiles().eq(first.tiles()));
    rig.lose();
    rig.press(CopyDaily(GameKind::Fusion, day));
    let (shared, days) = (rig.copied(), if day == today { "3 days" } else { "1 day" });
    let start = format!("Tilefall daily {} · Fusion\n{} points", day.date(), rig.board().score());
    assert!(
        shared.replace(',', "").starts_with(&start)
            && shared.contains(&format!("first try · no help\nStreak: {days}")),
        "{shared}"
    );

    rig.tap(&[Escape]);
    assert!(rig.screen() == Screen::Daily);
    if day == today {
        rig.press(CopyDaily(GameKind::Fusion, day));
        assert_eq!(rig.copied(), shared);
    }
    rig.assert_fits_everywhere("the daily challenge");
    let this_month = rig.texts();
    rig.press(TurnPage(-1));
    assert_ne!(rig.texts(), this_month);
}

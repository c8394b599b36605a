//! What is asked about before it happens, what is not, and where Back leads.

use bevy::prelude::{AppExit, KeyCode::*};

use super::Rig;
use crate::{
    app::{
        base::{
            action::UiAction,
            devices::BackPressed,
            host::Capabilities,
            routes::{Navigate, TransferAction},
            screen::{Phase, Redraw, Screen},
        },
        session::{Autoplay, AutoplayDialog, GameAction},
    },
    rules::{GameKind, testing::options},
    store::{
        SETTINGS,
        tests::{Memory, played_with},
    },
};

const SPRINT: &str = "game=blocks&mode=sprint&seed=7";

#[test]
fn the_key_for_the_bot_asks_before_it_hands_a_game_over() {
    let mut rig = Rig::linked(&Memory::default(), SPRINT);
    let is_on = |rig: &Rig| rig.app.world().resource::<Autoplay>().is_on();
    for (answer, is_wanted) in [(Space, false), (KeyY, true)] {
        rig.wait(1600);
        rig.tap(&[KeyB]);
        assert!(rig.shows("Let a bot play?") && !is_on(&rig));
        rig.tap(&[answer]);
        assert_eq!((is_on(&rig), rig.phase()), (is_wanted, Some(Phase::Running)));
    }
}

#[test]
fn a_false_start_is_quit_at_once_and_a_saved_game_hides_no_record() {
    let memory = Memory::default();
    let mut record = played_with(options(SPRINT), 1, 20);
    (record.summary.outcome.is_won, record.summary.outcome.ticks) = (true, 15_000);
    memory.open().finish(record);
    for (ms, saves) in [(8000, 0), (61_000, 1)] {
        let mut rig = Rig::linked(&memory, SPRINT);
        rig.skip(1500 + ms);
        rig.tap(&[Space]);
        rig.tap(&[KeyQ]);
        assert_eq!(rig.shows("Quit this game?"), saves == 1);
        rig.tap(&[KeyY]);
        assert_eq!((rig.screen(), memory.open().saves().len()), (Screen::Home, saves));
        assert!(rig.mentions("Best 1:00.00"));
        rig.assert_fits_everywhere("the title, with a record");
    }
}

#[test]
fn one_drop_too_many_on_enter_starts_no_new_game() {
    let memory = Memory::default();
    let keys = "[keys]\nhard_drop = [\"Space\", \"Enter\"]";
    memory.contents().files.insert(SETTINGS.into(), keys.into());
    let mut rig = Rig::linked(&memory, "game=blocks");
    rig.lose();
    rig.tap(&[Enter]);
    assert_eq!(rig.phase(), Some(Phase::Results));
    rig.tap(&[ArrowDown, Enter]);
    assert_eq!((rig.phase(), rig.board().moves()), (Some(Phase::Running), 0));
}

#[test]
fn closing_asks_on_every_screen_while_games_cannot_be_saved() {
    let from_pause = |rig: &mut Rig, commands: &[UiAction]| {
        rig.tap(&[Escape]);
        commands.iter().for_each(|&ui_action| rig.press(ui_action));
    };
    for way in 0..3 {
        let memory = Memory::default();
        memory.contents().changes_left = Some(0);
        let mut rig = Rig::under_way(&memory, GameKind::Blocks);
        match way {
            0 => from_pause(&mut rig, &[Navigate::Open(Screen::Settings).into()]),
            1 => from_pause(&mut rig, &[GameAction::Quit.into(), GameAction::Yes.into()]),
            _ => rig.lose(),
        }
        rig.close();
        assert!(rig.shows("Close Tilefall?") && rig.app.should_exit().is_none(), "{way}");
        rig.tap(&[KeyY]);
        assert_eq!(rig.app.should_exit(), Some(AppExit::Success));
    }
}

#[test]
fn back_pauses_and_then_goes_a_screen_at_a_time_to_the_title() {
    let memory = Memory::default();
    let mut rig = Rig::under_way(&memory, GameKind::Blocks);
    let back = |rig: &mut Rig| {
        rig.app.world_mut().write_message(BackPressed);
        rig.frame();
        (rig.screen(), rig.phase())
    };
    let paused = (Screen::Play, Some(Phase::Paused));
    assert_eq!(back(&mut rig), paused);
    for ui_action in actions![Navigate::Open(Screen::Settings), GameAction::Quit, AutoplayDialog] {
        rig.press(ui_action);
        assert_eq!(back(&mut rig), paused);
    }
    assert_eq!([back(&mut rig), back(&mut rig)], [(Screen::Home, None); 2]);
    assert_eq!((memory.open().saves().len(), rig.app.should_exit()), (1, None));
}

#[test]
fn the_warning_about_a_browser_fits_with_its_button_and_without() {
    let mut rig = Rig::launch(None);
    rig.trigger(TransferAction::WarnOfErasure);
    for can_install in [false, true] {
        rig.app.world_mut().resource_mut::<Capabilities>().can_install = can_install;
        rig.app.insert_resource(Redraw(true));
        rig.frame();
        rig.assert_fits_everywhere("the warning");
    }
}

//! Tests of the Journey, from its first lesson to its ending.

use bevy::prelude::{GamepadButton, KeyCode::*};

use super::{JourneyAction, guide::Cue};
use crate::{
    app::{
        base::{
            devices::Device,
            library::Library,
            routes::Navigate,
            screen::{Phase, Screen},
        },
        board::BoardId,
        session::{GameAction, Guided, Hinted, StartAction},
        tests::Rig,
    },
    rules::{
        Action, Direction,
        journey::{LESSONS, LEVELS},
    },
    store::{
        Aids,
        settings::Switch,
        tests::{Memory, journey::try_at},
    },
};

/// Returns a storage in which the levels up to `last` are won.
pub fn won_up_to(last: u32) -> Memory {
    let memory = Memory::default();
    let mut store = memory.open();
    (1..=last).for_each(|number| {
        store.finish(try_at(number, 1 + (number % 3) as u8, number.into(), Aids::default()))
    });
    store.flush();
    memory
}

impl Rig {
    fn cue(&self) -> Cue {
        *self.app.world().resource::<Cue>()
    }

    fn stars(&self, number: u32) -> u8 {
        self.app.world().resource::<Library>().journey().level(number).stars
    }

    /// Presses whichever key the guide points at, until it has no more to say.
    fn follow_guide(&mut self) {
        while let Cue::Do(_, action) = self.cue() {
            let key = match action {
                Action::Left => ArrowLeft,
                Action::Right => ArrowRight,
                Action::Turn(_) => ArrowUp,
                Action::Hold => KeyC,
                Action::Slide(Direction::Left) => KeyA,
                Action::Slide(Direction::Down) => KeyS,
                Action::Slide(_) => KeyD,
                _ => Space,
            };
            assert!(
                self.texts().iter().all(|text| !text.starts_with("lesson-")),
                "{:?}",
                self.texts()
            );
            self.tap(&[key]);
            self.skip(if matches!(action, Action::HardDrop | Action::Slide(_)) {
                5000
            } else {
                50
            });
        }
    }

    fn lose_level(&mut self) {
        while self.phase() != Some(Phase::Results) {
            self.boards().act(BoardId::PLAYER, Action::HardDrop);
            self.skip(1000);
        }
        self.skip(1000);
    }
}

#[test]
fn one_press_opens_the_first_lesson_and_the_guide_leads_to_three_stars_in_each() {
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    for number in 1..=LESSONS {
        rig.tap(&[Enter]);
        rig.skip(300);
        assert_eq!(rig.query(), format!("game=fusion&mode=journey&level={number}"));
        assert!(rig.app.world().resource::<Guided>().0.is_some(), "level {number}");
        if number % 2 == 1 {
            rig.assert_fits_in_each_form(&format!("lesson {number}"));
        }
        rig.follow_guide();
        assert_eq!((rig.phase(), rig.stars(number)), (Some(Phase::Results), 3), "level {number}");
    }
    rig.assert_fits_in_each_form("a won level");
    rig.close();
    let mut rig = Rig::on_home(&memory);
    assert!(rig.shows("Journey · 7"));
    rig.pad(&[GamepadButton::South]);
    rig.skip(300);
    assert_eq!(rig.screen(), Screen::Journey);
    rig.pad(&[GamepadButton::South]);
    rig.skip(300);
    assert_eq!(rig.query(), "game=fusion&mode=journey&level=7");
}

#[test]
fn the_guide_speaks_of_the_device_in_hand_and_lets_a_player_stray() {
    let mut rig = Rig::linked(&Memory::default(), "game=fusion&mode=tutorial&step=1");
    rig.skip(100);
    assert!(rig.mentions("Move ") && !rig.mentions("Drag "));
    rig.press(GameAction::Pause);
    rig.press(GameAction::Resume);
    rig.skip(100);
    assert!(rig.mentions("Drag "), "a mouse gets the hand");
    rig.app.insert_resource(Device::Touch);
    rig.skip(100);
    assert!(rig.mentions("Drag ") && !rig.mentions("Move "));
    rig.assert_fits_in_each_form("a lesson by touch");
    rig.tap(&[Space]);
    rig.skip(3000);
    assert!(rig.cue() == Cue::Astray && rig.app.world().resource::<Guided>().0.is_none());
    rig.tap(&[KeyU]);
    rig.skip(300);
    rig.follow_guide();
    assert!(rig.stars(1) == 1 && rig.mentions("without undo or hints"));
}

#[test]
fn a_hint_neither_replaces_a_lessons_guide_nor_costs_a_star() {
    let mut rig = Rig::linked(&won_up_to(1), "game=fusion&mode=journey&level=2");
    rig.set(|settings| settings[Switch::Hints] = true);
    rig.tap(&[KeyH]);
    rig.skip(2000);
    rig.follow_guide();
    assert_eq!(rig.stars(2), 3);
}

#[test]
fn the_offer_to_try_again_goes_when_the_player_plays_on() {
    let mut rig = Rig::linked(&Memory::default(), "game=fusion&mode=journey&level=1");
    for cue in [Cue::Astray, Cue::Nothing] {
        rig.tap(&[Space]);
        rig.skip(3000);
        assert_eq!((rig.cue(), rig.phase()), (cue, Some(Phase::Running)));
    }
}

#[test]
fn the_map_shows_each_level_and_opens_only_those_that_are_reached() {
    let mut rig = Rig::on_home(&won_up_to(23));
    rig.tap(&[Enter]);
    assert!(rig.shows("Glacier") && rig.shows("LEVEL 24") && rig.shows("47"));
    rig.assert_fits_everywhere("the map");
    rig.resize(1280, 720, 1.0);
    rig.tap(&[ArrowRight]);
    rig.skip(50);
    rig.tap(&[Enter]);
    assert!(rig.screen() == Screen::Journey && rig.shows("Win level 24 first"));
    rig.press(JourneyAction::Chapter(-1));
    rig.press(JourneyAction::Level(20));
    rig.assert_fits_in_each_form("a rival's card");
    rig.press_all(&[JourneyAction::Level(13), JourneyAction::Play]);
    assert_eq!(rig.query(), "game=fusion&mode=journey&level=13");
}

#[test]
fn no_two_levels_of_the_map_overlap() {
    let mut rig = Rig::on_home(&won_up_to(15));
    rig.tap(&[Enter]);
    for (width, height) in [(360, 640), (390, 844), (640, 360), (844, 390), (820, 720), (1280, 720)]
    {
        rig.resize(width, height, 1.0);
        let buttons = rig.buttons();
        for (index, (ui_action, area)) in buttons.iter().enumerate() {
            let other =
                buttons[..index].iter().find(|(_, other)| !other.intersect(*area).is_empty());
            assert_eq!(other, None, "{ui_action:?} at {width}×{height}");
        }
    }
}

#[test]
fn after_three_losses_a_level_offers_hints_and_a_way_past_it() {
    let mut rig = Rig::linked(&won_up_to(23), "game=fusion&mode=journey");
    rig.assert_fits_in_each_form("a level");
    let first = rig.board().clone();
    for _ in 0..2 {
        rig.lose_level();
        assert!(rig.shows("Not this time") && !rig.shows("Skip"));
        rig.tap(&[Enter]);
        assert_eq!(rig.board().fusion().unwrap().previews(), first.fusion().unwrap().previews());
    }
    rig.lose_level();
    rig.assert_fits_in_each_form("a level that is lost again");
    rig.press(GameAction::RestartWithHints);
    rig.until(|rig| rig.app.world().resource::<Hinted>().0.is_some());
    rig.lose_level();
    rig.press(StartAction::Level(25));
    assert_eq!((&*rig.query(), rig.stars(24)), ("game=fusion&mode=journey&level=25", 0));
}

#[test]
fn a_level_that_was_left_goes_on_where_it_stood() {
    let memory = won_up_to(54);
    let mut rig = Rig::linked(&memory, "game=fusion&mode=journey&level=55");
    rig.skip(2000);
    rig.tap(&[Space]);
    rig.skip(2000);
    let grid = rig.board().grid().clone();
    rig.press(GameAction::Pause);
    rig.close();
    let mut rig = Rig::on_home(&memory);
    rig.tap(&[Enter]);
    assert_eq!((rig.board().grid(), rig.board().moves()), (&grid, 1));
}

#[test]
fn a_level_of_ones_own_opens_as_a_puzzle_does_and_counts_for_no_other() {
    let mut rig = Rig::on_home(&Memory::default());
    let text = "title: Mine\ngoal: stones\nstars: 3 2 1\npieces: I 2 4 2 4\n# . . . . #\n";
    rig.drop_text(&text.replace("3 2 1", "many"));
    assert!(rig.notices()[0].starts_with("mine.txt, line 3: “many”"), "{:?}", rig.notices());
    rig.drop_text(text);
    assert!(rig.shows("Mine") && rig.shows("2 stones left"));
    rig.tap(&[Space]);
    rig.skip(4000);
    assert!(rig.shows("No stone left") && rig.mentions("Every star"));
    assert_eq!(rig.app.world().resource::<Library>().journey().total_stars(), 0);
}

#[test]
fn the_ending_brings_its_mountain_down_and_leads_to_ascent() {
    let mut rig = Rig::on_home(&won_up_to(LEVELS));
    rig.tap(&[Enter]);
    (0..5).for_each(|_| rig.press(JourneyAction::Chapter(1)));
    if !rig.shows("The ending") {
        rig.press(JourneyAction::Level(LEVELS));
    }
    rig.press(Navigate::Open(Screen::Finale));
    rig.skip(9000);
    let finale = rig.boards().game(BoardId::DEMO).unwrap().board().clone();
    assert!(
        finale.is_over() && finale.progress().unwrap().is_won() && rig.shows("120 of 180 stars")
    );
    rig.assert_fits_everywhere("the ending");
    rig.tap(&[Enter]);
    assert_eq!(rig.query(), "game=fusion&mode=ascent");
}

#[test]
fn the_home_screen_offers_ascent_once_the_first_chapter_is_done() {
    assert!(!Rig::on_home(&won_up_to(9)).shows("Ascent"));
    let mut rig = Rig::on_home(&won_up_to(10));
    assert!(rig.shows("Ascent"));
    rig.assert_fits_in_each_form("the home screen with Ascent");
}

#[test]
fn no_button_spends_a_lessons_slide_before_it_is_explained() {
    let mut tried = 0;
    for number in 1..=LESSONS {
        let mut rig =
            Rig::linked(&Memory::default(), &format!("game=fusion&mode=journey&level={number}"));
        rig.skip(300);
        let slides = |rig: &Rig| rig.board().fusion().unwrap().slides();
        let before = slides(&rig);
        if before > 0 && !matches!(rig.cue(), Cue::Do(_, Action::Slide(_))) {
            for direction in [Direction::Left, Direction::Right] {
                rig.trigger(GameAction::Play(Action::Slide(direction)));
                rig.skip(3000);
            }
            assert_eq!(slides(&rig), before, "level {number}");
            tried += 1;
        }
    }
    assert!(tried > 0);
}

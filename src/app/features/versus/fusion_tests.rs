//! Matches of Fusion in the window: against a level, a rival, and a second person.

use bevy::{
    input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent},
    prelude::{KeyCode::*, *},
};

use crate::{
    app::{
        base::{library::Library, screen::Phase},
        board::BoardId,
        session::GameAction,
        tests::Rig,
    },
    bots::tests::{bot, plan},
    rules::{
        Action, Direction, Header, Moment, Recording, fusion::Fusion, puzzle::Puzzle,
        testing::options,
    },
    store::{settings::Hand, tests::Memory},
};

const TWO: &str = "mode=versus&opponent=person&seed=5";

impl Rig {
    fn fusion_match(memory: &Memory, query: &str) -> Self {
        let mut rig = Self::linked(memory, &format!("game=fusion&{query}"));
        rig.until(|rig| rig.phase() == Some(Phase::Running));
        rig
    }

    fn wells(&self) -> [&Fusion; 2] {
        [self.game(), self.game().rival().unwrap()].map(|game| game.board().fusion().unwrap())
    }

    /// Begins both wells of the match again from the fields of a level.
    fn set_wells(&mut self, query: &str, fields: &str) {
        let level = Puzzle::read_stored(&format!("goal: rival\nseed: 1\n{fields}")).unwrap();
        let header = Header::new(options(&format!("game=fusion&{query}")), 0);
        let header = Header { puzzle: Some(level.into()), ..header };
        self.boards().insert(BoardId::PLAYER, Recording::new(header));
        self.frame();
    }
}

#[test]
fn a_bot_of_fusion_keeps_its_pace_and_stands_still_in_a_pause() {
    let mut rig = Rig::fusion_match(&Memory::default(), "mode=versus&opponent=4&seed=5");
    rig.frame_length = std::time::Duration::from_millis(50);
    rig.wait(10_000);
    let pieces = rig.wells()[1].well().pieces();
    assert!((3..=5).contains(&pieces), "{pieces}");
    rig.tap(&[Escape]);
    rig.skip(6000);
    assert_eq!(rig.wells()[1].well().pieces(), pieces);
}

#[test]
fn a_saved_match_of_fusion_continues_and_its_replay_plays_true() {
    let (memory, query) = (Memory::default(), "mode=versus&opponent=8");
    let mut rig = Rig::fusion_match(&memory, query);
    rig.tap(&[Space]);
    rig.until(|rig| rig.wells()[1].well().pieces() > 2);
    rig.tap(&[Escape]);
    rig.skip(2000);
    let grids = |rig: &Rig| rig.wells().map(|well| well.well().grid().clone());
    let saved = grids(&rig);
    drop(rig);

    let mut rig = Rig::on_home(&memory);
    rig.tap(&[Enter]);
    rig.until(|rig| rig.phase().is_some_and(|phase| phase != Phase::Loading));
    assert!(grids(&rig) == saved);
    if rig.phase() == Some(Phase::Paused) {
        rig.trigger(GameAction::Resume);
    }
    let pieces = rig.wells()[1].well().pieces();
    rig.until(|rig| rig.wells()[1].well().pieces() > pieces);
    while rig.phase() != Some(Phase::Results) {
        rig.tap(&[Space, Space, Space]);
        rig.skip(250);
    }
    rig.skip(2000);
    assert!(rig.shows("You lose") && rig.shows("0 – 3"));
    let (played, key) = (rig.game().clone(), memory.open().games().next().unwrap().key());
    let mut playback =
        rig.app.world_mut().resource_mut::<Library>().replay(key).unwrap().playback();
    while !playback.seek(Moment::End) {}
    assert!(*playback.game() == played);
}

#[test]
fn a_level_shows_its_rival_the_stones_and_the_stars_in_reach() {
    let query = "mode=journey&level=20";
    let mut rig = Rig::fusion_match(&Memory::default(), query);
    rig.set_wells(query, "stars: 9 5 1\npieces: O # # # #\n# # . . # #\n# # . . # #");
    assert!(rig.shows("Grumbold") && rig.shows("0 / 1"));
    rig.tap(&[Space]);
    rig.wait(200);
    assert_eq!(rig.wells()[1].incoming(), Some(4));
    assert!(rig.shows("Sends 4 stones") && rig.shows("4"));
    rig.wait(600);
    assert!(rig.shows("1 / 5"));
}

#[test]
fn each_of_two_people_has_three_slides() {
    let mut rig = Rig::fusion_match(&Memory::default(), TWO);
    assert!(rig.shows("Z X C") && rig.shows("J K L"));
    let fields = "stars: 9 9 9\nslides: 3\n. 2 4 . . .\n. . 8 . . .";
    let spent = |rig: &Rig| rig.wells().map(Fusion::slides_spent);
    for (keys, slides) in [([KeyZ, KeyX, KeyC], [1, 0]), ([KeyJ, KeyK, KeyL], [0, 1])] {
        for key in keys {
            rig.set_wells(TWO, fields);
            rig.tap(&[key]);
            assert_eq!(spent(&rig), slides, "{key:?}");
        }
    }
    rig.set_wells(TWO, fields);
    let pads = [(); 2].map(|()| rig.app.world_mut().spawn_empty().id());
    for (pad, slides) in [(pads[0], [0, 1]), (pads[1], [0, 2]), (pads[0], [1, 2])] {
        let way = if slides == [0, 2] { 1.0 } else { -1.0 };
        for value in [way, 0.0] {
            let change = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::RightStickX, value);
            rig.app.world_mut().write_message(RawGamepadEvent::from(change));
            rig.frame();
        }
        rig.wait(900);
        assert_eq!(spent(&rig), slides);
    }
}

#[test]
fn every_kind_of_fusion_match_fits_and_has_its_slide_buttons() {
    for query in ["mode=versus&opponent=1", "mode=journey&level=50", TWO] {
        let mut rig = Rig::fusion_match(&Memory::default(), query);
        rig.frame();
        let slide = GameAction::Play(Action::Slide(Direction::Down)).into();
        assert_eq!(rig.buttons().iter().any(|&(action, _)| action == slide), query != TWO);
        rig.assert_fits_in_each_form(query);
        rig.set(|settings| settings.touch_buttons = Some(Hand::Right));
        rig.assert_fits_in_each_form(query);
    }
}

#[test]
fn a_rival_waits_for_a_player_who_stalls_but_a_bot_of_versus_does_not() {
    for (query, waits) in [("mode=journey&level=10", true), ("mode=versus&opponent=4", false)] {
        let mut rig = Rig::fusion_match(&Memory::default(), query);
        let pieces = |rig: &mut Rig| rig.wells()[1].well().pieces();
        rig.until(|rig| rig.game().elapsed_ms() > 5000);
        let before = pieces(&mut rig);
        rig.until(|rig| rig.game().elapsed_ms() > 11_000);
        assert_eq!(pieces(&mut rig) == before, waits, "{query}");
        rig.tap(&[Space]);
        rig.until(|rig| pieces(rig) > before);
    }
}

#[test]
fn a_rival_keeps_step_with_a_quick_player() {
    let mut rig = Rig::fusion_match(&Memory::default(), "mode=journey&level=20");
    let mut greedy = bot("greedy", rig.board());
    while rig.board().moves() < 15 {
        rig.until(|rig| rig.board().can_act());
        rig.wait(300);
        plan(&mut greedy, rig.board())
            .into_iter()
            .for_each(|action| rig.boards().act(BoardId::PLAYER, action));
        rig.wait(50);
    }
    // By the game's clock it would have played four pieces at most.
    assert!(rig.game().elapsed_ms() < 15_000 && rig.wells()[1].well().pieces() >= 7);
}

//! Racing a replay.

use bevy::prelude::KeyCode::*;

use super::Rig;
use crate::{
    app::{
        base::{routes::Navigate, screen::Phase},
        board::BoardId,
        features::modes::ModesAction,
        session::{Session, StartAction, ViewerAction},
    },
    launch::Launch,
    rules::{GameKind, Header, Mode, Recording, testing::options, tests::play_sensibly},
    store::{
        Aids, Replay,
        settings::Hand,
        tests::{Memory, played_with},
    },
};

fn sprint() -> Replay {
    let mut played = Recording::new(Header::new(options("game=blocks&mode=sprint"), 5));
    play_sensibly(&mut played, 300, 400);
    assert!(played.game.board().rows_that_count() >= 40);
    Replay::of(&played, 1, Aids::default(), 1_790_000_000)
}

impl Rig {
    fn assert_pacer_is_level(&mut self) {
        let (ticks, seed) = (self.game().ticks(), self.app.world().resource::<Session>().seed);
        assert_eq!((self.boards().game(BoardId::PACER).unwrap().ticks(), seed), (ticks, 5));
    }
}

#[test]
fn ones_best_plays_beside_the_game_on_its_seed_and_again_after_a_restart() {
    let (memory, best) = (Memory::default(), sprint());
    memory.open().finish(best.clone());
    let mut rig = Rig::open(&memory, Launch::default());
    rig.press(Navigate::Choose(GameKind::Blocks));
    rig.press(ModesAction::Select(Mode::Sprint));
    rig.press(StartAction::Race(Some(best.summary.key())));
    rig.skip(7000);
    rig.assert_pacer_is_level();
    assert!(rig.mentions("You: −"));
    rig.tap(&[KeyR]);
    rig.wait(100);
    rig.assert_pacer_is_level();
    assert!(rig.shows("Level"));
}

#[test]
fn a_race_with_a_friends_replay_is_saved_with_it() {
    let memory = Memory::default();
    let mut rig = Rig::open(&memory, Launch { replay: Some(sprint()), ..Launch::default() });
    rig.press(ViewerAction::More);
    rig.press(StartAction::Race(None));
    rig.skip(9000);
    rig.tap(&[Space]);
    rig.tap(&[Escape]);
    rig.wait(100);
    let mut again = Rig::open(&memory, Launch::default());
    again.trigger(StartAction::Mode(GameKind::Blocks, Mode::Sprint));
    again.until(|rig| rig.phase() == Some(Phase::Paused));
    again.wait(500);
    again.assert_pacer_is_level();
}

#[test]
fn a_race_fits_in_each_game() {
    for query in ["game=blocks&mode=sprint", "game=fusion&mode=race", "game=2048&mode=race"] {
        let replay = Some(played_with(options(query), 1, 20));
        let mut rig = Rig::open(&Memory::default(), Launch { replay, ..Launch::default() });
        rig.trigger(StartAction::Race(None));
        rig.skip(2000);
        rig.assert_fits_in_each_form(query);
        rig.set(|settings| settings.touch_buttons = Some(Hand::Right));
        rig.assert_lies_within(&[(360, 640, 1.0), (640, 360, 1.0), (844, 390, 2.0)], query);
    }
}

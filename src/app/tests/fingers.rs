//! More than one finger, strokes that begin on a button, and a phone that is turned.

use bevy::{input::touch::TouchPhase::*, prelude::*};

use super::Rig;
use crate::{
    app::{
        base::{
            action::UiAction,
            routes::{CoachAction, Navigate},
            screen::{Phase, Screen},
        },
        features::settings::actions::{SettingsAction, Tab},
        session::GameAction,
    },
    rules::{Action, GameKind},
    store::tests::Memory,
};

const MIDDLE: Vec2 = Vec2::new(180.0, 330.0);
/// From the start of seed 7, each of these moves a tile.
const WAYS: [Vec2; 3] = [Vec2::NEG_X, Vec2::X, Vec2::NEG_X];

impl Rig {
    /// Drags a finger from `from` by `by`, and leaves it down.
    fn drag(&mut self, id: u64, from: Vec2, by: Vec2) {
        self.finger_at(id, Started, from);
        (1..=4).for_each(|step| self.finger_at(id, Moved, from + by * step as f32 / 4.0));
    }

    fn swipe(&mut self, id: u64, from: Vec2, by: Vec2) {
        self.drag(id, from, by);
        self.finger_at(id, Ended, from + by);
    }
}

#[test]
fn a_resting_thumb_costs_no_stroke() {
    for (kind, ways) in [(GameKind::Twenty48, WAYS), (GameKind::Blocks, [Vec2::Y; 3])] {
        let (mut rig, thumb) = (Rig::on_phone(kind, None), Vec2::new(40.0, 420.0));
        rig.finger_at(0, Started, thumb);
        rig.wait(600);
        for way in ways {
            rig.finger_at(0, Moved, thumb + way * 2.0);
            rig.swipe(1, MIDDLE, way * 80.0);
        }
        let before = rig.board().clone();
        rig.finger_at(0, Ended, thumb);
        assert!(before.moves() == 3 && before.tiles().eq(rig.board().tiles()), "{kind:?}");
    }
}

#[test]
fn a_swipe_counts_before_the_last_finger_has_lifted() {
    let mut rig = Rig::on_phone(GameKind::Twenty48, None);
    (0..).zip(WAYS).for_each(|(id, way)| rig.drag(id, MIDDLE, way * 80.0));
    assert_eq!(rig.board().moves(), 3);
}

#[test]
fn two_fingers_that_go_together_are_one_stroke() {
    let corners = [1, 2].map(|fingers| {
        let mut rig = Rig::on_phone(GameKind::Blocks, None);
        for (step, phase) in (0..).zip([Started, Moved, Moved, Moved, Moved, Moved, Ended]) {
            for id in 0..fingers {
                rig.finger_at(id, phase, MIDDLE + Vec2::new(9.0 * step as f32, 40.0 * id as f32));
            }
        }
        rig.game().piece_corner()
    });
    assert!(corners[0] == corners[1] && corners[0].0 > 3, "{corners:?}");
}

#[test]
fn a_swipe_that_begins_on_a_button_slides_and_presses_nothing() {
    for ui_action in actions![GameAction::Play(Action::Undo), GameAction::Pause, CoachAction::Hint]
    {
        let mut rig = Rig::on_phone(GameKind::Twenty48, None);
        rig.swipe(0, MIDDLE, WAYS[0] * 80.0);
        let button = rig.centre_of(ui_action);
        rig.swipe(0, button, WAYS[1] * 30.0);
        rig.wait(500);
        assert_eq!((rig.board().moves(), rig.phase()), (2, Some(Phase::Running)), "{ui_action:?}");
        assert!(rig.notices().is_empty());
    }
}

#[test]
fn turning_the_phone_pauses_a_timed_game_only() {
    for (kind, phase) in [(GameKind::Blocks, Phase::Paused), (GameKind::Twenty48, Phase::Running)] {
        let mut rig = Rig::on_phone(kind, None);
        rig.swipe(0, MIDDLE, Vec2::X * 30.0);
        rig.resize(360, 580, 1.0);
        rig.frame();
        assert_eq!(rig.phase(), Some(Phase::Running), "a browser's bar comes and goes");
        rig.resize(640, 360, 1.0);
        rig.frame();
        assert_eq!(rig.phase(), Some(phase));
    }
}

#[test]
fn a_tap_lands_after_a_change_of_density_alone() {
    let mut rig = Rig::on_phone(GameKind::Twenty48, None);
    let pause = rig.centre_of(GameAction::Pause.into());
    rig.resize(360, 640, 2.0);
    rig.swipe(0, pause, Vec2::ZERO);
    assert_eq!(rig.phase(), Some(Phase::Paused));
}

#[test]
fn a_player_on_touch_is_shown_no_key() {
    let names_a_key = |text: &String| {
        let mut words = text.split([' ', '+', ',', '.']);
        ["← A", "↓ S", "→ D"].contains(&text.as_str())
            || words.any(|word| ["Ctrl", "Alt", "Esc", "Enter", "Space", "(Y)"].contains(&word))
    };
    let tabs = [Tab::Game, Tab::Feel, Tab::Look, Tab::Sound, Tab::Data];
    let tabs = tabs.map(|tab| UiAction::from(SettingsAction::Tab(tab)));
    let tour = actions![
        GameAction::Pause,
        Navigate::Open(Screen::Help),
        Navigate::Back,
        Navigate::Open(Screen::Settings)
    ];
    for query in
        ["game=fusion", "game=fusion&mode=tutorial&step=5", "game=blocks&mode=finesse", "game=2048"]
    {
        for [width, height] in [[360, 640], [640, 360], [1280, 720]] {
            let mut rig = Rig::linked(&Memory::default(), query);
            rig.resize(width, height, 1.0);
            rig.finger_at(0, Canceled, MIDDLE);
            for ui_action in
                tour.into_iter().chain(tabs.into_iter().filter(|_| query == "game=2048"))
            {
                rig.frame();
                assert_eq!(rig.texts().into_iter().find(names_a_key), None, "{query}");
                let button = rig.centre_of(ui_action);
                rig.swipe(0, button, Vec2::ZERO);
            }
        }
    }
}

#[test]
fn a_thumb_that_rests_on_a_button_presses_nothing_as_it_lifts() {
    let mut rig = Rig::on_phone(GameKind::Twenty48, None);
    let undo = rig.centre_of(GameAction::Play(Action::Undo).into());
    rig.finger_at(0, Started, undo);
    for way in WAYS {
        rig.swipe(1, MIDDLE, way * 80.0);
        rig.wait(200);
    }
    rig.finger_at(0, Ended, undo);
    assert_eq!(rig.board().moves(), 3);
    rig.finger_at(0, Started, undo);
    rig.wait(1000);
    rig.finger_at(0, Ended, undo);
    assert_eq!(rig.board().moves(), 2, "a slow press alone still counts");
}

#[test]
fn a_tap_lands_though_its_button_moves_as_the_hints_for_keys_go() {
    let mut rig = Rig::launch(None);
    rig.resize(360, 640, 1.0);
    let replays = Navigate::Open(Screen::Replays).into();
    let seen = rig.centre_of(replays);
    rig.finger_at(0, Started, seen);
    assert!(rig.centre_of(replays).y > seen.y + 40.0, "the button has left the finger");
    rig.finger_at(0, Ended, seen);
    assert_eq!(rig.screen(), Screen::Replays);
}

#[test]
fn a_flick_down_counts_as_one_key() {
    let mut rig = Rig::on_phone(GameKind::Blocks, None);
    rig.swipe(0, MIDDLE, Vec2::Y * 200.0);
    assert_eq!((rig.board().moves(), rig.game().presses()), (1, 1));
}

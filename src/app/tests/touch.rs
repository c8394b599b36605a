//! The on-screen buttons, and the drag's sensitivity.

use bevy::{
    input::touch::TouchPhase::{self, *},
    prelude::*,
};

use super::Rig;
use crate::{
    app::widgets::OnScreenKey,
    rules::GameKind,
    store::settings::{Amount, Hand, KeyAction},
};

impl Rig {
    pub fn on_phone(kind: GameKind, hand: Option<Hand>) -> Self {
        let mut rig = Self::playing(kind);
        rig.set(|settings| settings.touch_buttons = hand);
        rig.resize(360, 640, 1.0);
        rig
    }

    fn place_of(&mut self, action: KeyAction) -> Vec2 {
        self.buttons()
            .iter()
            .find(|(ui_action, _)| *ui_action == OnScreenKey(action).into())
            .unwrap()
            .1
            .center()
    }

    pub fn finger_at(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.frame();
    }

    fn leftmost(&self) -> i32 {
        self.board().tiles().map(|(cell, _)| cell.x).min().unwrap()
    }
}

#[test]
fn a_button_acts_as_it_goes_down_and_repeats_beside_another() {
    let mut rig = Rig::on_phone(GameKind::Blocks, Some(Hand::Right));
    let ([left, turn], start) = (
        [KeyAction::Left, KeyAction::TurnRight].map(|action| rig.place_of(action)),
        rig.leftmost(),
    );
    rig.finger_at(0, Started, left);
    assert_eq!(rig.leftmost(), start - 1);
    rig.finger_at(1, Started, turn);
    rig.finger_at(1, Ended, turn);
    rig.wait(500);
    let well = rig.board().well().unwrap();
    assert!(
        rig.leftmost() == 0 && well.piece().unwrap().1.quarter_turns == 1 && well.has_held_keys()
    );
    rig.finger_at(0, Canceled, left);
    assert!(!rig.board().well().unwrap().has_held_keys());
}

#[test]
fn the_buttons_change_sides_and_left_stays_left() {
    for (kind, pair) in [
        (GameKind::Fusion, [KeyAction::Left, KeyAction::Right]),
        (GameKind::Twenty48, [KeyAction::GridLeft, KeyAction::GridRight]),
    ] {
        for hand in [Hand::Left, Hand::Right] {
            let mut rig = Rig::on_phone(kind, Some(hand));
            let [left, right] = pair.map(|action| rig.place_of(action).x);
            assert!(left < right && ((left + right) / 2.0 < 180.0) == (hand == Hand::Left));
        }
    }
}

#[test]
fn a_more_sensitive_drag_goes_further() {
    let moved = [50, 100, 200].map(|sensitivity| {
        let mut rig = Rig::on_phone(GameKind::Blocks, None);
        rig.set(|settings| settings.set(Amount::DragSensitivity, sensitivity));
        let start = rig.leftmost();
        rig.finger_at(0, Started, Vec2::new(100.0, 300.0));
        rig.finger_at(0, Moved, Vec2::new(135.0, 300.0));
        rig.leftmost() - start
    });
    assert_eq!(moved, [0, 1, 2]);
}

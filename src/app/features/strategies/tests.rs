//! Tests of the editor of strategies.

use bevy::prelude::KeyCode::*;

use super::DeleteDialog;
use crate::{
    app::{
        base::{
            action::{SliderMove, UiAction},
            routes::Navigate,
            screen::Screen,
        },
        tests::Rig,
    },
    rules::Direction,
    store::tests::Memory,
};

#[test]
fn a_strategy_is_built_and_named_without_typing_and_kept() {
    use super::{EditorAction::*, EditorSlider::*};
    let memory = Memory::default();
    let mut rig = Rig::on_title(&memory);
    rig.press_all(&[Navigate::Open(Screen::Tournament), Navigate::Open(Screen::Strategies)]);
    rig.press_all(
        &[
            New,
            New,
            AddStep(0, Direction::Right),
            AddStep(0, Direction::Up),
            RemoveStep(0),
            AddPhase,
        ]
        .map(UiAction::from),
    );
    rig.press_all(
        &[(Name(1), 1), (Weight(1, 3), 1), (Until(0), -1)]
            .map(|(dial, by)| SliderMove::by(dial, by)),
    );
    let is_warned = |rig: &mut Rig| rig.texts().iter().any(|text| text.contains("never plays"));
    rig.press(AddPhase);
    assert!(!is_warned(&mut rig));
    rig.press(SliderMove::by(Until(1), -1));
    assert!(is_warned(&mut rig));
    rig.assert_fits_in_each_form("the editor");
    rig.press(RemovePhase(2));
    rig.press_all(&actions![SliderMove::by(Strategy, 1), DeleteDialog]);
    rig.tap(&[KeyY]);
    rig.tap(&[Escape]);
    assert!(rig.screen() == Screen::Tournament && rig.mentions("Bold Heron"));
    rig.close();
    let entries: Vec<_> =
        memory.open().settings().strategies.iter().map(|player| player.to_entry()).collect();
    assert_eq!(entries, ["Bold Heron = sequence:LDR+128+corner:20/2/1.5/5"]);
    assert!(Rig::linked(&memory, "game=2048&bot=bold-heron").shows("Bold Heron"));
}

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
    let mut rig = Rig::on_home(&memory);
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

#[test]
fn a_name_is_typed_tapped_or_pasted_and_one_that_is_taken_is_refused() {
    use bevy::input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    };

    use super::{
        EditorAction::New,
        naming::{NameDialog, Rename},
    };
    use crate::app::base::{
        host::{DataReceived, Source},
        library::Preferences,
        routes::TextAction,
    };
    // Every character comes from the place of M, which elsewhere mutes the game.
    let type_in = |rig: &mut Rig, text: &str| {
        for sign in text.chars() {
            let logical_key = Key::Character(sign.to_string().into());
            rig.send(KeyboardInput { logical_key, ..rig.key_event(KeyM, ButtonState::Pressed) });
            rig.key_up(KeyM);
            rig.frame();
        }
    };
    let name = |rig: &Rig| rig.app.world().resource::<Preferences>().strategies[1].name.clone();
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    rig.press_all(&[Navigate::Open(Screen::Tournament), Navigate::Open(Screen::Strategies)]);
    rig.press_all(&actions![New, New, NameDialog]);
    rig.assert_fits_everywhere("the dialog for a name");
    let first = rig.app.world().resource::<Preferences>().strategies[0].name.to_lowercase();
    for (text, why) in [(&*first, "Another strategy"), ("Corner", "A built-in bot")] {
        rig.tap(&[ArrowDown]);
        type_in(&mut rig, text);
        rig.tap(&[Enter]);
        assert!(rig.mentions(why) && name(&rig).to_lowercase() != text.to_lowercase());
        rig.tap(&[Escape]);
        rig.press(NameDialog);
    }

    type_in(&mut rig, "Zoë=1x");
    rig.tap(&[Backspace, Space, Space]);
    rig.press_all(&[TextAction::Key('O'), TextAction::Key('K'), TextAction::TurnKeys]);
    rig.press(TextAction::Key('2'));
    let bytes = b" ,\r\n\tand a great deal more than fits\n".to_vec();
    rig.app.world_mut().write_message(DataReceived { source: Source::Clipboard, bytes });
    rig.frame();
    rig.press(Rename);
    let wanted = "Zoë=1 Ok2, and a great d";
    assert!(name(&rig) == wanted && rig.shows(wanted));
    let dial = UiAction::from(super::EditorSlider::Name(0));
    assert!(rig.buttons().iter().all(|(ui_action, _)| *ui_action != dial));
    rig.assert_fits_in_each_form("a strategy with a long name");
    rig.wait(2000);
    assert_eq!(name(&Rig::on_home(&memory)), wanted);
}

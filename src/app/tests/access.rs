//! Languages, themes, the text size and screen readers.

use accesskit::{Action, ActionRequest as Request, NodeId, Role, TreeId};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    prelude::*,
};
use bevy_input_focus::InputFocus;

use super::Rig;
use crate::{
    app::{
        base::{
            host::Capabilities,
            screen::Screen,
            strings::LocalizedText,
            theme::{self, CurrentTheme},
        },
        features::settings::actions::{SettingsAction, Tab},
        platform,
        widgets::Control,
    },
    store::{
        settings::{Amount, Language, Pick, Theme},
        tests::Memory,
    },
};

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let memory = Memory::default();
    let mut rig = Rig::on_title(&memory);
    rig.app.world_mut().resource_mut::<Capabilities>().language =
        Language::of_locale("zh_TW.UTF-8").unwrap();
    rig.open_tab(Tab::Game);
    assert!(rig.shows("设置"));
    rig.press(SettingsAction::Pick(Pick::Language, 1));
    assert!(rig.shows("Settings") && !rig.shows("设置"));
    rig.press(SettingsAction::Pick(Pick::Language, 2));
    assert!(Rig::on_title(&memory).shows("融合"));
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut rig = Rig::on_title(&Memory::default());
    rig.app.world_mut().resource_mut::<Capabilities>().theme = Theme::Light;
    rig.open_tab(Tab::Look);
    assert_eq!(**rig.app.world().resource::<CurrentTheme>(), Theme::Light);
    rig.press(SettingsAction::Pick(Pick::Theme, 1));
    assert_eq!(**rig.app.world().resource::<CurrentTheme>(), Theme::Dark);
}

#[test]
fn a_theme_recolours_all_text_at_once() {
    let mut rig = Rig::on_title(&Memory::default());
    rig.set(|settings| settings.theme = Some(Theme::Light));
    let world = rig.app.world_mut();
    let known =
        [theme::TEXT, theme::QUIET_TEXT, theme::TEXT_ON_ACCENT].map(|tone| tone.of(Theme::Light));
    let colours: Vec<_> = world.query::<&TextColor>().iter(world).map(|colour| colour.0).collect();
    assert!(!colours.is_empty() && colours.iter().all(|colour| known.contains(colour)));
}

#[test]
fn larger_text_is_larger_on_a_desk_and_on_a_phone() {
    for (width, height) in [(1280, 720), (360, 640), (844, 390)] {
        let mut rig = Rig::on_title(&Memory::default());
        rig.resize(width, height, 1.0);
        rig.open_tab(Tab::Game);
        let [usual, large] = [100, 150].map(|size| {
            rig.set(|settings| settings.set(Amount::TextSize, size));
            let world = rig.app.world_mut();
            let mut texts = world.query::<(&LocalizedText, &ComputedNode)>();
            texts
                .iter(world)
                .find(|(phrase, _)| **phrase == "setting-ghost".into())
                .unwrap()
                .1
                .size
                .y
        });
        assert!(large >= 1.45 * usual, "{usual} and {large} at {width}×{height}");
    }
}

#[test]
fn a_screen_reader_finds_a_name_on_every_control_and_can_press_it() {
    let mut rig = Rig::open_with(&Memory::default(), default(), platform::screen_reader_plugin);
    rig.app.world().resource::<AccessibilityRequested>().set(true);
    let names = |rig: &mut Rig| {
        rig.frame();
        let world = rig.app.world_mut();
        let mut controls = world.query::<(Entity, &Control, Option<&AccessibilityNode>)>();
        let name = |(entity, control, node): (Entity, &Control, Option<&AccessibilityNode>)| {
            let name = node
                .and_then(|node| node.label())
                .filter(|name| name.contains(char::is_alphanumeric));
            (
                entity,
                node.unwrap().role(),
                name.unwrap_or_else(|| panic!("{:?} has no name", control.ui_action)).to_owned(),
            )
        };
        controls.iter(world).map(name).collect::<Vec<_>>()
    };
    let on_title = names(&mut rig);
    let focus = rig.app.world().resource::<InputFocus>().get();
    assert!(
        on_title.iter().any(|(entity, _, name)| Some(*entity) == focus && name == "Journey · 1")
    );
    let (settings, ..) = on_title.iter().find(|(.., name)| name == "Settings").unwrap();
    let request = Request {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(settings.to_bits()),
        data: None,
    };
    rig.app.world_mut().write_message(ActionRequest(request));
    let mut all = names(&mut rig);
    assert_eq!(rig.screen(), Screen::Settings);
    for tab in [Tab::Feel, Tab::Keys, Tab::Look, Tab::Sound] {
        rig.press(SettingsAction::Tab(tab));
        all.extend(names(&mut rig));
    }
    let has = |role, wanted: &str| all.iter().any(|(_, own, name)| *own == role && name == wanted);
    assert!(has(Role::Slider, "Music, It gains layers as the level rises., 65%"));
    assert!(
        has(Role::Button, "Hard drop, Space")
            && has(Role::Button, "Back")
            && has(Role::Tab, "Sound")
    );
}

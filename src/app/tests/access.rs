//! Languages, themes and the text size.

use bevy::prelude::*;

use super::Rig;
use crate::{
    app::{
        base::{
            host::Capabilities,
            strings::LocalizedText,
            theme::{self, CurrentTheme},
        },
        features::settings::actions::{SettingsAction, Tab},
    },
    store::{
        settings::{Amount, Language, Pick, Theme},
        tests::Memory,
    },
};

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    rig.app.world_mut().resource_mut::<Capabilities>().language =
        Language::of_locale("zh_TW.UTF-8").unwrap();
    rig.open_tab(Tab::Game);
    assert!(rig.shows("设置"));
    rig.press(SettingsAction::Pick(Pick::Language, 1));
    assert!(rig.shows("Settings") && !rig.shows("设置"));
    rig.press(SettingsAction::Pick(Pick::Language, 2));
    assert!(Rig::on_home(&memory).shows("融合"));
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.app.world_mut().resource_mut::<Capabilities>().theme = Theme::Light;
    rig.open_tab(Tab::Look);
    assert_eq!(**rig.app.world().resource::<CurrentTheme>(), Theme::Light);
    rig.press(SettingsAction::Pick(Pick::Theme, 1));
    assert_eq!(**rig.app.world().resource::<CurrentTheme>(), Theme::Dark);
}

#[test]
fn a_theme_recolours_all_text_at_once() {
    let mut rig = Rig::on_home(&Memory::default());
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
        let mut rig = Rig::on_home(&Memory::default());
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

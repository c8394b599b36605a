//! The dialogs of the settings.

use bevy::prelude::*;

use super::{actions::SettingsAction, keys::use_name};
use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, KeySlot, Role},
            devices::Device,
            icon::Icon,
            library::Preferences,
            routes::{CaptureAction, Navigate},
            strings::LocalizedText,
            theme,
        },
        input::KeyPrompts,
        shell::dialogs::{Dialogs, centred, half},
        widgets::{button, heavy, plain, prompt_grid, row},
    },
    store::settings::{Controller, KeyName, Preset, Settings},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsDialog {
    /// Gives the keys to the small well. It covers nothing.
    TestWell,
    /// Waits for the key to bind.
    Capture(KeySlot),
    /// Asks whether to take a key from another action.
    Clash(KeySlot, KeyName),
    /// Asks before the player's own keys are replaced.
    Preset(Preset),
}

impl ActionKind for SettingsDialog {
    fn icon(self) -> Option<Icon> {
        (self == Self::TestWell).then_some(Icon::Play)
    }

    fn role(self) -> Role {
        match self {
            Self::TestWell => Role::Dialog(DialogKeys::TestWell, None),
            Self::Capture(slot) => Role::Dialog(DialogKeys::Capture(slot), None),
            Self::Clash(slot, key) => Role::question(SettingsAction::Bind(slot, key)),
            Self::Preset(preset) => Role::question(SettingsAction::Preset(preset)),
        }
    }
}

pub(super) fn spawn(mut dialogs: Dialogs, preferences: Res<Preferences>, prompts: KeyPrompts) {
    match dialogs.open.get() {
        Some(SettingsDialog::Capture(slot)) => {
            dialogs.spawn(|body, _, prompts| spawn_capture(body, slot, &preferences, prompts))
        }
        Some(SettingsDialog::Clash(slot, key)) => {
            let rivals = preferences.rivals(slot.controller, slot.action, key);
            let is_last_key =
                rivals.iter().any(|&(of, rival)| preferences.keymap(of).keys(rival).len() == 1);
            let detail = LocalizedText::new("clash-detail")
                .with_phrase(
                    "rivals",
                    LocalizedText::Joined(rivals.into_iter().map(use_name).collect(), ", "),
                )
                .with_phrase("action", use_name((slot.controller, slot.action)));
            let sentences =
                [detail].into_iter().chain(is_last_key.then(|| "clash-last-key".into()));
            dialogs.ask(
                LocalizedText::new("clash").with_phrase("key", prompts.label(key)),
                LocalizedText::Joined(sentences.collect(), " "),
                "replace",
            )
        }
        Some(SettingsDialog::Preset(_)) => {
            dialogs.ask("ask-preset", "ask-preset-detail", "replace")
        }
        Some(SettingsDialog::TestWell) | None => {}
    }
}

fn spawn_capture(
    body: &mut ChildSpawnerCommands,
    slot: KeySlot,
    preferences: &Settings,
    prompts: &KeyPrompts,
) {
    let old = preferences.keymap(slot.controller).keys(slot.action).get(slot.index);
    let detail = match old {
        Some(&key) => LocalizedText::new("capture-replaces").with_phrase("key", prompts.label(key)),
        None => LocalizedText::new("capture-adds"),
    };
    body.spawn(half(8.0)).with_children(|half| {
        half.spawn(centred(heavy(
            if slot.controller == Controller::Gamepad { "capture-button" } else { "capture" },
            26.0,
            theme::TEXT,
        )));
        half.spawn(centred(plain(
            detail.with_phrase("action", use_name((slot.controller, slot.action))),
            15.0,
            theme::QUIET_TEXT,
        )));
        // Every button can be bound, so B does not cancel here as it does elsewhere.
        if prompts.device() == Device::Gamepad {
            half.spawn(prompt_grid(prompts.of(prompts.context())));
            return;
        }
        half.spawn(Node { margin: UiRect::top(px(14)), ..row(10.0) }).with_children(|buttons| {
            if old.is_some() {
                buttons.spawn(button("remove-key", CaptureAction::Remove(slot), true));
            }
            buttons.spawn(button("cancel", Navigate::Back, true));
        });
    });
}

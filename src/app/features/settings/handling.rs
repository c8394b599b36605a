//! The ready-made handlings, and typing a time.

use bevy::prelude::*;

use super::{
    actions::{SettingsAction, SettingsSlider},
    rows::reading,
};
use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, Role},
            library::Preferences,
            screen::CurrentScreen,
            strings::LocalizedText,
        },
        shell::{
            RebuildStep, ShellApp,
            dialogs::Dialogs,
            text_entry::{TextDialog, TextEntry, TextKind},
        },
        widgets::{Chosen, button, row},
    },
    store::settings::{Amount, Feel, Settings},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeDialog(Amount);

impl ActionKind for TimeDialog {
    fn role(self) -> Role {
        Role::Dialog(DialogKeys::Text, Some(SetTime(self.0).into()))
    }
}

/// Gives a setting the time that has been typed.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetTime(pub Amount);

impl ActionKind for SetTime {}

pub(super) fn plugin(app: &mut App) {
    app.add_to_rebuild(RebuildStep::Dialog, spawn_dialog)
        .add_observer(open_dialog)
        .add_observer(set_time);
}

pub(super) fn spawn_presets(list: &mut ChildSpawnerCommands, settings: &Settings) {
    list.spawn(row(6.0)).with_children(|presets| {
        for feel in Feel::ALL {
            let words = LocalizedText::new(format!("feel-{}", feel.name()));
            presets
                .spawn(button(words, SettingsAction::Feel(feel), true))
                .insert_if(Chosen, || Feel::of(settings) == Some(feel));
        }
    });
}

fn open_dialog(
    slider: On<SettingsSlider>,
    mut entry: ResMut<TextEntry>,
    mut screen: CurrentScreen,
) {
    if slider.0.is_time() {
        *entry = TextEntry::of(TextKind::Time, "");
        screen.open_dialog(TimeDialog(slider.0));
    }
}

/// Returns the typed time in milliseconds, or why it cannot be taken.
fn typed(entry: &TextEntry, amount: Amount, settings: &Settings) -> Result<u16, LocalizedText> {
    let (ms, range) = (settings.time_unit.read(entry.text()).ok_or("time-rule")?, amount.range());
    let [least, most] = [*range.start(), *range.end()].map(|end| {
        let mut at_end = settings.clone();
        at_end.set(amount, end);
        reading(&at_end, amount)
    });
    let objection =
        LocalizedText::new("time-range").with_phrase("least", least).with_phrase("most", most);
    range.contains(&ms).then_some(ms).ok_or(objection)
}

fn spawn_dialog(mut dialogs: Dialogs, entry: Res<TextEntry>, preferences: Res<Preferences>) {
    if let Some(TimeDialog(amount)) = dialogs.open.get() {
        let dialog = TextDialog {
            heading: "type-time",
            placeholder: reading(&preferences, amount),
            objection: typed(&entry, amount, &preferences)
                .err()
                .filter(|_| !entry.text().is_empty()),
        };
        dialog.spawn(&mut dialogs, &entry);
    }
}

fn set_time(
    action: On<SetTime>,
    entry: Res<TextEntry>,
    mut preferences: ResMut<Preferences>,
    mut screen: CurrentScreen,
) {
    if let Ok(ms) = typed(&entry, action.0, &preferences) {
        preferences.set(action.0, ms);
        screen.close_dialog();
    }
}

//! Typing a name for the open strategy.

use bevy::prelude::*;

use super::Open;
use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, Role},
            library::Preferences,
            routes::StrategyChanged,
            screen::CurrentScreen,
        },
        shell::{
            RebuildStep, ShellApp,
            dialogs::Dialogs,
            facts::player_name,
            text_entry::{TextDialog, TextEntry},
        },
    },
    bots::{Player, Strategy},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameDialog;

impl ActionKind for NameDialog {
    fn role(self) -> Role {
        Role::Dialog(DialogKeys::Text, Some(Rename.into()))
    }
}

/// Gives the open strategy the name that has been typed.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rename;

impl ActionKind for Rename {}

pub(super) fn plugin(app: &mut App) {
    app.add_to_rebuild(RebuildStep::Dialog, spawn).add_observer(rename);
}

/// Returns why the strategy at `place` cannot have this name. Tournaments and the command line know
/// a player only by its name.
fn objection(name: &str, place: usize, all: &[Player]) -> Option<&'static str> {
    let has_it = |(other, player): (usize, &Player)| {
        other != place && player.name.to_lowercase() == name.to_lowercase()
    };
    if all.iter().enumerate().any(has_it) {
        Some("name-taken")
    } else {
        name.parse::<Strategy>().is_ok().then_some("name-of-a-bot")
    }
}

fn spawn(
    mut dialogs: Dialogs,
    entry: Res<TextEntry>,
    open: Res<Open>,
    preferences: Res<Preferences>,
) {
    let all = &preferences.strategies;
    let place = open.place_in(all);
    if let (Some(NameDialog), Some(player)) = (dialogs.open.get(), all.get(place)) {
        let dialog = TextDialog {
            heading: "editor-type-name",
            placeholder: player_name(player),
            objection: objection(entry.text(), place, all).map(Into::into),
        };
        dialog.spawn(&mut dialogs, &entry);
    }
}

fn rename(
    _: On<Rename>,
    entry: Res<TextEntry>,
    open: Res<Open>,
    mut preferences: ResMut<Preferences>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    let (name, place) = (entry.text(), open.place_in(&preferences.strategies));
    if name.is_empty() || objection(name, place, &preferences.strategies).is_some() {
        return;
    }
    if let Some(player) = preferences.strategies.get_mut(place) {
        let old = std::mem::replace(&mut player.name, name.into());
        commands.trigger(StrategyChanged { old: Some(old), new: Some(name.into()) });
    }
    screen.close_dialog();
}

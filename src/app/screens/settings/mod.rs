//! The settings screen, and what its commands do.

mod colours;
mod keys;
mod practice;
mod rows;

use bevy::prelude::*;

use self::rows::{Row, Rows};
pub(super) use self::{colours::shape_picture, keys::action_name};
use super::{
    data_dialogs::how_to_keep,
    page::{Page, note},
};
use crate::{
    app::{
        Stage,
        flow::{
            Command, Flow, OpenOverlay, Overlay, Screen, SettingsCommand, Slider, Tab,
            TransferCommand,
        },
        input::Device,
        layout::Form,
        library::{Library, Preferences},
        platform::Abilities,
        play::Boards,
        strings::Phrase,
        theme,
        widgets::{Scroll, button, column, plain, row, spawn_list},
    },
    rules::falling::Shape,
    store::{
        SETTINGS, Store,
        settings::{Amount, Controller, Pick, STANDARD_PALETTE, Switch},
    },
};

const TABS: [(Tab, &str); 7] = [
    (Tab::Game, "tab-game"),
    (Tab::Feel, "tab-feel"),
    (Tab::Keys, "tab-keys"),
    (Tab::Gamepad, "tab-gamepad"),
    (Tab::Look, "tab-look"),
    (Tab::Sound, "tab-sound"),
    (Tab::Data, "tab-data"),
];

#[derive(Resource)]
pub(super) struct Place {
    tab: Tab,
    /// The one whose colour is being chosen.
    shape: Shape,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Place { tab: Tab::default(), shape: Shape::I })
        .add_plugins(practice::plugin)
        .add_systems(OnEnter(Screen::Settings), |mut library: ResMut<Library>| {
            library.ensure_settings_file()
        })
        .add_systems(PreUpdate, obey.in_set(Stage::Obey));
}

/// What each tab holds, for its rows and for going back to its defaults.
fn contents(tab: Tab) -> Vec<Row> {
    use {Amount::*, Switch::*};
    match tab {
        Tab::Game => vec![
            Row::Pick(Pick::Language),
            Row::Amount(StartLevel),
            Row::Amount(Previews),
            Row::Amount(ClearPause),
            Row::Switch(Ghost),
            Row::Switch(Grid),
            Row::Switch(Hints),
        ],
        Tab::Feel => vec![
            Row::Amount(Das),
            Row::Amount(Arr),
            Row::Amount(SoftDrop),
            Row::Amount(DropGuard),
            Row::Amount(DragSensitivity),
            Row::Pick(Pick::TouchButtons),
        ],
        Tab::Gamepad => vec![Row::Amount(DeadZone)],
        Tab::Look => vec![
            Row::Pick(Pick::Theme),
            Row::Amount(TextSize),
            Row::Pick(Pick::Motion),
            Row::Amount(AnimationSpeed),
            Row::Switch(Patterns),
            Row::Switch(FullScreen),
            Row::Switch(VerticalSync),
            Row::Switch(SeeThrough),
            Row::Amount(Opacity),
        ],
        Tab::Sound => vec![Row::Amount(Music), Row::Amount(Effects), Row::Switch(Mute)],
        Tab::Keys | Tab::Data => Vec::new(),
    }
}

fn obey(
    mut commands: MessageReader<Command>,
    mut flow: Flow,
    mut place: ResMut<Place>,
    mut scroll: ResMut<Scroll>,
    abilities: Res<Abilities>,
) {
    for &command in commands.read() {
        let mut settings = flow.preferences.clone();
        match command {
            Command::Nudge(Slider::Amount(amount), steps) => {
                rows::nudge(&mut settings, amount, steps)
            }
            Command::Drag(Slider::Amount(amount), parts) => {
                rows::drag(&mut settings, amount, parts)
            }
            Command::Settings(SettingsCommand::Tab(tab)) => {
                place.tab = tab;
                scroll.go_to(0.0);
                flow.show(None);
            }
            Command::Settings(SettingsCommand::Toggle(Switch::SeeThrough))
                if !abilities.see_through => {}
            Command::Settings(SettingsCommand::Toggle(switch)) => settings[switch] ^= true,
            Command::Settings(SettingsCommand::Pick(pick, place)) => settings.pick(pick, place),
            Command::Settings(SettingsCommand::Shape(shape)) => place.shape = shape,
            Command::Settings(SettingsCommand::Colour(colour)) => {
                settings.palette[place.shape as usize] = colour
            }
            Command::Settings(SettingsCommand::Defaults) => {
                contents(place.tab).into_iter().for_each(|row| row.reset(&mut settings));
                if place.tab == Tab::Look {
                    settings.palette = STANDARD_PALETTE;
                }
            }
            Command::Settings(command) => flow.show(keys::obey(command, &mut settings)),
            _ => continue,
        }
        flow.preferences.set_if_neq(Preferences(settings));
    }
}

pub(super) fn spawn(
    mut page: Page,
    (place, preferences, library, abilities): (
        Res<Place>,
        Res<Preferences>,
        Res<Library>,
        Res<Abilities>,
    ),
    (boards, overlay): (Res<Boards>, Res<OpenOverlay>),
) {
    let tabs = TABS.map(|(tab, words)| {
        (words.into(), Command::Settings(SettingsCommand::Tab(tab)), tab == place.tab)
    });
    page.spawn("settings", tabs.into(), |sheet, layout, hints| {
        let is_upright = layout.form == Form::Upright;
        let rows =
            Rows { settings: &preferences, is_stacked: is_upright || place.tab == Tab::Feel };
        let beside = if is_upright {
            column(8.0)
        } else {
            Node { flex_direction: FlexDirection::RowReverse, ..row(24.0) }
        };
        sheet
            .spawn(Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..beside })
            .with_children(|body| {
                if place.tab == Tab::Feel {
                    practice::spawn(
                        body,
                        &boards,
                        overlay.0 == Some(Overlay::Practice),
                        hints,
                        layout,
                    );
                }
                spawn_list(body, 6.0, |list| {
                    if library.is_settings_file_locked() {
                        list.spawn(plain("settings-locked", 13.0, theme::REWARD));
                    }
                    let mut contents = contents(place.tab);
                    if hints.device() == Device::Touch {
                        contents.sort_by_key(|row| {
                            !matches!(
                                row,
                                Row::Pick(Pick::TouchButtons)
                                    | Row::Amount(Amount::DragSensitivity)
                            )
                        });
                    }
                    contents.into_iter().for_each(|row| rows.spawn(list, row, &abilities));
                    match place.tab {
                        Tab::Keys => {
                            return keys::spawn(
                                list,
                                &preferences,
                                Controller::Keyboard,
                                hints,
                                layout,
                            );
                        }
                        Tab::Gamepad => {
                            return keys::spawn(
                                list,
                                &preferences,
                                Controller::Gamepad,
                                hints,
                                layout,
                            );
                        }
                        Tab::Data => return spawn_data(list, &library, &abilities),
                        Tab::Look => colours::spawn(list, &preferences, place.shape, layout),
                        Tab::Game | Tab::Feel | Tab::Sound => {}
                    }
                    list.spawn(button(
                        "defaults",
                        Command::Settings(SettingsCommand::Defaults),
                        false,
                    ));
                });
            });
    });
}

fn spawn_data(list: &mut ChildSpawnerCommands, store: &Store, abilities: &Abilities) {
    let place = match (store.location(SETTINGS), store.location("")) {
        (Some(settings), Some(folder)) => {
            Phrase::new("data-in-files").with_text("settings", settings).with_text("folder", folder)
        }
        _ if abilities.may_erase_data => Phrase::Joined(how_to_keep(abilities).collect(), " "),
        _ => Phrase::new("data-in-browser"),
    };
    let explained = |phrase: Phrase| {
        (
            Node { padding: UiRect::new(px(6), px(6), px(0), px(12)), ..column(0.0) },
            children![note(phrase)],
        )
    };
    list.spawn(button(
        "export-everything",
        Command::Transfer(TransferCommand::ExportEverything),
        false,
    ));
    list.spawn(explained("export-everything-about".into()));
    list.spawn(button("import", Command::Transfer(TransferCommand::Import), false));
    list.spawn(explained("import-about".into()));
    if store.last_import().is_some() {
        list.spawn(button("undo-import", Command::Show(Overlay::UndoImport), false));
    }
    if abilities.can_install {
        list.spawn(button("install", Command::Transfer(TransferCommand::Install), false));
    }
    list.spawn(explained(if store.is_working() { place } else { "data-not-kept".into() }));
}

//! The settings screen.

pub mod actions;
mod colours;
pub mod dialogs;
mod handling;
mod keys;
mod preview;
mod rows;
mod test_well;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

use self::{
    actions::{SettingsAction, Tab},
    dialogs::SettingsDialog,
    rows::{Row, Rows},
};
use crate::{
    app::{
        base::{
            devices::Device,
            host::Capabilities,
            layout::Form,
            library::{Library, Preferences},
            routes::TransferAction,
            screen::{OpenDialog, Screen},
            strings::LocalizedText,
            theme,
        },
        board::Boards,
        session::Session,
        shell::{
            RebuildStep, ShellApp,
            facts::how_to_keep,
            medals::achievements_earned,
            page::{Page, note, page_width},
        },
        widgets::{button, column, panel, plain, row, spawn_list},
    },
    rules::{GameKind, Seat, falling::Shape},
    store::{
        SETTINGS, Store,
        settings::{Amount, Controller, Pick, Switch},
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
    /// The shape whose colour is being chosen.
    shape: Shape,
    /// The game whose keys are shown, and whose of two players they are.
    game: GameKind,
    seat: Option<Seat>,
}

impl Place {
    fn controller(&self) -> Controller {
        match self.seat.filter(|_| self.game.has_well()) {
            _ if self.tab == Tab::Gamepad => Controller::Gamepad,
            Some(seat) => Controller::Seat(seat),
            None => Controller::Keyboard,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Place {
        tab: Tab::default(),
        shape: Shape::I,
        game: GameKind::Blocks,
        seat: None,
    })
    .add_plugins((actions::plugin, colours::plugin, handling::plugin, test_well::plugin))
    .add_screen(Screen::Settings, spawn)
    .add_to_rebuild(RebuildStep::Dialog, dialogs::spawn)
    .add_home_entry("settings", Screen::Settings)
    .add_systems(OnEnter(Screen::Settings), open);
}

fn open(mut library: ResMut<Library>, mut place: ResMut<Place>, session: Res<Session>) {
    library.ensure_settings_file();
    place.game = session.game.unwrap_or(place.game);
}

/// Lists what a tab holds, for its rows and for going back to its defaults.
fn contents(tab: Tab) -> Vec<Row> {
    use Amount::*;
    use Switch::*;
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
            Row::Amount(DasCut),
            Row::Amount(DropGuard),
            Row::Pick(Pick::TimeUnit),
            Row::Switch(DasCancel),
            Row::Switch(InitialTurn),
            Row::Switch(InitialHold),
            Row::Amount(DragSensitivity),
            Row::Pick(Pick::TouchButtons),
        ],
        Tab::Gamepad => vec![Row::Amount(DeadZone)],
        Tab::Look => vec![
            Row::Pick(Pick::Theme),
            Row::Pick(Pick::TileStyle),
            Row::Pick(Pick::Sky),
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

pub(super) fn spawn(
    mut page: Page,
    place: Res<Place>,
    preferences: Res<Preferences>,
    library: Res<Library>,
    capabilities: Res<Capabilities>,
    boards: Res<Boards>,
    dialog: Res<OpenDialog>,
) {
    let tabs =
        TABS.map(|(tab, words)| (words.into(), SettingsAction::Tab(tab).into(), tab == place.tab));
    page.spawn("settings", tabs.into(), |sheet, layout, prompts| {
        let is_upright = layout.form == Form::Upright;
        let is_stacked = page_width(layout) < 1000.0;
        let rows =
            Rows { settings: &preferences, is_stacked, earned: achievements_earned(&library) };
        let beside = if is_upright { column(8.0) } else { row(layout.pick(24.0, 16.0, 0.0)) };
        sheet
            .spawn(Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..beside })
            .with_children(|body| {
                let spawn_picture = |body: &mut ChildSpawnerCommands| {
                    if place.tab == Tab::Feel {
                        test_well::spawn(
                            body,
                            &boards,
                            dialog.get() == Some(SettingsDialog::TestWell),
                            prompts,
                            layout,
                        );
                    } else {
                        preview::spawn(body, &place, &preferences, &library, prompts, layout);
                    }
                };
                is_upright.then(|| spawn_picture(body));
                spawn_list(body, 6.0, |list| {
                    if library.is_settings_file_locked() {
                        list.spawn((
                            panel(column(0.0), 12.0),
                            children![plain("settings-locked", 13.0, theme::REWARD)],
                        ));
                    }
                    let mut contents = contents(place.tab);
                    if prompts.device() == Device::Touch {
                        contents.sort_by_key(|row| {
                            !matches!(
                                row,
                                Row::Pick(Pick::TouchButtons)
                                    | Row::Amount(Amount::DragSensitivity)
                            )
                        });
                    }
                    if place.tab == Tab::Feel {
                        handling::spawn_presets(list, &preferences);
                    } else if place.tab == Tab::Look {
                        colours::spawn_ready_made(list, &preferences);
                    }
                    contents.into_iter().for_each(|row| rows.spawn(list, row, &capabilities));
                    match place.tab {
                        Tab::Keys | Tab::Gamepad => {
                            return keys::spawn(list, &preferences, &place, prompts, layout);
                        }
                        Tab::Data => return spawn_data(list, &library, &capabilities),
                        Tab::Look => colours::spawn(list, &preferences, place.shape, layout),
                        Tab::Game | Tab::Feel | Tab::Sound => {}
                    }
                    list.spawn(button("defaults", SettingsAction::Defaults, false));
                });
                (!is_upright).then(|| spawn_picture(body));
            });
    });
}

fn spawn_data(list: &mut ChildSpawnerCommands, store: &Store, capabilities: &Capabilities) {
    let place = match (store.location(SETTINGS), store.location("")) {
        (Some(settings), Some(folder)) => LocalizedText::new("data-in-files")
            .with_text("settings", settings)
            .with_text("folder", folder),
        _ if capabilities.may_erase_data => {
            LocalizedText::Joined(how_to_keep(capabilities).collect(), " ")
        }
        _ => LocalizedText::new("data-in-browser"),
    };
    let mut explained = |words, ui_action: TransferAction, about: &'static str| {
        list.spawn((
            panel(column(8.0), 12.0),
            children![button(words, ui_action, false), note(about)],
        ));
    };
    explained("export-everything", TransferAction::ExportEverything, "export-everything-about");
    explained("import", TransferAction::Import, "import-about");
    if store.last_import().is_some() {
        explained("undo-import", TransferAction::AskToUndoImport, "undo-import-about");
    }
    if capabilities.can_install {
        list.spawn(button("install", TransferAction::Install, false));
    }
    list.spawn((
        panel(column(0.0), 12.0),
        children![note(if store.is_working() { place } else { "data-not-kept".into() })],
    ));
}

//! Choosing each shape's colour, and keeping sets of colours under names.

use bevy::prelude::*;

use super::actions::SettingsAction;
use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, Role},
            feedback::Notice,
            host::HostRequest,
            icon::Icon,
            layout::Layout,
            library::Preferences,
            routes::TransferAction,
            screen::CurrentScreen,
            strings::LocalizedText,
            theme,
        },
        shell::{
            RebuildStep, ShellApp,
            dialogs::{Dialogs, answer, spawn_button_lines},
            text_entry::{TextDialog, TextEntry},
        },
        widgets::{
            Chosen, Edge, Fill, boxed, button, chip, column, heavy, outlined, row, shape_picture,
        },
    },
    rules::falling::Shape,
    store::settings::{ColourSet, MOST_COLOUR_SETS, Palette, STANDARD_PALETTE, Settings},
};

/// The colours on offer besides the standard seven. They are strong hues around the wheel, and a
/// few quiet ones.
const MORE_COLOURS: [u32; 14] = [
    0xF04A4A, 0xF9962F, 0xFFE53D, 0x5FD44E, 0x2FD4F0, 0x3F74F5, 0xB14FE8, 0xFF9FC4, 0xB9824F,
    0xB9EB7A, 0x2A9D72, 0xC3B2FF, 0x8E99B5, 0xFFFFFF,
];

/// The sets that are always there: the game's own, and the one that most falling-block games have.
const READY_MADE: [(&str, Palette); 2] = [
    ("colours-own", STANDARD_PALETTE),
    ("colours-usual", [0x2FD4F0, 0xFFE53D, 0xB14FE8, 0x5FD44E, 0xF04A4A, 0x3F74F5, 0xF9962F]),
];

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColoursAction {
    ReadyMade(usize),
    Use(usize),
    /// Opens the dialog for the name of a new set.
    Name,
    Save,
    Copy,
    /// Forgets the set that is in force. Its colours stay, so it can be saved again.
    Forget,
}

impl ActionKind for ColoursAction {
    fn icon(self) -> Option<Icon> {
        match self {
            Self::Name => Some(Icon::Plus),
            Self::Copy => Some(Icon::Copy),
            Self::Forget => Some(Icon::Bin),
            Self::ReadyMade(_) | Self::Use(_) | Self::Save => None,
        }
    }

    fn role(self) -> Role {
        if self == Self::Name {
            Role::Dialog(DialogKeys::Text, Some(Self::Save.into()))
        } else {
            Role::Button
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_to_rebuild(RebuildStep::Dialog, spawn_dialog).add_observer(change_sets);
}

fn objection(name: &str, settings: &Settings) -> Option<LocalizedText> {
    let sets = &settings.colour_sets;
    if sets.len() >= MOST_COLOUR_SETS {
        Some("colours-full".into())
    } else {
        sets.iter().any(|set| set.name == name).then(|| "name-in-use".into())
    }
}

fn spawn_dialog(mut dialogs: Dialogs, entry: Res<TextEntry>, preferences: Res<Preferences>) {
    if dialogs.open.get() == Some(ColoursAction::Name) {
        let dialog = TextDialog {
            heading: "editor-type-name",
            placeholder: "colours-mine".into(),
            objection: objection(entry.text(), &preferences),
        };
        dialog.spawn(&mut dialogs, &entry);
    }
}

fn change_sets(
    action: On<ColoursAction>,
    entry: Res<TextEntry>,
    mut preferences: ResMut<Preferences>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    let (palette, name) = (preferences.palette, entry.text());
    match (*action, preferences.colour_set()) {
        (ColoursAction::ReadyMade(place), _) => preferences.palette = READY_MADE[place].1,
        (ColoursAction::Use(place), _) => {
            preferences.palette =
                preferences.colour_sets.get(place).map_or(palette, |set| set.palette);
        }
        (ColoursAction::Save, _) if !name.is_empty() && objection(name, &preferences).is_none() => {
            preferences.take_colours(ColourSet { name: name.into(), palette });
            screen.close_dialog();
        }
        (ColoursAction::Copy, place) => {
            let name = place.map(|place| preferences.colour_sets[place].name.clone());
            let set = ColourSet { name: name.unwrap_or_default(), palette };
            commands.write_message(HostRequest::Copy(set.to_string(), "copied-colours"));
        }
        (ColoursAction::Forget, Some(place)) => {
            preferences.colour_sets.remove(place);
            commands.write_message(Notice::news("colours-forgotten"));
        }
        (ColoursAction::Name | ColoursAction::Save | ColoursAction::Forget, _) => {}
    }
}

pub(super) fn spawn_ready_made(list: &mut ChildSpawnerCommands, settings: &Settings) {
    list.spawn(row(4.0)).with_children(|line| {
        for (place, (name, palette)) in READY_MADE.into_iter().enumerate() {
            line.spawn(button(name, ColoursAction::ReadyMade(place), true))
                .insert_if(Chosen, || palette == settings.palette);
        }
    });
}

fn spawn_sets(panel: &mut ChildSpawnerCommands, settings: &Settings) {
    let in_force = settings.colour_set();
    panel.spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(5), ..row(5.0) }).with_children(
        |sets| {
            for (place, set) in settings.colour_sets.iter().enumerate() {
                sets.spawn(chip(
                    LocalizedText::Literal(set.name.clone()),
                    ColoursAction::Use(place),
                    0.0,
                ))
                .insert_if(Chosen, || in_force == Some(place));
            }
        },
    );
    let keep = match in_force {
        Some(_) => answer("colours-forget", ColoursAction::Forget),
        None => answer("colours-save", ColoursAction::Name),
    };
    let share = [answer("copy", ColoursAction::Copy), answer("seed-paste", TransferAction::Paste)];
    spawn_button_lines(panel, &[[keep, None], share], 5.0);
}

pub(super) fn spawn(
    list: &mut ChildSpawnerCommands,
    settings: &Settings,
    chosen: Shape,
    layout: &Layout,
) {
    let cell = || Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let node = Node {
        padding: UiRect::axes(px(layout.pick(10.0, 10.0, 4.0)), px(8)),
        ..column(layout.pick(4.0, 4.0, 6.0))
    };
    list.spawn(boxed(node)).with_children(|panel| {
        panel.spawn((
            heavy("setting-colours", 15.0, theme::TEXT),
            Node { margin: UiRect::left(px(layout.pick(2.0, 2.0, 8.0))), ..default() },
        ));
        panel.spawn(row(layout.pick(6.0, 4.0, 2.0))).with_children(|shapes| {
            for shape in Shape::ALL {
                let control = outlined(SettingsAction::Shape(shape), cell(), theme::WELL);
                let picture = shape_picture(shape, layout.pick(15.0, 9.0, 9.0));
                shapes.spawn((control, children![picture])).insert_if(Chosen, || shape == chosen);
            }
        });
        let colours = [&STANDARD_PALETTE[..], &MORE_COLOURS].concat();
        for line in colours.chunks(Shape::ALL.len()) {
            panel.spawn(row(2.0)).with_children(|swatches| {
                for &colour in line {
                    let control = outlined(
                        SettingsAction::Colour(colour),
                        Node { padding: UiRect::all(px(3)), ..cell() },
                        theme::CLEAR,
                    );
                    let patch = Node {
                        width: percent(100),
                        height: px(34),
                        border: UiRect::all(px(1)),
                        border_radius: BorderRadius::all(px(8)),
                        ..default()
                    };
                    let is_chosen = colour == settings.palette[chosen as usize];
                    swatches
                        .spawn((
                            control,
                            children![(
                                patch,
                                Fill(theme::Tone::fixed(theme::hex(colour))),
                                Edge(theme::PANEL_BORDER)
                            )],
                        ))
                        .insert_if(Chosen, || is_chosen);
                }
            });
        }
        spawn_sets(panel, settings);
    });
}

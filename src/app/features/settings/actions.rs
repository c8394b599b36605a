//! What the buttons and sliders of the settings do.

use bevy::prelude::*;

use super::{
    Place, contents,
    dialogs::SettingsDialog,
    keys::{copy_to_other_well, is_preset},
    rows,
};
use crate::{
    app::{
        base::{
            action::{ActionKind, KeySlot, Role, SliderChange, SliderMove},
            feedback::Notice,
            host::Capabilities,
            icon::Icon,
            library::{Library, Preferences},
            routes::CaptureAction,
            screen::CurrentScreen,
            strings::LocalizedText,
        },
        shell::medals::{achievements_earned, how_to_earn},
        widgets::Scroll,
    },
    rules::{GameKind, Seat, falling::Shape},
    store::settings::{Amount, Feel, KeyName, Keymap, Pick, Preset, STANDARD_PALETTE, Switch},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Game,
    Feel,
    Keys,
    Gamepad,
    Look,
    Sound,
    Data,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsAction {
    Tab(Tab),
    Toggle(Switch),
    Pick(Pick, usize),
    /// Binds the key, and takes it from any action that has it.
    Bind(KeySlot, KeyName),
    /// Loads the preset, or asks first if keys would be lost.
    OfferPreset(Preset),
    Preset(Preset),
    KeysOfGame(GameKind),
    KeysOfSeat(Option<Seat>),
    /// Gives the other game with a well the keys that are shown.
    CopyKeys,
    Feel(Feel),
    Shape(Shape),
    Colour(u32),
    /// Resets the open tab.
    Defaults,
}

impl ActionKind for SettingsAction {
    fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::Tab(Tab::Game) => Icon::Piece,
            Self::Tab(Tab::Feel) => Icon::Hand,
            Self::Tab(Tab::Keys) => Icon::Keyboard,
            Self::Tab(Tab::Gamepad) => Icon::Gamepad,
            Self::Tab(Tab::Look) => Icon::Brush,
            Self::Tab(Tab::Sound) => Icon::Speaker,
            Self::Tab(Tab::Data) => Icon::Folder,
            Self::Defaults | Self::OfferPreset(Preset::Gamepad | Preset::Seat(_)) => Icon::TurnLeft,
            Self::OfferPreset(_) => Icon::Keyboard,
            Self::Bind(..) | Self::Preset(_) => Icon::Check,
            Self::CopyKeys => Icon::Copy,
            Self::Toggle(_)
            | Self::Pick(..)
            | Self::KeysOfGame(_)
            | Self::KeysOfSeat(_)
            | Self::Feel(_)
            | Self::Shape(_)
            | Self::Colour(_) => return None,
        })
    }

    fn role(self) -> Role {
        match self {
            Self::Toggle(switch) => Role::Switch(switch),
            Self::Pick(..) => Role::Value,
            Self::Shape(shape) => Role::Icon(LocalizedText::Literal(shape.letter().into())),
            Self::Colour(rgb) => Role::Icon(LocalizedText::Literal(format!("#{rgb:06X}"))),
            _ => Role::Button,
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SettingsSlider(pub Amount);

impl ActionKind for SettingsSlider {
    fn role(self) -> Role {
        Role::Slider
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_setting)
        .add_observer(explain)
        .add_observer(move_slider)
        .add_observer(capture_key);
}

fn change_setting(
    action: On<SettingsAction>,
    mut preferences: ResMut<Preferences>,
    mut place: ResMut<Place>,
    mut scroll: ResMut<Scroll>,
    mut screen: CurrentScreen,
    capabilities: Res<Capabilities>,
    library: Res<Library>,
) {
    let mut settings = preferences.0.clone();
    // The practice well stays open while a setting is tried.
    if !screen.shows(SettingsDialog::TestWell) || matches!(*action, SettingsAction::Tab(_)) {
        screen.close_dialog();
    }
    screen.redraw();
    match *action {
        SettingsAction::Tab(tab) => {
            place.tab = tab;
            scroll.go_to(0.0);
        }
        SettingsAction::Toggle(Switch::SeeThrough) if !capabilities.see_through => {}
        SettingsAction::Toggle(switch) => settings[switch] ^= true,
        SettingsAction::Pick(pick, place)
            if how_to_earn(pick, place, achievements_earned(&library)).is_some() => {}
        SettingsAction::Pick(pick, place) => settings.pick(pick, place),
        SettingsAction::Bind(slot, key) => {
            settings.bind(slot.controller, slot.action, slot.index, key)
        }
        SettingsAction::OfferPreset(preset) if !is_preset(settings.keymap(preset.controller())) => {
            screen.open_dialog(SettingsDialog::Preset(preset))
        }
        SettingsAction::OfferPreset(preset) | SettingsAction::Preset(preset) => {
            *settings.keymap_mut(preset.controller()) = Keymap::of(preset)
        }
        SettingsAction::KeysOfGame(game) => place.game = game,
        SettingsAction::KeysOfSeat(seat) => place.seat = seat,
        SettingsAction::CopyKeys => {
            copy_to_other_well(&mut settings, place.controller(), place.game)
        }
        SettingsAction::Feel(feel) => feel.apply(&mut settings),
        SettingsAction::Shape(shape) => place.shape = shape,
        SettingsAction::Colour(colour) => settings.palette[place.shape as usize] = colour,
        SettingsAction::Defaults => {
            contents(place.tab).into_iter().for_each(|row| row.reset(&mut settings));
            if place.tab == Tab::Look {
                settings.palette = STANDARD_PALETTE;
            }
        }
    }
    preferences.set_if_neq(Preferences(settings));
}

fn move_slider(
    change: On<SliderMove>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let Some(SettingsSlider(amount)) = change.slider.get() else { return };
    let mut settings = preferences.0.clone();
    match change.change {
        SliderChange::By(steps) => rows::nudge(&mut settings, amount, steps),
        SliderChange::To(parts) => rows::drag(&mut settings, amount, parts),
        SliderChange::Type => commands.trigger(SettingsSlider(amount)),
    }
    preferences.set_if_neq(Preferences(settings));
}

fn capture_key(
    action: On<CaptureAction>,
    mut preferences: ResMut<Preferences>,
    mut screen: CurrentScreen,
) {
    let (CaptureAction::Key(slot, _) | CaptureAction::Remove(slot)) = *action;
    match *action {
        CaptureAction::Key(_, key)
            if !preferences.rivals(slot.controller, slot.action, key).is_empty() =>
        {
            return screen.open_dialog(SettingsDialog::Clash(slot, key));
        }
        CaptureAction::Key(_, key) => {
            preferences.bind(slot.controller, slot.action, slot.index, key)
        }
        CaptureAction::Remove(_) => {
            let keys = preferences.keymap_mut(slot.controller);
            if let Some(&key) = keys.keys(slot.action).get(slot.index) {
                keys.unbind(slot.action, key);
            }
        }
    }
    screen.close_dialog();
}

fn explain(action: On<SettingsAction>, library: Res<Library>, mut notices: MessageWriter<Notice>) {
    if let SettingsAction::Pick(pick, place) = *action {
        notices
            .write_batch(how_to_earn(pick, place, achievements_earned(&library)).map(Notice::news));
    } else if *action == SettingsAction::CopyKeys {
        notices.write(Notice::news("keys-copied"));
    }
}

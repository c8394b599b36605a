//! A row for each setting that is a number, a switch or one of a few names.

use bevy::prelude::*;

use super::actions::{SettingsAction, SettingsSlider};
use crate::{
    app::{
        base::{
            action::{SliderChange, SliderMove},
            host::Capabilities,
            icon::Icon,
            strings::LocalizedText,
            theme,
        },
        shell::page::{note, pane, wide},
        widgets::{
            Chosen, Dimmed, Grows, LitBy, Scale, boxed, button, column, heavy, icon, line,
            outlined, row, slider, step_button, switch,
        },
    },
    store::settings::{Amount, Pick, Settings, Switch, TimeUnit},
};

#[derive(Clone, Copy)]
pub enum Row {
    Amount(Amount),
    Switch(Switch),
    Pick(Pick),
}

impl Row {
    fn icon(self) -> Icon {
        use Amount::*;
        use Switch::*;
        match self {
            Self::Amount(Das | ClearPause) | Self::Pick(Pick::TimeUnit) => Icon::Clock,
            Self::Amount(DasCut) => Icon::Pause,
            Self::Switch(DasCancel) => Icon::Undo,
            Self::Switch(InitialTurn) => Icon::TurnRight,
            Self::Switch(InitialHold) => Icon::Pin,
            Self::Amount(Arr) => Icon::SlideRight,
            Self::Amount(SoftDrop) => Icon::Down,
            Self::Amount(DropGuard) => Icon::Lock,
            Self::Amount(StartLevel) => Icon::Chart,
            Self::Amount(Previews) | Self::Switch(Patterns) => Icon::Piece,
            Self::Amount(AnimationSpeed) | Self::Pick(Pick::Motion) => Icon::Bolt,
            Self::Amount(Opacity) | Self::Switch(SeeThrough) => Icon::Eye,
            Self::Amount(TextSize) => Icon::Letter,
            Self::Amount(Music) => Icon::Note,
            Self::Amount(Effects) => Icon::Speaker,
            Self::Switch(Mute) => Icon::Cross,
            Self::Amount(DeadZone) => Icon::Gamepad,
            Self::Amount(DragSensitivity) | Self::Pick(Pick::TouchButtons) => Icon::Hand,
            Self::Switch(Ghost) => Icon::SlideDown,
            Self::Switch(Grid) => Icon::Grid,
            Self::Switch(VerticalSync) => Icon::Film,
            Self::Switch(FullScreen) => Icon::Screen,
            Self::Switch(Hints) => Icon::Bulb,
            Self::Pick(Pick::Language) => Icon::Globe,
            Self::Pick(Pick::Theme) => Icon::Sun,
            Self::Pick(Pick::TileStyle) => Icon::Brush,
            Self::Pick(Pick::Sky) => Icon::Star,
        }
    }

    pub fn reset(self, settings: &mut Settings) {
        match self {
            Self::Amount(amount) => settings.reset(amount),
            Self::Switch(switch) => settings[switch] = Settings::default()[switch],
            // The way back from a language that one cannot read is harder to find than this button.
            Self::Pick(Pick::Language) => {}
            Self::Pick(pick) => settings.pick(pick, 0),
        }
    }
}

/// Returns a setting's message, the message of its unit, and how far one press moves it.
fn about(amount: Amount) -> (&'static str, &'static str, u16) {
    match amount {
        Amount::Das => ("das", "unit-ms", 1),
        Amount::DasCut => ("das-cut", "unit-ms", 1),
        Amount::Arr => ("arr", "unit-ms", 1),
        Amount::SoftDrop => ("soft-drop", "unit-times", 1),
        Amount::DropGuard => ("drop-guard", "unit-ms", 10),
        Amount::StartLevel => ("start-level", "unit-none", 1),
        Amount::Previews => ("previews", "unit-none", 1),
        Amount::ClearPause => ("clear-pause", "unit-ms", 20),
        Amount::AnimationSpeed => ("animation-speed", "unit-percent", 25),
        Amount::Opacity => ("opacity", "unit-percent", 5),
        Amount::TextSize => ("text-size", "unit-percent", 25),
        Amount::Music => ("music", "unit-percent", 5),
        Amount::Effects => ("effects", "unit-percent", 5),
        Amount::DeadZone => ("dead-zone", "unit-percent", 5),
        Amount::DragSensitivity => ("drag-sensitivity", "unit-percent", 10),
    }
}

/// Writes a setting's value with its unit.
pub fn reading(settings: &Settings, amount: Amount) -> LocalizedText {
    let value = settings[amount];
    match settings.time_unit {
        _ if amount == Amount::SoftDrop && value == Amount::INSTANT => "unit-instant".into(),
        unit @ TimeUnit::Frames if amount.is_time() => {
            LocalizedText::new("unit-frames").with_text("value", unit.write(value))
        }
        _ => LocalizedText::new(about(amount).1).with_text("value", value),
    }
}

pub fn nudge(settings: &mut Settings, amount: Amount, steps: i8) {
    let by = i16::from(steps) * about(amount).2 as i16;
    let value = if amount.is_time() && settings.time_unit == TimeUnit::Frames {
        TimeUnit::tenths_of_frames_from(settings[amount], by)
    } else {
        settings[amount].saturating_add_signed(by)
    };
    settings.set(amount, value);
}

pub fn drag(settings: &mut Settings, amount: Amount, parts: u16) {
    let ((least, most), step) = (amount.range().into_inner(), about(amount).2);
    let steps = f32::from(parts) / f32::from(u16::MAX) * f32::from((most - least) / step);
    settings.set(amount, least + steps.round() as u16 * step);
}

#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub settings: &'a Settings,
    /// Whether a slider goes under its name rather than beside it.
    pub is_stacked: bool,
    /// The number of achievements that the player has earned.
    pub earned: usize,
}

fn words(row: Row, name: &str, remark: Option<&'static str>) -> impl Bundle + use<> {
    let remark = remark
        .map_or_else(|| LocalizedText::new(format!("setting-{name}-about")), LocalizedText::new);
    let name = heavy(LocalizedText::new(format!("setting-{name}")), 15.0, theme::TEXT);
    let node = Node { align_items: AlignItems::Center, column_gap: px(10), ..wide() };
    (
        node,
        children![
            icon(row.icon(), 22.0, theme::FOCUS),
            (pane(None, 0.0), children![name, note(remark)])
        ],
    )
}

fn padding() -> UiRect {
    UiRect::axes(px(12), px(7))
}

impl Rows<'_> {
    /// Spawns a row, unless its setting means nothing on this machine.
    pub fn spawn(self, list: &mut ChildSpawnerCommands, row: Row, capabilities: &Capabilities) {
        match row {
            Row::Amount(Amount::Opacity) if !capabilities.shows_through(self.settings) => {}
            Row::Switch(Switch::FullScreen) if !capabilities.full_screen => {}
            Row::Switch(Switch::VerticalSync | Switch::SeeThrough) if !capabilities.has_window => {}
            Row::Switch(which @ Switch::SeeThrough) if !capabilities.see_through => {
                self.switch(list, which, Some("see-through-unsupported"))
            }
            Row::Amount(amount) => self.amount(list, amount),
            Row::Switch(which) => self.switch(list, which, None),
            Row::Pick(pick) => self.pick(list, pick),
        }
    }

    fn frame(self) -> Node {
        Node { padding: padding(), ..if self.is_stacked { column(4.0) } else { line(16.0) } }
    }

    fn half(self, node: Node) -> Node {
        if self.is_stacked { node } else { Node { flex_grow: 1.0, flex_basis: px(0), ..node } }
    }

    fn pick(self, list: &mut ChildSpawnerCommands, pick: Pick) {
        let name = match pick {
            Pick::Language => "language",
            Pick::Theme => "theme",
            Pick::Motion => "motion",
            Pick::TouchButtons => "touch-buttons",
            Pick::TileStyle => "tile-style",
            Pick::Sky => "sky",
            Pick::TimeUnit => "time-unit",
        };
        list.spawn(boxed(self.frame())).with_children(|entry| {
            entry.spawn((self.half(line(10.0)), children![words(Row::Pick(pick), name, None)]));
            entry.spawn(self.half(row(5.0))).with_children(|values| {
                for (place, value) in pick.names().into_iter().enumerate() {
                    let ui_action = SettingsAction::Pick(pick, place);
                    values
                        .spawn(button(LocalizedText::new(format!("pick-{value}")), ui_action, true))
                        .insert_if(Chosen, || place == self.settings.picked(pick))
                        .insert_if(Dimmed, || {
                            self.earned < pick.achievements_needed(place)
                                && place != self.settings.picked(pick)
                        });
                }
            });
        });
    }

    fn amount(self, list: &mut ChildSpawnerCommands, amount: Amount) {
        let ((name, _, step), (least, most)) = (about(amount), amount.range().into_inner());
        let (value, id) = (self.settings[amount], SettingsSlider(amount));
        let reading = (
            heavy(reading(self.settings, amount), 16.0, theme::REWARD),
            TextLayout::new(Justify::Right, LineBreak::NoWrap),
            Grows,
        );
        list.spawn((boxed(self.frame()), LitBy(id.into()))).with_children(|entry| {
            entry.spawn(self.half(line(10.0))).with_children(|head| {
                head.spawn(words(Row::Amount(amount), name, None));
                if amount.is_time() {
                    let field = Node {
                        min_width: px(76),
                        padding: UiRect::horizontal(px(8)),
                        justify_content: JustifyContent::Center,
                        ..line(0.0)
                    };
                    let typing = SliderMove { slider: id.into(), change: SliderChange::Type };
                    head.spawn((outlined(typing, field, theme::WELL), children![reading]));
                } else {
                    head.spawn(reading);
                }
            });
            entry.spawn((
                self.half(line(8.0)),
                children![
                    step_button(id.into(), -1),
                    slider(id, Scale::of_track(value, least..=most, step)),
                    step_button(id.into(), 1),
                ],
            ));
        });
    }

    /// Spawns the row of a switch. With an `excuse`, the row says that rather than what it does,
    /// and shows as off.
    fn switch(self, list: &mut ChildSpawnerCommands, which: Switch, excuse: Option<&'static str>) {
        let name = match which {
            Switch::Ghost => "ghost",
            Switch::Grid => "grid",
            Switch::VerticalSync => "vertical-sync",
            Switch::FullScreen => "full-screen",
            Switch::SeeThrough => "see-through",
            Switch::Patterns => "patterns",
            Switch::Mute => "mute",
            Switch::Hints => "hints",
            Switch::DasCancel => "das-cancel",
            Switch::InitialTurn => "initial-turn",
            Switch::InitialHold => "initial-hold",
        };
        let ui_action = SettingsAction::Toggle(which);
        list.spawn((
            outlined(ui_action, Node { padding: padding(), ..line(10.0) }, theme::PANEL),
            children![
                words(Row::Switch(which), name, excuse),
                switch(self.settings[which] && excuse.is_none())
            ],
        ));
    }
}

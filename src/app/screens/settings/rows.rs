//! A row for each setting that is a number or a switch.

use bevy::prelude::*;

use crate::{
    app::{
        flow::{Command, SettingsCommand, Slider},
        screens::page::{note, wide},
        strings::Phrase,
        theme,
        widgets::{LitBy, boxed, column, heavy, line, outlined, sign_button, slider, switch},
    },
    store::settings::{Amount, Settings, Switch},
};

/// Its message, the message of its unit, and how far one press moves it.
fn about(amount: Amount) -> (&'static str, &'static str, u16) {
    match amount {
        Amount::Das => ("das", "unit-ms", 1),
        Amount::Arr => ("arr", "unit-ms", 1),
        Amount::SoftDrop => ("soft-drop", "unit-times", 1),
        Amount::DropGuard => ("drop-guard", "unit-ms", 10),
        Amount::StartLevel => ("start-level", "unit-none", 1),
        Amount::Previews => ("previews", "unit-none", 1),
        Amount::ClearPause => ("clear-pause", "unit-ms", 20),
        Amount::AnimationSpeed => ("animation-speed", "unit-percent", 25),
        Amount::Opacity => ("opacity", "unit-percent", 5),
    }
}

pub fn nudge(settings: &mut Settings, amount: Amount, steps: i8) {
    let step = about(amount).2 as i16;
    settings.set(amount, settings[amount].saturating_add_signed(i16::from(steps) * step));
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
}

fn words(name: &str, remark: Option<&'static str>) -> impl Bundle + use<> {
    let remark = remark.map_or_else(|| Phrase::new(format!("setting-{name}-about")), Phrase::new);
    (
        Node { flex_direction: FlexDirection::Column, ..wide() },
        children![heavy(Phrase::new(format!("setting-{name}")), 15.0, theme::TEXT), note(remark)],
    )
}

fn padding() -> UiRect {
    UiRect::axes(px(12), px(7))
}

impl Rows<'_> {
    pub fn amount(self, list: &mut ChildSpawnerCommands, amount: Amount) {
        let ((name, unit, _), (least, most)) = (about(amount), amount.range().into_inner());
        let (value, id) = (self.settings[amount], Slider::Amount(amount));
        let is_instant = amount == Amount::SoftDrop && value == Amount::INSTANT;
        let reading = (
            heavy(
                Phrase::new(if is_instant { "unit-instant" } else { unit })
                    .with_text("value", value),
                16.0,
                theme::REWARD,
            ),
            TextLayout::new(Justify::Right, LineBreak::NoWrap),
        );
        let node =
            Node { padding: padding(), ..if self.is_stacked { column(4.0) } else { line(16.0) } };
        let half = |node| {
            if self.is_stacked { node } else { Node { flex_grow: 1.0, flex_basis: px(0), ..node } }
        };
        list.spawn((
            (boxed(node), LitBy(Command::Slider(id))),
            children![
                (half(line(10.0)), children![words(name, None), reading]),
                (
                    half(line(8.0)),
                    children![
                        sign_button("smaller", Command::Nudge(id, -1)),
                        slider(id, f32::from(value - least) / f32::from(most - least)),
                        sign_button("larger", Command::Nudge(id, 1)),
                    ]
                ),
            ],
        ));
    }

    /// With an `excuse`, it says that rather than what it does, and shows as off.
    pub fn switch(
        self,
        list: &mut ChildSpawnerCommands,
        which: Switch,
        excuse: Option<&'static str>,
    ) {
        let name = match which {
            Switch::Ghost => "ghost",
            Switch::Grid => "grid",
            Switch::VerticalSync => "vertical-sync",
            Switch::FullScreen => "full-screen",
            Switch::SeeThrough => "see-through",
        };
        let command = Command::Settings(SettingsCommand::Toggle(which));
        list.spawn((
            outlined(command, Node { padding: padding(), ..line(10.0) }, theme::PANEL),
            children![words(name, excuse), switch(self.settings[which] && excuse.is_none())],
        ));
    }
}

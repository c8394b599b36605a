//! Sliders, steppers and switches.

use bevy::prelude::*;

use super::{
    button::{Control, Dimmed, Look, TARGET, icon_button, outlined},
    paint::Fill,
    panel::row,
    scale::Scale,
    text::{Fit, heavy},
};
use crate::app::base::{
    action::{Role, SliderMove, UiAction},
    icon::Icon,
    strings::LocalizedText,
    theme::{self, Tone},
};

pub(super) const KNOB: f32 = 20.0;

/// How far along a slider is, from 0 to 1.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct SliderPosition(pub f32);

fn round(width: Val, height: f32, colour: Tone) -> (Node, Fill) {
    (
        Node {
            width,
            height: px(height),
            flex_shrink: 0.0,
            border_radius: BorderRadius::MAX,
            ..default()
        },
        Fill(colour),
    )
}

/// Returns a slider that takes a row's spare width.
pub fn slider(slider: impl Into<UiAction>, scale: Scale) -> impl Bundle {
    let node = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(TARGET),
        height: px(TARGET),
        padding: UiRect::horizontal(px(KNOB / 2.0)),
        align_items: AlignItems::Center,
        ..default()
    };
    let (knob, white) = round(px(KNOB), KNOB, theme::TEXT);
    let knob = Node {
        position_type: PositionType::Absolute,
        right: px(-KNOB / 2.0),
        top: px(3.0 - KNOB / 2.0),
        ..knob
    };
    let filled =
        (SliderPosition(scale.share()), round(px(0), 6.0, theme::FOCUS), children![(knob, white)]);
    (
        Control { ui_action: slider.into(), look: Look::Bare },
        scale,
        node,
        children![(round(percent(100), 6.0, theme::WELL_BORDER), children![filled])],
    )
}

pub(super) fn move_knobs(mut fills: Query<(&SliderPosition, &mut Node), Changed<SliderPosition>>) {
    for (along, mut node) in &mut fills {
        node.width = percent(along.0.clamp(0.0, 1.0) * 100.0);
    }
}

/// Returns the button that moves a slider one step. One that leafs through a list has an arrow.
pub fn step_button(slider: UiAction, by: i8) -> impl Bundle {
    let signs = if slider.role() == Role::List {
        [Icon::Back, Icon::Next]
    } else {
        [Icon::Minus, Icon::Plus]
    };
    icon_button(
        signs[usize::from(by > 0)],
        if by > 0 { "more" } else { "less" },
        SliderMove::by(slider, by),
    )
}

/// Spawns a value between a minus and a plus, `width` units in all.
pub fn spawn_stepper(
    parent: &mut ChildSpawnerCommands,
    slider: UiAction,
    value: LocalizedText,
    scale: Scale,
    width: f32,
) {
    // A list goes round, so it has no ends.
    let is_list = slider.role() == Role::List;
    let can_step = [scale.value > scale.least, scale.value < scale.most].map(|can| can || is_list);
    let centred = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    parent.spawn(Node { width: px(width), flex_shrink: 0.0, ..row(4.0) }).with_children(|parts| {
        parts.spawn(step_button(slider, -1)).insert_if(Dimmed, || !can_step[0]);
        parts.spawn((
            outlined(slider, centred, theme::WELL),
            scale,
            children![(
                heavy(value, 17.0, theme::TEXT),
                Fit { size: 17.0, width: width - 2.0 * TARGET - 12.0 }
            )],
        ));
        parts.spawn(step_button(slider, 1)).insert_if(Dimmed, || !can_step[1]);
    });
}

/// Returns the look of a switch. The row around it takes the press.
pub fn switch(is_on: bool) -> impl Bundle {
    let (track, colour) =
        round(px(48), 28.0, if is_on { theme::FOCUS } else { theme::WELL_BORDER });
    let justify_content = if is_on { JustifyContent::End } else { JustifyContent::Start };
    let knob = round(px(22), 22.0, if is_on { theme::TEXT_ON_ACCENT } else { theme::QUIET_TEXT });
    (Node { padding: UiRect::all(px(3)), justify_content, ..track }, colour, children![knob])
}

/// Returns a row whose parts are level with each other.
pub fn line(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, ..row(gap) }
}

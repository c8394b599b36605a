//! Buttons. `control_style.rs` shows the pointer and the focus on them.

use bevy::prelude::*;

use super::{
    images::icon,
    paint::{Edge, Fill},
    text::{GrowsToFit, heavy},
};
use crate::{
    app::base::{
        action::{ActionKind, Role, UiAction},
        icon::Icon,
        strings::LocalizedText,
        theme::{self, Tone},
    },
    sound::Effect,
    store::settings::KeyAction,
};

/// The least size of a control, in units, that a thumb can hit.
pub const TARGET: f32 = 44.0;
/// The height of the darker edge under a button, which the button sinks on.
pub(super) const LIP: f32 = 3.0;

/// An on-screen button. It acts as a key does: when it goes down, and for as long as it is down.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnScreenKey(pub KeyAction);

impl ActionKind for OnScreenKey {
    fn role(self) -> Role {
        Role::Icon(LocalizedText::new(format!("action-{}", self.0.name())))
    }

    fn sound(self) -> Option<Effect> {
        None
    }
}

/// A node that triggers an action when it is pressed.
#[derive(Component, Clone, Copy)]
#[require(Node, Fill, Edge, Outline = Outline::new(px(0), px(0), Color::NONE))]
pub struct Control {
    pub ui_action: UiAction,
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Button,
    /// The one bright button of a screen.
    Primary,
    /// A button for something that was earned, with a golden icon.
    Reward,
    /// The control keeps its colour, and its border shows whether it is chosen.
    Outlined,
    /// The control keeps whatever look it was given.
    Bare,
}

/// Dims a button that has nothing to do just now. It can still be pressed, to learn why.
#[derive(Component)]
pub struct Dimmed;

/// Marks the control of a group that is in force, such as the open tab.
#[derive(Component)]
pub struct Chosen;

/// What a screen reader calls a button that has only an icon or a value.
#[derive(Component)]
pub struct SpokenName(pub LocalizedText);

/// The icon of a button with words. It wraps out of sight if both do not fit.
#[derive(Component)]
pub struct OptionalIcon;

fn frame(ui_action: UiAction, look: Look, node: Node) -> (Control, Node) {
    let node = Node {
        min_width: if node.min_width == Val::Auto { px(TARGET) } else { node.min_width },
        height: if node.height == Val::Auto { px(TARGET) } else { node.height },
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border: UiRect::bottom(px(LIP)),
        border_radius: BorderRadius::all(px(13)),
        ..node
    };
    (Control { ui_action, look }, node)
}

fn share_of_row() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), ..default() }
}

fn with_words(
    text: LocalizedText,
    ui_action: UiAction,
    look: Look,
    node: Node,
    size: f32,
) -> impl Bundle {
    // A button that is as wide as its words would grow with them, and push others aside.
    let has_own_width = node.padding == UiRect::ZERO;
    let node = Node {
        flex_direction: FlexDirection::RowReverse,
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        overflow: Overflow::clip(),
        overflow_clip_margin: OverflowClipMargin::padding_box(),
        ..node
    };
    let full_height = |padding| Node {
        height: percent(100),
        padding,
        align_items: AlignItems::Center,
        ..default()
    };
    let parts = move |parts: &mut ChildSpawner| {
        parts
            .spawn(full_height(UiRect::horizontal(px(if ui_action.icon().is_some() {
                4
            } else {
                0
            }))))
            .with_children(|place| {
                place
                    .spawn((heavy(text, size, theme::TEXT), TextLayout::no_wrap()))
                    .insert(GrowsToFit(has_own_width));
            });
        if let Some(sign) = ui_action.icon() {
            parts.spawn((
                OptionalIcon,
                full_height(UiRect::horizontal(px(4))),
                children![icon(sign, size + 4.0, theme::TEXT)],
            ));
        }
    };
    (frame(ui_action, look, node), Children::spawn(SpawnWith(parts)))
}

/// Returns a button. In a row, buttons share the width evenly, and in a column each fills it.
pub fn button(
    text: impl Into<LocalizedText>,
    ui_action: impl Into<UiAction>,
    in_row: bool,
) -> impl Bundle {
    let node = if in_row { share_of_row() } else { default() };
    with_words(text.into(), ui_action.into(), Look::Button, node, 15.0)
}

/// Returns the bright button, which takes a larger share of its row than others.
pub fn primary_button(
    text: impl Into<LocalizedText>,
    ui_action: impl Into<UiAction>,
    height: f32,
) -> impl Bundle {
    let node = Node {
        flex_grow: if height > TARGET { 2.0 } else { 1.0 },
        height: px(height),
        ..share_of_row()
    };
    with_words(
        text.into(),
        ui_action.into(),
        Look::Primary,
        node,
        if height > 50.0 { 18.0 } else { 16.0 },
    )
}

/// Returns a button of exactly this size.
pub fn sized_button(
    text: impl Into<LocalizedText>,
    ui_action: impl Into<UiAction>,
    size: Vec2,
) -> impl Bundle {
    let node = Node { width: px(size.x), height: px(size.y), ..default() };
    with_words(text.into(), ui_action.into(), Look::Button, node, 15.0)
}

/// Returns a button that is as wide as its text, and at least `width`.
pub fn chip(
    text: impl Into<LocalizedText>,
    ui_action: impl Into<UiAction>,
    width: f32,
) -> impl Bundle {
    let padding = UiRect::horizontal(px(if width > TARGET { 4 } else { 9 }));
    let node = Node { min_width: px(width.max(TARGET)), padding, ..default() };
    with_words(text.into(), ui_action.into(), Look::Button, node, 15.0)
}

/// Returns a button with its icon over small words, which takes a share of its row.
pub fn stacked_button(
    text: impl Into<LocalizedText>,
    ui_action: impl Into<UiAction>,
    height: f32,
) -> impl Bundle {
    let ui_action = ui_action.into();
    let node = Node { height: px(height), flex_direction: FlexDirection::Column, ..share_of_row() };
    let sign = ui_action
        .icon()
        .map(|sign| icon(sign, if height > 50.0 { 21.0 } else { 18.0 }, theme::TEXT));
    let words = (heavy(text, 12.0, theme::TEXT), TextLayout::no_wrap(), GrowsToFit(height > 50.0));
    (
        frame(ui_action, Look::Button, node),
        Children::spawn((SpawnIter(sign.into_iter()), Spawn(words))),
    )
}

/// Returns a square button with only an icon.
pub fn icon_button(
    sign: Icon,
    name: impl Into<LocalizedText>,
    ui_action: impl Into<UiAction>,
) -> impl Bundle {
    (
        frame(ui_action.into(), Look::Button, default()),
        SpokenName(name.into()),
        children![icon(sign, 22.0, theme::TEXT)],
    )
}

/// Returns a button with only an icon, which takes a share of its row.
pub fn wide_icon_button(
    sign: Icon,
    name: impl Into<LocalizedText>,
    ui_action: impl Into<UiAction>,
    look: Look,
) -> impl Bundle {
    (
        frame(ui_action.into(), look, share_of_row()),
        SpokenName(name.into()),
        children![icon(sign, 24.0, theme::TEXT)],
    )
}

/// Returns the box of a row in a list.
pub fn boxed(node: Node) -> (Node, Fill, Edge) {
    let node = Node {
        min_height: px(TARGET),
        flex_shrink: 0.0,
        border: UiRect::all(px(1.5)),
        border_radius: BorderRadius::all(px(16)),
        ..node
    };
    (node, Fill(theme::PANEL), Edge(theme::PANEL_BORDER))
}

/// Returns a box that can be pressed.
pub fn outlined(ui_action: impl Into<UiAction>, node: Node, colour: Tone) -> impl Bundle {
    (Control { ui_action: ui_action.into(), look: Look::Outlined }, boxed(node).0, Fill(colour))
}

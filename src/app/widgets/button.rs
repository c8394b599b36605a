//! Buttons, and how they show the pointer and the focus.

use bevy::prelude::*;

use super::{Focus, Menu, column, heavy, row};
use crate::{
    app::{flow::Command, input::Aim, strings::Phrase, theme},
    rules::Action,
};

/// A thumb needs this much.
pub(super) const TARGET: f32 = 44.0;

/// A node that runs a command when it is pressed.
#[derive(Component, Clone, Copy)]
#[require(Node)]
pub struct Control {
    pub command: Command,
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Button,
    /// A panel that rises and glows in focus.
    Card,
    /// It keeps its colour, and its border shows the focus.
    Outlined,
    /// It keeps whatever look it was given.
    Bare,
}

/// Dims a button that has nothing to do just now. It can still be pressed, to learn why.
#[derive(Component)]
pub struct Idle;

/// The one of a group that is in force, such as the open tab.
#[derive(Component)]
pub struct Chosen;

/// The controls that the pointer is over, and down on.
#[derive(Resource, Default)]
pub struct Pointed {
    pub hovered: Option<Command>,
    pub pressed: Option<Command>,
}

fn frame(command: Command, node: Node) -> (Control, Node, BackgroundColor) {
    let node = Node {
        min_width: px(TARGET),
        height: px(TARGET),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(12)),
        ..node
    };
    (Control { command, look: Look::Button }, node, BackgroundColor(theme::BUTTON))
}

/// In a row, buttons share the width evenly; in a column, each fills it.
pub fn button(text: impl Into<Phrase>, command: Command, in_row: bool) -> impl Bundle {
    let node =
        if in_row { Node { flex_grow: 1.0, flex_basis: px(0), ..default() } } else { column(0.0) };
    (frame(command, node), children![(heavy(text, 15.0, theme::TEXT), TextLayout::no_wrap())])
}

/// A button that is as wide as its text, and at least `width`.
pub fn chip(text: impl Into<Phrase>, command: Command, width: f32) -> impl Bundle {
    let (control, node, colour) =
        frame(command, Node { padding: UiRect::horizontal(px(10)), ..default() });
    (
        control,
        Node { min_width: px(width.max(TARGET)), ..node },
        colour,
        children![(heavy(text, 15.0, theme::TEXT), TextLayout::no_wrap())],
    )
}

/// A square button with one large sign on it.
pub fn sign_button(sign: &'static str, command: Command) -> impl Bundle {
    (
        frame(command, Node::DEFAULT),
        children![(heavy(sign, 22.0, theme::TEXT), TextLayout::no_wrap())],
    )
}

/// A row of a list.
pub fn boxed(node: Node) -> (Node, BackgroundColor, BorderColor) {
    let node = Node {
        min_height: px(TARGET),
        flex_shrink: 0.0,
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(12)),
        ..node
    };
    (node, BackgroundColor(theme::PANEL), BorderColor::all(theme::ROW_BORDER))
}

/// One that can be pressed.
pub fn outlined(command: Command, node: Node, colour: Color) -> impl Bundle {
    (Control { command, look: Look::Outlined }, boxed(node).0, BackgroundColor(colour))
}

pub fn pause_button() -> impl Bundle {
    let stroke = || {
        let node = Node {
            width: px(4),
            height: px(15),
            border_radius: BorderRadius::all(px(1.5)),
            ..default()
        };
        (node, BackgroundColor(theme::TEXT))
    };
    (frame(Command::Pause, row(4.0)), children![stroke(), stroke()])
}

pub(super) fn restyle(
    menu: Menu,
    mut controls: Query<(
        Entity,
        (Has<Idle>, Has<Chosen>),
        &Control,
        Option<&Children>,
        &mut BackgroundColor,
        &mut BorderColor,
        &mut UiTransform,
        Option<&mut BoxShadow>,
    )>,
    mut texts: Query<&mut TextColor>,
    (focus, pointed, aim): (Res<Focus>, Res<Pointed>, Res<Aim>),
) {
    let aimed = aim.direction.map(|direction| Command::Play(Action::Slide(direction)));
    for (
        entity,
        (is_idle, is_chosen),
        control,
        children,
        mut background,
        mut border,
        mut transform,
        glow,
    ) in &mut controls
    {
        let is = |command: Option<Command>| {
            command == Some(control.command) && menu.is_reachable(entity)
        };
        match control.look {
            Look::Button => {
                let (fill, ink) = match () {
                    () if is(pointed.pressed) || is(aimed) => {
                        (theme::FOCUS.darker(0.15), theme::DARK_TEXT)
                    }
                    () if is(focus.0) => (theme::FOCUS, theme::DARK_TEXT),
                    () if is_chosen => (theme::TEXT, theme::DARK_TEXT),
                    () if is(pointed.hovered) => (theme::BUTTON_HOVERED, theme::TEXT),
                    () if is_idle => (theme::PANEL_BORDER.with_alpha(0.35), theme::QUIET_TEXT),
                    () => (theme::BUTTON, theme::TEXT),
                };
                background.set_if_neq(BackgroundColor(fill));
                if let Some(Ok(mut colour)) = children.map(|children| texts.get_mut(children[0])) {
                    colour.set_if_neq(TextColor(ink));
                }
            }
            Look::Card => {
                let (edge, rise, light) = if is(focus.0) {
                    (theme::FOCUS, 4.0, 0.07)
                } else {
                    (theme::PANEL_BORDER, 0.0, 0.0)
                };
                border.set_if_neq(BorderColor::all(edge));
                transform.set_if_neq(UiTransform::from_translation(Val2::px(0, -rise)));
                if let Some(mut glow) = glow {
                    glow.set_if_neq(BoxShadow::new(
                        theme::FOCUS.with_alpha(light),
                        px(0),
                        px(0),
                        px(2),
                        px(14),
                    ));
                }
            }
            Look::Outlined => {
                let edge = match () {
                    () if is(focus.0) || is(pointed.pressed) => theme::FOCUS,
                    () if is_chosen => theme::TEXT,
                    () if background.0 == theme::PANEL => theme::ROW_BORDER,
                    () => Color::NONE,
                };
                border.set_if_neq(BorderColor::all(edge));
            }
            Look::Bare => {}
        }
    }
}

/// A box whose border lights up while this control, which lies in it, has the focus.
#[derive(Component)]
pub struct LitBy(pub Command);

pub(super) fn light_boxes(mut boxes: Query<(&LitBy, &mut BorderColor)>, focus: Res<Focus>) {
    for (lit_by, mut border) in &mut boxes {
        border.set_if_neq(BorderColor::all(if focus.0 == Some(lit_by.0) {
            theme::FOCUS
        } else {
            theme::ROW_BORDER
        }));
    }
}

//! Buttons, and how they show the pointer and the focus.

use bevy::prelude::*;

use super::{Focus, Menu, column, heavy, row};
use crate::{
    app::{flow::Command, input::Aim, strings::Phrase, theme},
    rules::Action,
};

/// A thumb needs this much.
const TARGET: f32 = 44.0;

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
    /// It keeps whatever look it was given.
    Bare,
}

/// Dims a button that has nothing to do just now. It can still be pressed, to learn why.
#[derive(Component)]
pub struct Idle;

/// The controls that the pointer is over, and down on.
#[derive(Resource, Default)]
pub struct Pointed {
    pub hovered: Option<Command>,
    pub pressed: Option<Command>,
}

fn frame(command: Command, node: Node) -> impl Bundle {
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
        Has<Idle>,
        &Control,
        &Children,
        &mut BackgroundColor,
        &mut BorderColor,
        &mut UiTransform,
        Option<&mut BoxShadow>,
    )>,
    mut texts: Query<&mut TextColor>,
    (focus, pointed, aim): (Res<Focus>, Res<Pointed>, Res<Aim>),
) {
    let aimed = aim.direction.map(|direction| Command::Play(Action::Slide(direction)));
    for (entity, is_idle, control, children, mut background, mut border, mut transform, glow) in
        &mut controls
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
                    () if is(pointed.hovered) => (theme::BUTTON_HOVERED, theme::TEXT),
                    () if is_idle => (theme::PANEL_BORDER.with_alpha(0.35), theme::QUIET_TEXT),
                    () => (theme::BUTTON, theme::TEXT),
                };
                background.set_if_neq(BackgroundColor(fill));
                if let Ok(mut colour) = texts.get_mut(children[0]) {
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
            Look::Bare => {}
        }
    }
}

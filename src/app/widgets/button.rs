//! Buttons, and how they show the pointer and the focus.

use bevy::prelude::*;

use super::{Edge, Fill, Focus, Ink, Menu, column, heavy, row};
use crate::{
    app::{
        art::{Art, Picture},
        flow::Command,
        input::Aim,
        layout::Layout,
        library::Preferences,
        strings::Phrase,
        theme::{self, Tone},
    },
    rules::Action,
    store::settings::{KeyAction, Theme},
};

/// A thumb needs this much.
pub(super) const TARGET: f32 = 44.0;

/// A node that runs a command when it is pressed.
#[derive(Component, Clone, Copy)]
#[require(Node, Fill, Edge, Outline = Outline::new(px(0), px(0), Color::NONE))]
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
    /// The on-screen buttons, of which several can be down.
    pub held: Vec<KeyAction>,
}

fn frame(command: Command, node: Node) -> (Control, Node, Fill) {
    let node = Node {
        min_width: px(TARGET),
        height: px(TARGET),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(12)),
        ..node
    };
    (Control { command, look: Look::Button }, node, Fill(theme::BUTTON))
}

/// In a row, buttons share the width evenly; in a column, each fills it.
pub fn button(text: impl Into<Phrase>, command: Command, in_row: bool) -> impl Bundle {
    let node =
        if in_row { Node { flex_grow: 1.0, flex_basis: px(0), ..default() } } else { column(0.0) };
    (frame(command, node), children![(heavy(text, 15.0, theme::TEXT), TextLayout::no_wrap())])
}

/// A button that is as wide as its text, and at least `width`.
pub fn chip(text: impl Into<Phrase>, command: Command, width: f32) -> impl Bundle {
    let (control, node, colour) = frame(
        command,
        Node { padding: UiRect::horizontal(px(if width > TARGET { 4 } else { 10 })), ..default() },
    );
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

/// One that fills its place, with a square picture of `side` pixels on it.
pub fn icon_button(art: Art, side: u32, command: Command, layout: &Layout) -> impl Bundle + use<> {
    let (control, node, colour) =
        frame(command, Node { flex_grow: 1.0, flex_basis: px(0), ..default() });
    let side = px(layout.units(side));
    let icon = (
        Node { width: side, height: side, ..default() },
        children![(Picture { art, cell: UVec2::ZERO }, Ink(theme::TEXT))],
    );
    (control, node, colour, children![icon])
}

/// A row of a list.
pub fn boxed(node: Node) -> (Node, Fill, Edge) {
    let node = Node {
        min_height: px(TARGET),
        flex_shrink: 0.0,
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(12)),
        ..node
    };
    (node, Fill(theme::PANEL), Edge(theme::ROW_BORDER))
}

/// One that can be pressed.
pub fn outlined(command: Command, node: Node, colour: Tone) -> impl Bundle {
    (Control { command, look: Look::Outlined }, boxed(node).0, Fill(colour))
}

pub fn pause_button() -> impl Bundle {
    let stroke = || {
        let node = Node {
            width: px(4),
            height: px(15),
            border_radius: BorderRadius::all(px(1.5)),
            ..default()
        };
        (node, Fill(theme::TEXT))
    };
    (frame(Command::Pause, row(4.0)), children![stroke(), stroke()])
}

pub(super) fn restyle(
    menu: Menu,
    mut controls: Query<(
        Entity,
        (Has<Idle>, Has<Chosen>),
        &Control,
        (&mut Fill, &mut Edge, &mut Outline),
        &mut UiTransform,
        Option<&mut BoxShadow>,
    )>,
    (mut inks, children): (Query<&mut Ink>, Query<&Children>),
    (focus, pointed, aim): (Res<Focus>, Res<Pointed>, Res<Aim>),
    preferences: Res<Preferences>,
) {
    let theme = preferences.theme;
    let aimed = aim.direction.map(|direction| Command::Play(Action::Slide(direction)));
    for (
        entity,
        (is_idle, is_chosen),
        control,
        (mut background, mut border, mut ring),
        mut transform,
        glow,
    ) in &mut controls
    {
        let is = |command: Option<Command>| {
            command == Some(control.command) && menu.is_reachable(entity)
        };
        let is_held =
            matches!(control.command, Command::Key(action) if pointed.held.contains(&action));
        // The focus has a shape of its own, for those who cannot tell its colour.
        ring.set_if_neq(match control.look {
            Look::Button if is(focus.0) => {
                Outline::new(px(2), px(-4), theme::TEXT_ON_ACCENT.of(theme))
            }
            Look::Outlined | Look::Card if is(focus.0) => {
                Outline::new(px(1.5), px(-3), theme::FOCUS.of(theme))
            }
            Look::Button if theme == Theme::HighContrast && !is_idle => {
                Outline::new(px(1.5), px(-1.5), theme::PANEL_BORDER.of(theme))
            }
            _ => Outline::new(px(0), px(0), Color::NONE),
        });
        match control.look {
            Look::Button => {
                let (fill, ink) = match () {
                    () if is(pointed.pressed) || is(aimed) || is_held => {
                        (theme::FOCUS_PRESSED, theme::TEXT_ON_ACCENT)
                    }
                    () if is(focus.0) => (theme::FOCUS, theme::TEXT_ON_ACCENT),
                    () if is_chosen => (theme::TEXT, theme::TEXT_ON_ACCENT),
                    () if is(pointed.hovered) => (theme::BUTTON_HOVERED, theme::TEXT),
                    () if is_idle => (theme::IDLE_BUTTON, theme::QUIET_TEXT),
                    () => (theme::BUTTON, theme::TEXT),
                };
                background.set_if_neq(Fill(fill));
                let mut parts = inks.iter_many_mut(children.iter_descendants(entity));
                while let Some(mut colour) = parts.fetch_next() {
                    colour.set_if_neq(Ink(ink));
                }
            }
            Look::Card => {
                let (edge, rise, light) = if is(focus.0) {
                    (theme::FOCUS, 4.0, 0.07)
                } else {
                    (theme::PANEL_BORDER, 0.0, 0.0)
                };
                border.set_if_neq(Edge(edge));
                transform.set_if_neq(UiTransform::from_translation(Val2::px(0, -rise)));
                if let Some(mut glow) = glow {
                    glow.set_if_neq(BoxShadow::new(
                        theme::FOCUS.of(theme).with_alpha(light),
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
                    () => theme::CLEAR,
                };
                border.set_if_neq(Edge(edge));
            }
            Look::Bare => {}
        }
    }
}

/// A box whose border lights up while this control, which lies in it, has the focus.
#[derive(Component)]
pub struct LitBy(pub Command);

pub(super) fn light_boxes(mut boxes: Query<(&LitBy, &mut Edge)>, focus: Res<Focus>) {
    for (lit_by, mut border) in &mut boxes {
        border.set_if_neq(Edge(if focus.0 == Some(lit_by.0) {
            theme::FOCUS
        } else {
            theme::ROW_BORDER
        }));
    }
}

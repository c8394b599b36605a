//! Buttons, and how they show the pointer and the focus.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    menu::{Focus, Menu},
    paint::{Edge, Fill, Ink},
    panel::{column, row},
    text::heavy,
};
use crate::{
    app::{
        base::{
            action::{ActionKind, Role, UiAction},
            devices::Aim,
            layout::Layout,
            library::Preferences,
            strings::LocalizedText,
            theme::{self, Tone},
        },
        render::{Art, Picture},
        session::GameAction,
    },
    rules::Action,
    sound::Effect,
    store::settings::{KeyAction, Theme},
};

/// A thumb needs this much.
pub(super) const TARGET: f32 = 44.0;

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
    pub hovered: Option<UiAction>,
    pub pressed: Option<UiAction>,
    /// The on-screen buttons, of which several can be down.
    pub held: Vec<KeyAction>,
}

fn frame(ui_action: UiAction, node: Node) -> (Control, Node, Fill) {
    let node = Node {
        min_width: px(TARGET),
        height: px(TARGET),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(12)),
        ..node
    };
    (Control { ui_action, look: Look::Button }, node, Fill(theme::BUTTON))
}

/// In a row, buttons share the width evenly; in a column, each fills it.
pub fn button(
    text: impl Into<LocalizedText>,
    ui_action: impl Into<UiAction>,
    in_row: bool,
) -> impl Bundle {
    let node =
        if in_row { Node { flex_grow: 1.0, flex_basis: px(0), ..default() } } else { column(0.0) };
    (
        frame(ui_action.into(), node),
        children![(heavy(text, 15.0, theme::TEXT), TextLayout::no_wrap())],
    )
}

/// A button that is as wide as its text, and at least `width`.
pub fn chip(
    text: impl Into<LocalizedText>,
    ui_action: impl Into<UiAction>,
    width: f32,
) -> impl Bundle {
    let (control, node, colour) = frame(
        ui_action.into(),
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
pub fn sign_button(sign: &'static str, ui_action: impl Into<UiAction>) -> impl Bundle {
    (
        frame(ui_action.into(), Node::DEFAULT),
        children![(heavy(sign, 22.0, theme::TEXT), TextLayout::no_wrap())],
    )
}

/// One that fills its place, with a square picture of `side` pixels on it.
pub fn icon_button(
    art: Art,
    side: u32,
    ui_action: UiAction,
    layout: &Layout,
) -> impl Bundle + use<> {
    let (control, node, colour) =
        frame(ui_action, Node { flex_grow: 1.0, flex_basis: px(0), ..default() });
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
pub fn outlined(ui_action: impl Into<UiAction>, node: Node, colour: Tone) -> impl Bundle {
    (Control { ui_action: ui_action.into(), look: Look::Outlined }, boxed(node).0, Fill(colour))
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
    (frame(GameAction::Pause.into(), row(4.0)), children![stroke(), stroke()])
}

/// What makes a control stand out.
#[derive(SystemParam)]
pub(super) struct Highlights<'w> {
    focus: Res<'w, Focus>,
    pointed: Res<'w, Pointed>,
    aim: Res<'w, Aim>,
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
    mut inks: Query<&mut Ink>,
    children: Query<&Children>,
    highlights: Highlights,
    preferences: Res<Preferences>,
) {
    let Highlights { focus, pointed, aim } = highlights;
    let theme = preferences.theme;
    let aimed = aim.direction.map(|way| GameAction::Play(Action::Slide(way)).into());
    for (
        entity,
        (is_idle, is_chosen),
        control,
        (mut background, mut border, mut ring),
        mut transform,
        glow,
    ) in &mut controls
    {
        let is = |ui_action: Option<UiAction>| {
            ui_action == Some(control.ui_action) && menu.is_reachable(entity)
        };
        let is_held =
            control.ui_action.get().is_some_and(|OnScreenKey(key)| pointed.held.contains(&key));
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
pub struct LitBy(pub UiAction);

pub(super) fn light_boxes(mut boxes: Query<(&LitBy, &mut Edge)>, focus: Res<Focus>) {
    for (lit_by, mut border) in &mut boxes {
        border.set_if_neq(Edge(if focus.0 == Some(lit_by.0) {
            theme::FOCUS
        } else {
            theme::ROW_BORDER
        }));
    }
}

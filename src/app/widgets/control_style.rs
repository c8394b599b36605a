//! How controls show the pointer and the focus.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Control,
    button::{Chosen, Dimmed, LIP, Look, OnScreenKey},
    menu::{Focus, Menu},
    paint::{Edge, Fill, Ink},
};
use crate::{
    app::{
        base::{
            action::UiAction,
            devices::{Aim, Device},
            host::MotionSetting,
            layout::Layout,
            theme::{self, CurrentTheme, Tone},
        },
        render::fleeting,
        session::GameAction,
    },
    rules::Action,
    store::settings::{KeyAction, Theme},
};

const GLIDE_MS: u64 = 110;
const RING_WIDTH: f32 = 2.5;
const RING_GAP: f32 = 1.5;

/// The controls that the pointer is over, and down on.
#[derive(Resource, Default)]
pub struct Pointed {
    pub hovered: Option<UiAction>,
    pub pressed: Option<UiAction>,
    /// The on-screen buttons, of which several can be down.
    pub held: Vec<KeyAction>,
}

/// The ring of the focus, on its way from this area of the window to the focused control.
#[derive(Component)]
pub struct GlidingFocus {
    from: Rect,
    time: f32,
}

pub(super) fn start_glide(
    focus: Res<Focus>,
    menu: Menu,
    device: Res<Device>,
    motion_setting: MotionSetting,
    rings: Query<Entity, With<GlidingFocus>>,
    mut last: Local<Option<UiAction>>,
    mut commands: Commands,
) {
    let before = std::mem::replace(&mut *last, focus.0);
    if before == focus.0 {
        return;
    }
    rings.iter().for_each(|ring| commands.entity(ring).try_despawn());
    if let Some(from) = before.and_then(|before| menu.area_of(before))
        && motion_setting.is_full()
        && *device != Device::Touch
    {
        let node = Node {
            position_type: PositionType::Absolute,
            border: UiRect::all(px(RING_WIDTH)),
            border_radius: BorderRadius::all(px(16)),
            ..default()
        };
        let glide = fleeting(GLIDE_MS, |ring: &mut GlidingFocus, time| ring.time = time);
        commands.spawn((
            GlidingFocus { from, time: 0.0 },
            node,
            Edge(theme::TEXT),
            GlobalZIndex(i32::MAX),
            glide,
        ));
    }
}

pub(super) fn glide(
    mut rings: Query<(Entity, &GlidingFocus, &mut Node)>,
    focus: Res<Focus>,
    menu: Menu,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    // A system that was skipped for want of a ring would take an old change of layout for a new
    // one.
    let Ok((entity, ring, mut node)) = rings.single_mut() else { return };
    let Some(to) =
        focus.0.and_then(|focused| menu.area_of(focused)).filter(|_| !layout.is_changed())
    else {
        return commands.entity(entity).try_despawn();
    };
    // The ring has moved even in the frame of the press.
    let along = EaseFunction::QuadraticOut.sample_clamped(0.2 + 0.8 * ring.time);
    let [min, max] = [ring.from.min.lerp(to.min, along), ring.from.max.lerp(to.max, along)]
        .map(|corner| corner / layout.pixels_per_unit);
    (node.left, node.top, node.width, node.height) =
        (px(min.x), px(min.y), px(max.x - min.x), px(max.y - min.y));
}

/// The states that make a control stand out.
#[derive(SystemParam)]
pub(super) struct Highlights<'w, 's> {
    focus: Res<'w, Focus>,
    pointed: Res<'w, Pointed>,
    aim: Res<'w, Aim>,
    device: Res<'w, Device>,
    glides: Query<'w, 's, (), With<GlidingFocus>>,
}

#[derive(bevy::ecs::query::QueryData)]
#[query_data(mutable)]
pub(super) struct Styled {
    entity: Entity,
    control: &'static Control,
    is_idle: Has<Dimmed>,
    is_chosen: Has<Chosen>,
    fill: &'static mut Fill,
    edge: &'static mut Edge,
    ring: &'static mut Outline,
    transform: &'static mut UiTransform,
}

pub(super) fn restyle(
    menu: Menu,
    mut controls: Query<Styled>,
    mut inks: Query<&mut Ink>,
    children: Query<&Children>,
    highlights: Highlights,
    theme: Res<CurrentTheme>,
) {
    let Highlights { focus, pointed, aim, device, glides } = highlights;
    let aimed = aim.direction.map(|way| GameAction::Play(Action::Slide(way)).into());
    let focused = focus.0.filter(|_| *device != Device::Touch && glides.is_empty());
    for mut it in &mut controls {
        let Control { ui_action, look } = *it.control;
        let is =
            |wanted: Option<UiAction>| wanted == Some(ui_action) && menu.is_reachable(it.entity);
        let is_held = ui_action.get().is_some_and(|OnScreenKey(key)| pointed.held.contains(&key));
        let (is_down, is_hovered) =
            (is(pointed.pressed) || is(aimed) || is_held, is(pointed.hovered));
        // The focus has a shape of its own, for those who cannot tell colours apart.
        let ring = match look {
            Look::Bare => Outline::new(px(0), px(0), Color::NONE),
            _ if is(focused) => Outline::new(px(RING_WIDTH), px(RING_GAP), theme::TEXT.of(**theme)),
            Look::Button | Look::Reward if **theme == Theme::HighContrast && !it.is_idle => {
                Outline::new(px(1.5), px(-1.5), theme::PANEL_BORDER.of(**theme))
            }
            _ => Outline::new(px(0), px(0), Color::NONE),
        };
        it.ring.set_if_neq(ring);
        let (fill, ink) = match look {
            Look::Bare => continue,
            Look::Outlined => {
                let edge = match () {
                    () if is_down || it.is_chosen => theme::FOCUS,
                    () if is_hovered => theme::QUIET_TEXT,
                    () if it.fill.0 == theme::PANEL || **theme == Theme::HighContrast => {
                        theme::PANEL_BORDER
                    }
                    () => theme::CLEAR,
                };
                it.edge.set_if_neq(Edge(edge));
                continue;
            }
            _ if it.is_idle => (theme::IDLE_BUTTON, theme::QUIET_TEXT),
            Look::Primary if is_hovered || is_down => {
                (theme::PRIMARY_HOVERED, theme::TEXT_ON_ACCENT)
            }
            Look::Primary => (theme::PRIMARY, theme::TEXT_ON_ACCENT),
            _ if it.is_chosen => (theme::TEXT, theme::TEXT_ON_ACCENT),
            _ if is_hovered || is_down => (theme::BUTTON_HOVERED, theme::TEXT),
            Look::Reward => (theme::BUTTON, theme::REWARD),
            Look::Button => (theme::BUTTON, theme::TEXT),
        };
        let is_flat = is_down || it.is_chosen || it.is_idle;
        let lip = if is_down {
            theme::CLEAR
        } else if is_flat {
            fill
        } else {
            fill.mix(Tone::fixed(Color::BLACK), 0.22)
        };
        it.fill.set_if_neq(Fill(fill));
        it.edge.set_if_neq(Edge(lip));
        it.transform.set_if_neq(UiTransform::from_translation(Val2::px(
            0,
            if is_down { LIP } else { 0.0 },
        )));
        let mut parts = inks.iter_many_mut(children.iter_descendants(it.entity));
        while let Some(mut colour) = parts.fetch_next() {
            colour.set_if_neq(Ink(ink));
        }
    }
}

/// A box whose border lights up while this control, which lies in it, has the focus.
#[derive(Component)]
pub struct LitBy(pub UiAction);

pub(super) fn light_boxes(mut boxes: Query<(&LitBy, &mut Edge)>, focus: Res<Focus>) {
    for (lit_by, mut border) in &mut boxes {
        border.set_if_neq(Edge(if focus.0 == Some(lit_by.0) {
            theme::TEXT
        } else {
            theme::PANEL_BORDER
        }));
    }
}

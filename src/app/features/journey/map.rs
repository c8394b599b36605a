//! A chapter's levels, as tiles along a path.

use bevy::prelude::*;

use super::JourneyAction;
use crate::{
    app::{
        base::{
            layout::Layout,
            strings::LocalizedText,
            theme::{self, TileColours, Tone},
        },
        widgets::{Chosen, Fill, TARGET, Thumbnail, heavy, outlined, pill, stars},
    },
    rules::{Number, journey::Chapter},
    store::journey::Journey,
};

/// A path has a place for each level, from 0 to 1 across the room and from its foot up.
type Path = [(f32, f32); 10];

const WINDING: Path = [
    (0.0, 0.06),
    (0.17, 0.26),
    (0.33, 0.06),
    (0.5, 0.3),
    (0.38, 0.62),
    (0.55, 0.82),
    (0.71, 0.6),
    (0.83, 0.26),
    (1.0, 0.56),
    (0.92, 1.0),
];
const CLIMBING: Path = [
    (0.0, 0.0),
    (0.48, 0.03),
    (0.96, 0.06),
    (1.0, 0.35),
    (0.53, 0.33),
    (0.05, 0.36),
    (0.0, 0.66),
    (0.43, 0.64),
    (0.9, 0.68),
    (0.66, 1.0),
];
const TALL: Path = [
    (0.0, 0.0),
    (0.42, 0.04),
    (0.88, 0.13),
    (0.98, 0.37),
    (0.55, 0.33),
    (0.08, 0.4),
    (0.02, 0.66),
    (0.45, 0.66),
    (0.92, 0.76),
    (0.5, 1.0),
];
const FLAT: Path = [
    (0.0, 0.0),
    (0.33, 0.04),
    (0.66, 0.0),
    (1.0, 0.04),
    (0.96, 0.52),
    (0.63, 0.5),
    (0.3, 0.52),
    (0.0, 0.6),
    (0.45, 1.0),
    (0.85, 1.0),
];
const DOT: f32 = 4.0;
const BETWEEN_DOTS: f32 = 14.0;

fn centred_on(point: Vec2, size: Vec2) -> Node {
    let corner = (point - size / 2.0).round();
    Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(size.x),
        height: px(size.y),
        ..default()
    }
}

pub(super) fn spawn(
    parent: &mut ChildSpawnerCommands,
    chapter: Chapter,
    selected: u32,
    journey: &Journey,
    room: Vec2,
    layout: &Layout,
) {
    let (path, across, up) = match room {
        _ if room.x >= 620.0 && room.y >= 330.0 => (WINDING, 8.0, 5.0),
        _ if room.y >= 380.0 => (TALL, 5.5, 7.0),
        _ if room.y >= 268.0 => (CLIMBING, 4.5, 6.2),
        _ => (FLAT, 6.0, 4.8),
    };
    let side = (room / Vec2::new(across, up))
        .min_element()
        .clamp(TARGET, layout.pick(62.0, 52.0, 56.0))
        .floor();
    let (star, margin) = ((side / 3.0).floor(), 0.62 * side + 3.0);
    // A path that climbs runs the other way in every other chapter, so that no two look alike.
    let point = |(x, y): (f32, f32)| {
        let x = if (chapter as usize) % 2 == 1 && room.x < room.y { 1.0 - x } else { x };
        margin + Vec2::new(x, 1.0 - y) * (room - 2.0 * margin - Vec2::Y * (star - 4.0))
    };
    let points = path.map(point);
    parent
        .spawn(Node { width: px(room.x), height: px(room.y), flex_shrink: 0.0, ..default() })
        .with_children(|map| {
            for (number, ends) in chapter.levels().zip(points.windows(2)) {
                spawn_way(map, ends[0], ends[1], side, journey.level(number).opens_the_next());
            }
            for (number, point) in chapter.levels().zip(points) {
                let grown = if number == selected || Chapter::of_rival(number).is_some() {
                    (1.22 * side).round()
                } else {
                    side
                };
                spawn_level(map, number, point, grown, number == selected, journey);
                if journey.level(number).stars > 0 {
                    let size = Vec2::new(3.0 * star + 6.0, star + 2.0);
                    let place = centred_on(point + Vec2::Y * (grown / 2.0 + star / 3.0), size);
                    let node = Node {
                        align_items: AlignItems::Center,
                        justify_content: JustifyContent::Center,
                        border_radius: BorderRadius::MAX,
                        ..place
                    };
                    map.spawn((
                        node,
                        pill(theme::PANEL, 0.0).1,
                        children![stars(journey.level(number).stars, star)],
                    ));
                }
            }
        });
}

/// Spawns the way between two levels. It is a golden line once it has been walked, and dots until then.
fn spawn_way(map: &mut ChildSpawnerCommands, from: Vec2, to: Vec2, side: f32, is_walked: bool) {
    let length = from.distance(to);
    if is_walked {
        let node = centred_on(from.midpoint(to), Vec2::new(length - side / 2.0, DOT));
        map.spawn((
            node,
            Fill(theme::GOLD),
            UiTransform::from_rotation(Rot2::radians((to - from).to_angle())),
        ));
        return;
    }
    let count = (length / BETWEEN_DOTS).round();
    for dot in (1..count as u32).map(|dot| from.lerp(to, dot as f32 / count)) {
        let node = Node { border_radius: BorderRadius::MAX, ..centred_on(dot, Vec2::splat(DOT)) };
        map.spawn((node, Fill(theme::TEXT.with_alpha(0.45))));
    }
}

fn spawn_level(
    map: &mut ChildSpawnerCommands,
    number: u32,
    point: Vec2,
    side: f32,
    is_selected: bool,
    journey: &Journey,
) {
    let (rival, dark) = (Chapter::of_rival(number), Tone::fixed(theme::DARK_NUMERALS));
    let of_tile = |number| Tone::fixed(TileColours::of_number(number).body);
    let (face, ink) = match journey.level(number).stars {
        _ if rival.is_some() => (theme::WELL, theme::TEXT),
        _ if !journey.is_open(number) => (theme::BUTTON, theme::QUIET_TEXT),
        0 => (Tone::fixed(theme::hex(0xFFD166)), dark),
        _ => (of_tile(Number::FOUR), dark),
    };
    let lip = if rival.is_some() && journey.is_open(number) {
        theme::GOLD
    } else {
        face.mix(Tone::fixed(Color::BLACK), 0.25)
    };
    let node = Node { padding: UiRect::bottom(px(3)), ..centred_on(point, Vec2::splat(side)) };
    let front = Node {
        width: percent(100),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(14)),
        ..default()
    };
    map.spawn(outlined(JourneyAction::Level(number), node, lip))
        .insert_if(Chosen, || is_selected)
        .with_children(|tile| {
            let mut front = tile.spawn((front, Fill(face)));
            match rival {
                Some(chapter) => front
                    .with_child(Thumbnail::of_rows(chapter.rival_face(), Vec2::splat(side - 15.0))),
                None => front.with_child((
                    heavy(LocalizedText::number(number), (0.4 * side).round(), ink),
                    TextLayout::no_wrap(),
                )),
            };
        });
}

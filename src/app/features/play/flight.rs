//! A fused tile flies from its row to the preview that it will ride.
//!
//! It is a UI node, since it must pass over the panels.

use bevy::prelude::*;

use super::previews::PreviewOf;
use crate::{
    app::{
        base::layout::Layout,
        board::{BoardEvent, BoardId},
        render::{Art, BoardView, Picture, fleeting},
        shell::{Depth, OnScreen},
    },
    rules::{Event, TileId},
};

const FLIGHT_MS: u64 = 350;
/// The share of a flight in which the row rushes together, before the tile appears.
const RUSH: f32 = 0.28;

#[derive(Component)]
pub struct Flight {
    tile: TileId,
    /// Where the tile starts and how wide it is there, in units.
    from: Vec2,
    width: f32,
    time: f32,
}

pub(super) fn launch(
    mut events: MessageReader<BoardEvent>,
    views: Query<(&BoardView, &Transform)>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    for message in events.read().filter(|message| message.board == BoardId::PLAYER) {
        let (Event::Cleared(rows), Some((view, place))) =
            (&message.event, views.iter().find(|(view, _)| view.slot.board == message.board))
        else {
            continue;
        };
        for (y, tile) in rows.iter().filter_map(|row| Some((row.y, row.fused?))) {
            let pitch = view.slot.pitch;
            let from = layout
                .unit_point(place.transform_point(view.slot.row_centre(y).extend(0.0)).truncate());
            commands.spawn((
                (OnScreen, Depth::Floating.index(), Visibility::Hidden),
                Picture { art: Art::Tile { face: tile.face, pitch }, cell: UVec2::ZERO },
                Flight { tile: tile.id, from, width: layout.units(pitch), time: 0.0 },
                fleeting(FLIGHT_MS, |flight: &mut Flight, time| flight.time = time),
            ));
        }
    }
}

/// Moves each flight towards its preview, which stays empty until it lands.
pub(super) fn steer(
    mut flights: Query<(&Flight, &mut UiTransform, &mut Visibility)>,
    mut previews: Query<
        (&PreviewOf, &Picture, &UiGlobalTransform, &mut Visibility),
        Without<Flight>,
    >,
    layout: Res<Layout>,
) {
    for (of, .., mut visibility) in &mut previews {
        let is_awaited = flights.iter().any(|(flight, ..)| Some(flight.tile) == of.0);
        visibility.set_if_neq(if is_awaited { Visibility::Hidden } else { Visibility::Inherited });
    }
    for (flight, mut transform, mut visibility) in &mut flights {
        let landing = previews.iter().find_map(|(of, picture, place, _)| match picture.art {
            // A new node is at the origin until the UI has placed it.
            Art::Tile { pitch, .. }
                if of.0 == Some(flight.tile) && place.translation != Vec2::ZERO =>
            {
                Some((place.translation / layout.pixels_per_unit, layout.units(pitch)))
            }
            _ => None,
        });
        // A tile that is too far back in the line to have a preview shrinks away where it is.
        let (to, width) = landing.unwrap_or((flight.from, 0.0));
        let flown = EaseFunction::SmoothStep.sample_clamped((flight.time - RUSH) / (1.0 - RUSH));
        let corner = flight.from.lerp(to, flown) - flight.width / 2.0;
        transform.translation = Val2::px(corner.x, corner.y);
        transform.scale = Vec2::splat(1.2_f32.lerp(width / flight.width, flown));
        *visibility = if flight.time < RUSH { Visibility::Hidden } else { Visibility::Inherited };
    }
}

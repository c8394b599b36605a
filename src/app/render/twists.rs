//! Moves the tiles that a twist or the floor has brought, and sets off each twist's particles.

use bevy::prelude::*;

use super::{
    Layer,
    art::ArtCache,
    frame::{BoardSlot, BoardView},
    motion::{jolt, tween},
    particles::Emitter,
    tiles::{Mirrored, TileSprite},
};
use crate::{
    app::{base::host::MotionSetting, board::BoardEvent},
    rules::{
        Event,
        fusion::{Change, TwistEvent},
    },
};

/// A stone falls, and the floor rises, within the pause that the rules make for them.
const UPKEEP_MS: u64 = 190;

/// Runs after the tiles are mirrored, so that it finds the sprites of new tiles, and replaces
/// their tweens.
pub(super) fn show(
    mut events: MessageReader<BoardEvent>,
    views: Query<(Entity, &BoardView, &Mirrored)>,
    tiles: Query<&TileSprite>,
    motion_setting: MotionSetting,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    for BoardEvent { board, event } in events.read() {
        for (root, view, mirrored) in views.iter().filter(|(_, view, _)| view.slot.board == *board)
        {
            let (slot, parent, is_full) = (view.slot, view.contents, motion_setting.is_full());
            let lying = |&entity: &Entity| {
                Some((entity, tiles.get(entity).ok().filter(|tile| !tile.is_falling)?.cell))
            };
            let mut emitter =
                Emitter { commands: &mut commands, art_cache: &mut art_cache, parent, slot };
            match *event {
                Event::FloorRose => {
                    for (entity, cell) in mirrored.0.values().filter_map(lying) {
                        emitter.commands.entity(entity).insert(rise(slot.centre(cell), slot));
                    }
                    if is_full {
                        emitter.floor_dust();
                        emitter
                            .commands
                            .entity(root)
                            .insert(jolt(Vec2::Y * slot.padding as f32 * 0.6));
                    }
                }
                Event::Twisted(TwistEvent { change, tile, at }) => {
                    let sprite = mirrored.0.get(&tile).and_then(lying);
                    if let (Change::StoneDropped, Some((entity, cell))) = (change, sprite) {
                        emitter.commands.entity(entity).insert(fall(slot.centre(cell), slot));
                    }
                    // The floor may rise in the tick in which an ember burns, so the ember's
                    // particles ride on its sprite.
                    match (change, sprite) {
                        _ if !is_full => {}
                        (Change::EmberBurned(count), Some((ember, _))) => {
                            emitter.flicker(ember, count)
                        }
                        (Change::EmberTurnedToStone, Some((stone, _))) => emitter.harden(stone),
                        (Change::StoneDropped, _) => emitter.grit(at, UPKEEP_MS),
                        (Change::StoneCleared, _) => emitter.crumble(at),
                        (Change::Thawed, _) => emitter.shatter(at),
                        (Change::WildMerged, _) => emitter.sparkle(at),
                        (Change::AnchorRaised, _) => emitter.ripple(at),
                        (Change::AnchorCleared(_), _) => emitter.splash(at),
                        (Change::EmberPutOut, _) => emitter.steam(at),
                        (Change::EmberBurned(_) | Change::EmberTurnedToStone, None) => {}
                    }
                }
                _ => {}
            }
        }
    }
}

/// Drops a stone onto `to` from above the well, faster and faster.
fn fall(to: Vec2, slot: BoardSlot) -> impl Bundle {
    let height = (slot.inner_size().y - to.y).max(0.0) + slot.pitch as f32 / 2.0;
    let pose = move |time: f32| Layer::Tile.at(to + Vec2::Y * height * (1.0 - time * time));
    (pose(0.0), tween(UPKEEP_MS, move |transform: &mut Transform, time| *transform = pose(time)))
}

/// Lifts a tile onto `to` from the row below. One of the new row grows out of the floor instead,
/// since nothing would hide it under there.
fn rise(to: Vec2, slot: BoardSlot) -> impl Bundle {
    let pitch = slot.pitch as f32;
    let pose = move |time: f32| {
        let left = pitch * (1.0 - EaseFunction::SmoothStep.sample_clamped(time));
        let hidden = (left + pitch / 2.0 - to.y).max(0.0);
        let height = Vec3::ONE.with_y(1.0 - hidden / pitch);
        Layer::Tile.at(to - Vec2::Y * (left - hidden / 2.0)).with_scale(height)
    };
    (pose(0.0), tween(UPKEEP_MS, move |transform: &mut Transform, time| *transform = pose(time)))
}

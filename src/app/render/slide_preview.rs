//! While a slide's key or button is down, the well shows how it would settle.

use bevy::prelude::*;

use super::{
    Layer,
    art::{Art, ArtCache},
    frame::BoardSlot,
};
use crate::{
    app::{
        base::{devices::Aim, theme},
        board::{BoardId, Boards},
    },
    rules::{Board, Grid},
};

#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct SlideLayer {
    slot: BoardSlot,
    shown: Option<Grid>,
}

impl SlideLayer {
    pub fn new(slot: BoardSlot) -> Self {
        Self { slot, shown: None }
    }
}

/// The well to show in place of the real one, if any.
pub(super) fn foreseen(slot: BoardSlot, boards: &Boards, aim: &Aim) -> Option<Grid> {
    match boards.game(slot.board)?.board() {
        Board::Fusion(fusion) if slot.board == BoardId::PLAYER => {
            fusion.forecast_slide(aim.shown()?)
        }
        _ => None,
    }
}

pub(super) fn show_slide(
    mut layers: Query<(Entity, &mut SlideLayer)>,
    boards: Res<Boards>,
    aim: Res<Aim>,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    for (entity, mut layer) in &mut layers {
        let slot = layer.slot;
        let foreseen = foreseen(slot, &boards, &aim);
        if layer.shown == foreseen {
            continue;
        }
        commands.entity(entity).despawn_children();
        if let Some(grid) = &foreseen {
            let (outer, middle) = (slot.outer_size().as_vec2(), slot.inner_size() / 2.0);
            let veil = art_cache.plate(outer, slot.corner_radius(), None, theme::WELL);
            let rim =
                art_cache.plate(outer, slot.corner_radius(), Some(slot.rim_width()), theme::GOLD);
            commands.spawn((veil, Layer::Veil.at(middle), ChildOf(entity)));
            commands.spawn((
                slot.empty_cells(&mut art_cache),
                Layer::VeilCells.at(middle),
                ChildOf(entity),
            ));
            commands.spawn((rim, Layer::Foreseen.at(middle), ChildOf(entity)));
            for (cell, tile) in grid.tiles() {
                let sprite = art_cache.sprite(Art::Tile { face: tile.face, pitch: slot.pitch });
                commands.spawn((sprite, Layer::Foreseen.at(slot.centre(cell)), ChildOf(entity)));
            }
        }
        layer.shown = foreseen;
    }
}

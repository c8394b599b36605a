//! While a slide's key or button is down, the well shows how it would settle.

use bevy::prelude::*;

use super::{BoardSlot, Layer};
use crate::{
    app::{
        art::{Art, Gallery},
        input::Aim,
        play::{BoardId, Boards},
        theme,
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
    (boards, aim): (Res<Boards>, Res<Aim>),
    mut gallery: Gallery,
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
            let veil = gallery.plate(outer, slot.corner_radius(), None, theme::WELL);
            let rim =
                gallery.plate(outer, slot.corner_radius(), Some(slot.rim_width()), theme::GOLD);
            commands.spawn((veil, Layer::Veil.at(middle), ChildOf(entity)));
            commands.spawn((
                slot.empty_cells(&mut gallery),
                Layer::VeilCells.at(middle),
                ChildOf(entity),
            ));
            commands.spawn((rim, Layer::Foreseen.at(middle), ChildOf(entity)));
            for (cell, tile) in grid.tiles() {
                let sprite = gallery.sprite(Art::Tile { face: tile.face, pitch: slot.pitch });
                commands.spawn((sprite, Layer::Foreseen.at(slot.centre(cell)), ChildOf(entity)));
            }
        }
        layer.shown = foreseen;
    }
}

//! A second ghost, in gold: where the hint or the finesse trainer wants the piece.

use bevy::prelude::*;

use super::{
    Layer,
    art::{Art, ArtCache},
    frame::BoardSlot,
};
use crate::{
    app::{
        board::{BoardId, Boards},
        session::Hinted,
    },
    coach::Move,
    rules::{Board, Face, Pos},
};

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct TargetLayer {
    slot: BoardSlot,
    pub shown: Option<[(Pos, Face); 4]>,
}

impl TargetLayer {
    pub(super) fn new(slot: BoardSlot) -> Self {
        Self { slot, shown: None }
    }
}

pub(super) fn show_target(
    mut layers: Query<(Entity, &mut TargetLayer)>,
    boards: Res<Boards>,
    hinted: Res<Hinted>,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    let wanted = match (
        boards.game(BoardId::PLAYER).map(|game| game.board()),
        hinted.0.as_ref().map(|advice| advice.best),
    ) {
        (_, Some(Move::Place { cells, .. })) => Some(cells.map(|(cell, tile)| (cell, tile.face))),
        (Some(Board::Blocks(blocks)), _) => blocks
            .drill()
            .and_then(|drill| drill.target.as_ref())
            .map(|(at, _)| at.cells().map(|cell| (cell, Face::Grey))),
        _ => None,
    };
    for (entity, mut layer) in layers
        .iter_mut()
        .filter(|(_, layer)| layer.slot.board == BoardId::PLAYER && layer.shown != wanted)
    {
        layer.shown = wanted;
        commands.entity(entity).despawn_children();
        for (cell, face) in wanted.into_iter().flatten() {
            let sprite = art_cache.sprite(Art::Target { face, pitch: layer.slot.pitch });
            commands.spawn((sprite, Layer::Target.at(layer.slot.centre(cell)), ChildOf(entity)));
        }
    }
}

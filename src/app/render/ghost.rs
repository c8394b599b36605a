//! The ghost of the falling piece and, in Fusion, what dropping it there would do.

use bevy::prelude::*;

use super::{
    Layer,
    art::{Art, ArtCache},
    forecast::row_frame,
    frame::BoardSlot,
    omens,
    target::Targets,
};
use crate::{
    app::{
        base::theme,
        board::{BoardId, Boards},
    },
    rules::{Board, Face, Grid, Pos, Tile, fusion::Forecast},
};

/// All that the ghost's look depends on: the piece, its landing place, the well and the hint.
type Subject = Option<([(Pos, Tile); 4], [(Pos, Tile); 4], Grid, Vec<(Pos, Face)>)>;

#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct GhostLayer {
    slot: BoardSlot,
    shown: Subject,
}

impl GhostLayer {
    pub fn new(slot: BoardSlot) -> Self {
        Self { slot, shown: None }
    }
}

pub(super) fn show_ghost(
    mut layers: Query<(Entity, &mut GhostLayer, Option<&Children>)>,
    mut parts: Query<(Entity, &mut Sprite, &mut Transform, &mut Visibility)>,
    boards: Res<Boards>,
    targets: Targets,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    for (entity, mut layer, children) in &mut layers {
        let slot = layer.slot;
        // On the small boards of a room, a ghost would be taken for part of the stack.
        let game = boards.game(slot.board).filter(|_| slot.board < BoardId::other(0));
        let Some(board) = game.map(|game| game.board()) else { continue };
        let subject = targets.ghost(board, &art_cache.preferences).and_then(|ghost| {
            let hint = targets.on(slot.board);
            Some((board.well()?.piece_tiles()?, ghost, board.grid().clone(), hint))
        });
        if layer.shown == subject {
            continue;
        }
        let mut sprites = Vec::new();
        if let Some((piece, ghost, _, hint)) = &subject {
            let outline = |&(cell, tile): &(Pos, Tile)| {
                (
                    art_cache.sprite(Art::Ghost { face: tile.face, pitch: slot.pitch }),
                    Layer::Ghost.at(slot.centre(cell)),
                )
            };
            // Two outlines in one cell could not be told apart.
            let is_free = |(cell, _): &&(Pos, Tile)| hint.iter().all(|(taken, _)| taken != cell);
            sprites.extend(ghost.iter().filter(is_free).map(outline));
            if let Board::Fusion(fusion) = board
                && let Some(forecast) = fusion.forecast_drop()
            {
                sprites.extend(beams(piece, ghost, slot, &mut art_cache));
                sprites.extend(marks(&forecast, board, slot, &mut art_cache));
            }
        }
        // The ghost changes with every move of the piece, so its sprites are used again.
        let (mut sprites, mut parts) =
            (sprites.into_iter(), parts.iter_many_mut(children.into_iter().flatten()));
        while let Some((part, mut sprite, mut place, mut visibility)) = parts.fetch_next() {
            // Bevy would go on drawing any other picture in this one's slices.
            if sprite.image_mode.uses_slices() {
                commands.entity(part).despawn();
                continue;
            }
            let next = sprites.next();
            visibility.set_if_neq(if next.is_some() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            if let Some(next) = next {
                (*sprite, *place) = next;
            }
        }
        for sprite in sprites {
            commands.spawn((sprite, ChildOf(entity)));
        }
        layer.shown = subject;
    }
}

/// Returns a faint light down each column from the piece to its ghost.
fn beams(
    piece: &[(Pos, Tile); 4],
    ghost: &[(Pos, Tile); 4],
    slot: BoardSlot,
    art_cache: &mut ArtCache,
) -> Vec<(Sprite, Transform)> {
    let drop = piece[0].0.y - ghost[0].0.y;
    let is_top = |cell: &Pos| ghost.iter().all(|(other, _)| other.x != cell.x || other.y <= cell.y);
    let size = Vec2::new(1.0, drop as f32 - 1.0) * slot.pitch as f32;
    let beam = |cell: Pos| {
        let sprite = Sprite {
            custom_size: Some(size),
            color: art_cache.colour(theme::PIECE_RIM).with_alpha(0.11),
            ..art_cache.sprite(Art::Fade)
        };
        (sprite, Layer::Beam.at(slot.centre(cell) + Vec2::Y * (size.y + slot.pitch as f32) / 2.0))
    };
    ghost.iter().map(|&(cell, _)| cell).filter(|cell| drop > 1 && is_top(cell)).map(beam).collect()
}

/// Marks the first step of the chain: a frame around each full row, or a plus on each merge.
/// A twist is marked whichever step reaches it.
fn marks(
    forecast: &Forecast,
    board: &Board,
    slot: BoardSlot,
    art_cache: &mut ArtCache,
) -> Vec<(Sprite, Transform)> {
    let tiles: Vec<_> = forecast.start.tiles().collect();
    let mut marks = omens::badges(forecast, board, &tiles, slot, art_cache);
    marks.extend(omens::frozen_rows(&forecast.start, slot, art_cache));
    for (&y, row) in forecast.first_rows.iter().zip(&forecast.cleared) {
        marks.push((row_frame(row, board, slot, art_cache), Layer::FullRow.at(slot.row_centre(y))));
    }
    // The side is odd or even as the cell's is, which keeps the plus on whole pixels.
    let side = (slot.pitch * 3 / 16 * 2).max(8) + slot.pitch % 2;
    for &lower in &forecast.first_merges {
        let edge = slot.centre(lower) + Vec2::Y * (slot.pitch / 2) as f32;
        marks.push((art_cache.sprite(Art::Plus { side }), Layer::Marks.at(edge)));
    }
    marks
}

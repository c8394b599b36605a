//! The ghost of the falling piece and, in Fusion, what dropping it there would do.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    Layer,
    art::{Art, ArtCache},
    frame::BoardSlot,
    slide_preview::foreseen,
};
use crate::{
    app::{
        base::{devices::Aim, theme},
        board::Boards,
    },
    rules::{
        Board, Grid, Pos, Tile,
        fusion::{DropForecast, When},
    },
    store::settings::Switch,
};

/// All that the ghost's look depends on: the piece, its landing place and the well.
type Subject = Option<([(Pos, Tile); 4], [(Pos, Tile); 4], Grid)>;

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
    aim: Res<Aim>,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    for (entity, mut layer, children) in &mut layers {
        let slot = layer.slot;
        let Some(board) = boards.game(slot.board).map(|game| game.board()) else { continue };
        // The well that a slide would leave has no place for it.
        let is_covered = foreseen(slot, &boards, &aim).is_some();
        let subject = board
            .well()
            .filter(|well| {
                !is_covered && !well.rules().is_classic && art_cache.preferences[Switch::Ghost]
            })
            .and_then(|well| Some((well.piece_tiles()?, well.ghost()?, well.grid().clone())));
        if layer.shown == subject {
            continue;
        }
        let mut sprites = Vec::new();
        if let Some((piece, ghost, _)) = &subject {
            let outline = |&(cell, tile): &(Pos, Tile)| {
                (
                    art_cache.sprite(Art::Ghost { face: tile.face, pitch: slot.pitch }),
                    Layer::Ghost.at(slot.centre(cell)),
                )
            };
            sprites.extend(ghost.iter().map(outline));
            if let Board::Fusion(fusion) = board {
                sprites.extend(beams(piece, ghost, slot, &mut art_cache));
                sprites.extend(marks(
                    &fusion.forecast_drop().unwrap_or_default(),
                    slot,
                    &mut art_cache,
                ));
            }
        }
        // It changes with every move of the piece, so its sprites are used again.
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

/// A faint light down each column from the piece to its ghost.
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
            color: art_cache.colour(theme::FOCUS).with_alpha(0.022),
            ..art_cache.sprite(Art::Fade)
        };
        (sprite, Layer::Beam.at(slot.centre(cell) + Vec2::Y * (size.y + slot.pitch as f32) / 2.0))
    };
    ghost.iter().map(|&(cell, _)| cell).filter(|cell| drop > 1 && is_top(cell)).map(beam).collect()
}

/// A plus for each merge, and a golden frame around each row that will clear. What comes only
/// later in the chain is fainter, since the tiles in view do not show why.
fn marks(
    forecast: &DropForecast,
    slot: BoardSlot,
    art_cache: &mut ArtCache,
) -> Vec<(Sprite, Transform)> {
    let mut marks = Vec::new();
    for &(y, when) in &forecast.full_rows {
        let size =
            Vec2::new(slot.inner_size().x, slot.pitch as f32) + 2.0 * (slot.padding / 3) as f32;
        let (line, alpha) = if when == When::AtOnce { (20, 1.0) } else { (32, 0.45) };
        let frame = art_cache.plate(
            size,
            slot.pitch / 5,
            Some(slot.pitch.div_ceil(line)),
            theme::GOLD.with_alpha(alpha),
        );
        marks.push((frame, Layer::FullRow.at(slot.row_centre(y))));
    }
    // Each plus sits on the top edge of a cell. Tiles that meet only later get one each, on the
    // sides that will touch.
    let mut edges = BTreeMap::new();
    for &([lower, upper], when) in &forecast.merges {
        for cell in [lower, Pos::new(upper.x, upper.y - 1)] {
            edges
                .entry(cell)
                .and_modify(|shown: &mut When| *shown = when.min(*shown))
                .or_insert(when);
        }
    }
    // Its parity matches the cell's, which keeps it on whole pixels.
    let side = (slot.pitch * 3 / 16 * 2).max(8) + slot.pitch % 2;
    for (cell, when) in edges {
        let edge = slot.centre(cell) + Vec2::Y * (slot.pitch / 2) as f32;
        marks.push((
            art_cache.sprite(Art::Plus { side, is_hollow: when == When::Later }),
            Layer::Marks.at(edge),
        ));
    }
    marks
}

//! One sprite for each tile on a board.
//!
//! Every frame the sprites are compared with the board itself, and sent to their cells from
//! wherever they are. So no burst of input can leave one behind; events only add flourishes.

use std::time::Duration;

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_tweening::TweenAnim;

use super::{
    Layer, Links,
    art::{Art, ArtCache},
    frame::BoardView,
    motion::{GROW_MS, PIECE_MOVE_MS, SLIDE_MS, speed, travel},
};
use crate::{
    app::{
        base::{library::Preferences, screen::Phase},
        board::Boards,
    },
    rules::{Board, Ending, Face, Pos, Tile, TileId},
};

const DIMMING_SECONDS: f32 = 0.8;

/// The sprite of each tile that a view shows.
#[derive(Component, Default)]
pub(super) struct Mirrored(pub HashMap<TileId, Entity>);

/// What a sprite shows once its tween ends.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct TileSprite {
    pub cell: Pos,
    pub face: Face,
    pub links: Links,
    pub is_falling: bool,
}

impl TileSprite {
    fn layer(self) -> Layer {
        if self.is_falling { Layer::Piece } else { Layer::Tile }
    }
}

/// The new picture of a merged or thawed tile, which keeps its old face until the merge lands.
#[derive(Component)]
pub(super) struct Reveal {
    wait: Duration,
    image: Handle<Image>,
}

/// Returns the sides on which a tile joins others of its piece, in the well or falling.
pub fn links_of(board: &Board, cell: Pos, tile: Tile) -> Links {
    let falling = board.grid().is_free(cell).then(|| board.well()?.piece_tiles()).flatten();
    // The tiles of a piece are made one after the other.
    let is_kin = |other: Tile| other.face == tile.face && other.id.since(tile.id).abs() < 4;
    Links::of(tile.face, cell, |beside| match falling {
        Some(piece) => piece.iter().any(|(at, _)| *at == beside),
        None => board.grid().get(beside).is_some_and(is_kin),
    })
}

/// Gives a falling tile of Fusion its part of the piece's rim, and a ring if it has come back.
fn mark_falling(
    sprite: &mut EntityCommands,
    tile: Tile,
    board: &Board,
    pitch: u32,
    art_cache: &mut ArtCache,
) {
    let Board::Fusion(fusion) = board else { return };
    let mut add = |art, z| {
        sprite.with_child((art_cache.sprite(art), Transform::from_xyz(0.0, 0.0, z)));
    };
    add(Art::PieceRim { pitch }, -0.5);
    if fusion.well().piece().and_then(|(piece, _)| Some(piece.tiles[piece.returning()?]))
        == Some(tile)
    {
        add(Art::Halo { face: tile.face, pitch }, 0.5);
    }
}

pub(super) fn mirror_tiles(
    mut views: Query<(Ref<BoardView>, &mut Mirrored)>,
    mut sprites: Query<(&mut TileSprite, &mut Transform, &mut Sprite)>,
    boards: Res<Boards>,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    for (view, mut mirrored) in &mut views {
        let Some(board) = boards.game(view.slot.board).map(|game| game.board()) else { continue };
        let pitch = view.slot.pitch;
        let art = |tile: TileSprite| Art::tile(tile.face, tile.links, pitch);
        let mut unclaimed = std::mem::take(&mut mirrored.0);
        mirrored.0.reserve(unclaimed.len());
        for (cell, tile) in board.tiles() {
            let (links, is_falling) = (links_of(board, cell, tile), board.grid().is_free(cell));
            let wanted = TileSprite { cell, face: tile.face, links, is_falling };
            let place = wanted.layer().at(view.slot.centre(cell));
            let Some(entity) = unclaimed.remove(&tile.id) else {
                let mut new = commands.spawn((
                    wanted,
                    art_cache.sprite(art(wanted)),
                    place,
                    ChildOf(view.contents),
                ));
                if board.well().is_none() && !view.is_added() {
                    let seed = place.with_scale(Vec3::ZERO);
                    new.insert((seed, travel(seed, place.translation.truncate(), GROW_MS, false)));
                }
                if is_falling {
                    mark_falling(&mut new, tile, board, pitch, &mut art_cache);
                }
                mirrored.0.insert(tile.id, new.id());
                continue;
            };
            mirrored.0.insert(tile.id, entity);
            let Ok((mut shown, mut transform, mut sprite)) = sprites.get_mut(entity) else {
                continue;
            };
            let Some(before) = shown.replace_if_neq(wanted) else { continue };

            let merged = has_merged(before.face, wanted.face);
            // Ice holds until the merge beside it lands, but an ember burns at once.
            if merged || (matches!(before.face, Face::Ice(_)) && before.face != wanted.face) {
                sprite.image = art_cache.image(art(before));
                let wait = Duration::from_millis(SLIDE_MS);
                commands
                    .entity(entity)
                    .insert(Reveal { wait, image: art_cache.image(art(wanted)) });
            } else if (before.face, before.links) != (wanted.face, links) {
                sprite.image = art_cache.image(art(wanted));
                commands.entity(entity).remove::<Reveal>();
            }
            if is_falling && !before.is_falling {
                mark_falling(&mut commands.entity(entity), tile, board, pitch, &mut art_cache);
            } else if before.is_falling && !is_falling {
                commands.entity(entity).despawn_children();
            }
            match travel_ms(board, before, wanted) {
                Some(ms) => {
                    transform.translation.z = place.translation.z;
                    commands.entity(entity).insert(travel(
                        *transform,
                        place.translation.truncate(),
                        ms,
                        merged,
                    ));
                }
                None => {
                    *transform = place;
                    commands.entity(entity).remove::<TweenAnim>();
                }
            }
        }
        unclaimed.into_values().for_each(|entity| commands.entity(entity).despawn());
    }
}

/// Returns whether a tile has a new number. Thawing, burning and turning to stone give it none.
fn has_merged(before: Face, after: Face) -> bool {
    before.number() != after.number() && before != Face::Stone && after != Face::Stone
}

/// Returns how long a change takes to show, or None if it is instant.
fn travel_ms(board: &Board, before: TileSprite, after: TileSprite) -> Option<u64> {
    let has_just_locked = before.is_falling && !has_merged(before.face, after.face);
    match board {
        _ if after.is_falling => Some(PIECE_MOVE_MS),
        _ if has_just_locked => None,
        Board::Blocks(_) => None,
        Board::Fusion(_) | Board::Twenty48(_) => Some(SLIDE_MS),
    }
}

pub(super) fn reveal_merged_faces(
    mut sprites: Query<(Entity, &mut Reveal, &mut Sprite)>,
    time: Res<Time>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for (entity, mut reveal, mut sprite) in &mut sprites {
        reveal.wait = reveal.wait.saturating_sub(time.delta().mul_f64(speed(&preferences)));
        if reveal.wait.is_zero() {
            sprite.image = reveal.image.clone();
            commands.entity(entity).remove::<Reveal>();
        }
    }
}

/// Dims the tiles of a lost game, from the top down.
pub(super) fn dim_when_lost(
    mut views: Query<(&mut BoardView, &Mirrored)>,
    mut sprites: Query<(&TileSprite, &mut Sprite)>,
    boards: Res<Boards>,
    phase: Option<Res<State<Phase>>>,
    time: Res<Time>,
) {
    // Beside the results, the board is there to be looked at.
    let may_dim = phase.is_none_or(|phase| **phase != Phase::Results);
    for (mut view, mirrored) in &mut views {
        let is_lost = may_dim
            && boards
                .game(view.slot.board)
                .is_some_and(|game| game.ending() == Some(Ending::Stuck));
        let lost_for =
            if is_lost { (view.lost_for + time.delta_secs()).min(DIMMING_SECONDS) } else { 0.0 };
        if std::mem::replace(&mut view.lost_for, lost_for) == lost_for {
            continue;
        }
        let mut tiles = sprites.iter_many_mut(mirrored.0.values());
        while let Some((tile, mut sprite)) = tiles.fetch_next() {
            let depth = (1.0 - tile.cell.y as f32 / view.slot.cells.y as f32).max(0.0);
            sprite.color.set_alpha(
                1.0 - 0.6 * (4.0 * lost_for / DIMMING_SECONDS - 3.0 * depth).clamp(0.0, 1.0),
            );
        }
    }
}

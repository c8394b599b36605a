//! The held piece and the coming ones.

use bevy::prelude::*;

use crate::{
    app::{
        art::Art,
        layout::Layout,
        play::{BoardId, Boards},
        theme::{self, Tone},
        widgets::{Ink, tile_group},
    },
    rules::{Board, TileId, falling::Piece},
};

#[derive(Clone, Copy)]
pub enum Source {
    Hold,
    Next(usize),
}

#[derive(Clone, Copy, PartialEq)]
struct Shown {
    piece: Piece,
    /// Which tile is a fused one coming back.
    returning: Option<usize>,
    /// A held piece that cannot be had just now.
    is_dim: bool,
}

#[derive(Component)]
pub(super) struct PieceBox {
    board: BoardId,
    source: Source,
    pitch: u32,
    shown: Option<Shown>,
}

/// A picture that belongs to this tile of a coming piece.
#[derive(Component)]
pub(super) struct PreviewOf(pub TileId);

/// Room for a piece whose cells are `cell` units wide.
pub fn piece_box(
    board: BoardId,
    source: Source,
    cell: f32,
    layout: &Layout,
) -> impl Bundle + use<> {
    let pitch = layout.pixels(cell);
    let node = Node {
        height: px(layout.units(2 * pitch)),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    (PieceBox { board, source, pitch, shown: None }, node)
}

fn shown(source: Source, board: &Board) -> Option<Shown> {
    let well = board.well()?;
    let (piece, returning, is_dim) = match (source, board) {
        (Source::Hold, _) => (well.held()?, None, !well.can_hold()),
        (Source::Next(index), Board::Blocks(blocks)) => {
            (*blocks.previews().get(index)?, None, false)
        }
        (Source::Next(index), Board::Fusion(fusion)) => {
            fusion.previews().get(index).map(|next| (next.piece, next.returning, false))?
        }
        (Source::Next(_), Board::Twenty48(_)) => return None,
    };
    Some(Shown { piece, returning, is_dim })
}

pub(super) fn update(
    mut boxes: Query<(Entity, &mut PieceBox)>,
    boards: Res<Boards>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    for (entity, mut piece_box) in &mut boxes {
        let wanted =
            boards.game(piece_box.board).and_then(|game| shown(piece_box.source, game.board()));
        if piece_box.shown != wanted {
            piece_box.shown = wanted;
            commands.entity(entity).despawn_children();
            if let Some(wanted) = wanted {
                commands.entity(entity).with_child(picture(wanted, piece_box.pitch, &layout));
            }
        }
    }
}

fn picture(
    Shown { piece, returning, is_dim }: Shown,
    pitch: u32,
    layout: &Layout,
) -> impl Bundle + use<> {
    let cells = piece.shape.cells().map(|cell| IVec2::new(cell.x, cell.y).as_uvec2());
    let last = cells.into_iter().fold(UVec2::ZERO, UVec2::max);
    let ink = Ink(if is_dim { theme::DIMMED } else { Tone::fixed(Color::WHITE) });
    let part = |index: usize, art| {
        let cell = UVec2::new(cells[index].x, last.y - cells[index].y);
        (cell, art, (PreviewOf(piece.tiles[index].id), ink))
    };
    let tiles = (0..4).map(|index| part(index, Art::Tile { face: piece.tiles[index].face, pitch }));
    let halo =
        returning.map(|index| part(index, Art::Halo { face: piece.tiles[index].face, pitch }));
    tile_group(last + 1, pitch, tiles.chain(halo).collect(), layout)
}

//! The held piece and the coming ones.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            layout::Layout,
            theme::{self, Tone},
        },
        board::{BoardId, Boards},
        render::{Art, Links, Picture, ShownForecast},
        widgets::Ink,
    },
    rules::{Board, Tile, TileId, falling::Piece, fusion::Forecast},
};

/// The place of the halo among the pictures of a box, after the four tiles.
const HALO: usize = 4;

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
    /// Whether that tile is only what the ghost's drop would send back.
    is_foreseen: bool,
    /// Whether this is a held piece that cannot be taken just now.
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
pub(super) struct PreviewOf(pub Option<TileId>);

/// Returns a box for a piece whose cells are `cell` units wide. Its pictures serve piece after
/// piece, since nodes are slow to spawn.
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
    let blank = Picture { art: Art::EmptyCell { pitch }, cell: UVec2::ZERO };
    let parts = (0..=HALO).map(move |_| (blank, PreviewOf(None), Ink(theme::CLEAR)));
    let group = Node { display: Display::None, flex_shrink: 0.0, ..default() };
    (
        PieceBox { board, source, pitch, shown: None },
        node,
        children![(group, Children::spawn(SpawnIter(parts)))],
    )
}

fn shown(source: Source, board: &Board, forecast: Option<&Forecast>) -> Option<Shown> {
    let plain = |piece: Piece| Shown { piece, returning: None, is_foreseen: false, is_dim: false };
    Some(match (source, board) {
        (Source::Hold, _) => {
            let (piece, is_dim) = (board.well()?.held()?, !board.well()?.can_hold());
            Shown { returning: piece.returning(), is_dim, ..plain(piece) }
        }
        (Source::Next(index), Board::Blocks(blocks)) => plain(*blocks.previews().get(index)?),
        (Source::Next(index), Board::Fusion(fusion)) => {
            let now = *fusion.previews().get(index)?;
            let then = forecast.map_or(now, |forecast| forecast.previews[index]);
            Shown { returning: then.returning, is_foreseen: then != now, ..plain(then.piece) }
        }
        (Source::Next(_), Board::Twenty48(_)) => return None,
    })
}

pub(super) fn update(
    mut boxes: Query<(&mut PieceBox, &Children)>,
    mut groups: Query<(&mut Node, &Children)>,
    mut parts: Query<(&mut Picture, &mut PreviewOf, &mut Ink)>,
    boards: Res<Boards>,
    forecast: Res<ShownForecast>,
    layout: Res<Layout>,
) {
    for (mut piece_box, group) in &mut boxes {
        // The forecast and the flights are the player's, and a rival's tiles have the same ids.
        let is_own = piece_box.board == BoardId::PLAYER;
        let forecast = forecast.forecast.as_ref().filter(|_| is_own);
        let wanted = boards
            .game(piece_box.board)
            .and_then(|game| shown(piece_box.source, game.board(), forecast));
        let (true, Ok((mut group, children))) =
            (piece_box.shown != wanted, groups.get_mut(group[0]))
        else {
            continue;
        };
        piece_box.shown = wanted;
        group.display = if wanted.is_some() { Display::Flex } else { Display::None };
        let Some(Shown { piece, returning, is_foreseen, is_dim }) = wanted else { continue };
        let (cells, pitch) = (
            piece.shape.cells().map(|cell| IVec2::new(cell.x, cell.y).as_uvec2()),
            piece_box.pitch,
        );
        let last = cells.into_iter().fold(UVec2::ZERO, UVec2::max);
        [group.width, group.height] =
            ((last + 1) * pitch).to_array().map(|pixels| px(layout.units(pixels)));
        for (place, part) in children.iter().enumerate() {
            let Ok((mut picture, mut of, mut ink)) = parts.get_mut(part) else { continue };
            let index = if place == HALO { returning } else { Some(place) };
            ink.set_if_neq(Ink(match index {
                None => theme::CLEAR,
                Some(_) if is_dim => theme::DIMMED,
                Some(_) => Tone::fixed(Color::WHITE),
            }));
            if let Some(index) = index {
                let Tile { id, face, .. } = piece.tiles[index];
                let own = piece.shape.cells();
                let art = match place {
                    HALO => Art::Halo { face, pitch },
                    _ if is_foreseen && returning == Some(index) => Art::Ghost { face, pitch },
                    _ => Art::tile(
                        face,
                        Links::of(face, own[index], |cell| own.contains(&cell)),
                        pitch,
                    ),
                };
                *picture = Picture {
                    art,
                    cell: UVec2::new(cells[index].x, last.y - cells[index].y) * pitch,
                };
                of.0 = is_own.then_some(id);
            }
        }
    }
}

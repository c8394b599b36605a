//! Boxes, bars and small groups of tiles.

use bevy::prelude::*;

use super::{
    images::Thumbnail,
    paint::{Edge, Fill},
};
use crate::{
    app::{
        base::{
            layout::Layout,
            theme::{self, Tone},
        },
        render::{Art, Picture},
    },
    rules::{Face, Pos, falling::Shape},
};

/// Keeps a node from shrinking, as one in a scrolling list otherwise would.
pub fn rigid(node: Node) -> Node {
    Node { flex_shrink: 0.0, ..node }
}

pub fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// Returns a grid of equal columns.
pub fn grid(columns: usize, gap: f32) -> Node {
    let grid_template_columns = RepeatedGridTrack::flex(columns as u16, 1.0);
    Node {
        display: Display::Grid,
        grid_template_columns,
        row_gap: px(gap),
        flex_shrink: 0.0,
        ..row(gap)
    }
}

/// Returns a rounded box for a few words.
pub fn pill(colour: Tone, padding: f32) -> (Node, Fill) {
    let padding = UiRect::axes(px(padding), px(padding / 3.0));
    (
        Node {
            padding,
            flex_shrink: 0.0,
            align_items: AlignItems::Center,
            border_radius: BorderRadius::all(px(14)),
            ..column(0.0)
        },
        Fill(colour),
    )
}

/// Returns a node that takes up the spare room.
pub fn spacer() -> Node {
    Node { flex_grow: 1.0, ..default() }
}

pub fn panel(node: Node, padding: f32) -> (Node, Fill, Edge) {
    let (padding, border) = (UiRect::axes(px(padding), px(padding * 0.85)), UiRect::all(px(1)));
    let node = Node { padding, border, border_radius: BorderRadius::all(px(18)), ..node };
    (node, Fill(theme::PANEL), Edge(theme::PANEL_BORDER))
}

/// A track, filled from the left by `share` of its length.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Bar {
    pub share: f32,
    pub colour: Tone,
}

pub fn bar(height: f32) -> impl Bundle {
    bar_at(height, Bar::default())
}

pub fn bar_at(height: f32, filled: Bar) -> impl Bundle {
    let rounded = || Node {
        width: percent(100),
        height: px(height),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (filled, rounded(), Fill(theme::BUTTON), children![(rounded(), Fill(theme::CLEAR))])
}

pub(super) fn fill_bars(
    bars: Query<(&Bar, &Children), Changed<Bar>>,
    mut fills: Query<(&mut Node, &mut Fill)>,
) {
    for (bar, children) in &bars {
        if let Ok((mut node, mut colour)) = fills.get_mut(children[0]) {
            node.width = percent(bar.share.clamp(0.0, 1.0) * 100.0);
            colour.0 = bar.colour;
        }
    }
}

/// Returns a box of `cells` columns and rows that holds pictures, each in a cell counted from the
/// top left.
pub fn tile_group<B: Bundle>(
    cells: UVec2,
    pitch: u32,
    pictures: Vec<(UVec2, Art, B)>,
    layout: &Layout,
) -> impl Bundle + use<B> {
    let (width, height) = (px(layout.units(cells.x * pitch)), px(layout.units(cells.y * pitch)));
    let pictures = pictures
        .into_iter()
        .map(move |(cell, art, extra)| (Picture { art, cell: cell * pitch }, extra));
    (Node { width, height, flex_shrink: 0.0, ..default() }, Children::spawn(SpawnIter(pictures)))
}

/// Returns a picture of a piece whose cells are `cell` units wide, in a box two cells high.
pub fn shape_picture(shape: Shape, cell: f32) -> impl Bundle {
    let (face, cells) = (Face::Shape(shape), shape.cells());
    let last = cells
        .iter()
        .fold(Pos::new(0, 0), |last, cell| Pos::new(last.x.max(cell.x), last.y.max(cell.y)));
    let row = |y| (0..=last.x).map(|x| cells.contains(&Pos::new(x, y)).then_some(face)).collect();
    let room = IVec2::new(last.x + 1, last.y + 1).as_vec2() * cell;
    let node = Node { height: px(2.0 * cell), align_items: AlignItems::Center, ..default() };
    (node, children![Thumbnail::of_rows((0..=last.y).rev().map(row).collect(), room)])
}

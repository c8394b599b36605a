//! Icons, medals, thumbnails of boards and line charts. Each is painted at its size in pixels.

use bevy::prelude::*;

use super::{Fill, paint::Ink};
use crate::{
    app::{
        base::{
            icon::Icon,
            theme::{self, Tone},
        },
        render::{
            Art, ArtCache,
            art::{Canvas, board::cells_of},
        },
    },
    rules::{
        Board, Medal,
        notation::{self, Rows},
    },
};

/// A square picture of this many units across.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(ImageNode)]
pub enum Emblem {
    Icon(Icon, f32),
    Medal(Medal, f32),
    MedalToEarn(Medal, f32),
}

fn rigid() -> Node {
    Node { flex_shrink: 0.0, ..default() }
}

pub fn icon(icon: Icon, side: f32, colour: Tone) -> (Emblem, Node, Ink) {
    (Emblem::Icon(icon, side), rigid(), Ink(colour))
}

pub fn medal(medal: Medal, is_earned: bool, side: f32) -> (Emblem, Node) {
    (if is_earned { Emblem::Medal(medal, side) } else { Emblem::MedalToEarn(medal, side) }, rigid())
}

pub(super) fn paint_emblems(
    mut emblems: Query<(&Emblem, &mut ImageNode, &mut Node), Changed<Emblem>>,
    mut art_cache: ArtCache,
) {
    for (&emblem, mut image, mut node) in &mut emblems {
        let (Emblem::Icon(_, units) | Emblem::Medal(_, units) | Emblem::MedalToEarn(_, units)) =
            emblem;
        let side = art_cache.layout.pixels(units);
        image.image = art_cache.image(match emblem {
            Emblem::Icon(icon, _) => Art::Icon { icon, side },
            Emblem::Medal(medal, _) => Art::Medal { medal, is_earned: true, side },
            Emblem::MedalToEarn(medal, _) => Art::Medal { medal, is_earned: false, side },
        });
        node.width = px(art_cache.layout.units(side));
        node.height = node.width;
    }
}

/// A board, as large as fits in `room` units.
#[derive(Component, Clone, PartialEq)]
#[require(ImageNode, Node = rigid())]
pub struct Thumbnail {
    pub rows: Rows,
    pub room: Vec2,
    pub has_cells: bool,
}

impl Thumbnail {
    /// Returns a thumbnail of only the tiles, without the empty cells.
    pub fn of_rows(rows: Rows, room: Vec2) -> Self {
        Self { rows, room, has_cells: false }
    }

    /// Shows a whole grid of 2048, or as much of the foot of a well as suits the room.
    pub fn of_board(board: &Board, room: Vec2) -> Self {
        let fitting = (board.grid().width() as f32 * room.y / room.x).round() as i32;
        let count = if board.well().is_some() {
            fitting.clamp(3, board.visible_rows())
        } else {
            board.visible_rows()
        };
        Self { rows: notation::rows_of(board.grid(), count), room, has_cells: true }
    }
}

/// Returns the dark box that a thumbnail stands in the middle of.
pub fn thumbnail_box(size: Vec2) -> (Node, Fill) {
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(11)),
        ..rigid()
    };
    (node, Fill(theme::WELL))
}

/// Returns a picture of these rows in a box of `size` units.
pub fn boxed_thumbnail(rows: Rows, size: Vec2) -> impl Bundle {
    (
        thumbnail_box(size),
        children![Thumbnail::of_rows(rows, size - (size.min_element() * 0.12).min(12.0))],
    )
}

pub(super) fn paint_thumbnails(
    mut thumbnails: Query<(&Thumbnail, &mut ImageNode, &mut Node), Changed<Thumbnail>>,
    mut art_cache: ArtCache,
) {
    for (Thumbnail { rows, room, has_cells }, mut image, mut node) in &mut thumbnails {
        let (cells, layout) = (cells_of(rows), *art_cache.layout);
        let pitch = layout.pixels((room / cells.as_vec2()).min_element());
        image.image = art_cache.board(rows, pitch, *has_cells);
        [node.width, node.height] =
            (cells * pitch).to_array().map(|pixels| px(layout.units(pixels)));
    }
}

/// A chart of `size` units. The points of its lines go from 0 to 1, from the bottom left.
#[derive(Component, Clone)]
#[require(ImageNode, Node = rigid())]
pub struct LineChart {
    pub size: Vec2,
    /// The main line, which is solid and has the area under it shaded.
    pub line: Vec<Vec2>,
    /// The line to compare with, which is dashed and may be empty.
    pub comparison: Vec<Vec2>,
}

pub(super) fn paint_charts(
    mut charts: Query<(&LineChart, &mut ImageNode, &mut Node), Changed<LineChart>>,
    mut art_cache: ArtCache,
) {
    use swash::zeno::{Cap, Command, Fill as FillRule, Join, PathBuilder, Stroke};
    for (chart, mut image, mut node) in &mut charts {
        let (layout, accent) = (*art_cache.layout, art_cache.colour(theme::FOCUS));
        let pixels = UVec2::from(chart.size.to_array().map(|units| layout.pixels(units)));
        let (mut canvas, width) = (Canvas::new(pixels, accent), 2.5 * layout.pixels_per_unit);
        let place = |point: Vec2| {
            (width + Vec2::new(point.x, 1.0 - point.y) * (pixels.as_vec2() - 2.0 * width))
                .to_array()
        };
        let trace = |points: &[Vec2]| {
            let mut path: Vec<Command> = Vec::new();
            for (index, &point) in points.iter().enumerate() {
                if index == 0 {
                    path.move_to(place(point))
                } else {
                    path.line_to(place(point))
                };
            }
            path
        };
        let mut pen = Stroke::new(width);
        pen.join(Join::Round).cap(Cap::Round);
        if let [first, .., last] = chart.line[..] {
            canvas.draw(
                &trace(&[&chart.line[..], &[last.with_y(0.0), first.with_y(0.0)]].concat()),
                FillRule::NonZero,
                accent.with_alpha(0.08),
            );
            canvas.draw(&trace(&chart.line), pen, accent);
        }
        let dashes = [1.5 * width, 3.0 * width];
        if chart.comparison.len() > 1 {
            canvas.draw(
                &trace(&chart.comparison),
                *pen.dash(&dashes, 0.0),
                art_cache.colour(theme::QUIET_TEXT),
            );
        }
        image.image = art_cache.images.add(canvas.into_image());
        [node.width, node.height] = pixels.to_array().map(|pixels| px(layout.units(pixels)));
    }
}

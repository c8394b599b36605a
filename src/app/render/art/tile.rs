//! How a tile looks, in each style.

use bevy::prelude::*;

use super::{
    ArtStyle,
    canvas::{Canvas, Rounded},
    numerals, signs,
    twists::{self, Pen},
};
use crate::{
    app::base::theme::{self, TileColours},
    rules::{Direction, Face, Pos},
    store::settings::{Theme, TileStyle},
};

const GAP: f32 = 0.075;
const LIP: f32 = 0.07;
/// On a tile with fewer pixels across, a number would be only a smudge.
const SMALLEST_WITH_NUMERALS: f32 = 10.0;

/// The sides on which a block joins others of its piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Links([bool; 4]);

impl Links {
    /// Returns the sides on which a tile joins others, which only those of Blocks do. `is_of_piece`
    /// is asked about each neighbour of `cell`.
    pub fn of(face: Face, cell: Pos, is_of_piece: impl Fn(Pos) -> bool) -> Self {
        let joins = matches!(face, Face::Shape(_));
        Self(Direction::ALL.map(|way| joins && is_of_piece(cell + way.step())))
    }

    /// Stretches a shape out of its cell on each side that joins.
    fn stretch(self, shape: Rounded) -> Rounded {
        let [up, right, down, left] = self.0.map(|joins| f32::from(joins) * shape.rect.width());
        let (min, max) =
            (shape.rect.min - Vec2::new(left, up), shape.rect.max + Vec2::new(right, down));
        Rounded { rect: Rect { min, max }, ..shape }
    }
}

/// Returns the shape of a tile within its cell, on whole pixels.
pub(super) fn body(pitch: u32, margin: u32, style: TileStyle) -> Rounded {
    let half_gap = (pitch as f32 * GAP / 2.0).round().max(f32::from(pitch > 6));
    let side = (pitch as f32 - 2.0 * half_gap).max(1.0);
    let corner = Vec2::splat(margin as f32 + half_gap);
    let roundness = match style {
        TileStyle::Classic | TileStyle::Neon => 0.17,
        TileStyle::Flat => 0.06,
        TileStyle::Round => 0.4,
    };
    Rounded { rect: Rect::from_corners(corner, corner + side), radius: side * roundness }
}

/// Returns the colour of the line that a pale tile needs on a light ground.
pub(super) fn edge_of(colour: Color) -> Color {
    colour.mix(&theme::DARK_NUMERALS, 0.62)
}

pub(super) fn paint(
    canvas: &mut Canvas,
    cell: Rounded,
    face: Face,
    links: Links,
    least_numeral: f32,
    style: ArtStyle,
) {
    let mut colours = TileColours::of(face, &style.palette);
    if style.theme == Theme::Light && colours.body.luminance() > 0.75 {
        // The tile would otherwise pass for an empty cell.
        colours.body = colours.body.mix(&theme::hex(0x6F7DA6), 0.3);
    }
    if style.tiles == TileStyle::Neon && colours.rim.is_none() {
        let light = colours.body.mix(&Color::WHITE, 0.3);
        colours = TileColours {
            body: colours.body.mix(&theme::DARK_NUMERALS, 0.85),
            numerals: light,
            rim: Some(light),
        };
    }
    let (body, side) = (links.stretch(cell), cell.rect.width());
    let mut front = cell.rect;
    if let Some(rim) = colours.rim {
        canvas.glow(body, cell.rect.min.x.max(1.0), rim.with_alpha(0.4));
        canvas.fill(body, colours.body);
        canvas.outline(body, (side * 0.05).round().max(1.0), rim);
    } else {
        let is_flat = style.tiles == TileStyle::Flat;
        let lip = if is_flat { 0.0 } else { (side * LIP).round() };
        let mut top = body;
        (top.rect.max.y, front.max.y) = (top.rect.max.y - lip, front.max.y - lip);
        let (base, is_block) = (colours.body.to_srgba(), matches!(face, Face::Shape(_)));
        // A sheen on each block would cut its piece into cells again.
        let gloss = if is_flat || is_block { 0.0 } else { 0.18 };
        canvas.paint(body.rect, |point| {
            let sheen = (1.0 - (point.y - cell.rect.min.y) / (side * 0.55)).clamp(0.0, 1.0) * gloss;
            let (lit, shade) = (base.mix(&Srgba::WHITE, sheen), base.mix(&Srgba::BLACK, 0.2));
            let on_top =
                if is_flat || point.y < front.center().y { 1.0 } else { top.coverage(point) };
            shade.mix(&lit, on_top).with_alpha(body.coverage(point))
        });
        if is_block && !is_flat && !style.has_patterns {
            let facet =
                Rounded { rect: front.inflate(-(side * 0.2).round()), radius: cell.radius * 0.6 };
            let light = if colours.body.luminance() > 0.7 { 0.6 } else { 0.2 };
            canvas.fill(facet, Color::WHITE.with_alpha(light));
        }
        let line = (side * 0.025).round().max(1.0);
        match style.theme {
            Theme::Dark => {}
            Theme::Light => canvas.outline(body, line, edge_of(colours.body).with_alpha(0.6)),
            Theme::HighContrast => canvas.outline(body, line, Color::WHITE),
        }
    }
    Pen { canvas, body }.decorate(face, &colours, colours.rim.is_some());
    if style.theme == Theme::Light && matches!(face, Face::Ice(_) | Face::Wild) {
        // These two have painted over the line that a pale tile needs.
        canvas.outline(body, (side * 0.025).round().max(1.0), edge_of(colours.body));
    }
    match face {
        _ if let Some(number) = face.number().filter(|_| side >= SMALLEST_WITH_NUMERALS) => {
            let room = twists::room_for_number(face, front);
            numerals::paint(canvas, number, room, least_numeral, colours.numerals)
        }
        Face::Shape(shape) if style.has_patterns => {
            // The player may have chosen any colour.
            let ink =
                if colours.body.luminance() < 0.18 { Color::WHITE } else { theme::DARK_NUMERALS };
            signs::pattern(canvas, shape, front, ink.with_alpha(0.85));
        }
        _ => {}
    }
}

//! How each picture looks.

use bevy::prelude::*;

use super::{
    Art, Style,
    canvas::{Canvas, Rounded},
    numerals, signs,
};
use crate::{
    app::base::theme::{self, TileColours},
    rules::Face,
    store::settings::Theme,
};

const CORNER: f32 = 0.17;
const GAP: f32 = 0.075;
const LIP: f32 = 0.07;
/// In pixels. The corners of a smaller ghost would be mere dots.
const SMALLEST_WITH_CORNERS: f32 = 20.0;

/// The side of a picture's cell, and the room around that for a glow.
pub(super) fn cell_and_margin(art: Art) -> (u32, u32) {
    match art {
        Art::Tile { face: Face::Number(number), pitch }
        | Art::Miniature { face: Face::Number(number), pitch }
            if TileColours::of_number(number).rim.is_some() =>
        {
            (pitch, pitch / 4)
        }
        Art::Halo { pitch, .. } => (pitch, pitch / 2),
        Art::Tile { pitch, .. }
        | Art::Miniature { pitch, .. }
        | Art::Ghost { pitch, .. }
        | Art::Target { pitch, .. }
        | Art::EmptyCell { pitch } => (pitch, 0),
        Art::Plus { side, .. } | Art::Turn { side, .. } | Art::Bulb { side } => (side, 0),
        Art::Plate { radius, .. } => (2 * radius + 6, 0),
        Art::Fade | Art::Glow => (64, 0),
        Art::Ring => (128, 0),
        Art::Backdrop => (256, 0),
    }
}

pub(super) fn paint(art: Art, least_numeral: f32, style: Style) -> Canvas {
    let (theme, palette) = (style.theme, &style.palette);
    let (side, margin) = cell_and_margin(art);
    let tint = match art {
        Art::Tile { face, .. }
        | Art::Miniature { face, .. }
        | Art::Ghost { face, .. }
        | Art::Halo { face, .. } => TileColours::of(face, palette).accent(),
        Art::EmptyCell { .. } => theme::EMPTY_CELL.of(theme),
        _ => Color::WHITE,
    };
    let mut canvas = Canvas::new(UVec2::splat(side + 2 * margin), tint);
    let whole = Rect::from_corners(Vec2::ZERO, canvas.size());
    let body = tile_body(side, margin);
    let line = (side as f32 * 0.04).round().max(2.0);
    match art {
        Art::Tile { face, .. } => tile(&mut canvas, body, face, least_numeral, style),
        Art::Miniature { face, .. } => tile(&mut canvas, body, face, 0.0, style),
        Art::Ghost { face, .. } => {
            let (edge, side) = (body.grown(-1.0), body.rect.width());
            canvas.fill(edge, theme::WELL.of(theme).mix(&tint, 0.18));
            if theme == Theme::Light && side < SMALLEST_WITH_CORNERS {
                canvas.outline(edge, 1.0, edge_of(tint));
            } else if theme == Theme::Light {
                // Only its corners, or it would pass for a pale tile.
                let is_corner =
                    |point: Vec2| (point - body.rect.center()).abs().min_element() > side * 0.2;
                canvas.tint(edge_of(tint), |point| {
                    f32::from(is_corner(point))
                        * (edge.coverage(point) - edge.grown(-line).coverage(point))
                });
            } else {
                canvas.outline(edge, line, tint.with_alpha(0.8));
            }
            if let Face::Number(number) = face {
                // The darker tiles' own colours are too dim to read on the well.
                let colour = if theme == Theme::Light {
                    theme::QUIET_TEXT.of(theme)
                } else if tint.luminance() < 0.3 {
                    theme::TEXT.of(theme)
                } else {
                    tint.mix(&Color::WHITE, 0.15)
                };
                numerals::paint(
                    &mut canvas,
                    number,
                    body.rect.inflate(-line),
                    least_numeral,
                    colour,
                );
            }
        }
        Art::Target { face, .. } => {
            let (gold, edge) = (theme::GOLD.of(theme), body.grown(-line / 2.0));
            // Dashed, so that it differs from the ghost by more than its colour.
            let is_dash = |point: Vec2| {
                ((point - body.rect.center()).abs().min_element() / body.rect.width() * 6.0 + 0.5)
                    as u32
                    != 1
            };
            canvas.fill(edge, theme::WELL.of(theme).mix(&gold, 0.22));
            canvas.tint(gold, |point| {
                f32::from(is_dash(point))
                    * (edge.coverage(point) - edge.grown(-line).coverage(point))
            });
            if let Face::Number(number) = face {
                numerals::paint(
                    &mut canvas,
                    number,
                    body.rect.inflate(-line),
                    0.0,
                    theme::REWARD.of(theme),
                );
            }
        }
        Art::Halo { .. } => {
            canvas.glow(body, margin as f32, tint.with_alpha(0.6));
            canvas.outline(body.grown(line), line, theme::TEXT.of(theme));
        }
        Art::EmptyCell { .. } => canvas.fill(body.grown(if side > 24 { -1.0 } else { 0.0 }), tint),
        Art::Plus { is_hollow, .. } => {
            let [ground, ink] = if is_hollow {
                [theme::WELL, theme::QUIET_TEXT]
            } else {
                [theme::TEXT, theme::TEXT_ON_ACCENT]
            }
            .map(|tone| tone.of(theme));
            let disc = Rounded { rect: whole, radius: whole.width() / 2.0 };
            canvas.fill(disc, ground);
            if is_hollow {
                canvas.outline(disc, whole.width() / 16.0, ink);
            }
            for arm in [Vec2::new(0.5, 0.13), Vec2::new(0.13, 0.5)] {
                let rect = Rect::from_center_size(whole.center(), arm * whole.size());
                canvas.fill(Rounded { rect, radius: 0.0 }, ink);
            }
        }
        Art::Plate { radius, border } => {
            let plate = Rounded { rect: whole, radius: radius as f32 };
            match border {
                Some(width) => canvas.outline(plate, width as f32, tint),
                None => canvas.fill(plate, tint),
            }
        }
        Art::Turn { is_clockwise, .. } => signs::turn(&mut canvas, is_clockwise),
        Art::Bulb { .. } => signs::bulb(&mut canvas),
        Art::Ring => {
            canvas.outline(Rounded { rect: whole, radius: whole.width() / 2.0 }, 5.0, tint)
        }
        Art::Glow => canvas.tint(tint, |point| {
            let outwards = (2.0 * point.distance(whole.center()) / whole.width()).min(1.0);
            (1.0 - outwards * outwards).powi(3)
        }),
        Art::Fade => canvas.tint(tint, |point| (point.y / whole.height()).powi(2)),
        Art::Backdrop => {
            let [centre, edge] = [theme::BACKGROUND_CENTRE, theme::BACKGROUND_EDGE]
                .map(|tone| tone.of(theme).to_srgba());
            let reach = whole.width() * 0.62;
            canvas
                .paint(|point| centre.mix(&edge, (point.distance(whole.center()) / reach).min(1.0)))
        }
    }
    canvas
}

/// The tile within its cell, on whole pixels.
fn tile_body(pitch: u32, margin: u32) -> Rounded {
    let half_gap = (pitch as f32 * GAP / 2.0).round().max(1.0);
    let side = (pitch as f32 - 2.0 * half_gap).max(1.0);
    let corner = Vec2::splat(margin as f32 + half_gap);
    Rounded { rect: Rect::from_corners(corner, corner + side), radius: side * CORNER }
}

/// On a light ground, a pale tile needs a line around it.
fn edge_of(colour: Color) -> Color {
    colour.mix(&theme::DARK_NUMERALS, 0.45)
}

fn tile(canvas: &mut Canvas, body: Rounded, face: Face, least_numeral: f32, style: Style) {
    let mut colours = TileColours::of(face, &style.palette);
    if style.theme == Theme::Light && colours.body.luminance() > 0.75 {
        // Or it would pass for an empty cell.
        colours.body = colours.body.mix(&theme::hex(0x6F7DA6), 0.4);
    }
    let (base, side) = (colours.body.to_srgba(), body.rect.width());
    let mut top = body;
    if let Some(rim) = colours.rim {
        canvas.glow(body, body.rect.min.x, rim.with_alpha(0.4));
        canvas.fill(body, colours.body);
        canvas.tint(rim, |point| body.coverage(point) * 0.14 * (body.rect.max.y - point.y) / side);
        canvas.outline(body, (side * 0.04).round().max(1.0), rim);
    } else {
        top.rect.max.y -= (side * LIP).round();
        canvas.paint(|point| {
            let sheen = (1.0 - (point.y - body.rect.min.y) / (side * 0.55)).clamp(0.0, 1.0) * 0.14;
            let (lit, lip) = (base.mix(&Srgba::WHITE, sheen), base.mix(&Srgba::BLACK, 0.2));
            let on_top = if point.y < top.rect.center().y { 1.0 } else { top.coverage(point) };
            lip.mix(&lit, on_top).with_alpha(body.coverage(point))
        });
        let line = (side * 0.025).round().max(1.0);
        match style.theme {
            Theme::Dark => {}
            Theme::Light => canvas.outline(body, line, edge_of(colours.body)),
            Theme::HighContrast => canvas.outline(body, line, Color::WHITE),
        }
    }
    match face {
        Face::Number(number) => {
            numerals::paint(canvas, number, top.rect, least_numeral, colours.numerals)
        }
        Face::Shape(shape) if style.has_patterns => {
            // The player may have chosen any colour.
            let ink =
                if colours.body.luminance() < 0.18 { Color::WHITE } else { theme::DARK_NUMERALS };
            signs::pattern(canvas, shape, top.rect, ink.with_alpha(0.85));
        }
        Face::Shape(_) | Face::Grey => {}
    }
}

/// The logo's four tiles on a dark plate, as in `assets/icon.svg`.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn icon(side: u32) -> Canvas {
    let plate = theme::PANEL.of(Theme::Dark);
    let mut canvas = Canvas::new(UVec2::splat(side), plate);
    let whole = Rect::from_corners(Vec2::ZERO, canvas.size());
    canvas.fill(Rounded { rect: whole, radius: whole.width() * 0.2 }, plate);
    let pitch = (whole.width() * 0.28).round();
    for (power, cell) in (1..).zip([(0.0, -0.5), (-1.0, 0.5), (0.0, 0.5), (1.0, 0.5)]) {
        let rect = Rect::from_center_size(
            whole.center() + Vec2::from(cell) * pitch,
            Vec2::splat(pitch - 2.0),
        );
        tile(
            &mut canvas,
            Rounded { rect, radius: pitch * CORNER },
            Face::Number(crate::rules::Number(power)),
            0.0,
            Style::default(),
        );
    }
    canvas
}

//! How each picture looks.

use bevy::prelude::*;

use super::{
    Art, ArtStyle,
    canvas::{Canvas, Rounded},
    numerals, signs, tile,
    twists::{self, Pen},
};
use crate::{
    app::base::theme::{self, TileColours},
    rules::Face,
    store::settings::Theme,
};

/// In a ghost with fewer pixels across, the corners would be mere dots.
const SMALLEST_WITH_CORNERS: f32 = 20.0;

/// Returns the side of a picture's cell, and the room around that for a glow.
pub(super) fn cell_and_margin(art: Art) -> (u32, u32) {
    match art {
        Art::Tile { face, pitch } | Art::Miniature { face, pitch }
            if face.number().is_some_and(|number| TileColours::of_number(number).rim.is_some()) =>
        {
            (pitch, pitch / 4)
        }
        Art::Halo { pitch, .. } | Art::PieceRim { pitch } => (pitch, pitch / 2),
        Art::Tile { pitch, .. }
        | Art::Block { pitch, .. }
        | Art::Miniature { pitch, .. }
        | Art::Ghost { pitch, .. }
        | Art::Target { pitch, .. }
        | Art::EmptyCell { pitch } => (pitch, 0),
        Art::Plus { side }
        | Art::Badge { side, .. }
        | Art::Icon { side, .. }
        | Art::Medal { side, .. } => (side, 0),
        Art::Plate { radius, .. } => (2 * radius + 6, 0),
        Art::Rim { radius, glow, .. } => (2 * radius + 6, glow),
        Art::Fade | Art::Glow | Art::Shard | Art::Sparkle | Art::Flame => (64, 0),
        Art::Ring => (128, 0),
    }
}

/// Returns the colour of a ghost's line. The darker tiles' own colours are too dim on a dark well.
pub(super) fn ghost_colour(accent: Color, theme: Theme) -> Color {
    match theme {
        Theme::Light => {
            // Pale colours are darkened until they show on a pale well.
            let edge = tile::edge_of(accent);
            edge.with_luminance(edge.luminance().min(0.2))
        }
        _ if accent.luminance() < 0.25 => accent.mix(&Color::WHITE, 0.3),
        _ => accent,
    }
}

pub(super) fn paint(art: Art, least_numeral: f32, style: ArtStyle) -> Canvas {
    let (theme, (side, margin)) = (style.theme, cell_and_margin(art));
    let tint = match art {
        Art::Tile { face, .. }
        | Art::Block { face, .. }
        | Art::Miniature { face, .. }
        | Art::Ghost { face, .. }
        | Art::Halo { face, .. } => TileColours::of(face, &style.palette).accent(),
        Art::EmptyCell { .. } => theme::EMPTY_CELL.of(theme),
        Art::PieceRim { .. } => theme::PIECE_RIM.of(theme),
        _ => Color::WHITE,
    };
    let mut canvas = Canvas::new(UVec2::splat(side + 2 * margin), tint);
    let (whole, body) = (canvas.whole(), tile::body(side, margin, style.tiles));
    let line = (side as f32 * 0.04).round().max(2.0);
    match art {
        Art::Tile { face, .. } => {
            tile::paint(&mut canvas, body, face, default(), least_numeral, style)
        }
        Art::Block { face, links, .. } => tile::paint(&mut canvas, body, face, links, 0.0, style),
        Art::Miniature { face, .. } => tile::paint(&mut canvas, body, face, default(), 0.0, style),
        Art::Ghost { face, .. } => {
            let (edge, side, colour) =
                (body.grown(-1.0), body.rect.width(), ghost_colour(tint, theme));
            canvas.fill(edge, theme::WELL.of(theme).mix(&tint, 0.13));
            // On a light ground the ghost has only its corners, or it would pass for a pale tile.
            let is_whole = theme != Theme::Light || side < SMALLEST_WITH_CORNERS;
            let inside = edge.grown(if side < SMALLEST_WITH_CORNERS { -1.0 } else { -line });
            canvas.tint(whole, colour, |point| {
                let is_corner = (point - body.rect.center()).abs().min_element() > side * 0.2;
                f32::from(is_whole || is_corner) * (edge.coverage(point) - inside.coverage(point))
            });
            Pen { canvas: &mut canvas, body: edge }.sketch(face, colour, theme::WELL.of(theme));
            if let Some(number) = face.number() {
                let room = twists::room_for_number(face, body.rect.inflate(-line));
                numerals::paint(&mut canvas, number, room, least_numeral, colour);
            }
        }
        Art::Target { face, .. } => {
            let (colour, edge) = (theme::HINT.of(theme), body.grown(-line / 2.0));
            canvas.tint(whole, colour, |point| 0.14 * edge.coverage(point));
            // The target is dashed, so that it differs from the ghost by more than its colour.
            let is_dash = |point: Vec2| {
                ((point - body.rect.center()).abs().min_element() / body.rect.width() * 6.0 + 0.5)
                    as u32
                    != 1
            };
            canvas.tint(whole, colour, |point| {
                f32::from(is_dash(point))
                    * (edge.coverage(point) - edge.grown(-line).coverage(point))
            });
            Pen { canvas: &mut canvas, body: edge }.sketch(face, colour, theme::WELL.of(theme));
            if let Some(number) = face.number() {
                let room = twists::room_for_number(face, body.rect.inflate(-line));
                numerals::paint(&mut canvas, number, room, 0.0, colour);
            } else if matches!(face, Face::Shape(_) | Face::Grey) {
                canvas.fill(body.grown(-body.rect.width() * 0.38), colour);
            }
        }
        Art::Halo { .. } => {
            canvas.glow(body, margin as f32, tint.with_alpha(0.6));
            canvas.outline(body.grown(line), line, theme::TEXT.of(theme));
        }
        Art::PieceRim { .. } => {
            let cell = whole.inflate(-(margin as f32));
            let plate = Rounded { rect: cell, radius: body.radius }.grown(line);
            canvas.glow(plate, margin as f32 - line, tint.with_alpha(0.2));
            canvas.fill(plate, tint);
        }
        Art::EmptyCell { .. } => {
            // The cell is opaque, so that nothing need be drawn under it.
            canvas.cover(whole, theme::WELL.of(theme));
            canvas.fill(body.grown(if side > 24 { -1.0 } else { 0.0 }), tint);
        }
        Art::Plus { .. } => {
            canvas
                .fill(Rounded { rect: whole, radius: whole.width() / 2.0 }, theme::TEXT.of(theme));
            for arm in [Vec2::new(0.5, 0.13), Vec2::new(0.13, 0.5)] {
                let rect = Rect::from_center_size(whole.center(), arm * whole.size());
                canvas.fill(Rounded { rect, radius: 0.0 }, theme::TEXT_ON_ACCENT.of(theme));
            }
        }
        Art::Badge { icon, is_warning, .. } => signs::badge(&mut canvas, icon, is_warning, theme),
        Art::Shard | Art::Sparkle | Art::Flame => {
            let path = match art {
                Art::Shard => twists::SHARD,
                Art::Sparkle => twists::SPARKLE,
                _ => twists::FLAME,
            };
            Pen { canvas: &mut canvas, body: Rounded { rect: whole, radius: 0.0 } }
                .fill(path, tint);
        }
        Art::Plate { radius, border } => {
            let plate = Rounded { rect: whole, radius: radius as f32 };
            match border {
                Some(width) => canvas.outline(plate, width as f32, tint),
                None => canvas.fill(plate, tint),
            }
        }
        Art::Rim { radius, width, glow } => {
            let plate = Rounded { rect: whole.inflate(-(glow as f32)), radius: radius as f32 };
            if theme != Theme::HighContrast {
                canvas.glow(plate, glow as f32, tint.with_alpha(0.14));
            }
            canvas.outline(plate, width as f32, tint);
        }
        Art::Icon { icon, .. } => signs::icon(&mut canvas, icon, whole, tint),
        Art::Medal { medal, is_earned, .. } => {
            signs::medal(&mut canvas, medal, is_earned, whole, theme)
        }
        Art::Ring => {
            canvas.outline(Rounded { rect: whole, radius: whole.width() / 2.0 }, 5.0, tint)
        }
        Art::Glow => canvas.tint(whole, tint, |point| {
            let outwards = (2.0 * point.distance(whole.center()) / whole.width()).min(1.0);
            (1.0 - outwards * outwards).powi(3)
        }),
        Art::Fade => canvas.tint(whole, tint, |point| (point.y / whole.height()).powi(2)),
    }
    canvas
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Number, fusion::Twist};

    #[test]
    fn every_ghost_has_a_contrast_of_three_and_no_tile_has_the_hints_colour() {
        let numbers = (1..=20).map(|power| TileColours::of_number(Number(power)).accent());
        let twists = (1..=20).flat_map(|power| Twist::ALL.map(|twist| twist.on(Number(power), 1)));
        let twists = twists.map(|face| TileColours::of(face, &default()).accent());
        for accent in
            numbers.chain(twists).chain(crate::store::settings::STANDARD_PALETTE.map(theme::hex))
        {
            for theme in Theme::ALL {
                let [line, ground] = [ghost_colour(accent, theme), theme::EMPTY_CELL.of(theme)]
                    .map(|colour| colour.luminance() + 0.05);
                assert!(line.max(ground) / line.min(ground) >= 3.0, "{accent:?} in {theme:?}");
                assert_ne!(theme::HINT.of(theme).to_srgba(), accent.to_srgba());
            }
        }
    }
}

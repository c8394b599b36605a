//! Small signs: the pattern of each shape, the icons, the badges and the medals.

use bevy::prelude::*;
use swash::zeno::{Cap, Join, PathData, Stroke, Transform as Affine};

use super::canvas::{Canvas, Rounded};
use crate::{
    app::base::{icon::Icon, theme},
    rules::{Medal, falling::Shape},
    store::settings::Theme,
};

/// Paints where `distance` is negative. It is given points in halves of `area` from its middle.
fn draw(canvas: &mut Canvas, area: Rect, ink: Color, distance: impl Fn(Vec2) -> f32) {
    let half = area.width() / 2.0;
    canvas.tint(area, ink, |point| {
        (0.5 - half * distance((point - area.center()) / half)).clamp(0.0, 1.0)
    });
}

fn stroke(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
    point.distance(from.lerp(to, along)) - 0.14
}

/// Draws a shape's pattern. No two patterns are mirror images, since the pieces that are hardest to
/// tell apart are.
pub(super) fn pattern(canvas: &mut Canvas, shape: Shape, face: Rect, ink: Color) {
    draw(canvas, face, ink, |point| {
        let across = |x: f32, y: f32| stroke(point, Vec2::new(-x, -y), Vec2::new(x, y));
        match shape {
            Shape::I => across(0.45, 0.0),
            Shape::O => (point.length() - 0.42).abs() - 0.12,
            Shape::T => (point.y - 0.4).max(point.x.abs() * 0.87 - point.y * 0.5 - 0.26),
            Shape::S => across(0.38, -0.38),
            Shape::Z => (point.abs() - 0.33).length() - 0.18,
            Shape::J => point.abs().max_element() - 0.3,
            Shape::L => across(0.46, 0.0).min(across(0.0, 0.46)),
        }
    });
}

/// Draws an icon that fills the square `area`.
pub fn icon(canvas: &mut Canvas, icon: Icon, area: Rect, ink: Color) {
    icon_in_line(canvas, icon, area, 2.2, ink);
}

/// Draws an icon whose line has this width on the icons' grid.
fn icon_in_line(canvas: &mut Canvas, icon: Icon, area: Rect, line: f32, ink: Color) {
    let scale = area.width() / 24.0;
    let place = Affine::scale(scale, scale).then_translate(area.min.x, area.min.y);
    let path: Vec<_> = icon.path().commands().map(|command| command.transform(&place)).collect();
    let mut pen = Stroke::new(line * scale);
    canvas.draw(&path, *pen.cap(Cap::Round).join(Join::Round), ink);
    if icon.is_filled() {
        canvas.draw(&path, swash::zeno::Fill::NonZero, ink);
    }
}

/// Fills the canvas with an icon on a disc. A warning stands on a diamond, so that it differs by
/// more than its colour.
pub(super) fn badge(canvas: &mut Canvas, sign: Icon, is_warning: bool, theme: Theme) {
    let (area, ground) = (canvas.whole(), if is_warning { theme::DANGER } else { theme::FOCUS });
    for (tone, reach) in [(theme::WELL, 1.0), (ground, 0.84)] {
        draw(canvas, area, tone.of(theme), |point| {
            if is_warning {
                ((point.abs().element_sum() - 1.15 * reach) * 0.71).max(point.length() - reach)
            } else {
                point.length() - 0.92 * reach
            }
        });
    }
    let ink = theme::TEXT_ON_ACCENT.of(theme);
    icon_in_line(canvas, sign, area.inflate(-area.width() * 0.22), 4.0, ink);
}

/// Draws a medal that fills the square `area`. One that is still to be earned is only its outline.
pub fn medal(canvas: &mut Canvas, medal: Medal, is_earned: bool, area: Rect, theme: Theme) {
    let (disc, side) = (Rounded { rect: area, radius: area.width() / 2.0 }, area.width());
    let colour = theme::medal(medal).to_srgba();
    // Each medal has its own sign, so that colour is not all that tells them apart.
    let sign = [Icon::Bolt, Icon::Star, Icon::Cup, Icon::Gem][medal as usize];
    let ink = if is_earned {
        canvas.fill(disc, colour.mix(&Srgba::BLACK, 0.2).into());
        canvas.fill(disc.grown(-side / 8.0), colour.into());
        colour.mix(&Srgba::BLACK, 0.62).into()
    } else {
        let ink = Color::from(colour.mix(&theme::QUIET_TEXT.of(theme).to_srgba(), 0.3));
        let inside = disc.grown(-(side / 22.0).max(1.5));
        canvas.tint(area, ink, |point| {
            let is_dash = ((point - area.center()).to_angle() * 12.0).sin() > -0.3;
            f32::from(is_dash) * (disc.coverage(point) - inside.coverage(point))
        });
        ink.with_alpha(0.6)
    };
    icon(canvas, sign, area.inflate(-side * 0.23), ink);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_is_a_whole_path_that_stays_on_its_grid() {
        for &sign in Icon::ALL {
            assert_eq!(swash::zeno::validate_svg(sign.path()), Ok(()), "{sign:?}");
            let bounds = swash::zeno::bounds(sign.path(), swash::zeno::Fill::NonZero, None);
            assert!(
                bounds.min.x.min(bounds.min.y) >= 0.0 && bounds.max.x.max(bounds.max.y) <= 24.0,
                "{sign:?}"
            );
        }
    }

    #[test]
    fn every_two_patterns_differ_in_a_twentieth_of_a_small_tile() {
        let masks = Shape::ALL.map(|shape| {
            let mut canvas = Canvas::new(UVec2::splat(14), Color::BLACK);
            pattern(&mut canvas, shape, Rect::new(0.0, 0.0, 14.0, 14.0), Color::BLACK);
            canvas.rgba()
        });
        for (index, mask) in masks.iter().enumerate() {
            for other in &masks[..index] {
                let pixels = mask
                    .iter()
                    .zip(other)
                    .map(|(a, b)| f32::from(a.abs_diff(*b)) / 255.0)
                    .sum::<f32>();
                assert!(pixels >= 14.0 * 14.0 / 20.0, "{:?}: {pixels}", Shape::ALL[index]);
            }
        }
    }
}

//! Small signs: the pattern of each shape, the arrows that turn a piece, and the hint's bulb.

use bevy::prelude::*;

use super::canvas::Canvas;
use crate::rules::falling::Shape;

/// Paints where `distance` is negative. It is given points in halves of `area` from its middle.
fn draw(canvas: &mut Canvas, area: Rect, ink: Color, distance: impl Fn(Vec2) -> f32) {
    let half = area.width() / 2.0;
    canvas
        .tint(ink, |point| (0.5 - half * distance((point - area.center()) / half)).clamp(0.0, 1.0));
}

fn stroke(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
    point.distance(from.lerp(to, along)) - 0.14
}

/// No two are mirror images, since the pieces that are hardest to tell apart are.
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

pub(super) fn turn(canvas: &mut Canvas, is_clockwise: bool) {
    let whole = Rect::from_corners(Vec2::ZERO, canvas.size());
    draw(canvas, whole, Color::WHITE, |point| {
        let point = Vec2::new(if is_clockwise { point.x } else { -point.x }, point.y - 0.15);
        let is_in_gap = point.x > 0.0 && point.y < 0.0;
        let arc = if is_in_gap { 1.0 } else { (point.length() - 0.62).abs() - 0.12 };
        let head = (-point.x).max((point.y + 0.62).abs() * 0.78 + point.x * 0.62 - 0.33);
        arc.min(head)
    });
}

pub(super) fn bulb(canvas: &mut Canvas) {
    let whole = Rect::from_corners(Vec2::ZERO, canvas.size());
    draw(canvas, whole, Color::WHITE, |point| {
        let glass = point.distance(Vec2::new(0.0, -0.34)) - 0.6;
        let neck = (point.x.abs() * 0.9 + point.y * 0.42 - 0.44).max((point.y - 0.2).abs() - 0.24);
        let thread = |y, half: f32| stroke(point, Vec2::new(-half, y), Vec2::new(half, y)) + 0.06;
        glass.min(neck).min(thread(0.62, 0.2)).min(thread(0.86, 0.1))
    });
}

#[cfg(test)]
mod tests {
    use super::*;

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

//! Paints a tile's number onto it, so that a tile is a single sprite.

use bevy::prelude::*;
use swash::{
    FontRef,
    scale::ScaleContext,
    zeno::{Command, PathData, Transform as Affine},
};

use super::canvas::Canvas;
use crate::{app::base::theme::HEAVY_FONT_FILE, rules::Number};

/// Numbers with more digits are written on several lines.
const LONGEST_LINE: usize = 6;
/// Long numbers are narrowed this far before they are made lower.
const COMFORTABLE_SQUEEZE: f32 = 0.86;
/// Numbers are never narrowed beyond this, which is still legible.
const TIGHTEST_SQUEEZE: f32 = 0.5;

/// The digits of one line as a path one unit high, with y going down from its baseline.
struct Line {
    path: Vec<Command>,
    left: f32,
    width: f32,
}

impl Line {
    fn new(digits: &[char]) -> Self {
        let font = FontRef::from_index(HEAVY_FONT_FILE, 0).expect("the font is built in");
        let mut context = ScaleContext::new();
        let mut scaler = context.builder(font).build();
        let unit = 1.0 / font.metrics(&[]).cap_height;
        let (mut path, mut pen, mut left, mut right) = (Vec::new(), 0.0, f32::MAX, 0.0);
        for glyph in digits.iter().map(|&digit| font.charmap().map(digit)) {
            let outline = scaler.scale_outline(glyph).expect("the font has digits");
            let place = Affine::scale(unit, -unit).then_translate(pen, 0.0);
            path.extend(outline.path().commands().map(|command| command.transform(&place)));
            left = left.min(pen + outline.bounds().min.x * unit);
            right = pen + outline.bounds().max.x * unit;
            pen += font.glyph_metrics(&[]).advance_width(glyph) * unit;
        }
        Self { path, left, width: right - left }
    }
}

/// Returns the width and height, in pixels, of one unit of the lines.
fn scale_to_fit(lines: &[Line], side: f32, least_height: f32) -> Vec2 {
    let widest = lines.iter().map(|line| line.width).fold(0.0, f32::max);
    let most_width = side * if least_height > side * 0.4 { 0.88 } else { 0.78 } / widest;
    let natural =
        (side * 0.38).min(side * 0.56 / lines.len() as f32).min(most_width / COMFORTABLE_SQUEEZE);
    let wanted = if lines.len() == 1 { least_height.min(side * 0.56) } else { 0.0 };
    let height = natural.max(wanted.min(most_width / TIGHTEST_SQUEEZE)).round().max(1.0);
    Vec2::new(most_width.min(height), height)
}

fn lines_of(text: &str) -> Vec<Line> {
    let digits: Vec<char> = text.chars().collect();
    let per_line = digits.len().div_ceil(digits.len().div_ceil(LONGEST_LINE));
    digits.chunks(per_line).map(Line::new).collect()
}

/// Centres `number` in `face`, at least `least_height` pixels high if it can be made to fit.
pub(super) fn paint(
    canvas: &mut Canvas,
    number: Number,
    face: Rect,
    least_height: f32,
    colour: Color,
) {
    write(canvas, &number.value().to_string(), face, least_height, colour);
}

/// Centres a few signs in `face`, as [`paint`] does a number.
pub(super) fn write(canvas: &mut Canvas, text: &str, face: Rect, least_height: f32, colour: Color) {
    let lines = lines_of(text);
    let scale = scale_to_fit(&lines, face.width(), least_height);
    let leading = (scale.y * 1.25).round();
    let first_baseline =
        (face.center().y + (scale.y - leading * (lines.len() - 1) as f32) / 2.0).round();
    let mut path = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let x = face.center().x - (line.left + line.width / 2.0) * scale.x;
        let place = Affine::scale(scale.x, scale.y)
            .then_translate(x, first_baseline + leading * index as f32);
        path.extend(line.path.iter().map(|command| command.transform(&place)));
    }
    canvas.draw(&path, swash::zeno::Fill::NonZero, colour);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numerals_always_fit_their_tile() {
        for (power, side) in
            (1..=100).flat_map(|power| [23.0, 46.0, 125.0].map(|side| (power, side)))
        {
            let lines = lines_of(&Number(power).value().to_string());
            let scale = scale_to_fit(&lines, side, 12.0);
            assert!(
                lines.iter().all(|line| line.width * scale.x <= side * 0.9),
                "2^{power} on {side}"
            );
            assert!(scale.y * 1.25 * lines.len() as f32 <= side, "2^{power} on {side}");
        }
    }

    #[test]
    fn numerals_in_a_phones_previews_are_twelve_pixels_high() {
        for power in 1..=Number::GOAL.0 {
            assert!(
                scale_to_fit(&lines_of(&Number(power).value().to_string()), 23.0, 12.0).y >= 12.0,
                "2^{power}"
            );
        }
    }
}

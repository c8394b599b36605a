//! What sets a tile with a twist apart. Each has a shape of its own, so that none needs its colour.

use bevy::prelude::*;
use swash::zeno::{Cap, Command, Fill, Join, PathData, Stroke, Transform as Affine};

use super::{
    canvas::{Canvas, Rounded},
    numerals,
};
use crate::{
    app::base::theme::{self, TileColours},
    rules::Face,
};

/// The paths below are drawn on a square of this side.
const GRID: f32 = 40.0;
const CRACKS: &str = "M9 5l7 10-4 7-6 2M16 15l11 2 6-8M27 17l-3 8 3 6";
const CHIPS: &str = "M0 0h6l10 15-4 7-12 4zM40 0l-13 17-11-2L6 0z";
const GLINTS: &str = "M0 16L16 0H8L0 8zM40 25L25 40h7l8-8z";
const STREAKS: &str = "M0 21L21 0M40 20L20 40";
const BROAD_GLINTS: &str = "M0 18L18 0H0zM40 22L22 40h18z";
/// An anchor without its shank, whose place the number takes.
const ANCHOR: &str = "M20 7a2 2 0 1 0 0-4a2 2 0 0 0 0 4zM15.5 8.6h9M20 31v4.5\
    M7.5 30.5c3 3.5 7.5 5 12.5 5s9.5-1.5 12.5-5M7 34l.5-3.5 3.5-.3M33 34l-.5-3.5-3.5-.3";
/// The ring and the arms of an anchor, for a tile that is too small for lines.
const SMALL_ANCHOR: &str = "M14 0h12v8H14zM0 22l7 8c4 3 22 3 26 0l7-8v18H0z";
const GUSSETS: &str = "M0 0h12L0 12zM40 0H28l12 12z";
const FLAMES: &str = "M0 40V18c3 5 3 11 6 15c2-1 3-2 3-4c3 1 3 5 6 6c2 0 3-2 4-4c2 1 3 4 6 4\
    c3-1 3-3 5-5c1 1 1 2 3 3c3-3 4-9 7-12V40z";
const INNER_FLAMES: &str =
    "M0 40V30c2 2 3 6 6 7l4-3c1 2 3 3 6 4l3-3 6 3c3-1 4-2 5-4l4 3c2-1 3-4 6-6V40z";
pub(super) const SPARKLE: &str =
    "M20 0c2 13 7 18 20 20c-13 2-18 7-20 20c-2-13-7-18-20-20c13-2 18-7 20-20z";
pub(super) const SHARD: &str = "M20 0l11 26-9 14L9 22z";
pub(super) const FLAME: &str = "M22 0c0 12 11 16 11 27a13 13 0 0 1-26 0C7 16 18 12 22 0z";

/// On a tile with fewer pixels across, fine lines and small digits would be only a smudge.
const SMALLEST_WITH_DETAIL: f32 = 22.0;
/// On a tile with fewer pixels across, an ember has no room for its count.
const SMALLEST_WITH_COUNT: f32 = 13.0;

/// Draws paths of the grid within one tile.
pub(super) struct Pen<'a> {
    pub canvas: &'a mut Canvas,
    pub body: Rounded,
}

impl Pen<'_> {
    fn side(&self) -> f32 {
        self.body.rect.width()
    }

    fn point(&self, x: f32, y: f32) -> Vec2 {
        self.body.rect.min + Vec2::new(x, y) * self.side() / GRID
    }

    fn placed(&self, path: &str, area: Rect) -> Vec<Command> {
        let scale = area.size() / GRID;
        let place = Affine::scale(scale.x, scale.y).then_translate(area.min.x, area.min.y);
        path.commands().map(|command| command.transform(&place)).collect()
    }

    fn fill_in(&mut self, path: &str, area: Rect, colour: Color) {
        let (path, body) = (self.placed(path, area), self.body);
        self.canvas.draw_within(&path, Fill::NonZero, colour, |point| body.coverage(point));
    }

    pub fn fill(&mut self, path: &str, colour: Color) {
        self.fill_in(path, self.body.rect, colour);
    }

    /// Draws a line that is `width` on the grid, but never under a pixel.
    fn stroke(&mut self, path: &str, width: f32, colour: Color) {
        let (path, body) = (self.placed(path, self.body.rect), self.body);
        let mut line = Stroke::new((width * self.side() / GRID).max(1.0));
        let line = *line.cap(Cap::Round).join(Join::Round);
        self.canvas.draw_within(&path, line, colour, |point| body.coverage(point));
    }

    fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let rect = Rect::from_center_half_size(centre, Vec2::splat(radius));
        self.canvas.fill(Rounded { rect, radius }, colour);
    }

    fn edge(&mut self, width: f32, colour: Color) {
        self.canvas.outline(self.body, (width * self.side() / GRID).round().max(1.0), colour);
    }

    fn has_detail(&self) -> bool {
        self.side() >= SMALLEST_WITH_DETAIL
    }

    /// Writes an ember's count on a disc in its corner.
    fn count(&mut self, count: u8, [ring, ground, ink]: [Color; 3]) {
        let side = self.side();
        let least = if side >= SMALLEST_WITH_COUNT { 4.0 } else { 2.0 };
        let radius = (side * if count == 1 { 0.23 } else { 0.2 }).round().max(least);
        let overhang = self.body.rect.min.y.min(side * 0.04).ceil();
        let centre = self.point(GRID, 0.0) + Vec2::new(-1.0, 1.0) * (radius - overhang);
        self.disc(centre, radius, if self.has_detail() { ring } else { ground });
        self.disc(centre, radius - (side * 0.03).max(1.0), ground);
        if side >= SMALLEST_WITH_COUNT {
            let area = Rect::from_center_half_size(centre, Vec2::splat(radius));
            numerals::write(self.canvas, &count.to_string(), area, 2.0 * radius, ink);
        }
    }

    /// Writes what a wild does, or where there is no room for that, draws its sparkle.
    fn times_two(&mut self, ink: Color) {
        let area = self.body.rect;
        if self.has_detail() {
            numerals::write(self.canvas, "×2", area, 0.0, ink);
        } else {
            self.fill_in(SPARKLE, area.inflate(-self.side() * 0.08), ink);
        }
    }

    /// Decorates a painted tile. `is_dark` says that only its rim shines.
    pub fn decorate(&mut self, face: Face, colours: &TileColours, is_dark: bool) {
        let (white, black) = (Color::WHITE, Color::BLACK);
        match face {
            Face::Stone if is_dark => {
                // Without its grey it would pass for a ghost.
                self.canvas.fill(self.body, colours.accent().with_alpha(0.3));
                self.stroke(CRACKS, 2.0, colours.accent())
            }
            Face::Stone => {
                self.fill(CHIPS, white.with_alpha(0.1));
                self.stroke(CRACKS, 3.6, white.with_alpha(0.1));
                self.stroke(CRACKS, 2.0, black.with_alpha(0.5));
                for (x, y) in [(12.0, 30.0), (17.0, 27.5), (33.0, 24.0), (22.0, 8.0)] {
                    self.disc(self.point(x, y), self.side() * 0.025, black.with_alpha(0.25));
                }
            }
            Face::Ice(_) if !self.has_detail() && !is_dark => {
                // White glints would be lost on a small pale tile.
                self.fill(BROAD_GLINTS, theme::DEEP_ICE);
                self.edge(2.6, white);
            }
            Face::Ice(_) => {
                // White alone would be lost on a 2 or a 4.
                self.edge(4.4, theme::DEEP_ICE);
                self.stroke(GLINTS, 3.0, theme::DEEP_ICE);
                self.fill(GLINTS, white.with_alpha(0.95));
                if self.has_detail() {
                    self.stroke(STREAKS, 1.2, white.with_alpha(0.4));
                }
                self.edge(1.8, theme::hex(0xF2FBFF));
            }
            Face::Wild => self.rainbow(is_dark),
            Face::Anchor(_) if !self.has_detail() => {
                let is_pale = colours.body.luminance() > 0.25;
                self.fill(SMALL_ANCHOR, if is_pale { theme::STEEL } else { colours.numerals })
            }
            Face::Anchor(_) => {
                self.stroke(ANCHOR, 1.9, colours.numerals.with_alpha(0.85));
                self.stroke(GUSSETS, 1.6, black.with_alpha(0.45));
                self.fill(GUSSETS, theme::STEEL);
                self.edge(1.8, theme::STEEL);
                for x in [4.6, GRID - 4.6] {
                    self.disc(self.point(x, 4.6), self.side() * 0.04, white);
                }
            }
            Face::Ember(_, count) => self.burn(count),
            Face::Number(_) | Face::Shape(_) | Face::Grey => {}
        }
    }

    fn rainbow(&mut self, is_dark: bool) {
        let (body, side) = (self.body, self.side());
        let inside = body.grown(-(side * 0.09).round().max(1.0));
        let lip = body.rect.max.y - (side * 0.07).round();
        self.canvas.paint(body.rect, |point| {
            let offset = (point - body.rect.center()) / side;
            let hue = theme::rainbow(offset.to_angle() / std::f32::consts::TAU + 0.25).to_srgba();
            let light = hue.mix(&Srgba::WHITE, (0.8 - 2.0 * offset.length()).max(0.0));
            let colour = if point.y > lip { light.mix(&Srgba::BLACK, 0.15) } else { light };
            colour.with_alpha(body.coverage(point) - f32::from(is_dark) * inside.coverage(point))
        });
        if self.has_detail() {
            for (x, y, size) in [(31.0, 8.5, 0.32), (8.5, 31.0, 0.22)] {
                let area = Rect::from_center_size(self.point(x, y), Vec2::splat(side * size));
                self.fill_in(SPARKLE, area, Color::WHITE);
            }
        }
        self.times_two(if is_dark { Color::WHITE } else { theme::DARK_NUMERALS });
    }

    /// With one piece to go, the tile is charred all round and its count is a warning.
    fn burn(&mut self, count: u8) {
        let (body, side, is_last) = (self.body, self.side(), count == 1);
        let (reach, soot) = if is_last && self.has_detail() { (0.18, 1.0) } else { (0.12, 0.45) };
        self.canvas.tint(body.rect, theme::CHARCOAL.with_alpha(soot), |point| {
            (1.3 + 1.3 * body.distance(point) / (side * reach)).clamp(0.0, 1.0)
                * body.coverage(point)
        });
        self.stroke(FLAMES, 2.0, theme::CHARCOAL.with_alpha(0.8));
        self.fill(FLAMES, if is_last { theme::LAST_FIRE } else { theme::FIRE });
        self.fill(INNER_FLAMES, theme::hex(if is_last { 0xFF9A3C } else { 0xFFD166 }));
        if is_last {
            self.edge(1.6, theme::LAST_FIRE);
            self.count(count, [theme::LAST_FIRE, Color::WHITE, theme::hex(0xB00020)]);
        } else {
            self.count(count, [theme::hex(0xFFB347), theme::CHARCOAL, Color::WHITE]);
        }
    }

    /// Draws a twist in one colour, for a ghost or a target.
    pub fn sketch(&mut self, face: Face, ink: Color, ground: Color) {
        match face {
            Face::Stone => self.stroke(CRACKS, 1.8, ink),
            Face::Ice(_) if self.has_detail() => {
                self.fill(GLINTS, ink.with_alpha(0.8));
                self.stroke(STREAKS, 1.0, ink.with_alpha(0.5))
            }
            Face::Ice(_) => self.fill(BROAD_GLINTS, ink),
            Face::Wild => self.times_two(ink),
            Face::Anchor(_) if self.has_detail() => self.stroke(ANCHOR, 1.6, ink),
            Face::Anchor(_) => self.fill(SMALL_ANCHOR, ink),
            Face::Ember(_, count) => {
                self.fill(FLAMES, ink.with_alpha(0.55));
                self.count(count, [ink, ink, ground]);
            }
            Face::Number(_) | Face::Shape(_) | Face::Grey => {}
        }
    }
}

/// Returns the part of a tile's front that its twist leaves for the number.
pub(super) fn room_for_number(face: Face, front: Rect) -> Rect {
    let (shift, shrink) = match face {
        Face::Ice(_) => (Vec2::ZERO, 0.04),
        Face::Anchor(_) => (Vec2::new(0.0, 0.02), 0.08),
        Face::Ember(..) if front.width() < SMALLEST_WITH_DETAIL => (Vec2::new(-0.12, 0.06), 0.1),
        Face::Ember(..) => (Vec2::new(-0.03, 0.06), 0.07),
        _ => return front,
    };
    let side = front.width();
    Rect::from_center_size(front.center() + shift * side, front.size() - 2.0 * shrink * side)
}

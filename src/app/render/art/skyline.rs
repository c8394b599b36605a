//! The land under each chapter's sky. It is built of tiles, and keeps to the lowest rows.

use bevy::prelude::*;
use swash::zeno::{Command, Fill, PathBuilder};

use super::canvas::{Canvas, Rounded};
use crate::app::base::theme;

/// The landmark stands this far across the sky, where neither a board nor a score hides it.
const LANDMARK: f32 = 0.13;

/// Paints in tiles, counted from the bottom left.
pub(super) struct Land<'a> {
    pub canvas: &'a mut Canvas,
    /// The pixels across one tile.
    pub tile: f32,
    pub horizon: Color,
    pub far: Color,
    pub near: Color,
    /// Gives numbers from 0 to 1.
    pub roll: &'a mut dyn FnMut() -> f32,
}

impl Land<'_> {
    fn width(&self) -> f32 {
        self.canvas.size().x / self.tile
    }

    /// A narrow sky still shows the whole of the landmark.
    fn landmark(&self) -> f32 {
        (self.width() * LANDMARK).max(3.0)
    }

    fn pixel(&self, x: f32, y: f32) -> Vec2 {
        Vec2::new(x * self.tile, self.canvas.size().y - y * self.tile).round()
    }

    /// Paints a rounded block whose foot has its middle at `x` and `y`.
    fn block(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2], colour: Color) {
        let (from, to) = (self.pixel(x - width / 2.0, y), self.pixel(x + width / 2.0, y + height));
        let rect = Rect::from_corners(from, to);
        let radius = (rect.size().min_element() * 0.3).min(self.tile * 0.14);
        self.canvas.fill(Rounded { rect, radius }, colour);
    }

    fn polygon(&mut self, corners: &[[f32; 2]], colour: Color) {
        let mut path = Vec::<Command>::new();
        for (index, &[x, y]) in corners.iter().enumerate() {
            let point = self.pixel(x, y).to_array();
            if index == 0 {
                path.move_to(point)
            } else {
                path.line_to(point)
            };
        }
        path.close();
        self.canvas.draw(&path, Fill::NonZero, colour);
    }

    /// Paints columns of `side` across the sky, each as high as `height_at` says, in whole steps.
    /// Returns the middle of each one's top.
    fn ridge(&mut self, side: f32, colour: Color, height_at: &dyn Fn(f32) -> f32) -> Vec<[f32; 2]> {
        let middles = (0..=(self.width() / side) as u32).map(|column| (column as f32 + 0.5) * side);
        let tops: Vec<_> = middles.map(|x| [x, (height_at(x) / side).round() * side]).collect();
        for &[x, top] in &tops {
            self.block([x, top - side], [side, side], colour);
            let (from, to) =
                (self.pixel(x - side / 2.0, top - side / 4.0), self.pixel(x + side / 2.0, 0.0));
            self.canvas.cover(Rect::from_corners(from, to), colour);
        }
        tops
    }

    /// Scatters small squares between two heights.
    fn specks(&mut self, per_tile: f32, [low, high]: [f32; 2], side: f32, colour: Color) {
        for _ in 0..(self.width() * per_tile) as u32 {
            let place = [(self.roll)() * self.width(), low.lerp(high, (self.roll)())];
            let side = side * (0.6 + 0.4 * (self.roll)());
            self.block(place, [side, side], colour);
        }
    }

    /// Rolling hills with trees and cottages lie under long clouds.
    pub fn dusk(&mut self) {
        let (near, lamp) = (self.near, self.horizon.mix(&theme::hex(0xFFD166), 0.6));
        for cloud in 0..(self.width() / 5.0) as u32 + 1 {
            let (x, y) = (5.0 * cloud as f32 + 3.0 * (self.roll)(), 4.4 + 1.4 * (self.roll)());
            self.block([x, y], [2.6, 0.26], self.horizon.with_alpha(0.22));
            self.block([x + 0.7, y + 0.34], [1.6, 0.26], self.horizon.with_alpha(0.16));
        }
        self.ridge(0.4, self.far, &|x| 3.1 + 0.6 * (x * 0.45).sin() + 0.2 * (x * 1.1).sin());
        let tops = self.ridge(0.5, near, &|x| 2.2 + 0.4 * (x * 0.35 + 2.0).sin());
        for &[x, y] in tops.iter().skip(2).step_by(4) {
            let size = 0.6 + 0.4 * (self.roll)();
            if (self.roll)() < 0.4 {
                self.block([x, y - 0.6], [1.1, 1.3], near);
                self.polygon(&[[x - 0.75, y + 0.6], [x, y + 1.25], [x + 0.75, y + 0.6]], near);
                self.block([x, y + 0.12], [0.34, 0.34], lamp);
            } else {
                self.block([x, y - 0.2], [0.14, 0.8], near);
                self.block([x, y + 0.35], [size, size], near);
            }
        }
    }

    /// Terraces of cut stone go down to a pit, over which a crane holds a block.
    pub fn quarry(&mut self) {
        let (at, near) = (self.landmark(), self.near);
        let terraces = |x: f32| 2.4 + 0.8 * (((x - at - 2.0) * 0.19).sin().abs() * 3.2).floor();
        let seam = self.far.mix(&near, 0.45);
        for (column, [x, top]) in self.ridge(0.8, self.far, &terraces).into_iter().enumerate() {
            for course in 2..(top / 0.8).round() as usize {
                let y = course as f32 * 0.8;
                self.block([x, y], [0.8, 0.06], seam);
                if (course + column) % 2 == 0 {
                    self.block([x, y], [0.06, 0.8], seam);
                }
            }
        }
        self.block([at, 1.0], [0.26, 5.0], near);
        self.block([at + 0.9, 5.4], [4.2, 0.18], near);
        self.block([at - 0.9, 5.0], [0.6, 0.5], near);
        for end in [-1.1, 2.8] {
            self.polygon(
                &[[at, 6.15], [at + end, 5.55], [at + end * 0.85, 5.55], [at, 6.05]],
                near,
            );
        }
        self.block([at + 2.4, 4.1], [0.05, 1.4], near);
        self.block([at + 2.4, 3.3], [0.9, 0.9], near);
        self.block([at, 4.7], [0.6, 0.6], near);
        self.block([at + 0.05, 4.9], [0.26, 0.24], self.horizon);
        for [x, y] in self.ridge(1.0, near, &|x| 2.1 + 0.5 * (x * 0.8).sin() * (x * 0.3).cos()) {
            let side = (self.roll)() - 0.3;
            if side > 0.35 {
                self.block([x, y - 0.05], [side, side], near);
            }
        }
    }

    /// Snow falls on white peaks.
    pub fn glacier(&mut self) {
        // White snow would glare at night.
        let whiteness = if self.far.luminance() < 0.3 { 0.15 } else { 0.9 };
        let (at, snow) = (self.landmark(), self.horizon.mix(&Color::WHITE, whiteness));
        let peak = |x: f32, apart: f32| ((x / apart).rem_euclid(1.0) - 0.5).abs() * 2.0;
        let peaks =
            |x: f32| (1.6 + 3.6 * peak(x - at, 8.4)).max(2.0 + 2.2 * peak(x - at - 4.4, 5.3));
        for [x, top] in self.ridge(0.4, self.far, &peaks) {
            let depth = (top - 3.2) * 0.45 + 0.3 * (self.roll)();
            if top > 3.3 {
                self.block([x, top - depth], [0.4, depth], snow);
            }
        }
        for [x, top] in self.ridge(1.0, self.near, &|x| 2.2 + 0.6 * (x * 0.7).sin()) {
            self.block([x, top], [1.0, 0.16], snow.mix(&self.near, 0.2));
        }
        self.specks(2.0, [2.3, 7.0], 0.11, Color::WHITE.with_alpha(0.55));
    }

    /// Crystals stand before a rainbow with the corners of a tile.
    pub fn prism(&mut self) {
        let (centre, tile) = (self.pixel(self.landmark() + 0.6, 1.6), self.tile);
        let rect = Rect::from_center_half_size(centre, Vec2::splat(3.9 * tile));
        let bow = Rounded { rect, radius: 2.4 * tile };
        let bands = [0.5, 0.33, 0.17, 0.0, 0.83].map(|turn| theme::rainbow(turn).to_srgba());
        self.canvas.paint(rect, |point| {
            let band = (-bow.distance(point) / (0.26 * tile)).max(0.0);
            let edges = (band.fract().min(1.0 - band.fract()) * 0.26 * tile).min(1.0);
            bands.get(band as usize).map_or(Srgba::NONE, |colour| colour.with_alpha(0.6 * edges))
        });
        for (colour, apart, tallest, shine) in
            [(self.far, 0.9, 4.8, 0.3), (self.near, 1.5, 3.8, 0.5)]
        {
            for place in 0..=(self.width() / apart) as u32 {
                let (x, half) = ((place as f32 + 0.6 * (self.roll)()) * apart, apart * 0.3);
                let (top, lean) = (2.6.lerp(tallest, (self.roll)().powi(2)), (self.roll)() - 0.5);
                let (tip, neck) = ([x + lean, top], top - 1.6 * half);
                let side =
                    |way: f32| [[x + lean * 0.8 + way * half, neck], [x + way * half * 0.7, 1.8]];
                let facet = colour.mix(&theme::rainbow((self.roll)()), shine);
                self.polygon(
                    &[tip, side(1.0)[0], side(1.0)[1], side(-1.0)[1], side(-1.0)[0]],
                    colour,
                );
                self.polygon(&[tip, side(1.0)[0], side(1.0)[1], [x, 1.8]], facet);
            }
            self.ridge(1.0, self.near, &|_| 2.0);
        }
    }

    /// A lighthouse shines over boats on a level sea.
    pub fn harbour(&mut self) {
        let (at, near, lamp) = (self.landmark() - 1.0, self.near, theme::hex(0xFFF0CF));
        let sea = Rect::from_corners(self.pixel(0.0, 3.0), self.canvas.size());
        self.canvas.cover(sea, self.far);
        for _ in 0..(self.width() * 1.6) as u32 {
            let place = [(self.roll)() * self.width(), 2.1 + 0.8 * (self.roll)()];
            let length = 0.3 + 0.7 * (self.roll)();
            self.block(place, [length, 0.06], self.horizon.with_alpha(0.45));
        }
        for boat in 0..(self.width() / 4.5) as u32 {
            let (x, y) = (at + 3.4 + 4.5 * boat as f32 + (self.roll)(), 2.45 + 0.3 * (self.roll)());
            let (deck, mast) = (y + 0.32, y + 1.5 + 0.5 * (self.roll)());
            self.polygon(&[[x - 0.9, deck], [x + 0.9, deck], [x + 0.6, y], [x - 0.65, y]], near);
            self.polygon(
                &[[x, mast], [x + 0.8, deck + 0.1], [x, deck + 0.1]],
                lamp.mix(&near, 0.15),
            );
            self.polygon(
                &[[x - 0.1, mast - 0.3], [x - 0.1, deck + 0.1], [x - 0.7, deck + 0.1]],
                near,
            );
        }
        for reach in [-2.2, 3.6] {
            self.polygon(
                &[[at, 5.3], [at + reach, 5.3 + reach * 0.11], [at + reach, 5.3 - reach * 0.11]],
                lamp.with_alpha(0.12),
            );
        }
        for floor in 0..4 {
            let colour = if floor % 2 == 0 { lamp } else { theme::hex(0xE0554F) }.mix(&near, 0.25);
            let floor = floor as f32;
            self.block([at, 2.5 + 0.6 * floor], [1.1 - 0.1 * floor, 0.62], colour);
        }
        self.block([at, 5.0], [0.54, 0.6], lamp);
        self.block([at, 4.9], [1.1, 0.16], near);
        self.polygon(&[[at - 0.5, 5.55], [at, 5.95], [at + 0.5, 5.55]], near);
        self.ridge(0.5, near, &|x| if (x - at).abs() < 1.3 { 2.5 } else { 2.0 });
    }

    /// Lava runs down a cone, under its smoke and sparks.
    pub fn volcano(&mut self) {
        let (at, width) = (self.landmark() + 0.5, self.width());
        let lava = self.horizon.mix(&theme::hex(0xFF8A2B), 0.7);
        for puff in (0..6).map(|puff| puff as f32) {
            let (place, side) = (
                [at + 0.1 * puff * puff + (self.roll)() - 0.5, 5.2 + 0.6 * puff],
                0.8 + 0.2 * puff,
            );
            self.block(place, [side, side], self.far.with_alpha(0.7 - 0.09 * puff));
        }
        let cone = |x: f32| 1.6 + 4.4 * (-x.abs() / 4.0).exp();
        let cones = |x: f32| cone(x - at).min(4.9).max(cone(x - width * 0.8).min(4.2) - 0.5);
        self.ridge(0.4, self.far, &cones);
        self.block([at, 4.62], [2.0, 0.26], lava);
        for way in [-1.0, 0.2, 1.0] {
            let mut x = at + 0.6 * way;
            for y in (0..7).map(|step| 4.3 - 0.4 * step as f32) {
                self.block([x, y], [0.3, 0.44], lava.mix(&theme::hex(0xFFD166), (y - 2.0) / 5.0));
                x += 0.24 * way.signum() * ((self.roll)() + 0.3 * way.abs() - 0.1).round();
            }
        }
        self.specks(1.5, [2.5, 6.5], 0.12, lava.with_alpha(0.8));
        self.ridge(0.5, self.near, &|x| 2.3 + 0.35 * (x * 1.7).sin() + 0.2 * (x * 0.6).cos());
    }
}

//! A small painter for smooth rounded shapes.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use swash::zeno::{Command, Mask, Style};

/// A rectangle with round corners, in pixels from the top left.
#[derive(Clone, Copy)]
pub struct Rounded {
    pub rect: Rect,
    pub radius: f32,
}

impl Rounded {
    /// Returns how far `point` is outside the edge. The distance is negative inside.
    pub fn distance(self, point: Vec2) -> f32 {
        let beyond = (point - self.rect.center()).abs() - self.rect.half_size() + self.radius;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - self.radius
    }

    /// Returns how much of the pixel at `point` the shape covers.
    pub fn coverage(self, point: Vec2) -> f32 {
        (0.5 - self.distance(point)).clamp(0.0, 1.0)
    }

    pub fn grown(self, by: f32) -> Self {
        Self { rect: self.rect.inflate(by), radius: (self.radius + by).max(0.0) }
    }
}

/// A picture whose pixels are in sRGB, with straight alpha.
pub struct Canvas {
    size: UVec2,
    pixels: Vec<[u8; 4]>,
}

fn lay_over(below: &mut [u8; 4], above: Srgba) {
    if above.alpha >= 1.0 {
        *below = above.to_u8_array();
    } else if above.alpha > 0.0 {
        let old = Srgba::from_u8_array(*below);
        let alpha = above.alpha + old.alpha * (1.0 - above.alpha);
        *below = old.mix(&above, above.alpha / alpha).with_alpha(alpha).to_u8_array();
    }
}

impl Canvas {
    /// Returns a clear canvas. It is tinted, so that scaling does not pull a dark fringe into the
    /// edges.
    pub fn new(size: UVec2, tint: Color) -> Self {
        let (size, clear) = (size.max(UVec2::ONE), tint.to_srgba().with_alpha(0.0).to_u8_array());
        Self { size, pixels: vec![clear; size.element_product() as usize] }
    }

    pub fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }

    pub fn whole(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size())
    }

    /// Returns the rows of pixels that `area` touches, each with the place of its first pixel.
    fn spans(&mut self, area: Rect) -> impl Iterator<Item = (UVec2, &mut [[u8; 4]])> {
        let min = area.min.floor().as_uvec2().min(self.size);
        let max = area.max.ceil().as_uvec2().clamp(min, self.size);
        let rows = (0..max.y).zip(self.pixels.chunks_mut(self.size.x as usize));
        rows.skip(min.y as usize)
            .map(move |(y, row)| (UVec2::new(min.x, y), &mut row[min.x as usize..max.x as usize]))
    }

    /// Lays a colour over every pixel of `area`. `colour_at` is given the pixel's centre.
    pub fn paint(&mut self, area: Rect, colour_at: impl Fn(Vec2) -> Srgba) {
        for (first, span) in self.spans(area) {
            for (x, below) in (first.x..).zip(span) {
                lay_over(below, colour_at(first.with_x(x).as_vec2() + 0.5));
            }
        }
    }

    /// Replaces the pixels of `area`, which is far quicker than painting them.
    pub fn cover(&mut self, area: Rect, colour: Color) {
        let pixel = colour.to_srgba().to_u8_array();
        self.spans(area).for_each(|(_, span)| span.fill(pixel));
    }

    /// Lays `colour` on as thickly as `amount_at` says.
    pub fn tint(&mut self, area: Rect, colour: Color, amount_at: impl Fn(Vec2) -> f32) {
        let colour = colour.to_srgba();
        self.paint(area, |point| colour.with_alpha(colour.alpha * amount_at(point)));
    }

    pub fn fill(&mut self, shape: Rounded, colour: Color) {
        self.tint(shape.rect, colour, |point| shape.coverage(point));
    }

    /// Draws a line of `width` just inside the edge.
    pub fn outline(&mut self, shape: Rounded, width: f32, colour: Color) {
        let inside = shape.grown(-width);
        self.tint(shape.rect, colour, |point| shape.coverage(point) - inside.coverage(point));
    }

    /// Adds light that fades over `reach` outside the edge.
    pub fn glow(&mut self, shape: Rounded, reach: f32, colour: Color) {
        self.tint(shape.rect.inflate(reach), colour, |point| {
            let light = (1.0 - shape.distance(point) / reach).clamp(0.0, 1.0).powi(3);
            light * (1.0 - shape.coverage(point))
        });
    }

    /// Fills or strokes a path whose points are pixels.
    pub fn draw<'a>(&mut self, path: &[Command], style: impl Into<Style<'a>>, colour: Color) {
        self.draw_within(path, style, colour, |_| 1.0);
    }

    /// Draws a path only as thickly as `amount_at` lets it through.
    pub fn draw_within<'a>(
        &mut self,
        path: &[Command],
        style: impl Into<Style<'a>>,
        colour: Color,
        amount_at: impl Fn(Vec2) -> f32,
    ) {
        let (mask, place) = Mask::new(path).style(style).render();
        let corner = IVec2::new(place.left, place.top).as_vec2();
        let area =
            Rect::from_corners(corner, corner + UVec2::new(place.width, place.height).as_vec2());
        self.tint(area, colour, |point| {
            let at = (point - corner).as_uvec2();
            f32::from(mask[(at.y * place.width + at.x) as usize]) / 255.0 * amount_at(point)
        });
    }

    /// Lays another canvas over this one, with its top left at `corner`.
    pub fn stamp(&mut self, other: &Self, corner: Vec2) {
        let corner = corner.round();
        for (first, span) in self.spans(Rect::from_corners(corner, corner + other.size())) {
            let from = (first.as_vec2() - corner).as_uvec2();
            let row = &other.pixels[(from.y * other.size.x + from.x) as usize..];
            for (below, &above) in span.iter_mut().zip(row) {
                match (above[3], below[3]) {
                    (0, _) => {}
                    (255, _) | (_, 0) => *below = above,
                    _ => lay_over(below, Srgba::from_u8_array(above)),
                }
            }
        }
    }

    pub fn rgba(self) -> Vec<u8> {
        self.pixels.into_flattened()
    }

    pub fn into_image(self) -> Image {
        Image::new(
            Extent3d { width: self.size.x, height: self.size.y, depth_or_array_layers: 1 },
            TextureDimension::D2,
            self.rgba(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        )
    }
}

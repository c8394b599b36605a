//! A small painter for smooth rounded shapes.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

/// A rectangle with round corners, in pixels from the top left.
#[derive(Clone, Copy)]
pub struct Rounded {
    pub rect: Rect,
    pub radius: f32,
}

impl Rounded {
    /// How far `point` is outside the edge; negative inside.
    pub fn distance(self, point: Vec2) -> f32 {
        let beyond = (point - self.rect.center()).abs() - self.rect.half_size() + self.radius;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - self.radius
    }

    /// How much of the pixel at `point` it covers.
    pub fn coverage(self, point: Vec2) -> f32 {
        (0.5 - self.distance(point)).clamp(0.0, 1.0)
    }

    pub fn grown(self, by: f32) -> Self {
        Self { rect: self.rect.inflate(by), radius: (self.radius + by).max(0.0) }
    }
}

pub struct Canvas {
    size: UVec2,
    pixels: Vec<Srgba>,
}

impl Canvas {
    /// Clear, but tinted, so that scaling does not pull a dark fringe into the edges.
    pub fn new(size: UVec2, tint: Color) -> Self {
        let size = size.max(UVec2::ONE);
        Self {
            size,
            pixels: vec![tint.to_srgba().with_alpha(0.0); size.element_product() as usize],
        }
    }

    pub fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }

    /// Lays a colour over every pixel, given its centre.
    pub fn paint(&mut self, colour_at: impl Fn(Vec2) -> Srgba) {
        for (index, below) in (0..).zip(&mut self.pixels) {
            let above =
                colour_at(UVec2::new(index % self.size.x, index / self.size.x).as_vec2() + 0.5);
            if above.alpha > 0.0 {
                let alpha = above.alpha + below.alpha * (1.0 - above.alpha);
                *below = below.mix(&above, above.alpha / alpha).with_alpha(alpha);
            }
        }
    }

    /// Lays `colour` on as thickly as `amount_at` says.
    pub fn tint(&mut self, colour: Color, amount_at: impl Fn(Vec2) -> f32) {
        let colour = colour.to_srgba();
        self.paint(|point| colour.with_alpha(colour.alpha * amount_at(point)));
    }

    pub fn fill(&mut self, shape: Rounded, colour: Color) {
        self.tint(colour, |point| shape.coverage(point));
    }

    /// A line of `width` just inside the edge.
    pub fn outline(&mut self, shape: Rounded, width: f32, colour: Color) {
        let inside = shape.grown(-width);
        self.tint(colour, |point| shape.coverage(point) - inside.coverage(point));
    }

    /// Light that fades over `reach` outside the edge.
    pub fn glow(&mut self, shape: Rounded, reach: f32, colour: Color) {
        self.tint(colour, |point| {
            (1.0 - shape.distance(point) / reach).clamp(0.0, 1.0).powi(3)
                * (1.0 - shape.coverage(point))
        });
    }

    pub fn rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|pixel| pixel.to_u8_array()).collect()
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

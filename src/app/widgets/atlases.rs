//! Gives each size of type an atlas to suit it. Bevy's own are a megabyte each, on the graphics
//! card too, and all of that is sent again for every new glyph.

use std::hash::BuildHasher;

use bevy::{
    platform::hash::FixedHasher,
    prelude::*,
    text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing},
};

/// The width of an atlas in ems, which has room for some sixty Latin glyphs. Bevy adds an atlas of
/// its own for any more.
const EMS_ACROSS: f32 = 5.5;
const BEVYS_SIDE: u32 = 512;

/// Adds an atlas for each new size of type. It runs after text is measured, and before its glyphs
/// are drawn.
pub(super) fn provide(
    texts: Query<(&ComputedTextBlock, &FontHinting), Changed<Text>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &hinting) in &texts {
        for run in text.buffer().lines().flat_map(|line| line.runs()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing: FontSmoothing::default(),
            };
            let side = ((run.font_size() * EMS_ACROSS) as u32).next_power_of_two().min(BEVYS_SIDE);
            atlases.entry(key).or_insert_with(|| {
                vec![FontAtlas::new(&mut images, UVec2::splat(side), key.font_smoothing)]
            });
        }
    }
}

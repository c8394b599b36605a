//! The QR code of a room's link.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::base::stage::Stage;

/// The light modules around the code, which a scanner needs to find it.
const MARGIN: i32 = 4;

#[derive(Component)]
#[require(ImageNode)]
pub struct QrPicture(pub String);

pub(super) fn plugin(app: &mut App) {
    let is_new = |new: Query<(), Added<QrPicture>>| !new.is_empty();
    app.add_systems(Update, paint.run_if(is_new).in_set(Stage::Style));
}

fn paint(
    mut pictures: Query<(&QrPicture, &mut ImageNode), Added<QrPicture>>,
    mut images: ResMut<Assets<Image>>,
) {
    for (QrPicture(text), mut node) in &mut pictures {
        let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { continue };
        let (range, side) = (-MARGIN..code.size() + MARGIN, (code.size() + 2 * MARGIN) as u32);
        // It is black on white in every theme, since some scanners read nothing else.
        let pixel = |(x, y)| if code.get_module(x, y) { [0, 0, 0, 255] } else { [255; 4] };
        let places = range.clone().flat_map(|y| range.clone().map(move |x| (x, y)));
        let mut image = Image::new(
            Extent3d { width: side, height: side, depth_or_array_layers: 1 },
            TextureDimension::D2,
            places.flat_map(pixel).collect(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        );
        image.sampler = ImageSampler::nearest();
        node.image = images.add(image);
    }
}

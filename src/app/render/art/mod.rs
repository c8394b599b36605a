//! All pictures are painted here, at the exact pixel size they are shown at.

mod canvas;
mod numerals;
mod pictures;
mod signs;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use crate::{
    app::base::{
        layout::Layout,
        library::Preferences,
        stage::Stage,
        theme::{TileColours, Tone},
    },
    rules::Face,
    store::settings::{Palette, Settings, Theme},
};

/// Numerals try to be at least this many logical pixels high.
const LEAST_NUMERAL_HEIGHT: f32 = 12.0;

/// A picture. A `pitch` is the pixels from one cell to the next; the picture holds the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Tile {
        face: Face,
        pitch: u32,
    },
    /// A tile as decoration: its number keeps its proportions, however small that makes it.
    Miniature {
        face: Face,
        pitch: u32,
    },
    Ghost {
        face: Face,
        pitch: u32,
    },
    /// Where the coach would put a tile.
    Target {
        face: Face,
        pitch: u32,
    },
    /// The ring around a fused tile on its way back.
    Halo {
        face: Face,
        pitch: u32,
    },
    EmptyCell {
        pitch: u32,
    },
    /// The plus between two tiles that will merge.
    Plus {
        side: u32,
        is_hollow: bool,
    },
    /// A white rounded square to stretch: filled, or only a border of this width.
    Plate {
        radius: u32,
        border: Option<u32>,
    },
    /// A white arrow that goes round.
    Turn {
        side: u32,
        is_clockwise: bool,
    },
    /// A white light bulb, which stands for a hint.
    Bulb {
        side: u32,
    },
    /// A white ring, and a round light that fades outwards.
    Ring,
    Glow,
    /// White, fading from its foot to nothing at its top.
    Fade,
    Backdrop,
}

/// All of the settings that pictures depend on.
#[derive(Clone, Copy, Default, PartialEq)]
struct Style {
    palette: Palette,
    theme: Theme,
    has_patterns: bool,
}

impl Style {
    fn of(settings: &Settings) -> Self {
        Self {
            palette: settings.palette,
            theme: settings.theme,
            has_patterns: settings.has_patterns(),
        }
    }
}

#[derive(Resource, Default)]
struct Painted(HashMap<Art, Handle<Image>>);

/// Paints each picture once.
#[derive(SystemParam)]
pub struct ArtCache<'w> {
    painted: ResMut<'w, Painted>,
    images: ResMut<'w, Assets<Image>>,
    layout: Res<'w, Layout>,
    pub preferences: Res<'w, Preferences>,
}

impl ArtCache<'_> {
    pub fn image(&mut self, art: Art) -> Handle<Image> {
        let least_numeral = (LEAST_NUMERAL_HEIGHT * self.layout.density).ceil();
        let paint = || {
            self.images
                .add(pictures::paint(art, least_numeral, Style::of(&self.preferences)).into_image())
        };
        self.painted.0.entry(art).or_insert_with(paint).clone()
    }

    pub fn colour(&self, tone: Tone) -> Color {
        tone.of(self.preferences.theme)
    }

    /// The colour that a tile is known by.
    pub fn accent(&self, face: Face) -> Color {
        TileColours::of(face, &self.preferences.palette).accent()
    }

    pub fn sprite(&mut self, art: Art) -> Sprite {
        Sprite::from_image(self.image(art))
    }

    /// A rounded rectangle of any size.
    pub fn plate(&mut self, size: Vec2, radius: u32, border: Option<u32>, tone: Tone) -> Sprite {
        let slicer = TextureSlicer { border: BorderRect::all(radius as f32 + 1.0), ..default() };
        let image_mode = SpriteImageMode::Sliced(slicer);
        Sprite {
            color: self.colour(tone),
            custom_size: Some(size),
            image_mode,
            ..self.sprite(Art::Plate { radius, border })
        }
    }
}

/// Shows a picture in the UI, with the top left of its cell at `cell` pixels in its parent.
#[derive(Component, Clone, Copy)]
#[require(ImageNode)]
pub struct Picture {
    pub art: Art,
    pub cell: UVec2,
}

/// The window's icon: its side, and its RGBA bytes.
#[cfg(not(target_arch = "wasm32"))]
pub fn icon() -> (u32, Vec<u8>) {
    const SIDE: u32 = 128;
    (SIDE, pictures::icon(SIDE).rgba())
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Painted>()
        .add_systems(Update, (forget.in_set(Stage::Build), hang_pictures.in_set(Stage::Style)));
}

fn forget(
    mut painted: ResMut<Painted>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    mut style: Local<Style>,
) {
    if std::mem::replace(&mut *style, Style::of(&preferences)) != *style || layout.is_changed() {
        painted.0.clear();
    }
}

fn hang_pictures(
    mut art_cache: ArtCache,
    mut pictures: Query<(&Picture, &mut ImageNode, &mut Node), Changed<Picture>>,
) {
    for (picture, mut image, mut node) in &mut pictures {
        image.image = art_cache.image(picture.art);
        let (pitch, margin) = pictures::cell_and_margin(picture.art);
        let units = |pixels| art_cache.layout.units(pixels);
        node.position_type = PositionType::Absolute;
        node.left = px(units(picture.cell.x) - units(margin));
        node.top = px(units(picture.cell.y) - units(margin));
        node.width = px(units(pitch + 2 * margin));
        node.height = node.width;
    }
}

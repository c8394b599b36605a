//! All pictures are painted here, at the exact pixel size that they are shown at.

pub mod board;
mod canvas;
mod numerals;
mod pictures;
pub mod signs;
pub mod sky;
mod skyline;
#[cfg(test)]
mod tests;
mod tile;
mod twists;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use self::board::BoardPainter;
pub use self::{
    canvas::{Canvas, Rounded},
    tile::Links,
};
use crate::{
    app::base::{
        icon::Icon,
        layout::Layout,
        library::Preferences,
        screen::Screen,
        stage::Stage,
        theme::{CurrentTheme, TileColours, Tone},
    },
    rules::{Face, Medal, notation::Rows},
    store::settings::{Palette, Theme, TileStyle},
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
    /// A tile of Blocks that joins others of its piece.
    Block {
        face: Face,
        links: Links,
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
    /// The part of a falling piece's rim that lies under one of its tiles.
    PieceRim {
        pitch: u32,
    },
    EmptyCell {
        pitch: u32,
    },
    /// The plus between two tiles that will merge.
    Plus {
        side: u32,
    },
    /// A badge that tells what the next move does to a twist.
    Badge {
        icon: Icon,
        is_warning: bool,
        side: u32,
    },
    /// A white rounded square to stretch. It is filled, or only a border of this width.
    Plate {
        radius: u32,
        border: Option<u32>,
    },
    /// A white border to stretch, which glows this far outwards.
    Rim {
        radius: u32,
        width: u32,
        glow: u32,
    },
    /// An icon in white.
    Icon {
        icon: Icon,
        side: u32,
    },
    /// A medal, or the empty place for one.
    Medal {
        medal: Medal,
        is_earned: bool,
        side: u32,
    },
    /// A white ring.
    Ring,
    /// A white splinter of ice.
    Shard,
    /// A white star with four points.
    Sparkle,
    /// A white tongue of fire.
    Flame,
    /// A round light that fades outwards.
    Glow,
    /// A white square that fades from its foot to nothing at its top.
    Fade,
}

impl Art {
    pub fn tile(face: Face, links: Links, pitch: u32) -> Self {
        if links == default() {
            Self::Tile { face, pitch }
        } else {
            Self::Block { face, links, pitch }
        }
    }
}

/// The settings that pictures depend on.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ArtStyle {
    pub palette: Palette,
    pub theme: Theme,
    pub tiles: TileStyle,
    pub has_patterns: bool,
}

#[derive(Resource, Default)]
struct Painted {
    images: HashMap<Art, Handle<Image>>,
    boards: BoardPainter,
}

/// Hands out pictures, and paints each only once.
#[derive(SystemParam)]
pub struct ArtCache<'w> {
    painted: ResMut<'w, Painted>,
    pub images: ResMut<'w, Assets<Image>>,
    pub layout: Res<'w, Layout>,
    pub preferences: Res<'w, Preferences>,
}

impl ArtCache<'_> {
    pub fn style(&self) -> ArtStyle {
        self.painted.boards.style
    }

    pub fn image(&mut self, art: Art) -> Handle<Image> {
        let (least_numeral, style) =
            ((LEAST_NUMERAL_HEIGHT * self.layout.density).ceil(), self.style());
        let paint = || self.images.add(pictures::paint(art, least_numeral, style).into_image());
        self.painted.images.entry(art).or_insert_with(paint).clone()
    }

    /// Paints a board. Only its tiles are kept, since few boards are shown twice.
    pub fn board(&mut self, rows: &Rows, pitch: u32, has_cells: bool) -> Handle<Image> {
        self.images.add(self.painted.boards.paint(rows, pitch, has_cells).into_image())
    }

    pub fn colour(&self, tone: Tone) -> Color {
        tone.of(self.style().theme)
    }

    /// Returns the colour that a tile is known by.
    pub fn accent(&self, face: Face) -> Color {
        TileColours::of(face, &self.preferences.palette).accent()
    }

    pub fn sprite(&mut self, art: Art) -> Sprite {
        Sprite::from_image(self.image(art))
    }

    /// Returns a rounded rectangle of any size.
    pub fn plate(&mut self, size: Vec2, radius: u32, border: Option<u32>, tone: Tone) -> Sprite {
        let slicer = TextureSlicer { border: BorderRect::all(radius as f32 + 1.0), ..default() };
        Sprite {
            color: self.colour(tone),
            custom_size: Some(size),
            image_mode: SpriteImageMode::Sliced(slicer),
            ..self.sprite(Art::Plate { radius, border })
        }
    }

    /// Stretches a plate or a rim around `size`, and returns its corners and edges with their
    /// offsets from the middle. Bevy's slices would draw the middle too, which costs a layer.
    pub fn frame(&mut self, art: Art, size: Vec2, tone: Tone) -> Vec<(Sprite, Vec2)> {
        let (side, margin) = pictures::cell_and_margin(art);
        let (side, size) = ((side + 2 * margin) as f32, size + 2.0 * margin as f32);
        let corner = side / 2.0 - 2.0;
        let whole = Sprite { color: self.colour(tone), ..self.sprite(art) };
        // Each part has its start in the picture, its length there, and its length on screen.
        let part = |place: i32, length: f32| match place {
            0 => (corner + 1.0, 2.0, length - 2.0 * corner),
            _ => (if place < 0 { 0.0 } else { side - corner }, corner, corner),
        };
        let places = (-1..=1).flat_map(|x| (-1..=1).map(move |y| IVec2::new(x, y)));
        let piece = |place: IVec2| {
            let ((x, across, width), (y, down, height)) =
                (part(place.x, size.x), part(-place.y, size.y));
            let (rect, custom_size) =
                (Some(Rect::new(x, y, x + across, y + down)), Some(Vec2::new(width, height)));
            (Sprite { rect, custom_size, ..whole.clone() }, place.as_vec2() * (size - corner) / 2.0)
        };
        places.filter(|&place| place != IVec2::ZERO).map(piece).collect()
    }
}

/// Shows a picture in the UI, with the top left of its cell at `cell` pixels in its parent.
#[derive(Component, Clone, Copy)]
#[require(ImageNode)]
pub struct Picture {
    pub art: Art,
    pub cell: UVec2,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Painted>()
        .add_systems(Update, (forget.in_set(Stage::Build), hang_pictures.in_set(Stage::Style)));
}

fn forget(
    mut painted: ResMut<Painted>,
    layout: Res<Layout>,
    settings: Res<Preferences>,
    theme: Res<CurrentTheme>,
    screen: Res<State<Screen>>,
) {
    if screen.is_changed() {
        // Blocks join in hundreds of ways at each size, so theirs would pile up from game to game.
        painted.images.retain(|art, _| !matches!(art, Art::Block { .. }));
    }
    let (palette, tiles, theme) = (settings.palette, settings.tile_style, **theme);
    let style = ArtStyle { palette, theme, tiles, has_patterns: settings.has_patterns(theme) };
    if style != painted.boards.style || layout.is_changed() {
        *painted = Painted { images: default(), boards: BoardPainter::new(style) };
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

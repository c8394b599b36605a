//! Paints a sky: stars, a sun that is a tile, and a skyline built of tiles.

use bevy::prelude::*;
use rand::{Rng, SeedableRng};

use super::{
    canvas::{Canvas, Rounded},
    skyline::Land,
};
use crate::{
    app::base::theme,
    rules::{GameKind, Generator},
    store::settings::{SkyChoice, Theme},
};

/// The place that a sky shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scenery {
    Home,
    Fusion,
    Blocks,
    Twenty48,
    Glacier,
    Aurora,
    Midnight,
    Dusk,
    Quarry,
    Prism,
    Harbour,
    Volcano,
}

impl Scenery {
    /// The skies that Ascent goes through. The first are those of the chapters, in their order.
    pub const STAGES: [Self; 11] = {
        use Scenery::*;
        [Dusk, Quarry, Glacier, Prism, Harbour, Volcano, Aurora, Twenty48, Blocks, Fusion, Midnight]
    };

    /// Returns the sky of a chapter, or of a stage of Ascent. Both are counted from 0.
    pub fn of_stage(stage: usize) -> Self {
        Self::STAGES[stage % Self::STAGES.len()]
    }

    pub fn of_game(kind: GameKind) -> Self {
        [Self::Fusion, Self::Blocks, Self::Twenty48][kind as usize]
    }

    /// Returns the sky that the player has chosen to see everywhere, if any.
    pub fn chosen(choice: SkyChoice) -> Option<Self> {
        match choice {
            SkyChoice::ByGame => None,
            SkyChoice::Glacier => Some(Self::Glacier),
            SkyChoice::Aurora => Some(Self::Aurora),
            SkyChoice::Midnight => Some(Self::Midnight),
        }
    }

    /// Returns the colours of the top, the middle, the horizon, and the far and the near skyline.
    fn colours(self, theme: Theme) -> [Srgba; 5] {
        let [night, day] = match self {
            Self::Home | Self::Fusion => [
                [0x12113A, 0x47286F, 0xEE7B78, 0x33205F, 0x181240],
                [0xCCD8FF, 0xEADFFF, 0xFFE2D2, 0xDCCDF7, 0xC9BDF2],
            ],
            Self::Blocks => [
                [0x05132A, 0x0B3C5C, 0x31B7A9, 0x0C3855, 0x071E35],
                [0xB9E1FB, 0xD5F1F7, 0xE6FBE9, 0xB5E2E0, 0x9AD5D4],
            ],
            Self::Twenty48 => [
                [0x20112F, 0x6A2B3E, 0xFBB451, 0x57253F, 0x2A1430],
                [0xFFD9C9, 0xFFE9CF, 0xFFF6CF, 0xFBD0A8, 0xF3BE9A],
            ],
            Self::Glacier => [
                [0x091736, 0x1E4673, 0xBFE6FF, 0x2C5A8F, 0x132C55],
                [0xB7D9FF, 0xD0E7FF, 0xE4F2FF, 0xB4D0F2, 0xA6C6EE],
            ],
            Self::Aurora => [
                [0x170D35, 0x0C4746, 0x8BE87A, 0x14454A, 0x0A2230],
                [0xE2D5FF, 0xD4F5E6, 0xF3FFD0, 0xBFE8C4, 0xA3D9B4],
            ],
            Self::Midnight => [
                [0x020208, 0x0E1030, 0x3C3C8F, 0x14153A, 0x07071A],
                [0xD5D7E6, 0xE6E7F2, 0xF8F1FA, 0xD3D3E6, 0xC3C4DC],
            ],
            Self::Dusk => [
                [0x191646, 0x622C5C, 0xFFB072, 0x6A3160, 0x24153C],
                [0xD9D4FF, 0xFFDDE8, 0xFFF0C9, 0xF5C6D6, 0xDDB9E2],
            ],
            Self::Quarry => [
                [0x15171F, 0x463B38, 0xEBBB78, 0x654C3D, 0x241D1E],
                [0xD8DEE6, 0xF1E9DA, 0xFFF5DC, 0xE5D0AE, 0xD0BCA2],
            ],
            Self::Prism => [
                [0x100833, 0x35268A, 0xF7A8E8, 0x4A319A, 0x1A1048],
                [0xE0D2FF, 0xE2EEFF, 0xFFEAFA, 0xD6C6FA, 0xC4BAF5],
            ],
            Self::Harbour => [
                [0x041C2B, 0x0F4756, 0xF7DDA4, 0x14566B, 0x072638],
                [0xB9E6F2, 0xDDF5F2, 0xFFF7DE, 0xA5DCE6, 0x92CBDD],
            ],
            Self::Volcano => [
                [0x12060B, 0x54131B, 0xFF6A2B, 0x35121A, 0x17090E],
                [0xEBD3D6, 0xFFDDD0, 0xFFE9B8, 0xDDB9B6, 0xD8B6B8],
            ],
        };
        let colours = match theme {
            Theme::Dark => night,
            Theme::Light => day,
            Theme::HighContrast => [0; 5],
        };
        colours.map(|rgb| theme::hex(rgb).to_srgba())
    }
}

/// Paints an opaque sky of `size` pixels. A tile of the near skyline is `tile` pixels wide, and
/// the lowest two rows of those are always there, for text to stand on.
pub fn paint(scenery: Scenery, has_sun: bool, theme: Theme, size: UVec2, tile: f32) -> Canvas {
    let [top, middle, horizon, far, near] = scenery.colours(theme);
    let mut canvas = Canvas::new(size, Color::BLACK);
    let size = canvas.size();
    for y in (0..size.y as u32).map(|y| y as f32) {
        let colour = match y / size.y {
            down @ ..0.58 => top.mix(&middle, down / 0.58),
            down => middle.mix(&horizon, ((down - 0.58) / 0.37).min(1.0)),
        };
        canvas.cover(Rect::new(0.0, y, size.x, y + 1.0), colour.into());
    }
    if theme == Theme::HighContrast {
        return canvas;
    }
    // A game's figures stand on this part of the sky, where a star would pass for a decimal point.
    let figures = if size.x > size.y {
        Rect::new(size.x / 2.0 - 0.6 * size.y, 0.0, size.x / 2.0, size.y)
    } else {
        Rect::new(0.0, 0.0, size.x, 0.14 * size.y)
    };
    // The same place always has the same stars and skyline.
    let mut dice = Generator::seed_from_u64(scenery as u64);
    let mut roll = move || (dice.next_u64() >> 40) as f32 / (1 << 24) as f32;
    for _ in 0..(size.x / tile * if scenery == Scenery::Midnight { 6.0 } else { 2.0 }) as u32 {
        let centre = Vec2::new(roll(), roll() * 0.55) * size;
        let rect = Rect::from_center_size(centre, Vec2::splat(tile * (0.045 + 0.055 * roll())));
        let colour = Color::WHITE.with_alpha(0.12 + 0.45 * roll());
        if scenery == Scenery::Home || !figures.contains(centre) {
            canvas.fill(Rounded { rect, radius: tile * 0.02 }, colour);
        }
    }
    let land: Option<fn(&mut Land)> = match scenery {
        Scenery::Dusk => Some(|land| land.dusk()),
        Scenery::Quarry => Some(|land| land.quarry()),
        Scenery::Glacier => Some(|land| land.glacier()),
        Scenery::Prism => Some(|land| land.prism()),
        Scenery::Harbour => Some(|land| land.harbour()),
        Scenery::Volcano => Some(|land| land.volcano()),
        _ => None,
    };
    let across = match scenery {
        Scenery::Home => 0.53,
        Scenery::Twenty48 => 0.91,
        // A landmark has the left.
        _ if land.is_some() => 0.89,
        _ => 0.12,
    };
    if has_sun {
        paint_sun(&mut canvas, Vec2::new(size.x * across, size.y - tile * 4.6), tile);
    }
    if let Some(paint_land) = land {
        let [horizon, far, near] = [horizon, far, near].map(Color::from);
        paint_land(&mut Land { canvas: &mut canvas, tile, horizon, far, near, roll: &mut roll });
        return canvas;
    }
    for (colour, side, tallest, lit) in [(far, tile * 0.6, 9.0, 0.03), (near, tile, 4.0, 0.1)] {
        let (side, mut height) = (side.round().max(2.0), 3.0_f32);
        for left in (0..=(size.x / side) as u32).map(|column| column as f32 * side) {
            height = (height + (roll() * 4.0 - 2.0).round()).clamp(2.0, tallest);
            let roof = size.y - height * side;
            let radius = (side * 0.17).round();
            canvas.fill(
                Rounded { rect: Rect::new(left, roof, left + side, roof + 2.0 * radius), radius },
                colour.into(),
            );
            canvas.cover(Rect::new(left, roof + radius, left + side, size.y), colour.into());
            for floor in (2..height as u32).filter(|_| roll() < lit) {
                let centre = Vec2::new(left + side / 2.0, size.y - (floor as f32 + 0.5) * side);
                let rect = Rect::from_center_size(centre, Vec2::splat(side * 0.4));
                canvas.fill(Rounded { rect, radius: side * 0.1 }, horizon.with_alpha(0.5).into());
            }
        }
    }
    canvas
}

fn paint_sun(canvas: &mut Canvas, centre: Vec2, tile: f32) {
    let rings = [(5.2, 0.05), (4.0, 0.1), (2.8, 1.0)].map(|(tiles, light)| {
        let rect = Rect::from_center_size(Vec2::ZERO, Vec2::splat(tiles * tile));
        (Rounded { rect, radius: tiles * tile * 0.22 }, light)
    });
    let (turn, area) =
        (Rot2::degrees(-12.0), Rect::from_center_size(centre, Vec2::splat(5.9 * tile)));
    canvas.tint(area, theme::hex(0xFFF0CF), |point| {
        let point = turn * (point - centre);
        rings.iter().map(|(ring, light)| light * ring.coverage(point)).sum::<f32>().min(1.0)
    });
}

//! The colours.

use bevy::prelude::*;

use crate::{
    rules::{Face, Number},
    store::settings::Palette,
};

pub const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const BACKGROUND_CENTRE: Color = hex(0x1E2747);
pub const BACKGROUND_EDGE: Color = hex(0x0D1120);
pub const PANEL: Color = hex(0x181F36);
pub const PANEL_BORDER: Color = hex(0x2A3454);
pub const ROW_BORDER: Color = hex(0x242D4B);
pub const BUTTON: Color = hex(0x263052);
pub const BUTTON_HOVERED: Color = hex(0x313D68);
pub const WELL: Color = hex(0x0A0D19);
pub const WELL_BORDER: Color = hex(0x313D63);
pub const EMPTY_CELL: Color = hex(0x12172A);
pub const TEXT: Color = hex(0xEEF2FB);
pub const QUIET_TEXT: Color = hex(0x93A0C4);
pub const DARK_TEXT: Color = hex(0x101527);
pub const FOCUS: Color = hex(0x5FD0C5);
pub const REWARD: Color = hex(0xFFD166);
pub const DANGER: Color = hex(0xFF4D6A);

/// From 2 to 1024.
const NUMBERS: [u32; 10] = [
    0xDCE6F5, 0x8FC4F5, 0x4FD1C0, 0x8BD65F, 0xF2D54B, 0xF9A23F, 0xF2703F, 0xCF2F58, 0xA136CC,
    0x5544DB,
];
const FIRST_WITH_WHITE_NUMERALS: Number = Number(8);

pub struct TileColours {
    pub body: Color,
    pub numerals: Color,
    /// From 2048 up, tiles are dark with a glowing rim.
    pub rim: Option<Color>,
}

impl TileColours {
    pub fn of(face: Face, palette: &Palette) -> Self {
        match face {
            Face::Grey => Self::plain(0x4A5578, TEXT),
            Face::Shape(shape) => Self::plain(palette[shape as usize], DARK_TEXT),
            Face::Number(number) => Self::of_number(number),
        }
    }

    pub fn of_number(number: Number) -> Self {
        match NUMBERS.get(usize::from(number.0) - 1) {
            Some(&rgb) if number < FIRST_WITH_WHITE_NUMERALS => Self::plain(rgb, DARK_TEXT),
            Some(&rgb) => Self::plain(rgb, Color::WHITE),
            None => {
                // The golden angle keeps each doubling's hue far from those before it.
                let hue = 42.0 + 137.5 * f32::from(number.0 - Number::GOAL.0);
                let glow = if number == Number::GOAL {
                    REWARD
                } else {
                    Color::hsl(hue % 360.0, 1.0, 0.76)
                };
                Self { body: hex(0x16141A), numerals: glow, rim: Some(glow) }
            }
        }
    }

    fn plain(rgb: u32, numerals: Color) -> Self {
        Self { body: hex(rgb), numerals, rim: None }
    }

    /// The colour that the tile is known by.
    pub fn accent(&self) -> Color {
        self.rim.unwrap_or(self.body)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_a_contrast_of_at_least_four_and_a_half() {
        let tiles = (1..=65).map(|power| TileColours::of_number(Number(power)));
        let grounds = [BACKGROUND_CENTRE, PANEL, BUTTON, WELL];
        let texts = grounds
            .into_iter()
            .flat_map(|ground| [TEXT, QUIET_TEXT, REWARD, FOCUS].map(|text| (text, ground)));
        let buttons = [(DARK_TEXT, FOCUS), (TEXT, BUTTON_HOVERED)];
        for (text, ground) in
            tiles.map(|tile| (tile.numerals, tile.body)).chain(texts).chain(buttons)
        {
            let [a, b] = [text, ground].map(|colour| colour.to_linear().luminance() + 0.05);
            assert!(a.max(b) / a.min(b) >= 4.5, "{text:?} on {ground:?}");
        }
    }
}

//! The colours, in each of the three themes.

use bevy::prelude::*;

use crate::{
    rules::{Face, Number},
    store::settings::{Palette, Theme},
};

/// The typeface of headings, and of the numerals on tiles.
pub const HEAVY_FONT_FILE: &[u8] = include_bytes!("../../../assets/fonts/Manrope-ExtraBold.ttf");

pub const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// A colour for each theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone([Color; Theme::ALL.len()]);

const fn tone(dark: u32, light: u32, high_contrast: u32) -> Tone {
    Tone([hex(dark), hex(light), hex(high_contrast)])
}

impl Default for Tone {
    fn default() -> Self {
        CLEAR
    }
}

impl Tone {
    pub const fn fixed(colour: Color) -> Self {
        Self([colour; Theme::ALL.len()])
    }

    pub fn of(self, theme: Theme) -> Color {
        self.0[theme as usize]
    }

    const fn at(self, theme: Theme, alpha: f32) -> Color {
        match self.0[theme as usize] {
            Color::Srgba(colour) => Color::Srgba(Srgba { alpha, ..colour }),
            other => other,
        }
    }

    pub fn with_alpha(self, alpha: f32) -> Self {
        Self(self.0.map(|colour| colour.with_alpha(alpha)))
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(Theme::ALL.map(|theme| self.of(theme).mix(&other.of(theme), share)))
    }

    /// A tile's colour, for a bar on a panel: darker where the panel is white.
    pub fn of_bar(colour: Color) -> Self {
        Self([colour, colour.mix(&Color::BLACK, 0.22), colour])
    }
}

pub const CLEAR: Tone = Tone::fixed(Color::NONE);
pub const BACKGROUND_CENTRE: Tone = tone(0x1E2747, 0xF4F6FC, 0x000000);
pub const BACKGROUND_EDGE: Tone = tone(0x0D1120, 0xDDE3F1, 0x000000);
pub const PANEL: Tone = tone(0x181F36, 0xFFFFFF, 0x0A0A0A);
pub const PANEL_BORDER: Tone = tone(0x2A3454, 0xC5CEE3, 0xC8C8C8);
pub const ROW_BORDER: Tone = tone(0x242D4B, 0xD0D7E9, 0x8C8C8C);
pub const BUTTON: Tone = tone(0x263052, 0xD2DAEE, 0x242424);
pub const BUTTON_HOVERED: Tone = tone(0x313D68, 0xBFCAE6, 0x4A4A4A);
pub const WELL: Tone = tone(0x0A0D19, 0xF7F9FD, 0x000000);
pub const WELL_BORDER: Tone = tone(0x313D63, 0xAEB9D6, 0x9A9A9A);
pub const EMPTY_CELL: Tone = tone(0x12172A, 0xE9EDF7, 0x1A1A1A);
pub const TEXT: Tone = tone(0xEEF2FB, 0x161C33, 0xFFFFFF);
pub const QUIET_TEXT: Tone = tone(0x93A0C4, 0x48547A, 0xE0E0E0);
/// On `FOCUS` and on `TEXT`.
pub const TEXT_ON_ACCENT: Tone = tone(0x101527, 0xFFFFFF, 0x000000);
pub const FOCUS: Tone = tone(0x5FD0C5, 0x046660, 0x33F0FF);
pub const FOCUS_PRESSED: Tone = tone(0x46A89E, 0x024A46, 0x1FB8C4);
pub const REWARD: Tone = tone(0xFFD166, 0x7F4A00, 0xFFE033);
/// `REWARD` for shapes, which need not be as dark on a light ground as text must.
pub const GOLD: Tone = tone(0xFFD166, 0xC97E00, 0xFFE033);
pub const DANGER: Tone = tone(0xFF4D6A, 0xD81E45, 0xFF4D6A);
pub const DANGER_TEXT: Tone = tone(0xFF8A9B, 0xA00F31, 0xFF8A9B);
pub const FLASH: Tone = tone(0xFFFFFF, 0xFFC83D, 0xFFFFFF);
/// A button with nothing to do.
pub const IDLE_BUTTON: Tone = tone(0x1E2640, 0xEBEEF7, 0x000000);
/// For a picture to be multiplied by.
pub const DIMMED: Tone = tone(0x8A8A96, 0xB4B8C6, 0x9A9AA0);
/// Behind a dialog.
pub const VEIL: Tone = Tone([
    BACKGROUND_EDGE.at(Theme::Dark, 0.9),
    BACKGROUND_EDGE.at(Theme::Light, 0.75),
    BACKGROUND_EDGE.at(Theme::HighContrast, 0.96),
]);
/// The same in every theme, as the tiles are.
pub const DARK_NUMERALS: Color = hex(0x101527);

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
            Face::Grey => Self::plain(0x4A5578, Color::WHITE),
            Face::Shape(shape) => Self::plain(palette[shape as usize], DARK_NUMERALS),
            Face::Number(number) => Self::of_number(number),
        }
    }

    pub fn of_number(number: Number) -> Self {
        match NUMBERS.get(usize::from(number.0) - 1) {
            Some(&rgb) if number < FIRST_WITH_WHITE_NUMERALS => Self::plain(rgb, DARK_NUMERALS),
            Some(&rgb) => Self::plain(rgb, Color::WHITE),
            None => {
                // The golden angle keeps each doubling's hue far from those before it.
                let hue = 42.0 + 137.5 * f32::from(number.0 - Number::GOAL.0);
                let glow = if number == Number::GOAL {
                    GOLD.of(Theme::Dark)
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

    /// Usual sight, protanopia, deuteranopia and tritanopia, as matrices on linear light. The last
    /// three are from Machado, Oliveira and Fernandes (2009), at full severity.
    const SIGHTS: [[[f32; 3]; 3]; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];

    fn contrast(pair: [Color; 2], sight: [[f32; 3]; 3]) -> f32 {
        let [a, b] = pair.map(|colour| {
            let seen =
                sight.map(|row| Vec3::from(row).dot(colour.to_linear().to_vec3()).clamp(0.0, 1.0));
            LinearRgba::from_f32_array_no_alpha(seen).luminance() + 0.05
        });
        a.max(b) / a.min(b)
    }

    fn assert_stand_out(
        pairs: &[(Tone, Tone)],
        themes: &[Theme],
        sights: &[[[f32; 3]; 3]],
        least: f32,
    ) {
        for (&theme, &sight) in
            themes.iter().flat_map(|theme| sights.iter().map(move |sight| (theme, sight)))
        {
            for pair in pairs.iter().map(|(ink, ground)| [ink.of(theme), ground.of(theme)]) {
                let found = contrast(pair, sight);
                assert!(
                    found >= least,
                    "{:?} in {theme:?} with {sight:?}: {found}",
                    pair.map(|colour| colour.to_srgba().to_hex())
                );
            }
        }
    }

    fn texts() -> Vec<(Tone, Tone)> {
        let on_grounds =
            [BACKGROUND_CENTRE, BACKGROUND_EDGE, PANEL, BUTTON, WELL, EMPTY_CELL, IDLE_BUTTON]
                .into_iter()
                .flat_map(|ground| [TEXT, QUIET_TEXT, REWARD, FOCUS].map(|text| (text, ground)));
        let others = [
            (TEXT_ON_ACCENT, FOCUS),
            (TEXT_ON_ACCENT, TEXT),
            (TEXT, BUTTON_HOVERED),
            (DANGER_TEXT, PANEL),
            (DANGER_TEXT, BACKGROUND_CENTRE),
        ];
        on_grounds.chain(others).collect()
    }

    #[test]
    fn text_can_be_read_in_every_theme_and_with_every_colour_blindness() {
        assert_stand_out(&texts(), &Theme::ALL, &SIGHTS, 4.5);
        assert_stand_out(&texts(), &[Theme::HighContrast], &SIGHTS[..1], 7.0);
        let tiles = (1..=65).map(|power| TileColours::of_number(Number(power)));
        let numerals: Vec<_> =
            tiles.map(|tile| (Tone::fixed(tile.numerals), Tone::fixed(tile.body))).collect();
        assert_stand_out(&numerals, &[Theme::Dark], &SIGHTS[..1], 4.5);
        assert_stand_out(&numerals, &[Theme::Dark], &SIGHTS, 4.0);
    }

    #[test]
    fn the_focus_and_the_marks_stand_out_by_lightness_alone() {
        let marks = [(FOCUS, BUTTON), (FOCUS, PANEL), (GOLD, WELL), (DANGER, WELL)];
        assert_stand_out(&marks, &Theme::ALL, &SIGHTS, 2.7);
    }
}

//! The colours, in each of the three themes.

use bevy::prelude::*;

use super::{host::Capabilities, library::Preferences, stage::Stage};
use crate::{
    rules::{Face, GameKind, Medal, Number},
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

    /// Returns a tile's colour for a bar on a panel. It is darker where the panel is white.
    pub fn of_bar(colour: Color) -> Self {
        Self([colour, colour.mix(&Color::BLACK, 0.22), colour])
    }
}

pub const CLEAR: Tone = Tone::fixed(Color::NONE);
/// The colour that lies behind everything, and shows around a page's canvas.
pub const BACKGROUND: Tone = tone(0x12113A, 0xCCD8FF, 0x000000);
pub const PANEL: Tone = tone(0x10132C, 0xFFFFFF, 0x0A0A0A);
/// The panels beside a board have no border, which would cost a layer, so they are lighter.
pub const PLAY_PANEL: Tone = tone(0x1B213D, 0xFFFFFF, 0x1A1A1A);
pub const PANEL_BORDER: Tone = tone(0x2A2D43, 0xB9C2DE, 0xC8C8C8);
/// A box on a panel has this colour.
pub const RAISED: Tone = tone(0x1D2038, 0xEEF1FA, 0x1A1A1A);
pub const BUTTON: Tone = tone(0x2A2F5A, 0xE3E8F8, 0x242424);
pub const BUTTON_HOVERED: Tone = tone(0x383F76, 0xCFD7F1, 0x4A4A4A);
pub const WELL: Tone = tone(0x080A19, 0xF7F9FD, 0x000000);
pub const WELL_BORDER: Tone = tone(0x3A4070, 0xAEB9D6, 0x9A9A9A);
pub const EMPTY_CELL: Tone = tone(0x101222, 0xE9EDF7, 0x1A1A1A);
/// The rim around a falling piece of Fusion.
pub const PIECE_RIM: Tone = tone(0x7F82A8, 0x59628C, 0xFFFFFF);
pub const TEXT: Tone = tone(0xF3F5FC, 0x161C33, 0xFFFFFF);
pub const QUIET_TEXT: Tone = tone(0xB4BCDC, 0x363F60, 0xE0E0E0);
/// Text on `FOCUS`, `REWARD` and `TEXT` has this colour.
pub const TEXT_ON_ACCENT: Tone = tone(0x101527, 0xFFFFFF, 0x000000);
pub const FOCUS: Tone = tone(0x5FD0C5, 0x03574F, 0x33F0FF);
/// The colour of a screen's bright button.
pub const PRIMARY: Tone = tone(0x68DACF, 0x04756C, 0x33F0FF);
pub const PRIMARY_HOVERED: Tone = tone(0x8AEDE3, 0x03574F, 0x99F8FF);
pub const REWARD: Tone = tone(0xFFD166, 0x6F4000, 0xFFE033);
/// The form of `REWARD` for shapes, which need not be as dark on a light ground as text must.
pub const GOLD: Tone = tone(0xFFD166, 0xBD7600, 0xFFE033);
/// The colour of the signs of a full row that waits for its ice to thaw.
pub const FROZEN: Tone = tone(0xA9DEFA, 0x1D5FA0, 0xA9DEFA);
pub const GLINT: Tone = tone(0xFFFFFF, 0x6FB8EE, 0xFFFFFF);
pub const STEAM: Tone = tone(0xF3F5FC, 0x8790B0, 0xFFFFFF);
/// The colour of the hint, which no tile has.
pub const HINT: Tone = tone(0xFF9CF4, 0xA3008C, 0xFF9CF4);
pub const DANGER: Tone = tone(0xFF4D6A, 0xD81E45, 0xFF4D6A);
pub const DANGER_TEXT: Tone = tone(0xFF8A9B, 0xA00F31, 0xFF8A9B);
pub const FLASH: Tone = tone(0xFFFFFF, 0xFFC83D, 0xFFFFFF);
/// A button with nothing to do has this colour.
pub const IDLE_BUTTON: Tone = tone(0x1B1F3E, 0xF3F5FB, 0x000000);
/// A picture is multiplied by this to dim it.
pub const DIMMED: Tone = tone(0x8A8A96, 0xB4B8C6, 0x9A9AA0);
/// The colour that covers the screen behind a dialog.
pub const VEIL: Tone = Tone([
    WELL.at(Theme::Dark, 0.85),
    BACKGROUND.at(Theme::Light, 0.7),
    WELL.at(Theme::HighContrast, 0.96),
]);

/// Returns the colour of the rim around a game's board.
pub fn rim(kind: GameKind) -> Tone {
    match kind {
        GameKind::Fusion => tone(0x8E7BE0, 0x7560D4, 0xC8C8C8),
        GameKind::Blocks => tone(0x31B7A9, 0x16897D, 0xC8C8C8),
        GameKind::Twenty48 => tone(0xE99A55, 0xC26E2A, 0xC8C8C8),
    }
}

pub fn medal(medal: Medal) -> Color {
    hex([0xD99058, 0xC7CEDD, 0xFFD166, 0x8FF0FF][medal as usize])
}

/// The theme in force, which is the system's until the player chooses one.
#[derive(Resource, Clone, Copy, Default, Deref, PartialEq)]
pub struct CurrentTheme(pub Theme);

pub(super) fn plugin(app: &mut App) {
    let choose =
        |mut theme: ResMut<CurrentTheme>, settings: Res<Preferences>, host: Res<Capabilities>| {
            theme.set_if_neq(CurrentTheme(settings.theme.unwrap_or(host.theme)));
        };
    app.init_resource::<CurrentTheme>()
        .add_systems(Update, choose.after(Stage::React).before(Stage::Build));
}

/// The colour of dark numerals. It is the same in every theme, as the tiles are.
pub const DARK_NUMERALS: Color = hex(0x101527);

/// The colours of the twists, which like the tiles are the same in every theme.
pub const FROST: Color = hex(0xA9DEFA);
pub const DEEP_ICE: Color = hex(0x2C6FB0);
pub const STEEL: Color = hex(0x46639E);
pub const FIRE: Color = hex(0xF4581F);
pub const LAST_FIRE: Color = hex(0xFF2E4D);
pub const CHARCOAL: Color = hex(0x2B0F0C);
const RAINBOW: [u32; 6] = [0x8FC4F5, 0x4FD1C0, 0xF2D54B, 0xF2703F, 0xE86A9B, 0x9488F5];

/// Returns the colour that a wild has at this part of a turn around its middle.
pub fn rainbow(turn: f32) -> Color {
    let place = turn.rem_euclid(1.0) * RAINBOW.len() as f32;
    let [from, to] = [0, 1].map(|next| hex(RAINBOW[(place as usize + next) % RAINBOW.len()]));
    from.mix(&to, place.fract())
}

/// The colours of the tiles from 2 to 1024.
const NUMBERS: [u32; 10] = [
    0xDCE6F5, 0x8FC4F5, 0x4FD1C0, 0x8BD65F, 0xF2D54B, 0xF9A23F, 0xF2703F, 0xCF2F58, 0xA136CC,
    0x5544DB,
];
const FIRST_WITH_WHITE_NUMERALS: Number = Number(8);

pub struct TileColours {
    pub body: Color,
    pub numerals: Color,
    /// The colour of the glowing rim that the dark tiles from 2048 up have.
    pub rim: Option<Color>,
}

impl TileColours {
    pub fn of(face: Face, palette: &Palette) -> Self {
        match face {
            Face::Grey => Self::plain(0x59627F, Color::WHITE),
            Face::Stone => Self::plain(0x646C86, Color::WHITE),
            Face::Wild => Self::plain(0xD9CCFF, DARK_NUMERALS),
            Face::Ice(number) => {
                let body = Self::of_number(number).accent().to_srgba().mix(&FROST.to_srgba(), 0.5);
                Self { body: body.into(), numerals: DARK_NUMERALS, rim: None }
            }
            Face::Shape(shape) => Self::plain(palette[shape as usize], DARK_NUMERALS),
            Face::Number(number) | Face::Anchor(number) | Face::Ember(number, _) => {
                Self::of_number(number)
            }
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

    /// Returns the colour that the tile is known by.
    pub fn accent(&self) -> Color {
        self.rim.unwrap_or(self.body)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::fusion::Twist, store::settings::STANDARD_PALETTE};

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
        let on_grounds = [BACKGROUND, RAISED, PANEL, BUTTON, WELL, EMPTY_CELL, IDLE_BUTTON]
            .into_iter()
            .flat_map(|ground| [TEXT, QUIET_TEXT, REWARD, FOCUS].map(|text| (text, ground)));
        let others = [
            (TEXT_ON_ACCENT, FOCUS),
            (TEXT_ON_ACCENT, TEXT),
            (TEXT, BUTTON_HOVERED),
            (DANGER_TEXT, PANEL),
            (DANGER_TEXT, BACKGROUND),
            (TEXT_ON_ACCENT, PRIMARY),
            (TEXT_ON_ACCENT, PRIMARY_HOVERED),
            (TEXT_ON_ACCENT, REWARD),
            (HINT, PANEL),
        ];
        on_grounds.chain(others).collect()
    }

    #[test]
    fn text_can_be_read_in_every_theme_and_with_every_colour_blindness() {
        assert_stand_out(&texts(), &Theme::ALL, &SIGHTS, 4.5);
        assert_stand_out(&texts(), &[Theme::HighContrast], &SIGHTS[..1], 7.0);
        let faces = (1..=65).flat_map(|power| Twist::ALL.map(|twist| twist.on(Number(power), 1)));
        let wilds = (0..24).map(|step| TileColours {
            body: rainbow(step as f32 / 24.0),
            ..TileColours::of(Face::Wild, &STANDARD_PALETTE)
        });
        let tiles = (1..=65)
            .map(|power| TileColours::of_number(Number(power)))
            .chain(faces.map(|face| TileColours::of(face, &STANDARD_PALETTE)))
            .chain(wilds);
        let numerals: Vec<_> =
            tiles.map(|tile| (Tone::fixed(tile.numerals), Tone::fixed(tile.body))).collect();
        assert_stand_out(&numerals, &[Theme::Dark], &SIGHTS[..1], 4.5);
        assert_stand_out(&numerals, &[Theme::Dark], &SIGHTS, 4.0);
    }

    #[test]
    fn the_focus_and_the_marks_stand_out_by_lightness_alone() {
        let marks = [(FOCUS, BUTTON), (FOCUS, PANEL), (GOLD, WELL), (DANGER, WELL), (FROZEN, WELL)];
        assert_stand_out(&[(HINT, WELL), (HINT, EMPTY_CELL)], &Theme::ALL, &SIGHTS, 3.0);
        assert_stand_out(&marks, &Theme::ALL, &SIGHTS, 2.7);
    }
}

//! Text, in the two weights of the built-in font.

use bevy::{
    asset::uuid_handle,
    prelude::*,
    text::{FontFeatureTag, FontFeatures, LetterSpacing, LineHeight},
};

use crate::app::{strings::Phrase, theme};

pub const HEAVY_FONT_FILE: &[u8] = include_bytes!("../../../assets/fonts/Manrope-ExtraBold.ttf");
const PLAIN_FONT_FILE: &[u8] = include_bytes!("../../../assets/fonts/Manrope-SemiBold.ttf");
const HEAVY_FONT: Handle<Font> = uuid_handle!("5c1d2b0e-8a57-4c0b-9d55-7e1f0a3b6c01");
const PLAIN_FONT: Handle<Font> = uuid_handle!("5c1d2b0e-8a57-4c0b-9d55-7e1f0a3b6c02");

/// The width of a digit, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.63;

pub(super) fn load_fonts(mut fonts: ResMut<Assets<Font>>) -> Result {
    fonts.insert(&HEAVY_FONT, Font::from_bytes(HEAVY_FONT_FILE.into()))?;
    fonts.insert(&PLAIN_FONT, Font::from_bytes(PLAIN_FONT_FILE.into()))?;
    Ok(())
}

type Words = (Phrase, TextFont, TextColor, LineHeight);

fn words(phrase: Phrase, font: Handle<Font>, size: f32, colour: Color) -> Words {
    let font = TextFont { font: font.into(), font_size: FontSize::Px(size), ..default() };
    (phrase, font, TextColor(colour), LineHeight::Px((size * 1.25).round()))
}

pub fn plain(phrase: impl Into<Phrase>, size: f32, colour: Color) -> Words {
    words(phrase.into(), PLAIN_FONT, size, colour)
}

pub fn heavy(phrase: impl Into<Phrase>, size: f32, colour: Color) -> Words {
    words(phrase.into(), HEAVY_FONT, size, colour)
}

/// The small capitals that name a panel or a number.
pub fn label(phrase: impl Into<Phrase>) -> (Words, LetterSpacing, TextLayout) {
    (heavy(phrase, 12.0, theme::QUIET_TEXT), LetterSpacing::Px(1.0), TextLayout::no_wrap())
}

/// Makes a text a counter: its digits all have one width, and it shrinks to stay within `width`.
#[derive(Component)]
#[require(TextLayout = TextLayout::no_wrap())]
pub struct Fit {
    pub size: f32,
    pub width: f32,
}

pub(super) fn shrink_to_fit(mut counters: Query<(&Fit, &Text, &mut TextFont), Changed<Text>>) {
    for (fit, text, mut font) in &mut counters {
        let digits: f32 =
            text.chars().map(|c| if c.is_ascii_punctuation() { 0.5 } else { 1.0 }).sum();
        font.font_size =
            FontSize::Px((fit.width / (digits * DIGIT_WIDTH)).floor().clamp(4.0, fit.size));
        font.font_features = FontFeatures::from([FontFeatureTag::TABULAR_FIGURES]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::strings::ENGLISH;

    #[test]
    fn the_fonts_have_every_character_of_the_messages() {
        for file in [HEAVY_FONT_FILE, PLAIN_FONT_FILE] {
            let glyphs = swash::FontRef::from_index(file, 0).unwrap().charmap();
            let missing: String =
                ENGLISH.chars().filter(|&c| c != '\n' && glyphs.map(c) == 0).collect();
            assert_eq!(missing, "");
        }
    }
}

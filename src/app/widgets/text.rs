//! Text, in the two weights of Manrope, with Noto Sans for Chinese.

use bevy::{
    asset::uuid_handle,
    prelude::*,
    text::{FontCx, FontFeatureTag, FontFeatures, FontHinting, LetterSpacing, LineHeight},
};
use parley::fontique::Script;

use super::paint::Ink;
use crate::app::base::{
    layout::Layout,
    strings::LocalizedText,
    theme::{self, HEAVY_FONT_FILE, Tone},
};

const PLAIN_FONT_FILE: &[u8] = include_bytes!("../../../assets/fonts/Manrope-SemiBold.ttf");
/// Only the characters of the messages; `scripts/subset-font` makes it.
const CHINESE_FONT_FILE: &[u8] = include_bytes!("../../../assets/fonts/NotoSansCJKsc-Subset.otf");
const HEAVY_FONT: Handle<Font> = uuid_handle!("5c1d2b0e-8a57-4c0b-9d55-7e1f0a3b6c01");
const PLAIN_FONT: Handle<Font> = uuid_handle!("5c1d2b0e-8a57-4c0b-9d55-7e1f0a3b6c02");

/// The width of a digit, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.63;
const FIRST_FULL_WIDTH: char = '\u{2E80}';

pub(super) fn load_fonts(mut fonts: ResMut<Assets<Font>>, mut context: ResMut<FontCx>) -> Result {
    let chinese = context.collection.register_fonts(CHINESE_FONT_FILE.to_vec().into(), None);
    // Chinese punctuation counts as part of whichever script it stands beside.
    for script in [*b"Hani", *b"Latn", *b"Zyyy"] {
        context
            .collection
            .set_fallbacks(Script::from_bytes(script), chinese.iter().map(|(family, _)| *family));
    }
    fonts.insert(&HEAVY_FONT, Font::from_bytes(HEAVY_FONT_FILE.into()))?;
    fonts.insert(&PLAIN_FONT, Font::from_bytes(PLAIN_FONT_FILE.into()))?;
    Ok(())
}

type Words = (LocalizedText, TextFont, Ink, LineHeight, FontHinting);

/// Unhinted, since Manrope's hints put small digits at different heights.
fn words(phrase: LocalizedText, font: Handle<Font>, size: f32, colour: Tone) -> Words {
    let font = TextFont { font: font.into(), font_size: FontSize::Px(size), ..default() };
    (phrase, font, Ink(colour), line_height_of(size), FontHinting::Disabled)
}

fn line_height_of(size: f32) -> LineHeight {
    LineHeight::Px((size * 1.25).round())
}

pub fn plain(phrase: impl Into<LocalizedText>, size: f32, colour: Tone) -> Words {
    words(phrase.into(), PLAIN_FONT, size, colour)
}

pub fn heavy(phrase: impl Into<LocalizedText>, size: f32, colour: Tone) -> Words {
    words(phrase.into(), HEAVY_FONT, size, colour)
}

/// The small capitals that name a panel or a number.
pub fn label(phrase: impl Into<LocalizedText>) -> (Words, LetterSpacing, TextLayout) {
    (heavy(phrase, 12.0, theme::QUIET_TEXT), LetterSpacing::Px(1.0), TextLayout::no_wrap())
}

/// Makes a text a counter: its digits all have one width, and it shrinks to stay within `width`.
#[derive(Component)]

pub struct Fit {
    pub size: f32,
    pub width: f32,
}

pub(super) fn shrink_to_fit(
    mut counters: Query<(&Fit, &Text, &mut TextFont, &mut TextLayout), Changed<Text>>,
) {
    for (fit, text, mut font, mut lines) in &mut counters {
        lines.linebreak = LineBreak::NoWrap;
        let width_of = |sign: char| match sign {
            _ if sign.is_ascii_punctuation() => 0.5,
            FIRST_FULL_WIDTH.. => 1.0 / DIGIT_WIDTH,
            _ => 1.0,
        };
        let digits: f32 = text.chars().map(width_of).sum();
        font.font_size =
            FontSize::Px((fit.width / (digits * DIGIT_WIDTH)).floor().clamp(4.0, fit.size));
        font.font_features = FontFeatures::from([FontFeatureTag::TABULAR_FIGURES]);
    }
}

/// A node with room for its text to take more lines.
#[derive(Component, Default)]
pub struct Enlarged;

/// A text of one line that is enlarged with those around it, which make room.
#[derive(Component)]
pub struct Grows;

/// For as much of the text size as the screen as a whole could not grow by.
pub(super) fn enlarge(
    mut texts: Query<
        (Entity, &TextLayout, Has<Grows>, &mut TextFont, &mut LineHeight),
        Added<LocalizedText>,
    >,
    roomy: Query<(), With<Enlarged>>,
    parents: Query<&ChildOf>,
    layout: Res<Layout>,
) {
    for (entity, lines, grows, mut font, mut line_height) in
        texts.iter_mut().filter(|_| layout.text_scale > 1.0)
    {
        if let FontSize::Px(size) = font.font_size
            && (grows || lines.linebreak != LineBreak::NoWrap)
            && parents.iter_ancestors(entity).any(|parent| roomy.contains(parent))
        {
            let size = (size * layout.text_scale).round();
            (font.font_size, *line_height) = (FontSize::Px(size), line_height_of(size));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::settings::Language;

    #[test]
    fn the_fonts_have_every_character_of_the_messages() {
        let has =
            |file, sign| swash::FontRef::from_index(file, 0).unwrap().charmap().map(sign) != 0;
        for latin in [HEAVY_FONT_FILE, PLAIN_FONT_FILE] {
            let signs = Language::ALL.into_iter().flat_map(|language| language.messages().chars());
            let missing: String = signs
                .filter(|&sign| sign != '\n' && !has(latin, sign) && !has(CHINESE_FONT_FILE, sign))
                .collect();
            assert_eq!(missing, "", "run scripts/subset-font");
        }
    }
}

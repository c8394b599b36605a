//! Text, and how it shrinks to fit and grows with the text size.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    text::{FontFeatureTag, FontFeatures, FontHinting, LetterSpacing, LineHeight},
};

use super::{
    button::Control,
    fonts::{HEAVY_FONT, PLAIN_FONT},
    paint::Ink,
};
use crate::app::base::{
    layout::Layout,
    screen::Screen,
    strings::LocalizedText,
    theme::{self, Tone},
};

/// The width of a digit, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.63;
const FIRST_FULL_WIDTH: char = '\u{2E80}';

type Words = (LocalizedText, TextFont, Ink, LineHeight, FontHinting);

/// Returns a text in this font. It is unhinted, since Manrope's hints put small digits at different
/// heights.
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

/// Returns the small capitals that name a panel or a number.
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
            'M' | 'W' | 'm' | 'w' | '@' => 1.6,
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

/// Marks a node that has room for its text to take more lines, and to grow by at most this factor.
#[derive(Component)]
pub struct Enlarged(pub f32);

impl Default for Enlarged {
    fn default() -> Self {
        Self(f32::MAX)
    }
}

/// A text of one line that is enlarged with those around it, which make room.
#[derive(Component)]
pub struct Grows;

/// Enlarges new text where it has room, by the part of the text size that the whole screen could
/// not grow by.
pub(super) fn enlarge(
    mut texts: Query<
        (Entity, &TextLayout, Has<Grows>, &mut TextFont, &mut LineHeight),
        (Added<LocalizedText>, Without<Fit>),
    >,
    roomy: Query<&Enlarged>,
    parents: Query<&ChildOf>,
    layout: Res<Layout>,
) {
    for (entity, lines, grows, mut font, mut line_height) in
        texts.iter_mut().filter(|_| layout.text_scale > 1.0)
    {
        if let FontSize::Px(size) = font.font_size
            && (grows || lines.linebreak != LineBreak::NoWrap)
            && let Some(room) = roomy.iter_many(parents.iter_ancestors(entity)).next()
        {
            let size = (size * layout.text_scale.min(room.0)).round();
            (font.font_size, *line_height) = (FontSize::Px(size), line_height_of(size));
        }
    }
}

/// A text of one line that, if this is true, grows with the text size as far as its button or its
/// column has room.
#[derive(Component)]
pub struct GrowsToFit(pub bool);

/// How much each such text can grow, by its words and its button. Only a layout shows that, so it
/// is kept for when the screen is built again.
#[derive(Resource, Default)]
pub(super) struct Growth(HashMap<(String, String), f32>);

pub(super) fn grow_to_fit(
    mut texts: Query<(
        Entity,
        &Text,
        &ComputedNode,
        &mut GrowsToFit,
        &mut TextFont,
        &mut LineHeight,
    )>,
    boxes: Query<(Entity, &ComputedNode, Option<&Control>), Without<GrowsToFit>>,
    parents: Query<&ChildOf>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    mut growth: ResMut<Growth>,
) {
    if layout.is_changed() || screen.is_changed() {
        growth.0.clear();
    }
    if layout.text_scale == 1.0 {
        return;
    }
    // Buttons that stand together grow alike, as far as the tightest of them can.
    let (mut growing, mut scales) = (Vec::new(), HashMap::<Entity, f32>::new());
    for (entity, text, own, ..) in texts.iter().filter(|(_, _, _, grows, ..)| grows.0) {
        let around = || boxes.iter_many(parents.iter_ancestors(entity).take(2));
        let Some((holder, room, control)) =
            around().find(|(.., control)| control.is_some()).or(around().next())
        else {
            continue;
        };
        let key = (text.0.clone(), format!("{:?}", control.map(|control| control.ui_action)));
        if !own.is_empty() {
            let margin = if control.is_some() { 14.0 } else { 6.0 } * layout.pixels_per_unit;
            growth
                .0
                .entry(key.clone())
                .or_insert(((room.size.x - margin) / own.size.x).clamp(1.0, layout.text_scale));
        }
        if let Some(&scale) = growth.0.get(&key) {
            let group = control.and(parents.get(holder).ok()).map_or(entity, ChildOf::parent);
            scales.entry(group).and_modify(|least| *least = scale.min(*least)).or_insert(scale);
            growing.push((entity, group));
        }
    }
    for (entity, group) in growing {
        if let Ok((.., mut grows, mut font, mut line_height)) = texts.get_mut(entity)
            && let FontSize::Px(size) = font.font_size
        {
            let size = (size * scales[&group]).floor();
            (font.font_size, *line_height, grows.0) =
                (FontSize::Px(size), line_height_of(size), false);
        }
    }
}

/// Centres each line, and breaks a word that is longer than a line, as a typed name may be.
pub const CENTRED_LINES: TextLayout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);

//! The twists and the skies are judged by their pixels.

use bevy::prelude::*;

use super::{
    Art, ArtStyle, pictures,
    sky::{self, Scenery},
};
use crate::{
    app::base::theme,
    rules::{Face, Number, fusion::Twist},
    store::settings::{STANDARD_PALETTE, Theme, TileStyle},
};

fn colour_of(pixel: &[u8]) -> Srgba {
    Srgba::rgba_u8(pixel[0], pixel[1], pixel[2], pixel[3])
}

/// Returns how light each pixel of a picture is on the well, from 0 to 1.
fn greys(art: Art, style: ArtStyle) -> Vec<f32> {
    let well = theme::WELL.of(style.theme).to_srgba();
    let grey = |pixel| well.mix(&colour_of(pixel), colour_of(pixel).alpha).luminance().sqrt();
    pictures::paint(art, 12.0, style).rgba().chunks(4).map(grey).collect()
}

/// Returns the share of the pixels that are clearly lighter or darker in one than in the other.
fn difference(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).filter(|(a, b)| (*a - *b).abs() > 0.08).count() as f32 / one.len() as f32
}

fn styles() -> impl Iterator<Item = ArtStyle> {
    let style =
        |theme, tiles| ArtStyle { palette: STANDARD_PALETTE, theme, tiles, has_patterns: false };
    Theme::ALL.into_iter().flat_map(move |theme| TileStyle::ALL.map(|tiles| style(theme, tiles)))
}

#[test]
fn twists_differ_from_a_plain_tile_and_from_each_other_without_colour() {
    let arts: [fn(Face) -> Art; 6] = [
        |face| Art::Miniature { face, pitch: 12 },
        |face| Art::Tile { face, pitch: 17 },
        |face| Art::Tile { face, pitch: 38 },
        |face| Art::Ghost { face, pitch: 19 },
        |face| Art::Ghost { face, pitch: 38 },
        |face| Art::Target { face, pitch: 38 },
    ];
    for (style, art) in styles().flat_map(|style| arts.map(|art| (style, art))) {
        for number in [1, 4, 6, 9].map(Number) {
            let faces = Twist::ALL
                .map(|twist| twist.on(number, 3))
                .into_iter()
                .chain([Face::Number(number)]);
            let pictures: Vec<_> = faces.map(|face| (art(face), greys(art(face), style))).collect();
            for (place, (one, ours)) in pictures.iter().enumerate() {
                for (other, theirs) in &pictures[..place] {
                    let (found, theme, tiles) =
                        (difference(ours, theirs), style.theme, style.tiles);
                    assert!(
                        found >= 0.05,
                        "{one:?} and {other:?} in {theme:?}, {tiles:?}: {found}"
                    );
                }
            }
        }
    }
}

#[test]
fn an_ember_shows_its_count_even_in_a_phones_preview_and_stands_out_at_one() {
    for (style, pitch) in styles().flat_map(|style| [15, 19, 38].map(|pitch| (style, pitch))) {
        let ember =
            |count| greys(Art::Tile { face: Face::Ember(Number::FOUR, count), pitch }, style);
        assert!((2..9).all(|count| difference(&ember(count), &ember(count + 1)) > 0.0), "{pitch}");
        assert!(difference(&ember(1), &ember(2)) > 0.1, "{pitch} in {:?}", style.tiles);
    }
}

#[test]
fn twisted_tiles_show_their_numbers() {
    for twist in [Twist::Ice, Twist::Anchor, Twist::Ember] {
        let [small, large] = [1, 3].map(|power| twist.on(Number(power), 3));
        // A target has one colour, so only the number can differ.
        let style = styles().next().unwrap();
        let [small, large] =
            [small, large].map(|face| greys(Art::Target { face, pitch: 38 }, style));
        assert!(difference(&small, &large) > 0.01, "{twist:?}");
    }
}

#[test]
fn every_stage_has_a_sky_of_its_own_on_whose_top_and_foot_text_can_be_read() {
    const SIZE: UVec2 = UVec2::new(328, 180);
    const TILE: usize = 11;
    for theme in [Theme::Dark, Theme::Light] {
        let skies = Scenery::STAGES
            .map(|scenery| sky::paint(scenery, true, theme, SIZE, TILE as f32).rgba());
        let ink = theme::QUIET_TEXT.of(theme).luminance() + 0.05;
        let is_readable = |pixel: &&[u8]| {
            let ground = colour_of(pixel).luminance() + 0.05;
            ink.max(ground) / ink.min(ground) >= 4.5
        };
        for (place, (scenery, sky)) in Scenery::STAGES.iter().zip(&skies).enumerate() {
            let rows: Vec<_> = sky.chunks(4 * SIZE.x as usize).collect();
            let (top, foot) = (&rows[..rows.len() / 2], &rows[rows.len() - TILE * 7 / 4..]);
            for row in top.iter().chain(foot) {
                // The rest are stars, which are too small to matter.
                let readable = row.chunks(4).filter(is_readable).count();
                assert!(readable * 100 >= 97 * SIZE.x as usize, "{scenery:?} in {theme:?}");
            }
            assert!(sky.chunks(4).all(|pixel| pixel[3] == 255), "{scenery:?} is opaque");
            for other in &skies[..place] {
                let apart: usize =
                    sky.iter().zip(other).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
                assert!(apart > 3 * sky.len(), "{scenery:?} in {theme:?}");
            }
        }
    }
}

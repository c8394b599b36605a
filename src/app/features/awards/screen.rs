//! The page of achievements, under the tile styles and skies that they earn.

use bevy::prelude::*;

use super::name;
use crate::{
    app::{
        base::{
            action::ActionKind,
            feedback::Notice,
            icon::Icon,
            library::{Library, Preferences},
            strings::LocalizedText,
            theme::{self, Tone},
        },
        render::{
            ArtCache,
            art::{
                ArtStyle,
                board::BoardPainter,
                sky::{self, Scenery},
            },
        },
        shell::{
            medals::{achievements_earned, how_to_earn},
            page::{Page, cards_across, note, page_width, pane, wide},
            slide_in::SlidesIn,
        },
        widgets::{
            Bar, Chosen, Fill, Fit, bar_at, boxed, column, grid, heavy, icon, line, outlined,
            panel, plain, row, spawn_list,
        },
    },
    rules::Medal,
    store::{
        achievements::Achievement,
        settings::{Pick, SkyChoice, Theme, TileStyle},
    },
};

const GAP: f32 = 10.0;

/// The tile styles and the skies, each as a setting and its value's place.
pub(super) const LOOKS: [(Pick, usize); 8] = [
    (Pick::TileStyle, 0),
    (Pick::TileStyle, 1),
    (Pick::TileStyle, 2),
    (Pick::TileStyle, 3),
    (Pick::Sky, 0),
    (Pick::Sky, 1),
    (Pick::Sky, 2),
    (Pick::Sky, 3),
];

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChooseLook(pub Pick, pub usize);

impl ActionKind for ChooseLook {}

pub(super) fn choose_look(
    chosen: On<ChooseLook>,
    library: Res<Library>,
    mut preferences: ResMut<Preferences>,
    mut notices: MessageWriter<Notice>,
) {
    match how_to_earn(chosen.0, chosen.1, achievements_earned(&library)) {
        Some(words) => drop(notices.write(Notice::news(words))),
        None => preferences.pick(chosen.0, chosen.1),
    }
}

/// Paints what a choice looks like, in `size` units.
fn sample(
    (pick, place): (Pick, usize),
    size: Vec2,
    art_cache: &mut ArtCache,
) -> impl Bundle + use<> {
    let (style, layout) = (art_cache.style(), *art_cache.layout);
    let pixels = UVec2::from(size.to_array().map(|units| layout.pixels(units)));
    let canvas = if pick == Pick::Sky {
        let scenery = Scenery::chosen(SkyChoice::ALL[place]).unwrap_or(Scenery::Home);
        // High contrast has a plain sky, which would show nothing of the choice.
        let theme = if style.theme == Theme::Light { Theme::Light } else { Theme::Dark };
        sky::paint(scenery, true, theme, pixels, pixels.y as f32 / 11.0)
    } else {
        BoardPainter::new(ArtStyle { tiles: TileStyle::ALL[place], ..style })
            .logo((pixels / UVec2::new(3, 2)).min_element())
    };
    let [width, height] =
        canvas.size().to_array().map(|pixels| px(pixels / layout.pixels_per_unit));
    (
        ImageNode::new(art_cache.images.add(canvas.into_image())),
        Node { width, height, border_radius: BorderRadius::all(px(8)), ..default() },
    )
}

pub(super) fn spawn(mut page: Page, library: Res<Library>, mut art_cache: ArtCache) {
    let (achievements, earned) = (library.achievements(), achievements_earned(&library));
    page.begin_at(ChooseLook(Pick::TileStyle, art_cache.preferences.picked(Pick::TileStyle)));
    page.spawn("awards", Vec::new(), |sheet, layout, _| {
        spawn_list(sheet, GAP, |list| {
            list.spawn((panel(column(8.0), 12.0), SlidesIn(0))).with_children(|top| {
                let count = LocalizedText::new("awards-earned")
                    .with_text("earned", earned)
                    .with_text("count", achievements.len());
                let words = Node {
                    flex_wrap: FlexWrap::Wrap,
                    justify_content: JustifyContent::SpaceBetween,
                    ..line(8.0)
                };
                top.spawn((
                    words,
                    children![heavy(count, 18.0, theme::REWARD), note("awards-about")],
                ));
                top.spawn(bar_at(
                    8.0,
                    Bar { share: earned as f32 / achievements.len() as f32, colour: theme::GOLD },
                ));
                spawn_looks(top, earned, &mut art_cache);
            });
            let (columns, width) = cards_across(layout.pick(228.0, 200.0, 230.0), GAP, layout);
            for (place, line) in achievements.chunks(columns).enumerate() {
                list.spawn((row(GAP), SlidesIn(1 + place))).with_children(|cards| {
                    for achievement in line {
                        cards.spawn(card(achievement, width));
                    }
                });
            }
        });
    });
}

fn spawn_looks(parent: &mut ChildSpawnerCommands, earned: usize, art_cache: &mut ArtCache) {
    let layout = *art_cache.layout;
    let columns = layout.pick(8, 8, 4);
    let width = ((page_width(&layout) - 26.0 + 6.0) / columns as f32 - 6.0).floor();
    parent.spawn(grid(columns, 6.0)).with_children(|looks| {
        for (pick, place) in LOOKS {
            let (size, needed) = (
                Vec2::new(width - 11.0, layout.pick(56.0, 36.0, 40.0)),
                pick.achievements_needed(place),
            );
            let node = Node {
                width: px(width),
                padding: UiRect::all(px(4)),
                align_items: AlignItems::Center,
                ..column(3.0)
            };
            let picture = sample((pick, place), size, art_cache);
            let mut look = looks.spawn(outlined(ChooseLook(pick, place), node, theme::RAISED));
            look.insert_if(Chosen, || art_cache.preferences.picked(pick) == place).with_children(
                |look| {
                    look.spawn((
                        Node { height: px(size.y), align_items: AlignItems::Center, ..default() },
                        children![picture],
                    ));
                    let words = LocalizedText::new(format!("pick-{}", pick.names()[place]));
                    look.spawn((
                        heavy(words, 13.0, theme::TEXT),
                        Fit { size: 13.0, width: size.x },
                    ));
                    if earned < needed {
                        let count =
                            heavy(LocalizedText::number(needed as u64), 12.0, theme::REWARD);
                        let lock = icon(Icon::Lock, 14.0, theme::REWARD);
                        look.spawn((line(3.0), children![lock, (count, TextLayout::no_wrap())]));
                    }
                },
            );
        }
    });
}

fn card(achievement: &Achievement, width: f32) -> impl Bundle + use<> {
    let &Achievement { id, game, done, goal } = achievement;
    let (ground, ink) = match achievement.is_earned() {
        true => (Tone::fixed(theme::medal(Medal::Gold)), Tone::fixed(theme::DARK_NUMERALS)),
        false => (theme::RAISED, game.map_or(theme::QUIET_TEXT, theme::rim)),
    };
    let sign = sign_of(id);
    let badge = Node {
        width: px(46),
        height: px(46),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(12)),
        ..default()
    };
    let count = LocalizedText::Joined(
        vec![LocalizedText::number(done), LocalizedText::number(goal)],
        " / ",
    );
    let progress = bar_at(
        6.0,
        Bar {
            share: done as f32 / goal as f32,
            colour: if achievement.is_earned() { theme::GOLD } else { theme::FOCUS },
        },
    );
    let about = plain(LocalizedText::new(format!("award-{id}-about")), 13.0, theme::QUIET_TEXT);
    (
        boxed(Node { width: px(width), padding: UiRect::all(px(10)), ..row(10.0) }),
        children![
            (badge, Fill(ground), children![icon(sign, 26.0, ink)]),
            (
                pane(Some(width - 80.0), 2.0),
                children![
                    heavy(name(achievement), 15.0, theme::TEXT),
                    (about, Node { flex_grow: 1.0, ..default() }),
                    (
                        line(8.0),
                        children![
                            (wide(), children![progress]),
                            (plain(count, 12.0, theme::QUIET_TEXT), TextLayout::no_wrap())
                        ]
                    ),
                ]
            ),
        ],
    )
}

fn sign_of(id: &str) -> Icon {
    match id {
        "fusion-row" | "blocks-four" | "blocks-rows" => Icon::Piece,
        "fusion-clean" => Icon::Check,
        "fusion-slide" | "2048-merges" => Icon::SlideLeft,
        "fusion-chain-3" | "fusion-chain-5" | "fusion-chain-8" | "blocks-back-to-back" => {
            Icon::Link
        }
        "puzzles-10" | "puzzles-all" => Icon::Bulb,
        "blocks-spin" | "blocks-spin-triple" => Icon::TurnRight,
        "blocks-combo" => Icon::Bolt,
        "blocks-empty" => Icon::Sun,
        "blocks-sprint" => Icon::Clock,
        "blocks-versus" => Icon::Bot,
        "fusion-2048" | "2048-2048" | "medal-gold" => Icon::Cup,
        "fusion-4096" | "2048-4096" => Icon::Gem,
        "daily-3" | "daily-7" => Icon::Flame,
        "all-games" | "medals-10" => Icon::Star,
        _ => Icon::Grid,
    }
}

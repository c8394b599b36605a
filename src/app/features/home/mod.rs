//! The title screen: the logo, and a card for each game.

pub mod demo;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            layout::{Form, Layout},
            library::{Library, Preferences},
            routes::Navigate,
            screen::Screen,
            strings::LocalizedText,
            theme::{self, Tone},
        },
        input::{Context, KeyPrompts},
        render::Art,
        shell::{HomeEntries, OnScreen, ShellApp, facts, key_bar, whole_window},
        widgets::{
            Control, Fill, Focus, Look, button, column, heavy, panel, plain, row, tile_group,
        },
    },
    rules::{
        GameKind,
        notation::{self, Rows},
    },
};

const LOGO: [&str; 2] = [". 2 .", "4 8 16"];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(demo::plugin).add_screen(Screen::Title, spawn);
}

/// The largest picture of `rows` that fits in `room` units.
fn picture(rows: &Rows, room: Vec2, layout: &Layout) -> impl Bundle + use<> {
    let cells = UVec2::new(rows[0].len() as u32, rows.len() as u32);
    let pitch = layout.pixels((room / cells.as_vec2()).min_element());
    let mut tiles = Vec::new();
    for (y, row) in (0..).zip(rows) {
        let faces = (0..).zip(row).filter_map(|(x, face)| Some((x, (*face)?)));
        tiles.extend(faces.map(|(x, face)| (UVec2::new(x, y), Art::Miniature { face, pitch }, ())));
    }
    tile_group(cells, pitch, tiles, layout)
}

fn logo(layout: &Layout) -> impl Bundle + use<> {
    let height = layout.pick(108.0, 48.0, 64.0);
    let tiles = notation::read_numbers(&LOGO).expect("the logo is a valid board");
    (
        Node { align_items: AlignItems::Center, ..row(height * 0.18) },
        children![
            picture(&tiles, Vec2::new(f32::MAX, height), layout),
            heavy("title", (height * 0.72).round(), theme::TEXT)
        ],
    )
}

fn card(
    kind: GameKind,
    (about, footer, colour): (LocalizedText, LocalizedText, Tone),
    layout: &Layout,
) -> impl Bundle + use<> {
    let padding = layout.pick(15.0, 9.0, 11.0);
    let (frame, well, words_width) = if layout.form == Form::Upright {
        let width = (layout.size.x - 32.0).min(440.0).floor();
        let node = Node { width: px(width), align_items: AlignItems::Center, ..row(12.0) };
        (
            node,
            Vec2::new(140.0, ((layout.size.y - 384.0) / 3.0).min(124.0)),
            width - 2.0 * padding - 156.0,
        )
    } else {
        let width = ((layout.size.x - 4.0 * card_gap(layout)) / 3.0).min(320.0).floor();
        let node = Node { width: px(width), ..column(padding) };
        let inner = width - 2.0 * padding - 4.0;
        (node, Vec2::new(inner, layout.pick(210.0, 84.0, 0.0)), inner)
    };
    let (mut frame, background, border) = panel(frame, padding);
    (frame.padding, frame.border) = (UiRect::all(px(padding)), UiRect::all(px(2)));
    let well_node = Node {
        width: px(well.x),
        height: px(well.y),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    let footer = (heavy(footer, layout.pick(15.0, 13.0, 14.0), colour), TextLayout::no_wrap());
    let about = plain(about, layout.pick(14.0, 12.0, 13.0), theme::QUIET_TEXT);
    let inset = layout.pick(5.0, 2.0, 0.0);
    let words = Node {
        flex_grow: 1.0,
        padding: UiRect::axes(px(inset), px(layout.pick(4.0, 0.0, 0.0))),
        ..column(layout.pick(6.0, 2.0, 4.0))
    };
    (
        Control { ui_action: Navigate::Choose(kind).into(), look: Look::Card },
        (frame, background, border, BoxShadow::default()),
        children![
            (well_node, Fill(theme::WELL), children![demo::window(kind, well - 10.0, layout)]),
            (
                words,
                children![
                    (
                        heavy(facts::game_name(kind), layout.pick(28.0, 19.0, 23.0), theme::TEXT),
                        TextLayout::no_wrap()
                    ),
                    (
                        about,
                        Node {
                            width: px(words_width - 2.0 * inset),
                            flex_grow: 1.0,
                            margin: UiRect::bottom(px(layout.pick(6.0, 0.0, 2.0))),
                            ..default()
                        }
                    ),
                    footer,
                ]
            ),
        ],
    )
}

fn card_gap(layout: &Layout) -> f32 {
    layout.pick(28.0, 12.0, 10.0)
}

pub(super) fn spawn(
    layout: Res<Layout>,
    prompts: KeyPrompts,
    library: Res<Library>,
    preferences: Res<Preferences>,
    entries: Res<HomeEntries>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let words = |kind: GameKind| {
        let options = preferences.options(kind, None);
        let about = LocalizedText::new(format!("about-{}", kind.name()));
        match (library.latest_save(options), facts::standing(options, &library)) {
            // Someone with a game under way knows what the game is, and still wants the record.
            (Some(save), standing) => {
                (standing.unwrap_or(about), facts::continuing(&save.summary), theme::FOCUS)
            }
            (None, Some(standing)) => (about, standing, theme::TEXT),
            (None, None) => (about, LocalizedText::new("card-play"), theme::FOCUS),
        }
    };
    focus.0.get_or_insert(
        Navigate::Choose(preferences.last_game().unwrap_or(GameKind::ALL[0])).into(),
    );

    let cards = GameKind::ALL.map(|kind| card(kind, words(kind), &layout));
    let shelf = if layout.form == Form::Upright {
        column(card_gap(&layout))
    } else {
        row(card_gap(&layout))
    };
    let pages = &entries.0;
    // On a phone they take two lines.
    let lines = if layout.form == Form::Upright {
        let (first, second) = pages.split_at(pages.len() / 2);
        vec![first, second]
    } else {
        vec![&pages[..]]
    };
    let lines: Vec<_> = (lines.into_iter())
        .map(|pages| {
            let buttons: Vec<_> = pages
                .iter()
                .map(|&(words, screen)| button(words, Navigate::Open(screen), true))
                .collect();
            (row(layout.pick(16.0, 8.0, 6.0)), Children::spawn(SpawnIter(buttons.into_iter())))
        })
        .collect();
    let pages_node = Node {
        width: px((layout.size.x - 32.0).min(layout.pick(864.0, 640.0, 440.0)).floor()),
        ..column(6.0)
    };
    let centred = Node {
        flex_grow: 1.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(layout.pick(36.0, 10.0, 12.0))
    };
    commands.spawn((
        OnScreen,
        whole_window(0.0),
        children![
            (
                centred,
                children![
                    logo(&layout),
                    (shelf, Children::spawn(SpawnIter(cards.into_iter()))),
                    (pages_node, Children::spawn(SpawnIter(lines.into_iter()))),
                ]
            ),
            key_bar(prompts.of(Context::Title), &layout),
        ],
    ));
}

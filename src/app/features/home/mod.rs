//! The home screen: one press to go on playing, the other games, and a live board.

mod cards;

use bevy::prelude::*;

use self::cards::Cards;
use crate::{
    app::{
        base::{
            icon::Icon,
            layout::{Form, Layout},
            library::{Library, Preferences},
            routes::Navigate,
            screen::Screen,
            theme,
        },
        input::{Context, KeyPrompts},
        render::art::board::LOGO,
        shell::{
            HomeEntries, HomeEntry, OnScreen, ShellApp,
            demo::Demo,
            key_bar, key_bar_height,
            page::{page_width, pane, wide},
            whole_window,
        },
        widgets::{
            Fill, Focus, Thumbnail, column, heavy, icon_button, line, row, spacer, spawn_list,
            stacked_button,
        },
    },
    bots::Strategy,
    rules::{GameKind, notation},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Home, spawn).add_observer(cards::press_picture);
}

fn logo(layout: &Layout) -> impl Bundle + use<> {
    let height = layout.pick(84.0_f32, 40.0, 58.0);
    let tiles = notation::read_numbers(&LOGO).expect("the logo is a valid board");
    let name = (heavy("title", (height * 0.7).round(), theme::TEXT), TextLayout::no_wrap());
    (
        Node { flex_shrink: 0.0, ..line(height * 0.16) },
        children![Thumbnail::of_rows(tiles, Vec2::new(f32::MAX, height)), name],
    )
}

fn demo(kind: GameKind) -> Demo {
    let (strategy, head_start) = match kind {
        GameKind::Fusion => (Strategy::Greedy, 60),
        GameKind::Blocks => (Strategy::Greedy, 19),
        GameKind::Twenty48 => (Strategy::CORNER, 130),
    };
    Demo { kind, strategy, head_start }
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
    let first = preferences.last_game().unwrap_or(GameKind::ALL[0]);
    let cards = Cards { first, store: &library, settings: &preferences, layout: &layout };
    focus.0.get_or_insert(cards.way_in());
    let (mut with_status, mut buttons): (Vec<HomeEntry>, Vec<_>) =
        entries.0.iter().partition(|entry| entry.status.is_some());
    // The cards that have no room become buttons.
    buttons.splice(..0, with_status.drain(with_status.len().min(layout.pick(3, 3, 2))..));
    let prompts = prompts.of(Context::Home);
    commands.spawn((OnScreen, whole_window(0.0))).with_children(|screen| {
        let foot = if prompts.is_empty() { 0.0 } else { key_bar_height(&layout) };
        match layout.form {
            Form::Upright => {
                spawn_upright(screen, cards, &with_status, &buttons, layout.size.y - foot)
            }
            _ => spawn_beside_board(screen, cards, &with_status, &buttons, layout.size.y - foot),
        }
        if !prompts.is_empty() {
            screen
                .spawn(key_bar(prompts, &layout))
                .insert_if(Fill(theme::PANEL), || layout.form == Form::Upright);
        }
    });
}

fn spawn_beside_board(
    screen: &mut ChildSpawnerCommands,
    cards: Cards,
    with_status: &[HomeEntry],
    buttons: &[HomeEntry],
    height: f32,
) {
    let (layout, is_wide) = (cards.layout, cards.layout.form == Form::Wide);
    let whole = (layout.size.x - layout.pick(72.0, 28.0, 0.0)).min(layout.pick(1140.0, 900.0, 0.0));
    let (width, gap) =
        ((whole * layout.pick(0.62, 0.68, 0.0)).min(520.0).floor(), layout.pick(13.0, 6.0, 0.0));
    let spawn_buttons = |line: &mut ChildSpawnerCommands| {
        for entry in buttons {
            line.spawn(icon_button(
                entry.screen.icon().unwrap_or(Icon::Next),
                entry.words,
                Navigate::Open(entry.screen),
            ));
        }
    };
    let spawn_cards = |list: &mut ChildSpawnerCommands| {
        cards.spawn_first(list, width, None);
        list.spawn(if is_wide { column(gap) } else { row(gap) }).with_children(|others| {
            cards.spawn_others(others, if is_wide { width } else { (width - gap) / 2.0 })
        });
        cards.spawn_entries(list, with_status, width, gap);
    };
    if is_wide {
        let width = px(72 * buttons.len() as u32);
        let corner = Node {
            position_type: PositionType::Absolute,
            top: px(14),
            right: px(40),
            width,
            ..row(6.0)
        };
        screen.spawn(corner).with_children(|corner| {
            for entry in buttons {
                corner.spawn(stacked_button(entry.words, Navigate::Open(entry.screen), 54.0));
            }
        });
    }
    screen.spawn(Node { width: px(whole), height: px(height), ..row(0.0) }).with_children(|both| {
        let left = Node {
            justify_content: JustifyContent::Center,
            padding: UiRect::top(px(layout.pick(20, 6, 0))),
            ..pane(Some(width), if is_wide { gap } else { 0.0 })
        };
        both.spawn(left).with_children(|left| {
            if is_wide {
                left.spawn((
                    Node { margin: UiRect::bottom(px(28)), ..default() },
                    children![logo(layout)],
                ));
                return spawn_cards(left);
            }
            left.spawn(Node { flex_shrink: 0.0, ..line(3.0) })
                .with_child(logo(layout))
                .with_child(spacer())
                .with_children(spawn_buttons);
            spawn_list(left, gap, spawn_cards);
        });
        let top = layout.pick(if cards.first.has_well() { 76.0 } else { 90.0 }, 4.0, 0.0);
        let room = Vec2::new(
            (whole - width - layout.pick(36.0, 16.0, 0.0)).min(480.0),
            (height - top - 12.0).min(640.0),
        );
        let place = Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            padding: UiRect::new(px(layout.pick(30, 12, 0)), px(0), px(top), px(8)),
            ..wide()
        };
        both.spawn((place, children![demo(cards.first).board(room, layout)]));
    });
}

fn spawn_upright(
    screen: &mut ChildSpawnerCommands,
    cards: Cards,
    with_status: &[HomeEntry],
    buttons: &[HomeEntry],
    height: f32,
) {
    let (layout, width) = (cards.layout, page_width(cards.layout));
    let above_bar = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        padding: UiRect::top(px(((height - 600.0) / 8.0).clamp(8.0, 40.0))),
        ..pane(Some(width), 6.0)
    };
    screen.spawn(above_bar).with_children(|page| {
        page.spawn((
            Node { justify_content: JustifyContent::Center, flex_shrink: 0.0, ..default() },
            children![logo(layout)],
        ));
        spawn_list(page, 9.0, |list| {
            cards.spawn_first(
                list,
                width,
                Some((demo(cards.first), ((height - 430.0) * 0.55).clamp(84.0, 260.0))),
            );
            list.spawn(row(9.0))
                .with_children(|others| cards.spawn_others(others, (width - 9.0) / 2.0));
            cards.spawn_entries(list, with_status, width, 9.0);
        });
    });
    let bar = Node {
        width: percent(100),
        flex_shrink: 0.0,
        padding: UiRect::axes(px(4), px(6)),
        ..row(3.0)
    };
    screen.spawn((bar, Fill(theme::PANEL))).with_children(|bar| {
        for entry in buttons {
            bar.spawn(stacked_button(entry.words, Navigate::Open(entry.screen), 52.0));
        }
    });
}

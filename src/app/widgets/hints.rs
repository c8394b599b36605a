//! Key caps with their meanings.

use bevy::prelude::*;

use super::{Fill, heavy, plain, row};
use crate::app::{input::Hint, theme};

fn key_and_meaning(hint: Hint, size: f32, least_cap_width: f32) -> impl Bundle {
    let cap = Node {
        min_width: px(least_cap_width),
        padding: UiRect::axes(px(size * 0.55), px(size * 0.22)),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    (
        Node { align_items: AlignItems::Center, ..row(size * 0.42) },
        children![
            (
                cap,
                Fill(theme::BUTTON),
                children![(heavy(hint.key, size - 1.0, theme::TEXT), TextLayout::no_wrap())]
            ),
            (plain(hint.meaning, size, theme::QUIET_TEXT), TextLayout::no_wrap()),
        ],
    )
}

/// Centred hints, on as many lines as they need.
pub fn hint_row(hints: Vec<Hint>, size: f32) -> impl Bundle {
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        align_content: AlignContent::Center,
        width: percent(100),
        row_gap: px(4),
        ..row(size * 1.05)
    };
    (
        node,
        Children::spawn(SpawnIter(
            hints.into_iter().map(move |hint| key_and_meaning(hint, size, 0.0)),
        )),
    )
}

/// Hints in two columns.
pub fn hint_grid(hints: Vec<Hint>) -> impl Bundle {
    let node = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
        row_gap: px(6),
        ..row(12.0)
    };
    (
        node,
        Children::spawn(SpawnIter(hints.into_iter().map(|hint| key_and_meaning(hint, 14.0, 56.0)))),
    )
}

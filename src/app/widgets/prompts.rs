//! Key caps with their meanings.

use bevy::prelude::*;

use super::{
    paint::Fill,
    panel::row,
    text::{heavy, plain},
};
use crate::app::base::{strings::LocalizedText, theme};

fn key_and_meaning(prompt: KeyPrompt, size: f32, least_cap_width: f32) -> impl Bundle {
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
                children![(heavy(prompt.key, size - 1.0, theme::TEXT), TextLayout::no_wrap())]
            ),
            (plain(prompt.meaning, size, theme::QUIET_TEXT), TextLayout::no_wrap()),
        ],
    )
}

/// Returns centred hints, on as many lines as they need.
pub fn prompt_row(prompts: Vec<KeyPrompt>, size: f32) -> impl Bundle {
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
            prompts.into_iter().map(move |prompt| key_and_meaning(prompt, size, 0.0)),
        )),
    )
}

/// Returns prompts in two columns.
pub fn prompt_grid(prompts: Vec<KeyPrompt>) -> impl Bundle {
    let node = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
        row_gap: px(6),
        ..row(12.0)
    };
    (
        node,
        Children::spawn(SpawnIter(
            prompts.into_iter().map(|prompt| key_and_meaning(prompt, 14.0, 56.0)),
        )),
    )
}

/// A key or gesture, and the message id of what it does.
#[derive(Clone, Debug)]
pub struct KeyPrompt {
    pub key: LocalizedText,
    pub meaning: &'static str,
    /// Whether one can play without this key, so that a narrow window leaves it to the pause
    /// screen.
    pub is_extra: bool,
}

//! Nodes name their colours by [`Tone`], and the theme turns those into Bevy's own components.

use bevy::prelude::*;

use crate::app::base::{library::Preferences, theme::Tone};

/// Of a text or a picture.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Ink(pub Tone);

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Fill(pub Tone);

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Edge(pub Tone);

/// A screen is built again when the theme changes, so only new and changed tones need it.
pub(super) fn paint(
    mut inks: Query<(&Ink, AnyOf<(&mut TextColor, &mut ImageNode)>), Changed<Ink>>,
    mut fills: Query<(&Fill, &mut BackgroundColor), Changed<Fill>>,
    mut edges: Query<(&Edge, &mut BorderColor), Changed<Edge>>,
    preferences: Res<Preferences>,
) {
    let theme = preferences.theme;
    for (ink, painted) in &mut inks {
        match painted {
            (Some(mut text), _) => text.0 = ink.0.of(theme),
            (_, Some(mut picture)) => picture.color = ink.0.of(theme),
            _ => {}
        }
    }
    for (fill, mut background) in &mut fills {
        background.0 = fill.0.of(theme);
    }
    for (edge, mut border) in &mut edges {
        *border = BorderColor::all(edge.0.of(theme));
    }
}

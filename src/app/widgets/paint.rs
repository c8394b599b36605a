//! Nodes name their colours by [`Tone`], and the theme turns those into Bevy's own components.

use bevy::prelude::*;

use crate::app::base::theme::{CurrentTheme, Tone};

/// The colour of a text or a picture.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Ink(pub Tone);

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Fill(pub Tone);

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Edge(pub Tone);

/// Gives colours to new and changed tones. The others need none, since a screen is built again when
/// the theme changes.
pub(super) fn paint(
    mut inks: Query<(Entity, &Ink, AnyOf<(&mut TextColor, &mut ImageNode)>), Changed<Ink>>,
    mut fills: Query<(&Fill, &mut BackgroundColor), Changed<Fill>>,
    mut edges: Query<(&Edge, &mut BorderColor), Changed<Edge>>,
    theme: Res<CurrentTheme>,
    mut commands: Commands,
) {
    let theme = **theme;
    for (entity, ink, painted) in &mut inks {
        match painted {
            (Some(mut text), _) => {
                text.0 = ink.0.of(theme);
                // Bevy blends in linear light, which makes dark letters thin unless they are drawn
                // twice.
                if text.0.luminance() < 0.2 {
                    commands
                        .entity(entity)
                        .try_insert(TextShadow { offset: Vec2::ZERO, color: text.0 });
                } else {
                    commands.entity(entity).try_remove::<TextShadow>();
                }
            }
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

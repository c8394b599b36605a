//! The screen that is left fades out over the one that fades in.

use bevy::{
    prelude::*,
    text::{LetterSpacing, LineHeight},
};

use super::{Depth, OnScreen, whole_window};
use crate::app::{
    render::{Art, ArtCache, BoardSlot, Views, fleeting},
    widgets::Dialog,
};

const FADE_MS: u64 = 150;

/// All that is kept of a node, so that nothing but the eye takes it for what it was.
type Looks = (
    (Node, ChildOf, Children, ScrollPosition, ImageNode),
    (Text, TextFont, TextColor, TextLayout, LineHeight, LetterSpacing),
);

/// The root of a screen that has been left, with how far it has faded.
#[derive(Component)]
pub struct FadingScreen(f32);

/// The alphas that a part of it had: of its background, its border, its text and its picture.
#[derive(Component)]
pub(super) struct Alphas([f32; 4]);

pub(super) fn begin(
    roots: Query<(Entity, Has<Dialog>), Or<(With<OnScreen>, With<Dialog>)>>,
    children: Query<&Children>,
    slots: Query<(), With<BoardSlot>>,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    for (root, is_dialog) in &roots {
        for part in [root].into_iter().chain(children.iter_descendants(root)) {
            if slots.contains(part) {
                commands.entity(part).despawn_related::<Views>();
            }
            commands.entity(part).retain::<Looks>();
        }
        let fade = fleeting(FADE_MS, |image: &mut FadingScreen, time| image.0 = time);
        commands.entity(root).insert((
            FadingScreen(0.0),
            GlobalZIndex(Depth::FadingScreen as i32 + i32::from(is_dialog)),
            fade,
        ));
    }
    let backdrop = ImageNode::new(art_cache.image(Art::Backdrop)).with_mode(NodeImageMode::Stretch);
    let lift = fleeting(FADE_MS, |veil: &mut ImageNode, time| {
        veil.color.set_alpha((1.0 - time).powf(0.7))
    });
    commands.spawn((whole_window(0.0), backdrop, Depth::Veil.index(), lift));
}

pub(super) fn fade(
    images: Query<(Entity, &FadingScreen)>,
    mut parts: Query<(
        Entity,
        Option<&Alphas>,
        &mut BackgroundColor,
        &mut BorderColor,
        Option<&mut TextColor>,
        Option<&mut ImageNode>,
    )>,
    children: Query<&Children>,
    mut commands: Commands,
) {
    for (root, image) in &images {
        let mut parts =
            parts.iter_many_mut([root].into_iter().chain(children.iter_descendants(root)));
        while let Some((part, alphas, mut background, mut border, mut text, mut picture)) =
            parts.fetch_next()
        {
            let mut edge = border.top;
            let colours = [
                Some(&mut background.0),
                Some(&mut edge),
                text.as_mut().map(|text| &mut text.0),
                picture.as_mut().map(|picture| &mut picture.color),
            ];
            let alphas = alphas.map_or_else(
                || {
                    colours
                        .each_ref()
                        .map(|colour| colour.as_ref().map_or(0.0, |colour| colour.alpha()))
                },
                |alphas| alphas.0,
            );
            for (colour, alpha) in colours.into_iter().zip(alphas) {
                // Light adds up linearly, so a pale text must fade faster than the time goes.
                colour
                    .into_iter()
                    .for_each(|colour| colour.set_alpha(alpha * (1.0 - image.0).powi(3)));
            }
            border.set_all(edge);
            commands.entity(part).try_insert_if_new(Alphas(alphas));
        }
    }
}

//! Light in the colour of the best tile: around the whole board, and around that tile as it moves.

use bevy::prelude::*;

use super::{
    Layer,
    art::{Art, ArtCache},
    frame::{BoardSlot, BoardView},
    tiles::Mirrored,
};
use crate::{
    app::{
        base::{library::Preferences, theme::TileColours},
        board::Boards,
    },
    rules::{Board, Number},
    store::settings::Theme,
};

/// Smaller tiles are too many to be singled out.
const LEAST_WITH_HALO: Number = Number(5);
/// The share of the way to a new colour that is left after a second.
const LAG: f32 = 0.04;

#[derive(Component)]
pub struct Glows {
    pub aura: Entity,
    pub halo: Entity,
}

impl Glows {
    pub(super) fn spawn(
        slot: BoardSlot,
        [root, contents]: [Entity; 2],
        art_cache: &mut ArtCache,
        commands: &mut Commands,
    ) -> Self {
        let mut glow = |size: Vec2, place, parent| {
            let sprite = Sprite {
                custom_size: Some(size),
                color: Color::NONE,
                ..art_cache.sprite(Art::Glow)
            };
            commands.spawn((sprite, place, ChildOf(parent))).id()
        };
        let outer = slot.outer_size().as_vec2();
        Self {
            aura: glow(outer + outer.y * 0.9, Layer::Aura.at(slot.inner_size() / 2.0), root),
            halo: glow(Vec2::splat(slot.pitch as f32 * 2.3), Layer::Beam.at(Vec2::ZERO), contents),
        }
    }
}

/// Blocks has no numbers, so there the colours go by the level.
fn aura(board: &Board) -> Color {
    let by_level = Number(2 + (board.well().map_or(0, |well| well.level() - 1) % 9) as u8);
    let best = board.progress().map_or(by_level, |progress| progress.best);
    TileColours::of_number(best)
        .accent()
        .with_alpha(0.012 + 0.004 * f32::from(best.min(Number::GOAL).0))
}

pub(super) fn follow_best_tile(
    views: Query<(Ref<BoardView>, &Glows, &Mirrored)>,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
    boards: Res<Boards>,
    preferences: Res<Preferences>,
    time: Res<Time>,
) {
    for (view, glows, mirrored) in views.iter().filter(|_| preferences.theme != Theme::HighContrast)
    {
        let Some(board) = boards.game(view.slot.board).map(|game| game.board()) else { continue };
        if let Ok((mut sprite, _)) = sprites.get_mut(glows.aura) {
            let left = if view.is_added() { 0.0 } else { LAG.powf(time.delta_secs()) };
            sprite.color = aura(board).mix(&sprite.color, left);
        }
        let numbered = board
            .grid()
            .tiles()
            .filter_map(|(_, tile)| Some((tile.number()?, std::cmp::Reverse(tile.id))));
        let best = numbered.max().filter(|(number, _)| *number >= LEAST_WITH_HALO);
        let lit = best
            .and_then(|(number, id)| Some((number, *sprites.get(*mirrored.0.get(&id.0)?).ok()?.1)));
        if let Ok((mut sprite, mut transform)) = sprites.get_mut(glows.halo) {
            sprite.color = lit.map_or(Color::NONE, |(number, _)| {
                TileColours::of_number(number).accent().with_alpha(0.55)
            });
            if let Some((_, place)) = lit {
                transform.set_if_neq(
                    Layer::Beam.at(place.translation.truncate()).with_scale(place.scale),
                );
            }
        }
    }
}

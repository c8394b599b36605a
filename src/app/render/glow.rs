//! Light around the best tile, which follows it as it moves.

use bevy::prelude::*;

use super::{
    Layer,
    art::{Art, ArtCache},
    frame::{BoardSlot, BoardView},
    tiles::Mirrored,
};
use crate::{
    app::{
        base::theme::{CurrentTheme, TileColours},
        board::Boards,
    },
    rules::Number,
    store::settings::Theme,
};

/// The smallest tile that gets a halo. Smaller ones are too many to be singled out.
const LEAST_WITH_HALO: Number = Number(5);

#[derive(Component)]
pub struct BestTileHalo(pub Entity);

impl BestTileHalo {
    pub(super) fn spawn(
        slot: BoardSlot,
        parent: Entity,
        art_cache: &mut ArtCache,
        commands: &mut Commands,
    ) -> Self {
        let custom_size = Some(Vec2::splat(slot.pitch as f32 * 1.7));
        let sprite = Sprite { custom_size, ..art_cache.sprite(Art::Glow) };
        Self(commands.spawn((sprite, Visibility::Hidden, ChildOf(parent))).id())
    }
}

pub(super) fn follow_best_tile(
    views: Query<(&BoardView, &BestTileHalo, &Mirrored)>,
    mut sprites: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
    boards: Res<Boards>,
    theme: Res<CurrentTheme>,
) {
    for (view, halo, mirrored) in views.iter().filter(|_| **theme != Theme::HighContrast) {
        let Some(board) = boards.game(view.slot.board).map(|game| game.board()) else { continue };
        let numbered = board
            .grid()
            .tiles()
            .filter_map(|(_, tile)| Some((tile.number()?, std::cmp::Reverse(tile.id))));
        let best = numbered.max().filter(|(number, _)| *number >= LEAST_WITH_HALO);
        let lit = best
            .and_then(|(number, id)| Some((number, *sprites.get(*mirrored.0.get(&id.0)?).ok()?.1)));
        let Ok((mut sprite, mut transform, mut visibility)) = sprites.get_mut(halo.0) else {
            continue;
        };
        visibility.set_if_neq(if lit.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some((number, place)) = lit {
            sprite.color = TileColours::of_number(number).accent().with_alpha(0.8);
            transform
                .set_if_neq(Layer::Beam.at(place.translation.truncate()).with_scale(place.scale));
        }
    }
}

//! Shows what the player's next move in Fusion would do. While a slide or the peek is held, the
//! well shows how it would settle, under the rows that would fuse.

use bevy::prelude::*;

use super::{
    Layer,
    art::{Art, ArtCache},
    frame::BoardSlot,
    omens,
};
use crate::{
    app::{
        base::{devices::Aim, library::Preferences, theme},
        board::{BoardId, Boards, is_clean_fuse},
    },
    rules::{Board, ClearedRow, Direction, Game, Grid, Pos, Tile, fusion::Forecast},
    store::settings::Switch,
};

/// All that a forecast depends on: the ghost, the well, the slide that is aimed, and the peek.
type Subject = ([(Pos, Tile); 4], Grid, Option<Direction>, bool);

#[derive(Resource, Default)]
pub struct ShownForecast {
    subject: Option<Subject>,
    pub forecast: Option<Forecast>,
    /// Whether the settled well is shown in place of the real one.
    pub is_settled: bool,
}

impl ShownForecast {
    /// Returns each row that is shown as fusing, with the height that it is shown at.
    pub fn fusing_rows(&self, visible_rows: i32) -> Vec<(i32, &ClearedRow)> {
        let Some(forecast) = &self.forecast else { return Vec::new() };
        if self.is_settled {
            (forecast.settled.stack_height()..visible_rows).rev().zip(&forecast.cleared).collect()
        } else {
            forecast.first_rows.iter().copied().zip(&forecast.cleared).collect()
        }
    }
}

pub(super) fn work_out(
    mut shown: ResMut<ShownForecast>,
    boards: Res<Boards>,
    aim: Res<Aim>,
    preferences: Res<Preferences>,
) {
    let fusion = match boards.game(BoardId::PLAYER).map(Game::board) {
        Some(Board::Fusion(fusion)) => Some(fusion),
        _ => None,
    };
    let subject = fusion.and_then(|fusion| {
        Some((fusion.well().ghost()?, fusion.well().grid().clone(), aim.shown(), aim.is_peeking))
    });
    if subject == shown.subject && !preferences.is_changed() {
        return;
    }
    let slide = fusion.zip(aim.shown()).and_then(|(fusion, way)| fusion.forecast_slide(way));
    let is_settled = subject.is_some() && (slide.is_some() || aim.is_peeking);
    let forecast = slide
        .or_else(|| fusion.filter(|_| is_settled || preferences[Switch::Ghost])?.forecast_drop());
    *shown = ShownForecast { subject, forecast, is_settled };
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct SettledLayer(pub BoardSlot);

/// Returns the frame around a row that would fuse. It is gold if the fuse is clean, and plain if
/// the row has no number to lose.
pub(super) fn row_frame(
    row: &ClearedRow,
    board: &Board,
    slot: BoardSlot,
    art_cache: &mut ArtCache,
) -> Sprite {
    let (line, tone) = match row.fused {
        None => (32, theme::TEXT),
        Some(_) if is_clean_fuse(row, board) => (16, theme::GOLD),
        Some(_) => (32, theme::DANGER_TEXT),
    };
    slot.row_frame(slot.pitch.div_ceil(line), tone, art_cache)
}

pub(super) fn show_settled_well(
    layers: Query<(Entity, Ref<SettledLayer>)>,
    shown: Res<ShownForecast>,
    boards: Res<Boards>,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    for (entity, layer) in &layers {
        let slot = layer.0;
        if slot.board != BoardId::PLAYER || !(shown.is_changed() || layer.is_added()) {
            continue;
        }
        commands.entity(entity).despawn_children();
        let Some(forecast) = shown.forecast.as_ref().filter(|_| shown.is_settled) else { continue };
        let Some(board) = boards.game(slot.board).map(Game::board) else { continue };
        let (middle, mut sprites) = (slot.inner_size() / 2.0, Vec::new());
        let (outer, radius) = (slot.outer_size().as_vec2(), slot.corner_radius());
        sprites.push((art_cache.plate(outer, radius, None, theme::WELL), Layer::Veil.at(middle)));
        sprites.push((
            art_cache.plate(outer, radius, Some(slot.rim_width()), theme::TEXT),
            Layer::Foreseen.at(middle),
        ));
        let mut tiles: Vec<_> = forecast.settled.tiles().collect();
        for (y, row) in shown.fusing_rows(slot.cells.y as i32) {
            tiles.extend((0..).zip(&row.tiles).map(|(x, &tile)| (Pos::new(x, y), tile)));
            sprites.push((
                row_frame(row, board, slot, &mut art_cache),
                Layer::ForeseenRow.at(slot.row_centre(y)),
            ));
        }
        let frozen = omens::frozen_rows(&forecast.settled, slot, &mut art_cache);
        let badges = omens::badges(forecast, board, &tiles, slot, &mut art_cache);
        for (signs, layer) in [(frozen, Layer::ForeseenRow), (badges, Layer::ForeseenMarks)] {
            let over_veil =
                |(sign, place): (Sprite, Transform)| (sign, layer.at(place.translation.truncate()));
            sprites.extend(signs.into_iter().map(over_veil));
        }
        for (cell, Tile { face, .. }) in tiles {
            let is_fusing = forecast.settled.is_free(cell);
            let art = if is_fusing {
                Art::Ghost { face, pitch: slot.pitch }
            } else {
                Art::Tile { face, pitch: slot.pitch }
            };
            sprites.push((art_cache.sprite(art), Layer::Foreseen.at(slot.centre(cell))));
        }
        commands.entity(entity).insert(Children::spawn(SpawnIter(sprites.into_iter())));
    }
}

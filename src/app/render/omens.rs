//! The signs of what the next move will do to the twists, and of rows that wait for their ice.

use bevy::prelude::*;

use super::{
    Layer,
    art::{Art, ArtCache},
    frame::BoardSlot,
};
use crate::{
    app::base::{icon::Icon, theme},
    rules::{
        Board, Face, Grid, Number, Pos, Tile,
        fusion::{Change, Forecast},
    },
};

/// What a move does to a twist. Where a tile has several, the last in this order is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omen {
    Thaws,
    IsRaised,
    IsPutOut,
    /// An ember turns to stone, or an anchor goes before it has reached the goal.
    Warning,
}

/// Returns whether the level is lost if an anchor with this number goes.
fn is_needed(anchor: Number, board: &Board) -> bool {
    board.task().is_some_and(|task| task.needs(Face::Anchor(anchor)))
}

/// Returns whether a row has no gap, and fuses once its ice has thawed.
pub fn waits_for_ice(grid: &Grid, y: i32) -> bool {
    grid.row(y).all(|cell| grid.get(cell).is_some()) && !grid.is_row_full(y)
}

/// Returns the omen of each cell, given the tiles that are drawn.
fn omens(forecast: &Forecast, board: &Board, shown: &[(Pos, Tile)]) -> Vec<(Pos, Omen)> {
    let mut omens = Vec::new();
    for event in &forecast.twists {
        let omen = match event.change {
            Change::Thawed => Omen::Thaws,
            Change::AnchorRaised => Omen::IsRaised,
            Change::EmberPutOut => Omen::IsPutOut,
            Change::EmberTurnedToStone => Omen::Warning,
            Change::AnchorCleared(number) if is_needed(number, board) => Omen::Warning,
            _ => continue,
        };
        // The settled well lacks a tile that has merged into another, so its sign goes on what is
        // left in that place.
        let own = shown.iter().find(|(_, tile)| tile.id == event.tile).map(|&(cell, _)| cell);
        let below = shown
            .iter()
            .map(|&(cell, _)| cell)
            .filter(|cell| cell.x == event.at.x && cell.y <= event.at.y);
        let cell = own.or_else(|| below.max_by_key(|cell| cell.y)).unwrap_or(event.at);
        match omens.iter_mut().find(|(taken, _)| *taken == cell) {
            Some((_, other)) => *other = omen.max(*other),
            None => omens.push((cell, omen)),
        }
    }
    omens
}

impl Omen {
    pub fn art(self, pitch: u32) -> Art {
        let icon = [Icon::Droplet, Icon::Up, Icon::Check, Icon::Exclamation][self as usize];
        let is_warning = self == Self::Warning;
        // The side is odd or even as the cell's is, which keeps the badge on whole pixels.
        let side = (pitch * if is_warning { 27 } else { 22 } / 100 * 2).max(12) + pitch % 2;
        Art::Badge { icon, is_warning, side }
    }
}

/// Returns a badge on the bottom left corner of each tile that has an omen. The top edge is taken
/// by pluses and by the counts of embers.
pub(super) fn badges(
    forecast: &Forecast,
    board: &Board,
    shown: &[(Pos, Tile)],
    slot: BoardSlot,
    art_cache: &mut ArtCache,
) -> Vec<(Sprite, Transform)> {
    let corner = Vec2::NEG_ONE * (slot.pitch / 3) as f32;
    let badge = |(cell, omen): (Pos, Omen)| {
        (art_cache.sprite(omen.art(slot.pitch)), slot.centre(cell) + corner)
    };
    let badges = omens(forecast, board, shown).into_iter().map(badge);
    badges.map(|(sprite, point)| (sprite, Layer::Marks.at(point))).collect()
}

/// Returns a frosty frame around each row that waits for its ice.
pub(super) fn frozen_rows(
    grid: &Grid,
    slot: BoardSlot,
    art_cache: &mut ArtCache,
) -> Vec<(Sprite, Transform)> {
    let frame = |y| {
        let frame = slot.row_frame(slot.pitch.div_ceil(32), theme::FROZEN, art_cache);
        (frame, Layer::FullRow.at(slot.row_centre(y)))
    };
    (0..grid.stack_height()).filter(|&y| waits_for_ice(grid, y)).map(frame).collect()
}

//! Sparks, rings, streaks, flashes and confetti: all that reduced motion does without.

use bevy::prelude::*;

use super::{
    Layer,
    art::{Art, ArtCache},
    frame::BoardSlot,
    motion::{SLIDE_MS, ease_out, fleeting},
};
use crate::{
    app::base::theme::{self, TileColours},
    rules::{Merge, Number, Pos, Tile},
};

const CONFETTI: u32 = 90;
/// Beyond this step, a chain's bursts would cover the well.
const LARGEST_STEP: u32 = 6;

#[derive(Component)]
pub struct Particle;

/// The light of a row that clears.
#[derive(Component)]
pub struct Flash;

/// Returns a number from 0 to 1. Steps of an irrational `stride` scatter these evenly, with no
/// generator.
pub(super) fn scatter(index: u32, stride: f32) -> f32 {
    (index as f32 * stride).fract()
}

/// Spawns particles into one board's view.
pub(super) struct Emitter<'a, 'w, 's, 'g> {
    pub commands: &'a mut Commands<'w, 's>,
    pub art_cache: &'a mut ArtCache<'g>,
    pub parent: Entity,
    pub slot: BoardSlot,
}

impl Emitter<'_, '_, '_, '_> {
    pub fn spawn(&mut self, effect: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((Particle, effect, ChildOf(self.parent)))
    }

    fn fading(&mut self, sprite: Sprite, place: Transform, ms: u64) -> EntityCommands<'_> {
        let alpha = sprite.color.alpha();
        let fade = fleeting(ms, move |sprite: &mut Sprite, time| {
            sprite.color.set_alpha(alpha * (1.0 - time).powi(2))
        });
        self.spawn((sprite, place, fade))
    }

    /// Draws the trail of a hard drop. It has under a tenth of full light, so that quick drops do
    /// not count as flashing.
    pub fn streak(&mut self, cells: &[(Pos, Tile); 4], rows: i32) {
        let is_top =
            |cell: Pos| cells.iter().all(|(other, _)| other.x != cell.x || other.y <= cell.y);
        let size = Vec2::new(0.9, rows as f32) * self.slot.pitch as f32;
        for &(cell, tile) in cells.iter().filter(|(cell, _)| rows > 0 && is_top(*cell)) {
            let accent = self.art_cache.accent(tile.face);
            let color = accent.with_alpha((0.095 / accent.luminance()).min(0.3));
            let sprite =
                Sprite { color, custom_size: Some(size), ..self.art_cache.sprite(Art::Fade) };
            self.fading(
                sprite,
                Layer::Beam.at(self.slot.centre(cell) + Vec2::Y * size.y / 2.0),
                260,
            );
        }
    }

    pub fn flash(&mut self, y: i32) {
        let size = Vec2::new(self.slot.inner_size().x, self.slot.pitch as f32);
        let light =
            self.art_cache.plate(size, self.slot.pitch / 6, None, theme::FLASH.with_alpha(0.6));
        self.fading(light, Layer::Effects.at(self.slot.row_centre(y)), 220).insert(Flash);
    }

    /// Sends a light along a row.
    pub fn sweep(&mut self, y: i32) {
        let (middle, width) = (self.slot.row_centre(y), self.slot.inner_size().x);
        let custom_size = Some(Vec2::new(4.0, 1.5) * self.slot.pitch as f32);
        let light = Sprite {
            custom_size,
            color: self.art_cache.colour(theme::GOLD),
            ..self.art_cache.sprite(Art::Glow)
        };
        let pass = fleeting(320, move |transform: &mut Transform, time| {
            *transform = Layer::Effects.at(middle.with_x(width * time));
            transform.scale.x = (time * std::f32::consts::PI).sin();
        });
        self.spawn((light, Layer::Effects.at(middle).with_scale(Vec3::ZERO), pass));
    }

    /// Puffs dust out to both sides from under a piece that has landed.
    pub fn dust(&mut self, cells: &[(Pos, Tile); 4]) {
        let (pitch, colour) = (self.slot.pitch as f32, self.art_cache.colour(theme::PIECE_RIM));
        let lowest = cells.iter().map(|(cell, _)| cell.y).min().unwrap_or(0);
        for &(cell, _) in cells.iter().filter(|(cell, _)| cell.y == lowest) {
            let from = self.slot.centre(cell) - Vec2::Y * pitch / 2.0;
            for index in (0..4).map(|index| index + 4 * cell.x.unsigned_abs()) {
                let throw =
                    Vec2::new(2.4 * scatter(index, 0.618) - 1.2, 0.1 + 0.5 * scatter(index, 0.755))
                        * pitch;
                let puff = fleeting(300, move |transform: &mut Transform, time| {
                    *transform = Layer::Effects
                        .at(from + throw * ease_out(time))
                        .with_scale(Vec3::splat(1.0 - time));
                });
                self.spawn((
                    Sprite::from_color(colour, Vec2::splat(pitch * 0.18)),
                    Layer::Effects.at(from),
                    puff,
                ));
            }
        }
    }

    /// Spawns sparks that leave after `wait_ms`, and go about `reach` cells.
    pub fn sparks(&mut self, cell: Pos, colour: Color, count: u32, reach: f32, wait_ms: u64) {
        let (from, pitch) = (self.slot.centre(cell), self.slot.pitch as f32);
        let side = (pitch * 0.2).min(self.slot.padding as f32 * 1.4);
        for index in (0..count).map(|index| index + count * (cell.x + 11 * cell.y).unsigned_abs()) {
            let turn = scatter(index, 0.382) * std::f32::consts::TAU;
            let throw = Vec2::from_angle(turn) * pitch * reach * (0.8 + scatter(index, 0.755));
            let flight = fleeting(wait_ms + 420, move |transform: &mut Transform, time| {
                let time = (time * (wait_ms + 420) as f32 - wait_ms as f32) / 420.0;
                let point = from + throw * ease_out(time) - Vec2::Y * pitch * time * time;
                *transform = Layer::Effects
                    .at(point)
                    .with_rotation(Quat::from_rotation_z(turn + time * 3.0));
                transform.scale = Vec3::splat(if time < 0.0 { 0.0 } else { 1.0 - time * time });
            });
            self.spawn((
                Sprite::from_color(colour, Vec2::splat(side)),
                Layer::Effects.at(from).with_scale(Vec3::ZERO),
                flight,
            ));
        }
    }

    /// Spawns a burst as two merging tiles meet. Each step of a chain makes it larger.
    pub fn burst(&mut self, merge: Merge, step: u32) {
        let (colour, step) =
            (TileColours::of_number(merge.number).accent(), step.min(LARGEST_STEP));
        let reach = 0.5 + 0.25 * step as f32;
        self.sparks(merge.at, colour, 2 + 3 * step, reach, SLIDE_MS);
        let pitch = self.slot.pitch as f32;
        let spread = fleeting(SLIDE_MS + 300, move |ring: &mut Sprite, time| {
            let time = (time * (SLIDE_MS + 300) as f32 - SLIDE_MS as f32) / 300.0;
            ring.custom_size = Some(Vec2::splat(pitch * (1.0 + 1.3 * reach * ease_out(time))));
            ring.color =
                colour.with_alpha(if time < 0.0 { 0.0 } else { 0.7 * (1.0 - time).powi(2) });
        });
        let ring = Sprite { color: Color::NONE, ..self.art_cache.sprite(Art::Ring) };
        self.spawn((ring, Layer::Effects.at(self.slot.centre(merge.at)), spread));
    }

    /// Spawns two fountains of confetti, from the lower corners.
    pub fn confetti(&mut self) {
        let size = self.slot.inner_size();
        for index in 0..CONFETTI {
            let side = (index % 2) as f32;
            let throw = Vec2::new(
                (1.0 - 2.0 * side) * (0.1 + 1.1 * scatter(index, 0.618)),
                1.6 + 1.6 * scatter(index, 0.755),
            ) * size;
            let flight =
                fleeting(1100 + 4 * u64::from(index), move |transform: &mut Transform, time| {
                    let flown = ease_out(time) * 0.6 + time * 0.4;
                    let point = Vec2::X * side * size.x
                        + throw * Vec2::new(flown, flown * (1.0 - flown * 0.8));
                    *transform = Layer::Effects
                        .at(point)
                        .with_rotation(Quat::from_rotation_z(index as f32 + time * 9.0));
                    transform.scale = Vec3::new((time * 14.0 + index as f32).cos(), 1.0, 1.0)
                        * (5.0 * (1.0 - time)).min(1.0);
                });
            let colour = TileColours::of_number(Number(2 + (index / 2 % 9) as u8)).accent();
            self.spawn((
                Sprite::from_color(colour, Vec2::new(1.0, 1.6) * self.slot.padding as f32),
                Layer::Effects.at(Vec2::ZERO).with_scale(Vec3::ZERO),
                flight,
            ));
        }
    }
}

//! The particles of the twists: shards, sparkles, ripples, flames, steam and rubble.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    Layer,
    art::Art,
    motion::{SLIDE_MS, ease_out, fleeting},
    particles::{Emitter, Particle, scatter},
};
use crate::{
    app::base::theme,
    rules::{Face, Pos},
};

/// Where a particle is, in cells from its start, with its turn and its scale.
type Pose = (Vec2, f32, f32);

/// Swells from nothing to full size and back.
fn swell(time: f32) -> f32 {
    (time * PI).sin().max(0.0)
}

/// Gives each cell numbers of its own to scatter its particles by.
fn indices(cell: Pos, count: u32) -> impl Iterator<Item = u32> {
    (0..count).map(move |index| index + count * (cell.x + 11 * cell.y).unsigned_abs())
}

impl Emitter<'_, '_, '_, '_> {
    fn sized(&mut self, art: Art, cells: f32, color: Color) -> Sprite {
        let custom_size = Some(Vec2::splat(cells * self.slot.pitch as f32));
        Sprite { color, custom_size, ..self.art_cache.sprite(art) }
    }

    /// Spawns a particle that is hidden for `wait_ms`, and then follows `pose` for `ms`.
    fn fling(
        &mut self,
        sprite: Sprite,
        from: Vec2,
        [wait_ms, ms]: [u64; 2],
        pose: impl Fn(f32) -> Pose + Send + Sync + 'static,
    ) -> EntityCommands<'_> {
        let pitch = self.slot.pitch as f32;
        let flight = fleeting(wait_ms + ms, move |transform: &mut Transform, time| {
            let time = (time * (wait_ms + ms) as f32 - wait_ms as f32) / ms as f32;
            let (offset, turn, scale) = pose(time.max(0.0));
            *transform = Layer::Effects
                .at(from + offset * pitch)
                .with_rotation(Quat::from_rotation_z(turn))
                .with_scale(Vec2::splat(if time < 0.0 { 0.0 } else { scale }).extend(1.0));
        });
        self.spawn((sprite, Layer::Effects.at(from).with_scale(Vec3::ZERO), flight))
    }

    /// Bursts the ice off a tile, as the merge beside it lands.
    pub fn shatter(&mut self, cell: Pos) {
        for index in indices(cell, 10) {
            let colour = self.art_cache.colour([theme::FROZEN, theme::GLINT][index as usize % 2]);
            let shard = self.sized(Art::Shard, 0.32 + 0.26 * scatter(index, 0.755), colour);
            let (turn, spin) = (index as f32 * TAU / 10.0, 6.0 * scatter(index, 0.618) - 3.0);
            let (way, reach) = (Vec2::from_angle(turn), 0.5 + 0.7 * scatter(index, 0.382));
            self.fling(shard, self.slot.centre(cell), [SLIDE_MS, 520], move |time| {
                let offset = way * (0.35 + reach * ease_out(time)) - Vec2::Y * 1.3 * time * time;
                (offset, turn - PI / 2.0 + spin * time, 1.0 - time.powi(3))
            });
        }
    }

    /// Swirls stars of every colour out of a wild's merge.
    pub fn sparkle(&mut self, cell: Pos) {
        let from = self.slot.centre(cell);
        for share in (0..8).map(|index| index as f32 / 8.0) {
            let star = self.sized(Art::Sparkle, 0.55, theme::rainbow(share));
            self.fling(star, from, [SLIDE_MS, 560], move |time| {
                let way = Vec2::from_angle(share * TAU + 1.6 * time);
                (way * (0.3 + 0.9 * ease_out(time)), 2.0 * time, swell(time.sqrt()))
            });
        }
        let glint = self.sized(Art::Sparkle, 1.5, self.art_cache.colour(theme::FLASH));
        self.fling(glint, from, [SLIDE_MS / 2, 260], |time| (Vec2::ZERO, time - 0.5, swell(time)));
    }

    /// Sends rings out from an anchor that is raised, as from a bell that is struck.
    pub fn ripple(&mut self, cell: Pos) {
        let (pitch, colour) = (self.slot.pitch, self.art_cache.colour(theme::FROZEN));
        let art = Art::Plate { radius: pitch / 2, border: Some(pitch.div_ceil(24)) };
        for wait_ms in [SLIDE_MS, SLIDE_MS + 130, SLIDE_MS + 260] {
            let spread = fleeting(wait_ms + 480, move |ring: &mut Sprite, time| {
                let time = (time * (wait_ms + 480) as f32 - wait_ms as f32) / 480.0;
                ring.custom_size = Some(Vec2::splat(pitch as f32 * (1.1 + 1.9 * ease_out(time))));
                ring.color = colour.with_alpha(if time < 0.0 { 0.0 } else { (1.0 - time).powi(2) });
            });
            let ring = Sprite { color: Color::NONE, ..self.art_cache.sprite(art) };
            self.spawn((ring, Layer::Effects.at(self.slot.centre(cell)), spread));
        }
    }

    /// Throws up drops where an anchor goes with its row.
    pub fn splash(&mut self, cell: Pos) {
        for index in indices(cell, 7) {
            let drop = self.sized(Art::Flame, 0.26, self.art_cache.colour(theme::FROZEN));
            let throw =
                Vec2::new(2.0 * scatter(index, 0.618) - 1.0, 3.0 + 2.5 * scatter(index, 0.755));
            self.fling(drop, self.slot.centre(cell), [0, 480], move |time| {
                (throw * Vec2::new(time, time * (1.0 - time)), 0.0, 1.0 - time.powi(3))
            });
        }
    }

    /// Sends tongues of fire up an ember as its count drops. They are larger before its last piece.
    pub fn flicker(&mut self, ember: Entity, count: u8) {
        let size = if count == 1 { 0.62 } else { 0.42 };
        for (x, wait_ms) in [(-0.36, 0), (0.36, 60), (-0.14, 130), (0.16, 190)] {
            let colour = if wait_ms < 100 { theme::FIRE } else { theme::hex(0xFFB347) };
            let flame = self.sized(Art::Flame, size, colour);
            self.fling(flame, Vec2::ZERO, [wait_ms, 380], move |time| {
                let sway = (time * 9.0 + 20.0 * x).sin();
                (Vec2::new(x + 0.05 * sway, 0.1 + 0.7 * time), 0.25 * sway, swell(time.sqrt()))
            })
            .insert(ChildOf(ember));
        }
    }

    /// Lets a new stone cool from red to grey, while its ash falls.
    pub fn harden(&mut self, stone: Entity) {
        let pitch = self.slot.pitch;
        let art = Art::Plate { radius: pitch / 6, border: None };
        let crust = self.sized(art, 0.92, theme::FIRE);
        let cool = fleeting(620, |crust: &mut Sprite, time| {
            let colour = theme::FIRE.mix(&theme::CHARCOAL, (2.0 * time).min(1.0));
            crust.color = colour.with_alpha(1.0 - time * time);
        });
        self.commands.spawn((
            Particle,
            crust,
            Transform::from_xyz(0.0, 0.0, 0.5),
            cool,
            ChildOf(stone),
        ));
        for index in 0..6 {
            let ash = Sprite::from_color(
                self.art_cache.colour(theme::PIECE_RIM),
                Vec2::splat(pitch as f32 * 0.13),
            );
            let way = Vec2::from_angle(index as f32 * TAU / 6.0);
            self.fling(ash, Vec2::ZERO, [220, 480], move |time| {
                (
                    way * (0.45 + 0.25 * ease_out(time)) - Vec2::Y * 0.6 * time * time,
                    3.0 * time,
                    1.0 - time,
                )
            })
            .insert(ChildOf(stone));
        }
    }

    /// Puffs steam up from an ember that is put out.
    pub fn steam(&mut self, cell: Pos) {
        for (place, index) in (0..).zip(indices(cell, 7)) {
            let puff =
                self.sized(Art::Glow, 1.25, self.art_cache.colour(theme::STEAM).with_alpha(0.7));
            let x = scatter(index, 0.618) - 0.5;
            self.fling(puff, self.slot.centre(cell), [SLIDE_MS + 35 * place, 620], move |time| {
                let drift = x * (0.7 + time) + 0.12 * (time * 7.0 + place as f32).sin();
                (Vec2::new(drift, 0.25 + 1.7 * time), 0.0, swell(time.sqrt()))
            });
        }
    }

    /// Breaks a stone's own picture into nine pieces, which tumble down.
    pub fn crumble(&mut self, cell: Pos) {
        let pitch = self.slot.pitch;
        let whole = self.art_cache.sprite(Art::Tile { face: Face::Stone, pitch });
        for index in indices(cell, 9) {
            let part = UVec2::new(index % 3, index / 3 % 3).as_vec2();
            let rect =
                Rect::from_corners(part * pitch as f32 / 3.0, (part + 1.0) * pitch as f32 / 3.0);
            let (start, spin) =
                ((part - 1.0) * Vec2::new(1.0, -1.0) / 3.0, scatter(index, 0.618) - 0.5);
            let throw = start * 1.2 + Vec2::new(spin * 0.6, 0.4 + 0.6 * scatter(index, 0.755));
            let piece = Sprite { rect: Some(rect), ..whole.clone() };
            self.fling(piece, self.slot.centre(cell), [0, 520], move |time| {
                (
                    start + throw * time - Vec2::Y * 1.3 * time * time,
                    6.0 * spin * time,
                    1.0 - time * time,
                )
            });
        }
    }

    /// Knocks grit out from under a cell.
    pub fn grit(&mut self, cell: Pos, wait_ms: u64) {
        let (pitch, colour) = (self.slot.pitch as f32, self.art_cache.colour(theme::PIECE_RIM));
        let from = self.slot.centre(cell) - Vec2::Y * pitch * 0.45;
        for index in indices(cell, 5) {
            let throw =
                Vec2::new(2.0 * scatter(index, 0.618) - 1.0, 1.0 + 1.6 * scatter(index, 0.755));
            let grain = Sprite::from_color(colour, Vec2::splat(pitch * 0.16));
            self.fling(grain, from, [wait_ms, 340], move |time| {
                (
                    throw * Vec2::new(ease_out(time), time * (1.0 - time)),
                    4.0 * time,
                    1.0 - time * time,
                )
            });
        }
    }

    /// Knocks grit up all along the floor.
    pub fn floor_dust(&mut self) {
        (0..self.slot.cells.x as i32).for_each(|x| self.grit(Pos::new(x, 0), 0));
    }
}

//! The tweens that move tiles and boards.

use std::{f32::consts::PI, time::Duration};

use bevy::{ecs::component::Mutable, prelude::*};
use bevy_tweening::{AnimCompletedEvent, Lens, Tween, TweenAnim};

use super::art::Picture;
use crate::{
    app::base::library::Preferences,
    store::settings::{Amount, Settings},
};

pub const PIECE_MOVE_MS: u64 = 36;
pub const SLIDE_MS: u64 = 110;
pub const POP_MS: u64 = 150;
pub const GROW_MS: u64 = 120;
const POP_SWELL: f32 = 0.2;

/// Marks an entity that is despawned when its tween ends.
#[derive(Component)]
pub struct Fleeting;

struct FnLens<F>(F);

impl<T, F: FnMut(&mut T, f32)> Lens<T> for FnLens<F> {
    fn lerp(&mut self, mut target: Mut<T>, ratio: f32) {
        self.0(&mut target, ratio);
    }
}

/// Calls `pose` on the entity's component as time goes evenly from 0 to 1. An entity has one
/// tween, so a new one replaces the old.
pub fn tween<T: Component<Mutability = Mutable>>(
    ms: u64,
    pose: impl FnMut(&mut T, f32) + Send + Sync + 'static,
) -> TweenAnim {
    TweenAnim::new(Tween::new(EaseFunction::Linear, Duration::from_millis(ms), FnLens(pose)))
}

/// Returns a [`tween`] after which the entity goes away.
pub fn fleeting<T: Component<Mutability = Mutable>>(
    ms: u64,
    pose: impl FnMut(&mut T, f32) + Send + Sync + 'static,
) -> impl Bundle {
    (Fleeting, tween(ms, pose))
}

pub(super) fn despawn_finished(
    done: On<AnimCompletedEvent>,
    fleeting: Query<(), With<Fleeting>>,
    mut commands: Commands,
) {
    if fleeting.contains(done.anim_entity) {
        commands.entity(done.anim_entity).try_despawn();
    }
}

pub(super) fn speed(settings: &Settings) -> f64 {
    f64::from(settings[Amount::AnimationSpeed]) / 100.0
}

/// Applies the animation speed to a new tween on a board. Words keep the time that they take to
/// read.
pub(super) fn set_speed(
    inserted: On<Insert, TweenAnim>,
    mut tweens: Query<&mut TweenAnim, Or<(Without<Node>, With<Picture>)>>,
    preferences: Res<Preferences>,
) {
    if let Ok(mut tween) = tweens.get_mut(inserted.entity) {
        tween.speed = speed(&preferences);
    }
}

pub(super) fn ease_out(time: f32) -> f32 {
    EaseFunction::CubicOut.sample_clamped(time)
}

/// Moves a sprite to `to` and to full size from wherever it is now, and then pops it if asked.
pub(super) fn travel(from: Transform, to: Vec2, travel_ms: u64, pops: bool) -> TweenAnim {
    let total_ms = travel_ms + if pops { POP_MS } else { 0 };
    tween(total_ms, move |transform: &mut Transform, time| {
        let ms = time * total_ms as f32;
        let travelled = ease_out(ms / travel_ms as f32);
        let popped = (ms - travel_ms as f32).max(0.0) / POP_MS as f32;
        // This is written so that the last frame lands exactly, with no rounding left over.
        let point = to + (from.translation.truncate() - to) * (1.0 - travelled);
        let swell = POP_SWELL * 4.0 * popped * (1.0 - popped);
        transform.translation = point.extend(transform.translation.z);
        transform.scale =
            Vec2::splat(1.0 + (from.scale.x - 1.0) * (1.0 - travelled) + swell).extend(1.0);
    })
}

/// How far a board is pushed from its place, in pixels.
#[derive(Component, Default)]
pub struct Jolt(pub Vec2);

/// Pushes a board by `push` and springs it back.
pub(super) fn jolt(push: Vec2) -> TweenAnim {
    tween(170, move |jolt: &mut Jolt, time| jolt.0 = (push * (time.sqrt() * PI).sin()).round())
}

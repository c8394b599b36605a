//! The results come up one after the other, and the score counts up.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            feedback::PlaySound, idle::IdleTracker, screen::Phase, stage::Stage,
            strings::LocalizedText,
        },
        widgets::rolled,
    },
    rules::Points,
    sound::Effect,
};

const COUNT_SECONDS: f32 = 0.6;
const BEAT_SECONDS: f32 = 0.14;
const POP_SECONDS: f32 = 0.16;

/// Counts up from nothing to this.
#[derive(Component)]
pub(super) struct CountsUp(pub Points);

/// Pops up this many beats after the count.
#[derive(Component)]
pub(super) struct AppearsAfter(pub usize);

/// In seconds. It is a resource so that a rebuilt dialog does not start over.
#[derive(Resource, Default)]
struct Age(f32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Age>()
        .add_systems(OnEnter(Phase::Results), |mut age: ResMut<Age>| age.0 = 0.0)
        .add_systems(Update, build_up.run_if(in_state(Phase::Results)).in_set(Stage::Mirror));
}

fn build_up(
    mut counts: Query<(&CountsUp, &mut LocalizedText)>,
    mut received: Query<(&AppearsAfter, &mut UiTransform)>,
    mut age: ResMut<Age>,
    mut idle: ResMut<IdleTracker>,
    time: Res<Time>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let before = age.0;
    age.0 += time.delta_secs();
    for (count, mut phrase) in &mut counts {
        phrase.set_if_neq(LocalizedText::number(rolled(0, count.0, age.0 / COUNT_SECONDS)));
    }
    for (arrives, mut transform) in &mut received {
        let due = COUNT_SECONDS / 2.0 + arrives.0 as f32 * BEAT_SECONDS;
        let grown = EaseFunction::BackOut.sample_clamped((age.0 - due) / POP_SECONDS);
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(if age.0 < due {
            0.0
        } else {
            grown
        })));
        idle.keep_awake_if(age.0 < due);
        sounds.write_batch((before..age.0).contains(&due).then_some(PlaySound(Effect::Tally)));
    }
}

//! The score counts up, the figures come up one after the other, and the medal stamps in.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            devices::{Attention, Device},
            feedback::PlaySound,
            idle::IdleTracker,
            screen::Phase,
            stage::Stage,
            strings::LocalizedText,
        },
        board::BoardId,
        input::KeyUsed,
        render::Confetti,
        session::PlayerGame,
        widgets::rolled,
    },
    rules::{Ending, Points},
    sound::Effect,
};

const COUNT_SECONDS: f32 = 0.8;
const BEAT_SECONDS: f32 = 0.12;
const POP_SECONDS: f32 = 0.2;
/// After this many seconds, everything in the results has come up.
const GROWN_UP: f32 = 10.0;

/// Marks a number that counts up from nothing to this value.
#[derive(Component)]
pub(super) struct CountsUp(pub Points);

/// Marks a node that pops up this many beats into the count.
#[derive(Component)]
pub(super) struct AppearsAfter(pub usize);

/// Marks a medal or a star, which comes down from above with this sound, instead of popping up.
#[derive(Component)]
pub(super) struct Stamp(pub Effect);

/// The seconds since the results came up. It is a resource so that a rebuild does not start over.
#[derive(Resource, Default)]
struct Age(f32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Age>()
        .add_systems(OnEnter(Phase::Ending), |mut age: ResMut<Age>| age.0 = 0.0)
        .add_systems(
            Update,
            (skip_at_any_key, celebrate, build_up)
                .chain()
                .run_if(in_state(Phase::Results))
                .in_set(Stage::Mirror),
        );
}

fn skip_at_any_key(
    mut age: ResMut<Age>,
    mut keys: MessageReader<KeyUsed>,
    attention: Res<Attention>,
    device: Res<Device>,
) {
    let is_touched = *device == Device::Touch && attention.idle.is_zero();
    if (keys.read().count() > 0 || is_touched) && age.0 > 0.0 {
        age.0 = GROWN_UP;
    }
}

fn celebrate(
    age: Res<Age>,
    player: PlayerGame,
    time: Res<Time>,
    mut confetti: MessageWriter<Confetti>,
) {
    let has_won = player
        .boards
        .game(BoardId::PLAYER)
        .is_some_and(|game| game.ending() == Some(Ending::Finished));
    if (age.0..age.0 + time.delta_secs()).contains(&BEAT_SECONDS)
        && (has_won || player.session.has_set_record)
    {
        confetti.write(Confetti);
    }
}

fn build_up(
    mut counts: Query<(&CountsUp, &mut LocalizedText)>,
    mut parts: Query<(&AppearsAfter, Option<&Stamp>, &mut UiTransform)>,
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
    for (appears, stamp, mut transform) in &mut parts {
        let due = COUNT_SECONDS / 3.0 + appears.0 as f32 * BEAT_SECONDS;
        let grown = EaseFunction::BackOut.sample_clamped((age.0 - due) / POP_SECONDS);
        let scale = match stamp {
            _ if age.0 < due => 0.0,
            Some(_) => 2.0 - grown,
            None => grown,
        };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
        idle.keep_awake_if(age.0 < due);
        let sound = stamp.map_or(Effect::Tally, |stamp| stamp.0);
        sounds.write_batch((before..age.0).contains(&due).then_some(PlaySound(sound)));
    }
}

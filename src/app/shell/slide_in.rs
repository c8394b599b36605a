//! The cards of a screen slide in, one after the other, when it opens.

use bevy::prelude::*;

use crate::app::base::{host::MotionSetting, layout::Layout, screen::Screen};

const SECONDS: f32 = 0.2;
const BETWEEN_CARDS: f32 = 0.018;
/// Cards after this many come all at once, so that a long list does not keep the player waiting.
const MOST_IN_TURN: usize = 9;
/// How far a card slides. It is less than half a button, so that a quick press still finds its
/// control.
const DISTANCE: f32 = 18.0;

/// Marks a card that slides in after this many others.
#[derive(Component)]
pub struct SlidesIn(pub usize);

pub(super) fn slide(
    mut cards: Query<(&SlidesIn, &mut UiTransform)>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    motion_setting: MotionSetting,
    time: Res<Time>,
    mut age: Local<f32>,
) {
    let is_still = layout.is_changed() || !motion_setting.is_full();
    *age = if is_still {
        f32::MAX
    } else if screen.is_changed() {
        0.0
    } else {
        *age + time.delta_secs()
    };
    for (card, mut transform) in &mut cards {
        let start = card.0.min(MOST_IN_TURN) as f32 * BETWEEN_CARDS;
        let left = 1.0 - EaseFunction::CubicOut.sample_clamped((*age - start) / SECONDS);
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0, DISTANCE * left)));
    }
}

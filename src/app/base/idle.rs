//! Draws next to nothing while nothing moves. Any input brings a frame at once.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};
use bevy_tweening::TweenAnim;

use super::stage::Stage;

/// How long the window keeps drawing after the last motion. It outlasts whatever runs down by
/// itself, such as a rolling counter or a dimming board.
const LINGER: Duration = Duration::from_secs(1);
const BETWEEN_FRAMES: Duration = Duration::from_millis(510);
/// The time between frames while gamepads or screen readers must be polled, since they wake no
/// window.
const BETWEEN_POLLS: Duration = Duration::from_millis(51);
/// The most time that one frame counts for, so that a stall cannot drop or lock a piece.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// The time that the first frame after a rest counts for. The key that ended the rest came just
/// now, so what it sets off must not get the whole wait.
const FRAME_AFTER_REST: Duration = Duration::from_millis(20);
/// The longest rest that is made up for. After a longer one, the machine itself was asleep.
const LONGEST_REST: Duration = Duration::from_secs(2);

#[derive(Resource, Default)]
pub struct IdleTracker {
    /// The time since anything moved.
    stillness: Duration,
    is_resting: bool,
    is_covered: bool,
    /// Whether the window is minimised. The platform sets this and `has_screen_reader`.
    pub is_minimised: bool,
    pub has_screen_reader: bool,
    /// The time before this frame that `Time` leaves out.
    pub slept: Duration,
}

impl IdleTracker {
    /// Keeps the window drawing. Call it in every frame while something moves without a tween.
    pub fn keep_awake_if(&mut self, is_moving: bool) {
        if is_moving {
            self.stillness = Duration::ZERO;
        }
    }

    pub fn is_resting(&self) -> bool {
        self.is_resting
    }
}

/// Keeps the window drawing in every frame in which this system runs. Give it a run condition.
pub fn keep_awake(mut idle: ResMut<IdleTracker>) {
    idle.keep_awake_if(true);
}

pub(super) fn plugin(app: &mut App) {
    // With the receiver, a frame's time is when the last one was drawn, so a rest would count a
    // frame late.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<IdleTracker>()
        .init_resource::<WinitSettings>()
        .add_systems(PreUpdate, catch_up.in_set(Stage::Wake))
        .add_systems(Last, (notice_motion, set_pace).chain());
}

/// Works out the time that a rest left out. It runs before this frame's input, which came after
/// that time.
pub fn catch_up(mut idle: ResMut<IdleTracker>, real: Res<Time<Real>>, counted: Res<Time<Virtual>>) {
    let left_out = real.delta().min(LONGEST_REST).saturating_sub(counted.delta());
    idle.slept = if idle.is_resting { left_out } else { Duration::ZERO };
    idle.stillness += counted.delta();
}

pub fn notice_motion(
    mut idle: ResMut<IdleTracker>,
    mut events: MessageReader<WindowEvent>,
    tweens: Query<(), With<TweenAnim>>,
    new_nodes: Query<(), Added<Node>>,
) {
    for event in events.read() {
        if let WindowEvent::WindowOccluded(cover) = event {
            idle.is_covered = cover.occluded;
        }
        // Raw mouse motion is reported wherever on the desktop the mouse is.
        idle.keep_awake_if(!matches!(event, WindowEvent::MouseMotion(_)));
    }
    idle.keep_awake_if(!tweens.is_empty() || !new_nodes.is_empty());
}

fn set_pace(
    mut idle: ResMut<IdleTracker>,
    mut winit: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
    gamepads: Query<(), With<Gamepad>>,
) {
    let is_hidden = idle.is_covered || idle.is_minimised;
    idle.is_resting = is_hidden || idle.stillness >= LINGER;
    time.set_max_delta(if idle.is_resting { FRAME_AFTER_REST } else { LONGEST_FRAME });
    let polls = !is_hidden && (idle.has_screen_reader || !gamepads.is_empty());
    let mode = UpdateMode::reactive_low_power(if polls { BETWEEN_POLLS } else { BETWEEN_FRAMES });
    *winit = if idle.is_resting {
        WinitSettings { focused_mode: mode, unfocused_mode: mode }
    } else {
        WinitSettings::game()
    };
}

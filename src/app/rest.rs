//! Draws next to nothing while nothing moves. Any input brings a frame at once.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};
use bevy_tweening::TweenAnim;

use super::{Stage, play::Boards};

/// It outlasts whatever runs down by itself: a rolling counter, a dimming board, a guard.
const LINGER: Duration = Duration::from_secs(1);
const BETWEEN_FRAMES: Duration = Duration::from_millis(510);
/// Gamepads and screen readers wake nothing, and must be asked.
const BETWEEN_POLLS: Duration = Duration::from_millis(51);
/// So that a stall cannot drop or lock a piece.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// The key that ends a rest came just now, so what it sets off must not get the whole wait.
const FRAME_AFTER_REST: Duration = Duration::from_millis(20);
/// Any longer, and the machine itself was asleep.
const LONGEST_REST: Duration = Duration::from_secs(2);

#[derive(Resource, Default)]
pub struct Rest {
    /// Since anything stirred.
    stillness: Duration,
    is_resting: bool,
    is_covered: bool,
    /// The platform sets these two.
    pub is_minimised: bool,
    pub has_screen_reader: bool,
    /// The time before this frame that `Time` leaves out.
    pub slept: Duration,
}

impl Rest {
    /// For whatever moves without a tween, in every frame that it does.
    pub fn stir_if(&mut self, is_moving: bool) {
        if is_moving {
            self.stillness = Duration::ZERO;
        }
    }

    pub fn is_resting(&self) -> bool {
        self.is_resting
    }
}

/// As a system, for a condition to run.
pub fn stir(mut rest: ResMut<Rest>) {
    rest.stir_if(true);
}

pub(super) fn plugin(app: &mut App) {
    // With it a frame's time is when the last one was drawn, and a rest would count a frame late.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<Rest>()
        .init_resource::<WinitSettings>()
        .add_systems(PreUpdate, catch_up.in_set(Stage::Wake))
        .add_systems(Last, (notice_motion, set_pace).chain());
}

/// Before this frame's input, which came after the time that is made up here.
fn catch_up(
    mut rest: ResMut<Rest>,
    mut boards: ResMut<Boards>,
    (real, counted): (Res<Time<Real>>, Res<Time<Virtual>>),
) {
    let left_out = real.delta().min(LONGEST_REST).saturating_sub(counted.delta());
    rest.slept = if rest.is_resting { left_out } else { Duration::ZERO };
    rest.stillness += counted.delta();
    boards.sit_through(rest.slept);
}

fn notice_motion(
    mut rest: ResMut<Rest>,
    mut events: MessageReader<WindowEvent>,
    (tweens, new_nodes): (Query<(), With<TweenAnim>>, Query<(), Added<Node>>),
    boards: Res<Boards>,
) {
    for event in events.read() {
        if let WindowEvent::WindowOccluded(cover) = event {
            rest.is_covered = cover.occluded;
        }
        // That is reported wherever on the desktop the mouse is.
        rest.stir_if(!matches!(event, WindowEvent::MouseMotion(_)));
    }
    rest.stir_if(boards.is_moving() || !tweens.is_empty() || !new_nodes.is_empty());
}

fn set_pace(
    mut rest: ResMut<Rest>,
    (mut winit, mut time): (ResMut<WinitSettings>, ResMut<Time<Virtual>>),
    gamepads: Query<(), With<Gamepad>>,
) {
    let is_hidden = rest.is_covered || rest.is_minimised;
    rest.is_resting = is_hidden || rest.stillness >= LINGER;
    time.set_max_delta(if rest.is_resting { FRAME_AFTER_REST } else { LONGEST_FRAME });
    let polls = !is_hidden && (rest.has_screen_reader || !gamepads.is_empty());
    let mode = UpdateMode::reactive_low_power(if polls { BETWEEN_POLLS } else { BETWEEN_FRAMES });
    *winit = if rest.is_resting {
        WinitSettings { focused_mode: mode, unfocused_mode: mode }
    } else {
        WinitSettings::game()
    };
}

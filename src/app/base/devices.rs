//! What the input devices are doing, for the layers that show it.

use std::time::Duration;

use bevy::prelude::*;

use crate::rules::Direction;

/// The Fusion slide whose key or button is down. It is shown now, and spent on release.
#[derive(Resource, Default)]
pub struct Aim {
    pub direction: Option<Direction>,
    held: Duration,
    /// The pieces that had locked when the preview came up.
    pieces: u64,
}

impl Aim {
    pub fn set(&mut self, direction: Option<Direction>) {
        *self = Self { direction, ..default() };
    }

    /// A lock changes the well, so the slide that the player was shown is off.
    pub fn age(&mut self, time: Duration, pieces: u64) {
        if self.shown().is_some() && pieces != self.pieces {
            self.set(None);
        }
        (self.held, self.pieces) = (self.held + time, pieces);
    }

    /// The slide to preview. A tap is too short to flash one up.
    pub fn shown(&self) -> Option<Direction> {
        self.direction.filter(|_| self.held >= Duration::from_millis(130))
    }
}

/// What the player used last, which decides the hints on screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Touch,
    Gamepad,
}

/// Whether anybody is there.
#[derive(Resource)]
pub struct Attention {
    pub has_focus: bool,
    /// Since the last key, button or movement of a pointer.
    pub idle: Duration,
}

/// The Back of a browser or a phone.
#[derive(Message)]
pub struct BackPressed;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .init_resource::<Device>()
        .insert_resource(Attention { has_focus: true, idle: Duration::ZERO })
        .add_message::<BackPressed>();
}

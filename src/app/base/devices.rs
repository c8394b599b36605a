//! What the input devices are doing, for the layers that show it.

use std::time::Duration;

use bevy::prelude::*;

use crate::rules::Direction;

/// The slide of Fusion whose key or button is down. It is previewed now, and spent on release.
#[derive(Resource, Default)]
pub struct Aim {
    pub direction: Option<Direction>,
    /// Whether the key or button that shows the result of a drop is down.
    pub is_peeking: bool,
    held: Duration,
    /// The number of pieces that had locked when the preview came up.
    pieces: u64,
}

impl Aim {
    pub fn set(&mut self, direction: Option<Direction>) {
        *self = Self { direction, is_peeking: self.is_peeking, ..default() };
    }

    /// Counts the time that the key is held. A lock changes the well, so it cancels a slide that is
    /// being previewed.
    pub fn age(&mut self, time: Duration, pieces: u64) {
        if self.shown().is_some() && pieces != self.pieces {
            self.set(None);
        }
        (self.held, self.pieces) = (self.held + time, pieces);
    }

    /// Returns the slide to preview. A tap is too short to bring one up.
    pub fn shown(&self) -> Option<Direction> {
        self.direction.filter(|_| self.held >= Duration::from_millis(130))
    }
}

/// The device that the player used last, which decides the hints on screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Touch,
    Gamepad,
}

/// The signs of whether a player is at the window.
#[derive(Resource)]
pub struct Attention {
    pub has_focus: bool,
    /// The time since the last key, button or movement of a pointer.
    pub idle: Duration,
    /// Whether the last press was one of the mouse, which shares its hints with the keyboard.
    pub is_by_mouse: bool,
}

/// The Back button of a browser or a phone was pressed.
#[derive(Message)]
pub struct BackPressed;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .init_resource::<Device>()
        .insert_resource(Attention { has_focus: true, idle: Duration::ZERO, is_by_mouse: false })
        .add_message::<BackPressed>();
}

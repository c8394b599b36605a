//! Numbers that roll up to their value.

use bevy::prelude::*;

use crate::{app::base::strings::LocalizedText, rules::Points};

const ROLL_SECONDS: f32 = 0.35;

#[derive(Component, Clone, Copy, Default)]
pub struct Counter {
    from: Points,
    to: Option<Points>,
    /// How far the number has rolled, from 0 to 1.
    progress: f32,
}

impl Counter {
    /// Rolls on towards `value`, and returns the number to show. The first value, and any lower
    /// one, shows at once.
    pub fn roll_to(&mut self, value: Points, time: &Time) -> LocalizedText {
        match self.to {
            Some(old) if value == old => {}
            Some(old) if value > old => {
                *self = Self { from: self.shown(), to: Some(value), progress: 0.0 }
            }
            _ => *self = Self { from: value, to: Some(value), progress: 1.0 },
        }
        self.progress += time.delta_secs() / ROLL_SECONDS;
        LocalizedText::number(self.shown())
    }

    fn shown(self) -> Points {
        rolled(self.from, self.to.unwrap_or(0), self.progress)
    }
}

/// Returns the value at `progress`. It slows down towards `to`, and reaches it exactly at 1.
pub fn rolled(from: Points, to: Points, progress: f32) -> Points {
    let left = 1.0 - EaseFunction::QuadraticOut.sample_clamped(progress);
    to - (((to - from) as f64 * f64::from(left)) as Points).min(to - from)
}

//! The window, and all that differs between a desktop and a web page.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

use crate::store::settings::{Settings, Switch};

/// Which settings mean anything on this machine.
#[derive(bevy::prelude::Resource)]
pub struct Abilities {
    /// A page has no say in its vertical sync or its background.
    pub has_window: bool,
    pub full_screen: bool,
    pub see_through: bool,
}

impl Default for Abilities {
    fn default() -> Self {
        Self { has_window: true, full_screen: true, see_through: false }
    }
}

impl Abilities {
    pub fn shows_through(&self, settings: &Settings) -> bool {
        self.see_through && settings[Switch::SeeThrough]
    }
}

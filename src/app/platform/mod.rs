//! The window, and all that differs between a desktop and a web page.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use self::native::*;
#[cfg(target_arch = "wasm32")]
pub use self::web::*;

use super::library::Preferences;
use crate::store::settings::{Language, Motion, Settings, Switch};

/// Which settings mean anything on this machine, and what its owner has asked of every program.
#[derive(Resource)]
pub struct Abilities {
    /// A page has no say in its vertical sync or its background.
    pub has_window: bool,
    pub full_screen: bool,
    pub see_through: bool,
    pub is_touch_first: bool,
    /// Whether a browser has refused to promise that it keeps the player's data.
    pub may_erase_data: bool,
    /// Whether a browser offers to install the page.
    pub can_install: bool,
    pub language: Language,
    pub motion: Motion,
}

/// The first of the system's locales that the game has.
fn first_known(locales: impl IntoIterator<Item = String>) -> Language {
    locales.into_iter().find_map(|locale| Language::of_locale(&locale)).unwrap_or_default()
}

/// Whether things may shake, flash and burst.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Liveliness<'w> {
    abilities: Res<'w, Abilities>,
    preferences: Res<'w, Preferences>,
}

impl Liveliness<'_> {
    pub fn is_full(&self) -> bool {
        self.preferences.motion.unwrap_or(self.abilities.motion) == Motion::Full
    }
}

impl Default for Abilities {
    fn default() -> Self {
        Self {
            has_window: true,
            full_screen: true,
            see_through: false,
            is_touch_first: false,
            may_erase_data: false,
            can_install: false,
            language: Language::English,
            motion: Motion::Full,
        }
    }
}

impl Abilities {
    pub fn language(&self, settings: &Settings) -> Language {
        settings.language.unwrap_or(self.language)
    }

    pub fn shows_through(&self, settings: &Settings) -> bool {
        self.see_through && settings[Switch::SeeThrough]
    }
}

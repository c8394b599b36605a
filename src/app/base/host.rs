//! What the game asks of its host, a desktop or a page, and what that host can do.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::library::Preferences;
use crate::store::settings::{Language, Motion, Settings, Switch, Theme};

/// Asks the host to do something outside the window.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum HostRequest {
    Export {
        name: String,
        bytes: Vec<u8>,
    },
    PickFile,
    /// Copies the text, and then shows the message with this id.
    Copy(String, &'static str),
    Paste,
    /// Fetches the weights of the bot `learned`.
    FetchNetwork,
    /// Fetches the font for Chinese.
    FetchFont,
    Install,
}

/// A file or a text that the host has brought.
#[derive(Message, Debug)]
pub struct DataReceived {
    pub source: Source,
    pub bytes: Vec<u8>,
}

#[derive(Debug, PartialEq)]
pub enum Source {
    File(String),
    Clipboard,
    /// The page's own address. Its replay is only watched, not kept.
    Link,
    /// The weights of the bot `learned`. The bytes are empty if they could not be fetched.
    Network,
    /// The font for Chinese. The bytes are empty if it could not be fetched.
    Font,
}

impl Source {
    /// Returns whether the player handed the data in, as opposed to the game fetching it.
    pub fn is_from_player(&self) -> bool {
        !matches!(self, Self::Network | Self::Font)
    }
}

/// Which settings mean anything on this machine, and what its owner has asked of every program.
#[derive(Resource)]
pub struct Capabilities {
    /// Whether the game has a window of its own. A page has no say in its vertical sync or its
    /// background.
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
    pub theme: Theme,
}

/// Tells a system whether things may shake, flash and burst.
#[derive(SystemParam)]
pub struct MotionSetting<'w> {
    capabilities: Res<'w, Capabilities>,
    preferences: Res<'w, Preferences>,
}

impl MotionSetting<'_> {
    pub fn is_full(&self) -> bool {
        self.preferences.motion.unwrap_or(self.capabilities.motion) == Motion::Full
    }
}

impl Default for Capabilities {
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
            theme: Theme::Dark,
        }
    }
}

impl Capabilities {
    pub fn language(&self, settings: &Settings) -> Language {
        settings.language.unwrap_or(self.language)
    }

    pub fn shows_through(&self, settings: &Settings) -> bool {
        self.see_through && settings[Switch::SeeThrough]
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<super::sockets::SocketRequest>().add_message::<super::sockets::SocketEvent>();
    app.add_message::<HostRequest>().add_message::<DataReceived>().init_resource::<Capabilities>();
}

/// What features add to the report of `dev::probe`. It exists only while the probe is on.
#[derive(Resource, Default)]
pub struct ProbeFields(pub BTreeMap<&'static str, String>);

impl ProbeFields {
    /// Stores `value` as JSON under `name`.
    pub fn set(&mut self, name: &'static str, value: &impl serde::Serialize) {
        self.0.extend(serde_json::to_string(value).map(|json| (name, json)));
    }
}

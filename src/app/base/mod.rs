//! What every other layer builds on. It knows of no game in progress and of no feature.

pub mod action;
pub mod devices;
pub mod error_text;
pub mod feedback;
pub mod host;
pub mod icon;
pub mod idle;
pub mod jobs;
pub mod layout;
pub mod library;
pub mod network;
pub mod routes;
pub mod screen;
pub mod sockets;
pub mod stage;
pub mod strings;
pub mod system;
pub mod theme;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        stage::plugin,
        screen::plugin,
        host::plugin,
        devices::plugin,
        feedback::plugin,
    ))
    .add_plugins((strings::plugin, layout::plugin, library::plugin, network::plugin))
    .add_plugins((jobs::plugin, idle::plugin, theme::plugin));
}

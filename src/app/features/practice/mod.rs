//! The practice room: a board to paint, to ask about and to play from.

mod actions;
mod analysis;
mod canvas;
mod findings;
mod keeping;
mod room;
mod screen;
mod showing;
#[cfg(test)]
mod tests;
mod tools;
mod typing;

use bevy::prelude::*;

use crate::app::{base::screen::Screen, shell::ShellApp};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        room::plugin,
        actions::plugin,
        analysis::plugin,
        canvas::plugin,
        keeping::plugin,
        showing::plugin,
        typing::plugin,
    ))
    .add_screen(Screen::Practice, screen::spawn)
    .add_home_entry("practice", Screen::Practice);
}

//! Playing with friends: the way into a room, the room itself, and a server's best results.

mod actions;
mod connection;
mod joining;
mod leaders;
mod members;
mod qr;
mod room_screen;
mod rounds;
mod screen;
#[cfg(test)]
mod tests;
mod typing;

use bevy::prelude::*;

use crate::{
    app::{
        base::{screen::Screen, strings::LocalizedText, system},
        shell::{ShellApp, strategy_names::random_name},
    },
    online::{Address, Refusal, clean_name},
    store::settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        actions::plugin,
        connection::plugin,
        joining::plugin,
        leaders::plugin,
        qr::plugin,
        typing::plugin,
    ))
    .add_screen(Screen::Friends, screen::spawn)
    .add_screen(
        Screen::Room,
        (
            room_screen::choose_focus.run_if(resource_exists::<connection::RoomConnection>),
            room_screen::spawn,
        )
            .chain(),
    )
    .add_home_card("friends", Screen::Friends, |_| "friends-status".into());
}

/// Returns the address of the page that the game is in, if it is in one.
fn own_page() -> Option<Address> {
    system::own_address()?.parse().ok()
}

/// Returns the server that the player has named, or else the one that served the page.
fn server(settings: &Settings) -> Option<Address> {
    settings.server.parse().ok().or_else(own_page)
}

/// Returns the player's name, or a suggestion if they have none that can be shown.
fn name(settings: &Settings) -> String {
    clean_name(&settings.name).unwrap_or_else(|_| random_name())
}

fn refusal_text(refusal: Refusal) -> LocalizedText {
    LocalizedText::new(format!("refusal-{refusal:?}"))
}

fn unreachable_text(address: &Address) -> LocalizedText {
    LocalizedText::new("server-unreachable").with_text("address", address)
}

//! The ways into a room: hosting one, making one on a server, a code, and a link.

use bevy::prelude::*;

use super::{connection::RoomConnection, name, own_page, server, typing::Field};
use crate::app::{
    base::{
        action::ActionKind,
        feedback::Notice,
        icon::Icon,
        library::Preferences,
        routes::Navigate,
        screen::{CurrentScreen, Screen},
        sockets::{SocketEvent, SocketRequest},
        stage::Stage,
        strings::LocalizedText,
    },
    session::Session,
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum FriendsAction {
    Host,
    NewRoom,
    Join,
    Leaders,
}

impl ActionKind for FriendsAction {
    fn icon(self) -> Option<Icon> {
        Some([Icon::People, Icon::Plus, Icon::Door, Icon::Cup][self as usize])
    }
}

pub(super) fn plugin(app: &mut App) {
    let arrivals = (
        follow_link.run_if(not(resource_exists::<RoomConnection>)),
        enter_own_server.run_if(on_message::<SocketEvent>),
    );
    app.add_observer(join_or_host)
        .add_systems(OnEnter(Screen::Friends), suggest_name)
        .add_systems(Update, arrivals.run_if(in_state(Screen::Friends)).in_set(Stage::React))
        .add_systems(OnExit(Screen::Friends), stop_unused_server);
}

fn suggest_name(mut preferences: ResMut<Preferences>) {
    let name = name(&preferences);
    if preferences.name != name {
        preferences.name = name;
    }
}

fn join_or_host(
    action: On<FriendsAction>,
    connection: Option<Res<RoomConnection>>,
    preferences: Res<Preferences>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    match (*action, server(&preferences)) {
        _ if connection.is_some() => {}
        (FriendsAction::Host, _) => {
            commands.write_message(SocketRequest::Host);
        }
        (_, None) => commands.trigger(Field::Server(Some(*action))),
        (FriendsAction::Join, _) => commands.trigger(Field::Code),
        (FriendsAction::Leaders, _) => commands.trigger(Navigate::Open(Screen::Leaders)),
        (FriendsAction::NewRoom, Some(server)) => {
            commands.insert_resource(RoomConnection::new(server, None, name(&preferences)));
            screen.redraw();
        }
    }
}

fn follow_link(
    mut screen: CurrentScreen,
    mut session: ResMut<Session>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if session.invitation.is_some()
        && let Some((code, named)) = session.invitation.take()
        && let Some(server) = named.or_else(own_page).or_else(|| server(&preferences))
    {
        commands.insert_resource(RoomConnection::new(server, Some(code), name(&preferences)));
        screen.redraw();
    }
}

fn enter_own_server(
    mut events: MessageReader<SocketEvent>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for event in events.read() {
        match event {
            SocketEvent::Hosting(Ok(hosting)) => {
                let mut connection =
                    RoomConnection::new(hosting.own.clone(), None, name(&preferences));
                connection.hosting = Some(hosting.clone());
                commands.insert_resource(connection);
            }
            SocketEvent::Hosting(Err(cause)) => {
                let words = LocalizedText::new("host-failed").with_text("cause", cause);
                commands.write_message(Notice::warning(words));
            }
            SocketEvent::Frame(..) | SocketEvent::Closed(_) => {}
        }
    }
}

/// The player may leave the screen in the very frame in which the server starts.
fn stop_unused_server(
    connection: Option<Res<RoomConnection>>,
    mut requests: MessageWriter<SocketRequest>,
) {
    requests.write_batch(connection.is_none().then_some(SocketRequest::StopHosting));
}

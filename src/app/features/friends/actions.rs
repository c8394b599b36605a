//! What the buttons of the Friends screen and of a room do.

use bevy::prelude::*;

use super::{connection::Visit, name, own_page, server, typing::Field};
use crate::{
    app::{
        base::{
            action::{ActionKind, Role, SliderMove},
            feedback::Notice,
            host::HostRequest,
            icon::Icon,
            library::Preferences,
            routes::{LeaveRoom, Navigate},
            screen::{CurrentScreen, Screen},
            sockets::{SocketEvent, SocketRequest},
            stage::Stage,
            strings::LocalizedText,
            system,
        },
        session::{Session, WatchReplay},
        shell::{
            RebuildStep, ShellApp,
            dialogs::{Dialogs, answer, half, spawn_button_lines},
            facts::person_name,
        },
    },
    bots::versus::LEVELS,
    online::{
        RoomGame,
        message::{MemberId, Request},
    },
    rules::{Choice, GameKind, Options},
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

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyAction {
    CopyLink,
    Game(GameKind),
    AddBot,
    /// Asks first, unless the member is a bot.
    Kick(MemberId),
    /// Watches the last round.
    Replay,
    /// These two change the player's own state to the other one.
    Ready,
    Seat,
    Start,
    Stop,
    Emote(u8),
}

impl ActionKind for LobbyAction {
    fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::CopyLink => Icon::Link,
            Self::AddBot => Icon::Bot,
            Self::Ready => Icon::Check,
            Self::Seat => Icon::Eye,
            Self::Start => Icon::Play,
            Self::Replay => Icon::Film,
            Self::Stop | Self::Kick(_) => Icon::Cross,
            Self::Game(_) | Self::Emote(_) => return None,
        })
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyDial {
    Mode,
    Option(Choice),
    BotLevel,
}

impl ActionKind for LobbyDial {
    fn role(self) -> Role {
        Role::List
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct EmoteDialog;

impl ActionKind for EmoteDialog {
    fn role(self) -> Role {
        Role::menu(LobbyAction::Emote(0))
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct KickDialog(pub MemberId);

impl ActionKind for KickDialog {
    fn role(self) -> Role {
        Role::question(LobbyAction::Kick(self.0))
    }
}

/// The level of the next bot that the host seats.
#[derive(Resource)]
pub struct BotLevel(pub u8);

pub(super) fn plugin(app: &mut App) {
    let arrivals = (
        follow_link.run_if(not(resource_exists::<Visit>)),
        enter_own_server.run_if(on_message::<SocketEvent>),
    );
    app.insert_resource(BotLevel(2))
        .add_observer(set_out)
        .add_observer(act_in_room)
        .add_observer(turn_dial)
        .add_to_rebuild(RebuildStep::Dialog, spawn_dialog)
        .add_systems(Update, arrivals.run_if(in_state(Screen::Friends)).in_set(Stage::React))
        .add_systems(OnExit(Screen::Friends), stop_unused_server);
}

pub(super) fn suggest_name(mut preferences: ResMut<Preferences>) {
    let name = name(&preferences);
    if preferences.name != name {
        preferences.name = name;
    }
}

fn set_out(
    action: On<FriendsAction>,
    visit: Option<Res<Visit>>,
    preferences: Res<Preferences>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    match (*action, server(&preferences)) {
        _ if visit.is_some() => {}
        (FriendsAction::Host, _) => {
            commands.write_message(SocketRequest::Host);
        }
        (_, None) => commands.trigger(Field::Server(Some(*action))),
        (FriendsAction::Join, _) => commands.trigger(Field::Code),
        (FriendsAction::Leaders, _) => commands.trigger(Navigate::Open(Screen::Leaders)),
        (FriendsAction::NewRoom, Some(server)) => {
            commands.insert_resource(Visit::new(server, None, name(&preferences)));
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
        commands.insert_resource(Visit::new(server, Some(code), name(&preferences)));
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
                let mut visit = Visit::new(hosting.own.clone(), None, name(&preferences));
                visit.hosting = Some(hosting.clone());
                commands.insert_resource(visit);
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
fn stop_unused_server(visit: Option<Res<Visit>>, mut requests: MessageWriter<SocketRequest>) {
    requests.write_batch(visit.is_none().then_some(SocketRequest::StopHosting));
}

fn choose(kind: GameKind, mode: usize) -> Option<Request> {
    RoomGame::new(Options::new(kind, *RoomGame::modes(kind).get(mode)?)?).ok().map(Request::Choose)
}

fn act_in_room(
    action: On<LobbyAction>,
    visit: Option<ResMut<Visit>>,
    level: Res<BotLevel>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    let Some(mut visit) = visit else { return };
    let own = visit.client.member();
    let request = match *action {
        LobbyAction::CopyLink => {
            commands.write_message(HostRequest::Copy(visit.link(), "copied-link"));
            None
        }
        LobbyAction::Game(kind) => choose(kind, 0),
        LobbyAction::AddBot => Some(Request::AddBot { level: level.0 }),
        LobbyAction::Kick(id)
            if !screen.shows(KickDialog(id))
                && visit.client.member_with(id).is_some_and(|it| !it.is_bot) =>
        {
            return screen.open_dialog(KickDialog(id));
        }
        LobbyAction::Kick(id) => {
            screen.close_dialog();
            Some(Request::Kick(id))
        }
        LobbyAction::Replay => {
            let Some(replay) = visit.client.replay(system::now()) else { return };
            return commands.trigger(WatchReplay { replay, jump: None });
        }
        LobbyAction::Ready => own.map(|own| Request::Ready(!own.is_ready)),
        LobbyAction::Seat => own.map(|own| Request::WantSeat(!own.is_seated)),
        LobbyAction::Start => Some(Request::Start),
        LobbyAction::Stop => Some(Request::Stop),
        LobbyAction::Emote(emote) => {
            screen.close_dialog();
            Some(Request::Emote(emote))
        }
    };
    request.into_iter().for_each(|request| visit.client.ask(request));
}

fn turn_dial(
    change: On<SliderMove>,
    visit: Option<ResMut<Visit>>,
    mut level: ResMut<BotLevel>,
    mut screen: CurrentScreen,
) {
    let (Some((dial, by)), Some(mut visit)) = (change.steps(), visit) else { return };
    match (dial, visit.client.room.as_ref().map(|room| room.game.options())) {
        (LobbyDial::BotLevel, _) => {
            level.0 = level.0.saturating_add_signed(by).clamp(*LEVELS.start(), *LEVELS.end());
            screen.redraw();
        }
        (LobbyDial::Mode, Some(options)) => {
            let place = RoomGame::modes(options.kind()).iter().position(|&it| it == options.mode());
            let next = place.and_then(|place| place.checked_add_signed(by.signum().into()));
            next.and_then(|next| choose(options.kind(), next))
                .into_iter()
                .for_each(|it| visit.client.ask(it));
        }
        (LobbyDial::Option(choice), Some(options)) => {
            if let Some(Ok(game)) = options.stepped(choice, by.signum()).map(RoomGame::new) {
                visit.client.ask(Request::Choose(game));
            }
        }
        (_, None) => {}
    }
}

fn spawn_dialog(mut dialogs: Dialogs, visit: Option<Res<Visit>>) {
    const EMOTES: [&str; 6] = ["emote-0", "emote-1", "emote-2", "emote-3", "emote-4", "emote-5"];
    if dialogs.open.get() == Some(LeaveRoom) {
        let detail = match visit.filter(|visit| visit.hosting.is_none()) {
            Some(visit) => LocalizedText::new("ask-leave-detail").with_text("code", visit.code),
            None => "ask-leave-hosting".into(),
        };
        dialogs.ask("ask-leave-room", detail);
    } else if let Some(KickDialog(id)) = dialogs.open.get() {
        let member = visit.as_ref().and_then(|visit| visit.client.member_with(id));
        let name = person_name(member.map_or("", |member| &member.name));
        dialogs.ask("ask-kick", name);
    } else if dialogs.open.get() == Some(EmoteDialog) {
        let emote = |number: u8| answer(EMOTES[usize::from(number)], LobbyAction::Emote(number));
        let mut lines = Vec::from([0, 2, 4].map(|first| [emote(first), emote(first + 1)]));
        lines.push([answer("close", Navigate::Back), None]);
        dialogs.spawn(|body, _, _| {
            body.spawn(half(8.0)).with_children(|half| spawn_button_lines(half, &lines, 8.0));
        });
    }
}

//! What the buttons of a room do.

use bevy::prelude::*;

use super::connection::RoomConnection;
use crate::{
    app::{
        base::{
            action::{ActionKind, Role, SliderMove},
            host::HostRequest,
            icon::Icon,
            routes::{LeaveRoom, Navigate},
            screen::CurrentScreen,
            strings::LocalizedText,
            system,
        },
        session::WatchReplay,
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
    rules::{Choice, GameKind, Number, Options},
};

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
            Self::Stop => Icon::Stop,
            Self::Kick(_) => Icon::Door,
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

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct StopDialog;

impl ActionKind for StopDialog {
    fn icon(self) -> Option<Icon> {
        Some(Icon::Stop)
    }

    fn role(self) -> Role {
        Role::question(LobbyAction::Stop)
    }
}

/// The games that the host has chosen, the latest last, so that each mode keeps its options.
#[derive(Resource)]
struct ChosenGames(Vec<RoomGame>);

impl ChosenGames {
    fn request(&mut self, options: Options) -> Option<Request> {
        let game = RoomGame::new(options).ok()?;
        self.0.retain(|old| !old.options().is_same_mode(options));
        Some(Request::Choose(*self.0.push_mut(game)))
    }

    fn mode(&mut self, kind: GameKind, place: usize) -> Option<Request> {
        let usual = Options::new(kind, *RoomGame::modes(kind).get(place)?)?;
        let earlier = self.0.iter().map(|game| game.options()).find(|it| it.is_same_mode(usual));
        // A race to 2048 would take half an hour.
        self.request(earlier.or(usual.with(Choice::Goal, SHORT_GOAL.0)).unwrap_or(usual))
    }
}

const SHORT_GOAL: Number = Number(8);

/// The level of the next bot that the host seats.
#[derive(Resource)]
pub struct BotLevel(pub u8);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(BotLevel(2))
        .insert_resource(ChosenGames(Vec::new()))
        .add_observer(act_in_room)
        .add_observer(turn_dial)
        .add_to_rebuild(RebuildStep::Dialog, spawn_dialog);
}

fn act_in_room(
    action: On<LobbyAction>,
    connection: Option<ResMut<RoomConnection>>,
    level: Res<BotLevel>,
    mut chosen: ResMut<ChosenGames>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    let Some(mut connection) = connection else { return };
    let own = connection.client.member();
    let request = match *action {
        LobbyAction::CopyLink => {
            commands.write_message(HostRequest::Copy(connection.link(), "copied-link"));
            None
        }
        LobbyAction::Game(kind) => chosen.mode(kind, 0),
        LobbyAction::AddBot => Some(Request::AddBot { level: level.0 }),
        LobbyAction::Kick(id)
            if !screen.shows(KickDialog(id))
                && connection.client.member_with(id).is_some_and(|it| !it.is_bot) =>
        {
            return screen.open_dialog(KickDialog(id));
        }
        LobbyAction::Kick(id) => {
            screen.close_dialog();
            Some(Request::Kick(id))
        }
        LobbyAction::Replay => {
            let Some(replay) = connection.client.replay(system::now()) else { return };
            return commands.trigger(WatchReplay { replay, jump: None });
        }
        LobbyAction::Ready => own.map(|own| Request::Ready(!own.is_ready)),
        LobbyAction::Seat => own.map(|own| Request::WantSeat(!own.is_seated)),
        LobbyAction::Start => Some(Request::Start),
        LobbyAction::Stop => {
            screen.close_dialog();
            Some(Request::Stop)
        }
        LobbyAction::Emote(emote) => {
            screen.close_dialog();
            Some(Request::Emote(emote))
        }
    };
    request.into_iter().for_each(|request| connection.client.ask(request));
}

fn turn_dial(
    change: On<SliderMove>,
    connection: Option<ResMut<RoomConnection>>,
    mut level: ResMut<BotLevel>,
    mut chosen: ResMut<ChosenGames>,
    mut screen: CurrentScreen,
) {
    let (Some((dial, by)), Some(mut connection)) = (change.steps(), connection) else { return };
    let request = match (dial, connection.client.room.as_ref().map(|room| room.game.options())) {
        (LobbyDial::BotLevel, _) => {
            level.0 = level.0.saturating_add_signed(by).clamp(*LEVELS.start(), *LEVELS.end());
            return screen.redraw();
        }
        (LobbyDial::Mode, Some(options)) => {
            let place = RoomGame::modes(options.kind()).iter().position(|&it| it == options.mode());
            let next = place.and_then(|place| place.checked_add_signed(by.signum().into()));
            next.and_then(|next| chosen.mode(options.kind(), next))
        }
        (LobbyDial::Option(choice), Some(options)) => {
            options.stepped(choice, by.signum()).and_then(|options| chosen.request(options))
        }
        (_, None) => None,
    };
    request.into_iter().for_each(|request| connection.client.ask(request));
}

fn spawn_dialog(mut dialogs: Dialogs, connection: Option<Res<RoomConnection>>) {
    const EMOTES: [&str; 6] = ["emote-0", "emote-1", "emote-2", "emote-3", "emote-4", "emote-5"];
    if dialogs.open.get() == Some(LeaveRoom) {
        let detail = match connection.filter(|connection| connection.hosting.is_none()) {
            Some(connection) if connection.client.is_alone() => "ask-leave-last".into(),
            Some(connection) => {
                LocalizedText::new("ask-leave-detail").with_text("code", connection.code)
            }
            None => "ask-leave-hosting".into(),
        };
        dialogs.ask("ask-leave-room", detail, "leave");
    } else if let Some(KickDialog(id)) = dialogs.open.get() {
        let member = connection.as_ref().and_then(|connection| connection.client.member_with(id));
        let name = person_name(member.map_or("", |member| &member.name));
        dialogs.ask("ask-kick", name, "take-out");
    } else if dialogs.open.get() == Some(StopDialog) {
        let round = connection.as_ref().and_then(|connection| connection.client.round.as_ref());
        let is_won = round.is_some_and(|it| it.game.is_settled(it.boards.iter().map(|it| it.end)));
        let detail = if is_won { "ask-stop-round-won" } else { "ask-stop-round-detail" };
        dialogs.ask("ask-stop-round", detail, "end-round");
    } else if dialogs.open.get() == Some(EmoteDialog) {
        let emote = |number: u8| answer(EMOTES[usize::from(number)], LobbyAction::Emote(number));
        let mut lines = Vec::from([0, 2, 4].map(|first| [emote(first), emote(first + 1)]));
        lines.push([answer("close", Navigate::Back), None]);
        dialogs.spawn(|body, _, _| {
            body.spawn(half(8.0)).with_children(|half| spawn_button_lines(half, &lines, 8.0));
        });
    }
}

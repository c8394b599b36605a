//! The player's place in a room, kept through outages.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{own_page, refusal_text, room_screen, rounds, unreachable_text};
use crate::{
    app::{
        base::{
            feedback::{Notice, PlaySound},
            host::ProbeFields,
            idle::keep_awake,
            library::Library,
            routes::Navigate,
            screen::{Redraw, Screen},
            sockets::{Hosting, SocketEvent, SocketId, SocketRequest},
            stage::Stage,
            strings::LocalizedText,
            system,
        },
        session::ActiveGame,
        shell::facts::person_name,
    },
    online::{
        Address, Client, EMOTES, LONGEST_OUTAGE_MS, News, Refusal, RoomCode, ShownBoard,
        message::{End, Hello, Request, Token, encode},
    },
    rules::{Action, Input},
    sound::Effect,
};

const RETRY_GAP_MS: u64 = 500;

/// It exists from the wish to enter a room until the room is left.
#[derive(Resource)]
pub struct RoomConnection {
    pub client: Client,
    pub code: RoomCode,
    pub server: Address,
    pub hosting: Option<Hosting>,
    pub progress: rounds::Progress,
    socket: Option<SocketId>,
    /// Whether the socket has brought anything yet.
    is_connected: bool,
    /// Since when there has been no connection.
    lost_at: Option<u64>,
    retry_at: u64,
    /// Why the connection ends, once it does.
    end: Option<LocalizedText>,
}

impl RoomConnection {
    /// Goes to the room with this code, or without one to a new room.
    pub fn new(server: Address, code: Option<RoomCode>, name: String) -> Self {
        let (is_new_room, code) = (
            code.is_none(),
            code.unwrap_or_else(|| RoomCode::from_random(system::random_number())),
        );
        let token = Token(system::seat_token(&server.socket(&code.path())));
        let client =
            Client::new(Hello { token, name, is_new_room, wants_seat: true, is_bot: false });
        Self {
            client,
            code,
            server,
            hosting: None,
            progress: default(),
            socket: None,
            is_connected: false,
            lost_at: None,
            retry_at: 0,
            end: None,
        }
    }

    /// Returns the link that leads others here.
    pub fn link(&self) -> String {
        let public = self.hosting.as_ref().and_then(|hosting| hosting.public.as_ref());
        let server = public.unwrap_or(&self.server);
        let page = own_page().unwrap_or_else(|| server.clone());
        format!("{page}/?{}", server.query(self.code, &page))
    }
}

/// Why the last connection ended. It is shown until the player leaves the Friends screen.
#[derive(Resource)]
pub struct LastTrouble {
    pub cause: LocalizedText,
    /// The code that was tried, so that one wrong character can be mended.
    pub code: Option<RoomCode>,
}

#[derive(SystemParam)]
pub struct Clock<'w>(Res<'w, Time<Real>>);

impl Clock<'_> {
    pub fn now(&self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (rounds::take_own_game, listen, rounds::play, speak).chain(),
        (rounds::show_others, rounds::label_boards).chain().run_if(not(in_state(Screen::Watch))),
        room_screen::run_clock,
        (keep_awake, report.run_if(resource_exists::<ProbeFields>)),
        disconnect,
    );
    let forget = |mut commands: Commands| commands.remove_resource::<LastTrouble>();
    app.add_systems(OnExit(Screen::Friends), forget).add_systems(
        Update,
        systems.chain().run_if(resource_exists::<RoomConnection>).in_set(Stage::React),
    );
}

fn listen(
    mut connection: ResMut<RoomConnection>,
    mut events: MessageReader<SocketEvent>,
    screen: Res<State<Screen>>,
    mut redraw: ResMut<Redraw>,
    clock: Clock,
    mut commands: Commands,
) {
    let (was_outside, now) = (connection.client.room.is_none(), clock.now());
    for event in events.read() {
        match event {
            SocketEvent::Frame(id, frame) if Some(*id) == connection.socket => {
                connection.is_connected = true;
                match connection.client.receive(frame, now) {
                    Ok(Some(News::Room)) => redraw.0 |= **screen == Screen::Room,
                    Ok(news) => news.into_iter().for_each(|it| connection.hear(it, &mut commands)),
                    Err(refusal) => connection.end = Some(refusal_text(refusal)),
                }
            }
            SocketEvent::Closed(id) if Some(*id) == connection.socket => {
                connection.lose(now, &mut commands)
            }
            _ => {}
        }
    }
    if was_outside && connection.client.room.is_some() {
        commands.trigger(Navigate::Open(Screen::Room));
    }
}

impl RoomConnection {
    fn hear(&mut self, news: News, commands: &mut Commands) {
        match news {
            News::Entered if self.lost_at.take().is_some() => {
                commands.write_message(Notice::news("reconnected"));
            }
            News::Entered => {
                let query = own_page().map(|page| self.server.query(self.code, &page));
                commands.write_message(SocketRequest::ShowRoom(query.unwrap_or_default()));
            }
            // A button was pressed twice, and the first press has done it.
            News::Refused(Refusal::OutOfTurn) => {}
            News::Refused(refusal) => {
                commands.write_message(Notice::warning(refusal_text(refusal)));
            }
            News::Emote(id, emote) => {
                let Some(member) = self.client.member_with(id).filter(|_| emote < EMOTES) else {
                    return;
                };
                let words =
                    LocalizedText::new("room-said").with_phrase("name", person_name(&member.name));
                let emote = LocalizedText::new(format!("emote-{emote}"));
                commands.write_message(Notice::news(words.with_phrase("words", emote)));
                commands.write_message(PlaySound(Effect::Focus));
            }
            News::Room | News::RoundOver => {}
        }
    }

    fn lose(&mut self, now: u64, commands: &mut Commands) {
        if let Some(id) = self.socket.take() {
            commands.write_message(SocketRequest::Close(id));
        }
        (self.is_connected, self.retry_at) = (false, now + RETRY_GAP_MS);
        if !self.client.has_entered() {
            self.end.get_or_insert(unreachable_text(&self.server));
        } else if now > *self.lost_at.get_or_insert(now) + LONGEST_OUTAGE_MS {
            self.end.get_or_insert("server-lost".into());
        }
    }
}

fn speak(mut connection: ResMut<RoomConnection>, clock: Clock, mut commands: Commands) {
    let now = clock.now();
    if connection.lost_at.is_some() && connection.end.is_none() {
        // It stays up for as long as it is said again, and the next news takes its place.
        commands.write_message(Notice::news("reconnecting"));
    }
    match connection.socket {
        _ if connection.end.is_some() => {}
        Some(_) if connection.client.is_cut_off(now) => connection.lose(now, &mut commands),
        Some(id) if connection.is_connected => {
            for frame in connection.client.outgoing(now) {
                commands.write_message(SocketRequest::Send(id, frame));
            }
        }
        None if now >= connection.retry_at => {
            let (id, address) =
                (SocketId::unused(), connection.server.socket(&connection.code.path()));
            commands.write_message(SocketRequest::Open(id, address, connection.client.greet(now)));
            connection.socket = Some(id);
        }
        Some(_) | None => {}
    }
}

/// Leaves the room when it has shut the player out, or when they have gone on to something else.
fn disconnect(
    mut connection: ResMut<RoomConnection>,
    game: ActiveGame,
    mut exits: MessageReader<AppExit>,
    mut library: ResMut<Library>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let is_here = match game.screen() {
        _ if exits.read().next().is_some() => false,
        _ if game.is_changing() => true,
        Screen::Friends => connection.client.room.is_none(),
        Screen::Play => game.session.opening.is_online,
        Screen::Watch => game.session.watches_in_room(),
        screen => screen == Screen::Room,
    };
    if let Some(cause) = connection.end.take() {
        commands.write_message(Notice::warning(cause.clone()));
        let code = Some(connection.code).filter(|_| !connection.client.wants_new_room());
        commands.insert_resource(LastTrouble { cause, code });
        if game.screen() != Screen::Friends || game.is_changing() {
            commands.trigger(Navigate::Open(Screen::Friends));
        }
    } else if is_here {
        return;
    }
    if let Some(replay) =
        connection.client.replay(system::now()).filter(|_| connection.client.is_in_round())
    {
        library.finish(replay);
    }
    if let Some(id) = connection.socket {
        commands.write_message(SocketRequest::Send(id, encode(&Request::Leave)));
        commands.write_message(SocketRequest::Close(id));
    }
    commands.write_message(SocketRequest::StopHosting);
    commands.write_message(SocketRequest::ShowRoom(String::new()));
    commands.remove_resource::<RoomConnection>();
    redraw.0 = true;
}

fn report(connection: Res<RoomConnection>, mut fields: ResMut<ProbeFields>) {
    #[derive(serde::Serialize)]
    struct Report {
        link: String,
        ready: usize,
        /// The pieces or moves of each board, as far as they have arrived.
        moves: Vec<u64>,
        forfeits: usize,
        places: Option<Vec<u8>>,
    }
    let (room, round) = (connection.client.room.as_ref(), connection.client.round.as_ref());
    let boards = round.map_or(&[][..], |round| &round.boards);
    let moves = |board: &ShownBoard| {
        let is_move =
            |input: &Input| matches!(input, Input::Act(Action::HardDrop | Action::Slide(_)));
        board.playback.log().inputs().filter(is_move).count() as u64
    };
    let report = Report {
        link: connection.link(),
        ready: room.iter().flat_map(|room| &room.members).filter(|it| it.is_ready).count(),
        moves: boards.iter().map(moves).collect(),
        forfeits: boards.iter().filter(|board| board.end == Some(End::Forfeit)).count(),
        places: round
            .and_then(|it| Some(it.standings.as_ref()?.iter().map(|it| it.place).collect())),
    };
    fields.set("room", &report);
}

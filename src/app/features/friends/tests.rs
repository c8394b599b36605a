use std::time::Duration;

use bevy::prelude::{KeyCode::*, *};

use super::{
    actions::{EmoteDialog, FriendsAction, LobbyAction},
    connection::Visit,
    leaders::LeadersAction,
    typing::Field,
};
use crate::{
    app::{
        base::{
            host::{DataReceived, Source},
            routes::{Navigate, TextPasted},
            screen::{Phase, Screen},
            sockets::{SocketEvent, SocketId, SocketRequest},
        },
        board::BoardId,
        tests::Rig,
    },
    launch::Launch,
    online::{
        Client, Mail, Pilot, Room, RoomGame, Skill,
        leaders::{Answer, Entry, Question},
        message::{Hello, Request, decode_first, encode},
        tests::hello,
    },
    rules::{GameKind, testing::options},
    store::{
        settings::Hand,
        tests::{Memory, formats::plays_true, played},
    },
};

/// The links of the bots begin here. The window's are its sockets' ids.
const FIRST_BOT: u64 = 1 << 40;

/// A window, and a room that it has made, with bots in it.
struct Party {
    rig: Rig,
    room: Room,
    bots: Vec<(Client, Pilot)>,
    now: u64,
    socket: Option<SocketId>,
    is_reachable: bool,
}

impl Rig {
    fn socket_requests(&mut self) -> Vec<SocketRequest> {
        self.app.world_mut().resource_mut::<Messages<SocketRequest>>().drain().collect()
    }

    fn among_friends(memory: &Memory) -> Self {
        let mut rig = Self::on_title(memory);
        rig.press(Navigate::Open(Screen::Friends));
        rig.press(FriendsAction::Join);
        rig.app.world_mut().trigger(TextPasted("example.org".into()));
        rig.frame();
        rig.tap(&[Enter]);
        assert!(rig.shows("Room code"), "it goes on to what the server was named for");
        rig.tap(&[Escape]);
        let store = memory.open();
        assert_eq!(store.settings().server, "http://example.org:2048");
        assert!(rig.shows(&store.settings().name) && store.settings().name.contains(' '));
        rig
    }
}

impl Party {
    fn new(memory: &Memory, bots: u8) -> Self {
        let (rig, room) = (Rig::among_friends(memory), Room::new(1));
        let mut party =
            Self { rig, room, bots: Vec::new(), now: 0, socket: None, is_reachable: true };
        party.act(FriendsAction::NewRoom);
        for number in 0..bots {
            let hello = Hello {
                is_bot: true,
                name: "W".repeat(24 - 3 * usize::from(number)),
                ..hello(number)
            };
            party
                .bots
                .push((Client::new(hello.clone()), Pilot::new(Skill::Level(3), Some(2.0), 0)));
            let mail = party.room.enter(FIRST_BOT + u64::from(number), &hello, false, party.now);
            party.carry(mail.unwrap());
        }
        party.pass(500);
        party
    }

    fn carry(&mut self, mail: Vec<Mail>) {
        for mail in mail {
            let Mail::Send(links, reply) = mail else { continue };
            for link in links {
                match link.checked_sub(FIRST_BOT) {
                    Some(bot) => assert!(
                        self.bots[bot as usize].0.receive(&encode(&reply), self.now).is_ok()
                    ),
                    None => {
                        let event = SocketEvent::Frame(SocketId(link as u32), encode(&reply));
                        self.rig.app.world_mut().write_message(event);
                    }
                }
            }
        }
    }

    fn pass(&mut self, ms: u64) {
        for _ in 0..ms.div_ceil(100) {
            self.rig.frame_of(Duration::from_millis(100));
            self.now = self.rig.app.world().resource::<Time<Real>>().elapsed().as_millis() as u64;
            for request in self.rig.socket_requests() {
                let mail = match request {
                    SocketRequest::Open(id, ..) if !self.is_reachable => {
                        self.rig.app.world_mut().write_message(SocketEvent::Closed(id));
                        continue;
                    }
                    SocketRequest::Open(id, _, first) => {
                        self.socket = Some(id);
                        self.room
                            .enter(id.0.into(), &decode_first(&first).unwrap(), false, self.now)
                            .unwrap()
                    }
                    SocketRequest::Send(id, frame) => {
                        self.room.receive(id.0.into(), &frame, self.now)
                    }
                    _ => continue,
                };
                self.carry(mail);
            }
            for place in 0..self.bots.len() {
                let (client, pilot) = &mut self.bots[place];
                pilot.act(client, self.now);
                for frame in client.outgoing(self.now) {
                    let mail = self.room.receive(FIRST_BOT + place as u64, &frame, self.now);
                    self.carry(mail);
                }
            }
        }
    }

    fn act(&mut self, action: impl Into<crate::app::base::action::UiAction>) {
        action.into().trigger(self.rig.app.world_mut());
        self.pass(400);
    }

    fn tap(&mut self, key: KeyCode) {
        self.rig.key_down(key);
        self.rig.key_up(key);
        self.pass(200);
    }

    fn start(&mut self, query: &str) {
        let choice = encode(&Request::Choose(RoomGame::new(options(query)).unwrap()));
        let mail = self.room.receive(self.socket.unwrap().0.into(), &choice, self.now);
        self.carry(mail);
        self.act(LobbyAction::Start);
        assert_eq!(self.rig.phase(), Some(Phase::Countdown));
        self.pass(3200);
        assert_eq!(self.rig.phase(), Some(Phase::Running));
    }

    fn cut(&mut self) {
        let id = self.socket.unwrap();
        self.is_reachable = false;
        self.rig.app.world_mut().write_message(SocketEvent::Closed(id));
        let mail = self.room.lose(id.0.into(), self.now);
        self.carry(mail);
    }
}

#[test]
fn a_battle_is_played_through_an_outage_and_leaves_a_replay_of_every_board() {
    let memory = Memory::default();
    let mut party = Party::new(&memory, 2);
    assert!(party.rig.screen() == Screen::Room && party.rig.shows("Players · 3 of 8"));
    party.start("game=blocks&mode=versus");
    party.tap(Space);
    party.cut();
    party.pass(20_000);
    party.tap(Space);
    party.is_reachable = true;
    party.pass(2000);
    let (own, judged) = (party.rig.board().moves(), party.room.boards()[0].game().board().moves());
    assert!(own >= 2 && own == judged, "{own} and {judged}");
    assert!(party.rig.boards().game(BoardId::other(1)).unwrap().board().moves() > 30);
    for key in [KeyR, KeyH, KeyB] {
        party.tap(key);
        assert!(party.rig.phase() == Some(Phase::Running) && party.rig.board().moves() >= own);
    }
    while party.rig.screen() == Screen::Play {
        party.tap(Space);
    }
    // The keys that are still being hit must not end the round for the others.
    (0..5).for_each(|_| party.tap(Space));
    assert!(party.rig.shows("Round 1") && party.rig.mentions("Out · "), "{:?}", party.rig.texts());
    assert!(party.rig.boards().game(BoardId::other(0)).unwrap().board().is_over());
    party.act(LobbyAction::Stop);
    assert!(party.rig.mentions("No. 3 · You"), "{:?}", party.rig.texts());

    let mut store = memory.open();
    let key = store.games().next().unwrap().key();
    let replay = store.replay(key).unwrap();
    assert!(plays_true(&replay) && store.saves().is_empty() && store.games().count() == 1);
    let logs = [&replay.logs[0]].into_iter().chain(replay.others.iter().map(|it| &it.log));
    assert!(logs.eq(party.room.boards().into_iter().map(|board| board.log())));
    let mut viewer = Rig::watching(&memory, &replay);
    viewer.skip(5000);
    assert!(viewer.boards().game(BoardId::other(1)).unwrap().board().moves() > 5);
}

#[test]
fn a_round_goes_on_under_its_menu_and_can_be_given_up() {
    let mut party = Party::new(&Memory::default(), 1);
    party.start("game=fusion&mode=versus");
    party.tap(Escape);
    let before = party.rig.game().elapsed_ms();
    party.pass(2000);
    assert!(party.rig.shows("Give up") && party.rig.game().elapsed_ms() > before + 1700);
    party.act(crate::app::session::GameAction::Quit);
    party.act(crate::app::session::GameAction::Yes);
    assert!(party.rig.screen() == Screen::Room && party.rig.mentions("wins the round"));
    party.act(LobbyAction::Emote(2));
    assert!(party.rig.notices().iter().any(|notice| notice.ends_with(": Well played!")));
    party.act(Navigate::Back);
    party.act(Navigate::Open(Screen::Friends));
    assert_eq!(party.bots[0].0.room.as_ref().unwrap().members.len(), 1);
}

#[test]
fn a_server_that_goes_away_is_reported_and_the_game_plays_on_alone() {
    let memory = Memory::default();
    let mut party = Party::new(&memory, 1);
    party.start("game=2048&mode=race");
    [ArrowLeft, ArrowUp].into_iter().for_each(|key| party.tap(key));
    party.cut();
    party.pass(28_000);
    assert!(party.rig.mentions("Trying again"));
    party.pass(20_000);
    assert_eq!(memory.open().games().count(), 1, "the round is kept as far as it came");
    assert!(
        party.rig.screen() == Screen::Friends && party.rig.mentions("cannot be reached any more")
    );
    party.act(FriendsAction::NewRoom);
    assert!(party.rig.mentions("No Tilefall server answers at http://example.org:2048."));
    party.act(crate::app::session::StartAction::Mode(GameKind::Blocks, crate::rules::Mode::Zen));
    party.tap(Space);
    assert_eq!(party.rig.board().moves(), 1);
}

#[test]
fn a_rooms_link_is_followed_from_the_address_bar_or_the_clipboard() {
    let link = "https://example.org/?room=kq7-m2x&server=wss%3A%2F%2Frooms.example.org";
    let room =
        Some(("KQ7M2X".parse().unwrap(), Some("https://rooms.example.org".parse().unwrap())));
    let opened = Rig::open(&Memory::default(), Launch { room, ..default() });
    let mut pasted = Rig::on_title(&Memory::default());
    pasted
        .app
        .world_mut()
        .write_message(DataReceived { source: Source::Clipboard, bytes: link.into() });
    for mut rig in [opened, pasted] {
        rig.wait(200);
        let visit = rig.app.world().resource::<Visit>();
        assert_eq!(visit.server.socket(&visit.code.path()), "wss://rooms.example.org/rooms/KQ7M2X");
        assert!(rig.shows("Connecting…"));
    }
}

/// Stops the clock's effect on the connection while a test of the layout runs its frames.
fn assert_fits(party: &mut Party, screen: &str) {
    party.rig.frame_length = Duration::from_millis(1);
    party.rig.assert_fits_in_each_form(screen);
    party.pass(200);
}

#[test]
fn a_room_of_eight_and_its_rounds_fit() {
    let mut party = Party::new(&Memory::default(), 7);
    assert_fits(&mut party, "a full room");
    party.act(EmoteDialog);
    assert_fits(&mut party, "the emotes");
    party.act(Navigate::Back);
    for query in ["game=blocks&mode=versus", "game=fusion&mode=versus", "game=2048&mode=race"] {
        party.start(query);
        assert_fits(&mut party, query);
        party.rig.set(|settings| settings.touch_buttons = Some(Hand::Right));
        party.rig.assert_lies_within(&[(360, 640, 1.0), (640, 360, 1.0), (1280, 720, 1.0)], query);
        party.rig.set(|settings| settings.touch_buttons = None);
        party.act(Navigate::Open(Screen::Room));
        assert_fits(&mut party, &format!("watching {query}"));
        party.act(LobbyAction::Stop);
    }
    assert_fits(&mut party, "a room after a round");
}

#[test]
fn a_pointer_reaches_both_sides_of_a_room() {
    let mut party = Party::new(&Memory::default(), 1);
    party.rig.resize(1280, 720, 1.0);
    let buttons = Vec::from_iter(party.rig.buttons().into_iter().map(|(action, _)| action));
    for action in [LobbyAction::CopyLink, LobbyAction::Game(GameKind::Blocks), LobbyAction::AddBot]
    {
        assert!(buttons.contains(&action.into()), "{action:?}");
    }
}

#[test]
fn the_ways_in_and_a_new_room_fit() {
    let mut rig = Rig::among_friends(&Memory::default());
    rig.assert_fits_in_each_form("friends");
    for field in [Field::Code, Field::Server(None)] {
        rig.trigger(field);
        rig.assert_fits_in_each_form(&format!("{field:?}"));
    }
    assert_fits(&mut Party::new(&Memory::default(), 0), "a new room");
}

#[test]
fn a_board_of_results_is_fetched_and_its_entries_are_watched() {
    let mut rig = Rig::among_friends(&Memory::default());
    let answer = |rig: &mut Rig, answer: Answer| {
        let opened = (0..3).find_map(|_| {
            rig.frame();
            rig.socket_requests().into_iter().find(|it| matches!(it, SocketRequest::Open(..)))
        });
        let Some(SocketRequest::Open(id, _, first)) = opened else { panic!("it asks nothing") };
        rig.app.world_mut().write_message(SocketEvent::Frame(id, encode(&answer)));
        rig.wait(100);
        decode_first::<Question>(&first).unwrap()
    };
    rig.app.world_mut().trigger(FriendsAction::Leaders);
    let entry = Entry { id: 7, name: "W".repeat(24), result: 123_456 };
    assert!(matches!(answer(&mut rig, Answer::Board(vec![entry; 3])), Question::Board(_)));
    rig.assert_fits_in_each_form("best results");
    rig.app.world_mut().trigger(LeadersAction::Watch(1));
    let replay = played(GameKind::Fusion, 1, 30);
    assert_eq!(answer(&mut rig, Answer::Replay(replay.to_bytes())), Question::Replay(7));
    assert_eq!(rig.screen(), Screen::Watch);
    rig.tap(&[Escape]);
    assert_eq!(rig.screen(), Screen::Leaders);
}

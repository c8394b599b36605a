//! A server without sockets, which answers the window from a real room.

use bevy::prelude::*;

use super::Rig;
use crate::{
    app::base::sockets::{Hosting, SocketEvent, SocketId, SocketRequest},
    online::{
        Client, Mail, Pilot, Room, Skill,
        leaders::{Answer, Entry, PATH, Question},
        message::{Hello, Request, decode_first, encode},
        tests::hello,
    },
    rules::GameKind,
    store::tests::played,
};

/// The links of the bots begin here. The window's are its sockets' ids.
const FIRST_BOT: u64 = 1 << 40;

pub struct MockServer {
    pub room: Room,
    pub bots: Vec<(Client, Pilot)>,
    pub is_reachable: bool,
    pub questions: Vec<Question>,
    now: u64,
    socket: Option<SocketId>,
}

impl Default for MockServer {
    fn default() -> Self {
        let (bots, questions) = default();
        Self { room: Room::new(1), bots, is_reachable: true, questions, now: 0, socket: None }
    }
}

impl MockServer {
    pub fn seat(&mut self, rig: &mut Rig, name: String, is_bot: bool) {
        let number = self.bots.len();
        let hello = Hello { is_bot, name, ..hello(number as u8) };
        self.bots.push((Client::new(hello.clone()), Pilot::new(Skill::Level(3), Some(2.0), 0)));
        let mail = self.room.enter(FIRST_BOT + number as u64, &hello, is_bot, self.now);
        self.carry(rig, mail.unwrap_or_default());
    }

    /// Makes a request in the window's name.
    pub fn ask(&mut self, rig: &mut Rig, request: &Request) {
        let mail = self.room.receive(self.socket.unwrap().0.into(), &encode(request), self.now);
        self.carry(rig, mail);
    }

    pub fn cut(&mut self, rig: &mut Rig) {
        let id = self.socket.unwrap();
        self.is_reachable = false;
        rig.app.world_mut().write_message(SocketEvent::Closed(id));
        let mail = self.room.lose(id.0.into(), self.now);
        self.carry(rig, mail);
    }

    /// Answers all that the window has asked, and lets the bots play.
    pub fn serve(&mut self, rig: &mut Rig) {
        let world = rig.app.world_mut();
        self.now = world.resource::<Time<Real>>().elapsed().as_millis() as u64;
        for request in Vec::from_iter(world.resource_mut::<Messages<SocketRequest>>().drain()) {
            let event = self.obey(rig, request);
            rig.app.world_mut().write_message_batch(event);
        }
        for place in 0..self.bots.len() {
            let (client, pilot) = &mut self.bots[place];
            pilot.act(client, self.now);
            for frame in client.outgoing(self.now) {
                let mail = self.room.receive(FIRST_BOT + place as u64, &frame, self.now);
                self.carry(rig, mail);
            }
        }
    }

    fn obey(&mut self, rig: &mut Rig, request: SocketRequest) -> Option<SocketEvent> {
        let mail = match request {
            SocketRequest::Open(id, ..) if !self.is_reachable => {
                return Some(SocketEvent::Closed(id));
            }
            SocketRequest::Open(id, address, first) if address.ends_with(PATH) => {
                let answer = answer(self.questions.push_mut(decode_first(&first).unwrap()));
                return Some(SocketEvent::Frame(id, encode(&answer)));
            }
            SocketRequest::Open(id, _, first) => {
                let hello: Hello = decode_first(&first).unwrap();
                if hello.is_new_room {
                    (self.room, self.bots) = (Room::new(1), Vec::new());
                }
                self.socket = Some(id);
                self.room.enter(id.0.into(), &hello, false, self.now).unwrap()
            }
            SocketRequest::Send(id, frame) => self.room.receive(id.0.into(), &frame, self.now),
            SocketRequest::Host => {
                let own = "localhost".parse().unwrap();
                let hosting = Hosting { own, public: "192.0.2.1".parse().ok(), has_page: true };
                return Some(SocketEvent::Hosting(Ok(hosting)));
            }
            SocketRequest::Close(_) | SocketRequest::StopHosting | SocketRequest::ShowRoom(_) => {
                return None;
            }
        };
        self.carry(rig, mail);
        None
    }

    fn carry(&mut self, rig: &mut Rig, mail: Vec<Mail>) {
        for mail in mail {
            match mail {
                Mail::Send(links, reply) => {
                    links.into_iter().for_each(|link| self.deliver(rig, link, encode(&reply)))
                }
                Mail::SeatBot(_, level) => self.seat(rig, Skill::Level(level).name(), true),
                Mail::Close(_) => {}
            }
        }
    }

    fn deliver(&mut self, rig: &mut Rig, link: u64, frame: Vec<u8>) {
        match link.checked_sub(FIRST_BOT) {
            Some(bot) => {
                let heard = self.bots[bot as usize].0.receive(&frame, self.now);
                assert!(matches!(heard, Ok(_) | Err(crate::online::Refusal::Kicked)), "{heard:?}");
            }
            None => {
                rig.app.world_mut().write_message(SocketEvent::Frame(SocketId(link as u32), frame));
            }
        }
    }
}

fn answer(question: &Question) -> Answer {
    match question {
        Question::Board(_) => Answer::Board(Vec::from([7, 8, 9].map(|id| Entry {
            id,
            name: "W".repeat(24),
            result: 123_456,
        }))),
        Question::Replay(_) => Answer::Replay(played(GameKind::Fusion, 1, 30).to_bytes()),
        Question::Send { .. } => Answer::Placed(Some(2)),
    }
}

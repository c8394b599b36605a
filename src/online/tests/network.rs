//! A room and its clients, with a clock and connections that a test commands.

use std::{collections::VecDeque, ops::RangeInclusive};

use rand::{RngExt, SeedableRng};

use super::hello;
use crate::{
    online::{
        Client, LinkId, Mail, News, Pilot, Refusal, Room, RoomGame,
        message::{End, Hello, MemberView, Request, Standing, decode_first, encode},
    },
    rules::{Game, Generator, Moment, testing::options},
};

pub const FRAME_MS: u64 = 16;

/// Frames on their way, in order, each with the time at which it arrives.
type Pipe = VecDeque<(u64, Vec<u8>)>;

struct Connection {
    link: LinkId,
    has_entered: bool,
    up: Pipe,
    down: Pipe,
}

pub struct Peer {
    pub hello: Hello,
    pub client: Client,
    pub pilot: Option<Pilot>,
    pub news: Vec<News>,
    /// Why it has been shut out, if it has.
    pub refusal: Option<Refusal>,
    /// The time at which it connects, while it has no connection.
    pub returns_at: u64,
    /// Whether it reads nothing, as a client that cheats might.
    pub is_deaf: bool,
    connection: Option<Connection>,
}

pub struct Network {
    pub room: Room,
    pub peers: Vec<Peer>,
    pub now: u64,
    /// The time that a frame takes each way.
    pub delay_ms: RangeInclusive<u64>,
    pub rng: Generator,
    /// The levels of the bots that the room has asked for.
    pub bots: Vec<u8>,
    next_link: LinkId,
}

impl Network {
    /// Makes a room with this many players in it, who are ready.
    pub fn new(players: u8, seed: u64) -> Self {
        let mut network = Self {
            room: Room::new(seed),
            peers: Vec::new(),
            now: 0,
            delay_ms: 0..=0,
            rng: Generator::seed_from_u64(seed),
            bots: Vec::new(),
            next_link: 0,
        };
        for number in 0..players {
            network.add(hello(number));
            network.ask(number.into(), Request::Ready(true));
        }
        network
    }

    pub fn add(&mut self, hello: Hello) {
        self.peers.push(Peer {
            client: Client::new(hello.clone()),
            hello,
            pilot: None,
            news: Vec::new(),
            refusal: None,
            returns_at: 0,
            is_deaf: false,
            connection: None,
        });
        self.pass(3 * FRAME_MS);
    }

    pub fn ask(&mut self, peer: usize, request: Request) {
        self.peers[peer].client.ask(request);
        self.pass(3 * FRAME_MS);
    }

    /// Has the first player start a round, and waits for the countdown.
    pub fn start(&mut self, query: &str) {
        self.ask(0, Request::Choose(RoomGame::new(options(query)).unwrap()));
        self.ask(0, Request::Start);
        self.pass(3000 + 2 * self.delay_ms.end());
    }

    /// Hands the room a frame from a peer at once, whatever its client would send.
    pub fn forge(&mut self, peer: usize, frame: &[u8]) {
        let link = self.peers[peer].connection.as_ref().unwrap().link;
        let mail = self.room.receive(link, frame, self.now);
        self.carry(mail);
    }

    /// Cuts a connection, and loses all that is on its way. The room is told only if it `notices`.
    pub fn cut(&mut self, peer: usize, ms: u64, notices: bool) {
        self.peers[peer].returns_at = self.now + ms;
        if let Some(connection) = self.peers[peer].connection.take().filter(|_| notices) {
            let mail = self.room.lose(connection.link, self.now);
            self.carry(mail);
        }
    }

    /// Makes a peer forget all but its token, as a page does that is loaded again.
    pub fn reload(&mut self, peer: usize, ms: u64) {
        self.cut(peer, ms, true);
        self.peers[peer].client = Client::new(self.peers[peer].hello.clone());
    }

    fn enqueue(pipe: &mut Pipe, frame: Vec<u8>, due: u64) {
        pipe.push_back((due.max(pipe.back().map_or(0, |last| last.0)), frame));
    }

    fn carry(&mut self, mail: Vec<Mail>) {
        for mail in mail {
            match mail {
                Mail::Send(links, reply) => {
                    let open = self.peers.iter_mut().filter_map(|peer| peer.connection.as_mut());
                    for connection in open.filter(|open| links.contains(&open.link)) {
                        let due = self.now + self.rng.random_range(self.delay_ms.clone());
                        Self::enqueue(&mut connection.down, encode(&reply), due);
                    }
                }
                Mail::SeatBot(_, level) => self.bots.push(level),
                Mail::Close(_) => {}
            }
        }
    }

    fn run_peer(&mut self, place: usize) {
        let (peer, now) = (&mut self.peers[place], self.now);
        if peer.refusal.is_some() {
            return;
        }
        let mut frames = Vec::new();
        if peer.connection.is_none() && now >= peer.returns_at {
            self.next_link += 1;
            let (link, up, down) = (self.next_link, Pipe::new(), Pipe::new());
            peer.connection = Some(Connection { link, has_entered: false, up, down });
            frames.push(peer.client.greet(now));
        }
        while let Some(open) = peer.connection.as_mut().filter(|_| !peer.is_deaf)
            && let Some((_, frame)) = open.down.pop_front_if(|(due, _)| *due <= now)
        {
            match peer.client.receive(&frame, now) {
                Ok(news) => peer.news.extend(news),
                Err(refusal) => return peer.refusal = Some(refusal),
            }
        }
        peer.client.advance(now);
        if let Some(pilot) = &mut peer.pilot {
            pilot.act(&mut peer.client, now);
        }
        if let Some(open) = &mut peer.connection {
            for frame in frames.into_iter().chain(peer.client.outgoing(now)) {
                Self::enqueue(
                    &mut open.up,
                    frame,
                    now + self.rng.random_range(self.delay_ms.clone()),
                );
            }
        }
    }

    fn run_room(&mut self, place: usize) {
        let now = self.now;
        while let Some(open) = &mut self.peers[place].connection
            && let Some((_, frame)) = open.up.pop_front_if(|(due, _)| *due <= now)
        {
            let mail = if std::mem::replace(&mut open.has_entered, true) {
                Ok(self.room.receive(open.link, &frame, now))
            } else {
                self.room.enter(open.link, &decode_first(&frame).unwrap(), false, now)
            };
            match mail {
                Ok(mail) => self.carry(mail),
                Err(refusal) => self.peers[place].refusal = Some(refusal),
            }
        }
    }

    pub fn pass(&mut self, ms: u64) {
        for _ in 0..ms.div_ceil(FRAME_MS) {
            self.now += FRAME_MS;
            for place in 0..self.peers.len() {
                self.run_peer(place);
                self.run_room(place);
            }
            let mail = self.room.pass(self.now);
            self.carry(mail);
        }
    }

    pub fn game(&self, peer: usize) -> &Game {
        self.peers[peer].client.game().unwrap().1
    }

    pub fn member(&self, peer: usize) -> &MemberView {
        self.peers[peer].client.member().unwrap()
    }

    /// Returns how each board has ended, as this peer knows it.
    pub fn ends(&self, peer: usize) -> Vec<Option<End>> {
        self.peers[peer].client.round.as_ref().unwrap().boards.iter().map(|it| it.end).collect()
    }

    pub fn standings(&self, peer: usize) -> Option<&[Standing]> {
        self.peers[peer].client.round.as_ref()?.standings.as_deref()
    }

    pub fn refusals(&self, peer: usize) -> Vec<Refusal> {
        let refusal = |news: &News| if let News::Refused(why) = *news { Some(why) } else { None };
        self.peers[peer].news.iter().filter_map(refusal).chain(self.peers[peer].refusal).collect()
    }

    /// Asserts that every client has each board of a finished round just as the room has it, and
    /// that a board which ended by itself is the very game that its player saw.
    pub fn assert_agreement(&mut self, case: &str) {
        let (judged, standings) = (self.room.boards(), self.standings(0).unwrap().to_vec());
        for peer in &mut self.peers {
            let own = peer.client.game().map(|(place, game)| (place, game.clone()));
            let round = peer.client.round.as_mut().unwrap();
            assert_eq!(round.standings.as_ref(), Some(&standings), "{case}");
            for (board, judged) in round.boards.iter_mut().zip(&judged) {
                board.playback.play_to(Moment::End);
                assert!(board.playback.log() == judged.log(), "{case}");
                assert!(board.playback.game() == judged.game(), "{case}");
            }
            if let Some((place, game)) = own.filter(|own| judged[own.0].game().board().is_over()) {
                assert!(game == *judged[place].game(), "{case}");
            }
        }
    }
}

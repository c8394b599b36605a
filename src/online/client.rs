//! A member of a room. It plays its own board at once, and streams the log.

use super::{
    LONGEST_ROUND_MS, LONGEST_SILENCE_MS, Refusal, ShownBoard, ShownRound, deadline_after,
    message::{
        Chunk, End, Hello, MemberId, MemberView, Reply, Request, RoomView, RoundView, Standing,
        decode, encode, encode_first,
    },
    ms_of,
};
use crate::{
    rules::{Event, Game, Input, Moment, Recording, TICK_MS},
    store::Replay,
};

/// How often a board that gets no input says how far it has come.
const HEARTBEAT_MS: u64 = 200;
const PING_GAP_MS: u64 = 2000;
/// No board comes so far, so a server that says otherwise cannot keep the client playing for ever.
const LAST_TICK: u64 = (LONGEST_ROUND_MS + 10_000) / TICK_MS as u64;

/// What a client's owner may want to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Entered,
    /// The room's members, host or game have changed.
    Room,
    Refused(Refusal),
    RoundOver,
    Emote(MemberId, u8),
}

/// The client's own game.
struct OwnGame {
    place: usize,
    recording: Recording,
    rulings: u32,
    /// The length of the log and the tick that the server has been sent. It is None from a lost
    /// connection until the server has said what it holds.
    sent: Option<(usize, u64)>,
    sent_at: u64,
}

pub struct Client {
    hello: Hello,
    id: Option<MemberId>,
    pub room: Option<RoomView>,
    pub round: Option<ShownRound>,
    own: Option<OwnGame>,
    requests: Vec<Request>,
    heard_at: u64,
    next_ping_at: u64,
    ping_ms: u16,
}

impl Client {
    pub fn new(hello: Hello) -> Self {
        Self {
            hello,
            id: None,
            room: None,
            round: None,
            own: None,
            requests: Vec::new(),
            heard_at: 0,
            next_ping_at: 0,
            ping_ms: 0,
        }
    }

    /// Returns the first message for a new connection.
    pub fn greet(&mut self, now: u64) -> Vec<u8> {
        self.own.iter_mut().for_each(|own| own.sent = None);
        (self.heard_at, self.next_ping_at) = (now, now);
        encode_first(&self.hello)
    }

    pub fn has_entered(&self) -> bool {
        self.id.is_some()
    }

    pub fn wants_new_room(&self) -> bool {
        self.hello.is_new_room
    }

    pub fn member(&self) -> Option<&MemberView> {
        self.member_with(self.id?)
    }

    pub fn member_with(&self, id: MemberId) -> Option<&MemberView> {
        self.room.as_ref()?.members.iter().find(|member| member.id == id)
    }

    pub fn is_host(&self) -> bool {
        self.id.is_some() && self.room.as_ref().is_some_and(|room| room.host == self.id)
    }

    /// Returns whether no other person is in the room.
    pub fn is_alone(&self) -> bool {
        let mut members = self.room.iter().flat_map(|room| &room.members);
        members.all(|member| member.is_bot || Some(member.id) == self.id)
    }

    pub fn is_in_round(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.standings.is_none())
    }

    /// Returns whether the connection has brought nothing for so long that it must be made anew.
    pub fn is_cut_off(&self, now: u64) -> bool {
        now > self.heard_at + LONGEST_SILENCE_MS
    }

    /// Returns the client's own game in the latest round, after its place among the boards.
    pub fn recording(&self) -> Option<(usize, &Recording)> {
        self.own.as_ref().map(|own| (own.place, &own.recording))
    }

    /// Returns the replay of the latest round, if the client has made a move in it.
    pub fn replay(&self, played_at: u64) -> Option<Replay> {
        let (place, played) =
            self.recording().filter(|(_, played)| played.game.moves_made() > 0)?;
        Some(self.round.as_ref()?.replay(place, played, played_at))
    }

    /// Takes the client's own game as the window has played it on.
    pub fn follow(&mut self, recording: &Recording) {
        self.own.iter_mut().for_each(|own| own.recording.clone_from(recording));
    }

    pub fn game(&self) -> Option<(usize, &Game)> {
        self.recording().map(|(place, recording)| (place, &recording.game))
    }

    /// Returns whether the client's own game takes input.
    pub fn is_playing(&self, now: u64) -> bool {
        self.round.as_ref().zip(self.game()).is_some_and(|(round, (place, game))| {
            let is_in = round.standings.is_none() && round.boards[place].end.is_none();
            is_in && round.tick(now).is_some() && !game.board().is_over()
        })
    }

    /// Returns the tick that a board has come to. The room does not send the client's own back.
    pub fn last_tick(&self, board: &ShownBoard) -> u64 {
        let own = self.game().filter(|_| Some(board.member) == self.id);
        own.map_or(board.playback.last_tick(), |(_, game)| game.ticks())
    }

    /// Returns the milliseconds that are left of a race to a goal, once someone has reached it.
    pub fn time_left(&self, now: u64) -> Option<u64> {
        let round = self.round.as_ref().filter(|it| !it.game.options().measure().grows())?;
        let finished = round.boards.iter().filter(|board| board.end == Some(End::Finished));
        let first = finished.map(|board| self.last_tick(board)).min()?;
        self.is_in_round()
            .then_some(deadline_after(ms_of(first)).saturating_sub(ms_of(round.tick(now)?)))
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn push(&mut self, input: Input, now: u64) {
        let is_playing = self.is_playing(now);
        self.own.iter_mut().filter(|_| is_playing).for_each(|own| own.recording.push(input));
    }

    /// Brings the client's own game up to the round's clock, whatever the network is doing.
    pub fn advance(&mut self, now: u64) -> Vec<Event> {
        let tick =
            self.round.as_ref().filter(|_| self.is_playing(now)).and_then(|round| round.tick(now));
        let mut events = Vec::new();
        if let Some((tick, OwnGame { recording: Recording { game, .. }, .. })) =
            tick.zip(self.own.as_mut())
        {
            while game.ticks() < tick.min(LAST_TICK) && !game.board().is_over() {
                events.append(&mut game.tick());
            }
        }
        events
    }

    /// Returns the messages that are due. Call it only while there is a connection.
    pub fn outgoing(&mut self, now: u64) -> Vec<Vec<u8>> {
        let play = self.next_chunk(now);
        let ping = (now >= self.next_ping_at).then(|| {
            self.next_ping_at = now + PING_GAP_MS;
            Request::Ping { sent_at: now, ping_ms: self.ping_ms }
        });
        play.into_iter().chain(ping).chain(self.requests.drain(..)).map(|it| encode(&it)).collect()
    }

    fn next_chunk(&mut self, now: u64) -> Option<Request> {
        let (round, own) = (self.round.as_ref()?, self.own.as_mut()?);
        let (log, game) = (own.recording.log().bytes(), &own.recording.game);
        let (from, sent_tick) = own.sent?;
        let is_due = game.board().is_over() || now >= own.sent_at + HEARTBEAT_MS;
        (log.len() > from || (game.ticks() > sent_tick && is_due)).then(|| {
            (own.sent, own.sent_at) = (Some((log.len(), game.ticks())), now);
            let chunk = Chunk { log: log[from..].into(), tick: game.ticks() };
            Request::Play { round: round.number, from: from as u32, chunk }
        })
    }

    /// Takes a message from the server. After an error the client has no place in the room.
    pub fn receive(&mut self, frame: &[u8], now: u64) -> Result<Option<News>, Refusal> {
        self.heard_at = now;
        match decode(frame)? {
            Reply::Refused(refusal) if refusal.is_final() => return Err(refusal),
            Reply::Refused(refusal) => return Ok(Some(News::Refused(refusal))),
            Reply::Welcome(id) => {
                (self.id, self.hello.is_new_room) = (Some(id), false);
                return Ok(Some(News::Entered));
            }
            Reply::Pong { sent_at } => {
                self.ping_ms = now.saturating_sub(sent_at).clamp(1, u16::MAX.into()) as u16;
            }
            Reply::Room(view) => {
                self.room = Some(view);
                return Ok(Some(News::Room));
            }
            Reply::Round(view) => self.take_round(view, now)?,
            Reply::Played { board, chunk } => self.round()?.board(board)?.extend(&chunk)?,
            Reply::Ended { board, end } => self.round()?.board(board)?.end = Some(end),
            // After an outage the server repeats the rulings that it has not seen logged.
            Reply::Ruling { number, ruling } => {
                if let Some(own) = self.own.as_mut().filter(|own| own.rulings == number) {
                    own.recording.push(ruling.into());
                    own.rulings += 1;
                }
            }
            Reply::Over(standings) => return self.end_round(standings),
            Reply::Emote { member, emote } => return Ok(Some(News::Emote(member, emote))),
        }
        Ok(None)
    }

    fn round(&mut self) -> Result<&mut ShownRound, Refusal> {
        self.round.as_mut().ok_or(Refusal::Damaged)
    }

    fn take_round(&mut self, view: RoundView, now: u64) -> Result<(), Refusal> {
        let mut round = ShownRound::new(view, now)?;
        let same =
            self.round.take().filter(|old| (old.number, old.seed) == (round.number, round.seed));
        let kept = self.own.take().filter(|_| same.is_some());
        if let Some(place) = round.boards.iter().position(|board| Some(board.member) == self.id) {
            let held = &round.boards[place].playback;
            let sent = Some((held.log().bytes().len(), held.last_tick()));
            // What was played during an outage stands. After a reload, the server's copy goes on.
            let kept = kept.filter(|OwnGame { recording, .. }| {
                recording.log().bytes().starts_with(held.log().bytes())
                    && recording.game.ticks() >= held.last_tick()
            });
            let recording = kept.map_or_else(
                || {
                    let mut playback = held.clone();
                    playback.play_to(Moment::Tick(LAST_TICK));
                    playback.take_over()
                },
                |own| own.recording,
            );
            let rulings = recording.log().inputs().filter(|input| input.is_ruling()).count() as u32;
            self.own = Some(OwnGame { place, recording, rulings, sent, sent_at: now });
        }
        round.starts_at = same.map_or(round.starts_at, |old| old.starts_at.min(round.starts_at));
        self.round = Some(round);
        Ok(())
    }

    fn end_round(&mut self, standings: Vec<Standing>) -> Result<Option<News>, Refusal> {
        let round = self.round.as_mut().filter(|round| round.boards.len() == standings.len());
        let round = round.ok_or(Refusal::Damaged)?;
        // The client's own board is kept as the others have it, without what came too late.
        if let Some(own) = &mut self.own {
            let (board, standing) = (&mut round.boards[own.place], standings[own.place]);
            let taken = board.playback.log().bytes().len()..standing.log_length as usize;
            let log = own.recording.log().bytes().get(taken).ok_or(Refusal::Damaged)?.into();
            board.extend(&Chunk { log, tick: standing.tick })?;
            own.sent = None;
        }
        round.standings = Some(standings);
        Ok(Some(News::RoundOver))
    }
}

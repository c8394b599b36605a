//! A room, which alone decides attacks, knock-outs and results.

mod board;
mod members;
mod round;

use rand::{RngExt, SeedableRng};

use self::{
    members::Members,
    round::{Audience, Post, Round},
};
use super::{
    EMOTES, ROUNDS_TO_WIN, Refusal, RoomGame,
    message::{Hello, LARGEST_REQUEST, MemberId, Reply, Request, RoomView, Token, decode},
};
use crate::{bots::versus::LEVELS, rules::Generator};

const EMOTE_GAP_MS: u64 = 1000;
/// A smaller change in a round trip is not worth a message to everyone.
const NOTABLE_PING_MS: u16 = 20;

/// Names a connection.
pub type LinkId = u64;

/// What a room asks of whoever holds its connections.
#[derive(Debug)]
pub enum Mail {
    Send(Vec<LinkId>, Reply),
    Close(LinkId),
    /// Asks for a bot of this level to be sent in, for the member at this link.
    SeatBot(LinkId, u8),
}

pub struct Room {
    members: Members,
    game: RoomGame,
    /// The round that is being played, or else the last one.
    round: Option<Round>,
    seeds: Generator,
    post: Post,
    mail: Vec<Mail>,
    /// What the members have last been told about the room.
    shown: Option<RoomView>,
}

impl Room {
    pub fn new(seed: u64) -> Self {
        Self {
            members: Members::default(),
            game: RoomGame::default(),
            round: None,
            seeds: Generator::seed_from_u64(seed),
            post: Vec::new(),
            mail: Vec::new(),
            shown: None,
        }
    }

    pub fn knows(&self, token: Token) -> bool {
        self.members.knows(token)
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Lets a client in, or gives it its seat back. `is_hosted` marks the server's own bots.
    pub fn enter(
        &mut self,
        link: LinkId,
        hello: &Hello,
        is_hosted: bool,
        now: u64,
    ) -> Result<Vec<Mail>, Refusal> {
        let member = self.members.admit(hello, is_hosted)?;
        let (id, old_link) = (member.view.id, member.relink(Some(link), now));
        old_link.into_iter().for_each(|old_link| self.refuse(old_link, Refusal::Replaced));
        let briefing = self.round.iter().flat_map(|round| round.briefing(id, now));
        let replies = [Reply::Welcome(id)].into_iter().chain(briefing);
        self.post.extend(replies.map(|reply| (Audience::Only(id), reply)));
        self.shown = None;
        Ok(self.pass(now))
    }

    /// Takes a message from a client that has entered.
    pub fn receive(&mut self, link: LinkId, frame: &[u8], now: u64) -> Vec<Mail> {
        let request =
            if frame.len() > LARGEST_REQUEST { Err(Refusal::TooLarge) } else { decode(frame) };
        if let Err(refusal) = request.and_then(|request| self.obey(link, request, now)) {
            self.refuse(link, refusal);
            if refusal.is_final() {
                return self.lose(link, now);
            }
        }
        self.pass(now)
    }

    /// Notes that a connection has ended. Its member may still come back.
    pub fn lose(&mut self, link: LinkId, now: u64) -> Vec<Mail> {
        if let Some(member) = self.members.at(link) {
            member.relink(None, now);
        }
        self.pass(now)
    }

    /// Does what has become due. It must be called a few times a second.
    pub fn pass(&mut self, now: u64) -> Vec<Mail> {
        self.members.tidy(now);
        if let Some(round) = self.round.as_mut().filter(|round| round.standings.is_none())
            && round.is_decided(now, &mut self.post)
        {
            self.members.award(&round.finish(true, &mut self.post));
        }
        self.show_changes();
        for (audience, reply) in self.post.drain(..) {
            let hearers = self.members.all.iter().filter(|member| match audience {
                Audience::All => true,
                Audience::AllBut(id) => member.view.id != id,
                Audience::Only(id) => member.view.id == id,
            });
            self.mail.push(Mail::Send(hearers.filter_map(|member| member.link).collect(), reply));
        }
        std::mem::take(&mut self.mail)
    }

    fn show_changes(&mut self) {
        let (host, game) = (self.members.host, self.game);
        let members = self.members.all.iter().map(|member| &member.view);
        if !self.shown.as_ref().is_some_and(|shown| {
            (shown.host, shown.game) == (host, game) && shown.members.iter().eq(members.clone())
        }) {
            let view = RoomView { host, game, members: members.cloned().collect() };
            // The score must have come by the time that a client hears of a round's end.
            self.post.insert(0, (Audience::All, Reply::Room(view.clone())));
            self.shown = Some(view);
        }
    }

    fn refuse(&mut self, link: LinkId, refusal: Refusal) {
        self.mail.push(Mail::Send(vec![link], Reply::Refused(refusal)));
        self.mail.extend(refusal.is_final().then_some(Mail::Close(link)));
    }

    fn obey(&mut self, link: LinkId, request: Request, now: u64) -> Result<(), Refusal> {
        let (host, is_playing) =
            (self.members.host, self.round.as_ref().is_some_and(|round| round.standings.is_none()));
        let Some(member) = self.members.at(link) else { return Ok(()) };
        let id = member.view.id;
        match request {
            Request::Ping { sent_at, ping_ms } => {
                if member.view.ping_ms == 0
                    || member.view.ping_ms.abs_diff(ping_ms) > NOTABLE_PING_MS
                {
                    member.view.ping_ms = ping_ms;
                }
                self.post.push((Audience::Only(id), Reply::Pong { sent_at }));
            }
            Request::Play { round: number, from, chunk } => match &mut self.round {
                Some(round) if round.number == number => {
                    round.play(id, (from, chunk), now, &mut self.post)?
                }
                // It was on its way when the next round began.
                Some(round) if round.number > number => {}
                _ => return Err(Refusal::OutOfTurn),
            },
            Request::Ready(is_ready) => member.view.is_ready = is_ready,
            Request::WantSeat(wants_seat) => member.wants_seat = wants_seat,
            Request::Rename(name) => self.members.rename(id, &name)?,
            Request::Emote(EMOTES..) => return Err(Refusal::Damaged),
            Request::Emote(_) if now < member.next_emote_at => {}
            Request::Emote(emote) => {
                member.next_emote_at = now + EMOTE_GAP_MS;
                self.post.push((Audience::All, Reply::Emote { member: id, emote }));
            }
            Request::GiveUp => {
                self.round.iter_mut().for_each(|round| round.forfeit(id, &mut self.post))
            }
            Request::Leave => {
                self.remove(id);
                self.mail.push(Mail::Close(link));
            }
            _ if host != Some(id) => return Err(Refusal::NotHost),
            Request::Choose(_) | Request::Start if is_playing => return Err(Refusal::OutOfTurn),
            Request::Choose(game) => self.game = game,
            Request::Start => self.start(now)?,
            Request::Stop => {
                let round = self.round.as_mut().filter(|_| is_playing);
                self.members.award(&round.ok_or(Refusal::OutOfTurn)?.stop(&mut self.post));
            }
            Request::AddBot { level } if !LEVELS.contains(&level) => return Err(Refusal::Damaged),
            Request::AddBot { .. } if !self.members.has_free_seat() => return Err(Refusal::NoSeat),
            Request::AddBot { level } => self.mail.push(Mail::SeatBot(link, level)),
            Request::Kick(other) => {
                self.members.shut_out(other);
                if let Some(link) = self.remove(other) {
                    self.refuse(link, Refusal::Kicked);
                }
            }
        }
        Ok(())
    }

    /// Takes a member out of the room and of any round. Returns its connection.
    fn remove(&mut self, id: MemberId) -> Option<LinkId> {
        self.round.iter_mut().for_each(|round| round.forfeit(id, &mut self.post));
        self.members.all.extract_if(.., |member| member.view.id == id).next()?.link
    }

    fn start(&mut self, now: u64) -> Result<(), Refusal> {
        let players = self.members.players();
        if players.len() < 2 {
            return Err(Refusal::TooFew);
        } else if self.members.all.iter().any(|member| member.view.wins >= ROUNDS_TO_WIN) {
            self.members.all.iter_mut().for_each(|member| member.view.wins = 0);
        }
        let number = self.round.as_ref().map_or(1, |round| round.number + 1);
        let round = Round::new(number, self.game, self.seeds.random(), players, now);
        self.post.push((Audience::All, round.view(now)));
        self.round = Some(round);
        Ok(())
    }

    /// Returns the boards of the latest round as the room has played them.
    #[cfg(test)]
    pub fn boards(&self) -> Vec<&crate::rules::Playback> {
        self.round.iter().flat_map(|round| &round.boards).map(|board| &board.playback).collect()
    }
}

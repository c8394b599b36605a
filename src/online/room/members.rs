//! Who is in a room, who has a seat, and who is host.

use super::LinkId;
use crate::bots::LONGEST_NAME;
use crate::online::{
    LONGEST_OUTAGE_MS, MOST_WATCHERS, Refusal, SEATS, clean_name,
    message::{Hello, MemberId, MemberView, Token},
};

/// A phone drops its connection while its owner sends the link round, so a seat is kept this long.
const SEAT_KEPT_MS: u64 = 5 * 60_000;
const MOST_KICKED: usize = 64;

pub struct Member {
    pub view: MemberView,
    token: Token,
    pub link: Option<LinkId>,
    pub wants_seat: bool,
    /// Whether it is one of the server's own bots.
    is_hosted: bool,
    lost_at: u64,
    pub next_emote_at: u64,
}

impl Member {
    fn is_away_for(&self, ms: u64, now: u64) -> bool {
        self.link.is_none() && now > self.lost_at + ms
    }

    /// Changes the member's connection, and returns the old one.
    pub fn relink(&mut self, link: Option<LinkId>, now: u64) -> Option<LinkId> {
        (self.view.is_present, self.lost_at) = (link.is_some(), now);
        std::mem::replace(&mut self.link, link)
    }
}

/// The members in the order of their arrival.
#[derive(Default)]
pub struct Members {
    pub all: Vec<Member>,
    pub host: Option<MemberId>,
    next_id: MemberId,
    /// The tokens of the latest members whom the host has taken out.
    kicked: Vec<Token>,
}

impl Members {
    pub fn knows(&self, token: Token) -> bool {
        self.all.iter().any(|member| member.token == token)
    }

    pub fn at(&mut self, link: LinkId) -> Option<&mut Member> {
        self.all.iter_mut().find(|member| member.link == Some(link))
    }

    pub fn has_free_seat(&self) -> bool {
        self.all.iter().filter(|member| member.view.is_seated).count() < SEATS
    }

    /// Returns whether only the server's own bots are left.
    pub fn is_empty(&self) -> bool {
        self.all.iter().all(|member| member.is_hosted)
    }

    /// Returns the name for the member with this id, with a number after it if another has it.
    fn free_name(&self, wish: &str, id: MemberId) -> Result<String, Refusal> {
        let wish = clean_name(wish)?;
        let stem = String::from_iter(wish.chars().take(LONGEST_NAME - " (99)".len()));
        let numbered = (2..).map(|number| format!("{} ({number})", stem.trim_end()));
        let is_free =
            |name: &String| self.all.iter().all(|it| it.view.id == id || it.view.name != *name);
        Ok([wish].into_iter().chain(numbered).find(is_free).expect("numbers outlast members"))
    }

    pub fn award(&mut self, winners: &[MemberId]) {
        for member in &mut self.all {
            member.view.wins += u8::from(winners.contains(&member.view.id));
        }
    }

    pub fn shut_out(&mut self, id: MemberId) {
        let guests = self.all.iter().filter(|member| member.view.id == id && !member.is_hosted);
        self.kicked.extend(guests.map(|member| member.token));
        self.kicked.drain(..self.kicked.len().saturating_sub(MOST_KICKED));
    }

    pub fn rename(&mut self, id: MemberId, wish: &str) -> Result<(), Refusal> {
        let name = self.free_name(wish, id)?;
        if let Some(member) = self.all.iter_mut().find(|member| member.view.id == id) {
            member.view.name = name;
        }
        Ok(())
    }

    /// Returns the member that has this token, which is a new one unless it has been here before.
    pub fn admit(&mut self, hello: &Hello, is_hosted: bool) -> Result<&mut Member, Refusal> {
        if let Some(place) = self.all.iter().position(|member| member.token == hello.token) {
            return Ok(&mut self.all[place]);
        }
        if self.kicked.contains(&hello.token) {
            return Err(Refusal::Kicked);
        }
        let is_seated = hello.wants_seat && self.has_free_seat();
        let watchers = self.all.iter().filter(|member| !member.view.is_seated).count();
        if !is_seated && (is_hosted || watchers >= MOST_WATCHERS) {
            return Err(Refusal::RoomFull);
        }
        let view = MemberView {
            id: self.next_id,
            name: self.free_name(&hello.name, self.next_id)?,
            is_bot: hello.is_bot,
            is_seated,
            is_ready: false,
            is_present: false,
            wins: 0,
            ping_ms: 0,
        };
        self.next_id += 1;
        let (token, wants_seat) = (hello.token, hello.wants_seat);
        Ok(self.all.push_mut(Member {
            view,
            token,
            link: None,
            wants_seat,
            is_hosted,
            lost_at: 0,
            next_emote_at: 0,
        }))
    }

    /// Lets go of those who have been away too long, fills free seats, and sees that there is a host.
    pub fn tidy(&mut self, now: u64) {
        self.all.retain(|member| {
            let kept_ms = if member.view.is_seated { SEAT_KEPT_MS } else { LONGEST_OUTAGE_MS };
            !member.is_away_for(kept_ms, now)
        });
        for place in 0..self.all.len() {
            let is_seated = self.all[place].wants_seat
                && (self.all[place].view.is_seated || self.has_free_seat());
            self.all[place].view.is_seated = is_seated;
        }
        // A host keeps the place through an outage, but a bot keeps it only until a person comes.
        let claim = |member: &&Member| {
            let is_gone = member.is_away_for(LONGEST_OUTAGE_MS, now);
            let is_host = Some(member.view.id) == self.host;
            (is_gone, member.view.is_bot, !is_host, member.link.is_none(), member.view.id)
        };
        let guests = self.all.iter().filter(|member| !member.is_hosted);
        self.host = guests.min_by_key(claim).map(|member| member.view.id);
    }

    /// Returns those who would play a round that began now.
    pub fn players(&self) -> Vec<(MemberId, String)> {
        let views = self.all.iter().map(|member| &member.view);
        views
            .filter(|view| view.is_seated && view.is_present)
            .filter(|view| view.is_ready || Some(view.id) == self.host)
            .map(|view| (view.id, view.name.clone()))
            .collect()
    }
}

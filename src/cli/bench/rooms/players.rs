//! The bots of the benchmark. They are real clients, which play battles of Blocks.

use std::{
    collections::VecDeque,
    net::Ipv4Addr,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use tokio::{
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::delays::Delays;
use crate::{
    bots::Strategy,
    online::{
        Address, Client, News, Pilot, RoomCode, RoomGame, Skill,
        message::{Hello, Request, Token},
    },
    rules::{GameKind, Mode, Options},
    server::{
        Clock,
        connect::{Route, Turn},
        random_bytes, random_number,
    },
};

pub const ROOM_SIZE: usize = 4;
const PIECES_PER_SECOND: f32 = 3.0;
/// How many of a board's latest inputs are remembered. It is about twenty seconds of them.
const STAMPS_KEPT: usize = 256;

#[derive(Default)]
pub struct Tally {
    pub delays: Delays,
    pub pieces: u64,
    pub failures: u64,
    pub rooms_opened: u64,
}

impl Tally {
    /// Forgets the delays and the pieces so far. A failure counts whenever it comes.
    pub fn begin(&mut self) {
        (self.delays, self.pieces) = Default::default();
    }
}

/// How far a board has come: its round, and the length of its log.
type Reach = (u32, usize);
/// When each board of a room came to each of its latest inputs.
type Stamps = Mutex<[VecDeque<(Reach, Instant)>; ROOM_SIZE]>;

pub struct Load {
    address: Address,
    has_churn: bool,
    clock: Clock,
    tally: Mutex<Tally>,
}

/// What one player has done and seen so far.
#[derive(Default)]
struct Meter {
    seen: [Reach; ROOM_SIZE],
    pieces: u64,
}

impl Meter {
    /// Stamps the player's own new input, and times that of the others.
    fn follow(&mut self, client: &Client, stamps: &Stamps, load: &Load) {
        let Some((round, (own, recording))) = client.round.as_ref().zip(client.recording()) else {
            return;
        };
        let mut stamps = stamps.lock().expect("no player panics");
        for (place, board) in round.boards.iter().enumerate() {
            let log = if place == own { recording.log() } else { board.playback.log() };
            let reach = (round.number, log.bytes().len());
            let before = std::mem::replace(&mut self.seen[place], reach);
            if reach <= before || reach.1 == 0 {
                continue;
            } else if place == own {
                let kept = &mut stamps[place];
                kept.drain(..kept.len().saturating_sub(STAMPS_KEPT));
                kept.push_back((reach, Instant::now()));
                continue;
            }
            let new = stamps[place].iter().rev().take_while(|(stamped, _)| *stamped > before);
            for (_, at) in new.filter(|(stamped, _)| stamped.0 == reach.0 && *stamped <= reach) {
                load.tally().delays.add(at.elapsed());
            }
        }
        let pieces = recording.game.board().moves();
        let new = pieces.saturating_sub(std::mem::replace(&mut self.pieces, pieces));
        if new > 0 {
            load.tally().pieces += new;
        }
    }
}

impl Load {
    pub fn new(address: Address, has_churn: bool) -> Self {
        Self { address, has_churn, clock: Clock::start(), tally: Mutex::default() }
    }

    pub fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().expect("no player panics")
    }

    /// Fills one room after another, until it is dropped.
    pub async fn fill_rooms(self: Arc<Self>, wait: Duration) {
        sleep(wait).await;
        loop {
            self.tally().rooms_opened += 1;
            let (code, stamps) = (RoomCode::from_random(random_number()), Arc::default());
            let stay =
                self.has_churn.then(|| Duration::from_millis(10_000 + random_number() % 50_000));
            let (is_silent, (opened, mut is_open)) =
                (random_number().is_multiple_of(2), watch::channel(false));
            let (mut players, mut opened) = (JoinSet::new(), Some(opened));
            for _ in 0..ROOM_SIZE {
                let leaves_at = stay.filter(|_| !is_silent).map(|stay| Instant::now() + stay);
                players.spawn(self.clone().play(
                    code,
                    opened.take(),
                    Arc::clone(&stamps),
                    leaves_at,
                ));
                let _ = is_open.wait_for(|&is_open| is_open).await;
            }
            match stay.filter(|_| is_silent) {
                Some(stay) => drop(timeout(stay, players.join_all()).await),
                None => drop(players.join_all().await),
            }
            sleep(Duration::from_millis(100)).await;
        }
    }

    /// Plays in a room. The player that is given `opened` makes it, and says when it has.
    async fn play(
        self: Arc<Self>,
        code: RoomCode,
        opened: Option<watch::Sender<bool>>,
        stamps: Arc<Stamps>,
        leaves_at: Option<Instant>,
    ) {
        let (token, is_new_room) = (Token(random_bytes()), opened.is_some());
        let hello =
            Hello { token, name: "Bot".into(), is_new_room, wants_seat: true, is_bot: true };
        let on_behalf_of = Some(Ipv4Addr::from(random_bytes::<4>()).into());
        let route = Route { address: self.address.clone(), on_behalf_of };
        let skill = Skill::Strategy(Strategy::Greedy);
        let mut pilot = Pilot::new(skill, Some(PIECES_PER_SECOND), random_number());
        let (mut client, mut meter, mut started) = (Client::new(hello), Meter::default(), None);
        let mut entries = 0;
        let act = |client: &mut Client, turn| {
            match turn {
                Turn::Heard(Some(News::Entered)) => {
                    entries += 1;
                    self.tally().failures += u64::from(entries > 1);
                    if let Some(opened) = &opened {
                        let battle = Options::new(GameKind::Blocks, Mode::Versus)?;
                        client.ask(Request::Choose(RoomGame::new(battle).ok()?));
                        opened.send_replace(true);
                    }
                }
                Turn::Heard(Some(News::Refused(_))) => self.tally().failures += 1,
                _ => {}
            }
            let members = client.room.iter().flat_map(|room| &room.members);
            let is_full = members.filter(|member| member.is_ready).count() == ROOM_SIZE;
            let last = client.round.as_ref().map_or(0, |round| round.number);
            if is_full
                && client.is_host()
                && !client.is_in_round()
                && started.replace(last) != Some(last)
            {
                client.ask(Request::Start);
            }
            let rest = pilot.act(client, self.clock.now());
            meter.follow(client, &stamps, &self);
            leaves_at.is_none_or(|at| Instant::now() < at).then_some(rest)
        };
        if route.attend(code, &mut client, self.clock, act).await.is_err() {
            self.tally().failures += 1;
        }
    }
}

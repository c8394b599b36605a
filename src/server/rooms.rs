//! The open rooms, and the queues to their connections.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use axum::body::Bytes;
use tokio::sync::{Semaphore, mpsc};

use super::{Clock, bots, random_number};
use crate::online::{
    LinkId, Mail, Refusal, Room, RoomCode,
    message::{Hello, Reply, encode},
};

const MOST_ROOMS: usize = 4000;
const MOST_BOTS: usize = 32;
/// A reader that is this many messages behind is dropped. It is several seconds of a full room.
const LONGEST_QUEUE: usize = 1024;

/// A panic in one room must not spread to the sweep, which visits them all.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

struct OpenRoom {
    code: RoomCode,
    room: Room,
    /// Dropping a queue ends its connection, once what is in it has been sent.
    queues: HashMap<LinkId, mpsc::Sender<Bytes>>,
}

pub struct Rooms {
    by_code: Mutex<HashMap<RoomCode, Arc<Mutex<OpenRoom>>>>,
    next_link: AtomicU64,
    bots: Arc<Semaphore>,
    clock: Clock,
}

/// A connection that has entered a room. Dropping it tells the room.
pub struct Link {
    rooms: Arc<Rooms>,
    room: Arc<Mutex<OpenRoom>>,
    id: LinkId,
    pub replies: mpsc::Receiver<Bytes>,
}

impl Link {
    pub fn deliver(&self, frame: &[u8]) {
        self.rooms.visit(&self.room, |room, now| room.receive(self.id, frame, now));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        lock(&self.room).queues.remove(&self.id);
        self.rooms.visit(&self.room, |room, now| room.lose(self.id, now));
    }
}

impl Rooms {
    pub fn new() -> Self {
        Self {
            by_code: Mutex::default(),
            next_link: AtomicU64::new(0),
            bots: Arc::new(Semaphore::new(MOST_BOTS)),
            clock: Clock::start(),
        }
    }

    pub fn count(&self) -> usize {
        lock(&self.by_code).len()
    }

    /// Lets a client into a room, or makes one for it. A newcomer must pass `may_try` first.
    pub fn enter(
        self: &Arc<Self>,
        code: RoomCode,
        hello: &Hello,
        is_hosted: bool,
        may_try: impl FnOnce() -> bool,
    ) -> Result<Link, Refusal> {
        // The list stays locked, so that the sweep cannot take a room that is being entered.
        let mut all = lock(&self.by_code);
        let found = all.get(&code).cloned();
        let is_known = found.as_ref().is_some_and(|open| lock(open).room.knows(hello.token));
        let room = match found {
            _ if !is_known && !may_try() => return Err(Refusal::TooFast),
            Some(_) if hello.is_new_room && !is_known => return Err(Refusal::CodeTaken),
            Some(room) => room,
            None if !hello.is_new_room => return Err(Refusal::NoRoom),
            None if all.len() >= MOST_ROOMS => return Err(Refusal::Busy),
            None => {
                let (room, queues) = (Room::new(random_number()), HashMap::new());
                Arc::new(Mutex::new(OpenRoom { code, room, queues }))
            }
        };
        let id = self.next_link.fetch_add(1, Ordering::Relaxed);
        let (queue, replies) = mpsc::channel(LONGEST_QUEUE);
        {
            let mut open = lock(&room);
            let mail = open.room.enter(id, hello, is_hosted, self.clock.now())?;
            open.queues.insert(id, queue);
            self.post(&mut open, mail);
        }
        if all.insert(code, room.clone()).is_none() {
            tracing::info!(rooms = all.len(), "a room has opened");
        }
        Ok(Link { rooms: self.clone(), room, id, replies })
    }

    fn visit(
        self: &Arc<Self>,
        room: &Mutex<OpenRoom>,
        act: impl FnOnce(&mut Room, u64) -> Vec<Mail>,
    ) {
        let mut open = lock(room);
        let mail = act(&mut open.room, self.clock.now());
        self.post(&mut open, mail);
    }

    fn post(self: &Arc<Self>, open: &mut OpenRoom, mail: Vec<Mail>) {
        for mail in mail {
            match mail {
                Mail::Send(links, reply) => open.send(&links, &reply),
                Mail::Close(link) => drop(open.queues.remove(&link)),
                Mail::SeatBot(link, level) => {
                    let permit = self.bots.clone().try_acquire_owned().ok();
                    let start = |permit| bots::start(self.clone(), open.code, level, permit).ok();
                    if permit.and_then(start).is_none() {
                        open.send(&[link], &Reply::Refused(Refusal::NoBots));
                    }
                }
            }
        }
    }

    /// Lets time pass in every room, and closes those that are empty.
    pub fn sweep(self: &Arc<Self>) {
        let all: Vec<_> = lock(&self.by_code).values().cloned().collect();
        for room in all {
            self.visit(&room, Room::pass);
            if lock(&room).room.is_empty() {
                self.close_if_empty(&room);
            }
        }
    }

    fn close_if_empty(&self, room: &Mutex<OpenRoom>) {
        let (mut all, mut open) = (lock(&self.by_code), lock(room));
        if open.room.is_empty() {
            open.queues.clear();
            all.remove(&open.code);
            tracing::info!(rooms = all.len(), "a room has closed");
        }
    }

    pub fn close_all(&self) {
        for (_, room) in lock(&self.by_code).drain() {
            let mut open = lock(&room);
            let links: Vec<_> = open.queues.keys().copied().collect();
            open.send(&links, &Reply::Refused(Refusal::Stopped));
            open.queues.clear();
        }
    }
}

impl OpenRoom {
    fn send(&mut self, links: &[LinkId], reply: &Reply) {
        let frame = Bytes::from(encode(reply));
        for link in links {
            if self.queues.get(link).is_some_and(|queue| queue.try_send(frame.clone()).is_err()) {
                self.queues.remove(link);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::online::{
        message::{Request, decode},
        tests::hello,
    };

    #[test]
    fn a_slow_reader_is_dropped_and_the_others_go_on() {
        let (rooms, code) = (Arc::new(Rooms::new()), RoomCode::from_random(1));
        let enter = |hello| rooms.enter(code, &hello, false, || true).unwrap();
        let (mut quick, slow) = (enter(Hello { is_new_room: true, ..hello(0) }), enter(hello(1)));
        for round in 0..2 * LONGEST_QUEUE {
            quick.deliver(&encode(&Request::Ready(round % 2 == 0)));
            let last = std::iter::from_fn(|| quick.replies.try_recv().ok()).last().unwrap();
            assert!(matches!(decode(&last), Ok(Reply::Room(_))));
        }
        assert!(slow.replies.is_closed() && !quick.replies.is_closed());
    }
}

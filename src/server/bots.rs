//! The bots that a host seats. Each is a client on a thread of its own, so that its thinking holds
//! up no room.

use std::{io, sync::Arc, thread, time::Duration};

use tokio::sync::OwnedSemaphorePermit;

use super::{Clock, random_bytes, random_number, rooms::Rooms};
use crate::online::{
    Client, Pilot, RoomCode, Skill,
    message::{Hello, Token},
};

/// Seats a bot, which plays until it is taken out or the room closes.
pub fn start(
    rooms: Arc<Rooms>,
    code: RoomCode,
    level: u8,
    permit: OwnedSemaphorePermit,
) -> io::Result<()> {
    let play = move || {
        let (_permit, skill, clock) = (permit, Skill::Level(level), Clock::start());
        let (token, name) = (Token(random_bytes()), skill.name());
        let hello = Hello { token, name, is_new_room: false, wants_seat: true, is_bot: true };
        let mut link = rooms.enter(code, &hello, true, || true).ok()?;
        let (mut client, mut pilot) =
            (Client::new(hello), Pilot::new(skill, None, random_number()));
        while !link.replies.is_closed() {
            while let Ok(frame) = link.replies.try_recv() {
                client.receive(&frame, clock.now()).ok()?;
            }
            let rest = pilot.act(&mut client, clock.now());
            client.outgoing(clock.now()).iter().for_each(|frame| link.deliver(frame));
            thread::sleep(Duration::from_millis(rest));
        }
        Some(())
    };
    thread::Builder::new().name("bot".into()).spawn(play).map(drop)
}

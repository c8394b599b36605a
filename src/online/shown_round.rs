//! A round, as a client knows it.

use super::{
    Refusal, RoomGame,
    message::{Chunk, End, MemberId, RoundView, Standing},
};
use crate::{
    rules::{Moment, Playback, Recording, TICK_MS},
    store::{Aids, OtherBoard, Replay},
};

pub struct ShownBoard {
    pub member: MemberId,
    pub name: String,
    /// It holds all that has arrived, and stands still until whoever shows the board plays it.
    pub playback: Playback,
    pub end: Option<End>,
}

impl ShownBoard {
    pub(super) fn extend(&mut self, Chunk { log, tick }: &Chunk) -> Result<(), Refusal> {
        self.playback.log().read_more(log).ok_or(Refusal::Damaged)?;
        self.playback.extend(log, *tick);
        Ok(())
    }
}

pub struct ShownRound {
    pub number: u32,
    pub game: RoomGame,
    pub seed: u64,
    /// The end of the countdown, on the client's clock.
    pub starts_at: i64,
    pub boards: Vec<ShownBoard>,
    pub standings: Option<Vec<Standing>>,
}

impl ShownRound {
    pub(super) fn new(view: RoundView, now: u64) -> Result<Self, Refusal> {
        let RoundView { number, game, seed, clock_ms, boards: views } = view;
        if views.len() > super::SEATS || clock_ms.unsigned_abs() > 1 << 48 {
            return Err(Refusal::Damaged);
        }
        let (start, mut boards) = (game.board(seed), Vec::new());
        for view in views {
            let (member, name, end) =
                (view.member, super::clean_name(&view.name).or(Err(Refusal::Damaged))?, view.end);
            boards
                .push_mut(ShownBoard { member, name, playback: start.clone(), end })
                .extend(&view.so_far)?;
        }
        Ok(Self { number, game, seed, starts_at: now as i64 - clock_ms, boards, standings: None })
    }

    /// Returns the tick that the round has come to. It is None in the countdown.
    pub fn tick(&self, now: u64) -> Option<u64> {
        u64::try_from(now as i64 - self.starts_at).ok().map(|ms| ms / u64::from(TICK_MS))
    }

    /// Returns the round's replay, as the player keeps it who has `played` the board at `own`.
    pub(super) fn replay(&self, own: usize, played: &Recording, played_at: u64) -> Replay {
        // Once the round is over, only what the room has taken counts.
        let agreed = self.standings.as_ref().map(|_| {
            let mut playback = self.boards[own].playback.clone();
            playback.play_to(Moment::End);
            playback.take_over()
        });
        // A page that is loaded again makes the same replay, and not a second one.
        let id = self.seed ^ own as u64;
        let mut replay =
            Replay::of(agreed.as_ref().unwrap_or(played), id, Aids::default(), played_at);
        let others = self.boards.iter().enumerate().filter(|&(place, _)| place != own);
        replay.others = Vec::from_iter(others.map(|(_, board)| OtherBoard {
            name: board.name.clone(),
            log: board.playback.log().clone(),
            ticks: board.playback.last_tick(),
        }));
        replay
    }

    pub(super) fn board(&mut self, place: u8) -> Result<&mut ShownBoard, Refusal> {
        self.boards.get_mut(usize::from(place)).ok_or(Refusal::Damaged)
    }
}

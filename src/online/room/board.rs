//! One player's board, as the room plays it from the log.

use std::collections::VecDeque;

use crate::{
    online::{
        LONGEST_OUTAGE_MS, Refusal,
        message::{BoardView, Chunk, End, MemberId, Ruling},
        ms_of,
    },
    rules::{Action, Ending, Input, Moment, Playback},
};

/// Two clocks drift apart by far less than this in a round.
const MOST_AHEAD_MS: u64 = 2000;
/// This is an outage, and the time that it takes to come back from one.
const MOST_BEHIND_MS: u64 = LONGEST_OUTAGE_MS + 5000;
const LONGEST_LOG: usize = 256 << 10;
/// How long a client that is being heard from may take to log a ruling.
const PATIENCE_MS: u64 = 3000;
/// A longer gap between two chunks is an outage, which uses up only this much patience.
const USUAL_GAP_MS: u64 = 400;

/// A ruling that the board's log does not hold yet.
struct Pending {
    ruling: Ruling,
    made_at: u64,
    waited_ms: u64,
}

/// All of its times are on the round's clock.
pub struct JudgedBoard {
    pub member: MemberId,
    name: String,
    pub playback: Playback,
    pub end: Option<End>,
    /// The board that it attacked last.
    pub target: usize,
    pending: VecDeque<Pending>,
    logged_rulings: u32,
    /// The rows that it had sent when its attacks were last counted.
    sent: u32,
    heard_at: u64,
}

/// What a chunk's attacks come to.
#[derive(Default)]
pub struct Attack {
    /// The rows that met garbage on its way to the attacker.
    pub cancelled: u32,
    pub through: u32,
}

impl JudgedBoard {
    pub fn new(member: MemberId, name: String, place: usize, playback: Playback) -> Self {
        Self {
            member,
            name,
            playback,
            end: None,
            target: place,
            pending: VecDeque::new(),
            logged_rulings: 0,
            sent: 0,
            heard_at: 0,
        }
    }

    pub fn view(&self) -> BoardView {
        let so_far =
            Chunk { log: self.playback.log().bytes().into(), tick: self.playback.last_tick() };
        BoardView { member: self.member, name: self.name.clone(), so_far, end: self.end }
    }

    /// Returns the rulings that the client has still to log, each after its number.
    pub fn pending(&self) -> impl Iterator<Item = (u32, Ruling)> {
        (self.logged_rulings..).zip(self.pending.iter().map(|pending| pending.ruling))
    }

    /// Adds a ruling, and returns its number.
    pub fn rule(&mut self, ruling: Ruling, clock: u64) -> u32 {
        self.pending.push_back(Pending { ruling, made_at: clock, waited_ms: 0 });
        self.logged_rulings + self.pending.len() as u32 - 1
    }

    pub fn is_behind(&self, clock: u64) -> bool {
        clock > ms_of(self.playback.last_tick()) + MOST_BEHIND_MS
    }

    /// Plays a chunk. A chunk that is refused changes nothing.
    pub fn play(&mut self, from: u32, chunk: &Chunk, clock: u64) -> Result<Attack, Refusal> {
        let gap = (clock - self.heard_at).min(USUAL_GAP_MS);
        let rulings = self.check(from, chunk, clock, gap)?;
        self.playback.extend(&chunk.log, chunk.tick);
        let mut attack = Attack::default();
        // Garbage that the board has logged is cancelled by the board itself.
        for tick in rulings {
            self.play_to(Moment::Tick(tick), &mut attack);
            self.pending.pop_front();
            self.logged_rulings += 1;
        }
        self.play_to(Moment::End, &mut attack);
        self.pending.iter_mut().for_each(|pending| pending.waited_ms += gap);
        self.heard_at = clock;
        Ok(attack)
    }

    /// Returns how the game has ended by its own rules, if it has.
    pub fn ending(&self) -> Option<End> {
        self.playback.game().ending().map(|ending| match ending {
            Ending::Finished | Ending::TimeUp => End::Finished,
            Ending::Stuck | Ending::Missed => End::Stuck,
        })
    }

    /// Returns the tick of each ruling in a chunk that is in order.
    fn check(&self, from: u32, chunk: &Chunk, clock: u64, gap: u64) -> Result<Vec<u64>, Refusal> {
        let (log, ticks) = (self.playback.log(), self.playback.last_tick()..=chunk.tick);
        let length = log.bytes().len();
        if ticks.is_empty() || from as usize != length || length + chunk.log.len() > LONGEST_LOG {
            return Err(Refusal::BadLog);
        } else if ms_of(chunk.tick) > clock + MOST_AHEAD_MS {
            return Err(Refusal::Ahead);
        }
        let (mut due, mut rulings) = (self.pending.iter(), Vec::new());
        for (tick, input) in log.read_more(&chunk.log).ok_or(Refusal::BadLog)? {
            let is_allowed = match input {
                Input::Resign(_) | Input::Act(Action::Undo | Action::Redo) => false,
                _ if input.is_ruling() => due.next().is_some_and(|due| input == due.ruling.into()),
                _ => true,
            };
            if !is_allowed || !ticks.contains(&tick) {
                return Err(Refusal::BadLog);
            }
            rulings.extend(input.is_ruling().then_some(tick));
        }
        let is_overdue = |due: &Pending| {
            due.waited_ms + gap > PATIENCE_MS || clock > due.made_at + MOST_BEHIND_MS + PATIENCE_MS
        };
        if due.next().is_some_and(is_overdue) { Err(Refusal::IgnoredGarbage) } else { Ok(rulings) }
    }

    fn play_to(&mut self, moment: Moment, attack: &mut Attack) {
        self.playback.play_to(moment);
        let sent = self.playback.game().board().sent();
        let rows = sent - std::mem::replace(&mut self.sent, sent);
        let signed = |pending: &Pending| match pending.ruling {
            Ruling::Garbage(rows) => i64::from(rows),
            Ruling::Cancel(rows) => -i64::from(rows),
        };
        let in_flight = self.pending.iter().map(signed).sum::<i64>() - i64::from(attack.cancelled);
        let cancelled = in_flight.clamp(0, rows.into()) as u32;
        attack.cancelled += cancelled;
        attack.through += rows - cancelled;
    }
}

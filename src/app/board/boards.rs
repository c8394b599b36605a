//! The resource that holds every game on screen.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use crate::rules::{
    Action, Game, Handling, Input, Playback, Recording, Seat, TICK_MS, falling::Pace,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardId(pub u8);

impl BoardId {
    /// The game on the play screen, or in the viewer.
    pub const PLAYER: Self = Self(0);
    /// The small well of the settings, or the board that is painted in the practice room.
    pub const PRACTICE: Self = Self(1);
    /// The other well of the player's game, if that is a match.
    pub const RIVAL: Self = Self(2);
    /// A game that a bot plays for show, beside a menu.
    pub const DEMO: Self = Self(3);
    /// The replay that the player races.
    pub const PACER: Self = Self(4);

    /// Returns the id of another player's board in a room, by its place among those on screen.
    pub fn other(place: usize) -> Self {
        Self(5 + place as u8)
    }

    /// Returns whether the board stands beside the player's own.
    pub fn is_beside(self) -> bool {
        self == Self::RIVAL || self >= Self::PACER
    }
}

struct Live {
    recording: Recording,
    is_running: bool,
    /// Whether this game takes part in the tick that is being run.
    is_ticking: bool,
    /// Ticks run early for input's sake. As many are skipped later, so the clock stays true.
    ticks_ahead: u32,
}

impl Live {
    /// Returns whether the game has no clock, and nothing happens in it until the player moves.
    fn is_waiting(&self) -> bool {
        !self.recording.header.is_timed() && self.recording.game.is_idle()
    }
}

#[derive(Resource, Default)]
pub struct Boards {
    /// The games that a player drives, a tick at a time.
    live: BTreeMap<BoardId, Live>,
    /// How many presses the person has made in the live games. A bot's moves do not count.
    pub moves_by_hand: u64,
    /// The games that a log drives, at any speed and in either direction.
    watched: BTreeMap<BoardId, Playback>,
    /// The part of a tick that the idle times so far have left over.
    spare_time: Duration,
}

impl Boards {
    /// Adds a running game, in place of any other with this id.
    pub fn insert(&mut self, id: BoardId, recording: Recording) {
        self.remove(id);
        self.live
            .insert(id, Live { recording, is_running: true, is_ticking: false, ticks_ahead: 0 });
    }

    pub fn watch(&mut self, id: BoardId, playback: Playback) {
        self.remove(id);
        self.watched.insert(id, playback);
    }

    pub fn remove(&mut self, id: BoardId) {
        self.live.remove(&id);
        self.watched.remove(&id);
    }

    pub fn game(&self, id: BoardId) -> Option<&Game> {
        if id == BoardId::RIVAL {
            return self.game(BoardId::PLAYER)?.rival();
        }
        self.recording(id)
            .map(|recording| &recording.game)
            .or(self.watched.get(&id).map(Playback::game))
    }

    pub fn recording(&self, id: BoardId) -> Option<&Recording> {
        self.live.get(&id).map(|live| &live.recording)
    }

    /// Returns a live game for a bot, which ticks it directly when it has no time to wait.
    pub fn drive(&mut self, id: BoardId) -> Option<&mut Recording> {
        self.live.get_mut(&id).map(|live| &mut live.recording)
    }

    pub fn playback(&mut self, id: BoardId) -> Option<&mut Playback> {
        self.watched.get_mut(&id)
    }

    pub fn push(&mut self, id: BoardId, input: Input) {
        let (id, seat) =
            if id == BoardId::RIVAL { (BoardId::PLAYER, Seat::Rival) } else { (id, Seat::Player) };
        if let Some(live) = self.live.get_mut(&id) {
            self.moves_by_hand += u64::from(seat == Seat::Player && input.is_press());
            live.recording.push_for(seat, input);
        }
    }

    pub fn act(&mut self, id: BoardId, action: Action) {
        self.push(id, Input::Act(action));
    }

    /// Gives a well this handling, unless it has it already.
    pub fn tune(&mut self, id: BoardId, handling: Handling) {
        let pace = self.game(id).and_then(|game| game.board().well()).map(|well| well.pace());
        if matches!(pace, Some(Pace::Timed(old)) if old != handling) {
            self.push(id, Input::Tune(handling));
        }
    }

    /// Starts or stops a game. A stopped one still plays out the input that it was given before.
    pub fn set_running(&mut self, id: BoardId, is_running: bool) {
        if let Some(live) = self.live.get_mut(&id) {
            live.is_running = is_running;
        }
    }

    pub fn is_moving(&self) -> bool {
        self.live.values().any(|live| live.is_running && !live.is_waiting())
    }

    /// Puts time without frames on the clocks of the games that were waiting for a move.
    pub fn sit_through(&mut self, time: Duration) {
        self.spare_time += time;
        let ticks = self.spare_time.as_millis() as u32 / TICK_MS;
        self.spare_time -= Duration::from_millis((ticks * TICK_MS).into());
        for live in self.live.values_mut().filter(|live| live.is_running && live.is_waiting()) {
            live.recording.game.pass(ticks.into());
        }
    }

    pub(super) fn has_pending_input(&self) -> bool {
        self.live.values().any(|live| live.recording.game.has_pending_input())
    }

    /// Decides which games take the next tick. An `early` one is only for those with input.
    pub(super) fn begin_tick(&mut self, early: bool) {
        for live in self.live.values_mut() {
            let is_on_time = live.is_running && !early;
            live.is_ticking =
                live.recording.game.has_pending_input() || (is_on_time && live.ticks_ahead == 0);
            live.ticks_ahead =
                live.ticks_ahead + u32::from(live.is_ticking) - u32::from(is_on_time);
        }
    }

    pub(super) fn ticking(&mut self) -> impl Iterator<Item = (BoardId, &mut Game)> {
        self.live
            .iter_mut()
            .filter(|(_, live)| live.is_ticking)
            .map(|(&id, live)| (id, &mut live.recording.game))
    }
}

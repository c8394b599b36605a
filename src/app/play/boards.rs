//! The resource that holds every live game.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::rules::{Action, Game, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardId(pub u8);

impl BoardId {
    /// The game on the play screen.
    pub const PLAYER: Self = Self(0);
}

struct Live {
    game: Game,
    is_running: bool,
    /// Whether it takes part in the tick that is being run.
    is_ticking: bool,
    /// Ticks run early for input's sake. As many are skipped later, so the clock stays true.
    ticks_ahead: u32,
}

#[derive(Resource, Default)]
pub struct Boards(BTreeMap<BoardId, Live>);

impl Boards {
    /// Adds a running game, in place of any other with this id.
    pub fn insert(&mut self, id: BoardId, game: Game) {
        self.0.insert(id, Live { game, is_running: true, is_ticking: false, ticks_ahead: 0 });
    }

    pub fn remove(&mut self, id: BoardId) {
        self.0.remove(&id);
    }

    pub fn game(&self, id: BoardId) -> Option<&Game> {
        self.0.get(&id).map(|live| &live.game)
    }

    pub fn push(&mut self, id: BoardId, input: Input) {
        if let Some(live) = self.0.get_mut(&id) {
            live.game.push(input);
        }
    }

    pub fn act(&mut self, id: BoardId, action: Action) {
        self.push(id, Input::Act(action));
    }

    /// A stopped game still plays out the input that it was given before it stopped.
    pub fn set_running(&mut self, id: BoardId, is_running: bool) {
        if let Some(live) = self.0.get_mut(&id) {
            live.is_running = is_running;
        }
    }

    pub(super) fn has_pending_input(&self) -> bool {
        self.0.values().any(|live| live.game.has_pending_input())
    }

    /// Decides which games take the next tick. An `early` one is only for those with input.
    pub(super) fn begin_tick(&mut self, early: bool) {
        for live in self.0.values_mut() {
            let is_on_time = live.is_running && !early;
            live.is_ticking =
                live.game.has_pending_input() || (is_on_time && live.ticks_ahead == 0);
            live.ticks_ahead =
                live.ticks_ahead + u32::from(live.is_ticking) - u32::from(is_on_time);
        }
    }

    pub(super) fn ticking(&mut self) -> impl Iterator<Item = (BoardId, &mut Game)> {
        self.0
            .iter_mut()
            .filter(|(_, live)| live.is_ticking)
            .map(|(&id, live)| (id, &mut live.game))
    }
}

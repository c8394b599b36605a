//! The position of a game of any kind, and what can be asked of all three.

use std::collections::VecDeque;

use super::{
    Ending, Event, GameKind, Grid, Input, Points, Pos, Progress, RulesVersion, Tile,
    blocks::Blocks, falling::Well, fusion::Fusion, puzzle::Task, twenty48::Twenty48,
};

/// The steps of a tick, in order. A game leaves out those it has no use for.
pub(super) trait Steps {
    /// Takes inputs from the front of the queue, and leaves those that must wait for a later tick.
    fn apply_input(&mut self, inputs: &mut VecDeque<Input>, events: &mut Vec<Event>);
    fn tick_gravity(&mut self, _events: &mut Vec<Event>) {}
    fn resolve_collision(&mut self, _events: &mut Vec<Event>) {}
    fn clear_lines(&mut self, _events: &mut Vec<Event>) {}
    fn slide_merge(&mut self, _events: &mut Vec<Event>) {}
    fn spawn_next(&mut self, events: &mut Vec<Event>);
    /// Stops the game, because its mode says so.
    fn end(&mut self, events: &mut Vec<Event>);
}

/// What a game must provide to be played in a match.
pub(super) trait Contender {
    /// Returns how many rows of garbage, or stones, the game has sent in all.
    fn sent(&self) -> u32;
    /// Takes an attack of this many rows or stones.
    fn receive(&mut self, rows: u32);
    /// Takes back up to this many of the rows or stones that are waiting.
    fn cancel(&mut self, rows: u32);
    /// Stops play for the break between two rounds. A board that was full is no longer over.
    fn stand_by(&mut self);
    fn start_round(&mut self, seed: u64);
}

/// The position of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Fusion(Box<Fusion>),
    Blocks(Box<Blocks>),
    Twenty48(Box<Twenty48>),
}

impl Board {
    pub(super) fn steps(&mut self) -> &mut dyn Steps {
        match self {
            Self::Fusion(game) => game.as_mut(),
            Self::Blocks(game) => game.as_mut(),
            Self::Twenty48(game) => game.as_mut(),
        }
    }

    /// Returns the game as a contender in a match. It is None if the game has no matches.
    pub(super) fn contender(&mut self) -> Option<&mut dyn Contender> {
        match self {
            Self::Blocks(game) => Some(game.as_mut()),
            Self::Fusion(game) => Some(game.as_mut()),
            Self::Twenty48(_) => None,
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::Fusion(_) => GameKind::Fusion,
            Self::Blocks(_) => GameKind::Blocks,
            Self::Twenty48(_) => GameKind::Twenty48,
        }
    }

    /// Returns the well. It is None in 2048, which has no falling pieces.
    pub fn well(&self) -> Option<&Well> {
        match self {
            Self::Fusion(game) => Some(game.well()),
            Self::Blocks(game) => Some(game.well()),
            Self::Twenty48(_) => None,
        }
    }

    pub fn grid(&self) -> &Grid {
        match self {
            Self::Fusion(game) => game.well().grid(),
            Self::Blocks(game) => game.well().grid(),
            Self::Twenty48(game) => game.grid(),
        }
    }

    pub(super) fn well_mut(&mut self) -> Option<&mut Well> {
        match self {
            Self::Fusion(game) => Some(game.well_mut()),
            Self::Blocks(game) => Some(game.well_mut()),
            Self::Twenty48(_) => None,
        }
    }

    /// Switches a game that has just begun to this version of the rules. All versions begin alike.
    pub(super) fn by_rules(mut self, version: RulesVersion) -> Self {
        if let Some(well) = self.well_mut() {
            well.follow(version);
        }
        self
    }

    pub(super) fn grid_mut(&mut self) -> &mut Grid {
        match self {
            Self::Fusion(game) => game.well_mut().grid_mut(),
            Self::Blocks(game) => game.well_mut().grid_mut(),
            Self::Twenty48(game) => game.grid_mut(),
        }
    }

    /// Returns the number of rows below the rim.
    pub fn visible_rows(&self) -> i32 {
        self.well().map_or(self.grid().height(), Well::visible_rows)
    }

    /// Returns every tile in view: those at rest, then those of the falling piece.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Tile)> {
        let falling = self.well().and_then(Well::piece_tiles);
        let is_hidden =
            self.well().is_some_and(|well| well.rules().is_invisible && !well.is_over());
        self.grid().tiles().filter(move |_| !is_hidden).chain(falling.into_iter().flatten())
    }

    pub fn score(&self) -> Points {
        match self {
            Self::Fusion(game) => game.score(),
            Self::Blocks(game) => game.score(),
            Self::Twenty48(game) => game.score(),
        }
    }

    /// Returns the number of moves in 2048, or of locked pieces in the other games.
    pub fn moves(&self) -> u64 {
        match self {
            Self::Fusion(game) => game.well().pieces(),
            Self::Blocks(game) => game.well().pieces(),
            Self::Twenty48(game) => game.moves(),
        }
    }

    /// Returns the number of moves, plus the slides spent in Fusion.
    pub fn turns(&self) -> u64 {
        self.moves() + if let Self::Fusion(game) = self { game.slides_spent() } else { 0 }
    }

    /// Returns the rows cleared. In Dig only garbage rows count, and in the finesse trainer it
    /// returns the targets met.
    pub fn rows_that_count(&self) -> u32 {
        match self {
            Self::Blocks(game) if let Some(drill) = game.drill() => drill.met,
            Self::Blocks(game) if let Some(dug) = game.rows_dug() => dug,
            _ => self.well().map_or(0, Well::rows),
        }
    }

    /// Returns the rows or stones that the game has attacked with, before any were cancelled.
    pub fn attack(&self) -> u32 {
        match self {
            Self::Fusion(game) => game.attack(),
            Self::Blocks(game) => game.attack(),
            Self::Twenty48(_) => 0,
        }
    }

    /// Returns whether a tick without input would change nothing.
    pub(super) fn is_idle(&self) -> bool {
        self.blocks().is_none_or(|game| game.next_row_ms().is_none())
            && self.well().map_or(!self.is_over(), Well::is_idle)
    }

    /// Returns the rows or stones that have left this board, after cancelling.
    pub fn sent(&self) -> u32 {
        match self {
            Self::Blocks(game) => Contender::sent(game.as_ref()),
            Self::Fusion(game) => Contender::sent(game.as_ref()),
            Self::Twenty48(_) => 0,
        }
    }

    pub fn blocks(&self) -> Option<&Blocks> {
        if let Self::Blocks(game) = self { Some(game) } else { None }
    }

    pub fn fusion(&self) -> Option<&Fusion> {
        if let Self::Fusion(game) = self { Some(game) } else { None }
    }

    /// Returns what a puzzle or a level asks for. It is None in other modes.
    pub fn task(&self) -> Option<Task> {
        self.fusion()?.task()
    }

    /// Returns how a puzzle or a level has ended, once its last turn has played out.
    pub(super) fn verdict(&self) -> Option<Ending> {
        self.task().filter(|_| self.is_settled())?.verdict(self.fusion()?)
    }

    /// Returns the stars of a level without a rival, which are 0 until it is won.
    pub(super) fn stars(&self) -> Option<u8> {
        self.stars_if(self.is_over() && self.verdict() == Some(Ending::Finished))
    }

    pub(super) fn stars_if(&self, is_won: bool) -> Option<u8> {
        let task = self.task().filter(|task| task.stars.is_some())?;
        Some(if is_won { task.stars_at(task.cost(self.fusion()?)) } else { 0 })
    }

    /// Returns whether the last turn has played out.
    pub fn is_settled(&self) -> bool {
        !matches!(self, Self::Fusion(game) if game.is_settling())
    }

    pub fn can_act(&self) -> bool {
        self.well().map_or(!self.is_over(), |well| well.piece().is_some())
    }

    /// Returns the best tile and the goal. It is None in Blocks, whose tiles have no numbers.
    pub fn progress(&self) -> Option<Progress> {
        match self {
            Self::Fusion(game) => Some(game.progress()),
            Self::Blocks(_) => None,
            Self::Twenty48(game) => Some(game.progress()),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Fusion(game) => game.well().is_over(),
            Self::Blocks(game) => game.well().is_over(),
            Self::Twenty48(game) => game.is_over(),
        }
    }
}

//! A well and the life of its pieces: entering, falling and locking.

use std::collections::VecDeque;

use super::{
    Piece, Placement, ROWS_PER_LEVEL, Timing, Turned, WellRules, keys::Keys, lock::LockDelay,
};
use crate::rules::{Action, Event, Grid, Handling, Pos, RulesVersion, Tile};

/// Whether time passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Timed(Handling),
    /// Nothing falls, repeats, pauses or locks unless an action says so.
    Untimed,
}

/// The piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Falling {
    pub piece: Piece,
    pub placement: Placement,
    /// The piece's latest turn. It is None once the piece has moved or fallen since.
    pub last_turn: Option<Turned>,
    pub lock: LockDelay,
    /// The nanoseconds of gravity that have built up towards the next row.
    pub progress: u64,
    /// Hard drops are ignored for this much longer.
    pub guard_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Falling(Falling),
    /// The piece was hard-dropped, and locks later in this tick.
    Dropped(Falling),
    /// No piece is in play while the game resolves the last piece or slide. Then `returning`
    /// enters, or a new piece if that is None.
    Between {
        returning: Option<Piece>,
    },
    Over,
}

/// A piece that has just become part of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked {
    pub piece: Piece,
    pub placement: Placement,
    pub last_turn: Option<Turned>,
    /// The number of presses that moved or turned the piece.
    pub presses: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    pub(super) grid: Grid,
    pub(super) visible_rows: i32,
    pub(super) pace: Pace,
    pub(super) phase: Phase,
    pub(super) held: Option<Piece>,
    pub(super) can_hold: bool,
    pub(super) keys: Keys,
    /// How many presses have moved or turned this piece, and the last one if it was a single step.
    pub(super) steering: (u32, Option<Action>),
    /// Actions that arrived with no piece in play.
    pub(super) waiting: VecDeque<Action>,
    /// What is left of a pause between two pieces.
    pub(super) pause_ms: u32,
    /// Whether a hard drop has skipped the pauses before the next piece.
    pub(super) hurried: bool,
    /// Whether the next piece ignores hard drops at first, because the clock brings it in and it
    /// may take the player by surprise.
    pub(super) guard_next: bool,
    pub(super) timing: Timing,
    pub(super) rules: WellRules,
    rows: u32,
    /// How many of each shape have locked.
    shapes: [u64; 7],
    /// The points for drops: one for each row soft-dropped and two for each row hard-dropped.
    pub(super) drop_points: u64,
}

impl Well {
    /// Makes a well that waits for its first piece.
    pub fn new(grid: Grid, visible_rows: i32, rules: WellRules, pace: Pace) -> Self {
        Self {
            grid,
            visible_rows,
            pace,
            phase: Phase::Between { returning: None },
            held: None,
            can_hold: true,
            keys: Keys::default(),
            steering: (0, None),
            waiting: VecDeque::new(),
            pause_ms: 0,
            hurried: false,
            guard_next: false,
            timing: rules.curve.timing(rules.start.get().into()),
            rules,
            rows: 0,
            shapes: [0; 7],
            drop_points: 0,
        }
    }

    pub(in crate::rules) fn holding(self, held: Option<Piece>) -> Self {
        Self { held, ..self }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(in crate::rules) fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn rules(&self) -> WellRules {
        self.rules
    }

    pub(in crate::rules) fn follow(&mut self, version: RulesVersion) {
        self.rules.version = version;
    }

    pub(in crate::rules) fn stop_gravity(&mut self) {
        self.rules.has_gravity = false;
    }

    /// Returns whether pieces fall and lock by themselves.
    pub(super) fn has_clock(&self) -> bool {
        self.pace != Pace::Untimed && self.rules.has_gravity
    }

    pub fn falls_at_once(&self) -> bool {
        self.has_clock() && self.timing.row.is_instant()
    }

    /// Returns whether a tick without input would change nothing.
    pub fn is_idle(&self) -> bool {
        let is_waiting =
            matches!(self.phase, Phase::Falling(Falling { guard_ms: 0, progress: 0, .. }));
        !self.has_clock() && is_waiting && self.keys.is_idle() && self.waiting.is_empty()
    }

    pub fn has_held_keys(&self) -> bool {
        self.keys.any_held() || !self.keys.for_entry.is_empty()
    }

    pub fn visible_rows(&self) -> i32 {
        self.visible_rows
    }

    pub fn held(&self) -> Option<Piece> {
        self.held
    }

    pub fn can_hold(&self) -> bool {
        self.can_hold && self.rules.has_hold
    }

    /// Returns how many rows have been cleared.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn level(&self) -> u32 {
        let gained = if self.rules.has_levels { self.rows / ROWS_PER_LEVEL } else { 0 };
        u32::from(self.rules.start.get()) + gained
    }

    /// Returns how many pieces have locked.
    pub fn pieces(&self) -> u64 {
        self.shapes.iter().sum()
    }

    /// Returns how many pieces of each shape have locked, in the order of `Shape::ALL`.
    pub fn shapes(&self) -> [u64; 7] {
        self.shapes
    }

    pub fn drop_points(&self) -> u64 {
        self.drop_points
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Returns the piece in play, and where it is.
    pub fn piece(&self) -> Option<(Piece, Placement)> {
        match self.phase {
            Phase::Falling(falling) | Phase::Dropped(falling) => {
                Some((falling.piece, falling.placement))
            }
            Phase::Between { .. } | Phase::Over => None,
        }
    }

    pub fn piece_tiles(&self) -> Option<[(Pos, Tile); 4]> {
        self.piece().map(|(piece, placement)| piece.tiles_at(placement))
    }

    /// Returns the piece's tiles where a hard drop would leave them.
    pub fn ghost(&self) -> Option<[(Pos, Tile); 4]> {
        self.piece().map(|(piece, placement)| piece.tiles_at(placement.landing(&self.grid)))
    }

    /// Returns whether the well still needs ticks to play out input that it has taken. Waiting out
    /// a pause does not count.
    pub fn is_catching_up(&self) -> bool {
        match self.phase {
            Phase::Falling(_) => !self.waiting.is_empty(),
            Phase::Between { .. } => self.skips_pauses(),
            Phase::Dropped(_) | Phase::Over => false,
        }
    }

    pub(in crate::rules) fn backlog(&self) -> usize {
        self.waiting.len()
    }

    fn skips_pauses(&self) -> bool {
        self.hurried || self.pace == Pace::Untimed
    }

    /// Returns whether the game may take its next step between two pieces.
    pub(in crate::rules) fn is_step_due(&self) -> bool {
        matches!(self.phase, Phase::Between { .. }) && (self.pause_ms == 0 || self.skips_pauses())
    }

    pub(in crate::rules) fn is_pausing(&self) -> bool {
        matches!(self.phase, Phase::Between { .. }) && !self.is_step_due()
    }

    /// Returns whether a piece is in play, or about to enter again.
    pub(in crate::rules) fn has_piece_in_hand(&self) -> bool {
        !matches!(self.phase, Phase::Between { returning: None } | Phase::Over)
    }

    /// Holds back the next step between two pieces, so that the last one can be seen.
    pub(in crate::rules) fn pause(&mut self, ms: u32) {
        self.pause_ms = ms;
        self.guard_next |= !self.hurried;
    }

    pub(in crate::rules) fn pause_after_clear(&mut self) {
        if let Pace::Timed(Handling { clear_pause_ms: ms @ 1.., .. }) = self.pace {
            self.pause(self.timing.entry_ms + u32::from(ms));
        }
    }

    /// Pushes the stack up by a row, and the piece with it if that is in the way.
    pub(in crate::rules) fn raise(&mut self, row: impl IntoIterator<Item = Option<Tile>>) {
        self.grid.raise(row);
        if let Phase::Falling(falling) = &mut self.phase
            && !falling.placement.fits(&self.grid)
        {
            falling.placement = falling.placement.offset(Pos::new(0, 1));
        }
    }

    pub(in crate::rules) fn count_rows(&mut self, rows: usize, events: &mut Vec<Event>) {
        let level_before = self.level();
        self.rows = self.rows.saturating_add(rows as u32);
        if self.level() > level_before {
            self.timing = self.rules.curve.timing(self.level());
            events.push(Event::LevelReached(self.level()));
        }
    }

    pub(in crate::rules) fn end(&mut self, events: &mut Vec<Event>) {
        // No release is heard from here on, and an undo must not bring back a held key.
        (self.phase, self.keys) = (Phase::Over, Keys::default());
        events.push(Event::GameOver);
    }

    /// Handles a stack that has reached the top: it wipes an endless well, and ends any other game.
    pub(in crate::rules) fn overflow(&mut self, events: &mut Vec<Event>) {
        if self.rules.is_endless {
            self.grid = Grid::new(self.grid.width(), self.grid.height());
            events.push(Event::WellWiped);
        } else {
            self.end(events);
        }
    }

    /// Removes the piece and forgets the actions that wait for the next one. Held keys stay held.
    pub(in crate::rules) fn stand_by(&mut self) {
        (self.phase, self.hurried, self.steering) =
            (Phase::Between { returning: None }, false, (0, None));
        self.waiting.clear();
    }

    /// Forgets the actions that wait for the next piece.
    pub(in crate::rules) fn forget_waiting(&mut self) {
        self.waiting.clear();
    }

    /// Empties the well and the hold. The piece that enters next is `again`, if there is one.
    pub(in crate::rules) fn wipe(&mut self, again: Option<Piece>) {
        self.grid = Grid::new(self.grid.width(), self.grid.height());
        (self.phase, self.held, self.can_hold) = (Phase::Between { returning: again }, None, true);
    }

    /// Takes the piece out of play; it enters again, unturned.
    pub(in crate::rules) fn withdraw_piece(&mut self) {
        self.phase = Phase::Between { returning: self.piece().map(|(piece, _)| piece) };
    }

    /// Returns whether the piece rests with its time or its restarts used up.
    pub(super) fn must_lock(&self) -> bool {
        matches!(self.phase, Phase::Falling(falling)
            if self.has_clock() && falling.lock.has_run_out(self.timing.lock_ms) && falling.placement.is_resting(&self.grid))
    }

    /// Locks a piece that was hard-dropped, or has rested long enough.
    pub(in crate::rules) fn resolve_collision(&mut self) -> Option<Locked> {
        if self.has_clock()
            && let Phase::Falling(falling) = &mut self.phase
            && falling.placement.is_resting(&self.grid)
        {
            falling.lock.rest();
        }
        let timed_out = self.must_lock();
        let Falling { piece, placement, last_turn, .. } = match self.phase {
            Phase::Dropped(falling) => falling,
            Phase::Falling(falling) if timed_out => falling,
            _ => return None,
        };
        for (pos, tile) in piece.tiles_at(placement) {
            self.grid.put(pos, tile);
        }
        self.phase = Phase::Between { returning: None };
        (self.guard_next, self.pause_ms) = (timed_out, self.timing.entry_ms);
        self.can_hold = true;
        self.shapes[piece.shape as usize] += 1;
        Some(Locked { piece, placement, last_turn, presses: std::mem::take(&mut self.steering).0 })
    }
}

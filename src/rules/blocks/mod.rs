//! Blocks: falling tetrominoes.

mod attacks;
mod dealer;
mod finesse;
mod flood;
mod garbage;
mod grade;
mod score;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use self::{attacks::Attacks, dealer::Dealer, flood::Rising, garbage::Garbage, score::Streaks};
pub use self::{
    finesse::{DRILL_TARGETS, Drill, Press, Verdict},
    flood::Flood,
    grade::{grade, medal_grades},
    score::{Clear, Spin, garbage},
};
use super::{
    ClearedRow, Event, Face, Grid, Input, Points, RulesVersion,
    board::{Contender, Steps},
    falling::{Deal, Locked, Pace, Piece, Placement, Shape, Well, WellRules},
    notation::{self, NotationError, Rows},
};

pub const WIDTH: i32 = 10;
pub const VISIBLE_ROWS: i32 = 20;
pub const PREVIEWS: usize = 5;
const HIDDEN_ROWS: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub well: WellRules,
    pub width: i32,
    pub visible_rows: i32,
    /// The classic rules override this and the next.
    pub previews: usize,
    pub deal: Deal,
    pub random_colours: bool,
    /// The number of garbage rows to dig through.
    pub garbage_rows: u32,
    pub flood: Option<Flood>,
    /// Whether this game is the finesse trainer.
    pub is_drill: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            well: WellRules::default(),
            width: WIDTH,
            visible_rows: VISIBLE_ROWS,
            previews: PREVIEWS,
            deal: Deal::Bag,
            random_colours: false,
            garbage_rows: 0,
            flood: None,
            is_drill: false,
        }
    }
}

/// A position to start from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub board: Rows,
    /// The first pieces to be dealt. Shuffled bags follow them.
    pub queue: Vec<Shape>,
    /// The piece in hold. Under rules without a hold, it is dealt after the queue.
    pub hold: Option<Shape>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    well: Well,
    dealer: Dealer,
    garbage: Option<Garbage>,
    rising: Option<Rising>,
    attacks: Attacks,
    drill: Option<Drill>,
    /// The total of presses that were not needed to place the pieces.
    faults: u64,
    /// How many of each shape locked in the earlier rounds of a match.
    earlier_shapes: [u64; 7],
    /// The piece that locked in this tick, until its rows are cleared.
    locked: Option<Locked>,
    last_move: Option<(Placement, Clear)>,
    streaks: Streaks,
    clear_points: Points,
}

impl Blocks {
    pub fn new(options: Options, seed: u64, pace: Pace) -> Self {
        Self::from_setup(options, seed, pace, &Setup::default())
            .expect("an empty well is a valid position")
    }

    pub fn from_setup(
        options: Options,
        seed: u64,
        pace: Pace,
        setup: &Setup,
    ) -> Result<Self, NotationError> {
        let Options { width, visible_rows, .. } = options;
        let mut dealer = Dealer::new(options, seed);
        let mut grid = Grid::new(width, visible_rows + HIDDEN_ROWS);
        notation::fill(&mut grid, &setup.board, &mut dealer.mint)?;
        let held = setup.hold.filter(|_| options.well.has_hold).map(|shape| dealer.make(shape));
        dealer
            .given
            .extend(setup.queue.iter().copied().chain(setup.hold.filter(|_| held.is_none())));
        let mut garbage =
            (options.garbage_rows > 0).then(|| Garbage::new(options.garbage_rows, seed, width));
        if let Some(garbage) = &mut garbage {
            garbage.rise(&mut grid, &mut dealer.mint);
        }
        let well = Well::new(grid, visible_rows, options.well, pace).holding(held);
        let mut game = Self {
            well,
            dealer,
            garbage,
            rising: None,
            attacks: Attacks::new(seed),
            drill: options.is_drill.then(|| Drill::new(seed)),
            faults: 0,
            earlier_shapes: [0; 7],
            locked: None,
            last_move: None,
            streaks: Streaks::default(),
            clear_points: 0,
        };
        game.spawn_next(&mut Vec::new());
        game.rising = options.flood.map(|flood| Rising::new(flood, seed, width));
        Ok(game)
    }

    pub fn well(&self) -> &Well {
        &self.well
    }

    pub fn previews(&self) -> Vec<Piece> {
        self.dealer.previews()
    }

    /// Returns the shapes of the previews, and then the rest of those that the setup gave.
    pub fn known_shapes(&self) -> impl Iterator<Item = Shape> {
        self.previews()
            .into_iter()
            .map(|piece| piece.shape)
            .chain(self.dealer.given.iter().copied())
    }

    /// Returns where the last piece locked, and what it achieved.
    pub fn last_move(&self) -> Option<(Placement, Clear)> {
        self.last_move
    }

    /// Returns the time until the next row of garbage, where that rises by the clock.
    pub fn next_row_ms(&self) -> Option<u64> {
        self.rising.as_ref().map(Rising::left_ms)
    }

    fn flood(&mut self, events: &mut Vec<Event>) {
        let grid = self.well.grid();
        let Some(gap) = self.rising.as_mut().and_then(|rising| rising.tick(grid.width())) else {
            return;
        };
        // A piece that the player keeps in play would otherwise be pushed out of the grid.
        if grid.stack_height() > self.well.visible_rows() + 4 {
            return self.well.overflow(events);
        }
        let mint = &mut self.dealer.mint;
        self.well.raise((0..grid.width()).map(|x| (x != gap).then(|| mint.tile(Face::Grey))));
        events.push(Event::GarbageRose(1));
    }

    pub(super) fn attack(&self) -> u32 {
        self.attacks.attack
    }

    pub(super) fn well_mut(&mut self) -> &mut Well {
        &mut self.well
    }

    /// Returns whether a clear of four rows, or with a spin, would be back to back.
    pub fn is_back_to_back(&self) -> bool {
        self.streaks.last_clear_was_hard
    }

    /// Returns how many pieces in a row have cleared something.
    pub fn clears_in_a_row(&self) -> u32 {
        self.streaks.clears_in_a_row
    }

    /// Returns the rows of each attack that has yet to rise, the oldest first.
    pub fn incoming(&self) -> impl Iterator<Item = u32> {
        self.attacks.incoming.iter().copied()
    }

    /// Returns the rows of garbage sent so far, less those that cancelled incoming ones.
    pub fn sent(&self) -> u32 {
        self.attacks.sent
    }

    /// Returns how many of each shape have locked since the bags began.
    pub fn shapes_of_round(&self) -> [u64; 7] {
        std::array::from_fn(|shape| self.well.shapes()[shape] - self.earlier_shapes[shape])
    }

    pub fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    pub fn faults(&self) -> u64 {
        self.faults
    }

    /// Adds the piece's needless presses to the faults. Spins are exempt, and so are untimed games,
    /// which have no person at the keys.
    fn count_faults(&mut self, locked: Locked, spin: Spin) {
        if self.well.pace() != Pace::Untimed && spin == Spin::None {
            let tiles = locked.piece.tiles_at(locked.placement);
            for (pos, _) in tiles {
                self.well.grid_mut().take(pos);
            }
            self.faults += u64::from(finesse::faults(&self.well, locked.placement, locked.presses));
            tiles.into_iter().for_each(|(pos, tile)| self.well.grid_mut().put(pos, tile));
        }
    }

    /// Returns how many garbage rows have been cleared. It is None if the mode has none to dig.
    pub fn rows_dug(&self) -> Option<u32> {
        self.garbage.as_ref().map(|garbage| garbage.dug)
    }

    pub fn score(&self) -> Points {
        self.clear_points + Points::from(self.well.drop_points())
    }
}

impl Contender for Blocks {
    fn sent(&self) -> u32 {
        self.attacks.sent
    }

    fn receive(&mut self, rows: u32) {
        self.attacks.incoming.extend((rows > 0).then_some(rows));
    }

    fn cancel(&mut self, rows: u32) {
        self.attacks.cancel(rows);
    }

    fn stand_by(&mut self) {
        self.well.stand_by();
    }

    /// Empties the well and begins new bags. The score and the other totals carry over.
    fn start_round(&mut self, seed: u64) {
        let mint = std::mem::take(&mut self.dealer.mint);
        (self.dealer, self.streaks) = (Dealer::new(Options::default(), seed), Streaks::default());
        self.dealer.mint = mint;
        self.earlier_shapes = self.well.shapes();
        self.attacks.incoming.clear();
        self.well.wipe(None);
    }
}

impl Steps for Blocks {
    fn apply_input(&mut self, inputs: &mut VecDeque<Input>, events: &mut Vec<Event>) {
        // Blocks has no slides to grant.
        self.well.apply_input(inputs, events);
    }

    fn tick_gravity(&mut self, _: &mut Vec<Event>) {
        self.well.tick_gravity();
    }

    fn resolve_collision(&mut self, _: &mut Vec<Event>) {
        self.locked = self.well.resolve_collision();
    }

    fn clear_lines(&mut self, events: &mut Vec<Event>) {
        let Some(locked) = self.locked.take() else { return };
        let spin = Spin::of(locked, self.well.grid());
        self.count_faults(locked, spin);
        if let Some(verdict) = self.drill.as_mut().map(|drill| drill.judge(locked)) {
            self.well.wipe((verdict != Verdict::Right).then_some(locked.piece));
            return events.push(Event::Drilled(verdict));
        }
        let rows = self.well.grid_mut().remove_full_rows();
        let emptied = self.well.grid().stack_height() == 0;
        let level = self.well.level();
        let clear = if self.well.rules().is_classic() {
            // The classic rules have no streaks, so each clear is scored as if it were the first.
            Streaks::default().score(rows.len(), Spin::None, false, level)
        } else {
            self.streaks.score(rows.len(), spin, emptied, level)
        };
        self.last_move = Some((locked.placement, clear));
        if let Some(garbage) = &mut self.garbage {
            rows.iter().for_each(|(_, row)| garbage.note_cleared(row));
            // Garbage waits for a piece that clears nothing, so it never interrupts a combo.
            if rows.is_empty() {
                garbage.rise(self.well.grid_mut(), &mut self.dealer.mint);
            }
        }
        self.attacks.send(clear.garbage);
        let rising: u32 = self.incoming().filter(|_| rows.is_empty()).sum();
        let has_room =
            rising == 0 || self.attacks.rise(self.well.grid_mut(), &mut self.dealer.mint);
        events.extend((rising > 0).then_some(Event::GarbageRose(rising)));
        self.clear_points += clear.points;
        self.well.count_rows(rows.len(), events);
        let is_spared = !rows.is_empty() && self.well.rules().version >= RulesVersion::Second;
        let is_locked_out = locked.placement.lowest_row() >= self.well.visible_rows() && !is_spared;
        if !rows.is_empty() {
            let rows = rows.into_iter().map(|(y, tiles)| ClearedRow { y, tiles, fused: None });
            events.push(Event::Cleared(rows.collect()));
            self.well.pause_after_clear();
        }
        if clear.points > 0 {
            events.push(Event::BlocksScored(clear));
        }
        if !has_room || is_locked_out {
            self.well.overflow(events);
        }
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.well.end(events);
    }

    fn spawn_next(&mut self, events: &mut Vec<Event>) {
        self.flood(events);
        if self.well.is_step_due() {
            self.well.enter(|| self.dealer.next(), events);
            if let (Some(drill), Some((piece, _))) = (&mut self.drill, self.well.piece()) {
                drill.aim(piece.shape, &self.well);
            }
        }
    }
}

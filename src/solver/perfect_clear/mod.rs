//! Finds the ways to empty a well of Blocks with the pieces that are known.

mod field;
#[cfg(test)]
mod tests;
mod tiling;

use std::collections::HashSet;

use self::{
    field::{Field, MOST_ROWS},
    tiling::Tiling,
};
use crate::{
    bots::{
        Thought, pause,
        wells::{
            blocks::columns_of,
            landings::{FitMap, Landing, Physics},
        },
    },
    rules::{
        Action, Board,
        blocks::{Blocks, WIDTH},
        falling::{Placement, Shape},
        notation::Rows,
    },
};

const POSITIONS_PER_PAUSE: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    field: Field,
    held: Option<Shape>,
    /// The place in the queue of the piece in play.
    next: usize,
}

#[derive(Clone, Copy)]
struct Step {
    holds: bool,
    /// Where the piece sets off, and where it locks.
    from: Placement,
    to: Placement,
    after: Position,
}

pub struct Solution {
    /// The rows as they would look with all the pieces in, if none were cleared.
    pub picture: Rows,
    pub actions: Vec<Action>,
}

struct Search {
    physics: Physics,
    /// The piece in play, and those that are known to follow.
    queue: Vec<Shape>,
    first_at: Placement,
    /// Whether a hold is allowed for the first piece, and for later ones.
    can_hold: [bool; 2],
    /// The positions that lead nowhere.
    dead: HashSet<Position>,
    /// The positions that have led to a solution, each with the pieces that lay in the well then.
    fruitful: HashSet<(Position, Tiling)>,
    /// The steps from the start to the position in hand.
    line: Vec<Step>,
    found: Vec<(Tiling, Vec<Step>)>,
    most: usize,
    positions: usize,
    landings: Vec<Landing>,
}

impl Search {
    fn is_hopeful(&self, Position { field, held, next }: Position) -> bool {
        let (needed, later) = (field.pieces_needed(), self.queue.iter().skip(next).copied());
        let shapes = held.into_iter().chain(later).take(needed + usize::from(self.can_hold[1]));
        field.has_whole_parts() && shapes.clone().count() >= needed && field.can_be_balanced(shapes)
    }

    /// Returns the steps that may lead on from a position, the most promising first.
    fn steps(&mut self, Position { field, held, next }: Position) -> Vec<Step> {
        // Once the queue is used up, an unknown piece can still be swapped for the held one.
        let piece = self.queue.get(next).copied();
        let swapped = match held {
            Some(_) => (held, piece, next + 1),
            None => (self.queue.get(next + 1).copied(), piece, next + 2),
        };
        let choices = [(false, (piece, held, next + 1)), (true, swapped)];
        let (columns, is_first, mut steps) = (field.columns(), next == 0, Vec::new());
        for (holds, (shape, held, next)) in choices {
            let Some(shape) = shape.filter(|_| !holds || self.can_hold[usize::from(!is_first)])
            else {
                continue;
            };
            let room = FitMap::new(&columns, shape, self.physics);
            let start = if is_first && !holds { Some(self.first_at) } else { room.entry() };
            let Some(from) = start else { continue };
            room.landings(from, &mut self.landings);
            for &Landing { at: to, .. } in &self.landings {
                let after = field.with(to).map(|field| Position { field, held, next });
                let is_open = |&after: &Position| after.field.is_clear() || self.is_hopeful(after);
                steps.extend(after.filter(is_open).map(|after| Step { holds, from, to, after }));
            }
        }
        steps.sort_by_cached_key(|step| step.after.field.roughness());
        steps
    }

    /// Notes each new way to empty the well, and returns whether there is any way at all.
    fn solve(&mut self, position: Position, tiling: Tiling) -> Thought<'_, bool> {
        Box::pin(async move {
            self.positions += 1;
            if self.positions.is_multiple_of(POSITIONS_PER_PAUSE) {
                pause().await;
            }
            let mut has_way = false;
            for step in self.steps(position) {
                if self.found.len() == self.most {
                    break;
                } else if self.dead.contains(&step.after) {
                    continue;
                }
                let tiling = tiling.with(position.field, step.to);
                self.line.push(step);
                if step.after.field.is_clear() {
                    if self.found.iter().all(|(known, _)| !known.looks_like(tiling)) {
                        self.found.push((tiling, self.line.clone()));
                    }
                    has_way = true;
                } else if self.fruitful.contains(&(step.after, tiling))
                    || self.solve(step.after, tiling).await
                {
                    self.fruitful.insert((step.after, tiling));
                    has_way = true;
                } else {
                    self.dead.insert(step.after);
                }
                self.line.pop();
            }
            has_way
        })
    }

    fn actions(&self, mut field: Field, steps: impl Iterator<Item = Step>) -> Vec<Action> {
        let mut actions = Vec::new();
        for Step { holds, from, to, after } in steps {
            let room = FitMap::new(&field.columns(), to.shape, self.physics);
            actions.extend(holds.then_some(Action::Hold));
            actions.extend(room.route(from, to, false).expect("a landing can be reached"));
            actions.push(Action::HardDrop);
            field = after.field;
        }
        actions
    }
}

/// Returns the actions that empty the well within four rows, and within as few as possible. They use
/// steps, quarter turns and the hold, and only the pieces that are shown or were given.
pub async fn find(game: &Blocks) -> Option<Vec<Action>> {
    Some(list(game, usize::MAX, 1).await.pop()?.actions)
}

/// Returns the actions of the first move of a perfect clear, if the board has one.
pub async fn first_move(board: &Board) -> Option<Vec<Action>> {
    let actions = find(board.blocks()?).await?;
    actions.split_inclusive(|&action| action == Action::HardDrop).next().map(Vec::from)
}

/// Returns the fewest pieces that could empty a well, by its count of cells alone.
pub fn fewest_pieces(game: &Blocks) -> Option<usize> {
    let grid = game.well().grid();
    let gaps = (grid.stack_height().max(1)..=MOST_ROWS as i32)
        .map(|rows| (rows * grid.width()) as usize - grid.tiles().count());
    gaps.filter(|gaps| gaps.is_multiple_of(4)).map(|gaps| gaps / 4).next()
}

/// Lists at most `most` solutions that look different, those of fewer rows first. They use only
/// `known` pieces, counting the one in play but not the held one.
pub async fn list(game: &Blocks, known: usize, most: usize) -> Vec<Solution> {
    let well = game.well();
    let Some((piece, first_at)) = well.piece().filter(|_| well.grid().width() == WIDTH) else {
        return Vec::new();
    };
    let (columns, mut solutions) = (columns_of(well.grid()), Vec::new());
    let mut search = Search {
        physics: Physics::of(well),
        queue: [piece.shape].into_iter().chain(game.known_shapes()).take(known).collect(),
        first_at,
        can_hold: [well.can_hold(), well.rules().has_hold],
        dead: HashSet::new(),
        fruitful: HashSet::new(),
        line: Vec::new(),
        found: Vec::new(),
        most,
        positions: 0,
        landings: Vec::new(),
    };
    for field in (1..=MOST_ROWS).filter_map(|rows| Field::of(&columns, rows)) {
        let start = Position { field, held: well.held().map(|piece| piece.shape), next: 0 };
        if search.found.len() < most && search.is_hopeful(start) {
            search.solve(start, Tiling::default()).await;
        }
        for (tiling, steps) in &search.found[solutions.len()..] {
            let actions = search.actions(field, steps.iter().copied());
            solutions.push(Solution { picture: tiling.over(well.grid()), actions });
        }
    }
    solutions
}

//! A beam search that grows wider for as long as it is left to.
//!
//! Each depth has a heap of the positions found there. A pass goes down through the depths and
//! expands the best that is left in each, so n passes do about the work of a beam n wide, and there
//! is an answer after every one.

use std::{
    cmp::Ordering,
    collections::{BinaryHeap, HashSet},
};

use rand::RngExt;

use super::{
    Move, Situation, Weights,
    judge::{Lock, Position},
    stack::{FORMS, Form, Stack},
};
use crate::{
    bots::wells::landings::{FitMap, Landing, Physics, WIDEST},
    rules::{
        Generator, Pos,
        blocks::{Spin, garbage},
        falling::{Placement, Shape},
    },
};

/// Bounds the memory of a search that a clock stops, at about 100 MB.
const MOST_NODES: usize = 100_000;
/// The units in a row of attack, for the heaps, which compare whole numbers.
const FINENESS: f32 = 4096.0;

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// How many pieces the search looks ahead, including the one in play.
    pub pieces: usize,
    pub passes: u32,
    /// The search misjudges each first move by up to this many rows of attack.
    pub carelessness: f32,
}

impl Effort {
    pub const FULL: Self = Self { pieces: 8, passes: 200, carelessness: 0.0 };
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// What the moves on the way here were worth.
    gained: f32,
    first: Option<Step>,
}

/// A move, packed into a few bytes.
#[derive(Clone, Copy)]
struct Step {
    shape: Shape,
    quarter_turns: u8,
    corner: [i8; 2],
    spin: Spin,
}

impl Step {
    fn corner(self) -> Pos {
        Pos::new(self.corner[0].into(), self.corner[1].into())
    }
}

/// A move that has been judged. Few are ever expanded, so the position is only rebuilt then.
#[derive(Clone, Copy)]
struct Candidate {
    worth: i32,
    parent: u32,
    step: Step,
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        self.worth.cmp(&other.worth)
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.worth == other.worth
    }
}

impl Eq for Candidate {}

struct Depth {
    /// The piece that comes from the queue here.
    piece: Shape,
    /// How many more pieces come before the next T, once this one has been placed.
    wait_for_t: f32,
    /// The share of a move's worth that counts, since a later one may never be made.
    certainty: f32,
    candidates: BinaryHeap<Candidate>,
    best: Option<Candidate>,
}

pub struct Search<'a> {
    situation: &'a Situation,
    weights: &'a Weights,
    forms: &'static [[Form; 4]; 7],
    carelessness: f32,
    dice: &'a mut Generator,
    depths: Vec<Depth>,
    nodes: Vec<Node>,
    expanded: HashSet<u64>,
    landings: Vec<Landing>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        situation: &'a Situation,
        weights: &'a Weights,
        effort: Effort,
        dice: &'a mut Generator,
    ) -> Self {
        // With an empty hold the choice is the same as if the piece in play were held.
        let in_play = situation.at.shape;
        let is_in_queue = situation.held.is_some() || situation.previews.is_empty();
        let mut queue: Vec<Shape> = is_in_queue.then_some(in_play).into_iter().collect();
        queue.extend(&situation.previews);
        let unseen_wait = match situation.bag[..] {
            [last] => {
                queue.push(last);
                3.0
            }
            ref bag if bag.contains(&Shape::T) => (bag.len() - 1) as f32 / 2.0,
            ref bag => bag.len() as f32 + 3.0,
        };
        let mut certainty = 1.0;
        let depth = |(index, &piece)| {
            let later: &[Shape] = &queue[index + 1..];
            let seen_wait = later.iter().position(|&shape| shape == Shape::T);
            let wait_for_t = seen_wait.map_or(later.len() as f32 + unseen_wait, |wait| wait as f32);
            certainty *= weights.patience();
            Depth { piece, wait_for_t, certainty, candidates: BinaryHeap::new(), best: None }
        };
        let depths = queue.iter().enumerate().take(effort.pieces).map(depth).collect();
        let position = Position {
            stack: Stack::of(&situation.columns),
            spare: situation.held.unwrap_or(in_play),
            is_back_to_back: situation.is_back_to_back,
            clears_in_a_row: situation.clears_in_a_row.min(20) as u8,
            incoming: situation.incoming.min(40) as u8,
            risen: 0,
        };
        let mut search = Self {
            situation,
            weights,
            forms: &FORMS,
            carelessness: effort.carelessness,
            dice,
            depths,
            nodes: Vec::new(),
            expanded: HashSet::new(),
            landings: Vec::new(),
        };
        search.expand(Node { position, gained: 0.0, first: None }, 0);
        search
    }

    /// Makes one more pass. Returns false if nothing was left to look at.
    pub fn widen(&mut self) -> bool {
        let before = self.nodes.len();
        for depth in 1..self.depths.len() {
            while let Some(Candidate { parent, step, worth }) =
                self.depths[depth - 1].candidates.pop()
            {
                let mut node = self.after(&self.nodes[parent as usize], step, depth - 1);
                if depth == 1 && self.carelessness > 0.0 {
                    // The misjudgement stays with all that follows from the move.
                    node.gained = worth as f32 / FINENESS - self.promise(&node, 0);
                }
                if self.expanded.insert(node.position.fingerprint(depth)) {
                    self.expand(node, depth);
                    break;
                }
            }
        }
        (before + 1..MOST_NODES).contains(&self.nodes.len())
    }

    /// Returns the first move of the best line among those that last longest. It is None if all
    /// moves end the game.
    pub fn best(&self) -> Option<Move> {
        let best = self.depths.iter().rev().find_map(|depth| depth.best)?;
        let step = self.nodes[best.parent as usize].first.unwrap_or(best.step);
        let Step { shape, quarter_turns, spin, .. } = step;
        Some(Move { at: Placement { shape, corner: step.corner(), quarter_turns }, spin })
    }

    #[inline]
    fn promise(&self, node: &Node, depth: usize) -> f32 {
        let Depth { wait_for_t, certainty, .. } = self.depths[depth];
        certainty * self.weights.promise(&node.position, wait_for_t)
    }

    #[inline]
    fn after(&self, node: &Node, step: Step, depth: usize) -> Node {
        let (Depth { piece, certainty, .. }, mut next) = (&self.depths[depth], node.position);
        let form = &self.forms[step.shape as usize][usize::from(step.quarter_turns) % 4];
        let rows = next.stack.lock(form, step.corner() + form.inset);
        let mut lock = Lock { shape: step.shape, spin: step.spin, rows, attack: 0, cancelled: 0 };
        if step.shape != *piece {
            next.spare = *piece;
        }
        if rows == 0 {
            (next.risen, next.incoming, next.clears_in_a_row) = (next.risen + next.incoming, 0, 0);
        } else {
            let is_hard = rows >= 4 || step.spin != Spin::None;
            let is_empty = next.risen == 0 && next.stack.0 == [0; WIDEST];
            let (chains, combo) = (is_hard && next.is_back_to_back, next.clears_in_a_row.into());
            lock.attack = garbage(rows, step.spin, chains, combo, is_empty) as u8;
            lock.cancelled = lock.attack.min(next.incoming);
            next.incoming -= lock.cancelled;
            (next.is_back_to_back, next.clears_in_a_row) = (is_hard, next.clears_in_a_row + 1);
        }
        let gained = node.gained + certainty * self.weights.gain(&lock, &next);
        Node { position: next, gained, first: node.first.or(Some(step)) }
    }

    fn expand(&mut self, node: Node, depth: usize) {
        let Position { stack, spare, risen, .. } = node.position;
        let (parent, piece) = (self.nodes.len() as u32, self.depths[depth].piece);
        self.nodes.push(node);
        // The gaps of garbage that has yet to rise are unknown, so the ceiling comes down instead.
        let ceiling = self.situation.physics.visible_rows - i32::from(risen);
        let physics = Physics { visible_rows: ceiling.max(2), ..self.situation.physics };
        let is_last = depth + 1 == self.depths.len();
        let mut landings = std::mem::take(&mut self.landings);
        for shape in [piece, spare].into_iter().take(if piece == spare { 1 } else { 2 }) {
            let room = FitMap::new(&stack.columns(), shape, physics);
            let start = match depth {
                0 if shape == self.situation.at.shape => Some(self.situation.at),
                0 => room.entry().filter(|_| self.situation.can_hold),
                _ => room.entry(),
            };
            let Some(start) = start else {
                // A piece from the queue that cannot enter leaves no time for a hold.
                if depth > 0 { break } else { continue }
            };
            room.landings(start, &mut landings);
            let mut taken = [[0_u32; WIDEST]; 4];
            for &landing in &landings {
                let Placement { corner, quarter_turns, .. } = landing.at;
                let form = &self.forms[shape as usize][usize::from(quarter_turns) % 4];
                let low = corner + form.inset;
                let taken = &mut taken[form.outline][low.x as usize];
                if (low.y >= ceiling && !stack.is_cleared_by(form, low)) || *taken >> low.y & 1 == 1
                {
                    continue;
                }
                *taken |= 1 << low.y;
                let corner = [corner.x as i8, corner.y as i8];
                let step = Step { shape, quarter_turns, corner, spin: stack.spin(landing) };
                let child = self.after(&node, step, depth);
                let mut worth = child.gained + self.promise(&child, depth);
                if depth == 0 {
                    worth += self.carelessness * self.dice.random_range(0..1000_u32) as f32 / 1e3;
                }
                let candidate = Candidate { worth: (worth * FINENESS) as i32, parent, step };
                let Depth { candidates, best, .. } = &mut self.depths[depth];
                if best.is_none_or(|best| candidate > best) {
                    *best = Some(candidate);
                }
                if !is_last {
                    candidates.push(candidate);
                }
            }
        }
        self.landings = landings;
    }
}

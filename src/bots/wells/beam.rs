//! Plays the known pieces in every way, keeping only the best few piles after each.

use super::{
    Stacking, WellView,
    landings::{FitMap, Landing},
};
use crate::{
    bots::pause,
    rules::{Action, Direction},
};

const PILES_PER_PAUSE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchLimits {
    /// How many piles are kept after each piece.
    pub width: usize,
    /// The most pieces that are played ahead. With just one, the bot neither holds nor slides.
    pub pieces: usize,
}

impl SearchLimits {
    pub const GREEDY: Self = Self { width: 1, pieces: 1 };

    /// Returns limits for a search through all the previews.
    pub fn wide(width: usize) -> Self {
        Self { width, pieces: usize::MAX }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Place { holds: bool, landing: Landing },
    Slide(Direction),
}

/// The best way through the known pieces that a search has found.
pub struct Line {
    pub first: Move,
    /// The worth of the pile that the line ends on.
    pub worth: f32,
    /// How many of the known pieces are left unplaced because the game ends first.
    pub pieces_short: usize,
}

#[derive(Clone)]
struct Node<P: Stacking> {
    pile: P,
    worth: f32,
    /// The piece in hand. It is None until one is taken from the previews.
    piece: Option<P::Piece>,
    held: Option<P::Piece>,
    /// How many previews have been taken.
    taken: usize,
    first: Option<Move>,
}

impl<P: Stacking> Node<P> {
    fn root(sight: &WellView<P>) -> Self {
        let (pile, piece) = (sight.pile.clone(), Some(sight.piece));
        Self { pile, worth: 0.0, piece, held: sight.held, taken: 0, first: None }
    }

    fn take(&mut self, sight: &WellView<P>) -> Option<P::Piece> {
        self.taken += 1;
        Some(self.pile.take(*sight.previews.get(self.taken - 1)?))
    }

    /// Returns the node after a hold. It is None if there is no other piece to take.
    fn holding(&self, sight: &WellView<P>) -> Option<Self> {
        let mut node = Self { held: self.piece, ..self.clone() };
        node.piece = Some(self.held.or_else(|| node.take(sight))?);
        Some(node)
    }
}

impl<P: Stacking> WellView<P> {
    /// Returns the pile that a move leaves. It is None if the move ends the game or is impossible.
    pub fn after(&self, first: Move) -> Option<P> {
        match first {
            Move::Slide(way) => self.pile.slid(way, self.physics),
            Move::Place { holds, landing } => {
                let root = Node::root(self);
                let node = if holds { root.holding(self)? } else { root };
                node.pile.locked(node.piece?, landing, self.physics)
            }
        }
    }
}

/// The best `width` nodes so far.
struct Beam<P: Stacking> {
    nodes: Vec<Node<P>>,
    width: usize,
}

impl<P: Stacking> Beam<P> {
    /// Keeps a node if it is among the best. One with the same worth as another is dropped, since
    /// it is most likely the same pile reached in another way.
    fn offer(&mut self, worth: f32, node: impl FnOnce() -> Node<P>) {
        if self.nodes.len() == self.width && worth <= self.nodes[self.width - 1].worth {
            return;
        }
        let place = self.nodes.partition_point(|better| better.worth > worth);
        if self.nodes.get(place).is_none_or(|next| next.worth != worth) {
            self.nodes.truncate(self.width - 1);
            self.nodes.insert(place, node());
        }
    }
}

struct Search<'a, P: Stacking> {
    sight: &'a WellView<P>,
    weights: &'a [f32],
    /// The move that every line must begin with, if any.
    opening: Option<Move>,
    found: Vec<Landing>,
}

impl<P: Stacking> Search<'_, P> {
    fn forced(&self, node: &Node<P>) -> Option<Move> {
        self.opening.filter(|_| node.first.is_none())
    }

    fn slide(&self, node: &Node<P>, beam: &mut Beam<P>) {
        for way in [Direction::Left, Direction::Right, Direction::Down] {
            if self.forced(node).is_none_or(|forced| forced == Move::Slide(way))
                && let Some(pile) = node.pile.slid(way, self.sight.physics)
            {
                let worth = pile.worth(self.weights, self.sight.physics);
                beam.offer(worth, || Node {
                    pile,
                    worth,
                    first: node.first.or(Some(Move::Slide(way))),
                    ..*node
                });
            }
        }
    }

    fn place(&mut self, node: &Node<P>, holds: bool, beam: &mut Beam<P>) {
        let (Some(piece), physics) = (node.piece, self.sight.physics) else { return };
        let room = FitMap::new(&node.pile.columns(), P::shape(piece), physics);
        let Some(start) =
            (if node.first.is_none() && !holds { Some(self.sight.at) } else { room.entry() })
        else {
            return;
        };
        match self.forced(node) {
            None => room.landings(start, &mut self.found),
            Some(Move::Place { holds: held, landing }) if held == holds => {
                self.found = vec![landing]
            }
            Some(_) => return,
        }
        for &landing in &self.found {
            if let Some(pile) = node.pile.locked(piece, landing, physics) {
                let (worth, first) = (
                    pile.worth(self.weights, physics),
                    node.first.or(Some(Move::Place { holds, landing })),
                );
                beam.offer(worth, || Node { pile, worth, piece: None, first, ..*node });
            }
        }
    }
}

/// Finds the best line, which must begin with `opening` if that is given. It is None if the first
/// piece must lose.
pub async fn best_line<P: Stacking>(
    sight: &WellView<P>,
    reach: SearchLimits,
    weights: &[f32],
    opening: Option<Move>,
) -> Option<Line> {
    let looks_ahead = reach.pieces > 1;
    // The first hold uses up a preview.
    let known = sight.previews.len() + usize::from(sight.held.is_some() || !sight.can_hold[1]);
    let (mut search, mut nodes) = (
        Search { sight, weights, opening, found: Vec::with_capacity(64) },
        vec![Node::root(sight)],
    );
    let pieces = known.clamp(1, reach.pieces);
    let mut pieces_short = pieces;
    for depth in 0..pieces {
        let mut slid = Beam { nodes: Vec::new(), width: reach.width.div_ceil(3) };
        for node in &mut nodes {
            node.piece = node.piece.or_else(|| node.take(sight));
            if looks_ahead {
                search.slide(node, &mut slid);
            }
        }
        let mut beam = Beam { nodes: Vec::new(), width: reach.width };
        for (index, node) in (1..).zip(nodes.iter().chain(&slid.nodes)) {
            search.place(node, false, &mut beam);
            if looks_ahead
                && sight.can_hold[depth.min(1)]
                && let Some(other) = node.holding(sight)
                && (other.piece != node.piece || search.forced(node).is_some())
            {
                search.place(&other, true, &mut beam);
            }
            if index % PILES_PER_PAUSE == 0 {
                pause().await;
            }
        }
        if beam.nodes.is_empty() {
            break;
        }
        (nodes, pieces_short) = (beam.nodes, pieces_short - 1);
    }
    Some(Line { first: nodes[0].first?, worth: nodes[0].worth, pieces_short })
}

pub(super) async fn plan<P: Stacking>(
    sight: &WellView<P>,
    reach: SearchLimits,
    weights: &[f32],
) -> Vec<Action> {
    let line = best_line(sight, reach, weights, None).await;
    let (holds, landing) = match line.map(|line| line.first) {
        Some(Move::Slide(way)) => return vec![Action::Slide(way)],
        Some(Move::Place { holds, landing }) => (holds, landing),
        // Every move loses.
        None => return vec![Action::HardDrop],
    };
    let room = FitMap::new(&sight.pile.columns(), landing.at.shape, sight.physics);
    let start = if holds { room.entry() } else { Some(sight.at) };
    let mut route = start
        .and_then(|start| room.route(start, landing.at, sight.pile.is_spin(landing)))
        .unwrap_or_default();
    if holds {
        route.insert(0, Action::Hold);
    }
    route.push(Action::HardDrop);
    route
}

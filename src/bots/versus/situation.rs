//! What a player sees of their own well in versus, and the way to a chosen place.

use crate::{
    bots::wells::{
        blocks::Stack,
        landings::{Columns, FitMap, Physics, cells},
    },
    rules::{
        Action,
        blocks::{Blocks, Spin},
        falling::{Placement, Shape},
    },
};

/// Where a piece locks. A shape other than the one in play means a hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub at: Placement,
    pub spin: Spin,
}

#[derive(Clone, Debug)]
pub struct Situation {
    pub columns: Columns,
    pub physics: Physics,
    /// The piece in play.
    pub at: Placement,
    pub held: Option<Shape>,
    pub can_hold: bool,
    pub previews: Vec<Shape>,
    /// What the bag still holds after the previews. It is empty if that is not known.
    pub bag: Vec<Shape>,
    pub is_back_to_back: bool,
    pub clears_in_a_row: u32,
    /// The rows of garbage that have yet to rise.
    pub incoming: u32,
}

/// Works out what is left in the bag by counting the pieces dealt. It is empty unless the counts
/// are those of whole bags and a part of one that ends with the previews.
fn left_in_bag(dealt: [u64; 7], previews: &[Shape]) -> Vec<Shape> {
    let fewest = dealt.into_iter().min().unwrap_or(0);
    let left: Vec<_> =
        Shape::ALL.into_iter().filter(|&shape| dealt[shape as usize] == fewest).collect();
    let mut drawn = previews.iter().rev().take(Shape::ALL.len() - left.len());
    let adds_up =
        dealt.iter().all(|&count| count <= fewest + 1) && drawn.all(|shape| !left.contains(shape));
    if adds_up { left } else { Vec::new() }
}

impl Situation {
    /// Returns what the player sees. It is None if no piece is in play.
    pub fn of(game: &Blocks) -> Option<Self> {
        let well = game.well();
        let ((_, at), sight) = (well.piece()?, Stack::see(game)?);
        let held = well.held().map(|piece| piece.shape);
        let previews: Vec<_> = game.previews().iter().map(|piece| piece.shape).collect();
        let mut dealt = game.shapes_of_round();
        for &shape in previews.iter().chain(&held).chain([&at.shape]) {
            dealt[shape as usize] += 1;
        }
        Some(Self {
            columns: sight.pile.columns,
            physics: Physics::of(well),
            at,
            held,
            can_hold: well.can_hold(),
            bag: left_in_bag(dealt, &previews),
            previews,
            is_back_to_back: game.is_back_to_back(),
            clears_in_a_row: game.clears_in_a_row(),
            incoming: game.incoming().fold(0, u32::saturating_add),
        })
    }

    /// Returns the shape that a hold would bring into play.
    fn alternative(&self) -> Option<Shape> {
        self.held.or(self.previews.first().copied()).filter(|_| self.can_hold)
    }

    /// Returns the actions of a move, ending with the hard drop. It is None if the piece cannot get
    /// there.
    pub fn route(&self, Move { at: goal, spin }: Move) -> Option<Vec<Action>> {
        let room = FitMap::new(&self.columns, goal.shape, self.physics);
        let holds = goal.shape != self.at.shape;
        if holds && self.alternative() != Some(goal.shape) {
            return None;
        }
        let (start, mut landings) = (if holds { room.entry()? } else { self.at }, Vec::new());
        room.landings(start, &mut landings);
        // Some shapes fill the same cells when they face another way.
        let wanted = cells(goal);
        let landing = (landings.iter())
            .filter(|landing| cells(landing.at).iter().all(|cell| wanted.contains(cell)))
            .min_by_key(|landing| landing.at.quarter_turns)?;
        let steps = room.route(start, landing.at, spin != Spin::None && landing.by_turning)?;
        let hold = holds.then_some(Action::Hold);
        Some(hold.into_iter().chain(steps).chain([Action::HardDrop]).collect())
    }

    /// Returns the actions of the chosen move. With nowhere to go, it drops the piece where it is.
    pub fn route_or_drop(&self, chosen: Option<Move>) -> Vec<Action> {
        chosen.and_then(|chosen| self.route(chosen)).unwrap_or_else(|| vec![Action::HardDrop])
    }
}

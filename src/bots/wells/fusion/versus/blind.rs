//! A well as it seems to a bot that overlooks one half of Fusion.

use crate::{
    bots::wells::{
        Stacking, WellView,
        fusion::{Cell, FusionStack, stack::Numbered},
        landings::{Columns, Landing, Physics},
    },
    rules::falling::Shape,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlindSpot {
    /// The bot takes every tile for a stone, and so foresees no merge.
    Numbers,
    /// The bot does not foresee that a full row goes.
    Rows,
}

#[derive(Clone, Copy)]
pub struct Blinkered(FusionStack, BlindSpot);

impl BlindSpot {
    pub fn hide(self, sight: &WellView<FusionStack>) -> WellView<Blinkered> {
        let WellView { mut pile, physics, piece, at, held, can_hold, ref previews } = *sight;
        if self == Self::Numbers {
            sight.pile.tiles().for_each(|(x, y, _)| pile.put(x, y, Cell::STONE));
        }
        let (pile, previews) = (Blinkered(pile, self), previews.clone());
        WellView { pile, physics, piece, at, held, can_hold, previews }
    }
}

impl Stacking for Blinkered {
    type Piece = Numbered;

    fn shape(piece: Numbered) -> Shape {
        FusionStack::shape(piece)
    }

    fn columns(&self) -> Columns {
        self.0.columns()
    }

    fn locked(&self, piece: Numbered, landing: Landing, physics: Physics) -> Option<Self> {
        let Self(stack, spot) = *self;
        let next = match spot {
            BlindSpot::Numbers => stack.locked(piece.of_stone(), landing, physics)?,
            // No row is ever full beside a column that stays empty.
            BlindSpot::Rows => {
                FusionStack { width: stack.width + 1, ..stack }.locked(piece, landing, physics)?
            }
        };
        Some(Self(FusionStack { width: stack.width, ..next }, spot))
    }

    fn worth(&self, weights: &[f32], physics: Physics) -> f32 {
        self.0.worth(weights, physics)
    }
}

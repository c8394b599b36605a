//! What a well is worth in Ascent, and which twist to take.

#[cfg(test)]
mod evidence;
#[cfg(test)]
mod tests;

use super::{
    FusionStack, Progress,
    stack::{height, value},
};
use crate::{
    bots::wells::landings::Physics,
    rules::{
        Number, Side,
        fusion::{Burden, Floor, Fusion, Mix, ROWS_PER_SLIDE},
    },
};

/// These are added to the weights of a marathon. A run is short, so the value that fusing throws
/// away is dearer, and a slide is what clears the rows of the floor.
const VALUE_LOST: f32 = -3.0;
const SLIDE: f32 = 4.0;
const HOLE: f32 = -0.5;
/// The weight of the danger that the coming rows add.
const RISING: f32 = -1.5;
const STONE: f32 = -1.0;
const ICE: f32 = -2.0;
/// Ice keeps its whole row from fusing, so it is best kept in few rows.
const ROW_WITH_ICE: f32 = -3.0;
/// An anchor stops slides, and more so the higher it hangs.
const ANCHOR_ROW: f32 = -0.25;
const WILD: f32 = 2.0;
const EMBER: f32 = -2.0;
/// A covered ember can hardly be merged in time.
const COVERED_EMBER: f32 = -1.0;

/// The rows count as a danger from this many pieces before they rise.
const WARNING: u32 = 2;
/// A column is a danger within this many rows of the rim.
const MARGIN: i32 = 7;
/// The trouble that one tile with each twist brings, in the order of `Twist::ALL`, and that of one
/// row from the floor under an empty well.
const TROUBLE_OF_TILE: [f32; 5] = [0.9, 1.5, -25.0, 2.5, 0.3];
const TROUBLE_OF_ROW: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    offer: Option<[Burden; 2]>,
    mix: Mix,
    floor: Floor,
    /// The count of pieces at which the floor next rises, and by how many rows.
    rises_at: u32,
    rows: u8,
}

impl Outlook {
    pub(super) fn of(game: &Fusion) -> Option<Self> {
        let ascent = game.ascent()?;
        Some(Self {
            offer: ascent.offer,
            mix: game.mix(),
            floor: game.floor()?,
            rises_at: game.well().pieces() as u32 + u32::from(game.floor_due_in()?),
            rows: ascent.rows_at_once(),
        })
    }

    /// Takes the burden that leaves less trouble for each piece. It is None unless the game waits
    /// for a choice.
    pub(super) fn choose(&self, stack: &FusionStack) -> Option<Side> {
        let rate = |every: u8| if every == 0 { 0.0 } else { 1.0 / f32::from(every) };
        let trouble = |burden: Burden| {
            let (mix, floor) = burden.added_to(self.mix, Some(self.floor));
            let tiles = mix.every.into_iter().zip(TROUBLE_OF_TILE);
            // A quicker floor is worse under a high stack.
            let of_row = TROUBLE_OF_ROW + stack.height() as f32;
            tiles.map(|(every, trouble)| trouble * rate(every)).sum::<f32>()
                + of_row * floor.map_or(0.0, |floor| rate(floor.every))
        };
        let [first, second] = self.offer?.map(trouble);
        Some(if second < first { Side::Second } else { Side::First })
    }

    /// Counts a run as lost once the floor would push its stack over the rim.
    pub(super) fn progress(&self, stack: &FusionStack, physics: Physics) -> Progress {
        let is_pushed_out = stack.counts.pieces >= self.rises_at
            && stack.height() + usize::from(self.rows) > physics.visible_rows as usize;
        if is_pushed_out { Progress::Lost } else { Progress::Open }
    }

    pub(super) fn bonus(&self, stack: &FusionStack, physics: Physics) -> f32 {
        let scale = value(stack.best[0].saturating_sub(Number::GOAL.0 - 1));
        let slides = f32::from(stack.slides)
            + f32::from(stack.rows_towards_slide) / f32::from(ROWS_PER_SLIDE);
        let holes = stack.masks.iter().map(|&mask| height(mask) as u32 - mask.count_ones());
        VALUE_LOST * stack.lost / (8.0 * scale)
            + SLIDE * slides
            + HOLE * holes.sum::<u32>() as f32
            + self.worth_of_floor(stack, physics)
            + worth_of_twists(stack)
    }

    /// Judges the well as if the coming rows had risen. Their gaps are unknown, so the search does
    /// not play them.
    fn worth_of_floor(&self, stack: &FusionStack, physics: Physics) -> f32 {
        let (pieces, rows) = (stack.counts.pieces, i32::from(self.rows));
        if pieces + WARNING < self.rises_at {
            return 0.0;
        }
        let rises = 1 + pieces.saturating_sub(self.rises_at) / u32::from(self.floor.every);
        let danger = |top: i32| (top + MARGIN - physics.visible_rows).max(0).pow(2);
        let tops = stack.masks[..stack.width].iter().map(|&mask| height(mask) as i32);
        let added: i32 = tops.map(|top| danger(top + rises as i32 * rows) - danger(top)).sum();
        RISING * added as f32 / 4.0
    }
}

fn worth_of_twists(stack: &FusionStack) -> f32 {
    if !stack.has_twists {
        return 0.0;
    }
    let (mut worth, mut rows_with_ice) = (0.0, 0_u32);
    for x in 0..stack.width {
        let column = stack.column(x);
        for (y, cell) in column.iter().enumerate().filter(|(_, cell)| cell.has_twist()) {
            rows_with_ice |= u32::from(cell.is_ice()) << y;
            worth += match cell.ember() {
                Some(_) if y + 1 < column.len() => EMBER + COVERED_EMBER,
                Some(_) => EMBER,
                None if cell.is_ice() => ICE,
                None if cell.is_anchor() => ANCHOR_ROW * y as f32,
                None if cell.is_wild() => WILD,
                None => STONE,
            };
        }
    }
    worth + ROW_WITH_ICE * rows_with_ice.count_ones() as f32
}

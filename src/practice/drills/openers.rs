//! The shapes that players build from the first bag.

use rand::{RngExt, seq::SliceRandom};

use super::{Drill, Exercise, builder::Builder};
use crate::rules::{
    Face, Generator, Grid, Pos,
    blocks::WIDTH,
    falling::{Placement, Shape},
    notation::{self, Rows},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opener {
    Tki,
    Mko,
    Albatross,
    Hachispin,
    DtCannon,
    PerfectClear,
}

/// Each opener's name, the rows that its T-spin clears if the first bag has one, and its six pieces.
const OPENERS: [(&str, u32, &[&str]); 6] = [
    ("tki", 2, &[".......J..", "L..ZZ.SJJJ", "L...ZZSSOO", "LL.IIIISOO"]),
    ("mko", 0, &["S.....Z..I", "SS...ZZ..I", "JS...ZLOOI", "JJJ.LLLOOI"]),
    ("albatross", 2, &["...ZZ....I", "S...ZZJJJI", "SS.OOLLLJI", ".S.OOL...I"]),
    ("hachispin", 1, &["......Z...", "I....ZZ...", "I.JJJZ....", "ILLLJOO.SS", "IL...OOSS."]),
    ("dt-cannon", 0, &["......I...", "....SSIZZ.", "OO.SSLIJZZ", "OO.LLLIJJJ"]),
    ("perfect-clear-opener", 0, &["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]),
];

impl Opener {
    pub fn name(self) -> &'static str {
        OPENERS[self as usize].0
    }

    pub fn ends_with_a_spin(self) -> bool {
        OPENERS[self as usize].1 > 0
    }

    pub fn rows(self) -> Rows {
        notation::read_letters(OPENERS[self as usize].2).expect("the openers are valid")
    }

    fn placements(self, is_mirrored: bool) -> Vec<Placement> {
        let rows = self.rows();
        let of_shape = |shape| {
            let cells = (0..)
                .zip(rows.iter().rev())
                .flat_map(|(y, row)| (0..).zip(row).map(move |(x, face)| (Pos::new(x, y), face)));
            let own =
                cells.filter(|(_, face)| **face == Some(Face::Shape(shape))).map(|(cell, _)| cell);
            let at = Placement::covering(shape, &Vec::from_iter(own))?;
            Some(if is_mirrored { at.mirrored(WIDTH) } else { at })
        };
        Shape::ALL.into_iter().filter_map(of_shape).collect()
    }

    /// Returns whether all that has been built is part of the opener, or of its mirror image.
    pub(super) fn has_room_for(self, grid: &Grid) -> bool {
        [false, true].into_iter().any(|is_mirrored| covers(&self.placements(is_mirrored), grid))
    }

    /// Returns the pieces of the solution, or their mirror images if the player is building those.
    /// The T of a spin shows only once the rest is built.
    pub(super) fn placements_around(self, grid: &Grid, solution: &[Placement]) -> Vec<Placement> {
        let shown = if grid.tiles().count() == 24 { solution } else { &solution[..6] };
        let mirrored = || shown.iter().map(|at| at.mirrored(WIDTH)).collect();
        [shown.to_vec(), mirrored()]
            .into_iter()
            .find(|all: &Vec<_>| covers(all, grid))
            .unwrap_or_default()
    }

    pub(super) fn exercise(self, rng: &mut Generator) -> Option<Exercise> {
        let mut bag = Shape::ALL;
        bag.shuffle(rng);
        let places = self.placements(rng.random());
        let mut builder = build(Builder::new(Default::default()), &bag, None, &places)?;
        if self.ends_with_a_spin() {
            builder.spin(OPENERS[self as usize].1)?;
        }
        Some(builder.finish(Drill::Opener(self), Rows::new(), bag.into(), rng))
    }
}

fn covers(places: &[Placement], grid: &Grid) -> bool {
    grid.tiles().all(|(cell, _)| places.iter().any(|at| at.cells().contains(&cell)))
}

/// Puts each piece in its place, with the hold where that helps. The one that is left over ends in
/// play.
fn build(
    mut builder: Builder,
    queue: &[Shape],
    held: Option<Shape>,
    places: &[Placement],
) -> Option<Builder> {
    if builder.placements.len() == places.len() {
        if held.is_some() {
            builder.hold();
        }
        return Some(builder);
    }
    let (current, later) = (queue.first().copied(), queue.get(1..).unwrap_or_default());
    let swapped = match held {
        Some(_) => (held, current, later),
        None => (later.first().copied(), current, later.get(1..).unwrap_or_default()),
    };
    [(false, (current, held, later)), (true, swapped)].into_iter().find_map(
        |(holds, (shape, held, later))| {
            let mut next = builder.clone();
            if holds {
                next.hold();
            }
            next.place(*places.iter().find(|at| Some(at.shape) == shape)?, false)?;
            build(next, later, held, places)
        },
    )
}

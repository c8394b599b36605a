//! Draws the exercises in a well of Blocks. Each function gives up on a bad draw, and is asked again.

use rand::{RngExt, seq::SliceRandom};

use super::{
    Drill, Exercise,
    builder::{Builder, full_rows, grey_rows, toggled},
};
use crate::{
    bots::wells::{
        blocks::clear,
        landings::{Columns, WIDEST, cells},
    },
    rules::{
        Generator, Pos,
        falling::{Placement, Shape},
    },
};

/// The slots of a T-spin double and a triple: the rows that they clear, and their columns as bits
/// from the floor up.
const SLOTS: [(u32, &[u64]); 2] =
    [(2, &[0b101, 0b000, 0b001]), (3, &[0b11111, 0b10000, 0b00101, 0b00111])];
/// A player may take this many pieces more than the solution of a downstack does.
const SPARE_PIECES: u64 = 3;

fn filled(height: u32) -> u64 {
    (1 << height) - 1
}

fn shuffled_shapes(rng: &mut Generator) -> [Shape; 7] {
    let mut shapes = Shape::ALL;
    shapes.shuffle(rng);
    shapes
}

/// Takes `count` different pieces off the top of a stack, each with a cell in `wanted`. Returns them
/// in the order that puts them back.
fn lift_pieces(
    columns: &mut Columns,
    count: usize,
    wanted: impl Fn(Pos) -> bool,
    rng: &mut Generator,
) -> Option<Vec<Placement>> {
    let mut lifted = Vec::new();
    for shape in shuffled_shapes(rng).into_iter().filter(|&shape| shape != Shape::T || count > 2) {
        let is_on_top = |at: &Placement| {
            let is_filled = |cell: &Pos| {
                cell.y >= 0
                    && columns.get(cell.x as usize).is_some_and(|column| column >> cell.y & 1 == 1)
            };
            cells(*at).iter().all(is_filled)
                && cells(*at).into_iter().any(&wanted)
                && cells(*at)
                    .iter()
                    .all(|cell| toggled(*columns, *at)[cell.x as usize] >> cell.y == 0)
        };
        let corners = (-2..WIDEST as i32).flat_map(|x| (-2..8).map(move |y| Pos::new(x, y)));
        let all = corners.flat_map(|corner| {
            (0..4).map(move |quarter_turns| Placement { shape, corner, quarter_turns })
        });
        let mut places = Vec::from_iter(all.filter(is_on_top));
        places.shuffle(rng);
        if let Some(&at) = places.first().filter(|_| lifted.len() < count) {
            *columns = toggled(*columns, at);
            lifted.insert(0, at);
        }
    }
    (lifted.len() == count && full_rows(columns) == 0).then_some(lifted)
}

fn put_back(columns: Columns, lifted: &[Placement]) -> Option<Builder> {
    let mut builder = Builder::new(columns);
    for (place, &at) in lifted.iter().enumerate() {
        // Rows that went too soon would move the places of the later pieces.
        builder.place(at, false).filter(|&cleared| cleared == 0 || place + 1 == lifted.len())?;
    }
    Some(builder)
}

pub fn t_spin(level: usize, rng: &mut Generator) -> Option<Exercise> {
    let (rows, slot) = SLOTS[usize::from(level >= 4 && rng.random_ratio(1, 4))];
    let first = rng.random_range(0..=(WIDEST - slot.len()) as u32) as usize;
    let mut columns: Columns = std::array::from_fn(|x| match x.checked_sub(first) {
        Some(place) => slot
            .get(place)
            .copied()
            .unwrap_or_else(|| filled(rows + u32::from(rng.random_ratio(1, 3)))),
        None => filled(2 * rows - 1 + rng.random_range(0..2)),
    });
    let mut middle = first as i32 + 1;
    if rng.random() {
        columns.reverse();
        middle = WIDEST as i32 - 1 - middle;
    }
    let is_near = |cell: Pos| (cell.x - middle).abs() <= 2;
    let lifted = lift_pieces(&mut columns, level.div_ceil(3).min(2), is_near, rng)?;
    let mut builder = put_back(columns, &lifted)?;
    builder.spin(rows)?;
    let queue = builder.shapes();
    Some(builder.finish(Drill::TSpin, grey_rows(&columns), queue, rng))
}

pub fn perfect_clear(level: usize, rng: &mut Generator) -> Option<Exercise> {
    let (rows, pieces) = (if level < 2 { 3 } else { 4 }, (2 + level.div_ceil(3)).min(5));
    let (mut columns, middle) = ([filled(rows); WIDEST], rng.random_range(1..WIDEST as i32 - 1));
    let lifted = lift_pieces(
        &mut columns,
        pieces,
        |cell| 2 * (cell.x - middle).abs() <= pieces as i32,
        rng,
    )?;
    // The pieces go back in order, but rows may clear on the way, so each is moved down by those.
    let (mut builder, mut whole) = (Builder::new(columns), columns);
    for at in lifted {
        let gone = (full_rows(&whole) & filled(at.lowest_row() as u32)).count_ones() as i32;
        builder.place(Placement { corner: at.corner + Pos::new(0, -gone), ..at }, false)?;
        whole = toggled(whole, at);
    }
    let queue = builder.shapes();
    Some(builder.finish(Drill::PerfectClear, grey_rows(&columns), queue, rng))
}

pub fn four_wide(level: usize, rng: &mut Generator) -> Option<Exercise> {
    let (pieces, first) = ((4 + level / 2).min(12), [0, 3, 6][rng.random_range(0..3_u32) as usize]);
    let mut columns = [filled(pieces as u32 + 1); WIDEST];
    let mut rest = [[1, 1, 1, 0], [3, 1, 0, 0], [1, 1, 0, 1]][rng.random_range(0..3_u32) as usize];
    if rng.random() {
        rest.reverse();
    }
    columns[first..first + 4].copy_from_slice(&rest);
    let (mut builder, mut bag) = (Builder::new(columns), Vec::new());
    for _ in 0..pieces {
        if bag.is_empty() {
            bag.extend(shuffled_shapes(rng));
        }
        let mut places = Vec::from_iter(bag.iter().flat_map(|&shape| builder.landings(shape)));
        places.retain(|&at| full_rows(&toggled(builder.columns, at)).count_ones() == 1);
        places.shuffle(rng);
        let at = *places.first()?;
        builder.place(at, false)?;
        bag.retain(|&shape| shape != at.shape);
    }
    let queue = builder.shapes();
    Some(builder.finish(Drill::FourWide, grey_rows(&columns), queue, rng))
}

pub fn downstack(level: usize, rng: &mut Generator) -> Option<Exercise> {
    let rows = (3 + level as u32 / 3).min(8);
    let (mut columns, mut gap) = ([filled(rows); WIDEST], 0);
    for y in 0..rows {
        gap = (gap + rng.random_range(1..WIDEST as u32) as usize) % WIDEST;
        columns[gap] ^= 1 << y;
    }
    let (mut builder, mut grey, mut bag) = (Builder::new(columns), rows, Vec::new());
    while grey > 0 {
        if bag.is_empty() {
            bag.extend(shuffled_shapes(rng));
        }
        // A player can choose between two pieces by the hold, and so does the solution.
        let places = bag.iter().take(2).flat_map(|&shape| builder.landings(shape));
        let at = places.min_by_key(|&at| burden(toggled(builder.columns, at), grey))?;
        grey -= (builder.place(at, false)? & filled(grey)).count_ones();
        bag.retain(|&shape| shape != at.shape);
        if builder.placements.len() > 3 * rows as usize {
            return None;
        }
    }
    let queue = builder.shapes();
    let exercise = builder.finish(Drill::Downstack, grey_rows(&columns), queue, rng);
    Some(Exercise { moves: exercise.moves + SPARE_PIECES, ..exercise })
}

/// Returns a figure that is low if the lowest `grey` rows will be easy to reach.
fn burden(mut columns: Columns, grey: u32) -> u32 {
    let grey = grey - (clear(&mut columns) & filled(grey)).count_ones();
    let of_column = |&column: &u64| {
        let (above, gaps) = (column >> grey, !column & filled(grey));
        let height = u64::BITS - above.leading_zeros();
        let depth = grey - (u64::BITS - gaps.leading_zeros());
        let weight = if gaps == 0 { 0 } else { 24 >> depth };
        height * height + weight * height + 12 * (height - above.count_ones())
    };
    200 * grey + columns.iter().map(of_column).sum::<u32>()
}

//! The 2048 slide, shared by 2048 and Fusion.

use super::{Direction, Face, Grid, Merge, Points, Pos, Tile};

/// What a slide did.
#[derive(Debug, Default)]
pub struct Slid {
    pub changed: bool,
    pub merges: Vec<Merge>,
}

impl Slid {
    /// The sum of the new tiles.
    pub fn points(&self) -> Points {
        self.merges.iter().map(|merge| merge.number.value()).sum()
    }
}

/// Slides the tiles of `line` towards its first cell. Equal neighbours merge, the pair nearest
/// that cell first, and a tile merges only once.
pub fn slide_line(grid: &mut Grid, line: &[Pos], slid: &mut Slid) {
    let mut filled = 0;
    let mut unmerged: Option<Tile> = None;
    for &from in line {
        let Some(tile) = grid.take(from) else { continue };
        let partner = unmerged.take().filter(|ahead| ahead.face == tile.face);
        if let (Some(partner), Some(number)) = (partner, tile.number()) {
            let (at, number) = (line[filled - 1], number.doubled());
            grid.put(at, Tile { face: Face::Number(number), ..partner });
            slid.merges.push(Merge { at, kept: partner.id, absorbed: tile.id, number });
            slid.changed = true;
        } else {
            grid.put(line[filled], tile);
            slid.changed |= line[filled] != from;
            unmerged = Some(tile);
            filled += 1;
        }
    }
}

/// Slides every line of the grid towards one wall.
pub fn slide_grid(grid: &mut Grid, direction: Direction) -> Slid {
    let line_count = match direction {
        Direction::Left | Direction::Right => grid.height(),
        Direction::Up | Direction::Down => grid.width(),
    };
    let mut slid = Slid::default();
    for index in 0..line_count {
        let line: Vec<Pos> = match direction {
            Direction::Left => grid.row(index).collect(),
            Direction::Right => grid.row(index).rev().collect(),
            Direction::Down => grid.column(index).collect(),
            Direction::Up => grid.column(index).rev().collect(),
        };
        slide_line(grid, &line, &mut slid);
    }
    slid
}

/// Whether a slide would change anything.
pub fn can_slide(grid: &Grid, direction: Direction) -> bool {
    grid.tiles().any(|(pos, tile)| {
        let ahead = pos + direction.step();
        grid.is_free(ahead) || grid.get(ahead).is_some_and(|other| other.face == tile.face)
    })
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::rules::{
        notation::write_numbers,
        testing::{numbers, random_grid, seeds, tile_sum},
    };

    #[test]
    fn a_tile_merges_once_and_the_pair_nearest_the_wall_goes_first() {
        let mut grid = numbers(4, &["2 2 4 .", "2 2 2 2", ". 2 2 2", ". . . 8"]);
        let slid = slide_grid(&mut grid, Direction::Left);
        assert_eq!(write_numbers(&grid, 4), ["4 4 . .", "4 4 . .", "4 2 . .", "8 . . ."]);
        assert_eq!(slid.points(), 16);
    }

    #[test]
    fn slides_keep_the_sum_and_change_the_grid_exactly_when_they_say() {
        for (seed, mut rng) in seeds(500) {
            let size = rng.random_range(3..=8);
            let before = random_grid(&mut rng, size, size, size);
            for direction in Direction::ALL {
                let mut after = before.clone();
                let slid = slide_grid(&mut after, direction);
                assert_eq!(tile_sum(&after), tile_sum(&before), "seed {seed}");
                assert_eq!(slid.changed, after != before, "seed {seed}");
                assert_eq!(slid.changed, can_slide(&before, direction), "seed {seed}");
                assert_eq!(after.tiles().count() + slid.merges.len(), before.tiles().count());
            }
        }
    }
}

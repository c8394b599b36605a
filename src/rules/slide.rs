//! The 2048 slide, shared by 2048 and Fusion.

use super::{Direction, Grid, Merge, Points, Pos, Tile};

/// What a slide did.
#[derive(Debug, Default)]
pub struct Slid {
    pub changed: bool,
    pub merges: Vec<Merge>,
}

impl Slid {
    /// Returns the points for the slide, which are the sum of the merged tiles.
    pub fn points(&self) -> Points {
        self.merges.iter().map(|merge| merge.number.value()).sum()
    }
}

/// Slides the tiles of a line of `length` cells in `direction`, towards its cell `front`. Equal
/// neighbours merge, the pair nearest the front first, and a tile merges only once. An anchor
/// stays where it is, and is the front for the tiles behind it.
pub fn slide_line(grid: &mut Grid, front: Pos, length: i32, direction: Direction, slid: &mut Slid) {
    // Loading a long game is mostly this loop, so it walks the cells by index.
    let (width, step) = (grid.width(), direction.step());
    let (first, stride) = (front.y * width + front.x, -(step.y * width + step.x));
    let index = |place: i32| (first + place * stride) as usize;
    let cells = grid.cells_mut();
    let mut filled = 0;
    let mut unmerged: Option<Tile> = None;
    for place in 0..length {
        let Some(tile) = cells[index(place)] else { continue };
        if let Some(ahead) = unmerged.take()
            && let Some(face) = ahead.face.merged_with(tile.face)
            && let Some(number) = face.number()
        {
            let behind = filled - 1;
            let at = Pos::new(front.x - behind * step.x, front.y - behind * step.y);
            cells[index(behind)] = Some(Tile { face, ..ahead });
            let from = [ahead.face, tile.face];
            slid.merges.push(Merge { at, kept: ahead.id, absorbed: tile.id, number, from });
        } else {
            let to = if tile.face.is_anchor() { place } else { filled };
            (cells[index(to)], unmerged, filled) = (Some(tile), Some(tile), to + 1);
        }
        if place >= filled {
            cells[index(place)] = None;
            slid.changed = true;
        }
    }
}

/// Slides every line of the grid towards one wall.
pub fn slide_grid(grid: &mut Grid, direction: Direction) -> Slid {
    let (width, height) = (grid.width(), grid.height());
    let is_sideways = matches!(direction, Direction::Left | Direction::Right);
    let (lines, length) = if is_sideways { (height, width) } else { (width, height) };
    let mut slid = Slid::default();
    for line in 0..lines {
        let front = match direction {
            Direction::Left => Pos::new(0, line),
            Direction::Right => Pos::new(width - 1, line),
            Direction::Down => Pos::new(line, 0),
            Direction::Up => Pos::new(line, height - 1),
        };
        slide_line(grid, front, length, direction, &mut slid);
    }
    slid
}

/// Returns whether a slide would change anything.
pub fn can_slide(grid: &Grid, direction: Direction) -> bool {
    grid.tiles().any(|(pos, tile)| {
        let ahead = pos + direction.step();
        let merges =
            grid.get(ahead).is_some_and(|other| other.face.merged_with(tile.face).is_some());
        merges || (grid.is_free(ahead) && !tile.face.is_anchor())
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

//! The three things that happen to a Fusion well: falls, clears and merges.

use crate::rules::{
    ClearedRow, Direction, Grid, Number, Points, Pos, Tile, TileMint,
    slide::{Slid, slide_line},
};

/// One step of settling. Its message explains why a given board has not settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Step {
    #[error("some tiles would fall")]
    Fall,
    #[error("a row is full")]
    Clear,
    #[error("a tile sits on an equal one")]
    Merge,
}

/// Returns the first step that applies, or None if the well has settled.
pub(super) fn next_step(grid: &Grid) -> Option<Step> {
    unrest(grid).map(|(step, _)| step)
}

/// Returns the first step that applies and a row that it applies to, or None if the well has
/// settled.
pub(super) fn unrest(grid: &Grid) -> Option<(Step, i32)> {
    let sits_on_equal = |&(pos, tile): &(Pos, Tile)| {
        grid.get(pos + Direction::Down.step())
            .is_some_and(|below| below.face.merged_with(tile.face).is_some())
    };
    // Tiles on top of each other are one group, so at first only the floor and anchors hold
    // anything up.
    let is_loose =
        |group: &Group| group.iter().all(|(pos, tile)| pos.y > 0 && !tile.face.is_anchor());
    (groups(grid).into_iter().find(is_loose).map(|group| (Step::Fall, group[0].0.y)))
        .or_else(|| Some((Step::Clear, (0..grid.height()).find(|&y| grid.is_row_full(y))?)))
        .or_else(|| grid.tiles().find(sits_on_equal).map(|(pos, _)| (Step::Merge, pos.y)))
}

type Group = Vec<(Pos, Tile)>;

/// Returns the sets of tiles that touch side to side or top to bottom.
fn groups(grid: &Grid) -> Vec<Group> {
    let mut ungrouped = grid.clone();
    let mut groups = Vec::new();
    for (start, _) in grid.tiles() {
        let mut group = Group::new();
        let mut frontier = vec![start];
        while let Some(pos) = frontier.pop() {
            if let Some(tile) = ungrouped.take(pos) {
                group.push((pos, tile));
                frontier.extend(Direction::ALL.map(|direction| pos + direction.step()));
            }
        }
        if !group.is_empty() {
            groups.push(group);
        }
    }
    groups
}

/// Drops all loose groups together, a row at a time, until each rests.
pub(super) fn fall(grid: &mut Grid) {
    let down = Direction::Down.step();
    let mut loose = groups(grid);
    // From here on the grid holds only what rests.
    *grid = Grid::new(grid.width(), grid.height());
    while !loose.is_empty() {
        let rests = |group: &Group| {
            group.iter().any(|&(pos, tile)| tile.face.is_anchor() || !grid.is_free(pos + down))
        };
        match loose.iter().position(rests) {
            Some(index) => {
                loose.swap_remove(index).into_iter().for_each(|(pos, tile)| grid.put(pos, tile))
            }
            None => loose.iter_mut().flatten().for_each(|(pos, _)| *pos = *pos + down),
        }
    }
}

/// Removes the full rows and fuses each. Returns them with their points.
pub(super) fn clear(grid: &mut Grid, mint: &mut TileMint) -> (Vec<ClearedRow>, Points) {
    let full_rows = grid.remove_full_rows();
    let mut points = match full_rows.len() {
        count @ ..4 => [0, 100, 300, 500][count],
        count => 200 * count as Points,
    };
    let mut rows = Vec::new();
    for (y, tiles) in full_rows {
        let numbers = || tiles.iter().filter_map(|tile| tile.number());
        let sum: Points = numbers().map(Number::value).sum();
        let fused = (sum > 0).then(|| Number::at_most(sum));
        points +=
            fused.filter(|&fused| numbers().all(|number| number < fused)).map_or(0, Number::value);
        rows.push(ClearedRow { y, tiles, fused: fused.map(|fused| mint.numbered(fused)) });
    }
    (rows, points)
}

/// Slides each unbroken run of each column towards its own lowest cell.
pub(super) fn merge(grid: &mut Grid) -> Slid {
    let mut slid = Slid::default();
    for x in 0..grid.width() {
        let column: Vec<Pos> = grid.column(x).collect();
        let runs: Vec<&[Pos]> = column.split(|&pos| grid.is_free(pos)).collect();
        for run in runs.into_iter().filter(|run| !run.is_empty()) {
            slide_line(grid, run[0], run.len() as i32, Direction::Down, &mut slid);
        }
    }
    slid
}

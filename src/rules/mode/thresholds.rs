//! What each mode's medals take, from bronze to diamond. `docs/reference/modes.md` gives the
//! reasons.

use super::Finish;
use crate::rules::{
    Choice, Options, Points,
    blocks::{self, DRILL_TARGETS},
    falling::ROWS_PER_LEVEL,
    journey, puzzle,
};

/// Nobody reaches a goal beyond this exponent, and its times would fit on no screen.
const FARTHEST_GOAL: u8 = 20;

pub(super) fn fusion_marathon(options: Options) -> [Points; 4] {
    if options.is_on(Choice::Wide) {
        [2500, 15_000, 50_000, 150_000]
    } else {
        [2000, 12_000, 40_000, 100_000]
    }
}

/// Returns twice a marathon's scores, since a player has all the time and undo in Zen.
pub(super) fn fusion_zen(options: Options) -> [Points; 4] {
    fusion_marathon(options).map(|score| 2 * score)
}

pub(super) fn fusion_race(options: Options) -> [Points; 4] {
    if options.is_on(Choice::Wide) { [450, 290, 210, 170] } else { [500, 330, 240, 170] }
}

pub(super) fn puzzles(options: Options) -> [Points; 4] {
    [3, 15, 30, puzzle::count(options.mode()).into()]
}

/// Returns the scores of a marathon. Each medal stands for a number of rows, at so many points for
/// each row and level.
pub(super) fn blocks_marathon(options: Options) -> [Points; 4] {
    let last_row = Some(options.get(Choice::Rows)).filter(|&rows| rows > 0).unwrap_or(200);
    let rows = [20, 60, 120, last_row.into()];
    let points = if options.is_classic() { [100, 110, 130, 175] } else { [100, 125, 175, 300] };
    let level_at = |row| Points::from(u32::from(options.get(Choice::Level)) + row / ROWS_PER_LEVEL);
    let score = |medal: usize| points[medal] * (0..rows[medal]).map(level_at).sum::<Points>();
    std::array::from_fn(|medal| round_score(score(medal)))
}

pub(super) fn sprint(options: Options) -> [Points; 4] {
    time_for_rows(options, [3750, 2250, 1500, 1000])
}

pub(super) fn dig(options: Options) -> [Points; 4] {
    time_for_rows(options, [12_000, 6000, 3500, 2000])
}

pub(super) fn ultra(options: Options) -> [Points; 4] {
    let per_minute = if options.is_classic() {
        [1000, 3500, 7500, 12_000]
    } else {
        [1000, 4000, 10_000, 20_000]
    };
    per_minute.map(|points| round_score(points * seconds(options) / 60))
}

pub(super) fn master(_: Options) -> [Points; 4] {
    blocks::medal_grades()
}

/// Returns the times at which the flood is 15 rows ahead of a player with each of Dig's medals.
pub(super) fn survival(_: Options) -> [Points; 4] {
    [75_000, 105_000, 150_000, 270_000]
}

pub(super) fn blocks_zen(_: Options) -> [Points; 4] {
    [3000, 20_000, 100_000, 500_000]
}

pub(super) fn versus(_: Options) -> [Points; 4] {
    [1, 3, 5, 7]
}

/// Returns the pieces that each medal allows in the drill, where each miss costs a piece.
pub(super) fn finesse(_: Options) -> [Points; 4] {
    [20, 8, 3, 0].map(|misses| (DRILL_TARGETS + misses).into())
}

/// Returns the scores of Classic. Each is about the score at which a tile is made, which is (n − 1)
/// × 2ⁿ for 2ⁿ.
pub(super) fn classic(options: Options) -> [Points; 4] {
    match options.get(Choice::Size) {
        3 => [300, 800, 2000, 4000],
        4 => [2000, 9000, 20_000, 100_000],
        5 => [9000, 50_000, 200_000, 1_000_000],
        6 => [20_000, 100_000, 500_000, 2_000_000],
        _ => [50_000, 200_000, 1_000_000, 4_000_000],
    }
}

pub(super) fn tile_race(options: Options) -> [Points; 4] {
    let goal: Points = 1 << options.get(Choice::Goal).min(FARTHEST_GOAL);
    // A few moves more bring the last tiles together.
    let moves = goal * 10 / tenths_dealt(options) + 4;
    [2000, 1000, 500, 250].map(|move_ms| round_time(moves * move_ms * 100 / pace_percent(options)))
}

/// Returns the scores of 2048 against the clock. A small grid fills up before the time does, so no
/// medal takes more than in Classic.
pub(super) fn timed_tiles(options: Options) -> [Points; 4] {
    let (in_three_minutes, untimed) = ([1000, 4000, 9000, 15_000], classic(options));
    let share = seconds(options) * tenths_dealt(options) * pace_percent(options);
    let score = |medal: usize| in_three_minutes[medal] * share / (180 * 22 * 100);
    std::array::from_fn(|medal| round_score(score(medal)).min(untimed[medal]))
}

/// Returns what a move of 2048 adds to the grid on average, in tenths.
fn tenths_dealt(options: Options) -> Points {
    if options.is_on(Choice::EvenOdds) { 30 } else { 22 }
}

/// Returns the pace of play on a grid, in percent. A roomy grid forgives careless moves, so it is
/// played faster.
fn pace_percent(options: Options) -> Points {
    match options.get(Choice::Size) {
        ..=4 => 100,
        5 => 150,
        _ => 200,
    }
}

fn seconds(options: Options) -> Points {
    match options.spec().finish {
        Finish::Seconds(seconds) => seconds.into(),
        _ => unreachable!("a mode that does not end by the clock needs thresholds of its own"),
    }
}

fn time_for_rows(options: Options, row_ms: [Points; 4]) -> [Points; 4] {
    let rows = match options.spec().finish {
        Finish::Rows(rows) => rows,
        _ => options.get(Choice::Rows).into(),
    };
    row_ms.map(|ms| round_time(ms * Points::from(rows)))
}

/// Rounds a score to two significant figures.
fn round_score(score: Points) -> Points {
    nearest(score, Points::pow(10, score.max(10).ilog10() - 1))
}

fn round_time(ms: Points) -> Points {
    let step_seconds = match ms / 1000 {
        ..20 => 1,
        20..120 => 5,
        120..600 => 15,
        600..3600 => 60,
        _ => 600,
    };
    nearest(ms, step_seconds * 1000)
}

fn nearest(value: Points, step: Points) -> Points {
    (value + step / 2) / step * step
}

/// Returns counts of stars. The last is all of them.
pub(super) fn journey(_: Options) -> [Points; 4] {
    [20, 70, 130, Points::from(3 * journey::LEVELS)]
}

/// Returns scores that follow the bots' runs, which `docs/reference/ascent.md` gives.
pub(super) fn ascent(_: Options) -> [Points; 4] {
    [10_000, 25_000, 45_000, 120_000]
}

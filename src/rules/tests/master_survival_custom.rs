//! Master, Survival and the custom game.

use super::{play_sensibly, start, well_of};
use crate::rules::{
    Action::{HardDrop, Hold},
    Ending, Event, Game, Header, Recording,
    blocks::grade,
    falling::{Curve, Timing},
    testing::options,
};

#[test]
fn master_gets_ever_faster_up_to_instant_gravity() {
    let timings = Vec::from_iter((1..=21).map(|level| Curve::Master.timing(level)));
    let is_no_slower = |a: &Timing, b: &Timing| {
        a.row.0 >= b.row.0 && a.lock_ms >= b.lock_ms && a.entry_ms >= b.entry_ms
    };
    assert!(timings.is_sorted_by(is_no_slower));
    assert_eq!(timings.iter().position(|timing| timing.row.0 == 0), Some(10));
    assert_eq!((timings[20].lock_ms, timings[20].entry_ms), (260, 68));
    assert_eq!([0, 2999, 3000, 450_000].map(grade), ["D", "D", "C", "M"]);
}

#[test]
fn master_takes_a_split_after_each_section() {
    let mut played = Recording::new(Header::new(options("game=blocks&mode=master"), 2));
    play_sensibly(&mut played, 320, 70);
    let rows = played.game.board().rows_that_count();
    assert!((20..40).contains(&rows), "{rows}");
    assert_eq!(played.game.splits().as_slice().len(), 1);
}

/// Returns the times at which garbage rose, up to `ms` or the end of the game.
fn rises(game: &mut Game, ms: u64) -> Vec<u64> {
    let mut times = Vec::new();
    while game.elapsed_ms() < ms && game.ending().is_none() {
        if game.tick().contains(&Event::GarbageRose(1)) {
            times.push(game.elapsed_ms());
        }
    }
    times
}

#[test]
fn in_survival_garbage_rises_ever_faster_until_the_well_is_full() {
    let mut game = start("game=blocks&mode=survival", 1);
    let times = rises(&mut game, 600_000);
    let waits = Vec::from_iter(times.windows(2).map(|pair| pair[1] - pair[0]));
    assert!(times[0] == 6000 && waits.len() > 5 && waits.is_sorted_by(|a, b| a > b), "{times:?}");
    assert_eq!(game.ending(), Some(Ending::Stuck));
}

#[test]
fn a_custom_game_has_the_rules_that_were_chosen() {
    let query = "game=blocks&mode=custom&width=6&height=12&gravity=0&previews=2&hold=0&invisible=1";
    let mut game = start(query, 1);
    assert_eq!((game.board().grid().width(), game.board().visible_rows()), (6, 12));
    assert_eq!(well_of(&game).previews().len(), 2);
    assert_eq!(game.act(&[Hold]), [Event::Refused(Hold)]);
    game.act(&[HardDrop]);
    let at = game.piece_corner();
    game.wait(5000);
    assert_eq!(game.piece_corner(), at);
    assert_eq!(
        (game.board().grid().tiles().count(), game.board().tiles().count()),
        (4, 4),
        "only the piece shows"
    );
    assert_eq!(options(query).medals(), None);
}

#[test]
fn custom_garbage_keeps_its_delay_and_moves_its_gap_as_often_as_it_is_messy() {
    for (messiness, moves) in [(0, 0), (100, 9)] {
        let mut game = start(
            &format!("game=blocks&mode=custom&gravity=0&garbage-delay=2&messiness={messiness}"),
            1,
        );
        assert_eq!(rises(&mut game, 20_000), Vec::from_iter((1..=10).map(|row| 2000 * row)));
        let grid = game.board().grid();
        let gaps = Vec::from_iter((0..10).map(|y| grid.row(y).position(|cell| grid.is_free(cell))));
        assert_eq!(gaps.windows(2).filter(|pair| pair[0] != pair[1]).count(), moves);
    }
}

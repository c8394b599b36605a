//! Games at the edge of what a file can hold. None may cost the player another.

use std::sync::Arc;

use super::{Memory, played, played_with};
use crate::{
    rules::{Action, GameKind, Header, Input, Moment, Number, Points, Recording, testing::options},
    store::{
        Aids, ReadError, Replay,
        import::read_replay,
        records::{self, Lifetime, Table},
    },
};

#[test]
fn a_puzzle_of_the_largest_tiles_is_recorded_with_its_score() {
    let tile = Number::LARGEST_GIVEN.value();
    let puzzle = format!("goal: empty\nO {tile} {tile} {tile} {tile}").parse().map(Arc::new);
    let header = Header::new(options("game=fusion&mode=puzzles"), 0);
    let mut recording = Recording::new(Header { puzzle: Some(puzzle.unwrap()), ..header });
    recording.push(Input::Act(Action::HardDrop));
    recording.game.wait(1000);
    let memory = Memory::default();
    memory.open().finish(Replay::of(&recording, 1, Aids::default(), 0));
    let mut store = memory.open();
    let lifetime = Lifetime::of(store.games());
    assert_eq!((lifetime.points, lifetime.best_tile), (4 * tile, Some(Number(101))));
    assert_eq!(store.new_problems(), []);
}

#[test]
fn statistics_of_the_highest_scores_do_not_overflow() {
    let mut game = played(GameKind::Fusion, 1, 0).summary;
    game.outcome.score = (1 << 120) - 1;
    let games = [game; 300];
    assert_eq!(Lifetime::of(games.iter()).points, Points::MAX);
    assert_eq!(records::over_time(Table::of(&game), games.iter(), 1)[0].mean, game.outcome.score);
}

#[test]
fn a_save_with_the_last_date_does_not_spoil_later_ones() {
    let (memory, mut forged) = (Memory::default(), played(GameKind::Blocks, 1, 5));
    forged.summary.played_at = 1 << 40;
    memory.open().save(forged);
    memory.open().save(played(GameKind::Fusion, 2, 5));
    let mut store = memory.open();
    assert_eq!((store.saves().len(), store.new_problems()), (2, Vec::new()));
}

#[test]
fn playing_on_from_the_last_tick_does_not_spoil_the_history() {
    let mut forged = played(GameKind::Twenty48, 1, 5);
    forged.summary.outcome.ticks = 1 << 40;
    let mut playback = read_replay(&forged.to_bytes()).unwrap().playback();
    while !playback.seek(Moment::End) {}
    let mut recording = playback.take_over();
    recording.game.wait(100);

    let memory = Memory::default();
    let mut store = memory.open();
    store.finish(played(GameKind::Blocks, 2, 5));
    store.finish(Replay::of(&recording, 3, Aids::default(), 0));
    // The replays are removed as pruning would, so that the games rest on the history alone.
    memory.contents().files.retain(|path, _| path.starts_with("history"));
    assert_eq!(memory.open().games().count(), 2);
}

#[test]
fn a_day_that_no_calendar_has_is_refused() {
    let read = |day| {
        let options = options("game=2048&mode=daily").numbered(day);
        read_replay(&played_with(options, 1, 0).to_bytes()).map(|game| game.summary.options.edition)
    };
    assert_eq!([30_000, u32::MAX].map(read), [Ok(30_000), Err(ReadError::Damaged)]);
}

//! Records in each measure, streaks, and what is remembered of the modes.

use super::{Memory, played_with};
use crate::{
    rules::{Day, GameKind, Mode, Outcome, testing::options},
    store::{
        Aids, Summary,
        progress::Dailies,
        records::Table,
        settings::{Amount, Settings},
    },
};

/// Makes a game with this score, and this many ticks and moves.
fn game(
    query: &str,
    number: u64,
    (score, ticks, moves): (u128, u64, u64),
    is_won: bool,
) -> Summary {
    let summary = played_with(options(query), number, 0).summary;
    Summary { outcome: Outcome { score, ticks, moves, is_won, ..summary.outcome }, ..summary }
}

#[test]
fn each_mode_ranks_by_its_own_measure_and_an_unfinished_race_not_at_all() {
    for (query, order) in [
        ("game=blocks&mode=ultra", &[40, 30, 20, 10][..]),
        ("game=blocks&mode=sprint", &[20, 10, 30]),
        ("game=2048&mode=race", &[20, 10, 30]),
        ("game=fusion&mode=race", &[10, 30, 20]),
    ] {
        let results = [(30, 900, 200), (20, 500, 210), (10, 800, 200), (40, 100, 5)];
        let games: Vec<_> = (0..)
            .zip(results)
            .map(|(number, result)| game(query, number, result, number < 3))
            .collect();
        let best = Table::of(&games[0]).best(games.iter());
        assert_eq!(
            best.iter().map(|game| game.outcome.score).collect::<Vec<_>>(),
            order,
            "{query}"
        );
    }
}

#[test]
fn colours_share_a_table_and_rules_do_not() {
    let [standard, classic, coloured] = ["", "&rules=classic", "&rules=classic&random-colours=1"]
        .map(|more| Table::new(options(&format!("game=blocks&mode=sprint{more}")), false));
    assert!(standard != classic && classic == coloured);
}

#[test]
fn a_streak_counts_days_in_a_row_with_any_game_and_lasts_through_the_next() {
    let daily = |kind: &str, day: u32, score| {
        let game = game(&format!("game={kind}&mode=daily"), day.into(), (score, 1, 1), false);
        Summary { options: game.options.numbered(day), ..game }
    };
    let helped = Summary { aids: Aids::default().with_hints(), ..daily("blocks", 10, 99) };
    let by_bot = Summary { aids: Aids::default().with_bot(), ..daily("blocks", 15, 99) };
    let mut games = [
        daily("fusion", 11, 5),
        daily("2048", 12, 5),
        daily("blocks", 12, 5),
        daily("blocks", 13, 5),
        helped,
        by_bot,
        daily("blocks", 15, 7),
        daily("blocks", 15, 9),
        daily("blocks", 15, 8),
        daily("fusion", 16, 5),
    ];
    (0..).zip(&mut games).for_each(|(time, game)| game.played_at = time);
    let dailies = Dailies::of(games.iter().rev());
    assert_eq!([16, 17, 18].map(|today| dailies.streaks(Day(today))), [(2, 4), (2, 4), (0, 4)]);
    let attempts = dailies.get(Day(15), GameKind::Blocks).unwrap();
    assert_eq!((attempts.best.outcome.score, attempts.number, attempts.count), (9, 3, 4));
    assert_eq!(dailies.get(Day(15), GameKind::Fusion), None);
}

#[test]
fn the_last_choice_in_each_mode_outlives_the_window() {
    let (memory, mut settings) = (Memory::default(), Settings::default());
    let chosen = [
        "game=blocks&mode=sprint&rows=20",
        "game=fusion&mode=tutorial&step=3",
        "game=blocks&level=9&rows=150",
        "game=blocks&mode=dig",
    ];
    chosen.into_iter().for_each(|query| settings.remember(options(query)));
    settings.set(Amount::StartLevel, 4);
    memory.open().set_settings(settings);
    let store = memory.open();
    let of = |kind, mode| store.settings().options(kind, mode);
    assert_eq!(of(GameKind::Blocks, None), options(chosen[3]));
    assert_eq!(of(GameKind::Blocks, Some(Mode::Sprint)), options(chosen[0]));
    assert_eq!(of(GameKind::Blocks, Some(Mode::Marathon)), options("game=blocks&level=4&rows=150"));
    assert_eq!(of(GameKind::Fusion, None), options(chosen[1]));
    assert_eq!(of(GameKind::Twenty48, None), options("game=2048"));
}

//! How each mode begins and ends.

use super::{play_sensibly, start};
use crate::rules::{
    Action, Choice, Clock, Direction, Ending, Event, Face, Figure, Figures, Finish, Handling,
    Header, HeldKey, Input, Mark, Moment, Number, Options, Outcome, Recording,
    testing::{CW, every_mode, fusion, options, pick, play_randomly, press, seeds, timed},
};

fn played(query: &str, pause_ms: u32) -> Recording {
    let mut played = Recording::new(Header::new(options(query), 3));
    play_sensibly(&mut played, pause_ms, 3000);
    played
}

#[test]
fn a_sprint_ends_at_its_rows_on_level_1_with_a_split_at_each_mark() {
    for (rows, splits) in [(20, 4), (40, 4), (100, 10)] {
        let game = played(&format!("game=blocks&mode=sprint&rows={rows}"), 100).game;
        let (well, times) = (game.board().well().unwrap(), game.splits());
        assert_eq!((game.ending(), well.level()), (Some(Ending::Finished), 1));
        assert!((rows..rows + 4).contains(&well.rows()) && Outcome::of(&game).is_won);
        assert!(times.as_slice().len() == splits && times.as_slice().is_sorted());
        // The clock stops in the tick of the last drop.
        assert_eq!(u64::from(times.as_slice()[splits - 1]), 100 * (well.pieces() - 1) + 4);
        assert_eq!(game.elapsed_ms(), 100 * (well.pieces() - 1) + 4);
    }
}

#[test]
fn a_marathon_of_150_rows_ends_and_an_endless_one_does_not() {
    let game = played("game=blocks&rows=150", 8).game;
    assert_eq!((game.ending(), game.board().well().unwrap().level()), (Some(Ending::Finished), 16));
    assert!(played("game=blocks", 8).game.board().well().unwrap().rows() > 160);
}

#[test]
fn the_clock_ends_ultra_and_three_minutes_to_the_tick() {
    for (query, seconds) in [("game=blocks&mode=ultra", 120), ("game=2048&mode=three-minutes", 180)]
    {
        let game = played(query, 2000).game;
        assert_eq!((game.ending(), game.elapsed_ms()), (Some(Ending::TimeUp), seconds * 1000));
        let splits = game.splits();
        assert_eq!(splits.as_slice().len() as u64, seconds / 30);
        assert_eq!(splits.as_slice().last().map(|&score| score.into()), Some(game.board().score()));
        assert!(game.board().well().is_none_or(|well| well.level() == 1 && well.rows() > 10));
    }
}

#[test]
fn dig_keeps_ten_rows_of_garbage_in_view_until_all_are_dug() {
    for rows in [10, 18, 100] {
        let mut played =
            Recording::new(Header::new(options(&format!("game=blocks&mode=dig&rows={rows}")), 3));
        let mut cleared_before = 0;
        while played.game.ending().is_none() {
            let (board, grid) = (played.game.board(), played.game.board().grid());
            let is_grey = |pos| grid.get(pos).is_some_and(|tile| tile.face == Face::Grey);
            let gaps: Vec<Vec<_>> = (0..grid.height())
                .filter(|&y| grid.row(y).any(is_grey))
                .map(|y| grid.row(y).filter(|&pos| !is_grey(pos)).map(|pos| pos.x).collect())
                .collect();
            assert!(
                gaps.iter().all(|gap| gap.len() == 1)
                    && gaps.windows(2).all(|two| two[0] != two[1])
            );
            let cleared = board.well().unwrap().rows();
            if std::mem::replace(&mut cleared_before, cleared) == cleared {
                assert_eq!(gaps.len() as u32, 10.min(rows - board.rows_that_count()));
            }
            let next = board.moves() + 1;
            play_sensibly(&mut played, 8, next);
        }
        let board = played.game.board();
        assert_eq!((played.game.ending(), board.rows_that_count()), (Some(Ending::Finished), rows));
        assert!(board.tiles().all(|(_, tile)| tile.face != Face::Grey));
    }
}

#[test]
fn a_race_ends_at_its_goal_and_only_a_finished_one_is_won() {
    let game = played("game=2048&mode=race&goal=128", 100).game;
    assert_eq!(game.ending(), Some(Ending::Finished));
    assert_eq!(game.board().grid().largest_number(), Some(Number(7)));
    assert_eq!(game.splits().as_slice().len(), 5);
    assert_eq!(
        options("game=2048&mode=race&goal=16").marks(),
        [3, 4].map(|power| Mark::Tile(Number(power)))
    );

    let lost = played("game=2048&mode=race&size=3&goal=1024", 8).game;
    assert_eq!((lost.ending(), Outcome::of(&lost).is_won), (Some(Ending::Stuck), false));

    let race = options("game=fusion&mode=race");
    let mut game =
        fusion(timed(), &[". . 512 . . .", ". . 1024 . . ."], &["I 2 4 2 4", "O 2 4 512 8"], 0)
            .in_mode(race);
    game.act(&[CW, Action::Right, Action::Right, Action::HardDrop, Action::HardDrop]);
    assert_eq!(game.ending(), None, "the chain is played out first");
    game.wait(1000);
    assert_eq!(
        (game.ending(), game.splits().as_slice()),
        (Some(Ending::Finished), &[0, 0, 0, 0, 2][..])
    );
}

#[test]
fn in_zen_a_piece_falls_only_when_asked_and_never_locks_by_itself() {
    for query in ["game=blocks&mode=zen", "game=fusion&mode=zen&wide=1"] {
        let mut game = start(query, 1);
        let top = game.piece_corner();
        game.wait(5000);
        assert_eq!(game.piece_corner(), top);
        game.push(press(HeldKey::SoftDrop));
        game.wait(5000);
        assert_eq!((game.piece_corner().1, game.board().moves()), (0, 0));
    }
}

#[test]
fn blocks_in_zen_has_no_end() {
    let mut game = start("game=blocks&mode=zen", 1);
    let events = game.act(&[Action::HardDrop; 100]);
    assert!(events.iter().filter(|event| **event == Event::WellWiped).count() > 5);
    assert_eq!((game.ending(), game.board().moves()), (None, 100));
}

#[test]
fn a_key_carried_from_the_countdown_has_its_charge() {
    let column_after = |held_ms, ms| {
        let handling = Handling { arr_ms: 0, ..Handling::default() };
        let header = Header { handling, ..Header::new(options("game=blocks&mode=sprint"), 7) };
        let mut played = Recording::new(header);
        played.push(Input::Carry { key: HeldKey::Left, held_ms });
        played.game.wait(ms);
        played.game.piece_corner().0
    };
    assert_eq!([column_after(2000, 4), column_after(100, 72)], [0, 0]);
    assert!(column_after(100, 64) > 0 && column_after(0, 160) > 0);
}

#[test]
fn every_mode_with_any_options_plays_again_from_its_log() {
    for (usual, (seed, mut rng)) in every_mode().chain(every_mode()).zip(seeds(100)) {
        let chosen =
            Choice::ALL.into_iter().fold(
                usual,
                |chosen, choice| match &chosen.values(choice)[..] {
                    [] => chosen,
                    values => chosen.with(choice, pick(&mut rng, values)).unwrap(),
                },
            );
        assert_eq!(
            Options::from_query(&chosen.to_query()).unwrap().numbered(chosen.edition),
            chosen
        );
        let mut played = Recording::new(Header::new(chosen, seed));
        for _ in 0..40 {
            play_randomly(&mut played, &mut rng, 5);
            played.push(Input::Act(pick(&mut rng, &[Action::Undo, Action::Undo, Action::Redo])));
            played.game.wait(pick(&mut rng, &[4, 4, 4, 4, 29_996]));
        }
        let mut playback = played.playback();
        while !playback.seek(Moment::End) {}
        assert!(playback.take_over() == played, "{chosen:?} with seed {seed}");
    }
}

#[test]
fn a_move_in_the_tick_of_a_split_counts_alike_in_the_replay() {
    for ms in [29_992, 29_996, 30_000, 179_996] {
        let mut played = Recording::new(Header::new(options("game=2048&mode=daily"), 7));
        played.game.wait(ms);
        for way in Direction::ALL.repeat(3) {
            played.push(Input::Act(Action::Slide(way)));
        }
        played.game.wait(200_000);
        let mut playback = played.playback();
        playback.play_to(Moment::End);
        assert!(*playback.game() == played.game, "{ms}");
    }
}

#[test]
fn a_choice_that_no_longer_fits_becomes_the_usual_one() {
    let resized = |query, size| options(query).with(Choice::Size, size).unwrap().to_query();
    assert_eq!(resized("game=2048&goal=4096", 3), "game=2048&mode=classic&size=3");
    assert_eq!(resized("game=2048&goal=512", 3), "game=2048&mode=classic&size=3&goal=512");
    assert_eq!(options(&resized("game=2048&size=3", 5)).get(Choice::Goal), Number::GOAL.0);
    let coloured = options("game=blocks&mode=classic&random-colours=yes");
    assert_eq!(coloured.with(Choice::Rules, 0), Some(options("game=blocks")));
}

#[test]
fn a_mode_that_ends_with_its_time_counts_down_and_shows_what_is_left() {
    let timed = every_mode().filter(|options| matches!(options.spec().finish, Finish::Seconds(_)));
    for options in timed {
        let Figures { wide, compact, upright_above, upright_beside } = options.figures();
        let forms = [wide.concat(), compact.concat(), [upright_above, upright_beside].concat()];
        assert!(forms.iter().all(|shown| shown.contains(&Figure::TimeLeft)), "{options:?}");
        assert_eq!(options.spec().clock, Clock::Decides, "{options:?}");
    }
}

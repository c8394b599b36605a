use rand::SeedableRng;

use super::{
    Fusion, Options, RowSum,
    dealer::draw_number,
    settle::{self, Step},
};
use crate::rules::{
    self,
    Action::{self, HardDrop, Hold, Left, Right},
    Board, Direction, Event, Game, Generator, Header, Input, Number, Pos, TileMint,
    falling::Pace,
    notation::{write_numbers, write_piece},
    testing::{CW, fusion, pick, random_grid, seeds, tile_sum, timed},
};

const SLIDE_LEFT: Action = Action::Slide(Direction::Left);

fn rules_of(game: &Game) -> &Fusion {
    let Board::Fusion(fusion) = game.board() else { unreachable!() };
    fusion
}

fn rows_of(game: &Game) -> Vec<String> {
    write_numbers(game.board().grid(), game.board().grid().stack_height())
}

fn piece_in_play(game: &Game) -> Option<String> {
    rules_of(game).well().piece().map(|(piece, _)| write_piece(&piece))
}

fn previews_of(game: &Game) -> Vec<String> {
    rules_of(game).previews().iter().map(|next| write_piece(&next.piece)).collect()
}

/// Starts a game whose first piece, dropped straight, merges twice: 2 on 2, then 4 on 4.
fn chain_of_two(pace: Pace) -> Game {
    fusion(pace, &[". . 2 . . .", ". . 4 . . ."], &["O 8 16 2 32", "T 2 4 8 16"], 0)
}

#[test]
fn a_fused_tile_replaces_the_first_smallest_tile_as_the_previews_show() {
    let queue = ["O 2 4 8 16", "T 4 2 2 8", "L 8 4 4 4"];
    let mut game = fusion(Pace::Untimed, &["4 8 . . 8 4", "64 2 . . 4 2"], &queue, 0);
    game.act(&[HardDrop]);
    assert_eq!(piece_in_play(&game).unwrap(), "T 4 64 2 8");
    assert_eq!(previews_of(&game)[0], "L 8 16 4 4");
    assert_eq!(rules_of(&game).previews()[0].returning, Some(1));
    game.act(&[CW, Hold]);
    assert_eq!(piece_in_play(&game).unwrap(), "L 8 16 4 4");
    assert_eq!(write_piece(&rules_of(&game).well().held().unwrap()), "T 4 64 2 8");
}

#[test]
fn every_fourth_row_earns_a_slide_unless_three_are_in_hand() {
    let rows = ["4 8 4 . 4 8", "8 4 8 . 8 4"].repeat(3);
    let queue = ["I 2 4 2 4", "I 2 4 2 4"];
    for (before, after) in [(0, (1, 2)), (2, (3, 0)), (3, (3, 0))] {
        let mut game = fusion(Pace::Untimed, &rows, &queue, before);
        game.act(&[CW, HardDrop, CW, HardDrop]);
        assert_eq!(rules_of(&game).well().rows(), 6);
        assert_eq!((rules_of(&game).slides(), rules_of(&game).rows_towards_slide()), after);
    }
}

#[test]
fn a_slide_is_spent_and_the_piece_enters_again_unturned() {
    let mut game = fusion(Pace::Untimed, &["2 . 2 . . 8"], &["T 2 4 8 16"], 2);
    let foreseen = rules_of(&game).forecast_slide(Direction::Left).unwrap().settled;
    game.act(&[CW, Right, SLIDE_LEFT]);
    assert_eq!((rows_of(&game), game.board().grid()), (vec!["4 8 . . . .".into()], &foreseen));
    assert_eq!(
        (piece_in_play(&game).unwrap(), game.piece_corner()),
        ("T 2 4 8 16".into(), (1, 11))
    );
    assert_eq!(game.act(&[SLIDE_LEFT]), [Event::Refused(SLIDE_LEFT)]);
    assert_eq!(rules_of(&game).slides(), 1);
}

#[test]
fn a_timed_chain_takes_a_step_at_a_time_and_input_waits_for_the_next_piece() {
    let mut game = chain_of_two(timed());
    game.act(&[HardDrop, Left]);
    assert_eq!(game.board().score(), 0);
    game.wait(60);
    assert_eq!((game.board().score(), piece_in_play(&game)), (4, None));
    game.wait(120);
    assert_eq!((game.board().score(), piece_in_play(&game)), (4 + 2 * 8, None));
    game.wait(400);
    assert_eq!(game.piece_corner(), (0, 11));
}

#[test]
fn a_hard_drop_during_a_chain_skips_the_pauses_and_is_used_up() {
    let (mut hurried, mut untimed) = (chain_of_two(timed()), chain_of_two(Pace::Untimed));
    untimed.act(&[HardDrop]);
    (0..3).for_each(|_| hurried.push(Input::Act(HardDrop)));
    hurried.wait(24);
    assert_eq!((rows_of(&hurried), hurried.board().moves()), (rows_of(&untimed), 1));
    assert_eq!(piece_in_play(&hurried).unwrap(), "T 2 4 8 16");
}

#[test]
fn a_hard_drop_just_too_late_to_skip_a_chain_drops_nothing() {
    let mut game = chain_of_two(timed());
    game.act(&[HardDrop]);
    while piece_in_play(&game).is_none() {
        game.tick();
    }
    assert_eq!(game.act(&[HardDrop]), [Event::Refused(HardDrop)]);
}

#[test]
fn the_ghost_foretells_the_first_step_and_the_length_of_the_chain() {
    let forecast = rules_of(&chain_of_two(Pace::Untimed)).forecast_drop().unwrap();
    assert!(forecast.first_merges.contains(&Pos::new(2, 1)));
    assert!(!forecast.first_merges.contains(&Pos::new(2, 0)));
    // The 8 that those two steps make meets the piece's own 8.
    assert_eq!((forecast.chain, forecast.first_rows), (3, vec![]));
    let mut played = chain_of_two(Pace::Untimed);
    played.act(&[HardDrop]);
    assert_eq!(rules_of(&played).chain(), 3);

    let game = fusion(Pace::Untimed, &["2 4 . . 2 4"], &["O 2 4 8 16"], 0);
    let forecast = rules_of(&game).forecast_drop().unwrap();
    assert_eq!((forecast.first_merges, forecast.first_rows), (vec![], vec![0]));
}

#[test]
fn a_row_says_what_it_makes_and_what_it_loses() {
    let facts = |sum: RowSum| (sum.fused().value(), sum.lost(), sum.short(), sum.is_clean());
    assert_eq!(facts(RowSum(30)), (16, 14, 2, false));
    assert_eq!(facts(RowSum(32)), (32, 0, 32, true));
    assert_eq!(facts(RowSum(40)), (32, 8, 24, true));
    assert_eq!(facts(RowSum(42)), (32, 10, 22, false));
}

#[test]
fn the_goal_is_announced_once_and_a_win_survives_the_end_of_the_game() {
    let mut rows = vec![". . 1024 4 . ."];
    rows.extend([". . 2 8 . .", ". . 4 2 . ."].iter().cycle().take(10));
    let mut game = fusion(Pace::Untimed, &rows, &["O 16 32 1024 64"], 0);
    let events = game.act(&[HardDrop]);
    assert_eq!(
        events.iter().filter(|event| **event == Event::GoalReached(Number::GOAL)).count(),
        1
    );
    assert!(game.board().is_over() && game.board().progress().unwrap().is_won());
}

#[test]
fn dealt_tiles_follow_their_odds_and_stay_small_beside_the_best() {
    let counts = |best: u8| {
        let (mut rng, mut counts) = (Generator::seed_from_u64(1), [0_u32; 8]);
        (0..400_000).for_each(|_| counts[usize::from(draw_number(&mut rng, Number(best)).0)] += 1);
        counts.map(|count| (count + 2000) / 4000)
    };
    assert_eq!(counts(7), [0, 60, 30, 10, 0, 0, 0, 0], "8 is not under a sixteenth of 128");
    assert_eq!(counts(8), [0, 60, 30, 5, 5, 0, 0, 0]);
    assert!(matches!(counts(9), [0, 60, 30, 5, 2..=3, 2..=3, 0, 0]));
}

/// Seeds are shared between players and releases, so this must never change.
#[test]
fn a_seed_deals_the_same_pieces_for_ever() {
    let game = Game::new(&Header::new(rules::Options::standard(rules::GameKind::Fusion), 7));
    assert_eq!(previews_of(&game), ["T 2 2 2 2", "J 2 2 4 2", "S 4 4 2 8"]);
}

#[test]
fn any_well_settles_keeps_its_sum_and_is_then_stable() {
    for (seed, mut rng) in seeds(400) {
        let mut grid = random_grid(&mut rng, 6, 20, 12);
        let mut sum = tile_sum(&grid);
        while let Some(step) = settle::next_step(&grid) {
            let before = grid.clone();
            match step {
                Step::Fall => settle::fall(&mut grid),
                Step::Merge => drop(settle::merge(&mut grid)),
                Step::Clear => {
                    let (rows, _) = settle::clear(&mut grid, &mut TileMint::default());
                    let tiles = rows.iter().flat_map(|row| &row.tiles);
                    sum -= tiles.map(|tile| tile.number().unwrap().value()).sum::<u128>();
                }
            }
            assert_ne!(grid, before, "seed {seed}: {step:?} changed nothing");
            assert_eq!(tile_sum(&grid), sum, "seed {seed}");
        }
        let settled = grid.clone();
        settle::fall(&mut grid);
        settle::clear(&mut grid, &mut TileMint::default());
        settle::merge(&mut grid);
        assert_eq!(grid, settled, "seed {seed}");
    }
}

#[test]
fn forecasts_match_what_happens_and_shapes_ignore_how_one_plays() {
    let mut cleared = 0;
    for (seed, mut rng) in seeds(60) {
        let mut game = Game::from_board(Board::Fusion(
            Fusion::new(Options::default(), seed, Pace::Untimed).into(),
        ));
        let mut bag = rules::falling::Bag::new(seed);
        while let Some((piece, _)) = rules_of(&game).well().piece() {
            assert_eq!(piece.shape, bag.draw(), "seed {seed}");
            let side = pick(&mut rng, &[Left, Right]);
            game.act(&[pick(&mut rng, &[CW, side]), side, pick(&mut rng, &[CW, side])]);
            let forecast = rules_of(&game).forecast_drop().unwrap();
            let rows_before = rules_of(&game).well().rows();
            let events = game.act(&[HardDrop]);
            let rows = (rules_of(&game).well().rows() - rows_before) as usize;
            let steps = events.iter().filter(|event| matches!(event, Event::Chained { .. }));
            assert_eq!(
                (forecast.chain as usize, forecast.cleared.len(), &forecast.settled),
                (steps.count(), rows, game.board().grid()),
                "seed {seed}"
            );
            if let Some((next, _)) = rules_of(&game).well().piece() {
                let faces = |piece: &rules::falling::Piece| piece.tiles.map(|tile| tile.face);
                assert_eq!(faces(&forecast.previews[0].piece), faces(&next), "seed {seed}");
                assert_eq!(next.returning(), forecast.previews[0].returning, "seed {seed}");
            }
            cleared += rows;
        }
    }
    assert!(cleared > 10);
}

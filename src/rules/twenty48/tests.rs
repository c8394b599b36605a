use super::{Options, OptionsError, SIZES, Twenty48};
use crate::rules::{
    Action, Board, Direction, Event, Game, Header, Number,
    notation::write_numbers,
    testing::{options, pick, seeds, tile_sum, twenty48},
};

const LEFT: Action = Action::Slide(Direction::Left);

#[test]
fn a_refused_move_deals_nothing_and_is_not_counted() {
    let mut game = twenty48(&["2 . .", "4 . .", "8 . ."]);
    let before = game.board().clone();
    assert_eq!(game.act(&[LEFT]), [Event::Refused(LEFT)]);
    assert_eq!(game.board(), &before);
}

#[test]
fn the_only_merge_keeps_the_game_going_wherever_it_lies() {
    for size in SIZES.map(|size| size as usize) {
        let stuck: Vec<Vec<u32>> =
            (0..size).map(|y| (0..size).map(|x| 2 << ((x + y) % 2)).collect()).collect();
        let is_over = |cells: &[Vec<u32>]| {
            let write =
                |row: &Vec<u32>| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
            let rows: Vec<String> = cells.iter().map(write).collect();
            twenty48(&rows.iter().map(String::as_str).collect::<Vec<_>>()).board().is_over()
        };
        assert!(is_over(&stuck));
        for (line, along) in (0..size).flat_map(|line| (1..size).map(move |along| (line, along))) {
            let (mut in_row, mut in_column) = (stuck.clone(), stuck.clone());
            (in_row[line][along - 1], in_row[line][along]) = (64, 64);
            (in_column[along - 1][line], in_column[along][line]) = (64, 64);
            assert!(!is_over(&in_row) && !is_over(&in_column), "size {size}, {line}, {along}");
        }
    }
}

#[test]
fn a_move_that_wins_and_ends_the_game_is_a_win() {
    let mut game = twenty48(&["1024 1024 8 16", "8 16 32 64", "16 32 64 128", "32 64 128 256"]);
    let events = game.act(&[LEFT]);
    assert_eq!(events[1..], [Event::GoalReached(Number::GOAL), Event::GameOver]);
    assert!(game.board().is_over() && game.board().progress().unwrap().is_won());
}

#[test]
fn the_goal_is_announced_once() {
    let mut game = twenty48(&["1024 1024 1024 1024", "1024 1024 . .", ". . . .", ". . . ."]);
    let events = game.act(&[LEFT, LEFT, Action::Slide(Direction::Up)]);
    assert_eq!(game.board().progress().unwrap().best.value(), 4096);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::GoalReached(_))).count(), 1);
}

#[test]
fn the_goal_fits_the_grid() {
    let goal =
        |size, goal| Options::new(Some(size), goal, false).map(|options| options.goal.value());
    assert_eq!(goal(3, None), Ok(256));
    assert_eq!(goal(8, None), Ok(2048));
    assert_eq!(goal(3, Some(1024)), Ok(1024));
    assert_eq!(goal(3, Some(2048)), Err(OptionsError::Goal { size: 3, largest: 1024 }));
    assert_eq!(goal(4, Some(100)), Err(OptionsError::Goal { size: 4, largest: 131_072 }));
}

#[test]
fn fours_come_one_time_in_ten_or_in_two() {
    for (even_odds, expected) in [(false, 350..450), (true, 1900..2100)] {
        let options = Options::new(None, None, even_odds).unwrap();
        // Two tiles sum to 4, and each 4 among them adds 2.
        let fours: u128 =
            (0..2000).map(|seed| (tile_sum(Twenty48::new(options, seed).grid()) - 4) / 2).sum();
        assert!(expected.contains(&fours), "{fours} fours in 4000 tiles");
    }
}

#[test]
fn each_move_adds_one_tile_to_the_sum_on_every_grid() {
    for (seed, mut rng) in seeds(30) {
        let options = options(&format!("game=2048&size={}", 3 + seed % 6));
        let mut game = Game::new(&Header::new(options, seed));
        assert_eq!(game.board().tiles().count(), 2);
        for _ in 0..200 {
            let (sum, moves) = (tile_sum(game.board().grid()), game.board().moves());
            game.act(&[Action::Slide(pick(&mut rng, &Direction::ALL))]);
            let Board::Twenty48(after) = game.board() else { unreachable!() };
            let added = if after.moves() > moves { after.spawned().unwrap().1.value() } else { 0 };
            assert_eq!(tile_sum(after.grid()), sum + added, "seed {seed}");
        }
    }
}

/// Seeds are shared between players and releases, so this must never change.
#[test]
fn a_seed_deals_the_same_tiles_for_ever() {
    let mut game = Game::new(&Header::new(options("game=2048"), 7));
    game.act(&Direction::ALL.map(Action::Slide).repeat(5));
    assert_eq!(
        write_numbers(game.board().grid(), 4),
        ["2 . . .", "2 . . .", "8 32 . .", "4 2 2 ."]
    );
}

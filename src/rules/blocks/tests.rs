use super::{Clear, Spin, score::Streaks};
use crate::rules::{
    Action::{self, Fall, HardDrop, Left, Right},
    Event, Game, GameKind, Handling, Header, HeldKey, Input, Options,
    falling::{Pace, StartLevel},
    notation::write_letters,
    testing::{CCW, CW, FLIP, blocks, press, timed},
};

fn clear_of(rows: &[&str], queue: &str, actions: &[Action]) -> Option<(usize, Spin, u128)> {
    blocks(Pace::Untimed, rows, queue).act(actions).into_iter().find_map(|event| match event {
        Event::BlocksScored(Clear { rows, spin, points, .. }) => Some((rows, spin, points)),
        _ => None,
    })
}

#[test]
fn rows_above_a_clear_move_down_and_drops_score() {
    let mut game = blocks(Pace::Untimed, &["J.........", "###....###", "#.########"], "I");
    game.act(&[Action::Down, HardDrop]);
    assert_eq!(write_letters(game.board().grid()), ["J.........", "#.########"]);
    assert_eq!(game.board().score(), 1 + 2 * 17 + 100);
}

const SLOT: [&str; 3] = ["####......", "###...####", "####.#####"];

#[test]
fn a_t_turned_into_its_slot_is_a_spin() {
    assert_eq!(clear_of(&SLOT, "T", &[CW, Fall, CW, HardDrop]), Some((2, Spin::Full, 1200)));
}

#[test]
fn a_fall_after_the_turn_cancels_the_spin() {
    assert_eq!(clear_of(&SLOT, "T", &[CW, HardDrop]), Some((1, Spin::None, 100)));
}

#[test]
fn a_spin_with_one_corner_beside_the_nub_is_a_mini() {
    let actions = [Left, Left, Left, Fall, CW, HardDrop];
    assert_eq!(clear_of(&[".#########"], "T", &actions), Some((1, Spin::Mini, 200)));
    assert_eq!(clear_of(&[".########."], "T", &actions), Some((0, Spin::Mini, 100)));
}

#[test]
fn the_last_offset_makes_a_mini_full() {
    let rows = ["##........", "#.........", "#.########", "#..#######", "#..#######"];
    let actions = [Fall, Left, Left, CW, HardDrop];
    assert_eq!(clear_of(&rows, "T", &actions), Some((2, Spin::Full, 1200)));
}

#[test]
fn a_half_turn_tries_its_own_offsets() {
    let mut game = blocks(Pace::Untimed, &[], "T");
    game.act(&[Fall, FLIP]);
    assert_eq!(game.piece_corner(), (3, 0), "up one, off the floor");
    let mut game = blocks(Pace::Untimed, &[], "T");
    game.act(&[CCW, Right, Right, Right, Right, Right, FLIP]);
    assert_eq!(game.piece_corner(), (8, 18), "left one, off the wall");
}

#[test]
fn back_to_back_and_combos_follow_the_table() {
    let mut streaks = Streaks::default();
    let pieces = [
        (4, Spin::None, false, 1, 800),
        (2, Spin::Full, false, 1, 1800 + 50),
        (0, Spin::Full, false, 1, 400),
        (0, Spin::None, false, 1, 0),
        (1, Spin::Mini, false, 2, 300 * 2),
        (4, Spin::None, true, 3, (1200 + 2000 + 50) * 3),
        (3, Spin::None, false, 1, 500 + 100),
        (3, Spin::Full, false, 1, 1600 + 150),
        (2, Spin::None, true, 1, 300 + 1200 + 200),
    ];
    for (index, (rows, spin, emptied, level, points)) in pieces.into_iter().enumerate() {
        assert_eq!(streaks.score(rows, spin, emptied, level).points, points, "piece {index}");
    }
}

#[test]
fn the_level_before_a_clear_multiplies_it() {
    let mut game = blocks(Pace::Untimed, &["####.#####"; 13], "III");
    game.act(&[CCW, HardDrop, CCW, HardDrop]);
    let events = game.act(&[CCW, HardDrop]);
    assert!(events.contains(&Event::LevelReached(2)));
    assert!(matches!(events.last(), Some(Event::BlocksScored(Clear { points: 1300, .. }))));
}

#[test]
fn the_game_ends_when_a_piece_has_no_room_or_locks_above_the_rim() {
    assert!(blocks(Pace::Untimed, &["....#....."; 21], "T").board().is_over());

    let mut game = blocks(Pace::Untimed, &["#########."; 20], "OO");
    assert_eq!(game.act(&[Left, Left, Left, HardDrop]).last(), Some(&Event::GameOver));

    let mut game = blocks(Pace::Untimed, &["#########."; 19], "OO");
    game.act(&[Left, Left, Left, HardDrop]);
    assert!(!game.board().is_over(), "a piece partly below the rim is safe");
}

#[test]
fn a_piece_that_clears_a_row_may_lock_above_the_rim() {
    let tower = |top: &[&'static str]| [top, &["#########."; 20]].concat();
    let mut game = blocks(Pace::Untimed, &tower(&["###....###"]), "IO");
    game.act(&[HardDrop]);
    assert_eq!((game.board().rows_that_count(), game.piece_corner()), (1, (4, 20)));

    let mut game = blocks(Pace::Untimed, &tower(&["###...####"]), "TO");
    game.act(&[HardDrop]);
    assert!(game.board().is_over(), "what is left of it is in the next piece's way");
}

#[test]
fn a_pause_after_a_clear_holds_back_the_next_piece_and_no_other() {
    let mut game = blocks(timed(), &["###....###"], "IOO");
    game.play(Input::Tune(Handling {
        clear_pause_ms: 300,
        drop_guard_ms: 0,
        ..Handling::default()
    }));
    game.act(&[HardDrop]);
    let has_piece = |game: &Game| game.board().well().unwrap().piece().is_some();
    game.wait(296);
    assert!(!has_piece(&game));
    game.wait(4);
    assert!(has_piece(&game));
    game.act(&[HardDrop]);
    assert!(has_piece(&game));
    assert_eq!(game.board().well().unwrap().shapes(), [1, 1, 0, 0, 0, 0, 0]);
}

#[test]
fn a_start_level_sets_the_first_speed() {
    for kind in [GameKind::Blocks, GameKind::Fusion] {
        let mut game = Game::new(&Header::new(
            Options::standard(kind).starting_at(StartLevel::new(5).unwrap()),
            1,
        ));
        let (_, top) = game.piece_corner();
        game.wait(2000);
        // A row takes 355 ms in Blocks and 626 ms in Fusion.
        let rows = if kind == GameKind::Blocks { 5 } else { 3 };
        assert_eq!((game.board().well().unwrap().level(), top - game.piece_corner().1), (5, rows));
    }
}

#[test]
fn an_instant_soft_drop_lands_within_a_tick_without_locking() {
    let mut game = blocks(timed(), &[], "O");
    game.push(Input::Tune(Handling {
        soft_drop_factor: Handling::INSTANT_SOFT_DROP,
        ..Handling::default()
    }));
    game.play(press(HeldKey::SoftDrop));
    assert_eq!((game.piece_corner(), game.board().moves()), ((4, 0), 0));
}

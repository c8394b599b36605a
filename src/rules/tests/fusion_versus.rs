//! The stones of Fusion's matches, and the levels against a rival.

use crate::rules::{
    Action, Board, Choice, Ending, Event, Game, Header, Input, Moment, Recording, Seat,
    duel::Opponent,
    falling::Pace,
    fusion::{self, Change, Fusion, Setup, Twist, TwistEvent},
    journey::Chapter,
    notation,
    puzzle::Puzzle,
    testing::{options, pick, random_input, seeds},
};

/// It merges with nothing, not even within itself.
const QUIET: &str = "O # # # #";

fn in_match(rows: &[&str], queue: &[&str]) -> Game {
    let queue = queue.iter().map(|text| notation::read_numbered_piece(text).unwrap()).collect();
    let setup = Setup { board: notation::read_tiles(rows).unwrap(), queue, ..Setup::default() };
    let rules = fusion::Options { is_match: true, ..Default::default() };
    Game::from_board(Board::Fusion(
        Fusion::from_setup(rules, 1, Pace::Untimed, &setup).unwrap().into(),
    ))
}

fn well(game: &Game) -> &Fusion {
    game.board().fusion().unwrap()
}

fn stones_sent(events: &[Event]) -> Vec<u32> {
    let sent =
        |event: &Event| if let Event::StonesSent(count) = event { Some(*count) } else { None };
    events.iter().filter_map(sent).collect()
}

/// Drops the piece, and returns how many stones each column then got, fewest first.
fn stones_after_a_drop(game: &mut Game) -> [u32; 6] {
    let mut counts = [0; 6];
    for event in game.act(&[Action::HardDrop]) {
        if let Event::Twisted(TwistEvent { change: Change::StoneDropped, at, .. }) = event {
            counts[at.x as usize] += 1;
        }
    }
    counts.sort_unstable();
    counts
}

/// Returns a match in which these pieces come after `count` others, which have left the well empty.
fn after_pieces(count: usize, queue: &[&str]) -> Game {
    // Three squares side by side are two full rows.
    let mut game = in_match(&[], &[&vec![QUIET; count][..], queue].concat());
    assert!(count.is_multiple_of(3));
    for _ in 0..count / 3 {
        game.act(&[Action::Left, Action::Left, Action::HardDrop, Action::HardDrop]);
        game.act(&[Action::Right, Action::Right, Action::HardDrop]);
    }
    assert_eq!(game.board().grid().stack_height(), 0);
    game
}

#[test]
fn each_step_after_the_first_sends_a_stone_and_each_row_two() {
    let ladder = [". . 4 . . .", ". . 8 . . ."];
    let mut game = in_match(&ladder, &["O 2 # 2 #"]);
    assert_eq!(stones_sent(&game.act(&[Action::HardDrop])), [1, 1]);
    assert_eq!((well(&game).chain(), well(&game).sent()), (3, 2));

    let mut game = in_match(&["# # . . # #", "# # . . # #"], &[QUIET]);
    assert_eq!(stones_sent(&game.act(&[Action::HardDrop])), [4]);
}

#[test]
fn stones_first_cancel_those_that_wait() {
    for (waiting, left, sent) in [(1, 0, 3), (4, 0, 0), (7, 3, 0)] {
        let mut game = in_match(&["# # . . # #", "# # . . # #"], &[QUIET]);
        game.receive(waiting);
        game.act(&[Action::HardDrop]);
        assert_eq!((well(&game).incoming(), well(&game).sent()), (Some(left), sent));
        assert_eq!(game.board().grid().stack_height(), 0);
    }
}

#[test]
fn a_merge_holds_stones_off_and_a_quiet_piece_lets_one_layer_drop() {
    let mut game = in_match(&[], &["O 2 4 2 8", "O 16 32 64 128"]);
    game.receive(12);
    assert_eq!((stones_after_a_drop(&mut game), well(&game).incoming()), ([0; 6], Some(12)));
    assert_eq!(stones_after_a_drop(&mut game), [0, 1, 1, 1, 1, 1]);
}

#[test]
fn the_force_rises_after_forty_pieces_and_then_after_every_ten() {
    let forces = [0, 39, 42, 48, 51, 60].map(|count| well(&after_pieces(count, &[])).force());
    assert_eq!(forces, [1, 1, 2, 2, 3, 4]);
    let sent = |count| well(&after_pieces(count, &[])).sent();
    assert_eq!([sent(39) - sent(36), sent(45) - sent(42)], [4, 8]);
}

#[test]
fn at_a_force_of_two_one_merge_is_too_little_and_two_layers_drop() {
    let mut game = after_pieces(42, &["O 2 4 2 8"]);
    game.receive(13);
    assert_eq!(stones_after_a_drop(&mut game), [0, 2, 2, 2, 2, 2]);
}

#[test]
fn a_full_well_loses_the_round_and_the_next_begins_afresh() {
    let mut played = Recording::new(Header::new(options("game=fusion&mode=versus"), 3));
    played.game.receive(200);
    while played.game.duel().unwrap().wins == [0, 0] {
        played.push(Input::Act(Action::HardDrop));
        played.game.tick();
    }
    assert_eq!((played.game.duel().unwrap().wins, played.game.ending()), ([0, 1], None));
    played.game.pass(0);
    let [own, theirs] = [&played.game, played.game.rival().unwrap()].map(|game| {
        assert_eq!((game.board().grid().stack_height(), well(game).incoming()), (0, Some(0)));
        let piece = well(game).well().piece().unwrap().0;
        (piece.shape, piece.tiles.map(|tile| tile.face))
    });
    assert_eq!(own, theirs);
}

#[test]
fn a_match_plays_again_from_its_logs() {
    let mut stones = 0;
    for (seed, mut rng) in seeds(4) {
        let header = Header::new(options("game=fusion&mode=versus&opponent=person"), seed);
        let mut played = Recording::new(header);
        while played.game.ending().is_none() {
            played.push_for(pick(&mut rng, &Seat::ALL), random_input(&mut rng));
            (0..pick(&mut rng, &[1, 5, 40])).for_each(|_| drop(played.game.tick()));
        }
        stones += well(&played.game).sent();
        let mut playback = played.playback();
        while !playback.seek(Moment::End) {}
        assert!(*playback.game() == played.game, "seed {seed}");
    }
    assert!(stones > 0);
}

#[test]
fn a_level_is_lost_with_its_last_piece_and_won_in_one_round() {
    let level = Puzzle::read_stored("goal: rival\nstars: 3 2 1\nseed: 1").unwrap();
    let header = Header::new(options("game=fusion&mode=journey&level=10"), 0);
    let header = Header { puzzle: Some(level.into()), ..header };
    for (seat, wins, stars) in [(Seat::Player, [0, 1], 0), (Seat::Rival, [1, 0], 3)] {
        let mut played = Recording::new(header.clone());
        while played.game.ending().is_none() {
            played.push_for(seat, Input::Act(Action::HardDrop));
            played.game.tick();
        }
        let game = &played.game;
        assert_eq!((game.duel().unwrap().wins, game.stars()), (wins, Some(stars)));
        // The limit is the player's alone.
        assert_eq!(game.board().moves() == 3, seat == Seat::Player);
        assert_eq!(
            game.rival().unwrap().board().moves() > 3,
            game.ending() == Some(Ending::Finished)
        );
    }
}

#[test]
fn only_blocks_offers_an_outside_bot() {
    let offers = |query| options(query).values(Choice::Opponent).contains(&Opponent::PROGRAM);
    assert!(offers("game=blocks&mode=versus") && !offers("game=fusion&mode=versus"));
}

#[test]
fn each_rival_has_a_face_with_the_twist_of_its_chapter() {
    for chapter in Chapter::ALL {
        let face = chapter.rival_face();
        assert!(face.len() == 5 && face.iter().all(|row| row.len() == 5));
        let twists = face.into_iter().flatten().flatten().filter_map(Twist::of);
        assert_eq!(twists.max_by_key(|&twist| twist as u8), chapter.twist());
    }
}

//! The classic rule set of Blocks.

use super::start;
use crate::rules::{
    Action::{self, *},
    Board, Event, Face, Game,
    blocks::Options,
    falling::{Pace, RuleSet, Shape, WellRules},
    testing::{CCW, CW, FLIP, blocks, blocks_with},
};

fn classic(rows: &[&str], queue: &str) -> Game {
    blocks_with(
        Options { well: WellRules::of(RuleSet::Classic), ..Options::default() },
        Pace::Untimed,
        rows,
        queue,
    )
}

fn is_refused(game: &mut Game, action: Action) -> bool {
    game.act(&[action]) == [Event::Refused(action)]
}

#[test]
fn there_is_one_preview_and_no_hold_half_turn_or_offset() {
    let (mut game, mut standard) = (classic(&[], "T"), blocks(Pace::Untimed, &[], "T"));
    let Board::Blocks(board) = game.board() else { unreachable!() };
    assert_eq!(board.previews().len(), 1);
    assert!(is_refused(&mut game, Hold) && is_refused(&mut game, FLIP));
    for game in [&mut game, &mut standard] {
        game.act(&[CW, Left, Left, Left, Left]);
    }
    assert!(is_refused(&mut game, CCW) && !is_refused(&mut standard, CCW));
}

#[test]
fn down_locks_a_resting_piece_and_a_fall_does_not() {
    let mut game = classic(&[], "OO");
    game.act(&[Fall, Fall]);
    assert_eq!(game.board().moves(), 0);
    game.act(&[Down]);
    assert_eq!((game.board().moves(), game.board().score()), (1, 19));
}

#[test]
fn only_rows_and_drops_score() {
    // This clears four rows twice in a row, and the second clear empties the well.
    let mut game = classic(&["#####.####"; 8], "II");
    game.act(&[Down, CW, HardDrop, Down, CW, HardDrop]);
    let drops = game.board().well().unwrap().drop_points();
    assert_eq!(game.board().score() - u128::from(drops), 1600);
    assert_eq!(game.board().grid().stack_height(), 0);
}

#[test]
fn shapes_come_evenly_without_bags_and_colours_do_not_change_them() {
    let dealt = |query| {
        let mut game = start(query, 5);
        let next = |_| {
            let (piece, _) = game.board().well().unwrap().piece().unwrap();
            game.act(&[HardDrop]);
            (piece.shape, piece.tiles[0].face)
        };
        (0..1400).map(next).unzip::<_, _, Vec<Shape>, Vec<Face>>()
    };
    let (shapes, faces) = dealt("game=blocks&mode=zen&rules=classic");
    let count = |wanted| shapes.iter().filter(|&&shape| shape == wanted).count();
    assert!(Shape::ALL.map(count).iter().all(|count| (160..240).contains(count)));
    assert!(shapes.windows(3).any(|three| three[0] == three[1] && three[1] == three[2]));

    let (same_shapes, colours) = dealt("game=blocks&mode=zen&rules=classic&random-colours=1");
    let kept = faces.iter().zip(&colours).filter(|(own, colour)| own == colour).count();
    assert!(same_shapes == shapes && (160..240).contains(&kept), "{kept}");
}

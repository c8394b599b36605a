//! The finer points of handling, and the turns of SRS+.

use super::start;
use crate::rules::{
    Action::{HardDrop, Hold},
    EntryKey, Game, Handling, Header, HeldKey, Input, Moment, Recording,
    falling::{Pace, RuleSet, Shape, Turn, offsets},
    testing::{CW, FLIP, blocks, options, press},
};

fn with(handling: Handling) -> Game {
    blocks(Pace::Timed(handling), &[], "TLJSZ")
}

fn in_play(game: &Game) -> (Shape, u8) {
    let (_, at) = game.board().well().unwrap().piece().unwrap();
    (at.shape, at.quarter_turns)
}

#[test]
fn the_cut_holds_a_charged_direction_back_after_a_hold_or_a_new_piece() {
    for action in [HardDrop, Hold] {
        let columns = [0, 40].map(|das_cut_ms| {
            let mut game = with(Handling { arr_ms: 0, das_cut_ms, ..Handling::default() });
            game.play(press(HeldKey::Left));
            game.wait(200);
            game.act(&[action]);
            [20, 28].map(|ms| (game.wait(ms), game.piece_corner().0).1)
        });
        assert_eq!(columns, [[0, 0], [3, 0]], "{action:?}");
    }
}

#[test]
fn the_cut_also_follows_a_turn() {
    let mut game = with(Handling { das_cut_ms: 100, ..Handling::default() });
    game.play(press(HeldKey::Right));
    game.wait(160);
    game.act(&[FLIP]);
    assert_eq!([88, 16].map(|ms| (game.wait(ms), game.piece_corner().0).1), [4, 5]);
}

#[test]
fn a_tap_of_the_other_direction_cancels_the_charge_unless_that_is_kept() {
    let columns = [false, true].map(|keeps_charge| {
        let mut game = with(Handling { arr_ms: 0, keeps_charge, ..Handling::default() });
        game.play(press(HeldKey::Left));
        game.wait(200);
        game.play(press(HeldKey::Right));
        game.play(Input::Release(HeldKey::Right));
        game.wait(20);
        game.piece_corner().0
    });
    assert_eq!(columns, [1, 0]);
}

#[test]
fn a_key_that_is_down_turns_or_holds_each_piece_as_it_enters_only_if_that_is_on() {
    let turn = EntryKey::Turn(Turn::Clockwise);
    for (key, initial_turn, initial_hold, entered) in [
        (turn, false, true, (Shape::L, 0)),
        (turn, true, false, (Shape::L, 1)),
        (EntryKey::Hold, true, false, (Shape::L, 0)),
        (EntryKey::Hold, false, true, (Shape::J, 0)),
    ] {
        let mut game = with(Handling { initial_turn, initial_hold, ..Handling::default() });
        game.play(Input::Entry { key, is_down: true });
        game.act(&[HardDrop]);
        assert_eq!(in_play(&game), entered);
        game.play(Input::Entry { key, is_down: false });
        game.act(&[HardDrop]);
        assert_eq!(in_play(&game).1, 0);
    }
}

#[test]
fn a_press_between_two_pieces_turns_the_next_only_once() {
    let handling = Handling { initial_turn: true, ..Handling::default() };
    let mut played =
        Recording::new(Header { handling, ..Header::new(options("game=blocks&mode=master"), 1) });
    while played.game.board().moves() == 0 {
        played.game.tick();
    }
    played.push(Input::Entry { key: EntryKey::Turn(Turn::Clockwise), is_down: true });
    played.push(Input::Act(CW));
    played.game.wait(400);
    assert_eq!(in_play(&played.game).1, 1);
    let mut playback = played.playback();
    playback.play_to(Moment::End);
    assert!(*playback.game() == played.game);
}

/// The figures are those of Triangle.js, an implementation of TETR.IO's rules, with y going up. Each
/// line has the two states, and the offsets that are tried after none.
#[test]
fn srs_plus_has_the_published_offsets() {
    let of_others = [
        "01 -1,0 -1,1 0,-2 -1,-2",
        "10 1,0 1,-1 0,2 1,2",
        "12 1,0 1,-1 0,2 1,2",
        "21 -1,0 -1,1 0,-2 -1,-2",
        "23 1,0 1,1 0,-2 1,-2",
        "32 -1,0 -1,-1 0,2 -1,2",
        "30 -1,0 -1,-1 0,2 -1,2",
        "03 1,0 1,1 0,-2 1,-2",
        "02 0,1 1,1 -1,1 1,0 -1,0",
        "13 1,0 1,2 1,1 0,2 0,1",
        "20 0,-1 -1,-1 1,-1 -1,0 1,0",
        "31 -1,0 -1,2 -1,1 0,2 0,1",
    ];
    let of_i = [
        "01 1,0 -2,0 -2,-1 1,2",
        "10 -1,0 2,0 -1,-2 2,1",
        "12 -1,0 2,0 -1,2 2,-1",
        "21 -2,0 1,0 -2,1 1,-2",
        "23 2,0 -1,0 2,1 -1,-2",
        "32 1,0 -2,0 1,2 -2,-1",
        "30 1,0 -2,0 1,-2 -2,1",
        "03 -1,0 2,0 2,-1 -1,2",
        "02 0,1",
        "13 1,0",
        "20 0,-1",
        "31 -1,0",
    ];
    for shape in Shape::ALL.into_iter().filter(|&shape| shape != Shape::O) {
        for line in if shape == Shape::I { of_i } else { of_others } {
            let [from, to] = [0, 1].map(|place| line.as_bytes()[place] - b'0');
            let tried =
                offsets(RuleSet::SrsPlus, shape, from, to).iter().map(|(x, y)| format!("{x},{y}"));
            assert_eq!(
                Vec::from_iter(tried).join(" "),
                format!("0,0{}", &line[2..]),
                "{shape:?} {line}"
            );
        }
    }
}

#[test]
fn a_link_chooses_srs_plus() {
    let game = start("game=blocks&mode=sprint&rules=srs-plus", 1);
    assert_eq!(game.board().well().unwrap().rules().set, RuleSet::SrsPlus);
}

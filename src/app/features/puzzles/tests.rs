//! Tests of  the puzzles.

use bevy::prelude::KeyCode::{self, *};

use crate::{
    app::{
        base::{
            library::Library,
            routes::PuzzleHelp,
            screen::{Phase, Screen},
        },
        board::BoardId,
        session::{GameAction, Hinted},
        tests::Rig,
    },
    rules::{Action, Ending, Mode, puzzle::Puzzle},
    solver::solve,
    store::tests::Memory,
};

impl Rig {
    /// Taps the keys, with time after each for its chain and for the end that may follow.
    fn tap_slowly(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.tap(&[key]);
            self.skip(if matches!(key, ArrowLeft | ArrowRight | ArrowUp) { 0 } else { 3000 });
        }
    }

    fn solve(&mut self, number: u32) {
        for action in solve(&Puzzle::built_in(Mode::Puzzles, number).unwrap()).solutions.remove(0) {
            self.boards().act(BoardId::PLAYER, action);
        }
        self.skip(4000);
    }
}

#[test]
fn a_solved_puzzle_is_kept_with_its_replay_and_a_missed_one_is_not() {
    let memory = Memory::default();
    let mut rig = Rig::linked(&memory, "game=fusion&mode=puzzles");
    rig.tap_slowly(&[ArrowLeft, ArrowLeft, Space]);
    assert!(rig.shows("Not solved"));
    rig.assert_fits_in_each_form("a missed puzzle");
    assert_eq!((memory.open().games().count(), memory.open().saves().len()), (0, 0));
    rig.press(GameAction::Play(Action::Undo));
    rig.solve(1);
    assert!(rig.shows("Solved") && rig.shows("1 of 40 solved"));
    rig.tap(&[Enter]);
    assert!(rig.shows("PUZZLE 2"));
    rig.solve(2);
    rig.tap(&[Escape]);
    assert_eq!(rig.screen(), Screen::Puzzles);
    rig.assert_fits_in_each_form("the puzzles");
    rig.close();

    let mut rig = Rig::on_home(&memory);
    assert!(rig.mentions("2 of 40 solved") && memory.open().watchable().len() == 2);
    rig.tap(&[Enter]);
    assert!(rig.shows("PUZZLE 3"));
}

#[test]
fn a_puzzle_of_ones_own_plays_and_its_mistake_is_told_with_the_line() {
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    let text = "title: { $mine }, a title that is long\ngoal: tile 16\npieces: O 2 4 4 8, T 2 4 8 2\nboard:\n. . . . . 8\n";
    rig.drop_text(&text.replace(". 8", ". 9"));
    assert!(
        rig.notices()[0].starts_with("mine.txt, line 5: “9” is not a tile"),
        "{:?}",
        rig.notices()
    );
    rig.drop_text(text);
    assert!(rig.shows("{ $mine }, a title that is long") && rig.shows("Make 16"));
    rig.assert_fits_in_each_form("one's own puzzle");
    rig.tap_slowly(&[ArrowRight, ArrowRight, Space]);
    assert!(rig.shows("Solved"));
    let mut store = memory.open();
    let replay = store.replay(store.watchable()[0].key()).unwrap();
    assert!(store.solved_puzzles().is_empty() && replay.puzzle.unwrap().title.is_some());
}

#[test]
fn a_missed_puzzle_says_how_near_it_came_and_offers_its_first_move_and_then_its_solution() {
    let mut rig = Rig::linked(&Memory::default(), "game=fusion&mode=puzzles");
    let miss = [ArrowLeft, ArrowLeft, Space];
    rig.tap_slowly(&miss);
    assert!(
        rig.texts().iter().any(|text| text.contains("The goal is") || text.contains(" left.")),
        "{:?}",
        rig.texts()
    );
    assert!(!rig.shows("Solution"));
    rig.press(PuzzleHelp::FirstMove);
    rig.until(|rig| rig.app.world().resource::<Hinted>().0.is_some());
    assert_eq!((rig.phase(), rig.board().turns()), (Some(Phase::Running), 0));
    rig.tap_slowly(&miss);
    rig.press(PuzzleHelp::Solution);
    rig.until(|rig| rig.screen() == Screen::Watch && rig.game().ending().is_some());
    assert_eq!(rig.game().ending(), Some(Ending::Finished));
    assert!(rig.app.world().resource::<Library>().solved_puzzles().is_empty());
}

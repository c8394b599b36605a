use std::collections::HashSet;

use super::*;
use crate::{
    bots::{think_through, think_while, twenty48::Cells},
    rules::{Board, Handling, falling::Turn},
};

fn drawn(drill: Drill, streak: u8, seed: u64) -> Exercise {
    let mut pauses = 0..3000;
    let exercise =
        think_while(std::pin::pin!(drill.exercise(streak, seed)), || pauses.next().is_some());
    exercise.unwrap_or_else(|| panic!("{drill:?} at {streak} found nothing"))
}

/// Plays as the window does, with a clock, and returns the first verdict.
fn verdict_after(exercise: &Exercise, seed: u64, actions: &[Action]) -> Option<bool> {
    let mut played = exercise.document.play(seed, Handling::default()).unwrap();
    actions.iter().find_map(|&action| {
        played.push(Input::Act(action));
        played.game.pass(1);
        exercise.verdict(&played.game)
    })
}

#[test]
fn every_drill_gives_different_exercises_that_their_solutions_solve_at_any_streak() {
    for drill in Drill::ALL {
        let mut seen = HashSet::new();
        for (seed, streak) in (0..).zip([0, 1, 2, 4, 7, 12, 255]) {
            let exercise = drawn(drill, streak, seed);
            assert_eq!(
                verdict_after(&exercise, exercise.seed, &exercise.solution),
                Some(true),
                "{exercise:?}"
            );
            seen.insert(format!("{:?}", exercise.document));
        }
        assert!(seen.len() >= 6, "{drill:?}");
    }
}

#[test]
fn dropping_every_piece_where_it_enters_fails() {
    for drill in Drill::ALL.into_iter().filter(|&drill| drill != Drill::Rescue) {
        let exercise = drawn(drill, 5, 1);
        assert_eq!(verdict_after(&exercise, 0, &[Action::HardDrop; 30]), Some(false), "{drill:?}");
    }
}

#[test]
fn an_opener_may_be_built_mirrored_and_its_guide_follows() {
    let exercise = think_through(Drill::Opener(Opener::Tki).exercise(0, 3));
    let mut mirrored = exercise.document.clone();
    mirrored.mirror();
    let mut game = Game::from_board(mirrored.board(0, Pace::Untimed).unwrap());
    let first = exercise.solution.split(|&action| action == Action::HardDrop).next().unwrap();
    if first.contains(&Action::Hold) {
        game.play(Input::Act(Action::Hold));
    }
    let (routes, goal) = (
        game.board().well().unwrap().routes(&[Turn::Clockwise]),
        exercise.placements[0].mirrored(10),
    );
    let (_, route) = routes
        .into_iter()
        .find(|(at, _)| at.cells().iter().all(|cell| goal.cells().contains(cell)))
        .unwrap();
    route
        .into_iter()
        .chain([Action::HardDrop])
        .for_each(|action| drop(game.play(Input::Act(action))));
    assert_eq!((exercise.verdict(&game), exercise.guide(&game).len()), (None, 20));
}

#[test]
fn the_best_moves_of_a_rescue_work_with_most_new_tiles() {
    let exercise = drawn(Drill::Rescue, 0, 5);
    let works = |&seed: &u64| {
        let mut game = Game::from_board(exercise.document.board(seed, Pace::Untimed).unwrap());
        let verdict = (1..=2).rev().find_map(|left| {
            let Board::Twenty48(grid) = game.board() else { unreachable!() };
            game.play(Input::Act(Action::Slide(rescue::best_move(&Cells::of(grid), left)?.0)));
            exercise.verdict(&game)
        });
        verdict == Some(true)
    };
    assert!((0..200).filter(works).count() >= 140);
}

#[test]
fn medals_begin_at_their_streaks() {
    let medals = [2, 3, 11, 12, 255].map(Drill::medal);
    assert_eq!(
        medals,
        [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold), Some(Medal::Diamond)]
    );
}

use std::pin::pin;

use super::{ideas::idea_of, *};
use crate::{
    bots::think_while,
    rules::{
        Header, Mode,
        puzzle::{self},
        testing::options,
    },
};

/// Plays it as the window would, with its pauses, and returns how it ends.
fn ending_in_real_play(query: &str, solution: &[Action]) -> Option<Ending> {
    let mut game = Game::new(&Header::new(options(query), 0));
    for &action in solution {
        game.act(&[action]);
        game.wait(4000);
    }
    game.ending()
}

#[test]
fn every_puzzle_has_few_solutions_with_its_idea_and_none_is_easier_than_the_last() {
    assert_eq!(puzzle::count(Mode::Puzzles) as usize, SET_SIZE);
    let (mut difficulty, mut texts) = (0, HashSet::new());
    for number in 1..=puzzle::count(Mode::Puzzles) {
        let puzzle = Puzzle::built_in(Mode::Puzzles, number).unwrap();
        let search = solve(&puzzle);
        assert!(puzzle.idea.is_some() && texts.insert(puzzle.to_string()), "puzzle {number}");
        assert_eq!(search.clear_idea(&puzzle), puzzle.idea, "puzzle {number}");
        assert!(search.difficulty(&puzzle) >= difficulty, "puzzle {number}");
        difficulty = search.difficulty(&puzzle);
        let query = format!("game=fusion&mode=puzzles&puzzle={number}");
        assert_eq!(ending_in_real_play(&query, &search.solutions[0]), Some(Ending::Finished));
        let moves = think_through(first_solution(puzzle.into())).unwrap();
        assert_eq!(moves.concat(), search.solutions[0], "puzzle {number}");
        let mut game = Game::new(&Header::new(options(&query), 0));
        for (made, actions) in (1..).zip(moves) {
            game.act(&actions);
            game.wait(4000);
            assert_eq!(game.board().turns(), made, "puzzle {number}");
        }
    }
}

#[test]
fn a_tuck_is_found_and_an_impossible_goal_is_not() {
    let under_a_roof = |tile| {
        let text =
            format!("goal: 64\npieces: I 32 2 4 2\n4 8 . . . .\n2 . . . . .\n16 {tile} 4 . . .");
        text.parse::<Puzzle>().unwrap()
    };
    assert_eq!(solve(&under_a_roof(8)).solutions.len(), 0);
    let puzzle = under_a_roof(32);
    let solutions = solve(&puzzle).solutions;
    assert!(!solutions.is_empty() && solutions.iter().all(|line| idea_of(&puzzle, line).is_none()));
}

#[test]
fn the_limit_never_hides_a_short_solution() {
    let puzzle = |more| {
        let pieces = ", T 2 4 8 2".repeat(more);
        format!("goal: 16\npieces: O 8 2 4 8{pieces}\n. . . . 2 8").parse::<Puzzle>().unwrap()
    };
    let within = |more, most| {
        think_through(solve_within(&puzzle(more), most, |_| ControlFlow::Continue(())))
    };
    let alone = solve(&puzzle(0));
    assert!(!alone.solutions.is_empty() && alone.cut_after.is_none());
    assert_eq!(within(0, alone.positions).cut_after, None);
    for more in [4, 49] {
        let search = within(more, alone.positions + 20);
        assert_eq!(search.solutions[..alone.solutions.len()], alone.solutions);
        assert_eq!((search.positions, search.cut_after), (alone.positions + 20, Some(1)));
    }
}

#[test]
fn the_first_solution_pauses_often_and_looks_no_further_than_it_must() {
    fn with_pauses<T>(thought: impl Future<Output = T> + Send) -> (T, u64) {
        let mut pauses = 0;
        let count = || {
            pauses += 1;
            true
        };
        (think_while(pin!(thought), count).unwrap(), pauses)
    }
    let puzzle = |goal, more| {
        let pieces = ", T 2 4 8 2".repeat(more);
        let text = format!("goal: {goal}\npieces: O 8 2 4 8{pieces}\n. . . . 2 8");
        Arc::new(text.parse::<Puzzle>().unwrap())
    };
    let (moves, pauses) = with_pauses(first_solution(puzzle(16, 0)));
    assert_eq!(moves.as_ref().map(Vec::len), Some(1));
    assert_eq!(with_pauses(first_solution(puzzle(16, 49))), (moves, pauses));
    let (moves, pauses) = with_pauses(first_solution(puzzle(1024, 1)));
    assert!(moves.is_none() && pauses >= solve(&puzzle(1024, 1)).positions / POSITIONS_PER_PAUSE);
}

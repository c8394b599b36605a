//! Finding the moves in any replay.

use super::*;
use crate::{
    coach::{
        Grade, Mistake, Move,
        turns::{Turn, Turns},
        wells,
    },
    rules::{
        Action::{HardDrop, Left, Redo, Right, Slide, Undo},
        Direction, Ending, Mode, Moment, Options,
        testing::{every_mode, options, play_randomly, seeds},
    },
};

fn turns(played: &Recording) -> Vec<Turn> {
    let mut turns = think_through(Turns::starting_at(playback(played), Moment::Tick(0)));
    std::iter::from_fn(|| think_through(turns.next())).collect()
}

/// Returns whether the move leads to the tiles of the next position, apart from those that came
/// since.
fn leads_to(turn: &Turn, next: &Turn) -> bool {
    let columns = |view| match view {
        View::Blocks(sight) => sight.pile.columns.to_vec(),
        _ => unreachable!(),
    };
    match (View::of(&turn.board).unwrap(), View::of(&next.board).unwrap(), turn.played) {
        (View::Twenty48(cells), View::Twenty48(next), Move::Slide(way)) => {
            let slid = cells.slid(way).unwrap().0;
            slid.powers().iter().zip(next.powers()).filter(|(a, b)| a != b).count() == 1
        }
        (View::Fusion(sight), View::Fusion(next), _) => {
            // A risen floor and dropped stones can set off more than the move did.
            let game = turn.board.fusion().unwrap();
            game.floor_due_in() == Some(1)
                || game.incoming() > Some(0)
                || sight.after(wells::for_search(turn).unwrap()).unwrap().cells == next.pile.cells
        }
        (View::Blocks(sight), next, _) => {
            let Some(pile) = sight.after(wells::for_search(turn).unwrap()) else { return true };
            let next = columns(next);
            (0..=10).any(|risen| next.iter().map(|column| column >> risen).eq(pile.columns))
        }
        _ => false,
    }
}

#[test]
fn every_move_of_a_person_is_found_as_it_was_made() {
    let fast =
        ["game=blocks&level=15", "game=fusion&level=15", "game=blocks&rules=classic&level=15"];
    // In Survival garbage rises under a falling piece, which is why it has no review.
    let is_traced =
        |options: &Options| !options.spec().is_drill() && options.mode() != Mode::Survival;
    for options in every_mode().filter(is_traced).chain(fast.map(options)) {
        for (seed, mut rng) in seeds(6) {
            let mut played = Recording::new(Header::new(options, seed));
            play_randomly(&mut played, &mut rng, 400);
            let (found, mut playback) = (turns(&played), playback(&played));
            assert_eq!(found.len() as u64, played.game.board().turns(), "{options:?}, seed {seed}");
            for pair in found.windows(2).filter(|pair| !pair[0].has_lost) {
                assert!(leads_to(&pair[0], &pair[1]), "{options:?}, seed {seed}");
            }
            for turn in found.iter().step_by(9) {
                while !playback.seek(turn.moment) {}
                assert!(*playback.game().board() == turn.board, "{options:?}, seed {seed}");
            }
        }
    }
}

#[test]
fn pieces_that_lock_by_the_clock_are_traced_through_clears_and_garbage() {
    for query in ["game=blocks&mode=dig&rows=18", "game=blocks", "game=fusion"] {
        let mut played = begin(options(query), 3);
        let mut bot = bot("greedy", &played);
        while let Some(view) =
            View::of(played.game.board()).filter(|_| played.game.board().moves() < 30)
        {
            let (mut plan, moves) = (think_through(bot.plan(&view)), played.game.board().moves());
            *plan.last_mut().unwrap() = Action::Fall;
            act(&mut played, &plan);
            while played.game.board().moves() == moves {
                played.game.pass(1);
            }
        }
        let found = turns(&played);
        assert!(found.iter().any(|turn| turn.effects.rows > 0), "{query}");
        assert!(found.windows(2).all(|pair| leads_to(&pair[0], &pair[1])), "{query}");
    }
}

#[test]
fn every_mode_is_reviewed_from_wherever_its_replay_stands() {
    for (options, (seed, mut rng)) in every_mode().zip(seeds(99)) {
        let mut played = Recording::new(Header::new(options, seed));
        let empty = reviewed(&played);
        assert!(empty.moves.is_empty() && empty.accuracy() == 100.0);
        play_randomly(&mut played, &mut rng, 150);
        let (mut at_end, mut told) = (playback(&played), 0);
        at_end.play_to(Moment::End);
        let Review { moves, worst, .. } =
            think_through(review(at_end, coach_of(options), &mut |_| told += 1));
        assert_eq!([moves.len() as u64, told], [played.game.board().turns(); 2]);
        let is_share = |figure| (0.0..=1.0).contains(&figure);
        assert!(moves.iter().all(|graded| is_share(graded.loss) && is_share(graded.worth)));
        assert!(worst.len() <= 3);
        assert!(worst.is_sorted_by(|a, b| moves[a.number].cost >= moves[b.number].cost));
        for mistake in &worst {
            assert!(moves[mistake.number].grade > Grade::Best && mistake.played != mistake.better);
            let is_near = |other: &&Mistake| other.number.abs_diff(mistake.number) <= 8;
            assert_eq!(worst.iter().filter(is_near).count(), 1);
        }
    }
}

#[test]
fn a_move_that_is_undone_and_redone_counts_once() {
    let [left, right, up] = [Direction::Left, Direction::Right, Direction::Up].map(Slide);
    let mut played = begin(options("game=2048"), 1);
    act(&mut played, &[left, right, Undo, Redo, Undo, up]);
    let ways = Vec::from_iter(turns(&played).iter().map(|turn| turn.played));
    assert_eq!(ways, [Direction::Left, Direction::Right, Direction::Up].map(Move::Slide));

    for query in ["game=blocks&mode=zen", "game=fusion&mode=zen"] {
        let mut played = begin(options(query), 1);
        for action in [HardDrop, Left, HardDrop, Undo, Undo, Redo, Right, HardDrop] {
            act(&mut played, &[action]);
        }
        let before = Vec::from_iter(turns(&played).iter().map(|turn| turn.board.moves()));
        assert_eq!(before, [0, 1, 1], "{query}");
    }
}

#[test]
fn a_game_goes_on_after_its_fatal_move_is_undone() {
    let mut played = bot_game(options("game=2048&size=3"), 1, "random", 0, 999);
    let (moves, Turn { played: Move::Slide(way), .. }) =
        (played.game.board().moves(), turns(&played).pop().unwrap())
    else {
        panic!()
    };
    act(&mut played, &[Undo]);
    played.game.tick();
    act(&mut played, &[Slide(way)]);
    assert_eq!(reviewed(&played).moves.len() as u64, moves + 1);
}

#[test]
fn the_solution_of_a_puzzle_is_never_faulted() {
    let mut solved = 0;
    for (seed, _) in seeds(60) {
        let puzzle = options(&format!("game=fusion&mode=puzzles&puzzle={}", seed % 10 + 1));
        let played = bot_game(puzzle, seed, "random", 0, 99);
        if played.game.ending() == Some(Ending::Finished) {
            let review = reviewed(&played);
            assert!(review.moves.iter().all(|graded| graded.grade == Grade::Best));
            assert!(review.worst.is_empty() && review.habits() == Default::default());
            solved += 1;
        }
    }
    assert!(solved > 0);
}

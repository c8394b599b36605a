//! Holds the finder to the real rules, to brute force and to published figures.

use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::*;
use crate::{
    bots::think_through,
    rules::{
        Board, Game, Generator, Input, blocks,
        falling::{Pace, RuleSet, Turn, WellRules},
        notation::write_cell,
        testing::{blocks, blocks_with},
    },
};

const LETTERS: &[u8; 7] = b"IOTSZJL";
/// The usual opener, which lacks three pieces.
const OPENER: [&str; 4] = ["#####....#", "######...#", "#######..#", "######...#"];

fn after(game: &Game, actions: &[Action]) -> Game {
    let mut game = game.clone();
    actions.iter().for_each(|&action| drop(game.play(Input::Act(action))));
    game
}

/// Returns how many pieces the solution has, once it has been seen to empty the well.
fn pieces_to_clear(game: &Game) -> Option<u64> {
    let Board::Blocks(well) = game.board() else { unreachable!() };
    let end = after(game, &think_through(find(well))?);
    assert_eq!(end.board().grid().stack_height(), 0);
    Some(end.board().moves() - game.board().moves())
}

/// Tries every route of every piece under the real rules, within the lowest `rows`.
fn can_clear_by_force(game: &Game, rows: u32) -> bool {
    let held = game.board().well().unwrap().can_hold().then(|| after(game, &[Action::Hold]));
    held.iter().chain([game]).any(|game| {
        let routes = game.board().well().unwrap().routes(&[Turn::Clockwise, Turn::Anticlockwise]);
        let is_inside = |at: &Placement| at.cells().iter().all(|cell| cell.y < rows as i32);
        routes.into_iter().filter(|(at, _)| is_inside(at)).any(|(_, route)| {
            let next = after(&after(game, &route), &[Action::HardDrop]);
            let cleared = next.board().rows_that_count() - game.board().rows_that_count();
            cleared == rows || can_clear_by_force(&next, rows - cleared)
        })
    })
}

/// Returns `rows` with room for three pieces, which a random walk from the top has carved.
fn carved(rows: usize, rng: &mut Generator) -> Vec<String> {
    loop {
        let mut cells = vec![[b'#'; 10]; rows];
        let (mut x, mut y) = (rng.random_range(0..10_u32) as usize, 0);
        while cells.as_flattened().iter().filter(|&&cell| cell == b'.').count() < 12 {
            cells[y][x] = b'.';
            let (right, down) =
                [(1, 0), (-1, 0), (0, 1), (0, -1)][rng.random_range(0..4_u32) as usize];
            (x, y) = (
                x.saturating_add_signed(right).min(9),
                y.saturating_add_signed(down).min(rows - 1),
            );
        }
        if cells.iter().all(|row| row.contains(&b'.') && row.contains(&b'#')) {
            return cells.iter().map(|row| String::from_utf8_lossy(row).into()).collect();
        }
    }
}

#[test]
fn it_agrees_with_brute_force_on_small_boards() {
    let mut solved = 0;
    for seed in 0..150 {
        let mut rng = Generator::seed_from_u64(seed);
        let rows = carved(3 + seed as usize % 2, &mut rng);
        let queue = [(); 4].map(|()| char::from(LETTERS[rng.random_range(0..7_u32) as usize]));
        let well =
            if seed % 5 == 0 { WellRules::of(RuleSet::Classic) } else { WellRules::default() };
        let game = blocks_with(
            blocks::Options { well, ..Default::default() },
            Pace::Untimed,
            &Vec::from_iter(rows.iter().map(String::as_str)),
            &String::from_iter(queue),
        );
        let is_found = pieces_to_clear(&game).is_some();
        assert_eq!(is_found, can_clear_by_force(&game, rows.len() as u32), "seed {seed}");
        solved += u32::from(is_found);
    }
    assert!(solved >= 10, "{solved}");
}

/// The rates are those of the Hard Drop wiki's "Perfect Clear Opener", and of solution-finder.
#[test]
fn the_usual_opener_succeeds_as_often_as_is_published() {
    let letters =
        |number: usize| [1, 7, 49, 343].map(|unit| char::from(LETTERS[number / unit % 7]));
    let is_of_one_bag = |queue: &[char; 4]| (1..4).all(|end| !queue[..end].contains(&queue[end]));
    let queues =
        Vec::from_iter((0..7 * 343).map(letters).filter(is_of_one_bag).map(String::from_iter));
    let solved = |game: &dyn Fn(&str) -> Game| {
        queues.iter().filter_map(|it| pieces_to_clear(&game(it))).count()
    };
    let with_the_i_placed = solved(&|queue| blocks(Pace::Untimed, &OPENER, queue));
    let open = OPENER.map(|row| format!("{}.", &row[..9]));
    let open = open.each_ref().map(String::as_str);
    let with_the_i_held = solved(&|queue| blocks(Pace::Untimed, &open, &format!("I{queue}")));
    assert_eq!((queues.len(), with_the_i_placed, with_the_i_held), (840, 514, 711));
}

#[test]
fn it_takes_the_fewest_rows_and_only_the_pieces_that_are_known() {
    let pieces = |rows: &[&str], queue| pieces_to_clear(&blocks(Pace::Untimed, rows, queue));
    assert_eq!(pieces(&[], "OOOOOIIIIII"), Some(5));
    assert_eq!(pieces(&["######...."], "IOOOOO"), Some(1));
    assert_eq!(pieces(&[], "TSZLJIOTSZL"), Some(10));
    assert_eq!(pieces(&[], "TSZLJIOTS"), None);
    assert_eq!(pieces(&["#........."], "IIIIOOOOLLLL"), None);
    assert_eq!(pieces(&["######...."; 5], "IIIIII"), None);
}

#[test]
fn it_knows_what_is_held_and_whether_it_may_hold() {
    let game = blocks(Pace::Untimed, &["######...."], "ISSSSSSS");
    assert_eq!(pieces_to_clear(&after(&game, &[Action::Hold])), None);
    let game = blocks(Pace::Untimed, &["####......", "########.."], "IOSSSSSS");
    assert_eq!(pieces_to_clear(&after(&game, &[Action::Hold])), Some(2));
}

#[test]
#[ignore = "prints the figures of docs/reference/engine.md"]
fn time_from_an_empty_well() {
    let time = |seed| {
        let (mut rng, mut bags) = (Generator::seed_from_u64(seed), [*LETTERS; 2]);
        bags.iter_mut().for_each(|bag| bag.shuffle(&mut rng));
        let game = blocks(Pace::Untimed, &[], &String::from_utf8_lossy(&bags.as_flattened()[..11]));
        let start = std::time::Instant::now();
        let is_solved = pieces_to_clear(&game).is_some();
        (start.elapsed(), is_solved)
    };
    let mut times = Vec::from_iter((1..=200).map(time));
    times.sort();
    let solved = times.iter().filter(|(_, is_solved)| *is_solved).count();
    println!("{solved} of 200 solved; median {:?}, slowest {:?}", times[100].0, times[199].0);
}

#[test]
fn the_list_has_each_way_once_and_each_empties_the_well() {
    let listed = |rows: &[&str], queue: &str| {
        let game = blocks(Pace::Untimed, rows, queue);
        let all = think_through(list(game.board().blocks().unwrap(), queue.len(), 100));
        let picture = |solution: &Solution| {
            assert_eq!(after(&game, &solution.actions).board().grid().stack_height(), 0);
            let rows = solution
                .picture
                .iter()
                .map(|row| String::from_iter(row[6..].iter().copied().map(write_cell)));
            Vec::from_iter(rows).join("/")
        };
        let mut pictures = Vec::from_iter(all.iter().map(picture));
        pictures.sort();
        pictures
    };
    assert_eq!(listed(&["######...."; 2], "OO"), ["OOOO/OOOO"]);
    assert_eq!(listed(&["######...."; 2], "JLJ"), ["JJJJ/JJJJ"]);
    assert_eq!(listed(&["######...."; 3], "IOO"), ["IIII/OOOO/OOOO", "OOOO/OOOO/IIII"]);
    assert_eq!(listed(&["######...."; 2], "O"), [""; 0], "the previews are not known");
}

//! What the bots promise in Ascent.

use super::{
    evidence::{Model, best},
    *,
};
use crate::{
    bots::{Bot, Strategy, View, think_through, wells::fusion::Counts},
    rules::{
        Action, Board, Event, Game, GameKind,
        falling::Pace,
        fusion::{self, Setup, Twist},
        notation,
    },
};

/// Starts a run on this board, in which the floor rises with every `every`th piece.
fn run(rows: &[&str], queue: &[&str], every: u8) -> Game {
    let queue = queue.iter().map(|text| notation::read_numbered_piece(text).unwrap()).collect();
    let (board, floor) = (notation::read_tiles(rows).unwrap(), Some(Floor { every, twist: None }));
    let options = fusion::Options { is_ascent: true, ..Default::default() };
    let setup = Setup { board, queue, floor, ..Setup::default() };
    let game = Fusion::from_setup(options, 1, Pace::Untimed, &setup).unwrap();
    Game::from_board(Board::Fusion(game.into()))
}

fn play(game: &mut Game, strategy: &Strategy, seed: u64) -> Vec<Event> {
    let view = View::of(game.board()).unwrap();
    game.act(&think_through(Bot::new(strategy, GameKind::Fusion, seed).plan(&view)))
}

fn seen(game: &Game) -> (Outlook, FusionStack, Physics) {
    let game = game.board().fusion().unwrap();
    let sight = FusionStack::see(game).unwrap();
    (Outlook::of(game).unwrap(), sight.pile, sight.physics)
}

fn bonus(rows: &[&str], every: u8) -> f32 {
    let (outlook, stack, physics) = seen(&run(rows, &[], every));
    outlook.bonus(&stack, physics)
}

#[test]
fn each_twist_counts_for_or_against_a_well() {
    let of = |rows: &[&str]| bonus(rows, 13);
    let plain = of(&["4 . . . . ."]);
    for burden in ["# . . . . .", "4i . . . . .", "4e2 . . . . ."] {
        assert!(of(&[burden]) < plain, "{burden}");
    }
    assert!(of(&["* . . . . ."]) > plain);
    let [low, high] = [["2 2 . . . .", "4i 4i . . . ."], ["2 2i . . . .", "4i 4 . . . ."]];
    assert!(of(&low) > of(&high));
    assert!(of(&["2 . . . . .", "4a . . . . ."]) > of(&["2a . . . . .", "4 . . . . ."]));
    assert!(of(&["2e2 . . . . .", "4 . . . . ."]) > of(&["2 . . . . .", "4e2 . . . . ."]));
}

#[test]
fn no_bot_builds_to_the_rim_when_the_floor_is_about_to_rise() {
    // Only the shaft on the right keeps a piece below the top row.
    let rows = ["4 8 4 8 . .", "8 4 8 4 . ."].repeat(6);
    assert!(bonus(&rows[1..], 1) < bonus(&rows[1..], 13));
    for (seed, strategy) in (0..).zip([Strategy::Novice, Strategy::Greedy, Strategy::Search]) {
        let mut game = run(&rows[1..], &["I 16 2 16 2"], 1);
        assert!(play(&mut game, &strategy, seed).contains(&Event::FloorRose), "{strategy}");
        assert!(!game.board().is_over(), "{strategy}");
    }
    let (outlook, stack, physics) = seen(&run(&rows, &[], 1));
    let locked = FusionStack { counts: Counts { pieces: 1, ..stack.counts }, ..stack };
    assert_eq!(outlook.progress(&stack, physics), Progress::Open);
    assert_eq!(outlook.progress(&locked, physics), Progress::Lost);
}

#[test]
fn a_bot_takes_the_lighter_burden_on_either_side() {
    let (outlook, stack, _) = seen(&run(&[], &[], 3));
    let [ice, ember] = [Twist::Ice, Twist::Ember].map(Burden::OnPieces);
    for (offer, side) in [
        ([ember, ice], Side::First),
        ([ice, ember], Side::Second),
        // The floor is already quick, and would then rise with every piece.
        ([Burden::Floor, ice], Side::Second),
    ] {
        assert_eq!(Outlook { offer: Some(offer), ..outlook }.choose(&stack), Some(side));
    }
    assert_eq!(outlook.choose(&stack), None);
}

#[test]
fn every_bot_answers_an_offer_with_a_choice_alone() {
    for strategy in Strategy::built_in(GameKind::Fusion) {
        let mut game = run(&[". . 32 . . ."], &["O 2 4 32 8"], 13);
        game.act(&[Action::HardDrop]);
        assert!(matches!(play(&mut game, &strategy, 1)[..], [Event::Chosen(_)]), "{strategy}");
    }
}

#[test]
fn runs_end_with_a_choice_for_each_best_tile_and_better_bots_climb_higher() {
    let climbed = [Model::Novice, Model::Greedy, Model::Search(2)].map(|model| {
        let climb = |seed| {
            let game = model.run(seed);
            let taken = game.board().fusion().unwrap().ascent().unwrap().taken.len() as u8;
            // The tiles of the last move bring no offer.
            assert!(game.board().is_over() && (1..=best(&game) - 5).contains(&taken));
            best(&game)
        };
        (0..3).map(climb).sum::<u8>()
    });
    assert!(climbed.is_sorted_by(|lower, higher| lower < higher), "{climbed:?}");
}

//! Garbage, and the rounds of a match.

use rand::RngExt;

use super::well_of;
use crate::rules::{
    Action, Ending, Event, Header, Input, Moment, Outcome, Recording, Seat,
    blocks::{Spin, garbage},
    falling::Pace,
    testing::{CW, blocks, options, pick, random_input, seeds},
};

#[test]
fn each_clear_attacks_as_the_table_says() {
    let rows = |spin| [1, 2, 3, 4].map(|rows| garbage(rows, spin, false, 0, false));
    assert_eq!(
        (rows(Spin::None), &rows(Spin::Full)[..3], &rows(Spin::Mini)[..2]),
        ([0, 1, 2, 4], &[2, 4, 6][..], &[0, 1][..])
    );
    let combos: Vec<_> = (0..14).map(|combo| garbage(1, Spin::None, false, combo, false)).collect();
    assert_eq!(combos, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(
        [garbage(4, Spin::None, true, 0, false), garbage(4, Spin::None, false, 0, true)],
        [5, 14]
    );
}

#[test]
fn an_attack_cancels_first_and_the_rest_rises_when_nothing_clears() {
    let mut game = blocks(
        Pace::Untimed,
        &["#.........", "#####.####", "#####.####", "#####.####", "#####.####"],
        "IO",
    );
    [3, 2, 3].into_iter().for_each(|rows| game.receive(rows));
    game.act(&[CW, Action::HardDrop]);
    assert!(well_of(&game).incoming().eq([1, 3]) && well_of(&game).sent() == 0);
    assert_eq!(game.board().grid().stack_height(), 1);
    assert!(game.act(&[Action::HardDrop]).contains(&Event::GarbageRose(4)));
    let grid = game.board().grid();
    let gaps: Vec<Vec<_>> = (0..4)
        .map(|y| grid.row(y).filter(|&pos| grid.is_free(pos)).map(|pos| pos.x).collect())
        .collect();
    assert!(gaps.iter().all(|gap| gap.len() == 1) && gaps[0] == gaps[1] && gaps[1] == gaps[2]);

    game.receive(1000);
    game.act(&[Action::HardDrop]);
    assert!(game.board().is_over() && game.board().grid().stack_height() == 40);
}

fn drop_until_the_round_ends(played: &mut Recording, seat: Seat) -> Vec<Event> {
    let (wins, mut events) = (played.game.duel().unwrap().wins, Vec::new());
    played.game.pass(0);
    while played.game.duel().unwrap().wins == wins {
        played.push_for(seat, Input::Act(Action::HardDrop));
        events.extend(played.game.tick());
    }
    events
}

#[test]
fn a_match_goes_to_the_first_with_three_rounds() {
    let mut played = Recording::new(Header::new(options("game=blocks&mode=versus"), 3));
    let mut queues = Vec::new();
    for (loser, winner) in
        [(Seat::Rival, Seat::Player), (Seat::Player, Seat::Rival), (Seat::Rival, Seat::Player)]
    {
        let events = drop_until_the_round_ends(&mut played, loser);
        assert!(
            events.contains(&Event::RoundWon(Some(winner))) && !events.contains(&Event::GameOver)
        );
        assert!(played.game.ending().is_none() && !played.game.board().can_act());
        // A late drop is not kept for the next round.
        played.push(Input::Act(Action::HardDrop));
        played.game.pass(0);
        let [own, theirs] = [&played.game, played.game.duel().unwrap().rival()].map(|game| {
            assert_eq!(
                (game.board().grid().stack_height(), well_of(game).shapes_of_round()),
                (0, [0; 7])
            );
            well_of(game).previews().iter().map(|piece| piece.shape).collect::<Vec<_>>()
        });
        assert!(own == theirs && !queues.contains(&own));
        queues.push(own);
    }
    let events = drop_until_the_round_ends(&mut played, Seat::Rival);
    assert_eq!(events.iter().filter(|event| **event == Event::GameOver).count(), 1);
    let outcome = Outcome::of(&played.game);
    assert!(outcome.is_won && outcome.is_over && outcome.splits.as_slice() == [3, 1]);
}

#[test]
fn whoever_resigns_loses() {
    for (seat, ending) in [(Seat::Rival, Ending::Finished), (Seat::Player, Ending::Stuck)] {
        let mut played = Recording::new(Header::new(options("game=blocks&mode=versus"), 3));
        played.push_for(seat, Input::Resign);
        assert!(
            played.game.tick().contains(&Event::GameOver) && played.game.ending() == Some(ending)
        );
    }
}

#[test]
fn a_match_plays_back_and_is_taken_over_as_it_was() {
    for (seed, mut rng) in seeds(12) {
        let mut played =
            Recording::new(Header::new(options("game=blocks&mode=versus&opponent=person"), seed));
        let mut history = Vec::new();
        while !played.game.board().is_over() {
            played.push_for(pick(&mut rng, &[Seat::Player, Seat::Rival]), random_input(&mut rng));
            (0..rng.random_range(1..30)).for_each(|_| drop(played.game.tick()));
            history.extend(rng.random_ratio(1, 200).then(|| played.clone()));
        }
        let mut playback = played.playback();
        for then in history.iter().rev().chain([&played]) {
            while !playback.seek(Moment::Tick(then.game.ticks())) {}
            assert!(playback.take_over() == *then, "seed {seed}");
        }
        assert!(played.game.duel().unwrap().wins.contains(&3), "seed {seed}");
    }
}

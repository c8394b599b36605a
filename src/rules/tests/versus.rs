//! Garbage, and the rounds of a match.

use rand::RngExt;

use super::{play_match, well_of};
use crate::rules::{
    Action, Ending, Event, Header, Input, Moment, Outcome, Playback, Recording, Seat,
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
        let [own, theirs] = [&played.game, played.game.rival().unwrap()].map(|game| {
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
        played.push(Input::Resign(seat));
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

#[test]
fn each_seat_replays_from_its_own_log_alone() {
    for ((seed, mut rng), opponent) in seeds(4).zip(["person", "2"].repeat(2)) {
        let query = format!("game=blocks&mode=versus&opponent={opponent}");
        let mut played = Recording::new(Header::new(options(&query), seed));
        let mut history = Vec::new();
        while !played.game.board().is_over() {
            history.push(played.game.clone());
            play_match(&mut played, &mut rng, 10);
        }
        for (seat, log) in Seat::ALL.into_iter().zip(played.logs()) {
            assert!(log.inputs().any(|input| matches!(input, Input::Garbage(_))), "seed {seed}");
            let mut alone =
                Playback::of_seat(played.header.clone(), seat, log, played.game.ticks());
            for then in &history {
                alone.play_to(Moment::Tick(then.ticks()));
                let then = then.seats().nth(seat as usize).unwrap();
                assert!(alone.game().board() == then.board(), "seed {seed}");
            }
            alone.play_to(Moment::End);
            let (outcome, duel) = (Outcome::of(alone.game()), played.game.duel().unwrap());
            assert!(alone.game().rival().is_none() && outcome.is_over, "seed {seed}");
            assert_eq!(
                (outcome.is_won, outcome.splits.as_slice(), outcome.ticks),
                (duel.winner() == Some(seat), &duel.wins[..], played.game.ticks())
            );
        }
    }
}

#[test]
fn a_seat_alone_hears_that_the_other_resigned() {
    let mut played = Recording::new(Header::new(options("game=blocks&mode=versus"), 3));
    played.push_for(Seat::Rival, Input::Resign(Seat::Rival));
    played.game.tick();
    let mut alone =
        Playback::of_seat(played.header.clone(), Seat::Player, played.logs().remove(0), 9);
    alone.play_to(Moment::End);
    assert_eq!(Outcome::of(alone.game()), Outcome::of(&played.game));
    assert_eq!(alone.game().ending(), Some(Ending::Finished));
}

#[test]
fn a_match_taken_over_while_input_waits_goes_on_and_replays() {
    let mut cuts = 0;
    for (seed, mut rng) in seeds(3) {
        let mut played = Recording::new(Header::new(options("game=blocks&mode=versus"), seed));
        play_match(&mut played, &mut rng, 150);
        for seat in [Seat::Rival, Seat::Player, Seat::Rival].repeat(4) {
            played.push_for(seat, Input::Act(Action::HardDrop));
        }
        let tick = played.game.ticks() + 2;
        played.game.wait(400);
        let mut playback = played.playback();
        while !playback.seek(Moment::Tick(tick)) {}
        cuts += u32::from(playback.game().seats().all(|game| game.backlog() > 0));
        let mut taken = playback.take_over();
        assert!(taken.game.ticks() == tick && taken.game.seats().all(|game| game.backlog() == 0));
        play_match(&mut taken, &mut rng, 100);
        let mut again = taken.playback();
        again.play_to(Moment::End);
        assert!(again.take_over() == taken, "seed {seed}");
    }
    assert!(cuts > 0);
}

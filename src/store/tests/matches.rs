//! Matches as saves, and those that version 2 stored with one log for both seats.

use super::{Memory, formats::plays_true};
use crate::{
    rules::{
        Action, Header, Input, Log, Moment, Playback, Recording, Seat,
        testing::{options, seeds},
        tests::play_match,
    },
    store::{Aids, Replay},
};

/// A match under way in the format of version 2. Garbage has gone both ways, and it stands 2-2.
const SHARED_LOG: &[u8] = include_bytes!("shared_log.tfreplay");

fn save(played: &Recording) -> Replay {
    Replay::of(played, 1, Aids::default(), 0)
}

fn continued(save: &Replay) -> Recording {
    let mut playback = save.playback();
    while !playback.seek(Moment::End) {}
    playback.take_over()
}

#[test]
fn a_shared_log_becomes_one_for_each_seat_with_its_garbage() {
    let old = Replay::from_bytes(SHARED_LOG).unwrap();
    assert!(plays_true(&old) && !old.logs.iter().any(Log::has_rulings));
    assert_eq!(Replay::from_bytes(&old.to_bytes()).as_ref(), Ok(&old));

    let played = continued(&old);
    let new = Replay::from_bytes(&save(&played).to_bytes()).unwrap();
    assert!(plays_true(&new) && new.summary.outcome == old.summary.outcome);
    let games = [&played.game, played.game.rival().unwrap()];
    for ((seat, log), game) in Seat::ALL.into_iter().zip(new.logs).zip(games) {
        assert!(log.inputs().any(|input| matches!(input, Input::Garbage(_))));
        let mut alone = Playback::of_seat(old.header(), seat, log, played.game.ticks());
        alone.play_to(Moment::End);
        assert!(alone.game().board() == game.board());
    }
}

#[test]
fn an_old_saved_match_is_played_to_its_end_as_one_save() {
    let (memory, (_, mut rng)) = (Memory::default(), seeds(1).next().unwrap());
    let mut earlier = Replay::from_bytes(SHARED_LOG).unwrap();
    memory.open().save(earlier.clone());
    while !earlier.summary.outcome.is_over {
        let mut played = continued(&earlier);
        play_match(&mut played, &mut rng, 100);
        memory.open().save(save(&played));
        let store = memory.open();
        let [later] = store.saves()[..] else { panic!("the save has become two") };
        assert!(plays_true(later) && later.continues(&earlier) && !earlier.continues(later));
        earlier = later.clone();
    }
}

#[test]
fn the_log_of_each_seat_only_grows() {
    let mut played = Recording::new(Header::new(options("game=blocks&mode=versus"), 1));
    let (_, mut rng) = seeds(1).next().unwrap();
    while !played.game.board().is_over() {
        let before = played.logs();
        play_match(&mut played, &mut rng, 1);
        let mut pairs = before.iter().zip(played.logs());
        assert!(pairs.all(|(before, after)| after.bytes().starts_with(before.bytes())));
    }
}

#[test]
fn matches_that_part_at_either_seat_are_both_kept_and_do_not_multiply() {
    for first in Seat::ALL {
        let memory = Memory::default();
        let start = Recording::new(Header::new(options("game=blocks&mode=versus"), 1));
        let mut branches = [(start.clone(), Action::Left), (start, Action::Right)];
        for seat in [first, first.other()].repeat(3) {
            for (played, action) in &mut branches {
                played.push_for(seat, Input::Act(*action));
                played.game.pass(10);
                memory.open().save(save(played));
            }
            let store = memory.open();
            let is_kept =
                |played: &Recording| store.saves().iter().any(|save| save.logs == played.logs());
            assert!(branches.iter().all(|(played, _)| is_kept(played)) && store.saves().len() <= 3);
        }
    }
}

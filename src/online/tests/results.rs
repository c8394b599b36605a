//! Which replays earn a place on a board.

use crate::{
    bots::{Bot, Strategy, View, think_through},
    online::{Refusal, leaders::check},
    rules::{
        Action, Day, Direction, GameKind, Header, Input, Options, Recording, testing::options,
    },
    store::{Aids, Replay},
};

const TODAY: Day = Day(20_800);

/// Has a bot play until the game is over, or for at most this many pieces.
fn played(options: Options, seed: u64, pieces: u64) -> Recording {
    let mut recording = Recording::new(Header::new(options, seed));
    let mut bot = Bot::new(&Strategy::Greedy, options.kind(), seed);
    while let Some(view) =
        View::of(recording.game.board()).filter(|_| recording.game.board().moves() < pieces)
    {
        think_through(bot.plan(&view)).into_iter().for_each(|it| recording.push(Input::Act(it)));
        recording.game.pass(100);
    }
    recording
}

fn replay(recording: &Recording) -> Replay {
    Replay::of(recording, 1, Aids::default(), 0)
}

fn result(replay: &Replay) -> Result<u128, Refusal> {
    check(&replay.to_bytes(), TODAY, || true).map(|checked| checked.result)
}

#[test]
fn a_result_is_what_the_replay_plays_to() {
    let sprint = options("game=blocks&mode=sprint");
    let recording = played(sprint, 1, 500);
    let honest = replay(&recording);
    assert_eq!(result(&honest), Ok(recording.game.elapsed_ms().into()));
    assert_eq!(check(&honest.to_bytes(), TODAY, || false).err(), Some(Refusal::TooLong));
    let changes: [(fn(&mut Replay), _); 6] = [
        (|replay| replay.summary.outcome.score += 1, Refusal::Forged),
        (|replay| replay.summary.outcome.ticks += 1, Refusal::Forged),
        (|replay| replay.seed += 1, Refusal::Forged),
        (|replay| replay.logs[0] = Default::default(), Refusal::Forged),
        (|replay| replay.summary.aids = Aids::default().with_hints(), Refusal::Aided),
        (|replay| replay.summary.options = options("game=blocks"), Refusal::NotRanked),
    ];
    for (change, refusal) in changes {
        let mut forged = honest.clone();
        change(&mut forged);
        assert_eq!(result(&forged), Err(refusal));
    }
    assert_eq!(result(&replay(&played(sprint, 1, 9))), Err(Refusal::Unfinished));
    let short = played(options("game=blocks&mode=sprint&rows=20"), 1, 500);
    assert_eq!(result(&replay(&short)), Err(Refusal::NotRanked));
    assert_eq!(check(b"TFR", TODAY, || true).err(), Some(Refusal::Damaged));
}

#[test]
fn an_undo_is_found_in_the_log_whatever_the_replay_says_of_itself() {
    let mut recording = Recording::new(Header::new(options("game=2048&mode=three-minutes"), 1));
    for action in [Action::Slide(Direction::Left), Action::Slide(Direction::Up), Action::Undo] {
        recording.push(Input::Act(action));
    }
    recording.game.pass(50_000);
    let mut forged = replay(&recording);
    assert!(forged.summary.aids.any());
    forged.summary.aids = Aids::default();
    assert_eq!(result(&forged), Err(Refusal::Aided));
}

#[test]
fn a_daily_challenge_needs_its_own_seed_and_a_day_that_is_open() {
    let daily = |day: u32, seed_of: u32| {
        let options = options("game=fusion&mode=daily").numbered(day);
        let mut recording =
            Recording::new(Header::new(options, Day(seed_of).seed(GameKind::Fusion)));
        while !recording.game.board().is_over() {
            recording.push(Input::Act(Action::HardDrop));
            recording.game.pass(100);
        }
        result(&replay(&recording)).map(|score| score == recording.game.board().score())
    };
    let Day(today) = TODAY;
    assert_eq!([daily(today, today), daily(today - 1, today - 1)], [Ok(true); 2]);
    assert_eq!(daily(today, today - 1), Err(Refusal::Forged));
    assert_eq!(daily(today - 2, today - 2), Err(Refusal::DayClosed));
}

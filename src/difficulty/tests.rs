//! What the Journey's levels promise, and that the bots play for their goals.

use super::*;
use crate::rules::{
    Action, Event, Mode,
    journey::{Chapter, LESSONS, LEVELS},
};

const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

fn level(number: u32) -> Puzzle {
    Puzzle::built_in(Mode::Journey, number).unwrap()
}

fn without_rivals() -> Vec<u32> {
    (1..=LEVELS).filter(|&number| Chapter::of_rival(number).is_none()).collect()
}

fn message(id: &str) -> Option<&'static str> {
    ENGLISH.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "))
}

fn stars(level: &Puzzle, cost: Option<u32>) -> u8 {
    cost.map_or(0, |cost| level.task().stars_at(cost))
}

fn ends_move(action: Action) -> bool {
    matches!(action, Action::HardDrop | Action::Slide(_))
}

#[test]
fn search_earns_three_stars_in_every_level() {
    let misses = |&number: &u32| {
        let level = level(number);
        stars(&level, play_level(&level, &Strategy::Search, 0)) < 3
    };
    assert_eq!(without_rivals().into_par_iter().filter(misses).collect::<Vec<_>>(), [0_u32; 0]);
}

#[test]
fn greedy_earns_two_stars_and_a_tidy_player_mostly_misses_them() {
    let (mut twisted, mut tidy_misses, mut greedy_misses) = (0, 0, 0);
    for number in without_rivals() {
        let level = level(number);
        let greedy = stars(&level, play_level(&level, &Strategy::Greedy, 0));
        assert!(greedy >= 2, "level {number}");
        if Chapter::of_level(number).unwrap().twist().is_some() {
            twisted += 1;
            greedy_misses += u32::from(greedy < 3);
            tidy_misses += u32::from(stars(&level, play_tidily(&level)) < 2);
        }
    }
    assert!(2 * greedy_misses > twisted && 2 * tidy_misses > twisted);
}

#[test]
fn the_obvious_clear_costs_stars_in_the_lesson_on_rounding_down() {
    let level = level(3);
    assert!(stars(&level, play_tidily(&level)) < 2);
}

#[test]
fn every_guide_can_be_followed_and_a_lesson_ends_in_a_big_chain() {
    for number in without_rivals() {
        let level = level(number);
        let (guide, mut game) = (&level.level.as_ref().unwrap().guide, Game::from_puzzle(&level));
        let (is_lesson, mut shows_twist) = (number <= LESSONS, false);
        let opens_chapter = *Chapter::of_level(number).unwrap().levels().start() == number;
        assert_eq!(!guide.is_empty(), is_lesson || opens_chapter, "level {number}");
        for &action in guide {
            assert!(game.ending().is_none(), "level {number} ends before its guide");
            assert!(!matches!(action, Action::Down | Action::Fall), "level {number} has a tuck");
            let events = game.play(Input::Act(action));
            assert!(!events.contains(&Event::Refused(action)), "level {number}, {action:?}");
            shows_twist |= events.iter().any(|event| matches!(event, Event::Twisted(_)));
        }
        assert!(guide.last().is_none_or(|&last| ends_move(last)), "level {number}");
        if is_lesson {
            assert_eq!(game.stars(), Some(3), "level {number}");
            assert!(game.board().fusion().unwrap().chain() >= 4, "level {number}");
        } else {
            assert_eq!((game.ending(), shows_twist), (None, opens_chapter), "level {number}");
        }
    }
}

#[test]
fn each_level_has_its_title_as_a_message_and_each_move_of_a_lesson_a_line() {
    for number in without_rivals() {
        let level = level(number);
        assert_eq!(message(&format!("level-{number}")), level.title.as_deref());
        let moves = level.level.unwrap().guide.into_iter().filter(|&action| ends_move(action));
        let lines = (1..).map_while(|index| message(&format!("lesson-{number}-{index}")));
        let expected = if number <= LESSONS { moves.count() } else { 0 };
        assert_eq!(lines.count(), expected, "level {number}");
    }
}

#[test]
fn goals_of_every_kind_come_up_and_never_three_alike_in_a_row() {
    let mut goals: Vec<_> = (1..=LEVELS).map(|number| level(number).goal.name()).collect();
    for (number, three) in (1..).zip(goals.windows(3)) {
        assert!(three.iter().any(|&goal| goal != three[0]), "from level {number}");
    }
    goals.sort_unstable();
    goals.dedup();
    assert_eq!(goals.join(" "), "anchors chain embers empty ice last rival rows stones tile");
}

#[test]
fn holding_out_is_judged_by_rows_and_a_hopeless_level_is_never_won() {
    let measured = |text: &str| measure(None, &text.parse().unwrap(), 4);
    let easy = measured("goal: last 2\nstars: 12 12 0\nseed: 1");
    assert_eq!((easy.random_win_rate, easy.novice_win_rate), (1.0, 1.0));
    let Win { pieces, cost, stars } = easy.greedy.unwrap();
    assert!(pieces == 2 && (1..=4).contains(&cost) && stars == 2);

    let hopeless = measured("goal: tile 2048\nstars: 3 2 1\nseed: 1");
    assert_eq!((hopeless.random_win_rate, hopeless.novice_win_rate), (0.0, 0.0));
    assert_eq!([hopeless.tidy, hopeless.greedy, hopeless.search], [None; 3]);
}

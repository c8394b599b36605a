//! Tests of hints, the review, the finesse trainer and fumen, in the window.

use bevy::{
    ecs::system::RunSystemOnce,
    prelude::{KeyCode::*, *},
};

use super::{ReviewAction, Reviewing, study::RetryAction};
use crate::{
    app::{
        base::{
            routes::{CoachAction, Navigate, TransferAction},
            screen::{Phase, Screen},
        },
        render::{TargetLayer, Targets},
        session::{Hinted, Session, ViewerAction},
        tests::Rig,
    },
    bots::twenty48::network,
    coach::{Move, Reason, Review},
    rules::{
        Board, Direction, GameKind, Pos, can_slide,
        notation::write_letters,
        testing::{self, blocks, timed, twenty48},
    },
    store::{
        settings::{Language, Switch},
        tests::{Memory, played},
    },
};

impl Rig {
    fn await_hint(&mut self) {
        self.until(|rig| rig.app.world().resource::<Hinted>().0.is_some());
        self.frame();
    }

    fn target(&mut self) -> Option<Vec<Pos>> {
        let wanted =
            self.app.world_mut().run_system_once(|targets: Targets| targets.cells()).unwrap();
        let world = self.app.world_mut();
        let drawn = world.query::<&TargetLayer>().single(world).unwrap().shown.clone();
        assert_eq!(drawn, Vec::from_iter(wanted.into_iter().flatten()), "it is drawn whole");
        Some(wanted?.map(|(cell, _)| cell).into())
    }

    fn review(&self) -> Review {
        self.app.world().resource::<Reviewing>().shown().unwrap().1.clone()
    }

    fn aids(&self) -> Vec<&'static str> {
        self.app.world().resource::<Session>().aids.names().collect()
    }
}

#[test]
fn a_hint_in_a_well_is_a_second_ghost_for_one_move() {
    let mut rig = Rig::with(blocks(timed(), &["#########."; 4], "ISZSZS"));
    assert!(rig.target().is_none() && rig.aids().is_empty());
    rig.tap(&[KeyH]);
    rig.await_hint();
    assert!(rig.target().unwrap().iter().all(|cell| cell.x == 9 && cell.y < 4));
    assert_eq!(rig.aids(), ["hints"]);
    rig.tap(&[Space]);
    rig.wait(200);
    assert_eq!(rig.target(), None);
}

#[test]
fn a_hint_that_is_asked_for_in_the_frame_of_a_move_is_for_the_next_one() {
    for (query, key) in [("game=2048&size=3&seed=1", ArrowLeft), ("game=blocks&seed=1", Space)] {
        let mut rig = Rig::linked(&Memory::default(), query);
        rig.tap(&[key, KeyH]);
        rig.await_hint();
        assert_eq!((rig.board().moves(), rig.aids()), (1, vec!["hints"]), "{query}");
    }
}

#[test]
fn a_hint_in_2048_says_what_its_figures_are() {
    network::built_in();
    let mut rig = Rig::with(twenty48(&["512 256 128 64", "4 8 16 32", "2 4 . .", ". . . ."]));
    rig.set(|settings| settings[Switch::Hints] = true);
    rig.await_hint();
    let has_figure = |rig: &mut Rig, arrow| {
        rig.texts().iter().any(|text| text.starts_with(arrow) && text.ends_with('%'))
    };
    assert!(rig.shows("Chance of 1024") && rig.shows("BEST"), "{:?}", rig.texts());
    assert_eq!(["→", "↓", "←"].map(|arrow| has_figure(&mut rig, arrow)), [true, true, false]);
    rig.assert_fits_in_each_form("hints");
}

#[test]
fn a_hint_on_another_grid_grades_each_way() {
    let mut rig = Rig::linked(&Memory::default(), "game=2048&size=3&seed=1");
    rig.tap(&[KeyH]);
    rig.await_hint();
    let count = |rig: &mut Rig, end| rig.texts().iter().filter(|text| text.ends_with(end)).count();
    assert_eq!([" BEST", "%"].map(|end| count(&mut rig, end)), [1, 0]);
}

/// Returns a rig in the review of a game of 2048 that it has just lost.
fn after_a_lost_game(memory: &Memory) -> Rig {
    network::built_in();
    let mut rig = Rig::linked(memory, "game=2048&seed=1");
    rig.lose();
    rig.press(CoachAction::Review);
    rig.until(|rig| rig.shows("ACCURACY"));
    rig
}

fn arrow(made: Move) -> KeyCode {
    let Move::Slide(way) = made else { panic!() };
    [ArrowUp, ArrowRight, ArrowDown, ArrowLeft][way as usize]
}

#[test]
fn a_second_try_is_compared_with_the_first_and_leads_back() {
    let memory = Memory::default();
    let mut rig = after_a_lost_game(&memory);
    let (mistake, ended) = (rig.review().worst[0].clone(), rig.board().clone());
    assert!(rig.texts().iter().any(|text| text.starts_with("Chance of ")));
    rig.press(ReviewAction::TryAgain(0));
    for (made, verdict) in
        [(mistake.played, "That is the same move"), (mistake.better, "That is the best move!")]
    {
        rig.until(|rig| rig.phase() == Some(Phase::Running));
        assert_eq!(rig.board().grid(), mistake.board.grid());
        rig.tap(&[arrow(made)]);
        rig.until(|rig| rig.shows(verdict));
        rig.assert_fits_in_each_form("second try");
        if made == mistake.played {
            rig.press(RetryAction::OnceMore);
        }
    }
    rig.press(Navigate::BackToReview);
    assert_eq!(rig.review().worst[0], mistake);
    rig.tap(&[Escape]);
    assert_eq!((rig.phase(), rig.board()), (Some(Phase::Results), &ended));
    rig.close();
    assert!(memory.open().latest_save(testing::options("game=2048")).is_none());
}

#[test]
fn a_second_try_in_a_well_waits_for_the_player_and_can_show_the_answer() {
    let mut rig = Rig::playing(GameKind::Blocks);
    rig.lose();
    rig.press(CoachAction::Review);
    rig.until(|rig| rig.shows("ACCURACY"));
    rig.press(ReviewAction::TryAgain(0));
    rig.until(|rig| rig.phase() == Some(Phase::Running));
    rig.wait(500);
    let before = rig.board().clone();
    rig.wait(5000);
    assert!(*rig.board() == before && rig.shows("Find a better move"));
    rig.tap(&[Space]);
    rig.until(|rig| rig.shows("Show the better move"));
    assert!(rig.shows("It covered a hole."));
    rig.assert_fits_in_each_form("a second try that falls short");
    rig.press(RetryAction::ShowBetter);
    rig.until(|rig| rig.screen() == Screen::Watch && rig.shows("Better: dotted"));
}

#[test]
fn a_second_try_from_the_results_can_be_played_on() {
    let mut rig = after_a_lost_game(&Memory::default());
    rig.tap(&[Escape]);
    rig.press(CoachAction::TryAgain);
    rig.until(|rig| rig.phase() == Some(Phase::Running));
    let moves = rig.board().moves();
    let way =
        |rig: &Rig| Direction::ALL.into_iter().find(|&way| can_slide(rig.board().grid(), way));
    rig.tap(&[arrow(Move::Slide(way(&rig).unwrap()))]);
    rig.until(|rig| rig.shows("Back to the review"));
    rig.press(RetryAction::PlayOn);
    rig.tap(&[arrow(Move::Slide(way(&rig).unwrap()))]);
    rig.wait(500);
    assert!(rig.board().moves() == moves + 2 && !rig.shows("Back to the review"));
}

#[test]
fn the_habit_is_counted_over_the_latest_games() {
    let memory = Memory::default();
    let mut rig = Rig::linked(&memory, "game=blocks&seed=1");
    rig.lose();
    rig.close();
    let mut rig = Rig::linked(&memory, "game=blocks&seed=2");
    rig.lose();
    rig.press(CoachAction::Review);
    rig.until(|rig| {
        rig.texts().iter().any(|text| {
            text.starts_with("It covered a hole. That happened ")
                && text.ends_with(" times in your last 2 games.")
        })
    });
}

#[test]
fn a_review_leads_to_a_mistake_and_on_from_it() {
    network::built_in();
    for kind in GameKind::ALL {
        let mut rig = Rig::watching(&Memory::default(), &played(kind, 1, 400));
        rig.press(ViewerAction::More);
        rig.press(CoachAction::Review);
        assert_eq!(rig.screen(), Screen::Review);
        rig.until(|rig| rig.shows("ACCURACY"));
        rig.assert_fits_in_each_form("review");
        let before = rig.review().worst[0].board.clone();

        rig.press(ReviewAction::Watch(0));
        rig.until(|rig| *rig.board() == before);
        let is_marked = |rig: &mut Rig| rig.texts().iter().any(|text| text.contains("Better"));
        rig.until(is_marked);
        rig.assert_fits_in_each_form("marked move");
        rig.tap(&[ArrowRight]);
        assert!(!is_marked(&mut rig));
        rig.tap(&[Escape]);
        assert!(rig.shows("ACCURACY"));
        rig.press(ReviewAction::TryAgain(0));
        rig.until(|rig| rig.screen() == Screen::Play);
        assert!(
            rig.board().grid() == before.grid() && rig.aids().contains(&"take-over"),
            "{kind:?}"
        );
    }
}

#[test]
fn the_results_lead_to_the_review() {
    let mut rig = Rig::playing(GameKind::Blocks);
    rig.lose();
    assert!(rig.shows("FAULTS"));
    rig.press(CoachAction::Review);
    rig.until(|rig| rig.shows("Try again from here"));
    rig.resize(844, 390, 1.0);
    rig.wait(500);
    let first = rig
        .buttons()
        .into_iter()
        .find(|(ui_action, _)| *ui_action == ReviewAction::Watch(0).into());
    assert!(first.is_some_and(|(_, area)| area.height() >= 44.0), "the focus is out of sight");
    rig.tap(&[Escape]);
    assert_eq!(rig.phase(), Some(Phase::Results));
}

#[test]
fn the_results_are_still_there_after_watching_a_mistake() {
    let mut rig = Rig::playing(GameKind::Blocks);
    rig.lose();
    let ended = rig.board().clone();
    rig.press(CoachAction::Review);
    rig.until(|rig| rig.shows("Try again from here"));
    for _ in 0..2 {
        rig.press(ReviewAction::Watch(0));
        assert_eq!(rig.screen(), Screen::Watch);
        rig.tap(&[Escape]);
    }
    rig.tap(&[Escape]);
    assert_eq!((rig.phase(), rig.board()), (Some(Phase::Results), &ended));
    rig.press(CoachAction::Review);
    rig.until(|rig| rig.shows("ACCURACY"));
}

#[test]
fn the_trainer_shows_its_target_and_keys_and_names_a_fault() {
    let mut rig = Rig::linked(&Memory::default(), "game=blocks&mode=finesse&seed=1");
    let target = rig.target().unwrap();
    assert!(
        rig.texts()
            .iter()
            .any(|text| [" once", " to wall", "Turn "].iter().any(|words| text.contains(words)))
    );
    rig.tap(&[Space]);
    assert!(rig.shows("Wrong place") && rig.target() == Some(target));
}

#[test]
fn a_fumen_starts_zen_is_kept_and_is_copied_again() {
    let (memory, fumen) = (Memory::default(), "v115@XhwwHeywLeAgH");
    let mut rig = Rig::on_home(&memory);
    rig.drop_text(&format!("Look: https://example.org/fumen/?{fumen}"));
    assert_eq!((rig.query().as_str(), rig.aids()), ("game=blocks&mode=zen", vec!["set-well"]));
    rig.tap(&[ArrowLeft, Escape]);
    rig.press(TransferAction::CopyFumen);
    assert_eq!(rig.copied(), fumen);
    rig.tap(&[KeyR]);
    rig.tap(&[KeyY]);
    rig.tap(&[ArrowLeft]);
    rig.close();

    let mut rig = Rig::linked(&memory, "game=blocks&mode=zen");
    assert!(matches!(rig.board(), Board::Blocks(_)) && rig.phase() == Some(Phase::Running));
    assert_eq!(write_letters(rig.board().grid()), ["......T...", ".....TTT.."]);
    rig.drop_text("v115@Xhw");
    assert_eq!(rig.notices(), ["That fumen is damaged or cut short."]);
}

#[test]
fn every_reason_has_its_sentence() {
    for reason in Reason::ALL {
        assert!(
            Language::English.messages().contains(&format!("\nreason-{} = ", reason.name())),
            "{reason:?}"
        );
    }
}

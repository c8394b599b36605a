//! Tests of hints, the review, the finesse trainer and fumen, in the window.

use bevy::{
    ecs::system::RunSystemOnce,
    prelude::{KeyCode::*, *},
};

use super::{Progress, ReviewAction, Reviewing};
use crate::{
    app::{
        base::{
            routes::{CoachAction, TransferAction},
            screen::{Phase, Screen},
        },
        render::{TargetLayer, Targets},
        session::{Hinted, Session, ViewerAction},
        tests::Rig,
    },
    coach::Reason,
    rules::{
        Board, Face, GameKind, Pos,
        notation::write_letters,
        testing::{blocks, timed, twenty48},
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
        let (wanted, ghost) = (
            self.app.world_mut().run_system_once(|targets: Targets| targets.cells()).unwrap(),
            self.board().well().and_then(|well| well.ghost()),
        );
        let world = self.app.world_mut();
        let drawn = world.query::<&TargetLayer>().single(world).unwrap().shown.clone();
        // The hint is drawn wherever the ghost is not.
        let is_free =
            |(cell, _): &(Pos, Face)| ghost.iter().flatten().all(|(other, _)| other != cell);
        assert_eq!(drawn, Vec::from_iter(wanted.into_iter().flatten().filter(is_free)));
        Some(wanted?.map(|(cell, _)| cell).into())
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
fn a_hint_in_2048_weighs_each_way_that_moves() {
    let mut rig = Rig::with(twenty48(&["512 256 128 64", "4 8 16 32", "2 4 . .", ". . . ."]));
    rig.set(|settings| settings[Switch::Hints] = true);
    rig.await_hint();
    assert!(rig.shows("→ Best"), "{:?}", rig.texts());
    assert!(
        rig.texts().iter().any(|text| text.starts_with("↓ −"))
            && !rig.texts().iter().any(|text| text.starts_with("↑ −"))
    );
    rig.assert_fits_in_each_form("hints");
    rig.tap(&[ArrowRight]);
    rig.await_hint();
    assert_eq!(rig.texts().iter().filter(|text| text.ends_with(" Best")).count(), 1);
}

#[test]
fn a_review_leads_to_a_mistake_and_on_from_it() {
    for kind in GameKind::ALL {
        let mut rig = Rig::watching(&Memory::default(), &played(kind, 1, 400));
        rig.press(ViewerAction::More);
        rig.press(CoachAction::Review);
        assert_eq!(rig.screen(), Screen::Review);
        rig.until(|rig| rig.shows("ACCURACY"));
        rig.assert_fits_in_each_form("review");
        let Some((_, Progress::Done(review))) = &rig.app.world().resource::<Reviewing>().0 else {
            panic!()
        };
        let before = review.worst[0].board.clone();

        rig.press(ReviewAction::Watch(0));
        rig.until(|rig| *rig.board() == before);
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
    assert!(rig.shows("ACCURACY"));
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
    let mut rig = Rig::on_title(&memory);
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

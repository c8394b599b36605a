//! The one best that is shown, and what help does to it.

use bevy::prelude::{KeyCode::*, *};

use super::Rig;
use crate::{
    app::{
        base::{
            routes::{CopyDaily, Navigate},
            screen::{Phase, Screen},
        },
        session::Session,
    },
    rules::{Day, GameKind, Points, testing::options},
    store::tests::{Memory, played, played_with},
};

const CLASSIC: &str = "game=2048&seed=7";

impl Rig {
    /// Slides until a move brings the score to `points` or more.
    pub fn play_to(&mut self, points: Points) -> Points {
        for key in [ArrowLeft, ArrowDown, ArrowRight, ArrowDown, ArrowUp].into_iter().cycle() {
            if self.board().score() >= points {
                break;
            }
            self.tap(&[key]);
        }
        self.board().score()
    }

    /// Returns the text that follows a label.
    fn figure(&mut self, label: &str) -> String {
        let world = self.app.world_mut();
        let mut texts = world.query::<(Entity, &Text, &ChildOf)>();
        let (entity, _, parent) = texts.iter(world).find(|(_, text, _)| text.0 == label).unwrap();
        let siblings = world.get::<Children>(parent.parent()).unwrap();
        let next = siblings.iter().skip_while(|&sibling| sibling != entity).nth(1).unwrap();
        world.get::<Text>(next).unwrap().0.clone()
    }

    fn best(&mut self) -> String {
        self.wait(1000);
        self.figure("BEST")
    }
}

#[test]
fn the_best_outlasts_an_undo_a_reload_and_a_new_game() {
    let memory = Memory::default();
    let mut rig = Rig::linked(&memory, CLASSIC);
    let peak = rig.play_to(96).to_string();
    rig.tap(&[KeyU]);
    assert!(rig.best() == peak && rig.board().score().to_string() != peak);
    assert!(rig.notices()[0].contains("ranked apart"));
    rig.close();

    let mut rig = Rig::linked(&memory, CLASSIC);
    assert!(rig.best() == peak && rig.notices().is_empty());
    assert!(Rig::on_home(&memory).mentions(&format!("Best {peak}")));
    rig.tap(&[KeyR]);
    rig.tap(&[KeyY]);
    assert_eq!(rig.best(), peak);
}

#[test]
fn the_card_and_the_game_show_the_same_best_with_help_or_without() {
    let (memory, record) = (Memory::default(), played(GameKind::Twenty48, 1, 400));
    let best = record.summary.outcome.score.to_string();
    memory.open().finish(record);
    let mut rig = Rig::linked(&memory, CLASSIC);
    rig.play_to(16);
    rig.tap(&[KeyU]);
    rig.close();
    assert_eq!(Rig::linked(&memory, CLASSIC).best(), best);
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Choose(GameKind::Twenty48));
    assert!(rig.mentions(&format!("Best {best}")));
}

#[test]
fn a_bot_neither_raises_the_best_nor_takes_it_away() {
    let memory = Memory::default();
    let mut rig = Rig::linked(&memory, "game=2048&size=5&seed=7");
    let own = rig.play_to(40);
    rig.tap(&[KeyB]);
    rig.tap(&[KeyY]);
    while rig.board().score() <= own {
        rig.wait(100);
    }
    assert_eq!(rig.best(), own.to_string());
    rig.close();
    assert!(Rig::on_home(&memory).mentions(&format!("Best {own}")));
}

#[test]
fn a_hinted_daily_keeps_the_streak_and_its_result_says_which_try_it_was() {
    let memory = Memory::default();
    let mut rig = Rig::linked(&memory, "game=fusion&mode=daily");
    let options = rig.app.world().resource::<Session>().current.unwrap();
    let copy = CopyDaily(GameKind::Fusion, Day(options.edition));
    rig.tap(&[KeyH]);
    rig.wait(1000);
    assert!(rig.notices()[0].contains("keeps your streak"), "{:?}", rig.notices());
    rig.lose();
    assert!(rig.shows("Streak: 1 day") && rig.shows("With help: ranked apart"));
    rig.press(copy);
    assert!(rig.copied().contains("first try · with help: hints"));

    let mut second = played_with(options, 1, 20);
    (second.summary.outcome.score, second.summary.played_at) = (1_000_000, 1 << 39);
    memory.open().finish(second);
    rig.set_focus(true);
    rig.frame();
    rig.press(copy);
    assert!(rig.copied().contains("try 2 of 2 · no help"));
}

#[test]
fn records_count_a_lost_match_and_keep_puzzles_out_of_the_statistics() {
    let memory = Memory::default();
    let mut rig = Rig::linked(&memory, "game=blocks&mode=versus&opponent=1");
    while rig.phase() != Some(Phase::Results) {
        rig.tap(&[Space]);
        rig.skip(250);
    }
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Open(Screen::Records));
    assert!(rig.shows("1 game played, with no result to rank yet."));

    let memory = Memory::default();
    for number in 1..=3 {
        let options = options(&format!("game=fusion&mode=puzzles&puzzle={number}"));
        let mut solved = played_with(options, number, 3);
        (solved.summary.outcome.is_won, solved.summary.aids) = (true, Default::default());
        memory.open().finish(solved);
    }
    memory.open().finish(played(GameKind::Fusion, 9, 40));
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Open(Screen::Records));
    assert_eq!([rig.figure("GAMES"), rig.figure("WINS")], ["1", "0"]);
}

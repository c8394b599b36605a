//! Games that outlive the window.

use bevy::{
    prelude::{AppExit, KeyCode::*},
    window::WindowCloseRequested,
};

use super::Rig;
use crate::{
    app::base::{
        routes::Navigate,
        screen::{Phase, Screen},
    },
    launch::Launch,
    rules::{GameKind, Options},
    store::{SETTINGS, tests::Memory},
};

impl Rig {
    pub fn on_home(memory: &Memory) -> Self {
        Self::open(memory, Launch::default())
    }

    /// Opens a game, and plays a few moves of it.
    pub fn under_way(memory: &Memory, kind: GameKind) -> Self {
        let mut rig = Self::open(
            memory,
            Launch { game: Some(Options::standard(kind)), seed: Some(7), ..Launch::default() },
        );
        for keys in
            [[ArrowLeft, Space], [ArrowUp, KeyC], [ArrowRight, Space], [ArrowDown, ArrowLeft]]
        {
            rig.tap(&keys);
            rig.wait(700);
        }
        rig
    }

    pub fn close(&mut self) {
        self.send(WindowCloseRequested { window: self.window });
        self.frame();
    }

    /// Drops pieces until the results are up.
    pub fn lose(&mut self) {
        while self.phase() == Some(Phase::Running) {
            let has_well = self.board().well().is_some();
            self.tap(if has_well {
                &[Space]
            } else {
                &[ArrowUp, ArrowRight, ArrowDown, ArrowLeft]
            });
        }
        self.wait(1800);
    }
}

#[test]
fn a_closed_game_comes_back_exactly_where_it_was() {
    for kind in GameKind::ALL {
        let memory = Memory::default();
        let mut before = Rig::under_way(&memory, kind);
        before.close();
        assert_eq!(before.app.should_exit(), Some(AppExit::Success));

        let mut rig = Rig::on_home(&memory);
        assert!(rig.shows(&format!("Continue · {}", before.board().score())));
        rig.frame_length = std::time::Duration::ZERO;
        rig.tap(&[Enter]);
        assert!(rig.game() == before.game(), "{kind:?}");
        assert_eq!(
            rig.phase(),
            Some(if kind == GameKind::Twenty48 { Phase::Running } else { Phase::Paused })
        );
    }
}

#[test]
fn a_timed_game_counts_down_with_no_key_left_held() {
    let memory = Memory::default();
    let mut killed = Rig::under_way(&memory, GameKind::Blocks);
    killed.key_down(ArrowDown);
    killed.wait(1100);

    let mut rig = Rig::on_home(&memory);
    rig.tap(&[Enter]);
    rig.tap(&[Enter]);
    assert!(killed.game().elapsed_ms() - rig.game().elapsed_ms() <= 1000);
    rig.tap(&[Enter]);
    let still = rig.game().clone();
    for number in ["3", "2", "1"] {
        assert!(rig.shows(number) && rig.phase() == Some(Phase::Countdown));
        rig.tap(&[Space]);
        assert!(*rig.game() == still);
        rig.wait(700);
    }
    assert_eq!(rig.phase(), Some(Phase::Running));
    assert!(!rig.board().well().unwrap().has_held_keys());
}

#[test]
fn a_pause_or_a_loss_of_focus_saves_at_once() {
    for leave in [|rig: &mut Rig| rig.tap(&[Escape]), Rig::lose_focus] {
        let memory = Memory::default();
        let mut rig = Rig::under_way(&memory, GameKind::Fusion);
        leave(&mut rig);
        assert_eq!(memory.open().saves()[0].summary.outcome.ticks, rig.game().ticks());
    }
}

#[test]
fn each_game_keeps_its_own_save_and_a_link_displaces_none() {
    let memory = Memory::default();
    GameKind::ALL.into_iter().for_each(|kind| Rig::under_way(&memory, kind).close());
    let link = |seed| {
        Rig::open(
            &memory,
            Launch { game: Some(Options::standard(GameKind::Blocks)), seed, ..Launch::default() },
        )
    };
    assert_eq!([None, Some(7)].map(|seed| link(seed).board().moves()), [2, 2]);
    let mut other = link(Some(8));
    other.tap(&[Space]);
    other.close();
    assert_eq!(memory.open().saves().len(), 4);
    assert_eq!([None, Some(7)].map(|seed| link(seed).board().moves()), [1, 2]);
}

#[test]
fn a_game_that_ends_or_is_given_up_is_recorded_once() {
    let memory = Memory::default();
    let mut rig = Rig::under_way(&memory, GameKind::Blocks);
    rig.tap(&[KeyR]);
    let given_up = rig.board().score();
    rig.tap(&[KeyY]);
    rig.lose();
    assert!(rig.mentions("New best"));
    let best = rig.board().score();
    rig.tap(&[Enter]);
    rig.tap(&[KeyR]);
    rig.tap(&[KeyY]);
    rig.close();

    let store = memory.open();
    let mut scores: Vec<_> = store.games().map(|game| game.outcome.score).collect();
    scores.sort();
    assert_eq!((scores, store.saves().len()), (vec![given_up, best], 0));
    let mut rig = Rig::on_home(&memory);
    assert!(rig.mentions(&format!("Best {best}")));
    rig.press(Navigate::Open(Screen::Records));
    assert!([best, given_up, best + given_up].iter().all(|score| rig.shows(&score.to_string())));
}

#[test]
fn a_full_disk_gives_one_notice_and_makes_closing_ask() {
    let memory = Memory::default();
    memory.contents().changes_left = Some(0);
    let mut rig = Rig::under_way(&memory, GameKind::Blocks);
    assert!(rig.notices().len() == 1 && rig.notices()[0].contains("no room left"));
    rig.wait(10_000);
    assert_eq!((rig.notices().len(), rig.phase()), (0, Some(Phase::Running)));
    for exit in [None, Some(AppExit::Success)] {
        rig.close();
        assert_eq!(rig.app.should_exit(), exit);
    }
}

#[test]
fn faults_in_the_files_are_told_by_name() {
    let memory = Memory::default();
    let files =
        [(SETTINGS, "ghost = false\n\ndas_ms = -5"), ("saves/0000000000000001.tfreplay", "TFR")];
    memory.contents().files.extend(files.map(|(path, text)| (path.into(), text.into())));
    let notices = Rig::on_home(&memory).notices();
    assert!(
        notices.iter().any(|notice| notice.contains("line 3") && notice.contains("das_ms")),
        "{notices:?}"
    );
    assert!(
        notices.iter().any(|notice| notice.contains(files[1].0) && notice.contains("set-aside")),
        "{notices:?}"
    );
}

#[test]
fn a_game_that_macos_ends_without_a_last_frame_keeps_its_last_move() {
    for kind in GameKind::ALL {
        let memory = Memory::default();
        let launch =
            Launch { game: Some(Options::standard(kind)), seed: Some(7), ..Launch::default() };
        let mut before = Rig::open_with(&memory, launch, crate::app::platform::sudden_exit::plugin);
        before.tap(&[ArrowLeft, Space, ArrowDown, ArrowRight, Space]);
        let game = before.game().clone();
        before.app.world_mut().clear_all();

        let mut rig = Rig::on_home(&memory);
        rig.frame_length = std::time::Duration::ZERO;
        rig.tap(&[Enter]);
        assert!(game.moves_made() > 1 && *rig.game() == game, "{kind:?}");
    }
}

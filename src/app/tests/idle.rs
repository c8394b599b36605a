//! A window that is left alone, with frames only as often as it asks for them.

use std::time::Duration;

use bevy::{
    prelude::{
        KeyCode::{self, *},
        *,
    },
    window::WindowOccluded,
    winit::{UpdateMode, WinitSettings},
};

use super::Rig;
use crate::{
    app::base::{
        routes::Navigate,
        screen::{Phase, Screen},
    },
    rules::GameKind,
    store::tests::{Memory, formats::plays_true, played},
};

const FRAME: Duration = Duration::from_millis(50);

impl Rig {
    fn wanted_wait(&self) -> Option<Duration> {
        match self.app.world().resource::<WinitSettings>().focused_mode {
            UpdateMode::Reactive { wait, react_to_window_events: true, .. } => Some(wait),
            _ => None,
        }
    }

    /// Lets the window idle. Returns the frames that it ran, and their time, which is a little more
    /// than `seconds`.
    fn leave_alone(&mut self, seconds: u64) -> (u32, Duration) {
        let (mut frames, mut time) = (0, Duration::ZERO);
        while time.as_secs() < seconds {
            let length = self.wanted_wait().unwrap_or(FRAME);
            self.frame_of(length);
            (frames, time) = (frames + 1, time + length);
        }
        (frames, time)
    }

    fn frames_a_second_at_rest(&mut self) -> f64 {
        self.leave_alone(10);
        let (frames, time) = self.leave_alone(2);
        f64::from(frames) / time.as_secs_f64()
    }

    /// Taps a key at the end of the wait that the resting window asked for.
    fn wake_with(&mut self, key: KeyCode) {
        self.frame_length = self.wanted_wait().expect("it is resting");
        self.tap(&[key]);
        self.frame_length = FRAME;
    }
}

#[test]
fn every_menu_and_a_pause_come_to_rest_and_wake_at_a_key() {
    let mut rig = Rig::on_home(&Memory::default());
    let pages = [
        Screen::Daily,
        Screen::Awards,
        Screen::Friends,
        Screen::Practice,
        Screen::Tournament,
        Screen::Replays,
        Screen::Records,
        Screen::Settings,
    ];
    for ui_action in
        pages.map(Navigate::Open).into_iter().chain([Navigate::Choose(GameKind::Fusion)])
    {
        rig.press(ui_action);
        assert!(rig.frames_a_second_at_rest() <= 2.0, "{ui_action:?}");
        rig.wake_with(Escape);
        assert_eq!(rig.wanted_wait(), None);
    }
    rig.press_all(&[Screen::Practice, Screen::Drills].map(Navigate::Open));
    assert!(rig.frames_a_second_at_rest() <= 2.0);
    for mut rig in [Rig::on_home(&Memory::default()), Rig::playing(GameKind::Blocks)] {
        rig.lose_focus();
        assert!(rig.frames_a_second_at_rest() <= 2.0);
        rig.app.world_mut().spawn(Gamepad::default());
        assert!((19.0..=20.0).contains(&rig.frames_a_second_at_rest()));
    }
}

#[test]
fn what_moves_by_itself_never_rests_unless_it_is_hidden() {
    let memory = Memory::default();
    let links = ["game=fusion", "game=2048&mode=race", "game=2048&size=8&bot=snake"];
    let rigs = links.map(|link| Rig::linked(&memory, link));
    for mut rig in
        rigs.into_iter().chain([Rig::watching(&memory, &played(GameKind::Twenty48, 1, 400))])
    {
        assert_eq!(rig.leave_alone(4).0, 80, "{}", rig.query());
        rig.send(WindowOccluded { window: rig.window, occluded: true });
        assert_eq!(rig.leave_alone(2).0, 5, "{}", rig.query());
    }
}

#[test]
fn an_untimed_clock_runs_on_through_a_rest_and_its_replay_agrees() {
    for link in ["game=2048", "game=blocks&mode=zen", "game=fusion&mode=zen"] {
        let memory = Memory::default();
        let mut rig = Rig::linked(&memory, link);
        let (frames, time) = rig.leave_alone(30);
        assert!(
            frames < 100 && rig.game().elapsed_ms().abs_diff(time.as_millis() as u64) <= 8,
            "{link}"
        );
        rig.wake_with(ArrowDown);
        rig.tap(&[Space, ArrowLeft]);
        rig.close();
        assert!(plays_true(memory.open().saves()[0]), "{link}");
    }
}

#[test]
fn the_time_of_a_rest_goes_neither_to_a_resumed_game_nor_against_a_notice() {
    let mut rig = Rig::playing(GameKind::Blocks);
    rig.tap(&[Escape, KeyM]);
    rig.leave_alone(3);
    assert_eq!(rig.notices().len(), 1);
    rig.leave_alone(2);
    assert_eq!(rig.notices().len(), 0);
    rig.leave_alone(2);
    let before = rig.game().elapsed_ms();
    rig.wake_with(Escape);
    assert_eq!((rig.phase(), rig.game().elapsed_ms() - before), (Some(Phase::Running), 20));
}

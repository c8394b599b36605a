//! A gamepad, as the messages that Bevy's driver would send.

use bevy::{
    ecs::system::RunSystemOnce,
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::{GamepadAxis::*, GamepadButton::*, KeyCode, *},
};

use super::Rig;
use crate::{
    app::{
        base::{
            action::{KeySlot, UiAction},
            library::Preferences,
            routes::Navigate,
            screen::{Phase, Screen},
        },
        features::settings::{actions::Tab, dialogs::SettingsDialog},
        widgets::{Focus, Menu},
    },
    rules::{
        Board, GameKind,
        testing::{self, timed, twenty48},
    },
    store::{
        settings::{Amount, Controller, KeyAction},
        tests::{Memory, played},
    },
};

impl Rig {
    /// Presses or releases a gamepad's button. Any entity will do for the gamepad.
    pub fn pad_button(&mut self, button: GamepadButton, value: f32) {
        self.button_of(self.window, button, value);
    }

    pub fn button_of(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        let change = RawGamepadButtonChangedEvent::new(pad, button, value);
        self.app.world_mut().write_message(RawGamepadEvent::from(change));
    }

    pub fn pad(&mut self, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.pad_button(button, 1.0);
            self.frame();
            self.pad_button(button, 0.0);
            self.wait(34);
        }
    }

    fn tilt(&mut self, axes: &[(GamepadAxis, f32)]) {
        for &(axis, value) in axes {
            let change = RawGamepadAxisChangedEvent::new(self.window, axis, value);
            self.app.world_mut().write_message(RawGamepadEvent::from(change));
        }
        self.frame();
    }

    fn column(&self) -> i32 {
        self.board().well().unwrap().piece().unwrap().1.corner.x
    }

    fn focused(&self) -> Option<UiAction> {
        self.app.world().resource::<Focus>().0
    }

    pub fn pad_to(&mut self, wanted: UiAction) {
        self.steer_pad_to(wanted);
        self.pad(&[South]);
    }

    /// Goes down line by line, and along each, until the focus is on `wanted`.
    pub fn steer_pad_to(&mut self, wanted: UiAction) {
        for step in 0..200 {
            if self.focused() == Some(wanted) {
                return;
            }
            let focus = self.focused();
            let is_tab = move |menu: Menu| focus.is_some_and(|it| menu.is_tab(it));
            let is_tab = self.app.world_mut().run_system_once(is_tab).unwrap();
            self.pad(&[if focus.is_some_and(UiAction::is_slider) || is_tab || step > 100 {
                DPadDown
            } else {
                DPadRight
            }]);
        }
        panic!("the gamepad cannot reach {wanted:?}");
    }
}

#[test]
fn a_whole_game_is_played_and_left_by_gamepad() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.pad(&[DPadDown, South, South]);
    assert_eq!((rig.phase(), rig.board().kind()), (Some(Phase::Running), GameKind::Blocks));
    assert!(rig.shows("LB") && !rig.shows("Space"));
    let column = rig.column();
    rig.pad(&[DPadLeft, East]);
    assert_eq!(
        (rig.column(), rig.board().well().unwrap().piece().unwrap().1.quarter_turns),
        (column - 1, 1)
    );
    rig.pad(&[RightTrigger, Start]);
    assert!(rig.board().well().unwrap().held().is_some() && rig.phase() == Some(Phase::Paused));
    rig.pad(&[Start]);
    while !rig.board().is_over() {
        rig.pad(&[DPadUp]);
    }
    rig.pad(&[South, East]);
    rig.skip(2000);
    assert_eq!(rig.phase(), Some(Phase::Results));
    rig.pad(&[East, East, East]);
    assert!(rig.screen() == Screen::Home && rig.app.should_exit().is_none());
    rig.tap(&[KeyCode::ArrowLeft]);
    assert!(rig.shows("Enter") && !rig.shows("D-pad"));
}

#[test]
fn a_diagonal_never_hard_drops() {
    for (first, second, frames_apart) in [
        (DPadUp, DPadLeft, 0),
        (DPadUp, DPadRight, 1),
        (DPadLeft, DPadUp, 0),
        (DPadRight, DPadUp, 9),
    ] {
        let mut rig = Rig::playing(GameKind::Blocks);
        rig.pad_button(first, 1.0);
        (0..frames_apart).for_each(|_| rig.frame());
        rig.pad_button(second, 1.0);
        rig.wait(100);
        // Rolling off the diagonal to up alone makes no move either.
        [DPadLeft, DPadRight].into_iter().for_each(|side| rig.pad_button(side, 0.0));
        rig.wait(100);
        assert_eq!(rig.board().moves(), 0, "{first:?}, then {second:?}");
        rig.pad_button(DPadUp, 0.0);
        rig.pad(&[DPadUp]);
        assert_eq!(rig.board().moves(), 1);
    }
}

#[test]
fn a_stick_counts_once_it_is_past_the_dead_zone() {
    let mut rig = Rig::playing(GameKind::Blocks);
    let column = rig.column();
    // The stick trembles around the edge, and is then pushed up.
    for (tilt, moved) in [(0.4, 0), (0.5, 1), (0.42, 1), (0.5, 1), (0.0, 1), (0.5, 2), (0.0, 2)] {
        rig.tilt(&[(LeftStickX, tilt)]);
        assert_eq!(rig.column(), column + moved, "at {tilt}");
    }
    rig.set(|settings| settings.set(Amount::DeadZone, 80));
    rig.tilt(&[(LeftStickX, -0.7)]);
    rig.tilt(&[(LeftStickY, 1.0)]);
    assert_eq!((rig.column(), rig.board().moves()), (column + 2, 0));

    let mut rig = Rig::with(twenty48(&[". . . .", ". 64 . .", ". . . .", ". . . ."]));
    rig.tilt(&[(LeftStickX, 0.6), (LeftStickY, -0.8)]);
    rig.wait(600);
    assert_eq!(rig.board().moves(), 1);
    assert!(
        rig.board()
            .tiles()
            .any(|(cell, tile)| (cell.x, cell.y) == (1, 0) && tile.number().unwrap().value() == 64)
    );
}

#[test]
fn the_right_stick_shows_a_slide_and_spends_the_last_one_shown() {
    let mut rig = Rig::with(testing::fusion(timed(), &[". . 4 . . ."], &["I 2 2 2 2"], 2));
    let slides =
        |rig: &Rig| if let Board::Fusion(fusion) = rig.board() { fusion.slides() } else { 0 };
    rig.tilt(&[(RightStickX, -1.0)]);
    rig.wait(200);
    assert!(rig.shows("Let go to slide"));
    rig.tilt(&[(RightStickX, 1.0)]);
    assert_eq!(slides(&rig), 2);
    rig.tilt(&[(RightStickX, 0.0)]);
    assert_eq!((slides(&rig), rig.board().grid().tiles().next().unwrap().0.x), (1, 5));
}

#[test]
fn unplugging_pauses_and_lets_go() {
    let mut rig = Rig::playing(GameKind::Blocks);
    rig.pad_button(DPadDown, 1.0);
    rig.frame();
    let unplugged = GamepadConnectionEvent::new(rig.window, GamepadConnection::Disconnected);
    rig.app.world_mut().write_message(RawGamepadEvent::from(unplugged));
    rig.frame();
    assert_eq!(rig.phase(), Some(Phase::Paused));
    assert!(!rig.board().well().unwrap().has_held_keys());
    assert_eq!(rig.notices(), ["A gamepad was unplugged."]);
    rig.pad(&[South]);
    assert_eq!(rig.phase(), Some(Phase::Running));
    rig.lose_focus();
    rig.pad(&[South]);
    assert_eq!(rig.phase(), Some(Phase::Paused));
}

#[test]
fn a_button_is_bound_and_removed_by_gamepad_alone() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.pad_to(Navigate::Open(Screen::Settings).into());
    rig.pad(&[RightTrigger, RightTrigger, RightTrigger]);
    let slot =
        KeySlot { controller: Controller::Gamepad, action: KeyAction::HardDrop.into(), index: 0 };
    let bound = |rig: &Rig| {
        let keys = rig.app.world().resource::<Preferences>().buttons.keys(KeyAction::HardDrop);
        keys.iter().map(|key| key.short()).collect::<Vec<_>>()
    };
    rig.pad_to(SettingsDialog::Capture(slot).into());
    // The button is taken, so a dialog asks first.
    rig.pad(&[North, DPadLeft, South]);
    assert_eq!(bound(&rig), ["North"]);
    rig.pad(&[South, Start]);
    assert_eq!(bound(&rig), ["North"]);
    rig.pad(&[South, North]);
    assert_eq!(bound(&rig), [""; 0]);
}

#[test]
fn a_held_direction_repeats_in_menus() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.open_tab(Tab::Sound);
    rig.pad(&[DPadDown]);
    rig.pad_button(DPadLeft, 1.0);
    rig.wait(2000);
    assert_eq!(rig.app.world().resource::<Preferences>()[Amount::Music], 0);
}

#[test]
fn every_page_and_the_viewer_are_entered_and_left() {
    let mut rig = Rig::on_home(&Memory::default());
    for screen in
        [Screen::Daily, Screen::Tournament, Screen::Replays, Screen::Records, Screen::Settings]
    {
        rig.pad_to(Navigate::Open(screen).into());
        assert!(rig.screen() == screen && rig.focused().is_some() && rig.shows("D-pad"));
        rig.pad(&[East]);
        assert_eq!(rig.screen(), Screen::Home);
    }
    let mut rig = Rig::watching(&Memory::default(), &played(GameKind::Twenty48, 1, 100));
    rig.pad(&[South]);
    let moves = rig.board().moves();
    rig.pad(&[DPadRight, DPadRight, North, South]);
    assert_eq!((rig.board().moves(), rig.phase()), (moves + 2, Some(Phase::Running)));
}

#[test]
fn tabs_and_modes_follow_the_focus_and_start_presses_the_bright_button() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.pad_to(Navigate::Open(Screen::Settings).into());
    rig.pad(&[RightTrigger, DPadRight]);
    assert!(rig.shows("Alone"), "{:?}", rig.texts());
    rig.pad(&[East]);
    rig.pad_to(Navigate::Choose(GameKind::Blocks).into());
    rig.pad(&[DPadLeft, DPadRight]);
    assert!(rig.shows("Clear the rows as fast as you can."));
    rig.pad(&[Start]);
    assert_eq!(rig.query(), "game=blocks&mode=sprint");
}

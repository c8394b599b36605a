//! From wherever the monkey has got to, one device alone must lead back to the title.

use bevy::prelude::{KeyCode, *};

use super::events::{OTHER_KEYS, PLAYING_KEYS};
use crate::{
    app::{
        base::{
            action::{DialogKeys, UiAction},
            library::Preferences,
            routes::{LeaveRoom, Navigate},
            screen::{OpenDialog, Phase, Screen},
        },
        input::{Context, button_name},
        session::{GameAction, Session},
        tests::Rig,
        widgets::Focus,
    },
    store::settings::KeyAction,
};

const MOST_STEPS: usize = 80;
/// Returns the actions that lead out, in the order in which they are tried.
fn exits() -> [UiAction; 4] {
    [
        GameAction::Yes.into(),
        GameAction::Quit.into(),
        Navigate::Back.into(),
        GameAction::Pause.into(),
    ]
}

impl Rig {
    /// Gets back to the title by the mouse, the keyboard or a gamepad, whichever `turn` picks.
    pub(super) fn find_the_way_out(&mut self, turn: usize) {
        let mut trail = Vec::new();
        for _ in 0..MOST_STEPS {
            if self.app.should_exit().is_some() {
                return;
            }
            let dialog = self.app.world().resource::<OpenDialog>().0;
            if self.screen() == Screen::Home && dialog.is_none() {
                return;
            }
            trail.push((
                self.screen(),
                self.phase(),
                dialog,
                self.app.world().resource::<Focus>().0,
            ));
            let buttons = self.buttons();
            let exit =
                exits().into_iter().find(|exit| buttons.iter().any(|(button, _)| button == exit));
            let is_leaving_room = dialog == Some(LeaveRoom.into());
            let exit =
                if is_leaving_room { Some(Navigate::Open(Screen::Friends).into()) } else { exit };
            match (turn % 3, exit) {
                _ if matches!(self.phase(), Some(Phase::Loading | Phase::Ending)) => {}
                (0, Some(exit)) => self.press(exit),
                (0, None) => {}
                (device, _) => self.step_out_by_keys(exit, dialog, device == 2),
            }
            // These ignore the keys until there has been a pause in them.
            let is_guarded = self.phase() == Some(Phase::Results) || self.screen() == Screen::Room;
            // These are waited out, and must not use up the steps a frame at a time.
            let is_online = self.app.world().resource::<Session>().opening.is_online;
            let must_wait = self.phase() == Some(Phase::Ending)
                || (is_online && self.phase() == Some(Phase::Countdown));
            self.skip(if is_guarded || must_wait { 500 } else { 0 });
            self.frame();
        }
        panic!("device {} finds no way out: {:?}", turn % 3, &trail[MOST_STEPS - 6..]);
    }

    fn step_out_by_keys(&mut self, exit: Option<UiAction>, dialog: Option<UiAction>, by_pad: bool) {
        use GamepadButton::*;
        use KeyCode::*;
        let context = Context::of(
            self.screen(),
            self.phase(),
            self.app.world().resource::<Session>().current,
            dialog,
        );
        let (key, button) = match context {
            Context::Playing(_) | Context::Waiting(_) | Context::Dialog(DialogKeys::TestWell) => {
                return self.pause_by(by_pad);
            }
            _ if dialog == Some(LeaveRoom.into()) => {
                if self.app.world().resource::<Focus>().0 == exit {
                    (Enter, South)
                } else {
                    (ArrowLeft, DPadLeft)
                }
            }
            Context::Paused | Context::Question | Context::Results => {
                if self.app.world().resource::<Focus>().0 == exit {
                    (Enter, South)
                } else {
                    (ArrowRight, DPadRight)
                }
            }
            Context::Dialog(DialogKeys::Capture(_)) => (Escape, Start),
            _ => (Escape, East),
        };
        if by_pad { self.pad(&[button]) } else { self.tap(&[key]) }
    }

    /// Presses whatever pauses the game, since the monkey may have changed the bindings.
    fn pause_by(&mut self, by_pad: bool) {
        let settings = self.app.world().resource::<Preferences>();
        let keys = if by_pad { &settings.buttons } else { &settings.keys };
        let bound = keys.keys(KeyAction::Pause).to_vec();
        if by_pad {
            let is_bound = |button: &GamepadButton| {
                button_name(*button).is_some_and(|name| bound.contains(&name))
            };
            match GamepadButton::all().into_iter().find(is_bound) {
                // Pause is bound only to a stick, so the keyboard is used instead.
                None if !bound.is_empty() => self.pause_by(false),
                button => self.pad(&[button.unwrap_or(GamepadButton::Start)]),
            }
        } else {
            let is_bound =
                |code: &KeyCode| bound.iter().any(|key| key.code() == format!("{code:?}"));
            let key = PLAYING_KEYS.into_iter().chain(OTHER_KEYS).find(is_bound);
            self.tap(&[key.unwrap_or(KeyCode::Escape)]);
        }
    }
}

//! Which button of a gamepad does what where. In menus it stands for a fixed key.

use bevy::{input::keyboard::Key, prelude::KeyCode};

use super::bindings::{Binding, Context, editor_action, escape_can_be_bound, lacks_pause};
use crate::{
    app::{
        base::{
            action::{DialogKeys, KeySlot, UiAction},
            routes::{CaptureAction, CursorAction, Navigate, PracticeAction, ToggleMute},
            screen::Screen,
        },
        session::GameAction,
    },
    rules::{Action, GameKind},
    store::settings::{Controller, KeyAction, KeyName, Keymap, Settings},
};

impl Context {
    pub(super) fn pad_binding(self, button: KeyName, settings: &Settings) -> Option<Binding> {
        let buttons = &settings.buttons;
        let kind = match self {
            Self::Playing(options) | Self::Waiting(options) => options.kind(),
            _ => GameKind::Blocks,
        };
        let action = buttons.action(button, kind);
        let ui_action = match (self, action, button.short()) {
            (Self::Playing(_) | Self::Waiting(_) | Self::Dialog(DialogKeys::TestWell), ..) => {
                let must_pause =
                    button.short() == "Start" && (action.is_none() || lacks_pause(buttons, kind));
                return self.of_action(if must_pause { KeyAction::Pause } else { action? });
            }
            (Self::Dialog(DialogKeys::Capture(slot)), ..)
                if slot.controller == Controller::Gamepad =>
            {
                capture(slot, button, buttons)
            }
            (Self::Dialog(DialogKeys::Capture(_)), ..) => Navigate::Back.into(),
            // East does not quit, since it is too often pressed once more on the way back.
            (Self::Home, _, "East") => return None,
            (Self::Home, _, "Select") => Navigate::Exit.into(),
            (Self::Watching, _, name) => {
                return self.binding(viewer_key(name)?, &Key::Control, settings);
            }
            (_, _, name) if let Some(code) = menu_key(name) => {
                return self.binding(code, &Key::Control, settings);
            }
            (Self::Editor | Self::Dialog(DialogKeys::Paint), Some(action), _)
                if let Some(asked) = editor_action(action) =>
            {
                asked.into()
            }
            (Self::Editor | Self::Dialog(DialogKeys::Paint), _, "Start") => {
                PracticeAction::Play.into()
            }
            (Self::Editor, _, "North") => Navigate::Open(Screen::Drills).into(),
            (Self::Dialog(DialogKeys::Paint), _, "West") => CursorAction::Erase.into(),
            (Self::Dialog(DialogKeys::Paint), _, "LeftShoulder") => {
                CursorAction::NextBrush(-1).into()
            }
            (Self::Dialog(DialogKeys::Paint), _, "RightShoulder") => {
                CursorAction::NextBrush(1).into()
            }
            (Self::Paused, Some(KeyAction::Pause), _) => GameAction::Resume.into(),
            (Self::Paused | Self::Results, Some(KeyAction::Restart), _) => {
                GameAction::Restart.into()
            }
            (Self::Paused | Self::Results, Some(KeyAction::Quit), _) => GameAction::Quit.into(),
            (Self::Results, Some(KeyAction::Undo), _) => GameAction::Play(Action::Undo).into(),
            (_, Some(KeyAction::Mute), _) => ToggleMute.into(),
            (.., "Start") => return Some(Binding::PressPrimary),
            (.., "LeftShoulder") => return Some(Binding::Tab(-1)),
            (.., "RightShoulder") => return Some(Binding::Tab(1)),
            (.., "LeftTrigger" | "RightStickUp") => return Some(Binding::Scroll(-1)),
            (.., "RightTrigger" | "RightStickDown") => return Some(Binding::Scroll(1)),
            _ => return None,
        };
        Some(Binding::Run(ui_action))
    }
}

fn menu_key(button: &str) -> Option<KeyCode> {
    Some(match button.strip_prefix("LeftStick").unwrap_or(button) {
        "South" => KeyCode::Enter,
        "East" => KeyCode::Escape,
        "Left" => KeyCode::ArrowLeft,
        "Right" => KeyCode::ArrowRight,
        "Up" => KeyCode::ArrowUp,
        "Down" => KeyCode::ArrowDown,
        _ => return None,
    })
}

fn viewer_key(button: &str) -> Option<KeyCode> {
    match button {
        "South" => Some(KeyCode::Space),
        "North" | "Start" => Some(KeyCode::Enter),
        "LeftShoulder" => Some(KeyCode::PageUp),
        "RightShoulder" => Some(KeyCode::PageDown),
        _ => menu_key(button),
    }
}

/// Returns what a press does while a button is being chosen. Since any button can be bound,
/// pressing the one that is in the slot already removes it.
fn capture(slot: KeySlot, button: KeyName, buttons: &Keymap) -> UiAction {
    if buttons.keys(slot.action).get(slot.index) == Some(&button) {
        CaptureAction::Remove(slot).into()
    } else if button.short() == "Start" && !escape_can_be_bound(slot.action.action) {
        Navigate::Back.into()
    } else {
        CaptureAction::Key(slot, button).into()
    }
}

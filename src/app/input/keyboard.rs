//! Key presses and releases.

use std::collections::VecDeque;

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::{KeyCode, *},
};

use super::{
    Controls,
    bindings::{Context, key_name},
    labels::KeyLabels,
    modifiers::{self, ModifiersAtPress},
    presses::Pressed,
};
use crate::{
    app::{
        base::{action::DialogKeys, devices::Device, routes::PracticeAction},
        session::GameAction,
    },
    rules::Action,
    store::settings::Switch,
};

#[derive(SystemParam)]
pub(super) struct Keyboard<'w, 's> {
    modifiers: Local<'s, Vec<KeyCode>>,
    told: MessageReader<'w, 's, ModifiersAtPress>,
    /// The modifiers of each press that still waits in the backlog.
    waiting: Local<'s, VecDeque<ModifiersAtPress>>,
    labels: ResMut<'w, KeyLabels>,
}

impl Keyboard<'_, '_> {
    pub fn begin_frame(&mut self) {
        self.waiting.extend(self.told.read());
    }

    /// Makes up for the presses and releases of modifiers that never arrived.
    fn trust(&mut self, ModifiersAtPress(state): ModifiersAtPress, controls: &mut Controls) {
        for (modifier, keys) in modifiers::KEYS {
            if !state.contains(modifier) {
                for code in self.modifiers.extract_if(.., |code| keys.contains(code)) {
                    controls.release(Pressed::Key(code));
                }
            }
        }
        // Any key that is down may be the cause, since layouts also put modifiers on other keys.
        if self.modifiers.is_empty() {
            let down =
                modifiers::KEYS.into_iter().filter(|(modifier, _)| state.contains(*modifier));
            self.modifiers.extend(down.map(|(_, [left, _])| left));
        }
    }

    pub fn handle(&mut self, key: &KeyboardInput, controls: &mut Controls) {
        if key.state.is_pressed()
            && let Some(state) = self.waiting.pop_front()
            && !is_modifier(key)
        {
            self.trust(state, controls);
        }
        let context = controls.context();
        let binding = context.binding(key.key_code, &key.logical_key, &controls.preferences);
        let pressed = Pressed::Key(key.key_code);
        if key.repeat {
            return controls.repeat(pressed, binding, self.has_shift());
        }
        self.modifiers.retain(|&code| code != key.key_code);
        if !key.state.is_pressed() {
            return controls.release(pressed);
        }
        controls.note_down(pressed);
        controls.aim.set(None);
        self.learn_label(key);
        if is_modifier(key) {
            self.modifiers.push(key.key_code);
        }
        // A modifier that the player has given a job in the game starts no shortcut there.
        let has_job = |code| controls.binding(context, Pressed::Key(code)).is_some();
        let shortcut: Vec<KeyCode> = self
            .modifiers
            .iter()
            .copied()
            .filter(|&code| starts_shortcut(code) && !has_job(code))
            .collect();
        let has_alt =
            shortcut.iter().any(|code| matches!(code, KeyCode::AltLeft | KeyCode::AltRight));
        // On many layouts the right Alt types further letters.
        let is_typing =
            context == Context::Dialog(DialogKeys::Text) && shortcut == [KeyCode::AltRight];
        let is_enter = matches!(key.key_code, KeyCode::Enter | KeyCode::NumpadEnter);
        let is_capturing = matches!(context, Context::Dialog(DialogKeys::Capture(_)));
        if (key.key_code == KeyCode::F11 || (has_alt && is_enter)) && !is_capturing {
            // A browser acts on F11 itself.
            controls.preferences[Switch::FullScreen] ^= is_enter || !cfg!(target_arch = "wasm32");
        } else if shortcut.is_empty() || is_typing {
            controls.use_device(Device::Keyboard);
            controls.press(pressed, binding, self.has_shift(), !is_modifier(key));
        } else if let Some(ui_action) =
            context.shortcut(key.key_code, &key.logical_key).filter(|_| !has_alt)
        {
            controls.run(match (ui_action.get(), ui_action.get(), self.has_shift()) {
                (Some(GameAction::Play(Action::Undo)), _, true) => {
                    GameAction::Play(Action::Redo).into()
                }
                (_, Some(PracticeAction::Undo), true) => PracticeAction::Redo.into(),
                _ => ui_action,
            });
        }
    }

    fn has_shift(&self) -> bool {
        self.modifiers.iter().any(|&code| is_shift(code))
    }

    fn learn_label(&mut self, key: &KeyboardInput) {
        let typed = match &key.logical_key {
            Key::Character(text) if text.chars().count() == 1 => text.chars().next(),
            Key::Dead(accent) => *accent,
            _ => None,
        };
        if let (Some(name), Some(typed), true) =
            (key_name(key.key_code), typed, self.modifiers.is_empty())
        {
            let mut labels = self.labels.clone();
            labels.learn(name, typed);
            self.labels.set_if_neq(labels);
        }
    }

    /// Forgets which modifiers are down, since their releases may go to another window.
    pub fn forget_modifiers(&mut self) {
        self.modifiers.clear();
    }
}

fn is_shift(code: KeyCode) -> bool {
    matches!(code, KeyCode::ShiftLeft | KeyCode::ShiftRight)
}

fn starts_shortcut(code: KeyCode) -> bool {
    use KeyCode::*;
    matches!(code, ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft | SuperRight)
}

fn is_modifier(key: &KeyboardInput) -> bool {
    use Key::*;
    is_shift(key.key_code)
        || starts_shortcut(key.key_code)
        || matches!(key.key_code, KeyCode::CapsLock | KeyCode::NumLock | KeyCode::ScrollLock | KeyCode::Fn)
        // Layouts also put modifiers on other keys.
        || matches!(key.logical_key, Shift | Control | Alt | AltGraph | Super | Meta | Hyper | CapsLock | FnLock)
}

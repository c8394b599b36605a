//! Key presses and releases.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Controls, Device, FullScreenKey, KeyUsed, bindings::Binding};
use crate::{
    app::{flow::Command, play::BoardId},
    rules::Input,
};

/// A press is taken to be at most this old, in ms: a frame at 30 a second, and a little more.
const OLDEST_PRESS_MS: u128 = 36;

#[derive(SystemParam)]
pub(super) struct Keyboard<'w, 's> {
    /// The keys that are down and will do something when they come up.
    down: Local<'s, Vec<(KeyCode, Binding)>>,
    modifiers: Local<'s, Vec<KeyCode>>,
    used: MessageWriter<'w, KeyUsed>,
    full_screen: MessageWriter<'w, FullScreenKey>,
}

impl Keyboard<'_, '_> {
    pub fn handle(&mut self, key: &KeyboardInput, controls: &mut Controls) {
        // The rules do their own repeating.
        if key.repeat {
            return;
        }
        self.modifiers.retain(|&code| code != key.key_code);
        if !key.state.is_pressed() {
            return self.release(key.key_code, controls);
        }
        controls.aim.set(None);
        if is_modifier(key) {
            self.modifiers.push(key.key_code);
        }
        let has_alt =
            self.modifiers.iter().any(|code| matches!(code, KeyCode::AltLeft | KeyCode::AltRight));
        let is_enter = matches!(key.key_code, KeyCode::Enter | KeyCode::NumpadEnter);
        // Any other shortcut belongs to the desktop or the browser.
        if key.key_code == KeyCode::F11 || (has_alt && is_enter) {
            self.full_screen.write(FullScreenKey);
        } else if !self.modifiers.iter().any(|&code| starts_shortcut(code)) {
            self.press(key, controls);
        }
    }

    fn press(&mut self, key: &KeyboardInput, controls: &mut Controls) {
        controls.device.set_if_neq(Device::Keyboard);
        let binding = controls.context().binding(key.key_code, &key.logical_key);
        if controls.guard_swallows_press(binding == Some(Binding::Run(Command::Exit))) {
            return;
        }
        if !is_modifier(key) {
            self.used.write(KeyUsed { is_bound: binding.is_some() });
        }
        let Some(binding) = binding else { return };
        let goes_back =
            key.key_code == KeyCode::Tab && self.modifiers.iter().any(|&code| is_shift(code));
        match binding {
            Binding::Run(command) => controls.flow.run(command),
            Binding::Keep(held) => {
                let lag_ms =
                    controls.time.delta().as_millis().saturating_sub(OLDEST_PRESS_MS) as u16;
                controls.flow.boards.push(BoardId::PLAYER, Input::Press { key: held, lag_ms });
                self.down.push((key.key_code, binding));
            }
            Binding::Aim(direction) => {
                controls.aim.set(Some(direction));
                self.down.push((key.key_code, binding));
            }
            Binding::FocusNext if !goes_back => controls.focus.step(&controls.menu, 1),
            Binding::FocusNext | Binding::FocusPrevious => controls.focus.step(&controls.menu, -1),
            Binding::PressFocused => {
                if let Some(command) = controls.focus.0 {
                    controls.flow.run(command);
                }
            }
        }
    }

    fn release(&mut self, code: KeyCode, controls: &mut Controls) {
        for (_, binding) in self.down.extract_if(.., |(down, _)| *down == code) {
            match binding {
                Binding::Keep(held) => {
                    controls.flow.boards.push(BoardId::PLAYER, Input::Release(held))
                }
                Binding::Aim(direction) => controls.release_slide(direction),
                _ => {}
            }
        }
    }

    /// Lets go of every key, without spending a slide.
    pub fn release_all(&mut self, controls: &mut Controls) {
        controls.aim.set(None);
        while let Some(&(code, _)) = self.down.first() {
            self.release(code, controls);
        }
    }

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

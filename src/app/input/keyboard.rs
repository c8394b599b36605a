//! Key presses and releases.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{
    Context, Controls, Device, KeyLabels, KeyUsed,
    bindings::{Binding, key_name},
};
use crate::{
    app::flow::{Command, Overlay},
    rules::{Action, Direction, Input},
    store::settings::Switch,
};

/// A press is taken to be at most this old, in ms: a frame at 30 a second, and a little more.
const OLDEST_PRESS_MS: u128 = 36;

#[derive(SystemParam)]
pub(super) struct Keyboard<'w, 's> {
    /// The keys that are down and will do something when they come up.
    down: Local<'s, Vec<(KeyCode, Binding)>>,
    /// Every key that is down, on whichever screen it was pressed, and since when.
    held: Local<'s, Vec<(KeyCode, Duration)>>,
    modifiers: Local<'s, Vec<KeyCode>>,
    /// The key pressed last on this screen. Only its repeats count.
    repeating: Local<'s, Option<KeyCode>>,
    used: MessageWriter<'w, KeyUsed>,
    labels: ResMut<'w, KeyLabels>,
}

impl Keyboard<'_, '_> {
    pub fn handle(&mut self, key: &KeyboardInput, controls: &mut Controls) {
        let (context, keys) = (controls.context(), &controls.flow.preferences.keys);
        let binding = context.binding(key.key_code, &key.logical_key, keys);
        if key.repeat {
            if let Some(binding) =
                binding.filter(|binding| binding.repeats() && *self.repeating == Some(key.key_code))
            {
                self.carry_out(binding, key.key_code, controls);
            }
            return;
        }
        self.modifiers.retain(|&code| code != key.key_code);
        self.held.retain(|&(code, _)| code != key.key_code);
        if !key.state.is_pressed() {
            return self.release(key.key_code, controls);
        }
        self.held.push((key.key_code, controls.time.elapsed()));
        controls.aim.set(None);
        self.learn_label(key);
        if is_modifier(key) {
            self.modifiers.push(key.key_code);
        }
        // A modifier that the player has given a job in the game starts no shortcut there.
        let has_job = |code| context.binding(code, &Key::Control, keys).is_some();
        let shortcut: Vec<KeyCode> = self
            .modifiers
            .iter()
            .copied()
            .filter(|&code| starts_shortcut(code) && !has_job(code))
            .collect();
        let has_alt =
            shortcut.iter().any(|code| matches!(code, KeyCode::AltLeft | KeyCode::AltRight));
        let is_enter = matches!(key.key_code, KeyCode::Enter | KeyCode::NumpadEnter);
        let is_capturing = matches!(context, Context::Overlay(Overlay::Capture(_)));
        if (key.key_code == KeyCode::F11 || (has_alt && is_enter)) && !is_capturing {
            // A browser acts on F11 itself.
            controls.flow.preferences[Switch::FullScreen] ^=
                is_enter || !cfg!(target_arch = "wasm32");
        } else if shortcut.is_empty() {
            self.press(key, binding, controls);
        } else if let Some(command) =
            context.shortcut(key.key_code, &key.logical_key).filter(|_| !has_alt)
        {
            let is_redo = command == Command::Play(Action::Undo) && self.has_shift();
            controls.run(if is_redo { Command::Play(Action::Redo) } else { command });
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

    fn press(&mut self, key: &KeyboardInput, binding: Option<Binding>, controls: &mut Controls) {
        controls.device.set_if_neq(Device::Keyboard);
        if controls.guard_swallows_press(match binding {
            Some(Binding::Run(command)) => Some(command),
            _ => None,
        }) {
            return;
        }
        if !is_modifier(key) && !matches!(controls.context(), Context::Overlay(Overlay::Capture(_)))
        {
            self.used.write(KeyUsed { is_bound: binding.is_some() });
        }
        *self.repeating = Some(key.key_code);
        if let Some(binding) = binding {
            self.carry_out(binding, key.key_code, controls);
        }
    }

    fn carry_out(&mut self, binding: Binding, code: KeyCode, controls: &mut Controls) {
        let has_shift = self.has_shift();
        match (binding, controls.focus.0) {
            (Binding::Run(command), _) | (Binding::PressFocused, Some(command)) => {
                controls.run(command)
            }
            (Binding::Act(Action::Undo), _) if has_shift => controls.act(Action::Redo),
            (Binding::Act(action), _) => controls.act(action),
            (Binding::Keep(held), _) => {
                let lag_ms =
                    controls.time.delta().as_millis().saturating_sub(OLDEST_PRESS_MS) as u16;
                let board = controls.board();
                controls.flow.boards.push(board, Input::Press { key: held, lag_ms });
                self.down.push((code, binding));
            }
            (Binding::Aim(direction), _) => {
                controls.aim.set(Some(direction));
                self.down.push((code, binding));
            }
            (
                Binding::Steer(way @ (Direction::Left | Direction::Right)),
                Some(Command::Slider(slider)),
            ) => controls
                .run(Command::Nudge(slider, way.step().x as i8 * if has_shift { 10 } else { 1 })),
            (Binding::Steer(way), _) => {
                controls.focus.steer(way, &controls.menu, &mut controls.scroll)
            }
            (Binding::FocusNext, _) => {
                let way = if has_shift { Direction::Left } else { Direction::Right };
                controls.focus.steer(way, &controls.menu, &mut controls.scroll);
            }
            (Binding::Scroll(pages), _) => controls.scroll.by_pages(pages.into(), &controls.menu),
            (Binding::PressFocused | Binding::Early, _) => {}
        }
    }

    fn release(&mut self, code: KeyCode, controls: &mut Controls) {
        for (_, binding) in self.down.extract_if(.., |(down, _)| *down == code).collect::<Vec<_>>()
        {
            match binding {
                // Another key for the same action may still be down.
                _ if self.down.iter().any(|(_, other)| *other == binding) => {}
                Binding::Keep(held) => {
                    let board = controls.board();
                    controls.flow.boards.push(board, Input::Release(held));
                }
                Binding::Aim(direction) => controls.release_slide(direction),
                _ => {}
            }
        }
    }

    /// Lets go of every key, without spending a slide.
    pub fn release_all(&mut self, controls: &mut Controls) {
        controls.aim.set(None);
        *self.repeating = None;
        while let Some(&(code, _)) = self.down.first() {
            self.release(code, controls);
        }
    }

    /// Hands the game the directions that are held as its countdown ends, with their charge.
    pub fn carry_over(&mut self, controls: &mut Controls) {
        let Some(context) = controls.flow.current().map(Context::Playing) else { return };
        for &(code, since) in self.held.iter() {
            let binding = context.binding(code, &Key::Control, &controls.flow.preferences.keys);
            if let Some(binding @ Binding::Keep(key)) = binding {
                let held = controls.time.elapsed().saturating_sub(since);
                let (board, held_ms) = (controls.board(), held.as_millis().min(1000) as u16);
                controls.flow.boards.push(board, Input::Carry { key, held_ms });
                self.down.push((code, binding));
            }
        }
    }

    /// Their releases may go to another window.
    pub fn forget_held_keys(&mut self) {
        self.held.clear();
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

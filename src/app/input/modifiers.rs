//! Which modifiers were down at each key press, as the system tells it.
//!
//! Bevy passes on only the keys, and the release of a modifier is easily lost to a shortcut of the
//! desktop or the browser.

use bevy::{
    prelude::{KeyCode, *},
    winit::RawWinitWindowEvent,
};
use winit::{event::WindowEvent, keyboard::ModifiersState};

/// The modifiers that were down at a key press. One is sent for each press, in the same order.
#[derive(Message, Clone, Copy)]
pub struct ModifiersAtPress(pub ModifiersState);

/// Each modifier, with its left and its right key.
pub(super) const KEYS: [(ModifiersState, [KeyCode; 2]); 4] = [
    (ModifiersState::SHIFT, [KeyCode::ShiftLeft, KeyCode::ShiftRight]),
    (ModifiersState::CONTROL, [KeyCode::ControlLeft, KeyCode::ControlRight]),
    (ModifiersState::ALT, [KeyCode::AltLeft, KeyCode::AltRight]),
    (ModifiersState::SUPER, [KeyCode::SuperLeft, KeyCode::SuperRight]),
];

pub(super) fn read(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut presses: MessageWriter<ModifiersAtPress>,
    mut state: Local<ModifiersState>,
) {
    let mut events = events.read().map(|raw| &raw.event).peekable();
    while let Some(event) = events.next() {
        match event {
            WindowEvent::ModifiersChanged(new) => *state = new.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                // In a page, winit reports a key's modifiers just after the key.
                if cfg!(target_arch = "wasm32")
                    && let Some(WindowEvent::ModifiersChanged(new)) = events.peek()
                {
                    *state = new.state();
                }
                presses.write(ModifiersAtPress(*state));
            }
            _ => {}
        }
    }
}

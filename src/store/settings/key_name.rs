//! The names of keys and of a gamepad's buttons. Both are known by their places.

use super::Controller;
use crate::rules::notation::plain;

/// The keys that can be bound, by the names that browsers and Bevy give them.
const CODES: &str = "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP \
    KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 \
    Digit6 Digit7 Digit8 Digit9 ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab \
    Backspace CapsLock ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight ContextMenu \
    Insert Delete Home End PageUp PageDown Pause Backquote Minus Equal BracketLeft BracketRight \
    Backslash Semicolon Quote Comma Period Slash IntlBackslash IntlRo IntlYen Numpad0 Numpad1 \
    Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadSubtract \
    NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F12";

/// The gamepad's buttons that can be bound. A stick counts as four buttons.
const PAD_CODES: &str = "PadSouth PadEast PadWest PadNorth PadUp PadDown PadLeft PadRight \
    PadLeftShoulder PadRightShoulder PadLeftTrigger PadRightTrigger PadStart PadSelect \
    PadLeftStick PadLeftStickUp PadLeftStickDown PadLeftStickLeft PadLeftStickRight \
    PadRightStick PadRightStickUp PadRightStickDown PadRightStickLeft PadRightStickRight";

/// The letters on an Xbox controller.
const PAD_LETTERS: [(&str, &str); 8] = [
    ("a", "PadSouth"),
    ("b", "PadEast"),
    ("x", "PadWest"),
    ("y", "PadNorth"),
    ("lb", "PadLeftShoulder"),
    ("rb", "PadRightShoulder"),
    ("lt", "PadLeftTrigger"),
    ("rt", "PadRightTrigger"),
];

/// What a US keyboard has on its punctuation keys.
const SIGNS: [(&str, &str); 11] = [
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeyName(pub(super) &'static str);

impl KeyName {
    pub fn all(controller: Controller) -> impl Iterator<Item = Self> {
        match controller {
            Controller::Keyboard | Controller::Seat(_) => CODES,
            Controller::Gamepad => PAD_CODES,
        }
        .split(' ')
        .map(Self)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all(Controller::Keyboard)
            .chain(Self::all(Controller::Gamepad))
            .find(|key| key.0 == code)
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// Returns the key's name as the settings file has it.
    pub fn short(self) -> &'static str {
        ["Key", "Digit", "Arrow", "Pad"]
            .iter()
            .find_map(|prefix| self.0.strip_prefix(prefix))
            .unwrap_or(self.0)
    }

    /// Returns what the key types on a US keyboard, if that is a letter, digit or sign.
    pub fn us_sign(self) -> Option<&'static str> {
        let sign = SIGNS.iter().find(|(code, _)| *code == self.0).map(|(_, sign)| *sign);
        sign.or(Some(self.short()).filter(|short| short.len() == 1))
    }

    /// Returns the keys that a person might mean by `text`. For "shift" there are two.
    pub(super) fn meant_by(text: &str, controller: Controller) -> Vec<Self> {
        if controller == Controller::Gamepad {
            let word = plain(text).replace("dpad", "");
            let is_meant =
                |key: &Self| word == plain(key.short()) || PAD_LETTERS.contains(&(&word, key.0));
            return Self::all(controller).filter(is_meant).collect();
        }
        let word = match plain(text).replace("ctrl", "control") {
            _ if text == " " => "space".into(),
            word if word.len() == 1 => text.trim().to_lowercase(),
            word if word == "esc" => "escape".into(),
            word if word == "return" => "enter".into(),
            word => word,
        };
        let is_meant = |key: &Self| {
            let code = plain(key.0);
            let side = ["left", "right"]
                .into_iter()
                .find_map(|side| Some((side, code.strip_suffix(side)?)));
            let is_sided = |(side, name)| {
                word == format!("{side}{name}")
                    || (word == name && key.us_sign().is_none() && name != "arrow")
            };
            word == code
                || word == plain(key.short())
                || key.us_sign() == Some(text.trim())
                || side.is_some_and(is_sided)
        };
        Self::all(controller).filter(is_meant).collect()
    }
}

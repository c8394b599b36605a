//! Which keys do what in a game. A key is known by its place on the keyboard.

use crate::rules::{GameKind, notation::plain};

pub const MOST_KEYS: usize = 4;

/// The keys that can be bound, by the names that browsers and Bevy give them.
const CODES: &str = "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP \
    KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 \
    Digit6 Digit7 Digit8 Digit9 ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab \
    Backspace CapsLock ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight ContextMenu \
    Insert Delete Home End PageUp PageDown Pause Backquote Minus Equal BracketLeft BracketRight \
    Backslash Semicolon Quote Comma Period Slash IntlBackslash IntlRo IntlYen Numpad0 Numpad1 \
    Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadSubtract \
    NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F12";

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
pub struct KeyName(&'static str);

impl KeyName {
    pub fn all() -> impl Iterator<Item = Self> {
        CODES.split(' ').map(Self)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|key| key.0 == code)
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// As the settings file has it.
    pub fn short(self) -> &'static str {
        ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|prefix| self.0.strip_prefix(prefix))
            .unwrap_or(self.0)
    }

    /// What it types on a US keyboard, if it is a letter, digit or sign.
    pub fn us_sign(self) -> Option<&'static str> {
        let sign = SIGNS.iter().find(|(code, _)| *code == self.0).map(|(_, sign)| *sign);
        sign.or(Some(self.short()).filter(|short| short.len() == 1))
    }

    /// The keys that a person might mean by `text`: "shift" is two.
    pub(super) fn meant_by(text: &str) -> Vec<Self> {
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
        Self::all().filter(is_meant).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyAction {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    TurnRight,
    TurnLeft,
    HalfTurn,
    Hold,
    SlideLeft,
    SlideDown,
    SlideRight,
    GridLeft,
    GridUp,
    GridDown,
    GridRight,
    GridSmaller,
    GridLarger,
    Pause,
    Restart,
    Quit,
    Undo,
    Redo,
    Autoplay,
    NextBot,
    BotSlower,
    BotFaster,
}

/// Each action in the order of the enum, with its name and its keys in the two presets.
const ACTIONS: [(KeyAction, &str, [&str; 2]); 26] = [
    (KeyAction::Left, "move_left", ["ArrowLeft", "KeyA"]),
    (KeyAction::Right, "move_right", ["ArrowRight", "KeyD"]),
    (KeyAction::SoftDrop, "soft_drop", ["ArrowDown", "KeyS"]),
    (KeyAction::HardDrop, "hard_drop", ["Space", "KeyW"]),
    (KeyAction::TurnRight, "turn_right", ["ArrowUp KeyX", "Space"]),
    (KeyAction::TurnLeft, "turn_left", ["KeyZ"; 2]),
    (KeyAction::HalfTurn, "half_turn", ["KeyV"; 2]),
    (KeyAction::Hold, "hold", ["KeyC ShiftLeft ShiftRight"; 2]),
    (KeyAction::SlideLeft, "fusion_slide_left", ["KeyA", "ArrowLeft"]),
    (KeyAction::SlideDown, "fusion_slide_down", ["KeyS", "ArrowDown"]),
    (KeyAction::SlideRight, "fusion_slide_right", ["KeyD", "ArrowRight"]),
    (KeyAction::GridLeft, "grid_left", ["ArrowLeft KeyA", "KeyA ArrowLeft"]),
    (KeyAction::GridUp, "grid_up", ["ArrowUp KeyW", "KeyW ArrowUp"]),
    (KeyAction::GridDown, "grid_down", ["ArrowDown KeyS", "KeyS ArrowDown"]),
    (KeyAction::GridRight, "grid_right", ["ArrowRight KeyD", "KeyD ArrowRight"]),
    (KeyAction::GridSmaller, "grid_smaller", ["Minus NumpadSubtract"; 2]),
    (KeyAction::GridLarger, "grid_larger", ["Equal NumpadAdd"; 2]),
    (KeyAction::Pause, "pause", ["Escape KeyP", "Enter"]),
    (KeyAction::Restart, "restart", ["KeyR"; 2]),
    (KeyAction::Quit, "quit", ["KeyQ", "Escape"]),
    (KeyAction::Undo, "undo", ["KeyU"; 2]),
    (KeyAction::Redo, "redo", ["KeyI"; 2]),
    (KeyAction::Autoplay, "autoplay", ["KeyB"; 2]),
    (KeyAction::NextBot, "next_bot", ["KeyN"; 2]),
    (KeyAction::BotSlower, "bot_slower", ["Comma"; 2]),
    (KeyAction::BotFaster, "bot_faster", ["Period"; 2]),
];

impl KeyAction {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ACTIONS.iter().map(|(action, ..)| *action)
    }

    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    pub fn games(self) -> &'static [GameKind] {
        use KeyAction::*;
        match self {
            Left | Right | SoftDrop | HardDrop | TurnRight | TurnLeft | HalfTurn | Hold => {
                &[GameKind::Fusion, GameKind::Blocks]
            }
            SlideLeft | SlideDown | SlideRight => &[GameKind::Fusion],
            GridLeft | GridUp | GridDown | GridRight | GridSmaller | GridLarger => {
                &[GameKind::Twenty48]
            }
            Pause | Restart | Quit | Undo | Redo | Autoplay | NextBot | BotSlower | BotFaster => {
                &GameKind::ALL
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Standard,
    Console,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap([Vec<KeyName>; ACTIONS.len()]);

impl Keymap {
    pub fn of(preset: Preset) -> Self {
        Self(ACTIONS.map(|(.., keys)| keys[preset as usize].split(' ').map(KeyName).collect()))
    }

    pub fn keys(&self, action: KeyAction) -> &[KeyName] {
        &self.0[action as usize]
    }

    pub(super) fn set(&mut self, action: KeyAction, keys: Vec<KeyName>) {
        self.0[action as usize] = keys;
    }

    /// Of two actions with the same key, the first has it.
    pub fn action(&self, key: KeyName, game: GameKind) -> Option<KeyAction> {
        KeyAction::all()
            .find(|&action| action.games().contains(&game) && self.keys(action).contains(&key))
    }

    /// The other actions that have `key` in some game with `action`.
    pub fn rivals(&self, action: KeyAction, key: KeyName) -> impl Iterator<Item = KeyAction> {
        let meets =
            move |other: KeyAction| other.games().iter().any(|game| action.games().contains(game));
        KeyAction::all().filter(move |&other| {
            other != action && meets(other) && self.keys(other).contains(&key)
        })
    }

    /// In place of the action's key at `index`, or after its last. It takes the key from any rival.
    pub fn bind(&mut self, action: KeyAction, index: usize, key: KeyName) {
        for rival in self.rivals(action, key).collect::<Vec<_>>() {
            self.unbind(rival, key);
        }
        let keys = &mut self.0[action as usize];
        match keys.iter().position(|&bound| bound == key) {
            Some(old) if index < keys.len() => keys.swap(old, index),
            None if index < keys.len() => keys[index] = key,
            None if keys.len() < MOST_KEYS => keys.push(key),
            _ => {}
        }
    }

    pub fn unbind(&mut self, action: KeyAction, key: KeyName) {
        self.0[action as usize].retain(|&bound| bound != key);
    }
}

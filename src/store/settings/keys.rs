//! Which keys, and which of a gamepad's buttons, do what in a game.

use super::KeyName;
use crate::rules::GameKind;

pub const MOST_KEYS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Keyboard,
    Gamepad,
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
    Mute,
    Hint,
    /// Shows how the well would settle after a drop, for as long as it is held.
    Peek,
}

/// Each action in the order of the enum, with its name, its keys in the two presets, and its
/// buttons.
const ACTIONS: [(KeyAction, &str, [&str; 2], &str); 29] = [
    (KeyAction::Left, "move_left", ["ArrowLeft", "KeyA"], "PadLeft PadLeftStickLeft"),
    (KeyAction::Right, "move_right", ["ArrowRight", "KeyD"], "PadRight PadLeftStickRight"),
    (KeyAction::SoftDrop, "soft_drop", ["ArrowDown", "KeyS"], "PadDown PadLeftStickDown"),
    (KeyAction::HardDrop, "hard_drop", ["Space", "KeyW"], "PadUp"),
    (KeyAction::TurnRight, "turn_right", ["ArrowUp KeyX", "Space"], "PadEast"),
    (KeyAction::TurnLeft, "turn_left", ["KeyZ"; 2], "PadSouth"),
    (KeyAction::HalfTurn, "half_turn", ["KeyV"; 2], "PadNorth"),
    (KeyAction::Hold, "hold", ["KeyC ShiftLeft ShiftRight"; 2], "PadLeftShoulder PadRightShoulder"),
    (KeyAction::SlideLeft, "fusion_slide_left", ["KeyA", "ArrowLeft"], "PadRightStickLeft"),
    (KeyAction::SlideDown, "fusion_slide_down", ["KeyS", "ArrowDown"], "PadRightStickDown"),
    (KeyAction::SlideRight, "fusion_slide_right", ["KeyD", "ArrowRight"], "PadRightStickRight"),
    (
        KeyAction::GridLeft,
        "grid_left",
        ["ArrowLeft KeyA", "KeyA ArrowLeft"],
        "PadLeft PadLeftStickLeft",
    ),
    (KeyAction::GridUp, "grid_up", ["ArrowUp KeyW", "KeyW ArrowUp"], "PadUp PadLeftStickUp"),
    (
        KeyAction::GridDown,
        "grid_down",
        ["ArrowDown KeyS", "KeyS ArrowDown"],
        "PadDown PadLeftStickDown",
    ),
    (
        KeyAction::GridRight,
        "grid_right",
        ["ArrowRight KeyD", "KeyD ArrowRight"],
        "PadRight PadLeftStickRight",
    ),
    (KeyAction::GridSmaller, "grid_smaller", ["Minus NumpadSubtract"; 2], "PadLeftShoulder"),
    (KeyAction::GridLarger, "grid_larger", ["Equal NumpadAdd"; 2], "PadRightShoulder"),
    (KeyAction::Pause, "pause", ["Escape KeyP", "Enter"], "PadStart"),
    (KeyAction::Restart, "restart", ["KeyR"; 2], "PadSelect"),
    (KeyAction::Quit, "quit", ["KeyQ", "Escape"], ""),
    (KeyAction::Undo, "undo", ["KeyU"; 2], "PadLeftTrigger"),
    (KeyAction::Redo, "redo", ["KeyI"; 2], "PadRightTrigger"),
    (KeyAction::Autoplay, "autoplay", ["KeyB"; 2], ""),
    (KeyAction::NextBot, "next_bot", ["KeyN"; 2], ""),
    (KeyAction::BotSlower, "bot_slower", ["Comma"; 2], ""),
    (KeyAction::BotFaster, "bot_faster", ["Period"; 2], ""),
    (KeyAction::Mute, "mute", ["KeyM"; 2], ""),
    (KeyAction::Hint, "hint", ["KeyH"; 2], "PadWest"),
    (KeyAction::Peek, "fusion_peek", ["KeyE"; 2], "PadRightStickUp"),
];

impl KeyAction {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ACTIONS.iter().map(|(action, ..)| *action)
    }

    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    /// Returns whether the action's default key gives way to another use of that key in the file. A
    /// file from a release without the action may have such a use.
    pub(super) fn gives_way(self) -> bool {
        self as usize >= Self::Undo as usize
    }

    pub fn games(self) -> &'static [GameKind] {
        use KeyAction::*;
        match self {
            Left | Right | SoftDrop | HardDrop | TurnRight | TurnLeft | HalfTurn | Hold => {
                &[GameKind::Fusion, GameKind::Blocks]
            }
            SlideLeft | SlideDown | SlideRight | Peek => &[GameKind::Fusion],
            GridLeft | GridUp | GridDown | GridRight | GridSmaller | GridLarger => {
                &[GameKind::Twenty48]
            }
            Pause | Restart | Quit | Undo | Redo | Autoplay | NextBot | BotSlower | BotFaster
            | Mute | Hint => &GameKind::ALL,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Standard,
    Console,
    Gamepad,
}

impl Preset {
    pub fn controller(self) -> Controller {
        if self == Self::Gamepad { Controller::Gamepad } else { Controller::Keyboard }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap([Vec<KeyName>; ACTIONS.len()]);

impl Keymap {
    pub fn of(preset: Preset) -> Self {
        Self(ACTIONS.map(|(_, _, keys, buttons)| {
            keys.get(preset as usize).unwrap_or(&buttons).split_whitespace().map(KeyName).collect()
        }))
    }

    pub fn keys(&self, action: KeyAction) -> &[KeyName] {
        &self.0[action as usize]
    }

    pub(super) fn set(&mut self, action: KeyAction, keys: Vec<KeyName>) {
        self.0[action as usize] = keys;
    }

    /// Returns the action that a key has in a game. Of two actions with the same key, the first has
    /// it.
    pub fn action(&self, key: KeyName, game: GameKind) -> Option<KeyAction> {
        KeyAction::all()
            .find(|&action| action.games().contains(&game) && self.keys(action).contains(&key))
    }

    /// Returns the other actions that have `key` in some game with `action`.
    pub fn rivals(&self, action: KeyAction, key: KeyName) -> impl Iterator<Item = KeyAction> {
        let meets =
            move |other: KeyAction| other.games().iter().any(|game| action.games().contains(game));
        KeyAction::all().filter(move |&other| {
            other != action && meets(other) && self.keys(other).contains(&key)
        })
    }

    /// Binds `key` in place of the action's key at `index`, or after its last. It takes the key
    /// from any rival.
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

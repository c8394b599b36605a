//! Which keys, and which of a gamepad's buttons, do what in a game.

use super::{KeyName, Settings};
use crate::rules::{GameKind, Seat};

pub const MOST_KEYS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Keyboard,
    Gamepad,
    /// One of two players' part of the keyboard.
    Seat(Seat),
}

impl Controller {
    pub const ALL: [Self; 4] =
        [Self::Keyboard, Self::Gamepad, Self::Seat(Seat::Player), Self::Seat(Seat::Rival)];

    /// Lists all that this controller has keys for. Fusion's own keys for a piece come last.
    pub fn actions(self) -> impl Iterator<Item = GameKey> {
        let count = if matches!(self, Self::Seat(_)) { SEAT_KEYS.len() } else { ACTIONS.len() };
        let of_fusion = KeyAction::all().take(OF_PIECES).map(|it| it.of(GameKind::Fusion));
        KeyAction::all().take(count).map(GameKey::from).chain(of_fusion)
    }

    pub fn default_preset(self) -> Preset {
        match self {
            Self::Keyboard => Preset::Standard,
            Self::Gamepad => Preset::Gamepad,
            Self::Seat(seat) => Preset::Seat(seat),
        }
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
    Mute,
    Hint,
    /// Shows how the well would settle after a drop, for as long as it is held.
    Peek,
    /// Goes from painting to playing in the practice room, and back.
    Paint,
}

/// Each action in the order of the enum, with its name, its keys in the two presets, and its
/// buttons.
const ACTIONS: [(KeyAction, &str, [&str; 2], &str); 30] = [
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
    (KeyAction::Paint, "paint_or_play", ["KeyT"; 2], "PadLeftStick"),
];

/// How many of the first actions steer a piece. Blocks and Fusion each have their own keys for them.
const OF_PIECES: usize = 8;

/// The keys that each of two players has for the first actions.
const SEAT_KEYS: [[&str; 2]; 11] = [
    ["KeyA", "ArrowLeft"],
    ["KeyD", "ArrowRight"],
    ["KeyS", "ArrowDown"],
    ["KeyW", "ArrowUp"],
    ["KeyG", "Period"],
    ["KeyF", "Comma"],
    ["KeyH", "Slash"],
    ["ShiftLeft", "ShiftRight"],
    ["KeyZ", "KeyJ"],
    ["KeyX", "KeyK"],
    ["KeyC", "KeyL"],
];

/// An action with its own list of keys. One that steers a piece is that of Blocks, unless it was
/// made by [`KeyAction::of`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameKey {
    pub action: KeyAction,
    is_of_fusion: bool,
}

impl From<KeyAction> for GameKey {
    fn from(action: KeyAction) -> Self {
        Self { action, is_of_fusion: false }
    }
}

impl GameKey {
    /// Returns the games in which these keys apply.
    pub fn games(self) -> &'static [GameKind] {
        match self.action.games() {
            _ if self.is_of_fusion => &[GameKind::Fusion],
            [_, _] => &[GameKind::Blocks],
            games => games,
        }
    }

    /// Returns whether these are Fusion's own keys for an action that Blocks has too.
    pub(super) fn is_of_fusion(self) -> bool {
        self.is_of_fusion
    }

    fn place(self) -> usize {
        self.action as usize + if self.is_of_fusion { ACTIONS.len() } else { 0 }
    }
}

impl KeyAction {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ACTIONS.iter().map(|(action, ..)| *action)
    }

    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    pub fn of(self, game: GameKind) -> GameKey {
        GameKey {
            action: self,
            is_of_fusion: game == GameKind::Fusion && (self as usize) < OF_PIECES,
        }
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
            | Mute | Hint | Paint => &GameKind::ALL,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Standard,
    Console,
    Gamepad,
    Seat(Seat),
}

impl Preset {
    pub fn controller(self) -> Controller {
        match self {
            Self::Standard | Self::Console => Controller::Keyboard,
            Self::Gamepad => Controller::Gamepad,
            Self::Seat(seat) => Controller::Seat(seat),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<Vec<KeyName>>);

impl Keymap {
    pub fn of(preset: Preset) -> Self {
        let keys = |place: usize| match preset {
            Preset::Standard => ACTIONS[place].2[0],
            Preset::Console => ACTIONS[place].2[1],
            Preset::Gamepad => ACTIONS[place].3,
            Preset::Seat(seat) => SEAT_KEYS.get(place).map_or("", |keys| keys[seat as usize]),
        };
        let places = (0..ACTIONS.len()).chain(0..OF_PIECES);
        Self(places.map(|place| keys(place).split_whitespace().map(KeyName).collect()).collect())
    }

    pub fn keys(&self, action: impl Into<GameKey>) -> &[KeyName] {
        &self.0[action.into().place()]
    }

    pub fn set(&mut self, action: GameKey, keys: Vec<KeyName>) {
        self.0[action.place()] = keys;
    }

    /// Returns the action that a key has in a game. Of two actions with the same key, the first has
    /// it.
    pub fn action(&self, key: KeyName, game: GameKind) -> Option<KeyAction> {
        let has_it = |action: &KeyAction| self.keys(action.of(game)).contains(&key);
        KeyAction::all().filter(|action| action.games().contains(&game)).find(has_it)
    }

    pub fn unbind(&mut self, action: GameKey, key: KeyName) {
        self.0[action.place()].retain(|&bound| bound != key);
    }
}

impl Settings {
    pub fn keymap(&self, controller: Controller) -> &Keymap {
        match controller {
            Controller::Keyboard => &self.keys,
            Controller::Gamepad => &self.buttons,
            Controller::Seat(seat) => &self.seats[seat as usize],
        }
    }

    pub fn keymap_mut(&mut self, controller: Controller) -> &mut Keymap {
        match controller {
            Controller::Keyboard => &mut self.keys,
            Controller::Gamepad => &mut self.buttons,
            Controller::Seat(seat) => &mut self.seats[seat as usize],
        }
    }

    /// Returns whose key this is in a game for two, and what it does.
    pub fn seat_action(&self, key: KeyName, game: GameKind) -> Option<(Seat, KeyAction)> {
        let of_seat = |seat| Some((seat, self.seats[seat as usize].action(key, game)?));
        Seat::ALL.into_iter().find_map(of_seat)
    }

    /// Returns the other uses of `key` in some game with `action`. Two players share a keyboard.
    pub fn rivals(
        &self,
        controller: Controller,
        action: GameKey,
        key: KeyName,
    ) -> Vec<(Controller, GameKey)> {
        let across = match controller {
            Controller::Seat(seat) => Some(Controller::Seat(seat.other())),
            Controller::Keyboard | Controller::Gamepad => None,
        };
        let is_rival = |&(of, other): &(Controller, GameKey)| {
            (of, other) != (controller, action)
                && other.games().iter().any(|game| action.games().contains(game))
                && self.keymap(of).keys(other).contains(&key)
        };
        let uses = |of: Controller| of.actions().map(move |other| (of, other));
        [controller].into_iter().chain(across).flat_map(uses).filter(is_rival).collect()
    }

    /// Binds `key` in place of the action's key at `index`, or after its last. It takes the key
    /// from any rival.
    pub fn bind(&mut self, controller: Controller, action: GameKey, index: usize, key: KeyName) {
        for (of, rival) in self.rivals(controller, action, key) {
            self.keymap_mut(of).unbind(rival, key);
        }
        let keys = &mut self.keymap_mut(controller).0[action.place()];
        match keys.iter().position(|&bound| bound == key) {
            Some(old) if index < keys.len() => keys.swap(old, index),
            None if index < keys.len() => keys[index] = key,
            None if keys.len() < MOST_KEYS => keys.push(key),
            _ => {}
        }
    }
}

//! Which key does what where, and the hints that say so.

use bevy::{input::keyboard::Key, prelude::*};

use super::Device;
use crate::{
    app::{
        flow::{Command, Phase},
        platform,
    },
    rules::{Action, Direction, GameKind, HeldKey, Options, falling::Turn},
};

/// What the player is looking at, as far as input cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Title,
    Playing(Options),
    Paused,
    Question,
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binding {
    Run(Command),
    /// Acts for as long as it is down.
    Keep(HeldKey),
    /// Shows a Fusion slide, and spends it on release.
    Aim(Direction),
    FocusPrevious,
    FocusNext,
    PressFocused,
}

/// A key or gesture and what it does, as message ids.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub key: &'static str,
    pub meaning: &'static str,
    /// One can play without it, so a narrow window leaves it to the pause screen.
    pub is_extra: bool,
}

fn hint(key: &'static str, meaning: &'static str) -> Hint {
    Hint { key, meaning, is_extra: false }
}

fn extra(key: &'static str, meaning: &'static str) -> Hint {
    Hint { key, meaning, is_extra: true }
}

impl Context {
    pub fn of(phase: Option<Phase>, options: Option<Options>) -> Self {
        match phase.zip(options) {
            None => Self::Title,
            Some((Phase::Running, options)) => Self::Playing(options),
            Some((Phase::Paused, _)) => Self::Paused,
            Some((Phase::Asking { .. }, _)) => Self::Question,
            Some((Phase::Ending | Phase::Results, _)) => Self::Results,
        }
    }

    /// Keys go by their place on the keyboard, so Shift and Caps Lock change nothing. Only Y and N,
    /// which stand for words, go by the letter on them.
    pub(super) fn binding(self, code: KeyCode, letter: &Key) -> Option<Binding> {
        use KeyCode::*;
        let spells =
            |wanted| matches!(letter, Key::Character(text) if text.eq_ignore_ascii_case(wanted));
        let command = match (self, code) {
            (Self::Question, _) if spells("y") => Command::Yes,
            (Self::Question, _) if spells("n") => Command::No,
            (Self::Question, KeyY) => Command::Yes,
            (Self::Question, KeyN | Escape) => Command::No,
            (Self::Title, Escape | KeyQ) => Command::Exit,
            (Self::Playing(_), Escape | KeyP) => Command::Pause,
            (Self::Paused, Escape | KeyP) => Command::Resume,
            (Self::Results, Escape) => Command::Quit,
            (Self::Playing(_) | Self::Paused | Self::Results, KeyR) => Command::Restart,
            (Self::Playing(_) | Self::Paused | Self::Results, KeyQ) => Command::Quit,
            (Self::Playing(Options::Twenty48(options)), _) => {
                return twenty48_binding(code, options.size());
            }
            (Self::Playing(options), _) => return falling_binding(code, options.kind()),
            // Space is the hard drop, and a late one must never start another game.
            (Self::Results, Space) => return None,
            (_, Enter | NumpadEnter | Space) => return Some(Binding::PressFocused),
            (_, ArrowLeft | ArrowUp | KeyA | KeyW) => return Some(Binding::FocusPrevious),
            (_, ArrowRight | ArrowDown | KeyD | KeyS | Tab) => return Some(Binding::FocusNext),
            _ => return None,
        };
        Some(Binding::Run(command))
    }

    pub fn hints(self, device: Device) -> Vec<Hint> {
        let choose = hint("key-arrows", "hint-choose");
        match (self, device) {
            (Self::Playing(options), Device::Keyboard) => game_hints(options.kind()),
            (Self::Playing(Options::Twenty48(_)), Device::Touch) => {
                vec![hint("touch-swipe", "hint-slide")]
            }
            (Self::Playing(_), Device::Touch) => vec![
                hint("touch-drag", "hint-move"),
                hint("touch-tap", "hint-turn"),
                hint("touch-flick-down", "hint-drop"),
                hint("touch-flick-up", "hint-hold"),
            ],
            (_, Device::Touch) => Vec::new(),
            (Self::Title, _) => {
                let exit = platform::CAN_EXIT.then_some(hint("key-escape", "hint-quit"));
                [choose, hint("key-enter", "hint-play")].into_iter().chain(exit).collect()
            }
            (Self::Paused, _) => vec![
                hint("key-escape", "hint-resume"),
                hint("key-restart", "hint-restart"),
                hint("key-quit", "hint-quit"),
            ],
            (Self::Question, _) => vec![hint("key-yes", "hint-yes"), hint("key-no", "hint-no")],
            (Self::Results, _) => {
                vec![
                    hint("key-enter", "hint-select"),
                    hint("key-restart", "play-again"),
                    extra("key-escape", "to-title"),
                ]
            }
        }
    }
}

fn twenty48_binding(code: KeyCode, size: i32) -> Option<Binding> {
    use KeyCode::*;
    let slide = |direction| Command::Play(Action::Slide(direction));
    Some(Binding::Run(match code {
        ArrowUp | KeyW => slide(Direction::Up),
        ArrowRight | KeyD => slide(Direction::Right),
        ArrowDown | KeyS => slide(Direction::Down),
        ArrowLeft | KeyA => slide(Direction::Left),
        Minus | NumpadSubtract => Command::Resize(size - 1),
        Equal | NumpadAdd => Command::Resize(size + 1),
        _ => return None,
    }))
}

fn falling_binding(code: KeyCode, kind: GameKind) -> Option<Binding> {
    use KeyCode::*;
    let once = |action| Binding::Run(Command::Play(action));
    Some(match (code, kind) {
        (ArrowLeft, _) => Binding::Keep(HeldKey::Left),
        (ArrowRight, _) => Binding::Keep(HeldKey::Right),
        (ArrowDown, _) => Binding::Keep(HeldKey::SoftDrop),
        (Space, _) => once(Action::HardDrop),
        (ArrowUp | KeyX, _) => once(Action::Turn(Turn::Clockwise)),
        (KeyZ, _) => once(Action::Turn(Turn::Anticlockwise)),
        (KeyV, _) => once(Action::Turn(Turn::Half)),
        (KeyC | ShiftLeft | ShiftRight, _) => once(Action::Hold),
        (KeyA, GameKind::Fusion) => Binding::Aim(Direction::Left),
        (KeyS, GameKind::Fusion) => Binding::Aim(Direction::Down),
        (KeyD, GameKind::Fusion) => Binding::Aim(Direction::Right),
        _ => return None,
    })
}

fn game_hints(kind: GameKind) -> Vec<Hint> {
    let mut hints = match kind {
        GameKind::Twenty48 => vec![hint("key-arrows", "hint-slide"), hint("key-size", "hint-size")],
        GameKind::Blocks | GameKind::Fusion => vec![
            hint("key-left-right", "hint-move"),
            extra("key-down", "hint-soft-drop"),
            hint("key-turn", "hint-turn"),
            extra("key-turn-back", "hint-turn-back"),
            extra("key-half-turn", "hint-half-turn"),
            hint("key-space", "hint-drop"),
            hint("key-hold", "hint-hold"),
        ],
    };
    if kind == GameKind::Fusion {
        hints.push(hint("key-slides", "hint-slide"));
    }
    hints.extend([
        extra("key-restart", "hint-restart"),
        extra("key-quit", "hint-quit"),
        hint("key-escape", "hint-pause"),
    ]);
    hints
}

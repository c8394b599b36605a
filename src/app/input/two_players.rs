//! Two people at one machine: the keys of each, and whose gamepad is whose.

use bevy::prelude::{KeyCode, *};

use crate::{app::board::BoardId, store::settings::KeyAction};

/// Each action, with its key on the left of the keyboard and on the right.
pub const KEYS: [(KeyAction, [KeyCode; 2]); 10] = [
    (KeyAction::Left, [KeyCode::KeyA, KeyCode::ArrowLeft]),
    (KeyAction::Right, [KeyCode::KeyD, KeyCode::ArrowRight]),
    (KeyAction::SoftDrop, [KeyCode::KeyS, KeyCode::ArrowDown]),
    (KeyAction::HardDrop, [KeyCode::KeyW, KeyCode::ArrowUp]),
    (KeyAction::TurnLeft, [KeyCode::KeyF, KeyCode::Comma]),
    (KeyAction::TurnRight, [KeyCode::KeyG, KeyCode::Period]),
    (KeyAction::Hold, [KeyCode::ShiftLeft, KeyCode::ShiftRight]),
    (KeyAction::SlideLeft, [KeyCode::KeyZ, KeyCode::KeyJ]),
    (KeyAction::SlideDown, [KeyCode::KeyX, KeyCode::KeyK]),
    (KeyAction::SlideRight, [KeyCode::KeyC, KeyCode::KeyL]),
];

pub const BOARDS: [BoardId; 2] = [BoardId::PLAYER, BoardId::RIVAL];

pub(super) fn of_key(code: KeyCode) -> Option<(KeyAction, BoardId)> {
    KEYS.iter().find_map(|(action, keys)| {
        Some((*action, BOARDS[keys.iter().position(|&key| key == code)?]))
    })
}

/// Returns the board that a gamepad plays. A lone gamepad is the second player's, since the first
/// has the keyboard. Of several, the first to be plugged in is the first player's.
pub(super) fn of_pad(pad: Entity, plugged_in: &[Entity]) -> BoardId {
    BOARDS[usize::from(plugged_in.len() < 2 || plugged_in[0] != pad)]
}

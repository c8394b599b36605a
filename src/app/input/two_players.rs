//! Two people at one machine: whose gamepad is whose.

use bevy::prelude::*;

use crate::app::board::BoardId;

pub const BOARDS: [BoardId; 2] = [BoardId::PLAYER, BoardId::RIVAL];

/// Returns the board that a gamepad plays. A lone gamepad is the second player's, since the first
/// has the keyboard. Of several, the first to be plugged in is the first player's.
pub(super) fn of_pad(pad: Entity, plugged_in: &[Entity]) -> BoardId {
    BOARDS[usize::from(plugged_in.len() < 2 || plugged_in[0] != pad)]
}

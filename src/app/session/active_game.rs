//! Tells a system how the game in hand stands, without letting it change anything.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::state::Session;
use crate::{
    app::{
        base::screen::{Phase, Screen},
        board::Boards,
    },
    rules::Options,
};

#[derive(SystemParam)]
pub struct ActiveGame<'w> {
    pub session: Res<'w, Session>,
    screen: Res<'w, State<Screen>>,
    next_screen: Res<'w, NextState<Screen>>,
    phase: Option<Res<'w, State<Phase>>>,
    next_phase: Res<'w, NextState<Phase>>,
}

pub(super) fn has_pending_state(screen: &NextState<Screen>, phase: &NextState<Phase>) -> bool {
    !matches!((screen, phase), (NextState::Unchanged, NextState::Unchanged))
}

pub fn is_leaving_play(next: &NextState<Phase>) -> bool {
    !matches!(next, NextState::Unchanged | NextState::Pending(Phase::Running))
}

impl ActiveGame<'_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    /// Returns `None` outside the play screen.
    pub fn phase(&self) -> Option<Phase> {
        self.phase.as_ref().map(|phase| *phase.get())
    }

    /// Returns the options of the game that is played or watched, or else of the last one.
    pub fn options(&self) -> Option<Options> {
        self.session.current
    }

    /// Returns whether an action has asked for a screen or a phase that has not begun yet.
    pub fn is_changing(&self) -> bool {
        has_pending_state(&self.next_screen, &self.next_phase)
    }

    pub fn is_leaving_play(&self) -> bool {
        is_leaving_play(&self.next_phase)
    }

    /// Returns whether the countdown gives way to the game in this frame.
    pub fn is_setting_off(&self) -> bool {
        self.phase() == Some(Phase::Countdown)
            && matches!(*self.next_phase, NextState::Pending(Phase::Running))
    }
}

/// The player's game, with what the session knows about it.
#[derive(SystemParam)]
pub struct PlayerGame<'w> {
    pub boards: Res<'w, Boards>,
    pub session: Res<'w, Session>,
}

//! Games from the practice room and the drills. They are played as any other, but never stored.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Lifecycle, Session};
use crate::{
    app::{
        base::{error_text, feedback::Notice, screen::Screen, system},
        board::BoardId,
    },
    practice::Document,
    rules::{Face, Pos},
    store::{Aids, settings::KeyAction},
};

/// Plays a position of the practice room, or an exercise of a drill.
#[derive(Event, Clone)]
pub struct Practise {
    pub document: Arc<Document>,
    /// The seed of an exercise. The room has none, and deals anew at each try.
    pub drill_seed: Option<u64>,
}

/// Cells that are shown faintly on a board, such as a drill's guide, and how strongly from 0 to 1.
#[derive(Resource, Default, PartialEq)]
pub struct Outlined(pub Option<(BoardId, Vec<(Pos, Face)>, f32)>);

impl Session {
    pub fn is_in_editor(&self) -> bool {
        self.opening.practice.as_ref().is_some_and(|practice| practice.drill_seed.is_none())
    }

    pub fn is_in_drill(&self) -> bool {
        self.opening.practice.is_some() && !self.is_in_editor()
    }

    /// Returns whether practice or a room leaves out an action that its mode has.
    pub fn lacks(&self, action: KeyAction) -> bool {
        use KeyAction::*;
        match action {
            GridSmaller | GridLarger | Restart | Hint if self.opening.is_online => true,
            GridSmaller | GridLarger => self.opening.practice.is_some(),
            Undo | Redo | Autoplay => self.is_in_drill() || self.opening.is_online,
            Paint => !self.is_in_editor(),
            _ => false,
        }
    }
}

impl Lifecycle<'_> {
    pub(super) fn practise(&mut self, practice: Practise) {
        let seed = practice.drill_seed.unwrap_or_else(system::random_number);
        let recording = match practice.document.play(seed, self.preferences.handling()) {
            Ok(recording) if !recording.game.board().is_over() => recording,
            refused => {
                let reason =
                    refused.err().map_or("position-no-move".into(), error_text::of_position);
                self.notices.write(Notice::warning(reason));
                return;
            }
        };
        self.seat(&recording.header, system::random_number(), Aids::default().with_set_well());
        (self.session.best, self.session.record) = (None, None);
        self.session.opening.practice = Some(practice);
        self.boards.insert(BoardId::PLAYER, recording);
        self.go_to(Screen::Play);
        self.resume();
    }
}

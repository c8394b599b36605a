//! Asks for a notice or a sound. `shell` shows the notices, and `audio` plays the sounds.

use bevy::prelude::*;

use super::strings::LocalizedText;
use crate::sound::Effect;

/// A sentence about something that has happened or gone wrong.
#[derive(Message, Clone, PartialEq)]
pub struct Notice {
    pub phrase: LocalizedText,
    pub is_warning: bool,
}

impl Notice {
    pub fn news(phrase: impl Into<LocalizedText>) -> Self {
        Self { phrase: phrase.into(), is_warning: false }
    }

    pub fn warning(phrase: impl Into<LocalizedText>) -> Self {
        Self { phrase: phrase.into(), is_warning: true }
    }
}

#[derive(Message, Clone, Copy)]
pub struct PlaySound(pub Effect);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_message::<PlaySound>();
}

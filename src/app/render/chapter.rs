//! Which chapter of the Journey, or which stage of Ascent, the sky and the music belong to.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        base::screen::{Screen, ShownChapter},
        board::{BoardId, Boards},
        session::Session,
    },
    rules::Options,
};

/// Counts chapters and stages alike from 0, so that Ascent begins as the Journey does.
#[derive(SystemParam)]
pub struct CurrentChapter<'w> {
    screen: Res<'w, State<Screen>>,
    shown: Res<'w, ShownChapter>,
    session: Res<'w, Session>,
    boards: Res<'w, Boards>,
}

impl CurrentChapter<'_> {
    /// Returns the chapter that the map shows, while it is up.
    pub fn on_map(&self) -> Option<usize> {
        (**self.screen == Screen::Journey).then_some(self.shown.0 as usize)
    }

    /// Returns the chapter of the game in hand, or how many choices its Ascent has brought.
    pub fn in_game(&self) -> Option<usize> {
        let chapter = self.session.current.and_then(Options::chapter);
        chapter.map(|chapter| chapter as usize).or_else(|| {
            let ascent = self.boards.game(BoardId::PLAYER)?.board().fusion()?.ascent()?;
            Some(ascent.taken.len() + usize::from(ascent.offer.is_some()))
        })
    }

    /// Returns the chapter or the stage whose sky is up.
    pub fn in_sight(&self) -> Option<usize> {
        match **self.screen {
            Screen::Play | Screen::Watch | Screen::Review => self.in_game(),
            // The skies of the finale pass too quickly for the music to follow.
            Screen::Finale => Some(self.shown.0 as usize),
            _ => self.on_map(),
        }
    }
}

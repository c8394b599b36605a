//! The ways out of a game, and when they are asked about first.

use bevy::prelude::*;

use super::{Departure, Flow, Phase, Screen};
use crate::{
    app::play::BoardId,
    rules::{GameKind, Mode, Options},
};

impl Flow<'_> {
    /// Leaves at once if the game has ended or not begun, and otherwise asks first.
    pub(super) fn ask(&mut self, about: Departure) {
        let is_under_way = self.boards.recording(BoardId::PLAYER).is_some_and(|played| {
            let game = &played.game;
            let has_begun = game.moves_made() > 0 || game.has_pending_input();
            !game.board().is_over() && (has_begun || game.board().well().is_some())
        });
        if is_under_way {
            self.enter(Phase::Asking { about, from_pause: self.phase() != Some(Phase::Running) });
        } else {
            self.depart(about);
        }
    }

    pub(super) fn depart(&mut self, departure: Departure) {
        match departure {
            Departure::NewGame(options) => {
                self.give_up();
                self.start(
                    options,
                    Some(self.session.seed).filter(|_| self.session.keeps_seed),
                    self.session.opening.clone(),
                );
            }
            Departure::Leave => {
                self.put_away();
                self.session.page_leads_back_to = Screen::Title;
                match self.current().map(Options::mode) {
                    Some(Mode::Puzzles) => self.go_to(Screen::Puzzles),
                    Some(Mode::Daily) => self.go_to(Screen::Daily),
                    Some(Mode::Tutorial) => {
                        self.close_tutorial();
                        self.open_modes(GameKind::Fusion);
                    }
                    _ => self.go_to(Screen::Title),
                }
            }
            Departure::Exit => drop(self.exit.write(AppExit::Success)),
        }
    }
}

//! The ways out of a game, and when they are asked about first.

use bevy::prelude::*;

use super::{Command, Departure, Flow, Overlay, Phase, Screen};
use crate::{
    app::play::BoardId,
    rules::{GameKind, Mode, Options},
};

/// A race that is quit this soon, without a row, is not worth a question or a save.
const FALSE_START_MS: u64 = 5000;

impl Flow<'_> {
    pub(super) fn is_under_way(&self) -> bool {
        self.boards.recording(BoardId::PLAYER).is_some_and(|played| {
            let game = &played.game;
            let has_begun = game.moves_made() > 0 || game.has_pending_input();
            !game.board().is_over() && (has_begun || game.board().well().is_some())
        })
    }

    /// Leaves at once if the game has ended or not begun, and otherwise asks first.
    pub(super) fn ask(&mut self, about: Departure) {
        if self.is_under_way() {
            self.enter(Phase::Asking { about, from_pause: self.phase() != Some(Phase::Running) });
        } else {
            self.depart(about);
        }
    }

    fn is_false_start(&self) -> bool {
        self.boards.recording(BoardId::PLAYER).is_some_and(|played| {
            let options = played.header.options;
            options.restarts_at_once()
                && options.is_against_the_clock()
                && played.game.elapsed_ms() < FALSE_START_MS
                && played.game.board().well().is_some_and(|well| well.rows() == 0)
        })
    }

    pub(super) fn quit(&mut self) {
        let has_puzzle = self.current().is_some_and(|options| options.mode().has_puzzle());
        if has_puzzle || self.is_exhibition() || self.is_false_start() {
            self.depart(Departure::Leave);
        } else {
            self.ask(Departure::Leave);
        }
    }

    /// Closing the window twice is answer enough.
    pub(super) fn exit(&mut self) {
        self.save();
        if self.library.has_games_at_risk() && self.overlay() != Some(Overlay::Exit) {
            self.interrupt(Overlay::Exit);
        } else {
            self.exit.write(AppExit::Success);
        }
    }

    pub(super) fn system_back(&mut self) -> Option<Command> {
        match self.phase().filter(|_| self.overlay().is_none()) {
            Some(Phase::Running | Phase::Countdown) => self.pause(),
            Some(Phase::Asking { .. }) => self.enter(Phase::Paused),
            // Back is the answer no, so a question here would never let it through.
            Some(_) => self.depart(Departure::Leave),
            None => return self.run(Command::Back),
        }
        None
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
                if self.is_false_start() {
                    self.give_up();
                    self.boards.remove(BoardId::PLAYER);
                }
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
            Departure::HandOver => self.toggle_autoplay(self.phase().unwrap_or_default()),
        }
    }
}

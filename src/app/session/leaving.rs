//! The ways out of a game, and when they are asked about first.

use bevy::prelude::*;

use super::{Lifecycle, actions::SessionDialog};
use crate::{
    app::{
        base::{
            screen::{Departure, Phase, Screen},
            system,
        },
        board::BoardId,
    },
    rules::ModeSource,
};

/// A race that is quit this soon is given up, as by a restart, and not kept to be continued.
const FALSE_START_MS: u64 = 60_000;

impl Lifecycle<'_> {
    pub(super) fn is_under_way(&self) -> bool {
        let played = self.boards.recording(BoardId::PLAYER);
        played.filter(|_| self.session.opening.practice.is_none()).is_some_and(|played| {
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
            !self.session.opening.is_online
                && options.restarts_at_once()
                && options.is_against_the_clock()
                && played.game.elapsed_ms() < FALSE_START_MS
                && options.kind().has_well()
        })
    }

    pub(super) fn quit(&mut self) {
        let has_puzzle = self.current().is_some_and(|options| options.mode().has_puzzle());
        if self.is_false_start() {
            self.give_up();
            self.boards.remove(BoardId::PLAYER);
            self.depart(Departure::Leave);
        } else if has_puzzle || self.session.is_exhibition(&self.autoplay) {
            self.depart(Departure::Leave);
        } else {
            self.ask(Departure::Leave);
        }
    }

    /// Saves and closes the window. If games would be lost it asks first, and a second close
    /// confirms.
    pub(super) fn exit(&mut self) {
        if !system::CAN_EXIT {
            return;
        }
        self.save();
        if self.library.has_games_at_risk() && !self.screen.shows(SessionDialog::Exit) {
            self.interrupt(SessionDialog::Exit);
        } else {
            self.exit.write(AppExit::Success);
        }
    }

    pub(super) fn system_back(&mut self) {
        match self.phase().filter(|_| self.screen.dialog().is_none()) {
            Some(Phase::Running | Phase::Countdown) => self.pause(),
            Some(Phase::Asking { .. }) => self.enter(Phase::Paused),
            // Back answers a question with no, so asking here would never let the player leave.
            Some(_) => self.depart(Departure::Leave),
            None => self.back(),
        }
    }

    pub(super) fn depart(&mut self, departure: Departure) {
        match departure {
            Departure::NewGame(_) if let Some(practice) = self.session.opening.practice.clone() => {
                self.practise(practice)
            }
            Departure::NewGame(options) => {
                self.give_up();
                let mut opening = self.session.opening.clone();
                // One's own best that has just been beaten gives way to the new one.
                let is_beaten = self.session.has_set_record
                    && opening
                        .pacer
                        .as_ref()
                        .is_some_and(|it| self.library.is_own(it.summary.key()));
                if let Some(best) = self.session.recorded_as.filter(|_| is_beaten) {
                    opening.pacer = self.library.replay(best).map(Into::into).or(opening.pacer);
                }
                self.start(
                    options,
                    Some(self.session.seed).filter(|_| self.session.keeps_seed),
                    opening,
                );
            }
            Departure::Leave => {
                self.put_away();
                self.session.page_leads_back_to = Screen::Home;
                match self.current().map(|options| options.spec().source) {
                    _ if self.session.opening.is_online => self.go_to(Screen::Room),
                    _ if self.session.opening.is_from_leaders => self.go_to(Screen::Leaders),
                    _ if self.session.is_in_editor() => self.go_to(Screen::Practice),
                    _ if self.session.is_in_drill() => self.go_to(Screen::Drills),
                    Some(ModeSource::Puzzles) => self.go_to(Screen::Puzzles),
                    Some(ModeSource::Day) => self.go_to(Screen::Daily),
                    Some(ModeSource::Journey) => self.go_to(Screen::Journey),
                    _ => self.go_to(Screen::Home),
                }
            }
            Departure::HandOver => self.toggle_autoplay(self.phase().unwrap_or_default()),
        }
    }
}

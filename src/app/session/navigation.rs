//! Opening a page or the viewer, and where each leads back to.

use super::{Lifecycle, state::Session, viewer::Viewer};
use crate::{
    app::{
        base::{
            routes::LeaveRoom,
            screen::{Phase, Screen},
        },
        board::BoardId,
    },
    rules::GameKind,
    store::Replay,
};

impl Lifecycle<'_> {
    pub(super) fn open(&mut self, screen: Screen) {
        self.session.page_leads_back_to = self.screen.get();
        if matches!(
            screen,
            Screen::Journey | Screen::Finale | Screen::Practice | Screen::Room | Screen::Friends
        ) {
            self.put_away();
        }
        self.go_to(screen);
    }

    pub(super) fn open_modes(&mut self, kind: GameKind) {
        self.session.game = Some(kind);
        self.go_to(Screen::Modes);
    }

    pub(super) fn back(&mut self) {
        match (self.screen.get(), self.session.page_leads_back_to) {
            _ if self.screen.dialog().is_some() => self.screen.close_dialog(),
            (Screen::Home, _) => {}
            (Screen::Standings, _) | (Screen::Strategies, Screen::Tournament) => {
                self.go_to(Screen::Tournament)
            }
            (Screen::Review, Screen::Replays | Screen::Records | Screen::Standings) => {
                self.go_to(self.session.page_leads_back_to)
            }
            (Screen::Review, Screen::Play) if self.boards.recording(BoardId::PLAYER).is_some() => {
                self.go_to(Screen::Play);
                self.enter(Phase::Results);
            }
            (Screen::Drills, _) => self.go_to(Screen::Practice),
            (Screen::Room, _) => self.screen.open_dialog(LeaveRoom),
            (Screen::Leaders, _) => self.go_to(Screen::Friends),
            (Screen::Finale, _) => self.go_to(Screen::Journey),
            (Screen::Puzzles, _) => self.open_modes(GameKind::Fusion),
            (Screen::Daily | Screen::Help | Screen::Journey, Screen::Modes) => {
                self.go_to(Screen::Modes)
            }
            (Screen::Watch, _) if self.session.viewer_leads_back_to == Screen::Play => {
                self.leave_viewer(Screen::Play);
                self.enter(Phase::Results);
            }
            (Screen::Watch, _) => self.leave_viewer(self.session.viewer_leads_back_to),
            (Screen::Settings | Screen::Help | Screen::Strategies, Screen::Play)
                if self.boards.recording(BoardId::PLAYER).is_some() =>
            {
                self.go_to(Screen::Play);
                self.enter(Phase::Paused);
            }
            _ => self.go_to(Screen::Home),
        }
    }

    /// Opens the review, which leads back to where the replay was chosen.
    pub(super) fn open_review(&mut self) {
        match (self.screen.get(), self.session.viewer_leads_back_to) {
            (Screen::Watch, Screen::Review) => {}
            (Screen::Watch, list) => self.session.page_leads_back_to = list,
            // The game is kept, so that the review can lead back to its results.
            _ => return self.open(Screen::Review),
        }
        self.leave_viewer(Screen::Review);
    }

    /// The try is not saved, since it would hide the player's own game behind *Continue*.
    pub(super) fn back_to_review(&mut self) {
        self.library.drop_save(self.session.id);
        self.boards.remove(BoardId::PLAYER);
        self.leave_viewer(Screen::Review);
    }

    fn leave_viewer(&mut self, screen: Screen) {
        self.put_away();
        if let Some(finished) = self.session.finished.take() {
            let (session, recording) = *finished;
            *self.session = session;
            self.boards.insert(BoardId::PLAYER, recording);
            self.boards.set_running(BoardId::PLAYER, false);
        }
        self.go_to(screen);
    }

    /// Opens a replay in the viewer, after saving any game that is under way.
    pub(super) fn watch(&mut self, replay: Replay) {
        self.watch_from(self.screen.get(), replay);
    }

    /// Opens a replay for one of its moves, and so leads back to its review.
    pub(super) fn watch_reviewed(&mut self, replay: Replay) {
        if self.screen.get() == Screen::Play && self.boards.recording(BoardId::PLAYER).is_some() {
            self.session.page_leads_back_to = Screen::Play;
        }
        self.watch_from(Screen::Review, replay);
    }

    fn watch_from(&mut self, from: Screen, replay: Replay) {
        match from {
            Screen::Watch => {}
            Screen::Records
            | Screen::Replays
            | Screen::Standings
            | Screen::Review
            | Screen::Room
            | Screen::Leaders => self.session.viewer_leads_back_to = from,
            Screen::Play if replay.summary.options.is_level() => {
                self.session.viewer_leads_back_to = Screen::Journey
            }
            Screen::Play if replay.puzzle.is_some() => {
                self.session.viewer_leads_back_to = Screen::Puzzles
            }
            Screen::Play if self.phase() == Some(Phase::Results) => {
                self.session.viewer_leads_back_to = from
            }
            _ => self.session.viewer_leads_back_to = Screen::Home,
        }
        let earlier = self.session.finished.take().filter(|_| from == Screen::Watch);
        let leads_back = matches!(self.session.viewer_leads_back_to, Screen::Review | Screen::Play);
        let recording = self.boards.recording(BoardId::PLAYER).filter(|_| leads_back);
        let finished = recording
            .map(|game| Box::new((Session::clone(&self.session), game.clone())))
            .or(earlier);
        self.put_away();
        self.seat(&replay.header(), replay.summary.id, replay.summary.aids);
        self.session.finished = finished;
        self.boards.watch(BoardId::PLAYER, replay.playback());
        for (place, other) in replay.others.iter().enumerate() {
            self.boards.watch(BoardId::other(place), replay.playback_of(other));
            self.session.opening.others.push(other.name.clone());
        }
        *self.viewer = Viewer::of(replay);
        self.go_to(Screen::Watch);
    }

    pub(super) fn go_to(&mut self, screen: Screen) {
        self.next_screen.set(screen);
        self.screen.close_dialog();
    }
}

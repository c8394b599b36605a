//! Sets up the player's game, saves it as it goes, and records it at the end.

use std::time::Duration;

use bevy::prelude::*;

use super::{Lifecycle, Session, state::Opening};
use crate::{
    app::{base::screen::Phase, board::BoardId},
    online::SEATS,
    rules::Header,
    store::{Aids, Replay, Summary, bests::best_of},
};

const SAVE_INTERVAL: Duration = Duration::from_secs(1);

impl Lifecycle<'_> {
    pub(super) fn seat(&mut self, header: &Header, id: u64, aids: Aids) {
        self.autoplay.stop();
        self.boards.remove(BoardId::PACER);
        (0..SEATS).for_each(|place| self.boards.remove(BoardId::other(place)));
        *self.session = Session {
            game: Some(header.options.kind()),
            current: Some(header.options),
            seed: header.seed,
            opening: Opening {
                puzzle: header.puzzle.clone(),
                position: header.position.clone(),
                ..default()
            },
            program: self.session.program.take(),
            id,
            aids,
            knows_of_help: aids.any(),
            record: best_of(header.options, self.library.games()),
            best: self.library.best(header.options).and_then(|best| best.result()),
            level_setting: self.preferences.start_level(),
            page_leads_back_to: self.session.page_leads_back_to,
            viewer_leads_back_to: self.session.viewer_leads_back_to,
            ..default()
        };
    }

    pub(super) fn save(&mut self) {
        if let Some(save) = self.session.unsaved(&self.boards, &self.autoplay) {
            self.session.note_saved(&save);
            self.library.save(save);
        }
    }

    /// Records a game that has ended. A puzzle counts only if it is solved, but a level always.
    pub(super) fn record(&mut self) {
        match self.session.snapshot(&self.boards).filter(|game| {
            game.puzzle.is_none() || game.summary.options.is_level() || game.summary.outcome.is_won
        }) {
            Some(replay) => {
                let (summary, is_puzzle) = (replay.summary, replay.puzzle.is_some());
                self.session.recorded_as = Some(summary.key());
                self.library.finish(replay);
                self.session.has_set_record = !is_puzzle
                    && !summary.options.is_for_two()
                    && self.library.best_without(summary.options, summary.id).is_some()
                    && self.library.best(summary.options).is_some_and(|best| {
                        best.id == summary.id && best.result() == summary.result()
                    });
            }
            None => self.library.drop_save(self.session.id),
        }
        self.session.has_ended = true;
    }

    pub(super) fn give_up(&mut self) {
        if let Some(game) = self.session.snapshot(&self.boards) {
            self.abandon(game);
        }
    }

    /// Ends a game that is left for a new one. It is recorded as it stands, unless it was a puzzle
    /// or a false start. A level counts as a lost try once half of its pieces are used.
    pub(super) fn abandon(&mut self, game: Replay) {
        let Summary { id, options, outcome, .. } = game.summary;
        let has_begun = if options.restarts_at_once() || options.opponent().is_some() {
            outcome.rows > 0
        } else {
            outcome.score > 0
        };
        let star_pieces = game.puzzle.as_ref().and_then(|level| level.task().star_pieces());
        if star_pieces.map_or(has_begun && game.puzzle.is_none(), |[most, ..]| {
            2 * outcome.moves >= most.into()
        }) {
            self.library.finish(game);
        } else {
            if game.puzzle.is_none() {
                self.library.keep_if_best(game.summary);
            }
            self.library.drop_save(id);
        }
    }

    pub(super) fn put_away(&mut self) {
        self.save();
        self.boards.remove(BoardId::PLAYER);
    }
}

pub(super) fn autosave(mut lifecycle: Lifecycle, time: Res<Time<Real>>, mut wait: Local<Duration>) {
    *wait = wait.saturating_sub(time.delta());
    if lifecycle.session.is_from_bot_link && !lifecycle.autoplay.is_on() {
        lifecycle.session.is_from_bot_link = false;
    }
    let Some(played) = lifecycle.boards.recording(BoardId::PLAYER) else { return };
    // The clock of an untimed game that nobody touches is not worth a write.
    let is_moving = played.header.is_timed() || played.input_count() != lifecycle.session.saved.1;
    let is_due = lifecycle.phase() != Some(Phase::Running) || (is_moving && wait.is_zero());
    if is_due
        && lifecycle.library.is_idle()
        && lifecycle.session.unsaved(&lifecycle.boards, &lifecycle.autoplay).is_some()
    {
        lifecycle.save();
        *wait = SAVE_INTERVAL;
    }
}

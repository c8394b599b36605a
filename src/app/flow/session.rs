//! The player's game, from its start through its saves to its record.

use std::time::Duration;

use bevy::prelude::*;

use super::{Flow, Phase, Screen};
use crate::{
    app::{platform, play::BoardId},
    rules::{GameKind, Header, HeldKey, Input, Options, Points, Recording, twenty48},
    store::{Aids, Key, Replay, Store, records::Table, settings::Settings},
};

const SAVE_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Resource, Default)]
pub struct Session {
    /// Of the game being played or watched, or else the last one.
    pub current: Option<Options>,
    pub seed: u64,
    id: u64,
    pub aids: Aids,
    /// The record that stood when the game began.
    pub score_to_beat: Points,
    /// Set once the game has ended.
    pub recorded_as: Option<Key>,
    /// The ticks and the bytes of log that its last save had.
    saved: (u64, usize),
    pub(super) needs_countdown: bool,
    last_grid: Option<twenty48::Options>,
    pub(super) page_leads_back_to: Screen,
    pub(super) viewer_leads_back_to: Screen,
}

impl Session {
    /// Those that a new game would have. 2048 keeps the size that it was last played on.
    pub fn options(&self, kind: GameKind, store: &Store, settings: &Settings) -> Options {
        let recorded_grid = || {
            let games = store.games().filter(|game| game.options.kind() == kind);
            match games.max_by_key(|game| game.played_at)?.options {
                Options::Twenty48(options) => Some(options),
                _ => None,
            }
        };
        match Options::standard(kind) {
            Options::Twenty48(standard) => {
                let size = self.last_grid.or_else(recorded_grid).unwrap_or(standard).size();
                Options::Twenty48(standard.resized(size).unwrap_or(standard))
            }
            options => options.starting_at(settings.start_level()),
        }
    }
}

fn extent(save: &Replay) -> (u64, usize) {
    (save.summary.outcome.ticks, save.log.bytes().len())
}

impl Flow<'_> {
    pub(super) fn open_game(&mut self, kind: GameKind) {
        match self.library.latest_save(kind).cloned() {
            Some(save) => self.load(&save),
            None => self.start(self.session.options(kind, &self.library, &self.preferences), None),
        }
    }

    /// So that reloading a link, or repeating a command, comes back to the game that it began.
    pub(super) fn continue_or_start(&mut self, options: Options, seed: Option<u64>) {
        let fits = |save: &&Replay| {
            let has_options =
                save.summary.options.starting_at(self.preferences.start_level()) == options;
            has_options && seed.is_none_or(|seed| seed == save.seed)
        };
        match self.library.saves().into_iter().find(fits).cloned() {
            Some(save) => self.load(&save),
            None => self.start(options, seed),
        }
    }

    pub(super) fn start(&mut self, options: Options, seed: Option<u64>) {
        // A random seed is kept short enough to copy from the results.
        let seed = seed.unwrap_or_else(|| platform::random_number() >> 32);
        self.seat(options, seed, platform::random_number(), Aids::default());
        let header = Header { options, handling: self.preferences.handling(), seed };
        self.boards.insert(BoardId::PLAYER, Recording::new(header));
        self.note_grid();
        self.go_to(Screen::Play);
        self.enter(Phase::Running);
    }

    fn load(&mut self, save: &Replay) {
        self.seat(save.summary.options, save.seed, save.summary.id, save.summary.aids);
        self.session.saved = extent(save);
        self.boards.watch(BoardId::PLAYER, self.prepared.take(save));
        self.go_to(Screen::Play);
        if !self.finish_loading() {
            self.enter(Phase::Loading);
        }
    }

    /// Starts a game of the player's own from the moment that the viewer shows.
    pub fn take_over(&mut self) {
        if let Some(options) = self.session.current {
            self.seat(
                options,
                self.session.seed,
                platform::random_number(),
                self.session.aids.with_take_over(),
            );
            self.go_to(Screen::Play);
            self.hand_to_player();
            self.resume();
        }
    }

    /// Turns the playback on the board into a live game.
    pub(super) fn hand_to_player(&mut self) {
        let Some(mut recording) =
            self.boards.playback(BoardId::PLAYER).map(|playback| playback.take_over())
        else {
            return;
        };
        self.session.needs_countdown = recording.header.options.is_timed();
        if recording.game.board().well().is_some_and(|well| well.has_held_keys())
            || recording.game.has_pending_input()
        {
            HeldKey::ALL.into_iter().for_each(|key| recording.push(Input::Release(key)));
        }
        self.boards.insert(BoardId::PLAYER, recording);
        self.note_grid();
    }

    pub(super) fn seat(&mut self, options: Options, seed: u64, id: u64, aids: Aids) {
        let best = Table { is_aided: aids.any(), options }.best(self.library.games());
        let score_to_beat = best.first().map_or(0, |game| game.outcome.score);
        *self.session = Session {
            current: Some(options),
            seed,
            id,
            aids,
            score_to_beat,
            recorded_as: None,
            saved: (0, 0),
            needs_countdown: false,
            ..*self.session
        };
    }

    fn note_grid(&mut self) {
        if let Some(Options::Twenty48(options)) = self.session.current {
            self.session.last_grid = Some(options);
        }
    }

    /// The player's game as it stands, unless it has been recorded or nothing has happened in it.
    fn snapshot(&self) -> Option<Replay> {
        let played = self
            .boards
            .recording(BoardId::PLAYER)
            .filter(|_| self.session.recorded_as.is_none())?;
        let has_input = played.header.options.is_timed() && !played.log().bytes().is_empty();
        (has_input || played.game.board().moves() > 0 || played.game.board().is_over())
            .then(|| Replay::of(played, self.session.id, self.session.aids, platform::now()))
    }

    /// The same, if its save is behind.
    pub fn unsaved(&self) -> Option<Replay> {
        self.snapshot().filter(|save| extent(save) != self.session.saved)
    }

    pub(super) fn save(&mut self) {
        if let Some(save) = self.unsaved() {
            self.session.saved = extent(&save);
            self.library.save(save);
        }
    }

    pub(super) fn record(&mut self) {
        if let Some(replay) = self.snapshot() {
            self.session.recorded_as = Some(replay.summary.key());
            self.library.finish(replay);
        }
    }

    /// A game that is left for a new one counts as it stands, if it has any score.
    pub(super) fn give_up(&mut self) {
        match self.boards.recording(BoardId::PLAYER).map(|played| played.game.board().score()) {
            Some(0) => self.library.drop_save(self.session.id),
            Some(_) => self.record(),
            None => {}
        }
    }

    pub(super) fn put_away(&mut self) {
        self.save();
        self.boards.remove(BoardId::PLAYER);
    }
}

pub(super) fn autosave(mut flow: Flow, time: Res<Time<Real>>, mut wait: Local<Duration>) {
    *wait = wait.saturating_sub(time.delta());
    let Some(played) = flow.boards.recording(BoardId::PLAYER) else { return };
    // The clock of a 2048 grid that nobody touches is not worth a write.
    let is_moving =
        played.header.options.is_timed() || played.log().bytes().len() != flow.session.saved.1;
    let is_due = flow.phase() != Some(Phase::Running) || (is_moving && wait.is_zero());
    if is_due && flow.library.is_idle() && flow.unsaved().is_some() {
        flow.save();
        *wait = SAVE_INTERVAL;
    }
}

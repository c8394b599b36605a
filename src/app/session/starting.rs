//! The ways into a game: new, saved, taken over or brought back by an undo.

use bevy::prelude::*;
use std::sync::Arc;

use super::{Lifecycle, phases::Countdown, state::Opening};
use crate::{
    app::{
        base::{
            feedback::Notice,
            library::Preferences,
            screen::{Phase, Screen},
            strings::LocalizedText,
            system,
        },
        board::BoardId,
    },
    launch::Launch,
    rules::{
        Action, Day, EntryKey, Game, GameKind, Header, HeldKey, Input, Mode, ModeSource, Options,
        Recording, Seat,
    },
    store::{Aids, Replay},
};

impl Lifecycle<'_> {
    /// Continues the mode's game, or else starts one with the options chosen last.
    pub(super) fn play(&mut self, kind: GameKind, mode: Mode) {
        let options = self.preferences.options(kind, Some(mode));
        match (self.library.latest_save(options).cloned(), options.spec().source) {
            (Some(save), _) => self.load(&save),
            (None, ModeSource::Puzzles) => {
                self.play_built_in(mode, self.library.next_puzzle(options.edition))
            }
            (None, ModeSource::Journey) => {
                self.play_built_in(mode, self.library.journey().next_level())
            }
            (None, _) => self.start(options, None, Opening::default()),
        }
    }

    pub(super) fn play_built_in(&mut self, mode: Mode, number: u32) {
        let options = self.preferences.options(GameKind::Fusion, Some(mode));
        self.launch(&Launch { game: Some(options.numbered(number)), ..Launch::default() });
    }

    /// Starts the mode afresh. Its saved game, if it has one, is recorded as it stands.
    pub(super) fn replace(&mut self, options: Options) {
        if let Some(save) = self.library.latest_save(options).cloned() {
            self.abandon(save);
        }
        self.start(options, None, Opening::default());
    }

    /// Gives the number of the next puzzle or level to options that need one and name none.
    pub(super) fn with_a_puzzle(&self, options: Options) -> Options {
        match (options.spec().source, options.edition) {
            (ModeSource::Puzzles, 0) => options.numbered(self.library.next_puzzle(1)),
            (ModeSource::Journey, 0) => options.numbered(self.library.journey().next_level()),
            _ => options,
        }
    }

    /// Starts a new game. If `opening` has no puzzle, a mode that needs one gets the built-in one
    /// that the options name, or else the next.
    pub(super) fn start(&mut self, options: Options, seed: Option<u64>, opening: Opening) {
        let options = if opening.puzzle.is_none() { self.with_a_puzzle(options) } else { options };
        let (options, keeps_seed) = (dated(options), seed.is_some());
        let seed = match options.spec().source {
            ModeSource::Day => Day(options.edition).seed(options.kind()),
            ModeSource::Puzzles | ModeSource::Journey => 0,
            // A random seed is kept short enough to copy from the results.
            _ => seed.unwrap_or_else(|| system::random_number() >> 32),
        };
        let usual = Header::new(options, seed);
        let header = Header {
            handling: self.preferences.handling(),
            puzzle: opening.puzzle.or(usual.puzzle),
            position: opening.position,
            ..usual
        };
        let aids = if header.position.is_some() {
            Aids::default().with_set_well()
        } else {
            Aids::default()
        };
        self.seat(&header, system::random_number(), aids);
        self.session.keeps_seed = keeps_seed;
        self.session.race(opening.pacer);
        let needs_countdown =
            options.is_against_the_clock() || (options.is_level() && header.is_timed());
        self.boards.insert(BoardId::PLAYER, Recording::new(header));
        if options.spec().source == ModeSource::Day {
            let day = Day(options.edition).date();
            self.notices
                .write(Notice::news(LocalizedText::new("daily-begun").with_text("day", day)));
        }
        remember(&mut self.preferences, options);
        if needs_countdown {
            self.session.countdown = Countdown::TO_START;
        }
        self.go_to(Screen::Play);
        self.resume();
    }

    /// Starts a game with the seed of a replay, which plays beside it.
    pub(super) fn race(&mut self, replay: Replay) {
        self.put_away();
        // A saved race finds the replay again by its key.
        if !self.library.has_replay(replay.summary.key()) {
            self.library.pin(replay.clone());
        }
        let (options, seed) = (replay.summary.options, replay.seed);
        self.start(options, Some(seed), Opening { pacer: Some(replay.into()), ..default() });
    }

    /// Returns the options for a restart, which keeps its level unless the setting has changed
    /// since.
    pub(super) fn at_the_level_now_set(&self, options: Options) -> Options {
        let level = self.preferences.start_level();
        if level == self.session.level_setting { options } else { options.starting_at(level) }
    }

    pub(super) fn load(&mut self, save: &Replay) {
        self.seat(&save.header(), save.summary.id, save.summary.aids);
        self.session.keeps_seed = save.is_seed_chosen;
        self.session.note_saved(save);
        self.session.race(save.pacer.and_then(|key| self.library.replay(key)).map(Arc::new));
        remember(&mut self.preferences, save.summary.options);
        self.boards.watch(BoardId::PLAYER, self.prepared.take(save));
        self.go_to(Screen::Play);
        if !self.finish_loading() {
            self.enter(Phase::Loading);
        }
    }

    /// Starts a game of the player's own from the moment that the viewer shows.
    pub(super) fn take_over(&mut self) {
        if let Some(header) = self.viewer.replay.as_ref().map(Replay::header) {
            let is_from_review = self.session.viewer_leads_back_to == Screen::Review;
            let finished = self.session.finished.take().filter(|_| is_from_review);
            self.seat(&header, system::random_number(), self.session.aids.with_take_over());
            self.session.finished = finished;
            remember(&mut self.preferences, header.options);
            self.go_to(Screen::Play);
            self.hand_to_player();
            self.resume();
            self.notices.write(Notice::news("taken-over"));
        }
    }

    /// Turns the playback on the board into a live game.
    pub(super) fn hand_to_player(&mut self) {
        let Some(mut recording) =
            self.boards.playback(BoardId::PLAYER).map(|playback| playback.take_over())
        else {
            return;
        };
        if recording.header.is_timed() {
            self.session.countdown = Countdown::TO_RESUME;
        }
        release_keys(&mut recording);
        self.boards.insert(BoardId::PLAYER, recording);
    }

    /// Undoes the move that ended the game. The ending that it had stays in the records.
    pub(super) fn revive(&mut self) {
        if self.boards.game(BoardId::PLAYER).is_some_and(|game| game.can_travel(Action::Undo)) {
            self.boards.act(BoardId::PLAYER, Action::Undo);

            (self.session.has_ended, self.session.recorded_as) = (false, None);
            self.session.has_set_record = false;
            self.screen.redraw();
            self.enter(Phase::Running);
        }
    }
}

/// Lets go of the keys that were down when a game was left.
pub(super) fn release_keys(recording: &mut Recording) {
    let is_busy = |game: &Game| {
        game.has_pending_input() || game.board().well().is_some_and(|well| well.has_held_keys())
    };
    let busy = [is_busy(&recording.game), recording.game.rival().is_some_and(is_busy)];
    for (seat, is_busy) in Seat::ALL.into_iter().zip(busy) {
        if is_busy {
            let entries = EntryKey::ALL.map(|key| Input::Entry { key, is_down: false });
            for input in HeldKey::ALL.map(Input::Release).into_iter().chain(entries) {
                recording.push_for(seat, input);
            }
        }
    }
}

/// Gives a daily challenge today's date, and leaves other options as they are.
pub(super) fn dated(options: Options) -> Options {
    match options.spec().source {
        ModeSource::Day => options.numbered(Day::at(system::now()).0),
        _ => options,
    }
}

/// Makes these options the ones that the game's menu offers first.
pub fn remember(preferences: &mut ResMut<Preferences>, options: Options) {
    let mut settings = preferences.0.clone();
    settings.remember(options);
    preferences.set_if_neq(Preferences(settings));
}

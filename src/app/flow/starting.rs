//! The ways into a game: new, saved, taken over or brought back by an undo.

use super::{Flow, Opening, Overlay, Phase, Screen, phases::Countdown};
use crate::{
    app::{platform, play::BoardId, screens::Notice, strings::Phrase},
    launch::Launch,
    rules::{
        Action, Day, GameKind, Header, HeldKey, Input, Mode, Options, Recording, Seat, puzzle,
    },
    store::{Aids, Replay},
};

impl Flow<'_> {
    pub(super) fn open_modes(&mut self, kind: GameKind) {
        self.session.game = Some(kind);
        self.go_to(Screen::Modes);
        let saved = self.library.saves().into_iter().map(|save| &save.summary);
        let is_new = self.preferences.last_mode(kind).is_none()
            && saved.chain(self.library.games()).all(|game| game.options.kind() != kind);
        self.show((kind == GameKind::Fusion && is_new).then_some(Overlay::Welcome));
    }

    /// Continues the mode's game, or else starts one with the options chosen last.
    pub fn play(&mut self, kind: GameKind, mode: Mode) {
        let options = self.preferences.options(kind, Some(mode));
        match (self.library.latest_save(options).cloned(), mode) {
            (Some(save), _) => self.load(&save),
            (None, Mode::Puzzles) => self.play_puzzle(self.library.next_puzzle(options.edition)),
            (None, Mode::Tutorial) => {
                self.start(options.numbered(options.edition.max(1)), None, Opening::default())
            }
            (None, _) => self.start(options, None, Opening::default()),
        }
    }

    pub(super) fn play_puzzle(&mut self, number: u32) {
        let options = self.preferences.options(GameKind::Fusion, Some(Mode::Puzzles));
        self.launch(&Launch { game: Some(options.numbered(number)), ..Launch::default() });
    }

    /// Starts the mode afresh. Its saved game, if it has one, counts as it stands.
    pub fn replace(&mut self, options: Options) {
        if let Some(save) = self.library.latest_save(options).cloned() {
            self.abandon(save);
        }
        self.start(options, None, Opening::default());
    }

    /// Without a puzzle, a mode that needs one has the built-in one that the options name.
    pub(super) fn start(&mut self, options: Options, seed: Option<u64>, opening: Opening) {
        let (options, keeps_seed) = (dated(options), seed.is_some());
        let seed = match options.mode() {
            Mode::Daily => Day(options.edition).seed(options.kind()),
            mode if mode.has_puzzle() => 0,
            // A random seed is kept short enough to copy from the results.
            _ => seed.unwrap_or_else(|| platform::random_number() >> 32),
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
        self.seat(&header, platform::random_number(), aids);
        self.session.keeps_seed = keeps_seed;
        self.boards.insert(BoardId::PLAYER, Recording::new(header));
        if options.mode() == Mode::Daily {
            let day = Day(options.edition).date();
            self.notices.write(Notice::news(Phrase::new("daily-begun").with_text("day", day)));
        }
        self.remember(options);
        if options.is_against_the_clock() {
            self.session.countdown = Countdown::TO_START;
        }
        self.go_to(Screen::Play);
        self.resume();
    }

    pub fn remember(&mut self, options: Options) {
        let mut settings = self.preferences.clone();
        settings.remember(options);
        if settings != self.preferences.0 {
            self.preferences.0 = settings;
        }
    }

    /// A restart keeps its level, unless the setting was changed meanwhile.
    pub(super) fn at_the_level_now_set(&self, options: Options) -> Options {
        let level = self.preferences.start_level();
        if level == self.session.level_setting { options } else { options.starting_at(level) }
    }

    /// After a step of the tutorial: the next, or the same again. Returns false after the last.
    pub(super) fn go_on_with_tutorial(&mut self, options: Options, has_passed: bool) -> bool {
        let step = options.edition + u32::from(has_passed);
        let goes_on = step <= puzzle::count(Mode::Tutorial);
        if goes_on {
            self.start(options.numbered(step), None, Opening::default())
        } else {
            self.close_tutorial()
        }
        goes_on
    }

    /// It starts from its first step the next time, and a real game is what is offered now.
    pub fn close_tutorial(&mut self) {
        for mode in [Mode::Tutorial, Mode::Marathon] {
            self.remember(self.preferences.options(GameKind::Fusion, Some(mode)).numbered(0));
        }
    }

    pub(super) fn load(&mut self, save: &Replay) {
        self.seat(&save.header(), save.summary.id, save.summary.aids);
        self.session.keeps_seed = save.is_seed_chosen;
        self.session.note_saved(save);
        self.remember(save.summary.options);
        self.boards.watch(BoardId::PLAYER, self.prepared.take(save));
        self.go_to(Screen::Play);
        if !self.finish_loading() {
            self.enter(Phase::Loading);
        }
    }

    /// Starts a game of the player's own from the moment that the viewer shows.
    pub fn take_over(&mut self) {
        if let Some(header) = self.viewer.replay.as_ref().map(Replay::header) {
            self.seat(&header, platform::random_number(), self.session.aids.with_take_over());
            self.remember(header.options);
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
        if recording.header.options.is_timed() {
            self.session.countdown = Countdown::TO_RESUME;
        }
        if recording.header.options.is_for_two() {
            HeldKey::ALL
                .into_iter()
                .for_each(|key| recording.push_for(Seat::Rival, Input::Release(key)));
        }
        if recording.game.board().well().is_some_and(|well| well.has_held_keys())
            || recording.game.has_pending_input()
        {
            HeldKey::ALL.into_iter().for_each(|key| recording.push(Input::Release(key)));
        }
        self.boards.insert(BoardId::PLAYER, recording);
    }

    /// Undoes the move that ended the game. The ending that it had stays in the records.
    pub(super) fn revive(&mut self) {
        if self.boards.game(BoardId::PLAYER).is_some_and(|game| game.can_travel(Action::Undo)) {
            self.boards.act(BoardId::PLAYER, Action::Undo);

            (self.session.has_ended, self.session.recorded_as) = (false, None);
            self.session.has_set_record = false;
            self.redraw.0 = true;
            self.enter(Phase::Running);
        }
    }
}

/// The daily challenge is always today's.
pub(super) fn dated(options: Options) -> Options {
    match options.mode() {
        Mode::Daily => options.numbered(Day::at(platform::now()).0),
        _ => options,
    }
}

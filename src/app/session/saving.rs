//! Sets up the player's game, saves it as it goes, and records it at the end.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Lifecycle, Practise, autoplay::Autoplay, phases::Countdown};
use crate::{
    app::{
        base::{
            screen::{Phase, Screen},
            system,
        },
        board::{BoardId, Boards},
    },
    online::{Address, RoomCode, SEATS},
    rules::{
        GameKind, Header, Options, Points, Position, Recording, falling::StartLevel, puzzle::Puzzle,
    },
    store::{Aids, Key, Replay, Summary, bests::best_of},
};

const SAVE_INTERVAL: Duration = Duration::from_secs(1);

/// What a game begins with, where that is not up to its options and its seed.
#[derive(Clone, Default)]
pub struct Opening {
    pub puzzle: Option<Arc<Puzzle>>,
    pub position: Option<Arc<Position>>,
    /// The replay that the game races.
    pub pacer: Option<Arc<Replay>>,
    pub practice: Option<Practise>,
    /// Whether the game is a round in a room, which goes on whatever the player does.
    pub is_online: bool,
    /// The names of the other boards of such a round, or of its replay.
    pub others: Vec<String>,
}

#[derive(Resource, Clone, Default)]
pub struct Session {
    /// The game that was chosen or played last, whose modes and help are shown.
    pub game: Option<GameKind>,
    /// The options of the game being played or watched, or else of the last one.
    pub current: Option<Options>,
    pub seed: u64,
    /// Whether the player chose the seed, so that a restart deals it again.
    pub(super) keeps_seed: bool,
    pub opening: Opening,
    /// The outside bot that the command line has named.
    pub program: Option<PathBuf>,
    /// The room that a link has asked for, until it is joined.
    pub invitation: Option<(RoomCode, Option<Address>)>,
    pub id: u64,
    /// The aids that the rules cannot see for themselves, such as a hint or a bot.
    pub aids: Aids,
    /// Whether the player has been told what help does to this game's ranking.
    pub(super) knows_of_help: bool,
    /// Whether every move of this game gets a hint, whatever the settings say.
    pub has_hints: bool,
    /// Whether a link or a flag began the game for a bot, and nobody has taken it over.
    pub is_from_bot_link: bool,
    /// The best finished game when this one began, to compare splits with.
    pub record: Option<Summary>,
    /// The best result so far, which may be this game's.
    pub best: Option<Points>,
    /// The game as it was in the last frame, if its score could be a best.
    pub(super) last_seen: Option<Summary>,
    pub(super) has_ended: bool,
    /// The key of the game's record. It is set once the game has ended, if it is worth one.
    pub recorded_as: Option<Key>,
    /// Whether the game has beaten an earlier best.
    pub has_set_record: bool,
    /// The counts of ticks and of inputs that the game's last save had.
    saved: (u64, usize),
    pub countdown: Countdown,
    /// The start level that the settings had when the game began.
    pub(super) level_setting: StartLevel,
    pub(super) page_leads_back_to: Screen,
    pub(super) viewer_leads_back_to: Screen,
    /// The finished game and its session, put aside while a mistake from its review is watched
    /// or tried again.
    pub(super) reviewed: Option<Box<(Session, Recording)>>,
}

impl Session {
    /// Returns the player's game as it stands. It is None if the game has been recorded, has not
    /// begun, or is practice or a room's.
    pub(super) fn snapshot(&self, boards: &Boards) -> Option<Replay> {
        let played = boards.recording(BoardId::PLAYER).filter(|_| {
            !self.has_ended && self.opening.practice.is_none() && !self.opening.is_online
        })?;
        let has_input = played.header.options.kind().has_well() && played.input_count() > 0;
        (has_input || played.game.moves_made() > 0 || played.game.board().is_over()).then(|| {
            let mut game = Replay::of(played, self.id, self.aids, system::now());
            game.is_seed_chosen = self.keeps_seed;
            game.pacer = self.opening.pacer.as_ref().map(|pacer| pacer.summary.key());
            game
        })
    }

    /// Makes `pacer` the replay to race, and the one that splits are compared with.
    pub(super) fn race(&mut self, pacer: Option<Arc<Replay>>) {
        self.record = pacer.as_ref().map(|pacer| pacer.summary).or(self.record);
        self.opening.pacer = pacer;
    }

    /// Returns whether the slides are worth showing. A lesson that gives none has not taught them yet.
    pub fn has_slides(&self) -> bool {
        let is_lesson = self.current.is_some_and(Options::is_lesson);
        self.opening.puzzle.as_ref().is_none_or(|puzzle| {
            if is_lesson { puzzle.setup().slides > 0 } else { puzzle.may_slide() }
        })
    }

    /// Returns whether only a bot has played the game. Such a game is not saved, since it would
    /// hide the player's own behind *Continue*.
    pub(super) fn is_exhibition(&self, autoplay: &Autoplay) -> bool {
        self.is_from_bot_link && autoplay.is_on()
    }

    /// Returns the player's game if its save is behind.
    pub fn unsaved(&self, boards: &Boards, autoplay: &Autoplay) -> Option<Replay> {
        self.snapshot(boards)
            .filter(|save| extent(save) != self.saved && !self.is_exhibition(autoplay))
    }

    pub(super) fn note_saved(&mut self, save: &Replay) {
        self.saved = extent(save);
    }

    pub(super) fn has_saved_input_of(&self, game: &Replay) -> bool {
        self.saved.1 == game.input_count()
    }
}

fn extent(save: &Replay) -> (u64, usize) {
    (save.summary.outcome.ticks, save.input_count())
}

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

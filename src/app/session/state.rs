//! All that is known about the game in hand, besides its board.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{Practise, autoplay::Autoplay, phases::Countdown};
use crate::{
    app::{
        base::{screen::Screen, system},
        board::{BoardId, Boards},
    },
    online::{Address, RoomCode},
    rules::{GameKind, Options, Points, Position, Recording, falling::StartLevel, puzzle::Puzzle},
    store::{Aids, Key, Replay, Summary},
};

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
    /// Whether the game was started from a board of best results, which it then leads back to.
    pub is_from_leaders: bool,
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
    pub(super) saved: (u64, usize),
    pub countdown: Countdown,
    /// The start level that the settings had when the game began.
    pub(super) level_setting: StartLevel,
    pub(super) page_leads_back_to: Screen,
    pub(super) viewer_leads_back_to: Screen,
    /// The finished game and its session, put aside while its replay is watched, or a mistake from
    /// its review is tried again.
    pub(super) finished: Option<Box<(Session, Recording)>>,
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

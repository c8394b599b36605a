//! Games and replays that come from a link, a flag, the clipboard or the pad for seeds.

use bevy::prelude::*;

use super::{Lifecycle, actions::SessionDialog, starting::dated, state::Opening};
use crate::{
    app::base::{error_text, screen::Screen},
    launch::Launch,
    rules::Options,
    store::Replay,
};

/// The launch that a dialog is asking the player about.
#[derive(Resource, Default)]
pub struct Pending(Launch);

impl Lifecycle<'_> {
    /// Launches a game once the window is open. It asks first if that would resume a saved game, or
    /// leave one that is under way.
    pub(super) fn request(&mut self, launch: Launch) {
        self.save();
        let is_match = self.current().and_then(Options::opponent).is_some();
        let question = if self.saved_game_for(&launch).is_some() {
            SessionDialog::SavedOrNew
        } else if self.is_under_way() && (is_match || self.session.snapshot(&self.boards).is_some())
        {
            SessionDialog::Leave
        } else {
            return self.launch(&launch);
        };
        self.pending.0 = launch;
        self.interrupt(question);
    }

    pub(super) fn launch_pending(&mut self, afresh: bool) {
        let launch = std::mem::take(&mut self.pending.0);
        self.put_away();
        while afresh && let Some(save) = self.saved_game_for(&launch) {
            self.abandon(save);
        }
        self.launch(&launch);
    }

    /// Opens a game or a replay, after saving any game that is under way. Reloading a link, or
    /// repeating a command, comes back to the game that it began.
    pub(super) fn launch(&mut self, launch: &Launch) {
        if let Some(replay) = &launch.replay {
            return self.watch(replay.clone());
        }
        if launch.room.is_some() {
            self.put_away();
            self.session.invitation.clone_from(&launch.room);
            return self.go_to(Screen::Friends);
        }
        let Some(options) = self.options_of(launch) else { return };
        self.put_away();
        let opening = Opening {
            puzzle: launch.puzzle.clone(),
            position: launch.position.clone(),
            ..default()
        };
        match self.saved_game_for(launch) {
            Some(save) => self.load(&save),
            None => self.start(options, launch.seed, opening),
        }
        self.session.keeps_seed |= launch.seed.is_some();
        self.session.program = launch.program.clone().or(self.session.program.take());
        match launch.player(&self.preferences.strategies) {
            Some(Ok(player)) => {
                self.session.is_from_bot_link = true;
                self.autoplay.start(options.kind(), player)
            }
            Some(Err(_)) => drop(
                self.notices.write(error_text::of_bot(launch.bot.as_deref().unwrap_or_default())),
            ),
            None => {}
        }
    }

    fn options_of(&self, launch: &Launch) -> Option<Options> {
        let options = launch.game?;
        Some(if launch.has_level {
            options
        } else if launch.puzzle.is_some() {
            options.numbered(0)
        } else {
            self.with_a_puzzle(options).starting_at(self.preferences.start_level())
        })
    }

    /// Finds a saved game that fits the launch. One that names a bot always gets a new game.
    fn saved_game_for(&self, launch: &Launch) -> Option<Replay> {
        let options = self.options_of(launch).filter(|_| launch.bot.is_none())?;
        let fits = |save: &&Replay| {
            let (saved, level) = (save.summary.options, self.preferences.start_level());
            (if launch.has_level { saved } else { saved.starting_at(level) }) == dated(options)
                && launch.seed.is_none_or(|seed| seed == save.seed)
                && (launch.puzzle.is_none() || launch.puzzle == save.puzzle)
                && (launch.position.is_none() || launch.position == save.position)
        };
        self.library.saves().into_iter().find(fits).cloned()
    }
}

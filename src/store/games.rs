//! Saving, finishing and pinning games.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Key, PINNED, REPLAYS, Replay, Store, Summary, replay_path};
use crate::rules::Options;

impl Store {
    /// Returns the games under way, the latest played first.
    pub fn saves(&self) -> Vec<&Replay> {
        let mut saves: Vec<_> = self.saves.values().collect();
        saves.sort_by_key(|save| Reverse(save.summary.played_at));
        saves
    }

    /// Returns the latest save of the same mode as `options`. A level that was left for another, since
    /// finished, is not the one to go on with.
    pub fn latest_save(&self, options: Options) -> Option<&Replay> {
        let save =
            self.saves().into_iter().find(|save| save.summary.options.is_same_mode(options))?;
        let is_later =
            |game: &Summary| game.options.is_level() && game.played_at > save.summary.played_at;
        (!options.is_level() || !self.games().any(is_later)).then_some(save)
    }

    /// Returns every finished game, in no order.
    pub fn games(&self) -> impl Iterator<Item = &Summary> + Clone {
        self.games.values()
    }

    /// Returns the games whose replays can be watched, the latest first.
    pub fn watchable(&self) -> Vec<Summary> {
        let own = self.games.iter().filter(|(key, _)| self.has_replay(**key));
        let unpinned = self.unpinned.iter().map(|(key, replay)| (key, &replay.summary));
        let each_once: BTreeMap<_, _> = own.chain(&self.pinned).chain(unpinned).collect();
        let mut all: Vec<Summary> = each_once.into_values().copied().collect();
        all.sort_by_key(|game| Reverse(game.played_at));
        all
    }

    pub fn has_replay(&self, key: Key) -> bool {
        self.replays.contains_key(&key)
            || self.is_pinned(key)
            || self.unconfirmed.contains_key(&(key, REPLAYS))
    }

    /// Returns whether a game was played here, rather than imported as a replay alone.
    pub fn is_own(&self, key: Key) -> bool {
        self.games.contains_key(&key)
    }

    pub fn is_pinned(&self, key: Key) -> bool {
        self.pinned.contains_key(&key)
    }

    pub fn replay(&mut self, key: Key) -> Option<Replay> {
        let found = [REPLAYS, PINNED].into_iter().find_map(|folder| {
            self.unconfirmed.get(&(key, folder)).cloned().or_else(|| self.load_replay(folder, key))
        });
        if found.is_none() {
            self.replays.remove(&key);
            self.pinned.remove(&key);
        }
        found.or_else(|| self.unpinned.get(&key).cloned())
    }

    pub fn save(&mut self, mut save: Replay) {
        let id = save.summary.id;
        // The latest must come first even within a second, or after the clock was put back.
        let others = self.saves.values().filter(|other| other.summary.id != id);
        let latest = others.map(|other| other.summary.played_at + 1).max();
        save.summary.played_at = save.summary.played_at.max(latest.unwrap_or(0));
        self.keep_save(save);
    }

    pub fn save_of(&self, id: u64) -> Option<&Replay> {
        self.saves.get(&id)
    }

    pub(super) fn keep_save(&mut self, save: Replay) {
        self.saves.insert(save.summary.id, save.clone());
        if !self.off_limits.contains(&save.path_as_save()) {
            self.writer.submit(move |storage| save.write_as_save(storage));
        }
    }

    pub fn drop_save(&mut self, id: u64) {
        if let Some(save) = self.saves.remove(&id)
            && !self.off_limits.contains(&save.path_as_save())
        {
            self.writer.submit(move |storage| save.remove_save(storage));
        }
    }

    /// Records a game that has ended or been given up.
    pub fn finish(&mut self, replay: Replay) {
        if self.deletions.has_game(replay.summary.key()) {
            return self.drop_ended_saves();
        }
        self.saves.remove(&replay.summary.id);
        self.games.insert(replay.summary.key(), replay.summary);
        self.keep(REPLAYS, replay);
        self.tidy(false);
    }

    /// Pins a replay, by copying it to a folder that is never pruned.
    pub fn pin(&mut self, replay: Replay) {
        self.pinned.insert(replay.summary.key(), replay.summary);
        self.keep(PINNED, replay);
    }

    pub fn unpin(&mut self, key: Key) {
        if !self.replays.contains_key(&key)
            && let Some(replay) = self.replay(key)
        {
            self.unpinned.insert(key, replay);
        }
        self.pinned.remove(&key);
        self.unconfirmed.remove(&(key, PINNED));
        self.writer.submit(move |storage| storage.remove(&replay_path(PINNED, key.0)));
    }

    pub(super) fn keep(&mut self, folder: &'static str, replay: Replay) {
        let key = replay.summary.key();
        if folder == REPLAYS {
            self.replays.insert(key, replay.logs.iter().map(|log| log.bytes().len() as u64).sum());
        }
        let ends_save = folder == REPLAYS
            && !self.saves.contains_key(&replay.summary.id)
            && !self.off_limits.contains(&replay.path_as_save());
        self.unconfirmed.insert((key, folder), replay.clone());
        let path = replay_path(folder, key.0);
        if !self.off_limits.contains(&path) {
            self.writer.submit(move |storage| {
                storage.write(&path, &replay.to_bytes())?;
                if ends_save { replay.remove_save(storage) } else { Ok(()) }
            });
        }
    }

    /// Lets go of replays that are in the storage, and writes the others again.
    pub(super) fn confirm_writes(&mut self) {
        self.confirm_notes();
        for ((key, folder), replay) in std::mem::take(&mut self.unconfirmed) {
            if !matches!(self.storage.read(&replay_path(folder, key.0)), Ok(Some(_))) {
                self.keep(folder, replay);
            }
        }
    }
}

//! Reads what is in the storage, and deals with what cannot be read.

use std::collections::BTreeMap;

use super::{
    HISTORY, Key, PINNED, Problem, REPLAYS, ReadError, Replay, SAVES, SET_ASIDE, SETTINGS, Store,
    Summary,
    envelope::{self, Kind},
    replay_path, settings,
};

impl Store {
    /// Takes in what another window, or an editor, has changed. It does nothing while this
    /// window's own writes are under way, since the storage is behind then.
    pub fn refresh(&mut self) {
        if self.is_idle() {
            self.load_settings();
            self.load_history();
            self.load_replays();
            self.load_peaks();
            // A note is written before the files that it is about, so it is read after them.
            self.load_deletions();
            self.load_pins();
            self.load_feats();
            self.load_last_import();
            self.load_saves();
            self.confirm_writes();
        }
    }

    fn load_settings(&mut self) {
        match self.storage.read(SETTINGS) {
            Ok(Some(file)) if self.settings_file.as_ref() != Some(&file) => {
                let (settings, warnings) = settings::read(&file);
                self.settings = settings;
                self.is_settings_file_locked = warnings.iter().any(settings::Warning::locks_file);
                self.settings_file = Some(file);
                for warning in warnings {
                    self.report(Problem::Settings(warning));
                }
            }
            Ok(_) => {}
            Err(error) => self.failed(&error),
        }
    }

    fn load_history(&mut self) {
        // Another window may merge files between the listing and the reading, so list again.
        loop {
            let paths = self.list(HISTORY).into_iter().map(|(name, _)| format!("{HISTORY}/{name}"));
            let is_new = |path: &String| {
                !self.history_files.contains(path) && !self.off_limits.contains(path)
            };
            let new: Vec<String> =
                paths.filter(|path| path.ends_with(".tfhistory")).filter(is_new).collect();
            if new.is_empty() {
                return;
            }
            for path in new {
                match self.load(&path, |file| envelope::open::<Vec<Summary>>(Kind::History, file)) {
                    Some(games) => {
                        self.games_in_history = self.games_in_history.max(games.len());
                        self.games.extend(games.into_iter().map(|game| (game.key(), game)));
                        self.history_files.insert(path);
                    }
                    None => drop(self.off_limits.insert(path)),
                }
            }
        }
    }

    fn load_replays(&mut self) {
        // Listing ten thousand files would hold up every menu that opens.
        let stamp = self.storage.stamp(REPLAYS).filter(|_| self.is_working());
        if std::mem::replace(&mut self.replays_stamp, stamp).is_some_and(|old| Some(old) == stamp) {
            return;
        }
        self.replays = self.list_replays(REPLAYS);
        let unknown: Vec<Key> =
            self.replays.keys().copied().filter(|key| !self.games.contains_key(key)).collect();
        for key in unknown {
            match self.load_replay(REPLAYS, key) {
                Some(replay) => drop(self.games.insert(key, replay.summary)),
                None => drop(self.replays.remove(&key)),
            }
        }
    }

    fn load_pins(&mut self) {
        let listed = self.list_replays(PINNED);
        self.pinned.retain(|&key, _| {
            listed.contains_key(&key) || self.unconfirmed.contains_key(&(key, PINNED))
        });
        for key in listed.into_keys() {
            if !self.pinned.contains_key(&key)
                && let Some(replay) = self.load_replay(PINNED, key)
            {
                self.pinned.insert(key, replay.summary);
            }
        }
    }

    fn load_saves(&mut self) {
        for Key(id) in self.list_replays(SAVES).into_keys() {
            if let Some(save) = self.load(&replay_path(SAVES, id), Replay::from_bytes)
                && save.summary.id == id
                && self.saves.get(&id).is_none_or(|known| !known.continues(&save))
            {
                self.saves.insert(id, save);
            }
        }
        self.drop_ended_saves();
    }

    /// Drops the saves of games that ended just before a crash, or in another window.
    pub(super) fn drop_ended_saves(&mut self) {
        let ended =
            self.saves.values().filter(|save| self.has_ended(save)).map(|save| save.summary.id);
        for id in ended.collect::<Vec<_>>() {
            self.drop_save(id);
        }
    }

    /// Returns whether the game has been played to an end from here or beyond.
    pub fn has_ended(&self, save: &Replay) -> bool {
        let mut ends = self.games().map(Summary::reach).chain(self.deletions.ends());
        ends.any(|end| end.covers(&save.summary))
    }

    pub(super) fn list(&mut self, folder: &str) -> Vec<(String, u64)> {
        self.storage.list(folder).unwrap_or_else(|error| {
            self.failed(&error);
            Vec::new()
        })
    }

    /// Returns the size of each replay in a folder. Files with other names are somebody else's.
    fn list_replays(&mut self, folder: &str) -> BTreeMap<Key, u64> {
        let keyed = |(name, size): (String, u64)| {
            let number = u64::from_str_radix(name.get(..16)?, 16).ok()?;
            replay_path(folder, number).ends_with(&name).then_some((Key(number), size))
        };
        self.list(folder).into_iter().filter_map(keyed).collect()
    }

    pub(super) fn load_replay(&mut self, folder: &str, key: Key) -> Option<Replay> {
        self.load(&replay_path(folder, key.0), |file| {
            let replay = Replay::from_bytes(file)?;
            if replay.summary.key() == key { Ok(replay) } else { Err(ReadError::Damaged) }
        })
    }

    pub(super) fn load<T>(
        &mut self,
        path: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, ReadError>,
    ) -> Option<T> {
        if self.off_limits.contains(path) {
            return None;
        }
        let file = self.storage.read(path).inspect_err(|error| self.failed(error)).ok()??;
        match parse(&file) {
            Ok(contents) => return Some(contents),
            Err(ReadError::Newer) => {
                self.off_limits.insert(path.into());
                self.report(Problem::Newer);
            }
            Err(_) => {
                self.report(Problem::SetAside(path.into()));
                let path = path.to_owned();
                self.writer.submit(move |storage| {
                    storage.write(&aside_path(&path, &file), &file)?;
                    storage.remove(&path)
                });
            }
        }
        None
    }
}

/// Returns where a damaged file is moved to. The name depends on the contents too, so that one
/// never overwrites another.
pub(super) fn aside_path(path: &str, file: &[u8]) -> String {
    format!("{SET_ASIDE}/{:08x}-{}", crc32fast::hash(file), path.replace('/', "-"))
}

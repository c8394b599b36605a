//! Merges finished games into one history file, and prunes old replays.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    HISTORY, Key, REPLAYS, Receipt, Store, Summary,
    envelope::{self, Kind},
    records, replay_path,
};

/// A game that is in no history file rests on its replay alone. But a long history is too much to
/// write after every game, so one in this many may wait for the next start.
const GAMES_PER_LOOSE_GAME: usize = 200;

impl Store {
    pub(super) fn tidy(&mut self, is_starting: bool) {
        let pruned = self.replays_to_prune();
        let may_wait = if is_starting { 0 } else { self.games.len() / GAMES_PER_LOOSE_GAME };
        if !pruned.is_empty() || self.games.len() > self.games_in_history + may_wait {
            self.write_history(pruned);
        }
    }

    /// Writes all games to a new file. Only then does it remove the files that this makes needless,
    /// none of which can have changed, since no window ever rewrites one.
    pub(super) fn write_history(&mut self, pruned: Vec<Key>) {
        let games: Vec<Summary> = self.games.values().copied().collect();
        // The same games make the same name, and one game more makes another.
        // A game that is deleted and restored must not bring back a name that a window has read.
        let name =
            games.iter().fold(self.deletions.digest(), |sum, game| sum.wrapping_add(game.key().0));
        let path = format!("{HISTORY}/{name:016x}-{}.tfhistory", games.len());
        if self.off_limits.contains(&path) {
            return;
        }
        let mut needless: Vec<String> =
            self.history_files.iter().filter(|old| **old != path).cloned().collect();
        for key in pruned {
            self.replays.remove(&key);
            self.unconfirmed.remove(&(key, REPLAYS));
            needless.push(replay_path(REPLAYS, key.0));
        }
        self.games_in_history = games.len();
        // The old files stay listed, in case this write fails and the next must remove them.
        self.history_files.insert(path.clone());
        self.writer.submit(move |storage| {
            storage.write(&path, &envelope::seal(Kind::History, &games))?;
            needless.iter().try_for_each(|path| storage.remove(path))
        });
    }

    /// Lists the replays to remove. Once ordinary replays pass the budget, the oldest go until a
    /// tenth of it is free.
    fn replays_to_prune(&self) -> Vec<Key> {
        let budget = self.storage.replay_budget();
        if self.replays.values().sum::<u64>() <= budget {
            return Vec::new();
        }
        let records: BTreeSet<Key> = records::all(self.games()).map(|game| game.key()).collect();
        // Imported replays are left out, or an import would push out replays that undoing it could
        // not bring back.
        let imported = self.last_import().map(Receipt::keys).unwrap_or_default();
        let is_ordinary = |key: &Key| {
            !records.contains(key)
                && !imported.contains(key)
                && !self.is_pinned(*key)
                && !self.off_limits.contains(&replay_path(REPLAYS, key.0))
        };
        let mut ordinary: Vec<(Key, u64)> = self
            .replays
            .iter()
            .filter(|(key, _)| is_ordinary(key))
            .map(|(&key, &size)| (key, size))
            .collect();
        if ordinary.iter().map(|(_, size)| size).sum::<u64>() <= budget {
            return Vec::new();
        }
        ordinary.sort_by_key(|(key, _)| Reverse(self.games.get(key).map(|game| game.played_at)));
        let mut kept = 0;
        let still_fits = |(_, size): &(Key, u64)| {
            // The latest game stays, however large.
            let is_latest = kept == 0;
            kept += size;
            is_latest || kept <= budget / 10 * 9
        };
        ordinary.into_iter().skip_while(still_fits).map(|(key, _)| key).collect()
    }
}

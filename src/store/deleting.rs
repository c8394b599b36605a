//! Deletes games and replays. Each deletion leaves a note, since another window or an older history
//! file may still hold what was deleted.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Key, PINNED, REPLAYS, Store, Summary,
    bests::peak_path,
    envelope::{self, Kind},
    replay_path,
    summary::Reach,
};

const DELETED: &str = "deleted";

/// What a note says was done. The order and types of these variants are the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Deed {
    ReplayDeleted,
    /// The game was deleted. This says where it ended, so that a save from before that is known to
    /// be stale.
    GameDeleted(Reach),
    GameRestored,
}

/// The record of a deletion or a restoring. It is never changed or removed. The order and types of
/// these fields are the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Note {
    key: u64,
    /// The note's place among the notes of one game. The highest decides.
    turn: u32,
    deed: Deed,
}

impl Note {
    /// Returns the path of the note's file. Two windows may take the same turn, so the deed is part
    /// of the name.
    fn path(self) -> String {
        let deed = match self.deed {
            Deed::ReplayDeleted => "replay",
            Deed::GameDeleted(_) => "game",
            Deed::GameRestored => "restored",
        };
        format!("{DELETED}/{:016x}-{}-{deed}.tfdeleted", self.key, self.turn)
    }
}

/// All the notes that a window knows of.
#[derive(Default)]
pub(super) struct Notes {
    paths: BTreeSet<String>,
    /// The last turn that each game's notes have taken.
    turns: BTreeMap<Key, u32>,
    /// The turn at which each game was last deleted or restored, and its end if it is deleted.
    games: BTreeMap<Key, (u32, Option<Reach>)>,
    /// This window's notes that may not have reached the storage.
    unconfirmed: Vec<Note>,
}

impl Notes {
    fn add(&mut self, note: Note) {
        let Note { key, turn, deed } = note;
        self.paths.insert(note.path());
        let last = self.turns.entry(Key(key)).or_default();
        *last = turn.max(*last);
        let end = match deed {
            Deed::ReplayDeleted => return,
            Deed::GameDeleted(end) => Some(end),
            Deed::GameRestored => None,
        };
        let state = self.games.entry(Key(key)).or_insert((turn, end));
        // In a tie the game is kept, whichever note is read first.
        if (turn, end.is_none()) > (state.0, state.1.is_none()) {
            *state = (turn, end);
        }
    }

    pub fn has_game(&self, key: Key) -> bool {
        self.games.get(&key).is_some_and(|(_, end)| end.is_some())
    }

    /// Lists where the deleted games ended.
    pub fn ends(&self) -> impl Iterator<Item = Reach> {
        self.games.values().filter_map(|&(_, end)| end)
    }

    /// Returns a number that changes with every note, and is 0 without any.
    pub fn digest(&self) -> u64 {
        self.paths.iter().map(|path| u64::from(crc32fast::hash(path.as_bytes()))).sum()
    }
}

impl Store {
    /// Removes a replay and any pin of it for good. Its game stays in the records.
    pub fn delete_replay(&mut self, key: Key) {
        self.load_deletions();
        if !self.has_replay(key) && !self.unpinned.contains_key(&key) {
            return;
        }
        self.leave_note(key, Deed::ReplayDeleted);
    }

    /// Removes a finished game from the records, statistics and bests, with its replay and pin.
    pub fn delete_game(&mut self, key: Key) {
        self.load_deletions();
        let Some(game) = self.games.get(&key) else { return self.delete_replay(key) };
        self.leave_note(key, Deed::GameDeleted(game.reach()));
        self.drop_ended_saves();
    }

    /// Takes back the deletion of a game that an import brings, if there was one.
    pub(super) fn note_restored(&mut self, key: Key) {
        if self.deletions.has_game(key) {
            self.leave_note(key, Deed::GameRestored);
        }
    }

    fn leave_note(&mut self, key: Key, deed: Deed) {
        let turn = self.deletions.turns.get(&key).map_or(1, |last| last.saturating_add(1));
        let note = Note { key: key.0, turn, deed };
        self.carry_out(note);
    }

    fn carry_out(&mut self, note: Note) {
        let key = Key(note.key);
        self.take_in(note);
        // The pin goes first, so that no crash leaves a deleted game among the replays.
        let pin = replay_path(PINNED, key.0);
        if note.deed != Deed::GameRestored && !self.off_limits.contains(&pin) {
            self.pinned.remove(&key);
            self.writer.submit(move |storage| storage.remove(&pin));
        }
        if !self.off_limits.contains(&note.path()) {
            let file = envelope::seal(Kind::Deletion, &note);
            self.deletions.unconfirmed.push(note);
            self.writer.submit(move |storage| storage.write(&note.path(), &file));
        }
        // The game may rest on its replay alone, so that goes only once a history is written.
        if note.deed != Deed::GameRestored {
            let may_remove = !self.off_limits.contains(&replay_path(REPLAYS, key.0));
            self.forget_deleted();
            self.write_history(Vec::from_iter(may_remove.then_some(key)));
        }
    }

    /// Does again what did not reach the storage, unless a later note has overtaken it.
    pub(super) fn confirm_notes(&mut self) {
        for note in std::mem::take(&mut self.deletions.unconfirmed) {
            let is_overtaken =
                self.deletions.games.get(&Key(note.key)).is_some_and(|state| state.0 > note.turn);
            if !is_overtaken && !matches!(self.storage.read(&note.path()), Ok(Some(_))) {
                self.carry_out(note);
            }
        }
    }

    fn take_in(&mut self, note: Note) {
        self.deletions.add(note);
        // A window writes again any copy that it holds and the storage lacks.
        if note.deed != Deed::GameRestored {
            let key = Key(note.key);
            self.unconfirmed.retain(|&(held, _), _| held != key);
            self.unpinned.remove(&key);
        }
    }

    /// Reads the notes that are new. Notes are only ever added, so this is safe even while writes
    /// are under way.
    pub(super) fn load_deletions(&mut self) {
        for (name, _) in self.list(DELETED) {
            let path = format!("{DELETED}/{name}");
            if name.ends_with(".tfdeleted")
                && !self.deletions.paths.contains(&path)
                && let Some(note) = self.load(&path, |file| envelope::open(Kind::Deletion, file))
            {
                self.take_in(note);
            }
        }
        self.forget_deleted();
    }

    /// Drops the deleted games that other files have brought back, and removes what is left of
    /// them.
    fn forget_deleted(&mut self) {
        let keys = self.deletions.games.keys().copied();
        let deleted: Vec<Key> = keys.filter(|&key| self.deletions.has_game(key)).collect();
        for key in deleted {
            let was_there = self.games.remove(&key).is_some();
            self.games_in_history = self.games_in_history.saturating_sub(was_there.into());
            let path = replay_path(REPLAYS, key.0);
            if self.replays.remove(&key).is_some() && !self.off_limits.contains(&path) {
                self.writer.submit(move |storage| storage.remove(&path));
            }
        }
        let peaks = self.peaks.values().filter(|peak| self.is_deleted_peak(peak));
        for peak in peaks.copied().collect::<Vec<_>>() {
            self.peaks.remove(&Key(peak.id));
            let (path, file) = (peak_path(peak.id), envelope::seal(Kind::History, &vec![peak]));
            // Another window may have played on, and put a later peak in its place.
            self.writer.submit(move |storage| match storage.read(&path)? {
                Some(found) if found == file => storage.remove(&path),
                _ => Ok(()),
            });
        }
    }

    /// Returns whether a peak went with a deleted game. Undo gives a game several endings. A peak
    /// goes with the last of those that it led to, or with the very one that it shows.
    pub(super) fn is_deleted_peak(&self, peak: &Summary) -> bool {
        self.deletions.has_game(peak.key())
            || self.deletions.ends().any(|end| end.covers(peak))
                && !self.games().any(|game| game.reach().covers(peak))
    }
}

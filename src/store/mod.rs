//! Settings, saved games, records and replays. `docs/reference/storage.md` gives the formats, and
//! why no crash and no second window can lose a record.

pub mod achievements;
mod backup;
pub mod bests;
mod branches;
mod deleting;
mod document;
mod envelope;
mod feats;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
mod games;
pub mod import;
pub mod journey;
mod loading;
mod medals;
mod pasted;
mod positions;
pub mod progress;
pub mod records;
mod replay;
mod restore;
pub mod settings;
mod storage;
mod summary;
#[cfg(test)]
pub mod tests;
mod text;
mod upkeep;

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    sync::Arc,
    time::SystemTime,
};

pub use self::{
    backup::Backup,
    envelope::ReadError,
    positions::MOST_POSITIONS,
    replay::{OtherBoard, Replay},
    restore::{Receipt, Share},
    storage::{Queue, Storage, Task},
    summary::{Aids, Key, Summary},
};
use self::{deleting::Notes, feats::Feats, settings::Settings, storage::Writer};
use crate::practice::Document;

pub const SETTINGS: &str = "settings.toml";
pub const SET_ASIDE: &str = "set-aside";
const SAVES: &str = "saves";
const REPLAYS: &str = "replays";
const PINNED: &str = "pinned";
const HISTORY: &str = "history";

fn replay_path(folder: &str, number: u64) -> String {
    format!("{folder}/{number:016x}.{}", replay::EXTENSION)
}

/// Something that the player is told once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Things cannot be kept, for this reason.
    Unavailable(ErrorKind),
    /// The file at this path was damaged, and has been moved.
    SetAside(String),
    /// Files from a newer release have been left alone.
    Newer,
    Settings(settings::Warning),
}

pub struct Store {
    storage: Arc<dyn Storage>,
    writer: Writer,
    problems: Vec<Problem>,
    problems_told: usize,

    settings: Settings,
    /// The settings file as it was last read.
    settings_file: Option<Vec<u8>>,
    is_settings_file_locked: bool,

    saves: BTreeMap<u64, Replay>,
    /// Every finished game.
    games: BTreeMap<Key, Summary>,
    /// Where each game stood at a best score that it no longer has, by the game's id.
    peaks: BTreeMap<Key, Summary>,
    last_import: Option<Receipt>,
    /// The player's feats, without those of the last import, which its receipt holds.
    feats: Feats,
    /// The files of feats that have been read or written.
    feat_files: BTreeSet<String>,
    deletions: Notes,
    /// The history files that have been read or written. `games_in_history` counts the games in
    /// them.
    history_files: BTreeSet<String>,
    games_in_history: usize,
    /// The size of each replay in the storage.
    replays: BTreeMap<Key, u64>,
    /// The stamp of their folder when it was last listed.
    replays_stamp: Option<SystemTime>,
    pinned: BTreeMap<Key, Summary>,
    /// Replays that only a pin was keeping. They stay until the game closes, to be pinned again.
    unpinned: BTreeMap<Key, Replay>,
    /// Replays that may not have reached the storage, with the folder they belong in.
    unconfirmed: BTreeMap<(Key, &'static str), Replay>,
    positions: BTreeMap<u64, Arc<Document>>,
    /// Each game's draft as this window last read or wrote it.
    drafts: [Option<Document>; 3],
    /// The positions that this window has removed, whose files may still be there.
    forgotten_positions: BTreeSet<u64>,
    /// Paths that could not be read, and so must not be written.
    off_limits: BTreeSet<String>,
}

impl Store {
    pub fn open(storage: Arc<dyn Storage>) -> Self {
        let mut store = Self {
            writer: Writer::new(storage.clone()),
            storage,
            problems: Vec::new(),
            problems_told: 0,
            settings: Settings::default(),
            settings_file: None,
            is_settings_file_locked: false,
            saves: BTreeMap::new(),
            games: BTreeMap::new(),
            peaks: BTreeMap::new(),
            last_import: None,
            feats: Feats::default(),
            feat_files: BTreeSet::new(),
            deletions: Notes::default(),
            history_files: BTreeSet::new(),
            games_in_history: 0,
            replays: BTreeMap::new(),
            replays_stamp: None,
            pinned: BTreeMap::new(),
            unpinned: BTreeMap::new(),
            unconfirmed: BTreeMap::new(),
            positions: BTreeMap::new(),
            drafts: Default::default(),
            forgotten_positions: BTreeSet::new(),
            off_limits: BTreeSet::new(),
        };
        store.refresh();
        store.tidy(true);
        store
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Stores new settings. It changes only the values that differ, so the file keeps its comments
    /// and another window's changes.
    pub fn set_settings(&mut self, new: Settings) {
        let old = std::mem::replace(&mut self.settings, new.clone());
        self.writer.submit(move |storage| {
            match settings::edit(storage.read(SETTINGS)?.as_deref(), &old, &new) {
                Some(file) => storage.write(SETTINGS, &file),
                None => Ok(()),
            }
        });
    }

    /// Whether the settings file is one that must be left as it is.
    pub fn is_settings_file_locked(&self) -> bool {
        self.is_settings_file_locked
    }

    /// Gives a player who has changed nothing a file to edit.
    pub fn ensure_settings_file(&mut self) {
        if self.settings_file.is_none() {
            self.set_settings(self.settings.clone());
        }
    }

    pub fn location(&self, path: &str) -> Option<String> {
        self.storage.location(path)
    }

    pub fn replay_budget(&self) -> u64 {
        self.storage.replay_budget()
    }

    /// Returns whether all writes so far are done.
    pub fn is_idle(&self) -> bool {
        self.writer.is_idle()
    }

    /// Returns whether everything has been kept so far.
    pub fn is_working(&self) -> bool {
        !self.problems.iter().any(|problem| matches!(problem, Problem::Unavailable(_)))
    }

    /// Returns whether closing would lose a game.
    pub fn has_games_at_risk(&self) -> bool {
        !(self.is_working() || self.saves.is_empty() && self.unconfirmed.is_empty())
    }

    /// Waits for all writes, and tries once more those that failed.
    pub fn flush(&mut self) {
        self.writer.wait();
        self.load_deletions();
        self.confirm_writes();
        if let Some(error) = self.writer.take_failure() {
            self.failed(&error);
        }
        if !self.is_working() {
            for save in std::mem::take(&mut self.saves).into_values() {
                self.keep_save(save);
            }
            self.write_feats();
            for (_, position) in self.positions() {
                self.keep_position(Document::clone(&position));
            }
            // Only what differs is written, so start again from what the file has.
            let in_file = self.settings_file.as_deref().map(|file| settings::read(file).0);
            let wanted = std::mem::replace(&mut self.settings, in_file.unwrap_or_default());
            self.set_settings(wanted);
        }
        self.writer.wait();
    }

    /// Returns the problems that have not been returned before.
    pub fn new_problems(&mut self) -> Vec<Problem> {
        if let Some(error) = self.writer.take_failure() {
            self.failed(&error);
        }
        let told = std::mem::replace(&mut self.problems_told, self.problems.len());
        self.problems[told..].to_vec()
    }

    fn report(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// Notes that a write has failed. A storage that finds that out only later calls this.
    pub fn failed(&mut self, error: &io::Error) {
        if self.is_working() {
            self.report(Problem::Unavailable(error.kind()));
        }
    }
}

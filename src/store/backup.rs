//! All of a player's data in one file.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    ReadError, Replay, Store, Summary,
    envelope::{self, Kind},
    feats::Feats,
    import::{BACKUP_MEGABYTES, within},
    settings::{self, Settings},
};
use crate::practice::Document;

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub(super) settings: Settings,
    pub(super) games: Vec<Summary>,
    pub(super) saves: Vec<Replay>,
    pub(super) replays: Vec<Replay>,
    pub(super) pinned: Vec<Replay>,
    pub(super) peaks: Vec<Summary>,
    pub(super) feats: Feats,
    pub(super) positions: Vec<Document>,
}

/// A backup as its file holds it. It names no files, so it cannot ask for one to be written
/// anywhere.
#[derive(Serialize, Deserialize)]
struct Stored {
    settings: String,
    games: Vec<Summary>,
    /// Saves, replays and pins, each as its own file would be.
    folders: [Vec<Vec<u8>>; 3],
}

impl Backup {
    pub const FILE_NAME: &str = "tilefall.tfbackup";

    /// Returns how many finished games, games under way and replays the backup holds.
    pub fn counts(&self) -> [usize; 3] {
        let replays = self.replays.iter().chain(&self.pinned).map(|replay| replay.summary.key());
        [self.games.len(), self.saves.len(), replays.collect::<BTreeSet<_>>().len()]
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let folders = [&self.saves, &self.replays, &self.pinned]
            .map(|folder| folder.iter().map(Replay::to_bytes).collect());
        let settings = settings::write(&self.settings);
        let stored = Stored { settings, games: self.games.clone(), folders };
        let positions = Vec::from_iter(self.positions.iter().map(Document::to_bytes));
        envelope::seal(Kind::Backup, &(stored, (&self.peaks, self.feats, positions)))
    }

    /// Returns the backup's file, unless it would be too large to import again.
    pub fn export(&self) -> Result<Vec<u8>, ReadError> {
        let file = self.to_bytes();
        within(&file, BACKUP_MEGABYTES).map(|()| file)
    }

    pub(super) fn from_bytes(file: &[u8]) -> Result<Self, ReadError> {
        let (Stored { settings, games, folders }, (peaks, feats, positions)): (
            _,
            (_, _, Vec<Vec<u8>>),
        ) = envelope::open_grown(Kind::Backup, file)?;
        let [saves, replays, pinned] = folders.map(|folder| {
            let read = |file: &Vec<u8>| match Replay::from_bytes(file) {
                Err(ReadError::Foreign) => Err(ReadError::Damaged),
                other => other,
            };
            folder.iter().map(read).collect::<Result<Vec<_>, _>>()
        });
        let (settings, _) = settings::read(settings.as_bytes());
        Ok(Self {
            settings,
            games,
            saves: saves?,
            replays: replays?,
            pinned: pinned?,
            peaks,
            feats,
            positions: positions
                .iter()
                .map(|file| Document::from_bytes(file).or(Err(ReadError::Damaged)))
                .collect::<Result<_, _>>()?,
        })
    }
}

impl Store {
    pub fn backup(&mut self) -> Backup {
        self.refresh();
        let (mut replays, mut pinned) = (Vec::new(), Vec::new());
        for key in self.watchable().iter().map(Summary::key) {
            let replay = self.replay(key);
            pinned.extend(replay.clone().filter(|_| self.is_pinned(key)));
            replays.extend(replay.filter(|_| self.is_own(key)));
        }
        let (games, saves) =
            (self.games().copied().collect(), self.saves.values().cloned().collect());
        let peaks = self.peaks.values().copied().collect();
        let (settings, feats) = (self.settings.clone(), self.feats());
        self.load_positions();
        let positions = self.positions.values().map(|position| Document::clone(position)).collect();
        Backup { settings, games, saves, replays, pinned, peaks, feats, positions }
    }
}

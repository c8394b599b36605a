//! Two windows can play on from one save. No branch of a game is ever written over by another.

use std::io;

use super::{Replay, SAVES, Storage, replay_path};

impl Replay {
    /// Whether this game has been through all that `earlier` holds. The clock counts only where the
    /// input is the same, since it runs on while a player thinks.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (log, earlier_log) = (self.log.bytes(), earlier.log.bytes());
        log.starts_with(earlier_log)
            && (log.len(), self.summary.outcome.ticks)
                >= (earlier_log.len(), earlier.summary.outcome.ticks)
    }

    /// This branch as a game of its own. Its id comes from where it parts from `other`, so that it
    /// is the same however far either goes on.
    pub(super) fn parted_from(mut self, other: &Self) -> Self {
        let log = self.log.bytes();
        let shared = log.iter().zip(other.log.bytes()).take_while(|(a, b)| a == b).count();
        let checksum = crc32fast::hash(&log[..log.len().min(shared + 1)]);
        self.summary.id ^= u64::from(checksum) << 32 | 1;
        self
    }

    pub fn path_as_save(&self) -> String {
        replay_path(SAVES, self.summary.id)
    }

    /// The save of this game that is in the storage, if it holds anything that this does not.
    fn other_branch(&self, storage: &dyn Storage) -> io::Result<Option<Self>> {
        let file = storage.read(&self.path_as_save())?;
        let saved = file.and_then(|file| Self::from_bytes(&file).ok());
        Ok(saved.filter(|saved| !self.continues(saved)))
    }

    pub fn write_as_save(&self, storage: &dyn Storage) -> io::Result<()> {
        match self.other_branch(storage)? {
            Some(saved) if saved.continues(self) => return Ok(()),
            Some(saved) => saved.parted_from(self).write_as_save(storage)?,
            None => {}
        }
        storage.write(&self.path_as_save(), &self.to_bytes())
    }

    pub(super) fn remove_save(&self, storage: &dyn Storage) -> io::Result<()> {
        if let Some(saved) = self.other_branch(storage)? {
            saved.parted_from(self).write_as_save(storage)?;
        }
        storage.remove(&self.path_as_save())
    }
}

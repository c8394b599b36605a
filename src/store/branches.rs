//! Two windows can play on from one save. No branch of a game is ever written over by another.

use std::io;

use super::{Replay, SAVES, Storage, replay_path};
use crate::rules::Log;

impl Replay {
    /// Returns what was played at each seat, here and in `other`. It leaves out the rulings, which
    /// follow from that and the clock.
    fn played_beside(&self, other: &Self) -> impl Iterator<Item = [Log; 2]> {
        self.logs.iter().zip(&other.logs).map(|(own, other)| [own, other].map(Log::without_rulings))
    }

    /// Returns whether this game has been through all that `earlier` holds. The clock counts only
    /// where the input is the same, since it runs on while a player thinks.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.played_beside(earlier).all(|[log, earlier]| log.bytes().starts_with(earlier.bytes()))
            && (self.input_count(), self.summary.outcome.ticks)
                >= (earlier.input_count(), earlier.summary.outcome.ticks)
    }

    /// Returns this branch as a game of its own. Its id comes from where it first parts from
    /// `other`, so that it is the same however far either goes on.
    pub(super) fn parted_from(mut self, other: &Self) -> Self {
        let parting = |(seat, [log, other]): (u32, [Log; 2])| {
            let bytes = log.bytes();
            let shared = bytes.iter().zip(other.bytes()).take_while(|(a, b)| a == b).count();
            let checksum = crc32fast::hash(&bytes[..bytes.len().min(shared + 1)]);
            (log.tick_of_byte(shared).unwrap_or(u64::MAX), checksum ^ seat)
        };
        let (_, checksum) =
            (0..).zip(self.played_beside(other)).map(parting).min().unwrap_or_default();
        self.summary.id ^= u64::from(checksum) << 32 | 1;
        self
    }

    pub fn path_as_save(&self) -> String {
        replay_path(SAVES, self.summary.id)
    }

    /// Returns the save of this game that is in the storage, if it holds anything that this does
    /// not.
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

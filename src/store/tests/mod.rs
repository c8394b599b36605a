//! A storage in memory that can fail on demand, and games to put in it.

mod achievements;
mod branches;
mod deleting;
mod extremes;
mod feats;
pub mod folders;
pub mod formats;
mod imports;
pub mod journey;
mod matches;
mod medals;
mod old_rules;
mod pasting;
mod ranking;
mod safety;
mod samples;

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    sync::{Arc, Mutex, MutexGuard},
};

use rand::RngExt;

use super::{Aids, Queue, Replay, Storage, Store, Task};
use crate::rules::{
    GameKind, Header, Options, Recording,
    testing::{play_randomly, seeds},
};

#[derive(Default)]
pub struct Contents {
    pub files: BTreeMap<String, Vec<u8>>,
    /// How many more changes succeed, or None if all do.
    pub changes_left: Option<usize>,
    pub replay_budget: Option<u64>,
}

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn open(&self) -> Store {
        Store::open(Arc::new(self.clone()))
    }

    pub fn paths_in(&self, folder: &str) -> Vec<String> {
        self.list(folder).unwrap().into_iter().map(|(name, _)| format!("{folder}/{name}")).collect()
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<String, Vec<u8>>)) -> io::Result<()> {
        let mut contents = self.contents();
        if let Some(left) = &mut contents.changes_left {
            *left = left.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        }
        change(&mut contents.files);
        Ok(())
    }
}

impl Storage for Memory {
    fn list(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        let entry = |(path, file): (&String, &Vec<u8>)| {
            Some((path.strip_prefix(folder)?.strip_prefix('/')?.into(), file.len() as u64))
        };
        Ok(self.contents().files.iter().filter_map(entry).collect())
    }

    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents().files.get(path).cloned())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(|files| drop(files.insert(path.into(), bytes.into())))
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.change(|files| drop(files.remove(path)))
    }

    fn replay_budget(&self) -> u64 {
        self.contents().replay_budget.unwrap_or(1_000_000)
    }

    fn queue(&self) -> Box<dyn Queue> {
        Box::new(AtOnce)
    }
}

struct AtOnce;

impl Queue for AtOnce {
    fn push(&self, task: Task) {
        task();
    }

    fn finish(&self) {}
}

/// Returns a different game for each `number`, dated in that order.
pub fn played(kind: GameKind, number: u64, inputs: usize) -> Replay {
    played_with(Options::standard(kind), number, inputs)
}

pub fn played_with(options: Options, number: u64, inputs: usize) -> Replay {
    let (_, mut rng) = seeds(number + 1).last().unwrap();
    let (id, mut recording) = (rng.random(), Recording::new(Header::new(options, number)));
    play_randomly(&mut recording, &mut rng, inputs);
    Replay::of(&recording, id, Aids::default(), 1_790_000_000 + number * 40_000)
}

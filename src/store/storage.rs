//! Where bytes are kept, and the queue that writes them there.

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard},
    time::SystemTime,
};

/// A place that keeps bytes: files, or a browser's storage. A path is `name` or `folder/name`.
pub trait Storage: Send + Sync {
    /// Lists the name and size of each file in a folder.
    fn list(&self, folder: &str) -> io::Result<Vec<(String, u64)>>;
    /// Returns a stamp that is the same only for as long as a folder's files are, if there is a
    /// quicker way to know that than by listing them.
    fn stamp(&self, _folder: &str) -> Option<SystemTime> {
        None
    }
    /// Returns a file's bytes, or None if there is no such file.
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>>;
    /// Writes a file. Whenever it is interrupted, it leaves either the old contents or the new.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;
    /// Removes a file. It is no error if there is no such file.
    fn remove(&self, path: &str) -> io::Result<()>;
    /// Returns how many bytes of ordinary replays are kept.
    fn replay_budget(&self) -> u64 {
        10_000_000
    }
    /// Returns the queue in which a store's writes wait, so that they hold up no frame.
    fn queue(&self) -> Box<dyn Queue>;
    /// Returns where a person finds this path, if they can.
    fn location(&self, _path: &str) -> Option<String> {
        None
    }
}

pub type Task = Box<dyn FnOnce() + Send>;

/// Runs tasks in the order they came.
pub trait Queue: Send + Sync {
    fn push(&self, task: Task);
    /// Returns once all tasks so far have run.
    fn finish(&self);
}

#[derive(Default)]
struct Progress {
    waiting: usize,
    failure: Option<io::Error>,
}

fn lock(progress: &Mutex<Progress>) -> MutexGuard<'_, Progress> {
    progress.lock().expect("no holder panics")
}

/// Hands jobs to the storage's queue, and notes how they went.
pub(super) struct Writer {
    storage: Arc<dyn Storage>,
    queue: Box<dyn Queue>,
    progress: Arc<Mutex<Progress>>,
}

impl Writer {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { queue: storage.queue(), storage, progress: Arc::default() }
    }

    /// Queues a job, which is a run of steps that belong together. The first to fail stops the
    /// rest, so a file is only ever removed once what replaces it is safe.
    pub fn submit(&self, job: impl FnOnce(&dyn Storage) -> io::Result<()> + Send + 'static) {
        lock(&self.progress).waiting += 1;
        let (storage, progress) = (self.storage.clone(), self.progress.clone());
        self.queue.push(Box::new(move || {
            let failure = job(&*storage).err();
            let mut progress = lock(&progress);
            progress.waiting -= 1;
            progress.failure = progress.failure.take().or(failure);
        }));
    }

    pub fn is_idle(&self) -> bool {
        lock(&self.progress).waiting == 0
    }

    pub fn take_failure(&self) -> Option<io::Error> {
        lock(&self.progress).failure.take()
    }

    /// Returns once all jobs so far have run.
    pub fn wait(&self) {
        self.queue.finish();
    }
}

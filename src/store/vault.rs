//! Where bytes are kept, and the queue that writes them there.

use std::{
    io,
    sync::{
        Arc, Mutex,
        mpsc::{self, Sender},
    },
};

/// Files, or a browser's storage. A path is `name` or `folder/name`.
pub trait Vault: Send + Sync {
    /// The names and sizes in a folder.
    fn list(&self, folder: &str) -> io::Result<Vec<(String, u64)>>;
    /// None if there is no such file.
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>>;
    /// Leaves either the old contents or the new, whenever it is interrupted.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;
    /// It is no error if there is no such file.
    fn remove(&self, path: &str) -> io::Result<()>;
    /// The bytes of ordinary replays that are kept.
    fn replay_budget(&self) -> u64;
    /// Whether a write may take long enough to hold up a frame.
    fn is_slow(&self) -> bool;
    /// Where a person finds this path, if they can.
    fn location(&self, _path: &str) -> Option<String> {
        None
    }
}

/// Steps that belong together. The first to fail stops the rest, so a file is only ever removed
/// once what replaces it is safe.
type Job = Box<dyn FnOnce(&dyn Vault) -> io::Result<()> + Send>;

#[derive(Default)]
struct Progress {
    waiting: usize,
    failure: Option<io::Error>,
}

/// Runs jobs in order: on a thread of its own if the vault is slow, and otherwise at once.
pub(super) struct Writer {
    vault: Arc<dyn Vault>,
    queue: Option<Sender<Job>>,
    progress: Arc<Mutex<Progress>>,
}

fn run(job: Job, vault: &dyn Vault, progress: &Mutex<Progress>) {
    let failure = job(vault).err();
    let mut progress = progress.lock().expect("no holder panics");
    progress.waiting -= 1;
    progress.failure = progress.failure.take().or(failure);
}

impl Writer {
    pub fn new(vault: Arc<dyn Vault>) -> Self {
        let progress = Arc::<Mutex<Progress>>::default();
        let queue = vault.is_slow().then(|| {
            let (queue, jobs) = mpsc::channel();
            let (vault, progress) = (vault.clone(), progress.clone());
            std::thread::spawn(move || {
                jobs.into_iter().for_each(|job| run(job, &*vault, &progress))
            });
            queue
        });
        Self { vault, queue, progress }
    }

    fn progress(&self) -> std::sync::MutexGuard<'_, Progress> {
        self.progress.lock().expect("no holder panics")
    }

    pub fn submit(&self, job: impl FnOnce(&dyn Vault) -> io::Result<()> + Send + 'static) {
        self.progress().waiting += 1;
        match &self.queue {
            Some(queue) => drop(queue.send(Box::new(job))),
            None => run(Box::new(job), &*self.vault, &self.progress),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.progress().waiting == 0
    }

    pub fn take_failure(&self) -> Option<io::Error> {
        self.progress().failure.take()
    }

    /// Returns once all jobs so far have run.
    pub fn wait(&self) {
        let (done, signal) = mpsc::channel::<()>();
        self.submit(move |_| {
            drop(done);
            Ok(())
        });
        let _ = signal.recv();
    }
}

//! Runs long work without holding up a frame. A desktop has a thread for it, and a page does it
//! between frames.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};

use super::{idle::IdleTracker, stage::Stage};
use crate::bots::{Thought, think_while};

/// How long one job runs before anything else gets a turn.
pub const SLICE: Duration = Duration::from_millis(2);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Task {
    thought: Mutex<Option<Thought<'static, ()>>>,
    is_over: AtomicBool,
}

impl Task {
    fn work_until(&self, deadline: Instant) {
        let goes_on = || !self.is_over.load(Relaxed) && Instant::now() < deadline;
        if lock(&self.thought)
            .take_if(|thought| think_while(thought.as_mut(), goes_on).is_some())
            .is_some()
        {
            self.is_over.store(true, Relaxed);
        }
    }
}

/// A piece of long work that is kept from frame to frame.
pub struct Job<T> {
    task: Arc<Task>,
    result: Arc<Mutex<Option<T>>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn new(thought: impl Future<Output = T> + Send + 'static) -> Self {
        let result = Arc::new(Mutex::new(None));
        let place = result.clone();
        let thought: Thought<()> = Box::pin(async move {
            let found = thought.await;
            *lock(&place) = Some(found);
        });
        let task = Task { thought: Some(thought).into(), is_over: false.into() };
        Self { task: task.into(), result }
    }

    /// Works on the job until `deadline`, so that a quick one need not wait for the next frame.
    /// Call it before any poll.
    pub fn begin(&self, deadline: Instant) {
        self.task.work_until(deadline);
    }

    /// Returns the result, once only. Until then the runner works on the job after each frame that
    /// polls it.
    pub fn poll(&self, runner: &mut JobRunner) -> Option<T> {
        let result = lock(&self.result).take();
        if result.is_none() {
            runner.asked.push_back(self.task.clone());
        }
        result
    }
}

impl<T> Drop for Job<T> {
    /// Ends the work at once, since it may own an outside bot's process.
    fn drop(&mut self) {
        self.task.is_over.store(true, Relaxed);
        *lock(&self.task.thought) = None;
    }
}

/// The jobs that the latest frame asked for.
#[derive(Clone, Default)]
pub struct JobQueue(Arc<Mutex<VecDeque<Arc<Task>>>>);

impl JobQueue {
    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    /// Gives the next job a slice of time. Returns false if there is none.
    pub fn work(&self) -> bool {
        let mut tasks = lock(&self.0);
        tasks.retain(|task| !task.is_over.load(Relaxed));
        let Some(task) = tasks.pop_front() else { return false };
        tasks.push_back(task.clone());
        drop(tasks);
        task.work_until(Instant::now() + SLICE);
        true
    }
}

#[derive(Resource, Default)]
pub struct JobRunner {
    asked: VecDeque<Arc<Task>>,
    pub queue: JobQueue,
}

/// Fills the queue in each frame. The platform works through it in `Last`.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JobRunner>().add_systems(Update, fill_queue.in_set(Stage::Style));
}

fn fill_queue(mut runner: ResMut<JobRunner>, mut idle: ResMut<IdleTracker>) {
    let asked = std::mem::take(&mut runner.asked);
    idle.keep_awake_if(!asked.is_empty());
    *lock(&runner.queue.0) = asked;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::pause;

    #[test]
    fn an_endless_thought_keeps_no_other_waiting_and_ends_when_it_is_dropped() {
        let (mut runner, owned) = (JobRunner::default(), Arc::new(()));
        let held = owned.clone();
        let endless = Job::<()>::new(async move {
            let _held = held;
            loop {
                pause().await;
            }
        });
        let quick = Job::new(async { 7 });
        assert_eq!((endless.poll(&mut runner), quick.poll(&mut runner)), (None, None));
        let queue = JobQueue(Mutex::new(std::mem::take(&mut runner.asked)).into());
        let worker = std::thread::spawn(move || while queue.work() {});
        let found =
            std::iter::repeat_with(|| quick.poll(&mut JobRunner::default())).flatten().next();
        drop(endless);
        assert_eq!((found, Arc::strong_count(&owned)), (Some(7), 1));
        worker.join().unwrap();
    }
}

//! Thinking that holds up no frame. A desktop has a thread for it, and a page does it between frames.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};

use super::{Stage, rest::Rest};
use crate::bots::{Thought, think_while};

/// How long one thought goes on before anything else gets a turn.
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

/// A thought that is kept from frame to frame.
pub struct Pondering<T> {
    task: Arc<Task>,
    result: Arc<Mutex<Option<T>>>,
}

impl<T: Send + 'static> Pondering<T> {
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

    /// Before any poll: thinks here and now, so that a quick thought need not wait for the next frame.
    pub fn begin(&self, deadline: Instant) {
        self.task.work_until(deadline);
    }

    /// Gives the result once. Until then the thinker works on it, after each frame that asks.
    pub fn poll(&self, thinker: &mut Thinker) -> Option<T> {
        let result = lock(&self.result).take();
        if result.is_none() {
            thinker.asked.push_back(self.task.clone());
        }
        result
    }
}

impl<T> Drop for Pondering<T> {
    /// Ends the thought before it returns, since that may own an outside bot's process.
    fn drop(&mut self) {
        self.task.is_over.store(true, Relaxed);
        *lock(&self.task.thought) = None;
    }
}

/// The thoughts that the latest frame asked for.
#[derive(Clone, Default)]
pub struct Agenda(Arc<Mutex<VecDeque<Arc<Task>>>>);

impl Agenda {
    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    /// Gives the next thought a slice. Returns false if there is none.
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
pub struct Thinker {
    asked: VecDeque<Arc<Task>>,
    pub agenda: Agenda,
}

/// The platform sees to the agenda in `Last`.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinker>().add_systems(Update, set_agenda.in_set(Stage::Dress));
}

fn set_agenda(mut thinker: ResMut<Thinker>, mut rest: ResMut<Rest>) {
    let asked = std::mem::take(&mut thinker.asked);
    rest.stir_if(!asked.is_empty());
    *lock(&thinker.agenda.0) = asked;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::pause;

    #[test]
    fn an_endless_thought_keeps_no_other_waiting_and_ends_when_it_is_dropped() {
        let (mut thinker, owned) = (Thinker::default(), Arc::new(()));
        let held = owned.clone();
        let endless = Pondering::<()>::new(async move {
            let _held = held;
            loop {
                pause().await;
            }
        });
        let quick = Pondering::new(async { 7 });
        assert_eq!((endless.poll(&mut thinker), quick.poll(&mut thinker)), (None, None));
        let agenda = Agenda(Mutex::new(std::mem::take(&mut thinker.asked)).into());
        let worker = std::thread::spawn(move || while agenda.work() {});
        let found = std::iter::repeat_with(|| quick.poll(&mut Thinker::default())).flatten().next();
        drop(endless);
        assert_eq!((found, Arc::strong_count(&owned)), (Some(7), 1));
        worker.join().unwrap();
    }
}

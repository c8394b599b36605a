//! The thread that works through the queue of jobs.

use bevy::prelude::*;

use crate::app::base::jobs::JobRunner;

pub(super) fn plugin(app: &mut App) {
    let queue = app.world().resource::<JobRunner>().queue.clone();
    let work = move || {
        loop {
            while queue.work() {}
            std::thread::park();
        }
    };
    let worker = std::thread::Builder::new().name("thinker".into()).spawn(work);
    let worker = worker.expect("Bevy has just started threads of its own");
    app.add_systems(Last, move |runner: Res<JobRunner>| {
        if !runner.queue.is_empty() {
            worker.thread().unpark();
        }
    });
}

//! Has `web/thinking.js` work through the queue of jobs between frames.

use std::cell::RefCell;

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::base::jobs::{JobQueue, JobRunner};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = tilefallStartThinking)]
    fn start_thinking();
}

thread_local! {
    static AGENDA: RefCell<JobQueue> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    AGENDA.set(app.world().resource::<JobRunner>().queue.clone());
    app.add_systems(Last, |runner: Res<JobRunner>| {
        if !runner.queue.is_empty() {
            start_thinking();
        }
    });
}

/// The page calls this again and again, until it returns false.
#[wasm_bindgen]
pub fn think() -> bool {
    AGENDA.with_borrow(JobQueue::work)
}

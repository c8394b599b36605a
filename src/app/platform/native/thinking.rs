//! The thread that works through the thinker's agenda.

use bevy::prelude::*;

use crate::app::thinker::Thinker;

pub(super) fn plugin(app: &mut App) {
    let agenda = app.world().resource::<Thinker>().agenda.clone();
    let work = move || {
        loop {
            while agenda.work() {}
            std::thread::park();
        }
    };
    let worker = std::thread::Builder::new().name("thinker".into()).spawn(work);
    let worker = worker.expect("Bevy has just started threads of its own");
    app.add_systems(Last, move |thinker: Res<Thinker>| {
        if !thinker.agenda.is_empty() {
            worker.thread().unpark();
        }
    });
}

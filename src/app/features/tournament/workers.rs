//! Plays the tournament beside the frames, and holds it while another screen shows.

use std::{
    num::NonZero,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, Thread},
};

use bevy::prelude::*;

use super::setup::TournamentSetup;
use crate::{
    app::base::{
        feedback::Notice,
        idle::IdleTracker,
        jobs::{Job, JobRunner},
        network::NetworkLoader,
        screen::Screen,
    },
    bots::think_while,
    tournament::Tournament,
};

pub(super) enum Workers {
    /// The tournament waits for the network, if a player needs it.
    Waiting,
    Threads(Threads),
    /// The games are played between frames, since a page has one thread.
    BetweenFrames(Job<()>),
}

pub(super) struct Threads {
    all: Vec<Thread>,
    is_held: Arc<AtomicBool>,
}

impl Threads {
    fn spawn(tournament: &Arc<Tournament>) -> Self {
        let is_held = Arc::new(AtomicBool::new(false));
        let spawn = |_| {
            let (tournament, is_held) = (tournament.clone(), is_held.clone());
            let work = move || {
                // A low priority keeps frames from waiting for this thread. Only on Linux is a
                // priority a thread's own.
                #[cfg(target_os = "linux")]
                let _ = rustix::process::nice(10);
                think_while(pin!(tournament.work(|_, _| {})), || {
                    while is_held.load(Relaxed) {
                        thread::park();
                    }
                    !tournament.schedule.is_stopped()
                })
            };
            thread::spawn(work).thread().clone()
        };
        // One core is left for the window.
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self { all: (1..cores.max(2)).map(spawn).collect(), is_held }
    }

    fn hold(&self, is_held: bool) {
        if self.is_held.swap(is_held, Relaxed) && !is_held {
            self.all.iter().for_each(Thread::unpark);
        }
    }
}

impl Drop for Threads {
    /// A thread that is held would never learn that its tournament has stopped.
    fn drop(&mut self) {
        self.hold(false);
    }
}

fn spawn(tournament: Arc<Tournament>) -> Workers {
    if cfg!(target_arch = "wasm32") {
        Workers::BetweenFrames(Job::new(async move { tournament.work(|_, _| {}).await }))
    } else {
        Workers::Threads(Threads::spawn(&tournament))
    }
}

pub(super) fn run_tournament(
    mut setup: ResMut<TournamentSetup>,
    mut loader: ResMut<NetworkLoader>,
    mut runner: ResMut<JobRunner>,
    screen: Res<State<Screen>>,
    mut idle: ResMut<IdleTracker>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(tournament) = setup.latest.clone() else { return };
    let is_watched = matches!(**screen, Screen::Standings | Screen::Watch | Screen::Review);
    match &mut setup.workers {
        Some(Workers::Threads(threads)) => threads.hold(!is_watched),
        _ if !is_watched => {}
        Some(Workers::Waiting) => {
            match if tournament.needs_network() { loader.is_ready() } else { Some(true) } {
                Some(true) => setup.workers = Some(spawn(tournament.clone())),
                Some(false) => {
                    notices.write(Notice::warning("network-failed"));
                    setup.stop()
                }
                None => {}
            }
        }
        Some(Workers::BetweenFrames(work)) => drop(work.poll(&mut runner)),
        None => {}
    }
    if !tournament.is_running() {
        setup.workers = None;
    }
    idle.keep_awake_if(is_watched);
}

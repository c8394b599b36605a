//! Works out the review of a game, whichever screen is up.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::source::CoachSource;
use crate::{
    app::{
        base::{
            host::ProbeFields,
            jobs::{Job, JobRunner},
            screen::{Phase, Redraw, Screen},
            stage::Stage,
        },
        session::ActiveGame,
    },
    coach::{Review, review},
    store::Replay,
};

/// A review that takes longer than this shows the mistakes that it has found so far.
const SECONDS_BEFORE_PREVIEW: f32 = 2.0;

/// What a review that is under way has found.
#[derive(Default)]
struct SoFar {
    moves: u64,
    /// The review as it was at its latest new mistake.
    review: Option<Review>,
}

pub struct ReviewedGame {
    pub replay: Replay,
    /// What there is to show. It changes at most twice, so that no card moves under a finger.
    pub review: Option<Review>,
    pub is_done: bool,
    job: Option<Job<Review>>,
    so_far: Arc<Mutex<SoFar>>,
    seconds: f32,
}

/// The latest review, and its game.
#[derive(Resource, Default)]
pub struct Reviewing(pub Option<ReviewedGame>);

impl Reviewing {
    /// Starts to review a game, unless it is the latest one already.
    pub fn begin(&mut self, replay: Replay) {
        if self.0.as_ref().is_none_or(|latest| latest.replay != replay) {
            let so_far = default();
            self.0 = Some(ReviewedGame {
                replay,
                review: None,
                is_done: false,
                job: None,
                so_far,
                seconds: 0.0,
            });
        }
    }

    /// Returns the game, and as much of its review as is shown.
    pub fn shown(&self) -> Option<(&Replay, &Review)> {
        self.0.as_ref().and_then(|latest| Some((&latest.replay, latest.review.as_ref()?)))
    }

    /// Returns how many moves have been graded, and how many there are.
    pub fn count(&self) -> Option<(u64, u64)> {
        let latest = self.0.as_ref().filter(|latest| !latest.is_done)?;
        let all = latest.replay.summary.outcome.moves_made;
        Some((latest.so_far.lock().ok()?.moves.min(all), all))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewing>()
        .add_systems(Update, grade.run_if(is_due).in_set(Stage::React))
        .add_systems(Last, report.run_if(resource_exists::<ProbeFields>));
}

fn is_due(reviewing: Res<Reviewing>, phase: Option<Res<State<Phase>>>) -> bool {
    // A game under way needs the time more.
    let is_playing = phase.is_some_and(|phase| **phase != Phase::Results);
    !is_playing && reviewing.0.as_ref().is_some_and(|latest| !latest.is_done)
}

fn grade(
    mut reviewing: ResMut<Reviewing>,
    mut redraw: ResMut<Redraw>,
    game: ActiveGame,
    mut source: CoachSource,
    mut runner: ResMut<JobRunner>,
    time: Res<Time<Real>>,
) {
    let Some(latest) = &mut reviewing.0 else { return };
    latest.seconds += time.delta_secs();
    if latest.job.is_none() {
        let Some(coach) = source.get(latest.replay.summary.options, &game.session) else { return };
        let (playback, so_far) = (latest.replay.playback(), latest.so_far.clone());
        let mut tell = move |review: &Review| {
            let Ok(mut so_far) = so_far.lock() else { return };
            so_far.moves += 1;
            if review.worst.iter().any(|mistake| mistake.number + 1 == review.moves.len()) {
                so_far.review = Some(review.clone());
            }
        };
        latest.job = Some(Job::new(async move { review(playback, coach, &mut tell).await }));
    }
    if let Some(review) = latest.job.as_ref().and_then(|job| job.poll(&mut runner)) {
        (latest.review, latest.is_done, latest.job) = (Some(review), true, None);
        redraw.0 |= matches!(game.screen(), Screen::Review | Screen::Play);
    } else if latest.review.is_none()
        && latest.seconds >= SECONDS_BEFORE_PREVIEW
        && game.screen() == Screen::Review
    {
        latest.review = latest.so_far.lock().ok().and_then(|mut so_far| so_far.review.take());
        redraw.0 |= latest.review.is_some();
    }
}

/// Tells the probe how many cards the latest review shows, and once it is done, how many moves it has.
fn report(reviewing: Res<Reviewing>, mut fields: ResMut<ProbeFields>) {
    let review = reviewing.shown().map(|(_, review)| review);
    let is_done = reviewing.0.as_ref().is_some_and(|latest| latest.is_done);
    fields.set("cards", &review.map(|review| review.worst.len()));
    fields.set("reviewed", &review.filter(|_| is_done).map(|review| review.moves.len()));
}

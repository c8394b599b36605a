//! Hints, and the review of a game. A review is worked out whichever screen is up.

mod advice;
mod chart;
mod hint;
mod mistakes;
mod results_line;
mod screen;
#[cfg(test)]
pub mod tests;

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::ActionKind,
            feedback::Notice,
            host::ProbeFields,
            icon::Icon,
            jobs::{Job, JobRunner},
            library::Library,
            routes::{CoachAction, Navigate},
            screen::{Phase, Redraw, Screen},
            stage::Stage,
        },
        session::{ActiveGame, Viewer, WatchReplay},
        shell::shows_a_game,
    },
    coach::{Review, review},
    store::Replay,
};

pub enum Progress {
    Grading(Job<Review>, Arc<AtomicU64>),
    Done(Review),
}

/// The latest review, and its game.
#[derive(Resource, Default)]
pub struct Reviewing(pub Option<(Replay, Progress)>);

impl Reviewing {
    /// Starts to review a game, unless it is the latest one already.
    fn begin(&mut self, replay: Replay) {
        if self.0.as_ref().is_none_or(|(reviewed, _)| *reviewed != replay) {
            let done = Arc::new(AtomicU64::new(0));
            let thought = Job::new(review(replay.playback(), done.clone()));
            self.0 = Some((replay, Progress::Grading(thought, done)));
        }
    }

    /// Returns how many moves have been graded, and how many there are.
    pub fn count(&self) -> Option<(u64, u64)> {
        let (replay, Progress::Grading(_, done)) = self.0.as_ref()? else { return None };
        let all = replay.summary.outcome.moves_made;
        Some((done.load(Ordering::Relaxed).min(all), all))
    }
}

/// An action on the review screen. Each number is a place among the costliest moves.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Watch(usize),
    TryAgain(usize),
}

impl ActionKind for ReviewAction {
    fn icon(self) -> Option<Icon> {
        Some(if matches!(self, Self::Watch(_)) { Icon::Film } else { Icon::Undo })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewing>()
        .add_plugins((hint::plugin, results_line::plugin, screen::plugin))
        .add_observer(start_review)
        .add_observer(go_to_mistake)
        .add_systems(
            Update,
            (grade.in_set(Stage::React), advice::show.run_if(shows_a_game).in_set(Stage::Mirror)),
        )
        .add_systems(Last, report.run_if(resource_exists::<ProbeFields>));
}

fn start_review(
    action: On<CoachAction>,
    game: ActiveGame,
    viewer: Res<Viewer>,
    mut library: ResMut<Library>,
    mut reviewing: ResMut<Reviewing>,
    mut commands: Commands,
) {
    let replay = match (*action, game.screen()) {
        (CoachAction::Hint, _) => return,
        (CoachAction::TryAgain, _) => {
            if let Some((_, Progress::Done(review))) = &reviewing.0
                && let Some(place) = results_line::most_useful(review)
            {
                commands.trigger(ReviewAction::TryAgain(place));
            }
            return;
        }
        (CoachAction::Review, Screen::Watch) => viewer.replay.clone(),
        (CoachAction::Review, _) => game.session.recorded_as.and_then(|key| library.replay(key)),
    };
    let Some(replay) = replay else {
        commands.write_message(Notice::warning("replay-gone"));
        return;
    };
    reviewing.begin(replay);
    commands.trigger(Navigate::Review);
}

fn go_to_mistake(action: On<ReviewAction>, reviewing: Res<Reviewing>, mut commands: Commands) {
    let (place, takes_over) = match *action {
        ReviewAction::Watch(place) => (place, false),
        ReviewAction::TryAgain(place) => (place, true),
    };
    if let Some((replay, Progress::Done(review))) = &reviewing.0
        && let Some(mistake) = review.worst.get(place)
    {
        commands.trigger(WatchReplay {
            replay: replay.clone(),
            jump: Some((mistake.moment, takes_over)),
        });
    }
}

/// Tells the probe how many moves the latest review has, once it is done.
fn report(reviewing: Res<Reviewing>, mut fields: ResMut<ProbeFields>) {
    let moves = match &reviewing.0 {
        Some((_, Progress::Done(review))) => Some(review.moves.len()),
        _ => None,
    };
    fields.set("reviewed", &moves);
}

fn grade(
    mut reviewing: ResMut<Reviewing>,
    mut redraw: ResMut<Redraw>,
    game: ActiveGame,
    mut runner: ResMut<JobRunner>,
) {
    // A game under way needs the time more.
    let is_playing = game.phase().is_some_and(|phase| phase != Phase::Results);
    let Some((_, progress)) = reviewing.0.as_mut().filter(|_| !is_playing) else {
        return;
    };

    if let Progress::Grading(thought, _) = progress
        && let Some(review) = thought.poll(&mut runner)
    {
        *progress = Progress::Done(review);
        redraw.0 |= matches!(game.screen(), Screen::Review | Screen::Play);
    }
}

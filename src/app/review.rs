//! Has a game reviewed, whichever screen is up.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use bevy::prelude::*;

use super::{
    Stage,
    flow::{Command, Flow, Redraw, ReviewCommand, Screen},
    screens::Notice,
    thinker::{Pondering, Thinker},
};
use crate::{
    coach::{Review, review},
    store::Replay,
};

pub enum Progress {
    Grading(Pondering<Review>, Arc<AtomicU64>),
    Done(Review),
}

/// The latest review, and its game.
#[derive(Resource, Default)]
pub struct Reviewing(pub Option<(Replay, Progress)>);

impl Reviewing {
    /// The moves that have been graded, and all of them.
    pub fn count(&self) -> Option<(u64, u64)> {
        let (replay, Progress::Grading(_, done)) = self.0.as_ref()? else { return None };
        let all = replay.summary.outcome.moves_made;
        Some((done.load(Ordering::Relaxed).min(all), all))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewing>()
        .add_systems(PreUpdate, obey.in_set(Stage::Obey))
        .add_systems(Update, grade.in_set(Stage::Follow));
}

fn obey(mut commands: MessageReader<Command>, mut flow: Flow, mut reviewing: ResMut<Reviewing>) {
    for command in commands.read() {
        match (*command, &reviewing.0) {
            (Command::Review(ReviewCommand::Open), latest) => {
                let replay = match flow.screen() {
                    Screen::Watch => flow.viewer.replay.clone(),
                    _ => flow.session.recorded_as.and_then(|key| flow.library.replay(key)),
                };
                let Some(replay) = replay else {
                    flow.notices.write(Notice::warning("replay-gone"));
                    continue;
                };
                if latest.as_ref().is_none_or(|(reviewed, _)| *reviewed != replay) {
                    let done = Arc::new(AtomicU64::new(0));
                    let thought = Pondering::new(review(replay.playback(), done.clone()));
                    reviewing.0 = Some((replay, Progress::Grading(thought, done)));
                }
                flow.open_review();
            }
            (
                Command::Review(
                    way @ (ReviewCommand::Watch(place) | ReviewCommand::TryAgain(place)),
                ),
                Some((replay, Progress::Done(review))),
            ) if let Some(mistake) = review.worst.get(place) => {
                flow.watch(replay.clone());
                flow.viewer.jump_to(mistake.moment, way == ReviewCommand::TryAgain(place));
            }
            _ => {}
        }
    }
}

fn grade(
    mut reviewing: ResMut<Reviewing>,
    mut redraw: ResMut<Redraw>,
    screen: Res<State<Screen>>,
    mut thinker: ResMut<Thinker>,
) {
    // A game under way needs the thinker more.
    let Some((_, progress)) = reviewing.0.as_mut().filter(|_| **screen != Screen::Play) else {
        return;
    };

    if let Progress::Grading(thought, _) = progress
        && let Some(review) = thought.poll(&mut thinker)
    {
        *progress = Progress::Done(review);
        redraw.0 |= **screen == Screen::Review;
    }
}

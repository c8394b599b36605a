//! Plays the game that has just ended again, and the best one, to see how each went.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            jobs::{Job, JobRunner},
            library::Library,
            screen::{Phase, Redraw},
            stage::Stage,
        },
        board::{BoardId, LEAST_PRAISED_TILE},
        session::PlayerGame,
    },
    bots::pause,
    rules::{Event, GameKind, Measure, Moment, Number, Options, Playback},
};

/// A chart has no use for more points.
const MOST_POINTS: usize = 160;
const MOVES_PER_PAUSE: u64 = 8;

#[derive(Default)]
pub(super) struct Course {
    /// The points of the chart. Each has the time or the moves so far, and the score or the rows.
    pub points: Vec<Vec2>,
    /// Each new best tile, with the point at which it was made.
    pub best_tiles: Vec<(Vec2, Number)>,
    pub longest_chain: u32,
}

#[derive(Resource, Default)]
pub(super) struct Courses {
    /// The id and the last tick of the game that the courses were worked out for.
    subject: Option<(u64, u64)>,
    job: Option<Job<(Course, Option<Course>)>>,
    done: Option<(Course, Option<Course>)>,
}

impl Courses {
    pub fn own(&self) -> Option<&Course> {
        Some(&self.done.as_ref()?.0)
    }

    pub fn best(&self) -> Option<&Course> {
        self.done.as_ref()?.1.as_ref()
    }
}

pub(super) fn plugin(app: &mut App) {
    let has_ended = in_state(Phase::Ending).or_eager(in_state(Phase::Results));
    app.init_resource::<Courses>()
        .add_systems(Update, work_out.run_if(has_ended).in_set(Stage::React));
}

/// Returns whether a mode's progress is its rows, where others have their score.
pub(super) fn counts_rows(options: Options) -> bool {
    options.kind() == GameKind::Blocks && options.measure() != Measure::Score
}

async fn course(mut playback: Playback) -> Course {
    let (options, mut course) =
        (playback.header().options, Course { points: vec![Vec2::ZERO], ..default() });
    while !playback.is_at_end() {
        let next = playback.game().moves_made() + 1;
        for event in playback.play_to(Moment::Move(next)) {
            if let Event::Chained { step, .. } = event {
                course.longest_chain = course.longest_chain.max(step);
            }
        }
        let (game, board) = (playback.game(), playback.game().board());
        let along = if options.is_against_the_clock() { game.ticks() } else { game.moves_made() };
        let point = Vec2::new(
            along as f32,
            if counts_rows(options) {
                board.rows_that_count() as f32
            } else {
                board.score() as f32
            },
        );
        course.points.push(point);
        let former = course.best_tiles.last().map(|&(_, tile)| tile);
        let best = board
            .progress()
            .map(|progress| progress.best)
            .filter(|&best| best >= LEAST_PRAISED_TILE && Some(best) > former);
        course.best_tiles.extend(best.map(|tile| (point, tile)));
        if next.is_multiple_of(MOVES_PER_PAUSE) {
            pause().await;
        }
    }
    let step = course.points.len().div_ceil(MOST_POINTS);
    course.points = course.points.into_iter().rev().step_by(step).rev().collect();
    course
}

fn work_out(
    mut courses: ResMut<Courses>,
    player: PlayerGame,
    mut library: ResMut<Library>,
    phase: Res<State<Phase>>,
    mut runner: ResMut<JobRunner>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(played) = player.boards.recording(BoardId::PLAYER) else { return };
    let subject = Some((player.session.id, played.game.ticks()));
    if courses.subject != subject {
        let own = Playback::new(played.header.clone(), played.logs(), played.game.ticks());
        let best = player
            .session
            .record
            .and_then(|best| library.replay(best.key()))
            .map(|best| best.playback());
        let job = Job::new(async move {
            let own = course(own).await;
            (
                own,
                match best {
                    Some(best) => Some(course(best).await),
                    None => None,
                },
            )
        });
        *courses = Courses { subject, job: Some(job), done: None };
    }
    if let Some(done) = courses.job.as_ref().and_then(|job| job.poll(&mut runner)) {
        (courses.job, courses.done) = (None, Some(done));
        redraw.0 |= **phase == Phase::Results;
    }
}

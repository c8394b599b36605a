//! The drills: one short exercise after another, with a streak.

mod panel;
mod screen;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::ActionKind,
            feedback::{Notice, PlaySound},
            idle::IdleTracker,
            jobs::{Job, JobRunner},
            library::Library,
            routes::CoachAction,
            screen::{Phase, Screen},
            stage::Stage,
            strings::LocalizedText,
            system,
        },
        board::{BoardId, Boards},
        session::{Outlined, PlayerGame, Practise, Session},
        shell::{RebuildStep, ShellApp, medals::medal_name},
    },
    practice::drills::{Drill, Exercise},
    rules::Game,
    sound::Effect,
    store::{Aids, achievements::Feats},
};

/// How long the board stays in view after an exercise that was solved, and after one that was not.
const PAUSES: [Duration; 2] = [Duration::from_millis(650), Duration::from_millis(1300)];
/// The guide of an opener is gone once the streak is this long.
const STREAK_WITHOUT_GUIDE: u8 = 6;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartDrill(pub Drill);

impl ActionKind for StartDrill {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    Open,
    Solved,
    /// It was solved with help or at a second try, which leaves the streak as it is.
    Helped,
    Missed,
}

/// The drill that is under way.
#[derive(Resource)]
struct Run {
    drill: Drill,
    streak: u8,
    exercise: Option<Exercise>,
    next: Option<Job<Exercise>>,
    standing: Standing,
    /// Whether the exercise has been missed before, so that its solution is shown.
    is_second_try: bool,
    /// The id of the game that was last seen, and whether a move had been made in it.
    seen: Option<(u64, bool)>,
    wait: Duration,
}

pub(super) fn plugin(app: &mut App) {
    let is_playing =
        in_state(Phase::Running).and_then(|session: Res<Session>| session.is_in_drill());
    let systems = (
        (judge, show_guide).chain().run_if(is_playing.clone()),
        go_on.run_if(is_playing.or_else(in_state(Screen::Drills))),
    );
    app.add_screen(Screen::Drills, screen::spawn)
        .add_to_rebuild(RebuildStep::ControlBar, panel::fill.run_if(resource_exists::<Run>))
        .add_observer(start)
        .add_observer(ask_for_guide)
        .add_systems(OnEnter(Screen::Drills), stop)
        .add_systems(OnExit(Screen::Play), |mut outlined: ResMut<Outlined>| outlined.0 = None)
        .add_systems(Update, systems.chain().run_if(resource_exists::<Run>).in_set(Stage::React))
        .add_systems(Update, panel::update.run_if(resource_exists::<Run>).in_set(Stage::Mirror));
}

fn draw(drill: Drill, streak: u8) -> Option<Job<Exercise>> {
    Some(Job::new(drill.exercise(streak, system::random_number())))
}

fn start(action: On<StartDrill>, mut commands: Commands) {
    commands.insert_resource(Run {
        drill: action.0,
        streak: 0,
        exercise: None,
        next: draw(action.0, 0),
        standing: Standing::Solved,
        is_second_try: false,
        seen: None,
        wait: Duration::ZERO,
    });
}

fn stop(mut commands: Commands) {
    commands.remove_resource::<Run>();
}

impl Run {
    fn miss(&mut self) {
        (self.streak, self.is_second_try) = (0, true);
    }

    fn guide_strength(&self) -> f32 {
        match self.drill {
            _ if self.is_second_try => 1.0,
            Drill::Opener(_) => {
                1.0 - (f32::from(self.streak) / f32::from(STREAK_WITHOUT_GUIDE)).min(1.0)
            }
            _ => 0.0,
        }
    }
}

fn had_help(session: &Session, game: &Game) -> bool {
    session.aids.and_those_of(game) != Aids::default().with_set_well()
}

fn judge(
    mut run: ResMut<Run>,
    player: PlayerGame,
    mut library: ResMut<Library>,
    mut commands: Commands,
) {
    let Some(game) = player.boards.game(BoardId::PLAYER) else { return };
    let before = run.seen.replace((player.session.id, game.moves_made() > 0));
    // Starting again in the middle of an exercise gives it up.
    if let Some((_, has_moved)) = before.filter(|&(id, _)| id != player.session.id) {
        match run.standing {
            Standing::Solved | Standing::Helped => run.wait = Duration::ZERO,
            Standing::Open if !has_moved => {}
            Standing::Open | Standing::Missed => {
                run.miss();
                run.standing = Standing::Open;
            }
        }
    }
    let verdict = run.exercise.as_ref().and_then(|exercise| exercise.verdict(game));
    let Some(is_solved) = verdict.filter(|_| run.standing == Standing::Open) else { return };
    run.wait = PAUSES[usize::from(!is_solved)];
    if !is_solved {
        run.miss();
        run.standing = Standing::Missed;
        commands.write_message(PlaySound(Effect::Refused));
        return;
    }
    run.standing = if run.is_second_try || had_help(&player.session, game) {
        Standing::Helped
    } else {
        Standing::Solved
    };
    run.streak = run.streak.saturating_add((run.standing == Standing::Solved).into());
    run.next = draw(run.drill, run.streak);
    let former = Drill::medal(library.feats().streak(run.drill));
    library.keep_feats(Feats::of_streak(run.drill, run.streak));
    match Drill::medal(run.streak).filter(|&medal| Some(medal) > former) {
        Some(medal) => {
            let words = LocalizedText::new("drill-medal").with_phrase("medal", medal_name(medal));
            commands.write_message(Notice::news(words.with_count("streak", run.streak.into())));
            commands.write_message(PlaySound(Effect::Medal { rank: medal as u8 }))
        }
        None => commands.write_message(PlaySound(Effect::SlideEarned)),
    };
}

/// Brings the next exercise, or the same one again after a miss.
fn go_on(
    mut run: ResMut<Run>,
    mut runner: ResMut<JobRunner>,
    mut idle: ResMut<IdleTracker>,
    time: Res<Time>,
    mut commands: Commands,
) {
    if run.standing == Standing::Open {
        return;
    }
    idle.keep_awake_if(true);
    run.wait = run.wait.saturating_sub(time.delta());
    if let Some(next) = run.next.as_ref().and_then(|job| job.poll(&mut runner)) {
        (run.next, run.exercise, run.is_second_try) = (None, Some(next), false);
    }
    if let Some(exercise) =
        run.exercise.as_ref().filter(|_| run.wait.is_zero() && run.next.is_none())
    {
        commands.trigger(Practise {
            document: exercise.document.clone().into(),
            drill_seed: Some(exercise.seed),
        });
        (run.standing, run.seen) = (Standing::Open, None);
    }
}

fn ask_for_guide(action: On<CoachAction>, mut session: ResMut<Session>) {
    if *action == CoachAction::Hint && session.is_in_drill() {
        session.aids = session.aids.with_hints();
    }
}

fn show_guide(
    run: Res<Run>,
    boards: Res<Boards>,
    session: Res<Session>,
    mut outlined: ResMut<Outlined>,
) {
    let strength = match run.standing {
        Standing::Open if session.aids == session.aids.with_hints() => 1.0,
        Standing::Open => run.guide_strength(),
        _ => 0.0,
    };
    let guided = run.exercise.as_ref().zip(boards.game(BoardId::PLAYER)).filter(|_| strength > 0.0);
    outlined.set_if_neq(Outlined(
        guided.map(|(exercise, game)| (BoardId::PLAYER, exercise.guide(game), strength)),
    ));
}

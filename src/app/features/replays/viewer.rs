//! Plays the replay that is being watched.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::share::ShareDialog;
use crate::{
    app::{
        base::{
            action::{SliderChange, SliderMove},
            feedback::Notice,
            idle::keep_awake,
            library::Library,
            screen::{CurrentScreen, OpenDialog, Screen},
            stage::Stage,
        },
        board::{BoardEvent, BoardId, Boards, SURVEY_SLICE, seek_within},
        session::{Session, StartAction, Timeline, Viewer, ViewerAction},
    },
    rules::{Moment, TICK_MS},
};

/// A longer pause in an untimed game is cut to this many ticks.
const LONGEST_WAIT_TICKS: u64 = 1000 / TICK_MS as u64;
/// The part of each frame that goes to a seek which the player is waiting for.
const SEEK_SLICE: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(control_viewer).add_observer(move_timeline).add_systems(
        Update,
        (play, move_others, survey, keep_awake.run_if(is_busy))
            .chain()
            .run_if(in_state(Screen::Watch))
            .in_set(Stage::React),
    );
}

fn is_busy(viewer: Res<Viewer>, dialog: Res<OpenDialog>) -> bool {
    (viewer.is_playing && dialog.0.is_none()) || viewer.seeking.is_some() || !viewer.is_checked
}

fn move_timeline(change: On<SliderMove>, mut viewer: ResMut<Viewer>, boards: Res<Boards>) {
    let (Some(Timeline), Some(game)) = (change.slider.get(), boards.game(BoardId::PLAYER)) else {
        return;
    };
    let share = match change.change {
        SliderChange::To(parts) => f64::from(parts) / f64::from(u16::MAX),
        SliderChange::By(tenths) => f64::from(viewer.share(game)) + f64::from(tenths) / 10.0,
        SliderChange::Type => return,
    };
    viewer.seek_share(share);
}

fn control_viewer(
    action: On<ViewerAction>,
    mut viewer: ResMut<Viewer>,
    mut boards: ResMut<Boards>,
    mut library: ResMut<Library>,
    mut screen: CurrentScreen,
    mut commands: Commands,
    mut events: MessageWriter<BoardEvent>,
) {
    let Some(playback) = boards.playback(BoardId::PLAYER) else { return };
    match *action {
        ViewerAction::PlayOrPause => {
            viewer.is_playing ^= true;
            if viewer.is_playing && viewer.seeking.is_none() && viewer.is_at_end(playback) {
                viewer.seek_share(0.0);
            }
        }
        ViewerAction::Step(by) => {
            let moves = match viewer.seeking {
                Some(Moment::Move(moves)) => moves,
                _ => playback.game().moves_made(),
            };
            let moment = Moment::Move(moves.saturating_add_signed(by.into()));
            viewer.is_playing = false;
            if by > 0 && viewer.seeking.is_none() {
                send(playback.play_to(moment), &mut events);
            } else {
                viewer.seeking = Some(moment);
            }
        }
        ViewerAction::Faster(by) => viewer.change_speed(by),
        ViewerAction::CycleSpeed => viewer.cycle_speed(),
        ViewerAction::TakeOver if playback.game().board().is_over() => {
            commands.write_message(Notice::news("take-over-ended"));
            screen.close_dialog();
        }
        ViewerAction::TakeOver => commands.trigger(StartAction::TakeOver),
        ViewerAction::Pin => {
            match viewer.replay.clone() {
                Some(replay) if library.is_pinned(replay.summary.key()) => {
                    library.unpin(replay.summary.key())
                }
                Some(replay) => library.pin(replay),
                None => {}
            }
            screen.redraw();
        }
        ViewerAction::More => screen.open_dialog(ShareDialog),
    }
}

fn send(happened: Vec<crate::rules::Event>, events: &mut MessageWriter<BoardEvent>) {
    events.write_batch(BoardEvent::all(BoardId::PLAYER, happened));
}

fn play(
    mut viewer: ResMut<Viewer>,
    mut boards: ResMut<Boards>,
    mut screen: CurrentScreen,
    mut commands: Commands,
    mut events: MessageWriter<BoardEvent>,
    time: Res<Time>,
) {
    let is_covered = screen.dialog().is_some();
    let Some(playback) = boards.playback(BoardId::PLAYER) else {
        return;
    };
    if let Some(moment) = viewer.seeking {
        if seek_within(playback, moment, SEEK_SLICE) {
            viewer.seeking = None;
            viewer.arrive(moment, playback);
            if std::mem::take(&mut viewer.takes_over) {
                commands.trigger(StartAction::TakeOver);
            }
            // The sprites are made anew, since the old ones would glide to their places from
            // another time.
            screen.redraw();
        }
    } else if viewer.is_playing && !is_covered {
        let ticks = viewer.spare_ticks
            + time.delta_secs_f64() * 1000.0 * viewer.speed() / f64::from(TICK_MS);
        viewer.spare_ticks = ticks.fract();
        let mut from = viewer.tick(playback.game());
        if !viewer.length().1 && playback.game().is_idle() {
            from = from.max(playback.next_input_tick().saturating_sub(LONGEST_WAIT_TICKS));
        }
        let moment = Moment::Tick(from + ticks as u64);
        send(playback.play_to(moment), &mut events);
        viewer.arrive(moment, playback);
        viewer.is_playing = !viewer.is_at_end(playback);
    }
}

/// Plays ahead out of sight, which makes seeks quick and shows whether the result is true.
fn survey(
    mut viewer: ResMut<Viewer>,
    mut boards: ResMut<Boards>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(playback) = boards.playback(BoardId::PLAYER) else {
        return;
    };
    let start = Instant::now();
    while !viewer.is_checked && start.elapsed() < SURVEY_SLICE {
        if let (Some(game), Some(replay)) = (playback.survey(), &viewer.replay) {
            if replay.check(game).is_err() {
                notices.write(Notice::warning("replay-differs"));
            }
            viewer.is_checked = true;
        }
    }
}

/// Keeps the other boards of a replay level with the player's.
fn move_others(
    mut boards: ResMut<Boards>,
    session: Res<Session>,
    viewer: Res<Viewer>,
    mut events: MessageWriter<BoardEvent>,
) {
    let Some(tick) = boards.game(BoardId::PLAYER).map(|game| viewer.tick(game)) else { return };
    for place in 0..session.opening.others.len() {
        events.write_batch(boards.catch_up(BoardId::other(place), Moment::Tick(tick)));
    }
}

//! Plays the replay that is being watched.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{
    Stage,
    flow::{Command, Flow, OpenOverlay, Screen, Slider, ViewerCommand},
    play::{BoardEvent, BoardId},
    rest::stir,
    screens::Notice,
};
use crate::{
    rules::{Game, Moment, Playback, TICK_MS},
    store::Replay,
};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;
/// A longer think in an untimed game is cut to this.
const LONGEST_WAIT_TICKS: u64 = 1000 / TICK_MS as u64;
/// Of each frame, for playing ahead, and for a seek that the player is waiting on.
pub const SURVEY_SLICE: Duration = Duration::from_millis(4);
const SEEK_SLICE: Duration = Duration::from_millis(25);

#[derive(Resource, Default)]
pub struct Viewer {
    pub replay: Option<Replay>,
    pub is_playing: bool,
    speed: usize,
    /// The part of a tick that the frames so far have left over.
    spare_ticks: f64,
    seeking: Option<Moment>,
    /// Whether the player plays on from where the seek ends.
    takes_over: bool,
    is_checked: bool,
}

impl Viewer {
    pub fn of(replay: Replay) -> Self {
        Self { replay: Some(replay), is_playing: true, speed: NORMAL_SPEED, ..default() }
    }

    /// Goes there and stands still, or hands the game to the player.
    pub fn jump_to(&mut self, moment: Moment, takes_over: bool) {
        (self.seeking, self.is_playing, self.takes_over) = (Some(moment), false, takes_over);
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// The timeline counts ticks, or moves in an untimed game, whose clock runs on through any break.
    fn length(&self) -> (u64, bool) {
        self.replay.as_ref().map_or((0, true), |replay| match replay.summary.options.is_timed() {
            true => (replay.summary.outcome.ticks, true),
            false => (replay.summary.outcome.moves_made, false),
        })
    }

    /// How far along the timeline it is, or is going, from 0 to 1.
    pub fn share(&self, game: &Game) -> f32 {
        let (length, is_timed) = self.length();
        let place = match self.seeking {
            Some(Moment::Tick(tick)) => tick,
            Some(Moment::Move(moves)) if !is_timed => moves,
            _ if is_timed => game.ticks(),
            _ => game.moves_made(),
        };
        (place as f64 / length.max(1) as f64) as f32
    }

    fn seek_share(&mut self, share: f64) {
        let (length, is_timed) = self.length();
        let place = (share.clamp(0.0, 1.0) * length as f64).round() as u64;
        self.seeking = Some(if is_timed { Moment::Tick(place) } else { Moment::Move(place) });
    }
}

/// Returns whether it got there before the time was up.
pub fn seek_within(playback: &mut Playback, moment: Moment, slice: Duration) -> bool {
    let start = Instant::now();
    while !playback.seek(moment) {
        if start.elapsed() >= slice {
            return false;
        }
    }
    true
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewer>().add_systems(PreUpdate, obey.in_set(Stage::Obey)).add_systems(
        Update,
        (play, survey, stir.run_if(is_busy))
            .chain()
            .run_if(in_state(Screen::Watch))
            .in_set(Stage::Follow),
    );
}

fn is_busy(viewer: Res<Viewer>, overlay: Res<OpenOverlay>) -> bool {
    (viewer.is_playing && overlay.0.is_none()) || viewer.seeking.is_some() || !viewer.is_checked
}

fn obey(
    mut commands: MessageReader<Command>,
    mut flow: Flow,
    mut events: MessageWriter<BoardEvent>,
) {
    for command in commands.read() {
        let (viewer, Some(playback)) = (&mut *flow.viewer, flow.boards.playback(BoardId::PLAYER))
        else {
            continue;
        };
        match *command {
            Command::Drag(Slider::Timeline, parts) => {
                viewer.seek_share(f64::from(parts) / f64::from(u16::MAX))
            }
            Command::Nudge(Slider::Timeline, tenths) => viewer
                .seek_share(f64::from(viewer.share(playback.game())) + f64::from(tenths) / 10.0),
            Command::Viewer(ViewerCommand::PlayOrPause) => {
                viewer.is_playing ^= true;
                if viewer.is_playing && viewer.seeking.is_none() && playback.is_at_end() {
                    viewer.seek_share(0.0);
                }
            }
            Command::Viewer(ViewerCommand::Step(by)) => {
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
            Command::Viewer(ViewerCommand::Faster(by)) => {
                viewer.speed = viewer.speed.saturating_add_signed(by.into()).min(SPEEDS.len() - 1)
            }
            Command::Viewer(ViewerCommand::CycleSpeed) => {
                viewer.speed = (viewer.speed + 1) % SPEEDS.len()
            }
            Command::Viewer(ViewerCommand::TakeOver) if playback.game().board().is_over() => {
                flow.notices.write(Notice::news("take-over-ended"));
                flow.show(None);
            }
            Command::Viewer(ViewerCommand::TakeOver) => flow.take_over(),
            Command::Viewer(ViewerCommand::Pin) => {
                match viewer.replay.clone() {
                    Some(replay) if flow.library.is_pinned(replay.summary.key()) => {
                        flow.library.unpin(replay.summary.key())
                    }
                    Some(replay) => flow.library.pin(replay),
                    None => {}
                }
                flow.redraw.0 = true;
            }
            _ => {}
        }
    }
}

fn send(happened: Vec<crate::rules::Event>, events: &mut MessageWriter<BoardEvent>) {
    events.write_batch(BoardEvent::all(BoardId::PLAYER, happened));
}

fn play(mut flow: Flow, mut events: MessageWriter<BoardEvent>, time: Res<Time>) {
    let is_covered = flow.overlay().is_some();
    let (viewer, Some(playback)) = (&mut *flow.viewer, flow.boards.playback(BoardId::PLAYER))
    else {
        return;
    };
    if let Some(moment) = viewer.seeking {
        if seek_within(playback, moment, SEEK_SLICE) {
            viewer.seeking = None;
            if std::mem::take(&mut viewer.takes_over) {
                flow.take_over();
            }
            // New sprites, since the old ones would glide to their places from another time.
            flow.redraw.0 = true;
        }
    } else if viewer.is_playing && !is_covered {
        let ticks = viewer.spare_ticks
            + time.delta_secs_f64() * 1000.0 * viewer.speed() / f64::from(TICK_MS);
        viewer.spare_ticks = ticks.fract();
        let mut from = playback.game().ticks();
        if !viewer.length().1 && playback.game().is_idle() {
            from = from.max(playback.next_input_tick().saturating_sub(LONGEST_WAIT_TICKS));
        }
        send(playback.play_to(Moment::Tick(from + ticks as u64)), &mut events);
        viewer.is_playing = !playback.is_at_end();
    }
}

/// Plays ahead out of sight, which makes seeks quick and shows whether the result is true.
fn survey(mut flow: Flow) {
    let (viewer, Some(playback)) = (&mut *flow.viewer, flow.boards.playback(BoardId::PLAYER))
    else {
        return;
    };
    let start = Instant::now();
    while !viewer.is_checked && start.elapsed() < SURVEY_SLICE {
        if let (Some(game), Some(replay)) = (playback.survey(), &viewer.replay) {
            viewer.is_checked = true;
            if replay.check(game).is_err() {
                flow.notices.write(Notice::warning("replay-differs"));
            }
        }
    }
}

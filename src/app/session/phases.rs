//! The phases that end by themselves: loading, the countdown, and the end of a game.

use std::time::Duration;

use bevy::prelude::*;

use super::Lifecycle;
use crate::{
    app::{
        base::{
            idle::IdleTracker,
            library::{Library, Preferences},
            screen::Phase,
        },
        board::{BoardId, SURVEY_SLICE, seek_within},
    },
    rules::{GameKind, Moment, Playback},
    store::{Replay, Summary},
};

/// How long the final board stays in view before the results.
const ENDING: Duration = Duration::from_millis(1200);

/// Nothing else moves while a game loads, so it may take longer frames than a seek does.
const LOADING_SLICE: Duration = Duration::from_millis(80);

/// The three beats before play begins. The default is no countdown.
#[derive(Clone, Copy, Default)]
pub struct Countdown {
    beat: Duration,
    left: Duration,
}

impl Countdown {
    /// The countdown to a new game. It is brisk, since a sprinter restarts again and again.
    pub(super) const TO_START: Self =
        Self { beat: Duration::from_millis(500), left: Duration::ZERO };
    /// The countdown to a resumed game. It gives time to read a board that is already under way.
    pub(super) const TO_RESUME: Self =
        Self { beat: Duration::from_millis(700), left: Duration::ZERO };

    /// The countdown to a round in a room, of which this much is left.
    pub(super) fn to_round(left: Duration) -> Self {
        Self { beat: Duration::from_secs(1), left }
    }

    pub(super) fn is_due(&self) -> bool {
        !self.beat.is_zero()
    }

    pub(super) fn wind_up(&mut self) {
        self.left = 3 * self.beat;
    }

    /// Returns the number to show, which is three, two or one.
    pub fn number(&self) -> u32 {
        self.left.as_millis().div_ceil(self.beat.as_millis().max(1)).max(1) as u32
    }
}

/// Saved games that are being played through while the title is up, so that even a very long one
/// is ready by the time that it is chosen.
#[derive(Resource, Default)]
pub struct Prepared(Vec<(Summary, Playback)>);

impl Prepared {
    pub(super) fn take(&mut self, save: &Replay) -> Playback {
        let found = self.0.drain(..).find(|(summary, _)| *summary == save.summary);
        found.map_or_else(|| save.playback(), |(_, playback)| playback)
    }
}

pub(super) fn prepare(
    mut prepared: ResMut<Prepared>,
    mut idle: ResMut<IdleTracker>,
    library: Res<Library>,
    preferences: Res<Preferences>,
) {
    for save in GameKind::ALL
        .into_iter()
        .filter_map(|kind| library.latest_save(preferences.options(kind, None)))
    {
        if prepared.0.iter().all(|(summary, _)| *summary != save.summary) {
            prepared.0.retain(|(summary, _)| summary.options.kind() != save.summary.options.kind());
            prepared.0.push((save.summary, save.playback()));
        }
    }
    if let Some((_, playback)) = prepared.0.iter_mut().find(|(_, playback)| !playback.is_at_end()) {
        idle.keep_awake_if(!seek_within(playback, Moment::End, SURVEY_SLICE));
    }
}

impl Lifecycle<'_> {
    /// Works on a saved game for a while. Returns whether it is ready to be played.
    pub(super) fn finish_loading(&mut self) -> bool {
        let is_ready = self
            .boards
            .playback(BoardId::PLAYER)
            .is_some_and(|playback| seek_within(playback, Moment::End, LOADING_SLICE));
        if is_ready {
            self.hand_to_player();
            self.screen.redraw();
            self.enter(if self.session.countdown.is_due() {
                Phase::Paused
            } else {
                Phase::Running
            });
        }
        is_ready
    }
}

pub(super) fn is_passing(phase: Option<Res<State<Phase>>>) -> bool {
    phase.is_some_and(|phase| matches!(**phase, Phase::Loading | Phase::Countdown | Phase::Ending))
}

pub(super) fn load(mut lifecycle: Lifecycle) {
    lifecycle.finish_loading();
}

pub(super) fn count_down(mut lifecycle: Lifecycle, time: Res<Time>) {
    let countdown = &mut lifecycle.session.countdown;
    countdown.left = countdown.left.saturating_sub(time.delta());
    if countdown.left.is_zero() && !lifecycle.is_changing() {
        lifecycle.session.countdown = Countdown::default();
        lifecycle.enter(Phase::Running);
    }
}

pub(super) fn follow_the_end(
    mut lifecycle: Lifecycle,
    mut shown: Local<Duration>,
    time: Res<Time>,
) {
    // Practice has no results. It waits for an undo or another try.
    // A room has its own.
    if lifecycle.session.opening.practice.is_some()
        || lifecycle.session.opening.is_online
        || lifecycle
            .boards
            .recording(BoardId::PLAYER)
            .is_none_or(|played| played.game.ending().is_none())
    {
        return;
    }
    if !lifecycle.session.has_ended {
        *shown = Duration::ZERO;
        lifecycle.record();
        lifecycle.enter(Phase::Ending);
    } else if lifecycle.phase() == Some(Phase::Ending) {
        *shown += time.delta();
        if *shown >= ENDING {
            lifecycle.enter(Phase::Results);
        }
    }
}

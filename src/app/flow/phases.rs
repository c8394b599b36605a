//! The phases that end by themselves: loading, the countdown, and the end of a game.

use std::time::Duration;

use bevy::prelude::*;

use super::{Flow, Phase};
use crate::{
    app::{
        library::Library,
        play::BoardId,
        viewer::{SURVEY_SLICE, seek_within},
    },
    rules::{GameKind, Moment, Playback},
    store::{Replay, Summary},
};

/// How long the final board stays in view before the results.
const ENDING: Duration = Duration::from_millis(1200);
const BEAT: Duration = Duration::from_millis(700);
/// Nothing else moves while a game loads, so it may take longer frames than a seek does.
const LOADING_SLICE: Duration = Duration::from_millis(80);

#[derive(Resource)]
pub struct Countdown(Duration);

impl Default for Countdown {
    fn default() -> Self {
        Self(3 * BEAT)
    }
}

impl Countdown {
    /// Three, two or one.
    pub fn number(&self) -> u32 {
        self.0.as_millis().div_ceil(BEAT.as_millis()).max(1) as u32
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

pub(super) fn prepare(mut prepared: ResMut<Prepared>, library: Res<Library>) {
    for save in GameKind::ALL.into_iter().filter_map(|kind| library.latest_save(kind)) {
        if prepared.0.iter().all(|(summary, _)| *summary != save.summary) {
            prepared.0.retain(|(summary, _)| summary.options.kind() != save.summary.options.kind());
            prepared.0.push((save.summary, save.playback()));
        }
    }
    if let Some((_, playback)) = prepared.0.iter_mut().find(|(_, playback)| !playback.is_at_end()) {
        seek_within(playback, Moment::End, SURVEY_SLICE);
    }
}

impl Flow<'_> {
    /// Works on a saved game for a while. Returns whether it is ready to be played.
    pub(super) fn finish_loading(&mut self) -> bool {
        let is_ready = self
            .boards
            .playback(BoardId::PLAYER)
            .is_some_and(|playback| seek_within(playback, Moment::End, LOADING_SLICE));
        if is_ready {
            self.hand_to_player();
            self.redraw.0 = true;
            self.enter(if self.session.needs_countdown { Phase::Paused } else { Phase::Running });
        }
        is_ready
    }
}

pub(super) fn load(mut flow: Flow) {
    flow.finish_loading();
}

pub(super) fn count_down(mut flow: Flow, mut left: ResMut<Countdown>, time: Res<Time>) {
    left.0 = left.0.saturating_sub(time.delta());
    if left.0.is_zero() {
        flow.session.needs_countdown = false;
        flow.enter(Phase::Running);
    }
}

pub(super) fn follow_the_end(mut flow: Flow, mut shown: Local<Duration>, time: Res<Time>) {
    let is_over =
        flow.boards.recording(BoardId::PLAYER).is_some_and(|played| played.game.board().is_over());
    if is_over && flow.session.recorded_as.is_none() {
        *shown = Duration::ZERO;
        flow.record();
        flow.enter(Phase::Ending);
    } else if flow.phase() == Some(Phase::Ending) {
        *shown += time.delta();
        if *shown >= ENDING {
            flow.enter(Phase::Results);
        }
    }
}

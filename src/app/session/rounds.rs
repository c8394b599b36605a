//! A round in a room. The room decides when it begins and ends, and keeps its replay.

use std::time::Duration;

use bevy::prelude::*;

use super::{Lifecycle, phases::Countdown, starting::release_keys};
use crate::{
    app::{
        base::{
            screen::{Phase, Screen},
            system,
        },
        board::BoardId,
    },
    rules::Recording,
    store::Aids,
};

/// Seats the player in a round, which after a reload is already under way.
#[derive(Event)]
pub struct PlayRound {
    pub recording: Recording,
    pub countdown: Duration,
    pub others: Vec<String>,
}

impl Lifecycle<'_> {
    pub(super) fn play_round(&mut self, round: &PlayRound) {
        let mut recording = round.recording.clone();
        release_keys(&mut recording);
        self.seat(&recording.header, system::random_number(), Aids::default());
        self.session.opening.is_online = true;
        self.session.opening.others.clone_from(&round.others);
        self.session.countdown = Countdown::to_round(round.countdown);
        self.boards.insert(BoardId::PLAYER, recording);
        self.go_to(Screen::Play);
        self.enter(Phase::Countdown);
    }
}

//! A round in a room. The room decides when it begins and ends, and keeps its replay.

use std::time::Duration;

use bevy::prelude::*;

use super::{Lifecycle, Session, phases::Countdown, starting::release_keys};
use crate::{
    app::{
        base::{
            screen::{Phase, Screen},
            system,
        },
        board::BoardId,
    },
    rules::{Options, Recording},
    store::Aids,
};

/// Seats the player in a round, which after a reload is already under way.
#[derive(Event)]
pub struct PlayRound {
    pub recording: Recording,
    pub countdown: Duration,
    pub others: Vec<String>,
}

impl Session {
    /// Returns whether the viewer was opened from a room, which anything more than watching would leave.
    pub fn watches_in_room(&self) -> bool {
        self.viewer_leads_back_to == Screen::Room
    }

    /// Returns whether the replay in the viewer can be taken over. A battle's rivals are gone.
    pub fn can_play_on(&self) -> bool {
        !self.watches_in_room() && !self.current.is_some_and(Options::is_room_battle)
    }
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

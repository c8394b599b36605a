//! The replay that is being watched, and where it stands. `features::replays` plays it.

use bevy::prelude::*;

use crate::{
    app::base::{
        action::{ActionKind, Role},
        icon::Icon,
    },
    rules::{Game, Moment, Playback},
    store::Replay,
};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerAction {
    PlayOrPause,
    Step(i8),
    Faster(i8),
    CycleSpeed,
    TakeOver,
    Pin,
    /// Opens the dialog with all else that can be done with the replay.
    More,
}

impl ActionKind for ViewerAction {
    fn icon(self) -> Option<Icon> {
        match self {
            Self::TakeOver => Some(Icon::Hand),
            Self::Pin => Some(Icon::Pin),
            Self::More => Some(Icon::More),
            Self::PlayOrPause | Self::Step(_) | Self::Faster(_) | Self::CycleSpeed => None,
        }
    }

    fn repeats(self) -> bool {
        matches!(self, Self::Step(_))
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline;

impl ActionKind for Timeline {
    fn role(self) -> Role {
        Role::Slider
    }
}

#[derive(Resource, Default)]
pub struct Viewer {
    pub replay: Option<Replay>,
    pub is_playing: bool,
    speed: usize,
    /// The part of a tick that the frames so far have left over.
    pub spare_ticks: f64,
    /// The ticks that a round has gone on for since the replay's own board ended.
    pub overtime: u64,
    pub seeking: Option<Moment>,
    /// Whether the player plays on from where the seek ends.
    pub takes_over: bool,
    pub is_checked: bool,
}

impl Viewer {
    pub fn of(replay: Replay) -> Self {
        Self { replay: Some(replay), is_playing: true, speed: NORMAL_SPEED, ..default() }
    }

    /// Seeks to `moment` and stops there, or with `takes_over`, hands the game to the player.
    pub fn jump_to(&mut self, moment: Moment, takes_over: bool) {
        (self.seeking, self.is_playing, self.takes_over) = (Some(moment), false, takes_over);
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, by: i8) {
        self.speed = self.speed.saturating_add_signed(by.into()).min(SPEEDS.len() - 1);
    }

    /// Goes to the next speed, and after the fastest to the slowest.
    pub fn cycle_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// Returns the tick that the viewer has come to, if the replay's own board is `game`.
    pub fn tick(&self, game: &Game) -> u64 {
        game.ticks() + self.overtime
    }

    /// Returns the tick at which the last of the replay's boards ends.
    pub fn last_tick(&self) -> u64 {
        self.replay.as_ref().map_or(0, |replay| {
            replay
                .others
                .iter()
                .map(|other| other.ticks)
                .fold(replay.summary.outcome.ticks, u64::max)
        })
    }

    /// Notes how far past the end of the replay's own board `moment` lies.
    pub fn arrive(&mut self, moment: Moment, playback: &Playback) {
        self.overtime = match moment {
            Moment::Tick(tick) if playback.is_at_end() => {
                tick.min(self.last_tick()).saturating_sub(playback.game().ticks())
            }
            _ => 0,
        };
    }

    pub fn is_at_end(&self, playback: &Playback) -> bool {
        playback.is_at_end() && self.tick(playback.game()) >= self.last_tick()
    }

    /// Returns the timeline's length, and whether it is in ticks. An untimed game counts moves
    /// instead, since its clock runs on through any break.
    pub fn length(&self) -> (u64, bool) {
        self.replay.as_ref().map_or((0, true), |replay| match replay.header().is_timed() {
            true => (self.last_tick(), true),
            false => (replay.summary.outcome.moves_made, false),
        })
    }

    /// Returns how far along the timeline the viewer is, or is seeking to, from 0 to 1.
    pub fn share(&self, game: &Game) -> f32 {
        let (length, is_timed) = self.length();
        let place = match self.seeking {
            Some(Moment::Tick(tick)) => tick,
            Some(Moment::Move(moves)) if !is_timed => moves,
            _ if is_timed => self.tick(game),
            _ => game.moves_made(),
        };
        (place as f64 / length.max(1) as f64) as f32
    }

    pub fn seek_share(&mut self, share: f64) {
        let (length, is_timed) = self.length();
        let place = (share.clamp(0.0, 1.0) * length as f64).round() as u64;
        self.seeking = Some(if is_timed { Moment::Tick(place) } else { Moment::Move(place) });
    }
}

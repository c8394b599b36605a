//! Decides which effects sound. A browser adds clips up without a limiter, so full scale is shared
//! out: [`MUSIC_PEAK`], [`PLAY_PEAK`] and a seat for each outcome come to less than 1.

use std::{mem::discriminant, time::Duration};

use super::{Effect, effect::ceiling, samples, voice::Voice};

pub const MUSIC_PEAK: f32 = 0.29;
/// The share of full scale for all effects together, other than outcomes.
pub const PLAY_PEAK: f32 = 0.36;
/// How much longer one effect may wait for the device than a later one does.
pub const SLACK: Duration = Duration::from_millis(30);

#[derive(Default)]
pub struct Gate {
    sounding: Vec<Sounding>,
}

struct Sounding {
    effect: Effect,
    since: Duration,
    voices: Vec<Voice>,
}

impl Sounding {
    /// Returns a level that no sample still to come exceeds.
    fn ceiling(&self, now: Duration) -> f32 {
        ceiling(&self.voices, samples(now.saturating_sub(self.since + SLACK).as_secs_f32()))
    }
}

impl Gate {
    /// Returns whether to play the effect at once. Within a frame, the first to ask is served
    /// first.
    pub fn admit(&mut self, effect: Effect, now: Duration) -> bool {
        let mut load = effect.recipe().peak;
        self.sounding.retain(|other| {
            let ceiling = other.ceiling(now);
            load += if seat(other.effect).is_none() { ceiling } else { 0.0 };
            ceiling > 0.0
        });
        let is_admitted = if seat(effect).is_some() {
            self.sounding.iter().all(|other| seat(other.effect) != seat(effect))
        } else {
            let is_too_recent = |other: &Sounding| {
                discriminant(&other.effect) == discriminant(&effect)
                    && now < other.since + least_gap(effect)
            };
            load <= PLAY_PEAK && !self.sounding.iter().any(is_too_recent)
        };
        if is_admitted {
            self.sounding.push(Sounding { effect, since: now, voices: effect.voices() });
        }
        is_admitted
    }
}

/// Returns the seat that is kept for an outcome, and that it holds until it is over. Other effects
/// have none.
pub fn seat(effect: Effect) -> Option<Effect> {
    match effect {
        Effect::Level | Effect::Goal | Effect::Achievement | Effect::Finish => Some(effect),
        // A game ends in only one way.
        Effect::GameOver | Effect::Record => Some(Effect::Finish),
        _ => None,
    }
}

/// Returns the least time between two effects of one kind, unless the first is over sooner.
fn least_gap(effect: Effect) -> Duration {
    Duration::from_millis(match effect {
        Effect::Focus | Effect::Move | Effect::Turn => 20,
        Effect::Refused | Effect::Clear { .. } | Effect::Combo { .. } => 100,
        Effect::Fuse | Effect::CleanFuse | Effect::Crumble => 100,
        Effect::Warning | Effect::Danger | Effect::EmptyWell => 300,
        _ => 45,
    })
}

//! Time for the bots to think in, and the network of `learned`, which is read when it is first needed.

use std::time::Duration;

use bevy::{
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
};

use super::{Stage, screens::Notice, transfer::Errand};
use crate::bots::{Thought, think_while, twenty48::network};

/// When this frame's thinking must stop. A machine that draws slowly gives it longer, or it would
/// get next to no share of the time.
pub fn deadline(time: &Time) -> Instant {
    Instant::now() + (time.delta() / 6).max(Duration::from_millis(3))
}

/// A thought that is kept from frame to frame.
pub struct Pondering<T>(SyncCell<Thought<'static, T>>);

impl<T> Pondering<T> {
    pub fn new(thought: impl Future<Output = T> + Send + 'static) -> Self {
        Self(SyncCell::new(Box::pin(thought)))
    }

    /// It must be dropped once it has given its result.
    pub fn until(&mut self, deadline: Instant) -> Option<T> {
        think_while(self.0.get().as_mut(), || Instant::now() < deadline)
    }
}

#[derive(Resource, Default)]
pub enum Brain {
    #[default]
    Unwanted,
    Wanted,
    Fetching,
    /// With whether it was a network.
    Reading(Pondering<bool>),
    /// Until that has been passed on.
    Failed,
}

impl Brain {
    /// Whether the network can be used, or None while that is being found out.
    pub fn is_ready(&mut self) -> Option<bool> {
        match self {
            _ if network::loaded().is_some() => return Some(true),
            Self::Unwanted => *self = Self::Wanted,
            Self::Failed => {
                *self = Self::Unwanted;
                return Some(false);
            }
            Self::Wanted | Self::Fetching | Self::Reading(_) => {}
        }
        None
    }

    pub fn receive(&mut self, file: Vec<u8>) {
        *self = Self::Reading(Pondering::new(async move { network::load(&file).await.is_ok() }));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Brain>().add_systems(Update, load.in_set(Stage::Follow));
}

fn load(
    mut brain: ResMut<Brain>,
    mut errands: MessageWriter<Errand>,
    mut notices: MessageWriter<Notice>,
    time: Res<Time>,
) {
    match &mut *brain {
        Brain::Wanted => {
            // Only a download takes long enough to be worth a word.
            notices
                .write_batch(cfg!(target_arch = "wasm32").then(|| Notice::news("network-loading")));
            errands.write(Errand::FetchNetwork);
            *brain = Brain::Fetching;
        }
        Brain::Reading(reading) => match reading.until(deadline(&time)) {
            Some(true) => *brain = Brain::Unwanted,
            Some(false) => {
                notices.write(Notice::warning("network-failed"));
                *brain = Brain::Failed;
            }
            None => {}
        },
        Brain::Unwanted | Brain::Fetching | Brain::Failed => {}
    }
}

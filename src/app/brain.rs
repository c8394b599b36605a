//! The network of `learned`, which is read when it is first needed.

use bevy::prelude::*;

use super::{
    Stage,
    screens::Notice,
    strings::Phrase,
    thinker::{Pondering, Thinker},
    transfer::Errand,
};
use crate::bots::twenty48::network;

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

pub fn loading_notice(share: f64) -> Notice {
    Notice::news(Phrase::new("network-loading").with_count("percent", (100.0 * share) as u32))
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Brain>().add_systems(Update, load.in_set(Stage::Follow));
}

fn load(
    mut brain: ResMut<Brain>,
    mut errands: MessageWriter<Errand>,
    mut notices: MessageWriter<Notice>,
    mut thinker: ResMut<Thinker>,
) {
    match &mut *brain {
        Brain::Wanted => {
            // Only a download takes long enough to be worth a word.
            notices.write_batch(cfg!(target_arch = "wasm32").then(|| loading_notice(0.0)));
            errands.write(Errand::FetchNetwork);
            *brain = Brain::Fetching;
        }
        Brain::Reading(reading) => match reading.poll(&mut thinker) {
            Some(true) => *brain = Brain::Unwanted,
            Some(false) => *brain = Brain::Failed,
            None => {}
        },
        Brain::Unwanted | Brain::Fetching | Brain::Failed => {}
    }
}

//! The network of `learned`, which is read when it is first needed.

use bevy::prelude::*;

use super::{
    feedback::Notice,
    host::{DataReceived, HostRequest, Source},
    jobs::{Job, JobRunner},
    stage::Stage,
    strings::LocalizedText,
};
use crate::bots::twenty48::network;

#[derive(Resource, Default)]
pub enum NetworkLoader {
    #[default]
    Unwanted,
    Wanted,
    Fetching,
    /// The file is being read. The job tells whether it was a network.
    Reading(Job<bool>),
    /// The network could not be had, and nobody has been told yet.
    Failed,
}

impl NetworkLoader {
    /// Returns whether the network can be used, or None while that is being found out.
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
}

pub fn loading_notice(share: f64) -> Notice {
    Notice::news(
        LocalizedText::new("network-loading").with_count("percent", (100.0 * share) as u32),
    )
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NetworkLoader>()
        .add_systems(Update, (receive, load).chain().in_set(Stage::React));
}

fn receive(mut received: MessageReader<DataReceived>, mut loader: ResMut<NetworkLoader>) {
    for data in received.read().filter(|data| data.source == Source::Network) {
        let file = data.bytes.clone();
        *loader =
            NetworkLoader::Reading(Job::new(async move { network::load(&file).await.is_ok() }));
    }
}

fn load(
    mut loader: ResMut<NetworkLoader>,
    mut requests: MessageWriter<HostRequest>,
    mut notices: MessageWriter<Notice>,
    mut runner: ResMut<JobRunner>,
) {
    match &mut *loader {
        NetworkLoader::Wanted => {
            // Only a download takes long enough to be worth a word.
            notices.write_batch(cfg!(target_arch = "wasm32").then(|| loading_notice(0.0)));
            requests.write(HostRequest::FetchNetwork);
            *loader = NetworkLoader::Fetching;
        }
        NetworkLoader::Reading(reading) => match reading.poll(&mut runner) {
            Some(true) => *loader = NetworkLoader::Unwanted,
            Some(false) => *loader = NetworkLoader::Failed,
            None => {}
        },
        NetworkLoader::Unwanted | NetworkLoader::Fetching | NetworkLoader::Failed => {}
    }
}

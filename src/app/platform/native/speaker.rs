//! Plays the mixer as one endless Bevy sound.

use std::{
    num::NonZero,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source},
    prelude::*,
};

use crate::{
    app::audio::{SoundStarted, Soundtrack},
    sound::{Mixer, RATE},
};

/// How many samples the audio thread takes each time that it holds the lock. They last 2 ms.
const BLOCK: usize = 64;

#[derive(Asset, TypePath, Clone, Default)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Stream {
    mixer: SharedMixer,
    block: std::array::IntoIter<f32, BLOCK>,
}

impl Decodable for SharedMixer {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream { mixer: self.clone(), block: [0.0; BLOCK].into_iter() }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.block.len() == 0 {
            let mut mixer = self.mixer.lock();
            self.block = [(); BLOCK].map(|()| mixer.next().unwrap_or_default()).into_iter();
        }
        self.block.next()
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

pub(super) fn plugin(app: &mut App) {
    let shared = SharedMixer::default();
    let world = app.add_audio_source::<SharedMixer>().world_mut();
    let sound = world.add_asset(shared.clone());
    world.spawn(AudioPlayer::<SharedMixer>(sound));
    app.add_systems(
        Last,
        move |soundtrack: Res<Soundtrack>, mut heard: MessageReader<SoundStarted>| {
            if soundtrack.is_changed() || !heard.is_empty() {
                let mut mixer = shared.lock();
                mixer.band.set(soundtrack.tune, soundtrack.layers, soundtrack.is_in_danger);
                mixer.set_levels(soundtrack.levels);
                heard.read().for_each(|heard| mixer.play(heard.0));
            }
        },
    );
}

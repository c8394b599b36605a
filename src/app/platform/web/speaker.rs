//! Hands samples to `web/sound.js`. The browser mixes them, so a slow frame makes no crackle.

use bevy::{platform::collections::HashMap, prelude::*};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    app::audio::{SoundStarted, Soundtrack},
    sound::{Band, Effect, RATE},
};

/// The music is queued this far ahead, in seconds, so that it outlasts the gap between two frames.
const LEAD: f64 = 1.2;
/// The samples of music that are queued at a time. A quick frame makes one chunk at most.
const CHUNK: usize = RATE as usize / 16;

#[wasm_bindgen(js_namespace = tilefallSound)]
extern "C" {
    /// Starts the sound if it can, and returns whether the browser lets anything be heard yet.
    fn start(rate: u32) -> bool;
    #[wasm_bindgen(js_name = setLevels)]
    fn set_levels(music: f32, effects: f32);
    /// Stores a clip in the page, and returns the number to play it by.
    fn keep(samples: &[f32]) -> u32;
    fn play(clip: u32);
    #[wasm_bindgen(js_name = secondsQueued)]
    fn seconds_queued() -> f64;
    fn queue(samples: &[f32]);
}

#[derive(Default)]
struct Speaker {
    band: Band,
    clips: HashMap<Effect, u32>,
    shown: Option<Soundtrack>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, feed);
}

fn feed(
    soundtrack: Res<Soundtrack>,
    mut heard: MessageReader<SoundStarted>,
    time: Res<Time<Real>>,
    mut speaker: Local<Speaker>,
) {
    if !start(RATE) {
        return heard.clear();
    }
    if speaker.shown.replace(*soundtrack) != Some(*soundtrack) {
        set_levels(soundtrack.levels.music, soundtrack.levels.effects);
        speaker.band.set(soundtrack.tune, soundtrack.layers, soundtrack.is_in_danger);
    }
    for &SoundStarted(effect) in heard.read() {
        play(*speaker.clips.entry(effect).or_insert_with(|| keep(&effect.render())));
    }
    let due = (2.0 * time.delta_secs_f64().min(LEAD) * f64::from(RATE)) as usize / CHUNK + 1;
    for _ in (0..due).take_while(|_| soundtrack.levels.music > 0.0 && seconds_queued() < LEAD) {
        queue(&speaker.band.by_ref().take(CHUNK).collect::<Vec<_>>());
    }
}

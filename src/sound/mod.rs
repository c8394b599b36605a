//! Effects and music, synthesised as mono samples. Nothing here knows about a device or Bevy.

mod band;
mod effect;
mod gate;
mod limiter;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
mod score;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tunes;
mod voice;

pub use band::Band;
pub use effect::Effect;
pub use gate::Gate;
#[cfg(not(target_arch = "wasm32"))]
pub use mixer::Mixer;
pub use score::LAYERS;
pub use tunes::Tune;

/// The number of samples in a second.
pub const RATE: u32 = 32_000;

/// The volumes, as linear gains from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Levels {
    pub music: f32,
    pub effects: f32,
}

fn samples(seconds: f32) -> u32 {
    (seconds * RATE as f32) as u32
}

/// Moves a gain one sample towards its target, at a pace that goes from 0 to 1 in `seconds`.
#[inline]
fn glide(gain: &mut f32, target: f32, seconds: f32) {
    let step = 1.0 / (seconds * RATE as f32);
    *gain = if *gain < target { target.min(*gain + step) } else { target.max(*gain - step) };
}

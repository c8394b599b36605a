//! Plays a tune for ever, one sample at a time.

use super::{LAYERS, Tune, glide, limiter::Limiter, samples, tune::STEPS, voice::Voice};

const TUNE_FADE_SECONDS: f32 = 0.4;
const LAYER_FADE_SECONDS: f32 = 1.5;
const ECHO_FEEDBACK: f32 = 0.25;

#[derive(Default)]
pub struct Band {
    wanted: Tune,
    layers_above_first: usize,
    playing: Tune,
    /// At 0 the wanted tune starts.
    fade: f32,
    layer_gains: [f32; LAYERS as usize],
    step: usize,
    samples_to_step: u32,
    voices: Vec<(usize, Voice)>,
    /// The last eighth note's samples, as a ring.
    echo: Vec<f32>,
    echo_at: usize,
    dulled_echo: f32,
    limiter: Limiter,
}

impl Band {
    /// Another tune starts from its top once this one has faded. Setting the same changes nothing.
    pub fn set(&mut self, tune: Tune, layers: u8) {
        self.wanted = tune;
        self.layers_above_first = usize::from(layers.clamp(1, LAYERS)) - 1;
    }

    /// Drops a tune that is no longer wanted, for when nobody would hear it fade.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn skip_fade(&mut self) {
        if self.wanted != self.playing {
            self.fade = 0.0;
        }
    }

    fn start_tune(&mut self) {
        *self = Self {
            wanted: self.wanted,
            layers_above_first: self.layers_above_first,
            playing: self.wanted,
            fade: 1.0,
            echo: vec![0.0; samples(self.wanted.score().seconds_of(0)) as usize],
            ..Self::default()
        };
        self.layer_gains[..=self.layers_above_first].fill(1.0);
    }

    fn start_step(&mut self) {
        let score = self.playing.score();
        self.voices.retain(|(_, voice)| !voice.is_over());
        score.play(self.step, &mut |layer, voice| {
            if self.layer_gains[layer] > 0.0 {
                self.voices.push((layer, voice));
            }
        });
        self.samples_to_step = samples(score.seconds_of(self.step));
        self.step = (self.step + 1) % STEPS;
    }

    fn add_echo(&mut self, dry: f32) -> f32 {
        // Each repeat is duller, as in a room. The tiny offset keeps a tail out of the denormals.
        self.dulled_echo += (self.echo[self.echo_at] - self.dulled_echo) * 0.3 + 1e-12;
        let wet = dry + self.dulled_echo * ECHO_FEEDBACK;
        self.echo[self.echo_at] = wet;
        self.echo_at = if self.echo_at + 1 == self.echo.len() { 0 } else { self.echo_at + 1 };
        wet
    }
}

impl Iterator for Band {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.fade == 0.0 {
            self.start_tune();
        }
        if self.samples_to_step == 0 {
            self.start_step();
        }
        self.samples_to_step -= 1;
        glide(&mut self.fade, f32::from(self.wanted == self.playing), TUNE_FADE_SECONDS);
        for (layer, gain) in self.layer_gains.iter_mut().enumerate() {
            glide(gain, f32::from(layer <= self.layers_above_first), LAYER_FADE_SECONDS);
        }
        let (mut low, mut high) = (0.0, 0.0);
        for (layer, voice) in &mut self.voices {
            if !voice.is_over() {
                let sum = if voice.is_low() { &mut low } else { &mut high };
                *sum += voice.sample() * self.layer_gains[*layer];
            }
        }
        // An echo of the bass would be mud.
        let mix = low + self.add_echo(high);
        Some(self.limiter.limit(mix) * self.fade)
    }
}

//! Plays a tune for ever, one sample at a time.

use super::{Tune, glide, limiter::Limiter, samples, score::Part, voice::Voice};

const TUNE_FADE_SECONDS: f32 = 0.4;
const LAYER_FADE_SECONDS: f32 = 1.5;
const DANGER_FADE_SECONDS: f32 = 0.35;
const ECHO_FEEDBACK: f32 = 0.25;
/// The samples in a block. Voices are cheaper to play a millisecond at a time, and a fade is still
/// smooth.
const BLOCK: usize = 32;

#[derive(Default)]
pub struct Band {
    wanted: Tune,
    layers: u8,
    is_in_danger: bool,
    playing: Tune,
    /// The gain of the tune that is playing. When it has faded to 0, the wanted tune starts.
    fade: f32,
    gains: [f32; Part::ALL.len()],
    step: usize,
    samples_to_step: u32,
    voices: Vec<(Part, Voice)>,
    /// The sums of the low and the high voices over the current block.
    low: [f32; BLOCK],
    high: [f32; BLOCK],
    block_length: usize,
    next_in_block: usize,
    /// The last eighth note's samples, as a ring.
    echo: Vec<f32>,
    echo_at: usize,
    dulled_echo: f32,
    limiter: Limiter,
}

impl Band {
    /// Sets what is played. Another tune starts from its top once this one has faded, and setting
    /// the same tune does not restart it.
    pub fn set(&mut self, tune: Tune, layers: u8, is_in_danger: bool) {
        self.wanted = tune;
        self.layers = layers;
        self.is_in_danger = is_in_danger;
    }

    fn wanted_gain(&self, part: Part) -> f32 {
        match (part, self.is_in_danger) {
            (Part::Melody | Part::Bass | Part::Pad, false) => 1.0,
            (Part::Arpeggio, false) => f32::from(self.layers >= 2),
            (Part::Drums, false) => f32::from(self.layers >= 3),
            (Part::Sparkle, false) => f32::from(self.layers >= 4),
            (Part::Heartbeat, true) => 1.0,
            (Part::Bass, true) => 0.7,
            (Part::Melody, true) => 0.2,
            _ => 0.0,
        }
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
            layers: self.layers,
            is_in_danger: self.is_in_danger,
            playing: self.wanted,
            fade: 1.0,
            echo: vec![0.0; samples(self.wanted.score().seconds_of(0)) as usize],
            ..Self::default()
        };
        self.gains = Part::ALL.map(|part| self.wanted_gain(part));
    }

    fn start_step(&mut self) {
        let score = self.playing.score();
        score.play(self.step, &mut |note| {
            if self.gains[note.part as usize] > 0.0 {
                self.voices.push((note.part, note.voice()));
            }
        });
        self.samples_to_step = samples(score.seconds_of(self.step));
        self.step = (self.step + 1) % score.steps();
    }

    /// Plays the voices on for a block, or up to the next step.
    fn fill_block(&mut self) {
        if self.samples_to_step == 0 {
            self.start_step();
        }
        let length = BLOCK.min(self.samples_to_step as usize);
        self.samples_to_step -= length as u32;
        let seconds = if self.is_in_danger { DANGER_FADE_SECONDS } else { LAYER_FADE_SECONDS };
        for part in Part::ALL {
            let wanted = self.wanted_gain(part);
            glide(&mut self.gains[part as usize], wanted, seconds / length as f32);
        }
        (self.low, self.high) = ([0.0; BLOCK], [0.0; BLOCK]);
        (self.block_length, self.next_in_block) = (length, 0);
        self.voices.retain_mut(|(part, voice)| {
            let sums = if voice.is_low() { &mut self.low } else { &mut self.high };
            voice.add_to(&mut sums[..length], self.gains[*part as usize]);
            !voice.is_over()
        });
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
        if self.next_in_block == self.block_length {
            self.fill_block();
        }
        let (low, high) = (self.low[self.next_in_block], self.high[self.next_in_block]);
        self.next_in_block += 1;
        glide(&mut self.fade, f32::from(self.wanted == self.playing), TUNE_FADE_SECONDS);
        // An echo of the bass would be mud.
        let mix = low + self.add_echo(high);
        Some(self.limiter.limit(mix) * self.fade)
    }
}

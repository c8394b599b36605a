//! One note: a sine whose phase is bent by a second sine and by noise.
//!
//! Whatever bends it, a sine stays within its envelope, so a sum of notes has a known peak.

use super::{RATE, samples};

#[derive(Clone, Copy)]
pub struct Timbre {
    /// The second sine's frequency, as a multiple of the note's.
    pub ratio: u32,
    /// How far the second sine bends the phase, in turns. It fades with the note.
    pub brightness: f32,
    /// The seconds that a note takes to reach its full level.
    pub attack: f32,
    /// The fall to silence, from 0 for a straight line to 1 for a pluck's cubic curve.
    pub damping: f32,
    /// The ratio of the note's last frequency to its first.
    pub bend: f32,
    /// How far noise spreads the frequency, in hertz.
    pub breath: f32,
}

pub const PLUCK: Timbre =
    Timbre { ratio: 1, brightness: 0.22, attack: 0.004, damping: 1.0, bend: 1.0, breath: 0.0 };
pub const KEYS: Timbre = Timbre { brightness: 0.18, attack: 0.008, damping: 0.6, ..PLUCK };
pub const BASS: Timbre = Timbre { brightness: 0.26, attack: 0.012, damping: 0.3, ..PLUCK };
pub const HORN: Timbre = Timbre { brightness: 0.2, attack: 0.015, damping: 0.0, ..PLUCK };
pub const FLUTE: Timbre = Timbre { brightness: 0.07, attack: 0.04, ..HORN };
pub const REED: Timbre = Timbre { ratio: 2, brightness: 0.13, ..HORN };
pub const PAD: Timbre = Timbre { brightness: 0.11, attack: 0.45, ..HORN };
pub const WOOD: Timbre = Timbre { ratio: 3, brightness: 0.09, ..PLUCK };
pub const BELL: Timbre = Timbre { ratio: 2, brightness: 0.08, damping: 0.7, ..PLUCK };
pub const METAL: Timbre = Timbre { ratio: 3, brightness: 0.12, ..BELL };
pub const GLASS: Timbre = Timbre { ratio: 4, brightness: 0.05, attack: 0.002, ..BELL };
pub const BRASS: Timbre = Timbre { brightness: 0.3, attack: 0.035, ..HORN };
pub const GROWL: Timbre = Timbre { brightness: 0.48, breath: 14.0, ..BASS };
pub const THUD: Timbre = Timbre { ratio: 2, brightness: 0.3, bend: 0.5, breath: 150.0, ..PLUCK };
pub const RUBBLE: Timbre = Timbre { breath: 520.0, bend: 0.6, ..THUD };
pub const CRACKLE: Timbre = Timbre { breath: 1400.0, ..WOOD };
pub const KICK: Timbre = Timbre { brightness: 0.15, bend: 0.25, ..PLUCK };
pub const HEART: Timbre = Timbre { brightness: 0.3, attack: 0.01, bend: 0.4, ..PLUCK };
pub const BRUSH: Timbre = Timbre { brightness: 0.0, breath: 3000.0, ..PLUCK };
pub const AIR: Timbre = Timbre { attack: 0.025, damping: 0.5, breath: 700.0, ..BRUSH };

/// One whole turn of a phase. It fills a `u32`, so that a phase wraps by itself.
const TURN: f32 = (1u64 << 32) as f32;
const TURN_PER_HERTZ: f32 = TURN / RATE as f32;

#[derive(Clone, Copy)]
pub struct Voice {
    pub gain: f32,
    timbre: Timbre,
    /// The sample at which the note is loudest.
    pub crest: u32,
    /// The sample from which the note is silent.
    pub end: u32,
    start: u32,
    rise: f32,
    fall: f32,
    hertz: f32,
    sweep: f32,
    age: u32,
    phase: u32,
    seed: u32,
    noise: f32,
}

impl Voice {
    /// Returns a note that begins after `delay` seconds. `key` counts semitones as MIDI does.
    pub fn new(timbre: Timbre, key: i32, gain: f32, delay: f32, seconds: f32) -> Self {
        let hertz = 440.0 * ((key - 69) as f32 / 12.0).exp2();
        let (start, length) = (samples(delay), samples(seconds));
        let attack = samples(timbre.attack).min(length / 2);
        Self {
            gain,
            timbre,
            crest: start + attack,
            end: start + length,
            start,
            rise: 1.0 / attack as f32,
            fall: 1.0 / (length - attack) as f32,
            hertz,
            sweep: hertz * (timbre.bend - 1.0) / length as f32,
            age: 0,
            phase: 0,
            seed: key as u32,
            noise: 0.0,
        }
    }

    /// Returns the note's level, which goes from 0 to 1 and back to exactly 0. An exponential tail
    /// would end in denormals.
    #[inline(always)]
    pub fn envelope(&self, age: u32) -> f32 {
        if age < self.crest {
            return age.saturating_sub(self.start) as f32 * self.rise;
        }
        let left = self.end.saturating_sub(age) as f32 * self.fall;
        left + (left * left * left - left) * self.timbre.damping
    }

    #[inline]
    pub fn is_low(&self) -> bool {
        self.hertz < 190.0
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.age >= self.end
    }

    /// Adds the next samples to `sums`.
    pub fn add_to(&mut self, sums: &mut [f32], gain: f32) {
        // A copy can stay in registers.
        let mut voice = *self;
        for sum in sums {
            *sum += voice.sample() * gain;
        }
        *self = voice;
    }

    #[inline(always)]
    pub fn sample(&mut self) -> f32 {
        self.age += 1;
        if self.age <= self.start {
            return 0.0;
        }
        if self.timbre.breath > 0.0 {
            self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            self.noise += (self.seed as i32 as f32 * (2.0 / TURN) - self.noise) * 0.25;
        }
        self.hertz += self.sweep;
        let step = (self.hertz + self.noise * self.timbre.breath) * TURN_PER_HERTZ;
        self.phase = self.phase.wrapping_add_signed(step as i32);
        let level = self.envelope(self.age);
        let bend = sine(self.phase.wrapping_mul(self.timbre.ratio)) * self.timbre.brightness;
        sine(self.phase.wrapping_add_signed((bend * level * TURN) as i32)) * level * self.gain
    }
}

/// Approximates a sine by a polynomial, since a browser has no instruction for sines. It never
/// exceeds 1.
#[inline(always)]
fn sine(phase: u32) -> f32 {
    let x = phase as i32 as f32 * (2.0 / TURN);
    let square = x * x;
    x * (1.0 - square) * (3.1389 + square * (-1.9969 + square * 0.4337))
}

//! Holds the music to its share of full scale when many notes happen to swing together.

use super::gate::MUSIC_PEAK;

/// The samples, 2 ms in all, in which the gain can be turned down before a peak comes out.
const LOOKAHEAD: usize = 64;
/// The level to limit to. It is a little under the music's share, since the gain only nears its
/// target.
const THRESHOLD: f32 = 0.95 * MUSIC_PEAK;

pub struct Limiter {
    waiting: [f32; LOOKAHEAD],
    at: usize,
    recent_peak: f32,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { waiting: [0.0; LOOKAHEAD], at: 0, recent_peak: 0.0, gain: 1.0 }
    }
}

impl Limiter {
    #[inline]
    pub fn limit(&mut self, sample: f32) -> f32 {
        self.recent_peak = (self.recent_peak * 0.9997).max(sample.abs()).max(THRESHOLD);
        self.gain += (THRESHOLD / self.recent_peak - self.gain) * 0.06;
        self.at = (self.at + 1) % LOOKAHEAD;
        let limited = std::mem::replace(&mut self.waiting[self.at], sample) * self.gain;
        // No tune gets this far, but the gate's sums must hold even if one did.
        limited.clamp(-MUSIC_PEAK, MUSIC_PEAK)
    }
}

//! Times of handling in milliseconds or in frames, and the ready-made sets of them.

use super::{Amount, Settings};
use crate::rules::notation::half_width;

const FRAME_MS: f64 = 1000.0 / 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TimeUnit {
    #[default]
    Milliseconds,
    /// Frames at 60 Hz.
    Frames,
}

impl TimeUnit {
    pub const ALL: [Self; 2] = [Self::Milliseconds, Self::Frames];

    fn length_ms(self) -> f64 {
        if self == Self::Frames { FRAME_MS } else { 1.0 }
    }

    /// Writes a time in this unit, to a tenth at most.
    pub fn write(self, ms: u16) -> String {
        ((f64::from(ms) / self.length_ms() * 10.0).round() / 10.0).to_string()
    }

    /// Reads a time such as `100 ms` or `6.5f`, in milliseconds. A bare number is in this unit.
    pub fn read(self, text: &str) -> Option<u16> {
        let text = half_width(text).to_lowercase().replace(',', ".");
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let unit = match unit.trim() {
            "" => self,
            "ms" | "毫秒" => Self::Milliseconds,
            "f" | "frame" | "frames" | "帧" => Self::Frames,
            _ => return None,
        };
        let ms = number.trim().parse::<f64>().ok()? * unit.length_ms();
        (0.0..f64::INFINITY).contains(&ms).then_some(ms.round() as u16)
    }

    /// Returns a time that is this many tenths of a frame from `ms`.
    pub fn tenths_of_frames_from(ms: u16, tenths: i16) -> u16 {
        let tenth = FRAME_MS / 10.0;
        (((f64::from(ms) / tenth).round() + f64::from(tenths)) * tenth).round() as u16
    }
}

impl Amount {
    pub fn is_time(self) -> bool {
        matches!(self, Self::Das | Self::Arr | Self::DasCut | Self::DropGuard | Self::ClearPause)
    }
}

/// A ready-made handling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feel {
    Standard,
    Quick,
    Sprinter,
}

impl Feel {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Quick, Self::Sprinter];

    pub fn name(self) -> &'static str {
        ["standard", "quick", "sprinter"][self as usize]
    }

    fn amounts(self) -> impl Iterator<Item = (Amount, u16)> {
        let amounts =
            [Amount::Das, Amount::Arr, Amount::DasCut, Amount::SoftDrop, Amount::DropGuard];
        amounts.into_iter().zip(match self {
            Self::Standard => amounts.map(Amount::standard),
            Self::Quick => [133, 17, 0, 40, 150],
            Self::Sprinter => [100, 0, 17, Amount::INSTANT, 100],
        })
    }

    pub fn apply(self, settings: &mut Settings) {
        self.amounts().for_each(|(amount, value)| settings.set(amount, value));
    }

    /// Returns the one that the settings have, if any.
    pub fn of(settings: &Settings) -> Option<Self> {
        let is_set = |feel: &Self| feel.amounts().all(|(amount, value)| settings[amount] == value);
        Self::ALL.into_iter().find(is_set)
    }
}

//! What each effect sounds like.

use super::voice::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Focus,
    Press,
    Back,
    Warning,
    Pause,
    Count,
    Go,
    Move,
    SoftDrop,
    Turn,
    Hold,
    Lock,
    HardDrop,
    Refused,
    /// A move in 2048.
    Slide,
    /// Fusion's slide of the whole well.
    Shove,
    /// Two tiles merge. The new tile is 2 to the `power`, and a chain's first step is 1.
    Merge {
        power: u8,
        chain: u8,
    },
    /// A new best tile, 2 to the `power`, climbs the ladder. It sounds together with a merge.
    BestTile {
        power: u8,
    },
    Clear {
        rows: u8,
    },
    Fuse,
    /// A row fused with little lost. It sounds together with `Fuse`.
    CleanFuse,
    Spin,
    Combo {
        clears: u8,
    },
    EmptyWell,
    SlideEarned,
    Level,
    Danger,
    Undo,
    Redo,
    Thaw,
    WildMerge,
    AnchorRaised,
    /// An anchor goes with its row.
    AnchorCleared,
    /// An ember's count drops. `is_last` says that one piece is left.
    EmberBurn {
        is_last: bool,
    },
    EmberPutOut,
    /// An ember turns to stone.
    Harden,
    /// Stones go with their row.
    Crumble,
    StonesSent,
    StonesLand,
    FloorRise,
    /// Ascent offers a choice.
    Offer,
    Chosen,
    /// A star stamps in on the results. `number` goes from 1 to 3.
    Star {
        number: u8,
    },
    /// The Journey ends.
    Fanfare,
    /// A line of the results appears.
    Tally,
    /// A medal stamps in on the results. `rank` goes from 0 for the least to 3 for the best.
    Medal {
        rank: u8,
    },
    Achievement,
    Goal,
    Finish,
    Record,
    GameOver,
}

/// The highest degree that an effect rises to, which is A6. Anything higher gets shrill.
const TOP_DEGREE: i32 = 14;

/// In place of a degree, this lets the note before it last longer. At the start it is a rest.
const HOLD: i8 = i8::MIN;

#[rustfmt::skip]
const FANFARE: &[i8] = &[
    3, 3, 5, HOLD, 7, HOLD, 8, HOLD, HOLD, 7, 9, HOLD, 8, HOLD, HOLD, HOLD,
    6, 7, 8, HOLD, 11, HOLD, 10,
];

/// A run of notes in one timbre.
pub(super) struct Recipe {
    /// The most that the notes' envelopes add up to.
    pub peak: f32,
    timbre: Timbre,
    /// The notes, as steps of the pentatonic scale C D E G A, which lies in every tune's key. 0 is
    /// middle C.
    degrees: &'static [i8],
    raised_by: i32,
    /// Whether a second voice goes along, three degrees lower.
    has_harmony: bool,
    millis_apart: u16,
    last_note_millis: u16,
}

impl Effect {
    pub(super) fn recipe(self) -> Recipe {
        let run = |peak, timbre, degrees, millis_apart, last_note_millis| Recipe {
            peak,
            timbre,
            degrees,
            raised_by: 0,
            has_harmony: false,
            millis_apart,
            last_note_millis,
        };
        let raised = |by: i32, most, recipe| Recipe { raised_by: by.clamp(0, most), ..recipe };
        let bent = |bend, timbre| Timbre { bend, ..timbre };
        match self {
            Self::Focus => run(0.03, WOOD, &[9], 0, 45),
            Self::Press => run(0.08, PLUCK, &[5, 8], 45, 140),
            Self::Back => run(0.07, PLUCK, &[6, 3], 45, 140),
            Self::Warning => run(0.08, REED, &[4, 4], 130, 150),
            Self::Pause => run(0.08, KEYS, &[8, 5, 3], 70, 260),
            Self::Count => run(0.1, BELL, &[5], 0, 220),
            Self::Go => run(0.13, BELL, &[8, 10], 0, 450),
            Self::Move => run(0.025, WOOD, &[6], 0, 30),
            Self::SoftDrop => run(0.018, bent(0.8, PLUCK), &[4], 0, 28),
            Self::Turn => run(0.04, bent(1.3, PLUCK), &[7], 0, 55),
            Self::Hold => run(0.05, WOOD, &[8, 4, 6], 35, 90),
            Self::Lock => run(0.06, THUD, &[2], 0, 70),
            Self::HardDrop => run(0.09, THUD, &[-1], 0, 140),
            Self::Refused => run(0.05, bent(0.94, REED), &[3, 2], 60, 80),
            Self::Slide => run(0.04, bent(1.4, AIR), &[7], 0, 100),
            Self::Shove => run(0.09, bent(0.4, AIR), &[8, 1], 30, 260),
            Self::Merge { power, chain } => {
                // A grace note tells a chain from a larger tile of the same pitch.
                let degrees: &[i8] = if chain > 1 { &[-1, 0] } else { &[0] };
                let steps = i32::from(power) - 2 + i32::from(chain) - 1;
                raised(steps, TOP_DEGREE, run(0.11, PLUCK, degrees, 25, 260))
            }
            Self::BestTile { power } => {
                // It ends two notes above a plain merge of that tile, and rings after it.
                raised(i32::from(power) - 3, TOP_DEGREE - 3, run(0.06, BELL, &[2, 0, 3], 60, 340))
            }
            Self::Clear { rows: 0..=1 } => run(0.08, KEYS, &[5, 7], 55, 260),
            Self::Clear { rows: 2 } => run(0.085, KEYS, &[5, 7, 8], 55, 280),
            Self::Clear { rows: 3 } => run(0.09, KEYS, &[5, 7, 8, 10], 55, 320),
            Self::Clear { .. } => run(0.1, KEYS, &[3, 5, 7, 8, 10, 12], 50, 420),
            Self::Fuse => run(0.08, HORN, &[0, 3, 6, 9], 40, 240),
            Self::CleanFuse => run(0.05, BELL, &[11, 13, 12, 14], 40, 300),
            Self::Spin => run(0.04, FLUTE, &[9, 11, 9, 13], 40, 140),
            Self::Combo { clears } => {
                raised(i32::from(clears) - 1, TOP_DEGREE - 7, run(0.04, WOOD, &[7, 7], 90, 180))
            }
            Self::EmptyWell => run(0.055, BELL, &[14, 13, 12, 10, 12, 13], 75, 450),
            Self::SlideEarned => run(0.05, BELL, &[6, 9, 11], 70, 300),
            Self::Level => run(0.07, REED, &[3, 6, 8, 11], 85, 300),
            Self::Danger => run(0.06, HORN, &[2, 1, 2, 1], 130, 200),
            Self::Undo => run(0.05, bent(0.67, FLUTE), &[8], 0, 120),
            Self::Redo => run(0.05, bent(1.5, FLUTE), &[5], 0, 120),
            Self::Thaw => {
                run(0.06, Timbre { breath: 260.0, ..GLASS }, &[14, 12, 13, 11, 9], 24, 200)
            }
            Self::WildMerge => run(0.055, GLASS, &[7, 8, 9, 10, 11, 12, 13, 14], 22, 260),
            Self::AnchorRaised => {
                run(0.07, Timbre { brightness: 0.3, ..METAL }, &[-1, 4], 110, 520)
            }
            Self::AnchorCleared => run(0.06, bent(0.5, METAL), &[4, 1], 70, 300),
            Self::EmberBurn { is_last: false } => run(0.035, CRACKLE, &[11, 9], 35, 50),
            Self::EmberBurn { is_last: true } => {
                run(0.06, Timbre { breath: 220.0, ..REED }, &[9, 12, 9, 12], 60, 110)
            }
            Self::EmberPutOut => {
                run(0.05, Timbre { breath: 5000.0, bend: 1.8, ..AIR }, &[14], 0, 380)
            }
            Self::Harden => run(0.08, bent(0.8, GROWL), &[1, -1, -4], 75, 300),
            Self::Crumble => run(0.07, RUBBLE, &[3, 0, 1, -2, -1, -4], 38, 160),
            Self::StonesSent => run(0.06, bent(2.6, AIR), &[1, 4], 50, 200),
            // The first knock comes as the stones land, and not as they set off.
            Self::StonesLand => run(0.09, RUBBLE, &[HOLD, HOLD, HOLD, -3, -5, -4], 60, 170),
            Self::FloorRise => {
                run(0.09, Timbre { breath: 160.0, bend: 1.5, attack: 0.08, ..GROWL }, &[-5], 0, 340)
            }
            Self::Offer => run(0.08, FLUTE, &[4, 7, 9, 11], 120, 520),
            Self::Chosen => Recipe { has_harmony: true, ..run(0.09, KEYS, &[8, 12], 90, 420) },
            Self::Star { number } => {
                raised(2 * (i32::from(number) - 1), 4, run(0.1, GLASS, &[5, 7, 9], 30, 460))
            }
            Self::Fanfare => Recipe { has_harmony: true, ..run(0.15, BRASS, FANFARE, 115, 1100) },
            Self::Tally => run(0.045, BELL, &[11], 0, 90),
            Self::Medal { rank } => {
                raised(2 * i32::from(rank), 6, run(0.11, METAL, &[-2, 3, 5, 7], 22, 420))
            }
            Self::Achievement => run(0.08, METAL, &[6, 9, 8, 11, 10, 13], 70, 600),
            Self::Goal => run(0.09, HORN, &[5, 6, 8, 7, 9, 10], 105, 600),
            Self::Finish => run(0.1, HORN, &[3, 7, 6, 9, 8, 10], 140, 700),
            Self::Record => run(0.08, REED, &[8, 10, 12, 9, 11, 13, 12], 90, 650),
            Self::GameOver => run(0.1, HORN, &[7, 5, 6, 2, -1], 190, 750),
        }
    }

    pub(super) fn voices(self) -> Vec<Voice> {
        let Recipe {
            peak,
            timbre,
            degrees,
            raised_by,
            has_harmony,
            millis_apart,
            last_note_millis,
        } = self.recipe();
        let (apart, last) = (f32::from(millis_apart) / 1e3, f32::from(last_note_millis) / 1e3);
        let mut voices = Vec::new();
        for (place, &degree) in degrees.iter().enumerate().filter(|(_, degree)| **degree != HOLD) {
            let held = degrees[place + 1..].iter().take_while(|&&next| next == HOLD).count();
            // Notes that hardly overlap can each be louder under the same peak.
            let rings = place + 1 == degrees.len() || millis_apart == 0;
            let seconds = if rings { last } else { apart * (1.2 + timbre.damping + held as f32) };
            for lower in [0, 3].into_iter().take(1 + usize::from(has_harmony)) {
                let degree = i32::from(degree) + raised_by - lower;
                let key =
                    60 + 12 * degree.div_euclid(5) + [0, 2, 4, 7, 9][degree.rem_euclid(5) as usize];
                voices.push(Voice::new(timbre, key, 1.0, apart * place as f32, seconds));
            }
        }
        let gain = peak / ceiling(&voices, 0);
        voices.iter_mut().for_each(|voice| voice.gain = gain);
        voices
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn render(self) -> Vec<f32> {
        let mut clip = Vec::new();
        for mut voice in self.voices() {
            let end = voice.end as usize;
            clip.resize(clip.len().max(end), 0.0);
            for sample in &mut clip[..end] {
                *sample += voice.sample();
            }
        }
        clip
    }
}

/// Returns the most that the voices' envelopes add up to from the sample `age` on.
pub(super) fn ceiling(voices: &[Voice], age: u32) -> f32 {
    // Between crests every envelope is straight or sags, so the sum is highest at one of them.
    let sum = |at| voices.iter().map(|voice| voice.envelope(at) * voice.gain).sum();
    voices.iter().map(|voice| sum(voice.crest.max(age))).fold(sum(age), f32::max)
}

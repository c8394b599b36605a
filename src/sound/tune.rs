//! The four pieces, as text.
//!
//! A word is an eighth note: a pitch such as `bb4` or `f#5`, `-` to hold it, `.` to rest, or digits
//! for notes of the bar's chord (0 is the bass, and 4 to 7 are 0 to 3 an octave up). A part repeats
//! when its text runs out. Bars 1 to 8 are the A section and 9 to 16 the B section.

use super::voice::*;

pub const LAYERS: u8 = 4;
pub const STEPS_PER_BAR: usize = 8;
pub const BARS: usize = 16;
/// A loop goes through the bars twice, with the melody in another timbre the second time.
pub const STEPS: usize = 2 * BARS * STEPS_PER_BAR;
const DRUM_SECONDS: f32 = 0.12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tune {
    #[default]
    Menu,
    Fusion,
    Blocks,
    Twenty48,
}

impl Tune {
    pub(super) fn score(self) -> &'static Score {
        match self {
            Self::Menu => &MENU,
            Self::Fusion => &FUSION,
            Self::Blocks => &BLOCKS,
            Self::Twenty48 => &TWENTY48,
        }
    }
}

pub struct Score {
    beats_per_minute: f32,
    /// How late an offbeat is, in eighth notes.
    swing: f32,
    /// Evens out the tunes' loudness.
    gain: f32,
    leads: [Timbre; 2],
    pub chords: &'static str,
    pub melody: &'static str,
    bass: &'static str,
    arpeggio: &'static str,
    kick: &'static str,
    brush: &'static str,
    bells: &'static str,
    shaker: &'static str,
}

impl Score {
    pub fn seconds_of(&self, step: usize) -> f32 {
        let swing = if step.is_multiple_of(2) { self.swing } else { -self.swing };
        30.0 / self.beats_per_minute * (1.0 + swing)
    }

    /// Starts the notes of an eighth, each with its layer counted from 0.
    pub fn play(&self, step: usize, start: &mut dyn FnMut(usize, Voice)) {
        let bar = step / STEPS_PER_BAR;
        let chord = words(self.chords).cycle().skip(bar * 4);
        let accent = if step.is_multiple_of(2) { 1.0 } else { 0.85 };
        // `rings` is the seconds that a note lasts after its written end. A drum has none.
        for (layer, text, timbre, gain, rings) in [
            (0, self.melody, self.leads[bar / BARS], 0.062, Some(0.22)),
            (0, self.bass, BASS, 0.06, Some(0.06)),
            (0, "123 - - - - - - -", PAD, 0.024, Some(0.6)),
            (1, self.arpeggio, PLUCK, 0.042, Some(0.35)),
            (2, self.kick, KICK, 0.05, None),
            (2, self.brush, BRUSH, 0.032, None),
            (3, self.bells, BELL, 0.03, Some(0.5)),
            (3, self.shaker, BRUSH, 0.009, None),
        ] {
            let mut rest = words(text).cycle().skip(step);
            let Some(word) = rest.next() else { continue };
            let held = rest.take_while(|&word| word == "-").count();
            let written: f32 = (step..=step + held).map(|step| self.seconds_of(step)).sum();
            let seconds = rings.map_or(DRUM_SECONDS, |rings| written + rings);
            let gain = gain * accent * self.gain;
            let mut strike = |key| start(layer, Voice::new(timbre, key, gain, 0.0, seconds));
            key(word).into_iter().for_each(&mut strike);
            for digit in word.chars().map_while(|digit| digit.to_digit(8)) {
                let note = chord.clone().nth(digit as usize % 4).and_then(key);
                note.into_iter().for_each(|key| strike(key + digit as i32 / 4 * 12));
            }
        }
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_ascii_whitespace().filter(|&word| word != "|")
}

/// The MIDI number of a pitch.
pub fn key(word: &str) -> Option<i32> {
    let (letter, shift, octave) = match *word.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"c_d_ef_g_a_b".iter().position(|&name| name == letter)? as i32;
    Some(semitone + shift + 12 * (char::from(octave).to_digit(10)? as i32 + 1))
}

/// F major, calm and warm.
const MENU: Score = Score {
    beats_per_minute: 76.0,
    swing: 0.0,
    gain: 1.9,
    leads: [KEYS, FLUTE],
    chords: "
        f2 a3 c4 e4 | a2 g3 c4 e4 | bb2 a3 d4 f4 | c3 g3 c4 e4
        d3 a3 c4 f4 | a2 g3 c4 e4 | g2 bb3 d4 f4 | c3 g3 c4 e4
        bb2 a3 d4 f4 | c3 g3 c4 e4 | a2 g3 c4 e4 | d3 a3 c4 f4
        g2 bb3 d4 f4 | a2 a3 c4 f4 | bb2 a3 d4 f4 | c3 g3 bb3 e4",
    melody: "
        a4 - - c5 g5 - f5 - | e5 - - - c5 - . . | d5 - - f5 a5 - f5 d5 | e5 - g5 - - - . .
        f5 - - e5 d5 - a4 - | c5 - - e5 - - g4 a4 | bb4 - d5 - f5 - - d5 | c5 - - - - - . .
        . . f5 g5 a5 - - f5 | g5 - - e5 c5 - - - | . . e5 g5 c6 - - g5 | a5 - - f5 d5 - - -
        . . d5 f5 bb5 - a5 g5 | a5 - - c5 f5 - - - | d5 - f5 - a4 - bb4 - | g4 - - - - - . .",
    bass: "0 - - - - - 0 -",
    arpeggio: ". 1 2 3 5 3 2 . | . 1 3 2 5 . 3 2",
    kick: "a2 . . . . . . . | a2 . . . . a2 . .",
    brush: ". . . . a5 . . .",
    bells: ". . 7 - . . 6 - | . . . 5 - . 7 -",
    shaker: ". . c8 . . . c8 d8",
};

/// G major, bright and curious: phrases end on a question, and F sharp floats over C.
const FUSION: Score = Score {
    beats_per_minute: 108.0,
    swing: 0.0,
    gain: 1.93,
    leads: [BELL, KEYS],
    chords: "
        g2 b3 d4 a4 | e2 b3 d4 g4 | c3 b3 e4 g4 | c3 a3 d4 f#4
        b2 b3 d4 g4 | e2 b3 e4 g4 | a2 c4 e4 g4 | d3 a3 d4 g4
        e2 b3 e4 g4 | c3 c4 e4 g4 | e2 b3 e4 g4 | b2 a3 d4 f#4
        c3 b3 e4 g4 | c3 a3 d4 f#4 | a2 c4 e4 g4 | d3 a3 d4 f#4",
    melody:
        "
        d5 . g5 a5 - d5 b5 - | g5 - e5 . b4 d5 e5 - | e5 . g5 b5 - e5 g5 - | f#5 - d5 a5 - - . .
        d5 . g5 a5 - d5 b5 - | d6 - b5 . g5 a5 b5 - | c6 - a5 e5 - g5 e5 d5 | a5 - - - - . . .
        b5 - - g5 - - e5 f#5 | g5 - - c5 - - . . | b5 - - g5 - - e5 g5 | a5 - - d5 - - . .
        . e5 g5 b5 c6 - b5 g5 | . d5 f#5 a5 b5 - a5 f#5 | e5 - c5 e5 - g5 - e5 | f#5 - a4 - - . . .",
    bass: "0 - . 0 - . 4 .",
    arpeggio: "1 2 3 1 2 3 5 3 | 1 2 3 1 5 3 2 .",
    kick: "a2 . . . a2 . . .",
    brush: ". . c6 . . . c6 . | . . c6 . . c6 . c6",
    bells: ". 7 . . 6 . . 5 | . 6 . . 7 - . .",
    shaker: ". d8 c8 d8",
};

/// D minor, driving: the melody leans in threes against a bass in eighths.
const BLOCKS: Score = Score {
    beats_per_minute: 136.0,
    swing: 0.0,
    gain: 1.42,
    leads: [REED, HORN],
    chords: "
        d2 a3 d4 f4 | d2 a3 c4 f4 | bb2 bb3 d4 f4 | c3 g3 c4 e4
        d2 a3 d4 f4 | f2 a3 c4 f4 | g2 bb3 d4 f4 | a2 a3 c4 e4
        bb2 bb3 d4 f4 | f2 a3 c4 f4 | g2 bb3 d4 g4 | d2 a3 d4 f4
        bb2 bb3 d4 f4 | c3 c4 e4 g4 | g2 bb3 d4 g4 | a2 a3 d4 e4",
    melody: "
        d5 - . d5 a5 - g5 a5 | - - f5 - c5 d5 - . | d5 - . d5 bb5 - a5 f5 | g5 - - e5 - - c5 .
        d5 - . d5 a5 - g5 a5 | - - c6 - a5 f5 - . | g5 - - d5 - - f5 g5 | e5 - - - . a4 c5 e5
        f5 - - - - d5 f5 bb5 | a5 - - - - . c5 f5 | g5 - - bb5 - - d5 g5 | f5 - - - d5 - . .
        f5 - - - - d5 f5 bb5 | c6 - - g5 - - e5 g5 | bb5 - - g5 - - d5 - | e5 - - a4 - - c5 -",
    bass: "0 0 4 0 0 4 0 4",
    arpeggio: "3 1 2 3 1 2 3 2",
    kick: "a2 . a2 . a2 . a2 .",
    brush: ". . g5 . . . g5 . | . . g5 . . . g5 a5",
    bells: ". 57 . . . 6 . 7",
    shaker: ". d8 . d8 . d8 c8 d8",
};

/// C major, relaxed and swung.
const TWENTY48: Score = Score {
    beats_per_minute: 88.0,
    swing: 0.26,
    gain: 2.05,
    leads: [KEYS, BELL],
    chords: "
        c3 g3 b3 e4 | a2 g3 c4 e4 | d3 a3 c4 f4 | g2 a3 c4 f4
        e2 g3 b3 d4 | a2 g3 c4 e4 | f2 a3 c4 e4 | g2 g3 b3 e4
        f2 a3 c4 e4 | e2 g3 b3 d4 | d3 a3 c4 f4 | c3 g3 b3 e4
        f2 a3 c4 e4 | a2 g3 c4 e4 | d3 a3 c4 f4 | g2 g3 b3 f4",
    melody: "
        . g4 b4 e5 - - d5 e5 | - - c5 - a4 - . . | . a4 c5 f5 - - e5 c5 | d5 - - - - - . .
        . b4 d5 g5 - - e5 g5 | - - e5 - c5 - . a4 | c5 - e5 a4 - - c5 e5 | d5 - - - - - . .
        a5 - - e5 - g5 a5 - | g5 - - d5 - - . . | f5 - - c5 - e5 f5 - | e5 - - b4 - - . .
        . c5 e5 a5 - - g5 e5 | g5 - e5 c5 - - . . | d5 - f5 a4 - - c5 - | b4 - d5 - - - . .",
    bass: "0 - - 0 - - 4 . | 0 - - - . 4 0 -",
    arpeggio: ". . 13 . . 23 - . | . 1 2 . 13 - . 2",
    kick: "a2 . . . . a2 . .",
    brush: ". . e5 . . . e5 .",
    bells: ". . . . 7 6 5 - | . . . . . 6 7 -",
    shaker: "c8 . c8 d8",
};

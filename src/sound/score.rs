//! How a tune is written down, and which notes that makes at each step.
//!
//! A word is an eighth note, or step: a pitch such as `bb4` or `f#5`, `-` to hold it, `.` to rest,
//! or digits for notes of the bar's chord (0 is the bass, and 4 to 7 are 0 to 3 an octave up).

use super::voice::*;

pub const LAYERS: u8 = 4;
pub const STEPS_PER_BAR: usize = 8;
const DRUM_SECONDS: f32 = 0.12;
/// The pitch of the heartbeat. It is D3, which is low enough to stay out of the echo.
const HEART_KEY: i32 = 50;

/// A bass under D2 would be lost on a small speaker, so it goes up an octave.
const LOWEST_KEY: i32 = 38;

/// A part's words from the current step on.
type Words<'a> = &'a mut dyn Iterator<Item = &'static str>;

pub struct Score {
    pub beats_per_minute: f32,
    /// How late an offbeat is, in eighth notes.
    pub swing: f32,
    /// The gain that evens out the tunes' loudness.
    pub gain: f32,
    pub arrangement: Arrangement,
    pub form: &'static [Section],
}

/// The key, the mode and the voices that a tune is played in.
#[derive(Clone, Copy)]
pub struct Arrangement {
    /// How far all but the drums are moved from the written key.
    pub semitones: i32,
    pub inflections: &'static [Inflection],
    /// The sections take these leads in turn. Without any, each has its own.
    pub leads: &'static [Timbre],
    pub bass: Timbre,
    pub pad: Timbre,
    pub arpeggio: Timbre,
    pub kick: Timbre,
    pub bells: Timbre,
}

pub const AS_WRITTEN: Arrangement = Arrangement {
    semitones: 0,
    inflections: &[],
    leads: &[],
    bass: BASS,
    pad: PAD,
    arpeggio: PLUCK,
    kick: KICK,
    bells: BELL,
};

/// Moves one written note, in every octave, by semitones. It holds only over these chords, since
/// it would make others diminished.
pub struct Inflection {
    pub over: &'static [&'static str],
    pub note: &'static str,
    pub by: i32,
    /// A bar whose melody has any of these words stays as it is, since they would grate.
    pub unless: &'static [&'static str],
}

impl Arrangement {
    /// Returns the key that is played for one that is written in this bar.
    pub fn played(&self, written: i32, (chord, melody): (&str, &str)) -> i32 {
        let applies = |inflection: &&Inflection| {
            inflection.over.contains(&chord)
                && !inflection.unless.iter().any(|words| melody.contains(words))
                && key(inflection.note).is_some_and(|key| key % 12 == written % 12)
        };
        let played =
            written + self.semitones + self.inflections.iter().find(applies).map_or(0, |it| it.by);
        if played < LOWEST_KEY { played + 12 } else { played }
    }
}

pub struct Section {
    pub lead: Timbre,
    pub groove: &'static Groove,
    /// Each bar's chord and melody.
    pub bars: &'static [(&'static str, &'static str)],
}

/// The accompaniment of a section. Each text repeats when it runs out.
pub struct Groove {
    pub bass: &'static str,
    pub arpeggio: &'static str,
    pub kick: &'static str,
    pub brush: &'static str,
    pub bells: &'static str,
    pub shaker: &'static str,
}

/// The notes that fade in and out together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Melody,
    Bass,
    Pad,
    Arpeggio,
    Drums,
    Sparkle,
    Heartbeat,
}

impl Part {
    pub const ALL: [Self; 7] = {
        use Part::*;
        [Melody, Bass, Pad, Arpeggio, Drums, Sparkle, Heartbeat]
    };
}

pub struct Note {
    pub part: Part,
    pub key: i32,
    timbre: Timbre,
    gain: f32,
    delay: f32,
    pub seconds: f32,
}

impl Note {
    pub fn voice(&self) -> Voice {
        Voice::new(self.timbre, self.key, self.gain, self.delay, self.seconds)
    }
}

impl Score {
    /// Returns the number of steps in one loop.
    pub fn steps(&self) -> usize {
        self.form.iter().map(Section::steps).sum()
    }

    pub fn seconds_of(&self, step: usize) -> f32 {
        let swing = if step.is_multiple_of(2) { self.swing } else { -self.swing };
        30.0 / self.beats_per_minute * (1.0 + swing)
    }

    /// Finds the number of a step's section and its place there, so that no text is read from the
    /// tune's top.
    fn locate(&self, mut step: usize) -> (usize, usize) {
        let mut place = 0;
        while step >= self.form[place].steps() {
            step -= self.form[place].steps();
            place = (place + 1) % self.form.len();
        }
        (place, step)
    }

    /// Starts the notes of one step, in every part.
    pub fn play(&self, step: usize, start: &mut dyn FnMut(Note)) {
        let (place, step) = self.locate(step);
        let (Section { lead, groove, bars }, voices) = (&self.form[place], &self.arrangement);
        let lead = voices.leads.iter().cycle().nth(place).unwrap_or(lead);
        let bars = &bars[step / STEPS_PER_BAR..];
        let accent = if step.is_multiple_of(2) { 1.0 } else { 0.85 };
        // `rings` is the seconds that a note lasts after its written end. A drum has none.
        let mut read = |part, rest: Words, timbre, gain: f32, rings: Option<f32>| {
            let Some(word) = rest.next() else { return };
            let held = rest.take_while(|&word| word == "-").count();
            let written: f32 = (step..=step + held).map(|step| self.seconds_of(step)).sum();
            let seconds = rings.map_or(DRUM_SECONDS, |rings| written + rings);
            let gain = gain * accent * self.gain;
            let mut strike = |key| {
                let key = if rings.is_some() { voices.played(key, bars[0]) } else { key };
                start(Note { part, key, timbre, gain, delay: 0.0, seconds })
            };
            key(word).into_iter().for_each(&mut strike);
            for digit in word.chars().map_while(|digit| digit.to_digit(8)) {
                let note = words(bars[0].0).nth(digit as usize % 4).and_then(key);
                note.into_iter().for_each(|key| strike(key + digit as i32 / 4 * 12));
            }
        };
        let mut melody = bars.iter().flat_map(|bar| words(bar.1)).skip(step % STEPS_PER_BAR);
        read(Part::Melody, &mut melody, *lead, 0.062, Some(0.22));
        for (part, text, timbre, gain, rings) in [
            (Part::Bass, groove.bass, voices.bass, 0.06, Some(0.06)),
            (Part::Pad, "123 - - - - - - -", voices.pad, 0.024, Some(0.6)),
            (Part::Arpeggio, groove.arpeggio, voices.arpeggio, 0.042, Some(0.35)),
            (Part::Drums, groove.kick, voices.kick, 0.05, None),
            (Part::Drums, groove.brush, BRUSH, 0.032, None),
            (Part::Sparkle, groove.bells, voices.bells, 0.03, Some(0.5)),
            (Part::Sparkle, groove.shaker, BRUSH, 0.009, None),
        ] {
            read(part, &mut words(text).cycle().skip(step), timbre, gain, rings);
        }
        if step.is_multiple_of(2) {
            // A heart beats twice, and the second time more softly.
            for (gain, delay) in [(0.17, 0.0), (0.11, self.seconds_of(step) * 2.0 / 3.0)] {
                let part = Part::Heartbeat;
                start(Note { part, key: HEART_KEY, timbre: HEART, gain, delay, seconds: 0.16 });
            }
        }
    }
}

impl Section {
    fn steps(&self) -> usize {
        self.bars.len() * STEPS_PER_BAR
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_ascii_whitespace().filter(|&word| word != "|")
}

/// Returns the MIDI number of a pitch.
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

//! The tune of Blocks is a deep teal night in D minor, leaning in threes against a driving bass.

use super::chords::*;
use crate::sound::{score::*, voice::*};

pub const SCORE: Score = Score {
    beats_per_minute: 136.0,
    swing: 0.0,
    gain: 1.45,
    arrangement: AS_WRITTEN,
    form: &[
        INTRO,
        THEME,
        ANSWER,
        SONG,
        EPISODE,
        BRIGHT_THEME,
        BRIDGE,
        CLIMB,
        LAST_SONG,
        LAST_THEME,
    ],
};

const DRIVING: Groove = Groove {
    bass: "0 0 4 0 0 4 0 4",
    arpeggio: "3 1 2 3 1 2 3 2",
    kick: "a2 . a2 . a2 . a2 .",
    brush: ". . g5 . . . g5 . | . . g5 . . . g5 a5",
    bells: ". 57 . . . 6 . 7",
    shaker: ". d8 . d8 . d8 c8 d8",
};

const SOARING: Groove = Groove {
    bass: "0 0 0 4 0 0 4 0",
    arpeggio: "1 2 3 5 3 2 3 5 | 1 2 3 5 6 5 3 2",
    bells: ". . 7 . 6 . 5 . | . . 6 . . 7 - .",
    ..DRIVING
};

const PROWLING: Groove = Groove {
    bass: "0 - 0 0 - 0 4 0 | 0 - 0 4 - 0 0 4",
    arpeggio: "13 . . 23 . . 13 . | . . 1 2 3 5 3 2",
    kick: "a2 . . a2 . . a2 . | a2 . . a2 a2 . . .",
    ..DRIVING
};

const COASTING: Groove = Groove {
    bass: "0 - - 0 - - 0 -",
    arpeggio: "1 2 3 5",
    kick: "a2 . . . . . a2 .",
    brush: ". . . . g5 . . .",
    ..DRIVING
};

const INTRO: Section = Section {
    lead: REED,
    groove: &DRIVING,
    bars: &[
        (D_MIN, "d5 . . d5 . . a4 ."),
        (D_MIN_OVER_C, "d5 . . d5 . . f5 ."),
        (B_FLAT, "d5 . . d5 . . bb4 ."),
        (A_MIN, "c5 - - e5 - - . ."),
    ],
};

const THEME: Section = Section {
    lead: REED,
    groove: &DRIVING,
    bars: &[
        (D_MIN, "d5 - . d5 a5 - g5 a5"),
        (D_MIN_OVER_C, "- - f5 - c5 d5 - ."),
        (B_FLAT, "d5 - . d5 bb5 - a5 f5"),
        (C, "g5 - - e5 - - c5 ."),
        (D_MIN, "d5 - . d5 a5 - g5 a5"),
        (F, "- - c6 - a5 f5 - ."),
        (G_MIN7, "g5 - - d5 - - f5 g5"),
        (A_MIN, "e5 - - - . a4 c5 e5"),
    ],
};

/// The theme's figure moves to other chords, and closes on D.
const ANSWER: Section = Section {
    lead: REED,
    groove: &DRIVING,
    bars: &[
        (D_MIN, "d5 - . d5 a5 - g5 a5"),
        (F, "- - c6 - a5 g5 f5 ."),
        (G_MIN7, "g5 - . g5 bb5 - a5 f5"),
        (D_MIN, "a5 - - f5 - - d5 ."),
        (B_FLAT, "bb4 - . bb4 f5 - e5 f5"),
        (G_MIN7, "- - g5 - f5 d5 - ."),
        (A_MIN, "e5 - - c5 - - a4 c5"),
        (D_MIN, "d5 - - - - - . ."),
    ],
};

/// Long notes ride on top of the beat.
const SONG: Section = Section {
    lead: HORN,
    groove: &SOARING,
    bars: &[
        (B_FLAT, "f5 - - - - d5 f5 bb5"),
        (F, "a5 - - - - . c5 f5"),
        (G_MIN, "g5 - - bb5 - - d5 g5"),
        (D_MIN, "f5 - - - d5 - . ."),
        (B_FLAT, "f5 - - - - d5 f5 bb5"),
        (C, "c6 - - g5 - - e5 g5"),
        (G_MIN, "bb5 - - g5 - - d5 -"),
        (A_SUS, "e5 - - a4 - - c5 -"),
    ],
};

/// A low riff starts off the beat, and leaves gaps for the bass.
const EPISODE: Section = Section {
    lead: KEYS,
    groove: &PROWLING,
    bars: &[
        (G_MIN7, ". g4 bb4 . d5 . bb4 d5"),
        (G_MIN7, "f5 - d5 - . . . ."),
        (D_MIN, ". a4 d5 . f5 . d5 f5"),
        (D_MIN_OVER_C, "a5 - f5 - . . . ."),
        (B_FLAT_MAJ7, ". bb4 d5 . f5 . a5 f5"),
        (C, "g5 - e5 . c5 . e5 g5"),
        (A_MIN7, "a5 - - g5 - - e5 -"),
        (A_SUS, "d5 - - e5 - - . ."),
    ],
};

/// The theme leans towards F major.
const BRIGHT_THEME: Section = Section {
    lead: REED,
    groove: &DRIVING,
    bars: &[
        (B_FLAT_MAJ7, "d5 - . d5 a5 - g5 a5"),
        (G_MIN7, "bb5 - f5 - d5 f5 - ."),
        (C, "e5 - . e5 c6 - bb5 g5"),
        (F, "a5 - - f5 - - c5 ."),
        (G_MIN, "d5 - . d5 bb5 - a5 bb5"),
        (B_FLAT, "- - d6 - bb5 f5 - ."),
        (C, "g5 - - e5 - - c5 e5"),
        (A_SUS, "a5 - - - - - . ."),
    ],
};

const BRIDGE: Section = Section {
    lead: FLUTE,
    groove: &COASTING,
    bars: &[
        (B_FLAT_MAJ7, "a5 - - - f5 - - -"),
        (A_MIN7, "g5 - - - c5 - - -"),
        (G_MIN7, "d5 - - - bb4 - - -"),
        (A_SUS, "a4 - - - - - . ."),
    ],
};

/// The episode's riff rises over a bass that walks up the scale.
const CLIMB: Section = Section {
    lead: KEYS,
    groove: &PROWLING,
    bars: &[
        (D_MIN, ". a4 d5 . f5 . d5 f5"),
        (C_OVER_E, "g5 - e5 - . c5 e5 ."),
        (F, ". c5 f5 . a5 . f5 a5"),
        (G_MIN, "bb5 - g5 - . d5 g5 ."),
        (A_MIN7, ". e5 g5 . a5 . g5 a5"),
        (B_FLAT, "bb5 - f5 . d5 . f5 bb5"),
        (C_SUS, "c6 - - g5 - - f5 -"),
        (C, "e5 - - g5 - - . ."),
    ],
};

/// The song returns over minor chords, and goes higher.
const LAST_SONG: Section = Section {
    lead: HORN,
    groove: &SOARING,
    bars: &[
        (G_MIN7, "f5 - - - - d5 f5 bb5"),
        (D_MIN, "a5 - - - - f5 a5 d6"),
        (F, "c6 - - a5 - - f5 a5"),
        (C, "g5 - - - e5 - . ."),
        (B_FLAT, "f5 - - - - d5 f5 bb5"),
        (G_MIN, "d6 - - bb5 - - g5 bb5"),
        (A_SUS, "a5 - - e5 - - d5 -"),
        (A_MIN, "e5 - - - . e5 c5 a4"),
    ],
};

/// The theme winds down into the intro.
const LAST_THEME: Section = Section {
    lead: REED,
    groove: &DRIVING,
    bars: &[
        (D_MIN, "d5 - . d5 a5 - g5 a5"),
        (B_FLAT_MAJ7, "- - f5 - d5 f5 - ."),
        (G_MIN7, "g5 - . g5 d6 - c6 bb5"),
        (A_MIN7, "a5 - - e5 - - g5 ."),
        (B_FLAT, "f5 - . f5 bb5 - a5 f5"),
        (C, "g5 - . e5 c5 e5 - ."),
        (G_MIN7, "d5 - - bb4 - - g4 bb4"),
        (A_SUS, "a4 - - - - - . ."),
    ],
};

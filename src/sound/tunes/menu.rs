//! The menu's tune is calm and in F major, with a breath after every phrase.

use super::chords::*;
use crate::sound::{score::*, voice::*};

pub const SCORE: Score = Score {
    beats_per_minute: 76.0,
    swing: 0.0,
    gain: 1.9,
    arrangement: AS_WRITTEN,
    form: &[INTRO, THEME, SONG, EPISODE, BRIDGE, LAST_THEME],
};

const WALKING: Groove = Groove {
    bass: "0 - - - - - 0 -",
    arpeggio: ". 1 2 3 5 3 2 . | . 1 3 2 5 . 3 2",
    kick: "a2 . . . . . . . | a2 . . . . a2 . .",
    brush: ". . . . a5 . . .",
    bells: ". . 7 - . . 6 - | . . . 5 - . 7 -",
    shaker: ". . c8 . . . c8 d8",
};

const ROCKING: Groove = Groove {
    bass: "0 - - - 0 - - -",
    arpeggio: "1 . 3 2 . 3 5 . | 1 . 2 3 . 5 3 .",
    bells: ". . . 6 - . . . | . . . . . 7 6 -",
    ..WALKING
};

const STILL: Groove = Groove {
    bass: "0 - - - - - - -",
    arpeggio: ". 1 . 2 . 3 . 5",
    kick: "a2 . . . . . . .",
    ..WALKING
};

const INTRO: Section = Section {
    lead: KEYS,
    groove: &STILL,
    bars: &[
        (F_MAJ7, ". . . . c5 - a4 -"),
        (B_FLAT_MAJ7, "d5 - - - - - . ."),
        (G_MIN7, ". . . . d5 - bb4 -"),
        (C_SUS, "c5 - - - g4 - - ."),
    ],
};

const THEME: Section = Section {
    lead: KEYS,
    groove: &WALKING,
    bars: &[
        (F_MAJ7, "a4 - - c5 g5 - f5 -"),
        (A_MIN7, "e5 - - - c5 - . ."),
        (B_FLAT_MAJ7, "d5 - - f5 a5 - f5 d5"),
        (C, "e5 - g5 - - - . ."),
        (D_MIN7, "f5 - - e5 d5 - a4 -"),
        (A_MIN7, "c5 - - e5 - - g4 a4"),
        (G_MIN7, "bb4 - d5 - f5 - - d5"),
        (C, "c5 - - - - - . ."),
    ],
};

/// Each phrase starts late and reaches above the theme.
const SONG: Section = Section {
    lead: FLUTE,
    groove: &WALKING,
    bars: &[
        (B_FLAT_MAJ7, ". . f5 g5 a5 - - f5"),
        (C, "g5 - - e5 c5 - - -"),
        (A_MIN7, ". . e5 g5 c6 - - g5"),
        (D_MIN7, "a5 - - f5 d5 - - -"),
        (G_MIN7, ". . d5 f5 bb5 - a5 g5"),
        (F_OVER_A, "a5 - - c5 f5 - - -"),
        (B_FLAT_MAJ7, "d5 - f5 - a4 - bb4 -"),
        (C7, "g4 - - - - - . ."),
    ],
};

/// The tune turns to D minor, and stays low.
const EPISODE: Section = Section {
    lead: KEYS,
    groove: &ROCKING,
    bars: &[
        (D_MIN7, "d5 - a4 - - c5 d5 -"),
        (A_MIN7, "e5 - c5 - - - . ."),
        (B_FLAT_MAJ7, "d5 - bb4 - - d5 f5 -"),
        (F_OVER_A, "c5 - a4 - - - . ."),
        (G_MIN7, "bb4 - g4 - - bb4 d5 -"),
        (D_MIN7, "f5 - - e5 d5 - c5 -"),
        (B_FLAT_MAJ7, "d5 - - f5 - - a5 -"),
        (C, "g5 - - - e5 - . ."),
    ],
};

const BRIDGE: Section = Section {
    lead: BELL,
    groove: &STILL,
    bars: &[
        (G_MIN7, ". . g5 - d5 - - -"),
        (A_MIN7, ". . a5 - e5 - - -"),
        (B_FLAT_MAJ7, ". . bb5 - f5 - - d5"),
        (C_SUS, "g5 - f5 - c5 - - ."),
    ],
};

/// The theme climbs further, and at last comes home to F.
const LAST_THEME: Section = Section {
    lead: FLUTE,
    groove: &ROCKING,
    bars: &[
        (F_MAJ7, "a4 - - c5 g5 - f5 -"),
        (A_MIN7, "e5 - - g5 e5 - c5 -"),
        (G_MIN7, "d5 - - f5 bb5 - a5 f5"),
        (C, "g5 - - - - - . ."),
        (D_MIN7, "a5 - - g5 f5 - d5 -"),
        (F_OVER_A, "c5 - - f5 - - a4 c5"),
        (C7, "bb4 - c5 - e5 - - g4"),
        (F, "a4 - - - f4 - - ."),
    ],
};

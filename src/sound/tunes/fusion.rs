//! Fusion's tune is a violet dusk in E minor, where F sharp floats over C like the last light.

use super::chords::*;
use crate::sound::{score::*, voice::*};

pub const SCORE: Score = Score {
    beats_per_minute: 100.0,
    swing: 0.0,
    gain: 1.72,
    arrangement: AS_WRITTEN,
    form: &[INTRO, THEME, ANSWER, SONG, EPISODE, BRIDGE, LAST_SONG, LAST_THEME],
};

const DRIFTING: Groove = Groove {
    bass: "0 - . 0 - . 4 .",
    arpeggio: "1 2 3 1 2 3 5 3 | 1 2 3 1 5 3 2 .",
    kick: "a2 . . . a2 . . .",
    brush: ". . c6 . . . c6 . | . . c6 . . c6 . c6",
    bells: ". 7 . . 6 . . 5 | . 6 . . 7 - . .",
    shaker: ". d8 c8 d8",
};

const FLOWING: Groove = Groove {
    bass: "0 - - 0 0 - 4 0",
    arpeggio: "1 3 5 3 2 3 5 3 | 1 3 5 6 5 3 2 3",
    bells: ". . 6 - . 7 - . | . . . 5 - . 6 .",
    ..DRIFTING
};

const STEPPING: Groove = Groove {
    bass: "0 - . . 0 . 0 4 | 0 - . 4 . 0 - .",
    arpeggio: ". . 23 . . 13 . 2",
    kick: "a2 . . a2 . . a2 .",
    ..DRIFTING
};

const STILL: Groove = Groove {
    bass: "0 - - - - - 0 -",
    arpeggio: "1 . 2 3 . 5 . 3",
    kick: "a2 . . . . . . .",
    brush: ". . . . c6 . . .",
    ..DRIFTING
};

const INTRO: Section = Section {
    lead: BELL,
    groove: &STILL,
    bars: &[
        (E_MIN, ". . b5 - - g5 - -"),
        (C_MAJ7, ". . e5 - - b4 - -"),
        (A_MIN7, ". . a5 - - e5 - -"),
        (B_MIN7, "f#5 - - - d5 - . ."),
    ],
};

const THEME: Section = Section {
    lead: KEYS,
    groove: &DRIFTING,
    bars: &[
        (E_MIN7, "b4 . e5 f#5 - g5 d5 -"),
        (C_MAJ7, "e5 - - - b4 - . ."),
        (A_MIN7, "a4 . c5 d5 - e5 g5 -"),
        (B_MIN7, "f#5 - - - - . d5 ."),
        (E_MIN7, "b4 . e5 f#5 - g5 b5 -"),
        (D_OVER_C, "a5 - - f#5 - - d5 -"),
        (C_MAJ7, "e5 - g5 e5 - b4 - c5"),
        (D_SUS, "d5 - - - - - . ."),
    ],
};

/// The theme ended on a question, and this closes it.
const ANSWER: Section = Section {
    lead: BELL,
    groove: &DRIFTING,
    bars: &[
        (E_MIN7, "b4 . e5 f#5 - g5 d5 -"),
        (C_MAJ7, "e5 - - g5 b5 - g5 -"),
        (A_MIN7, "a5 . g5 e5 - c5 e5 -"),
        (G_OVER_B, "d5 - - - - . b4 ."),
        (C_MAJ7, "c5 . e5 f#5 - g5 b5 -"),
        (D, "a5 - - f#5 - - e5 d5"),
        (E_MIN, "e5 - - - - - b4 -"),
        (E_MIN7, "d5 - e5 - - . . ."),
    ],
};

/// Long notes sink from above, in G major.
const SONG: Section = Section {
    lead: FLUTE,
    groove: &FLOWING,
    bars: &[
        (G, "b5 - - - - a5 g5 d5"),
        (D, "f#5 - - - a5 - - ."),
        (A_MIN7, "c6 - - - - b5 a5 e5"),
        (E_MIN, "g5 - - - b5 - - ."),
        (C_MAJ7, ". e5 g5 b5 - - g5 e5"),
        (D_OVER_C, ". d5 f#5 a5 - - f#5 d5"),
        (A_MIN7, "e5 - c5 e5 - g5 - e5"),
        (D, "f#5 - - - - . . ."),
    ],
};

/// Short, low calls circle round A.
const EPISODE: Section = Section {
    lead: KEYS,
    groove: &STEPPING,
    bars: &[
        (A_MIN7, ". a4 c5 . e5 e5 - c5"),
        (D, "d5 - a4 - - . . ."),
        (A_MIN7, ". a4 c5 . e5 g5 - e5"),
        (D, "f#5 - d5 - - . . ."),
        (G_OVER_B, ". b4 d5 . g5 g5 - d5"),
        (C_MAJ7, "e5 - g5 - b5 - - a5"),
        (A_MIN7, "g5 - - e5 - - c5 -"),
        (B_MIN7, "b4 - - - - - . ."),
    ],
};

const BRIDGE: Section = Section {
    lead: BELL,
    groove: &STILL,
    bars: &[
        (C_MAJ7, "g5 - - - - - b4 -"),
        (D_OVER_C, "f#5 - - - - - a4 -"),
        (A_MIN7, "e5 - - - g5 - - -"),
        (D_SUS, "a5 - - - . d5 g5 a5"),
    ],
};

/// The song returns in the minor, and reaches the tune's highest note.
const LAST_SONG: Section = Section {
    lead: HORN,
    groove: &FLOWING,
    bars: &[
        (E_MIN7, "b5 - - - - a5 g5 d5"),
        (B_MIN7, "f#5 - - a5 b5 - - ."),
        (C_MAJ7, "c6 - - - - b5 g5 e5"),
        (G, "d5 - g5 - b5 - d6 -"),
        (A_MIN7, "c6 - - a5 - - e5 g5"),
        (B_MIN7, "b5 - - f#5 - - d5 f#5"),
        (C_MAJ7, "g5 - e5 g5 - b5 - g5"),
        (D, "a5 - - - f#5 - . ."),
    ],
};

/// The theme starts over C, and finds E only in its last bar.
const LAST_THEME: Section = Section {
    lead: KEYS,
    groove: &DRIFTING,
    bars: &[
        (C_MAJ7, "b4 . e5 f#5 - g5 d5 -"),
        (A_MIN7, "e5 - - - c5 - . ."),
        (D, "a4 . d5 e5 - f#5 a5 -"),
        (G, "g5 - - - - . d5 ."),
        (C_MAJ7, "e5 . g5 a5 - b5 e5 -"),
        (B_MIN7, "f#5 - - d5 - - b4 -"),
        (D_SUS, "a4 - d5 - - g5 - f#5"),
        (E_MIN, "e5 - - - - - . ."),
    ],
};

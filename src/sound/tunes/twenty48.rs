//! The tune of 2048 is a warm amber evening in C major, relaxed and swung.

use super::chords::*;
use crate::sound::{score::*, voice::*};

pub const SCORE: Score = Score {
    beats_per_minute: 88.0,
    swing: 0.26,
    gain: 1.95,
    arrangement: AS_WRITTEN,
    form: &[INTRO, THEME, SONG, ANSWER, EPISODE, BRIDGE, LAST_THEME],
};

const SWAYING: Groove = Groove {
    bass: "0 - - 0 - - 4 . | 0 - - - . 4 0 -",
    arpeggio: ". . 13 . . 23 - . | . 1 2 . 13 - . 2",
    kick: "a2 . . . . a2 . .",
    brush: ". . e5 . . . e5 .",
    bells: ". . . . 7 6 5 - | . . . . . 6 7 -",
    shaker: "c8 . c8 d8",
};

const STROLLING: Groove = Groove {
    bass: "0 - 4 . 0 - 4 0",
    arpeggio: "13 - . 23 . . 1 2 | . 13 - . . 2 3 5",
    kick: "a2 . . . a2 . . .",
    bells: ". . . . . 5 6 - | . . . 7 - . 6 .",
    ..SWAYING
};

const STILL: Groove = Groove {
    bass: "0 - - - - - . 0",
    arpeggio: "1 2 3 . . 5 - .",
    kick: "a2 . . . . . . .",
    ..SWAYING
};

const INTRO: Section = Section {
    lead: KEYS,
    groove: &STILL,
    bars: &[
        (F_MAJ7, ". . . a4 c5 - e5 -"),
        (E_MIN7, "d5 - - b4 - - . ."),
        (D_MIN7, ". . . a4 c5 - f5 -"),
        (F_OVER_G, "d5 - - - - - . ."),
    ],
};

const THEME: Section = Section {
    lead: KEYS,
    groove: &SWAYING,
    bars: &[
        (C_MAJ7, ". g4 b4 e5 - - d5 e5"),
        (A_MIN7, "- - c5 - a4 - . ."),
        (D_MIN7, ". a4 c5 f5 - - e5 c5"),
        (F_OVER_G, "d5 - - - - - . ."),
        (E_MIN7, ". b4 d5 g5 - - e5 g5"),
        (A_MIN7, "- - e5 - c5 - . a4"),
        (F_MAJ7, "c5 - e5 a4 - - c5 e5"),
        (G6, "d5 - - - - - . ."),
    ],
};

/// Falling fourths step down with the bass.
const SONG: Section = Section {
    lead: FLUTE,
    groove: &SWAYING,
    bars: &[
        (F_MAJ7, "a5 - - e5 - g5 a5 -"),
        (E_MIN7, "g5 - - d5 - - . ."),
        (D_MIN7, "f5 - - c5 - e5 f5 -"),
        (C_MAJ7, "e5 - - b4 - - . ."),
        (F_MAJ7, ". c5 e5 a5 - - g5 e5"),
        (A_MIN7, "g5 - e5 c5 - - . ."),
        (D_MIN7, "d5 - f5 a4 - - c5 -"),
        (G7, "b4 - d5 - - - . ."),
    ],
};

/// The theme rises where it fell before, and closes on C.
const ANSWER: Section = Section {
    lead: BELL,
    groove: &STROLLING,
    bars: &[
        (C_MAJ7, ". g4 b4 e5 - - d5 e5"),
        (E_MIN7, "g5 - e5 - b4 - . ."),
        (F_MAJ7, ". a4 c5 f5 - - g5 a5"),
        (G6, "g5 - - e5 - - . ."),
        (A_MIN7, ". c5 e5 a5 - - g5 e5"),
        (D_MIN7, "f5 - d5 - a4 - . c5"),
        (G7, "b4 - d5 f5 - - d5 b4"),
        (C, "c5 - - - - - . ."),
    ],
};

/// Repeated notes talk in A minor.
const EPISODE: Section = Section {
    lead: HORN,
    groove: &STROLLING,
    bars: &[
        (A_MIN7, "e5 e5 - c5 a4 - . ."),
        (E_MIN7, "d5 d5 - b4 g4 - . ."),
        (F_MAJ7, "a4 - c5 - e5 f5 - a5"),
        (C_OVER_E, "g5 - - - - - . ."),
        (D_MIN7, "f5 f5 - d5 a4 - . ."),
        (A_MIN7, "e5 e5 - g5 a5 - . ."),
        (D_MIN7, "c6 - a5 - f5 d5 - c5"),
        (F_OVER_G, "d5 - - - - - . ."),
    ],
};

const BRIDGE: Section = Section {
    lead: BELL,
    groove: &STILL,
    bars: &[
        (E_MIN7, ". . . g5 b5 - - -"),
        (A_MIN7, ". . . e5 a5 - - -"),
        (D_MIN7, ". . . d5 f5 - - a5"),
        (G7, "g5 - f5 - d5 - b4 -"),
    ],
};

/// The theme starts in the minor, and warms into the major.
const LAST_THEME: Section = Section {
    lead: KEYS,
    groove: &SWAYING,
    bars: &[
        (A_MIN7, ". a4 c5 e5 - - d5 e5"),
        (F_MAJ7, "- - a5 - f5 - . ."),
        (D_MIN7, ". d5 f5 a5 - - g5 f5"),
        (E_MIN7, "g5 - - - - - . ."),
        (F_MAJ7, ". c5 f5 a5 - - c6 a5"),
        (C_OVER_E, "g5 - e5 - c5 - . g4"),
        (F_OVER_G, "a4 - c5 f5 - - e5 d5"),
        (C_MAJ7, "e5 - - - - - . ."),
    ],
};

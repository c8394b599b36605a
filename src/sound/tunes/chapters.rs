//! Each chapter's turn of Fusion's tune. The tonic is always D, E or A, whose minor keys hold the
//! notes of the effects.

use super::{chords::*, fusion};
use crate::sound::{score::*, voice::*};

const fn turn(beats_per_minute: f32, swing: f32, gain: f32, arrangement: Arrangement) -> Score {
    Score { beats_per_minute, swing, gain, arrangement, ..fusion::SCORE }
}

/// The fourth chord turns major, as in the Dorian mode.
const MAJOR_FOURTH: Inflection =
    Inflection { over: &[A_MIN7], note: "c4", by: 1, unless: &["d5 -"] };
const MAJOR_TONIC: Inflection =
    Inflection { over: &[E_MIN, E_MIN7], note: "g4", by: 1, unless: &[] };
/// The second degree sinks, as in the Phrygian mode.
const FLAT_SECOND: Inflection =
    Inflection { over: &[D, D_OVER_C, B_MIN7], note: "f#4", by: -1, unless: &[] };

/// A lullaby in D minor.
pub const DUSK: Score = turn(
    88.0,
    0.1,
    1.72,
    Arrangement { semitones: -2, leads: &[KEYS, FLUTE], arpeggio: KEYS, ..AS_WRITTEN },
);

/// Heavy brass trudges low in A minor, to the blows of a hammer.
pub const QUARRY: Score = turn(
    74.0,
    0.0,
    1.8,
    Arrangement {
        semitones: -7,
        leads: &[BRASS],
        bass: GROWL,
        arpeggio: WOOD,
        kick: THUD,
        bells: METAL,
        ..AS_WRITTEN
    },
);

/// Glass rings high and slow in A Dorian.
pub const GLACIER: Score = turn(
    68.0,
    0.0,
    1.7,
    Arrangement {
        semitones: 5,
        inflections: &[MAJOR_FOURTH],
        leads: &[GLASS, BELL],
        bass: FLUTE,
        arpeggio: GLASS,
        bells: GLASS,
        ..AS_WRITTEN
    },
);

/// Chimes dance in D major, with chords from the minor.
pub const PRISM: Score = turn(
    108.0,
    0.0,
    1.8,
    Arrangement {
        semitones: -2,
        inflections: &[MAJOR_TONIC, MAJOR_FOURTH],
        leads: &[METAL, PLUCK, BELL],
        bass: KEYS,
        arpeggio: BELL,
        ..AS_WRITTEN
    },
);

/// A squeezebox rolls a shanty in D Dorian.
pub const HARBOUR: Score = turn(
    104.0,
    0.33,
    1.42,
    Arrangement {
        semitones: -2,
        inflections: &[MAJOR_FOURTH],
        leads: &[REED, REED, FLUTE],
        pad: Timbre { ratio: 2, ..PAD },
        arpeggio: WOOD,
        kick: THUD,
        ..AS_WRITTEN
    },
);

/// Horns drive on over a growl, in E minor with a Phrygian F.
pub const VOLCANO: Score = turn(
    111.0,
    0.0,
    1.7,
    Arrangement {
        inflections: &[FLAT_SECOND],
        leads: &[HORN, BRASS],
        bass: GROWL,
        arpeggio: Timbre { brightness: 0.36, ..PLUCK },
        kick: THUD,
        ..AS_WRITTEN
    },
);

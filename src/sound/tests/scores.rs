//! The tunes are judged by their notes.

use super::{TUNES, Tune};
use crate::sound::score::{Part, STEPS_PER_BAR, Score, key, words};

const TWO_MINUTES: f32 = 120.0;

/// Returns the key and the milliseconds of each note that the parts start, step by step through a
/// loop.
fn notes(score: &Score, parts: &[Part]) -> Vec<Vec<(i32, u32)>> {
    let mut steps = vec![Vec::new(); score.steps()];
    for (step, notes) in steps.iter_mut().enumerate() {
        score.play(step, &mut |note| {
            if parts.contains(&note.part) {
                notes.push((note.key, (note.seconds * 1e3).round() as u32));
            }
        });
    }
    steps
}

/// Returns the fewest seconds after which any stretch of `length` steps comes again, in an endless
/// loop.
fn soonest_return(score: &Score, parts: &[Part], length: usize) -> f32 {
    let notes = notes(score, parts);
    let steps = notes.len();
    let returns_after = |shift: &usize| {
        let mut run = 0;
        (0..steps + length).any(|step| {
            run = if notes[step % steps] == notes[(step + shift) % steps] { run + 1 } else { 0 };
            run == length
        })
    };
    let shift = (1..=steps).find(returns_after).expect("a loop comes round");
    (0..shift).map(|step| score.seconds_of(step)).sum()
}

fn bars(score: &Score) -> impl Iterator<Item = (&str, &str)> {
    score.form.iter().flat_map(|section| section.bars).copied()
}

#[test]
fn scores_fill_their_bars() {
    for score in TUNES.map(|tune| tune.score()) {
        for (chord, melody) in bars(score) {
            assert_eq!(words(chord).filter_map(key).count(), 4, "{chord}");
            assert_eq!(words(melody).count(), STEPS_PER_BAR, "{melody}");
            assert!(words(melody).all(|word| key(word).is_some() || ["-", "."].contains(&word)));
        }
        for section in score.form {
            assert!(!section.bars[0].1.starts_with('-'), "a note ends with its section");
            let it = section.groove;
            for text in [it.bass, it.arpeggio, it.kick, it.brush, it.bells, it.shaker] {
                assert!([4, 8, 16].contains(&words(text).count()), "{text}");
            }
        }
    }
}

#[test]
fn the_first_layer_does_not_repeat_within_two_minutes() {
    for tune in TUNES {
        let score = tune.score();
        for (parts, length) in [
            (&[Part::Melody, Part::Bass, Part::Pad][..], score.steps()),
            (&[Part::Melody, Part::Pad], 8 * STEPS_PER_BAR),
            // A return that only changed its chords or its last bar would be heard as a repeat.
            (&[Part::Melody], 3 * STEPS_PER_BAR),
        ] {
            let seconds = soonest_return(score, parts, length);
            assert!(seconds >= TWO_MINUTES, "{tune:?}: {length} steps return in {seconds} s");
        }
    }
}

#[test]
fn a_section_that_is_played_twice_is_found() {
    let score = TUNES[0].score();
    let copy = |place: usize| crate::sound::score::Section { ..score.form[place] };
    let form = Vec::leak(vec![copy(1), copy(2), copy(1), copy(3), copy(5)]);
    let seconds = soonest_return(&Score { form, ..*score }, &[Part::Melody], 8 * STEPS_PER_BAR);
    assert!((seconds - 16.0 * 8.0 * score.seconds_of(0)).abs() < 0.01, "{seconds}");
}

#[test]
fn melodies_can_be_sung() {
    for tune in TUNES {
        let notes = notes(tune.score(), &[Part::Melody]);
        let keys: Vec<_> = notes.iter().flatten().map(|note| note.0).collect();
        let range = keys.iter().max().unwrap() - keys.iter().min().unwrap();
        assert!(range <= 19, "{tune:?} spans more than an octave and a fifth");
        assert!(keys.windows(2).all(|pair| (pair[1] - pair[0]).abs() <= 12), "{tune:?}");
    }
}

#[test]
fn melodies_keep_to_their_chords() {
    for tune in TUNES {
        let (mut sounding, mut inside, mut all) = (None, 0, 0);
        for (chord, melody) in bars(tune.score()) {
            let key = |word| Some(tune.score().arrangement.played(key(word)?, (chord, melody)));
            let has = |note: i32| words(chord).filter_map(key).any(|key| key % 12 == note % 12);
            for (step, word) in words(melody).enumerate() {
                sounding = if word == "-" { sounding } else { key(word) };
                let Some(note) = sounding else { continue };
                // A semitone above a note of the chord grates, unless it only passes by.
                let grates = !has(note) && has(note - 1);
                assert!(!grates || (step % 4 != 0 && word != "-"), "{tune:?}: {melody}");
                inside += u32::from(has(note));
                all += 1;
            }
        }
        assert!(inside * 5 >= all * 4, "{tune:?}: {inside} of {all}");
    }
}

/// Returns whether one major scale holds all these notes, and those of the effects.
fn share_a_scale(notes: &[Vec<(i32, u32)>]) -> bool {
    let keys = notes.iter().flatten().map(|note| note.0);
    let keys: Vec<_> = keys.chain(words("c4 d4 e4 g4 a4").filter_map(key)).collect();
    (0..12).any(|root| keys.iter().all(|key| [0, 2, 4, 5, 7, 9, 11].contains(&((key - root) % 12))))
}

#[test]
fn each_tune_stays_in_a_scale_that_has_the_notes_of_the_effects() {
    for tune in TUNES {
        let notes = notes(tune.score(), &[Part::Melody, Part::Bass, Part::Pad]);
        // An inflection changes the scale from one bar to the next.
        let is_inflected = !tune.score().arrangement.inflections.is_empty();
        let steps = if is_inflected { STEPS_PER_BAR } else { notes.len() };
        assert!(notes.chunks(steps).all(share_a_scale), "{tune:?}");
    }
}

#[test]
fn each_chapter_has_fusions_melody_in_a_key_or_mode_and_a_tempo_of_its_own() {
    let melody = |tune: Tune| -> Vec<(usize, i32)> {
        let steps = notes(tune.score(), &[Part::Melody]).into_iter().enumerate();
        steps.filter_map(|(step, notes)| Some((step, notes.first()?.0))).collect()
    };
    let chords = |tune: Tune| -> Vec<i32> {
        notes(tune.score(), &[Part::Pad]).into_iter().flatten().map(|note| note.0 % 12).collect()
    };
    let written = melody(Tune::Fusion);
    for (place, tune) in Tune::CHAPTERS.into_iter().enumerate() {
        let (played, shift) = (melody(tune), tune.score().arrangement.semitones);
        assert!(played.iter().map(|note| note.0).eq(written.iter().map(|note| note.0)), "{tune:?}");
        let kept = played.iter().zip(&written).filter(|(new, old)| new.1 == old.1 + shift).count();
        assert!(kept * 10 >= written.len() * 8, "{tune:?} keeps {kept} of {}", written.len());
        for &other in Tune::CHAPTERS[..place].iter().chain(&[Tune::Fusion]) {
            let tempos = tune.score().beats_per_minute - other.score().beats_per_minute;
            assert!(chords(tune) != chords(other) && tempos.abs() >= 3.0, "{tune:?} and {other:?}");
        }
    }
}

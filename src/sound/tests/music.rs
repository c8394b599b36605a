//! The band is judged by its samples.

use std::{sync::LazyLock, thread};

use super::*;

/// Each tune with all its layers: one loop and a second of the next.
static LOOPS: LazyLock<[Vec<f32>; TUNES.len()]> = LazyLock::new(|| loops(band));

fn loops(band: fn(Tune, u8) -> Band) -> [Vec<f32>; TUNES.len()] {
    let render = move |tune| pull(&mut band(tune, LAYERS), loop_length(tune) + SECOND);
    TUNES.map(|tune| thread::spawn(move || render(tune))).map(|thread| thread.join().unwrap())
}

/// Returns the level of the steps between samples, which leaves out the bass and the heartbeat.
fn treble(clip: &[f32]) -> f64 {
    decibels(&clip.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
}

fn largest_step(clip: &[f32]) -> f32 {
    clip.windows(2).fold(0.0, |step, pair| (pair[1] - pair[0]).abs().max(step))
}

#[test]
fn tunes_are_equally_loud_and_never_reach_their_clamp() {
    for (tune, clip) in TUNES.iter().zip(&*LOOPS) {
        let (peak, level) = (peak(clip), decibels(clip));
        assert!((0.2..MUSIC_PEAK).contains(&peak), "{tune:?}: {peak}");
        assert!((-24.5..-22.5).contains(&level), "{tune:?}: {level}");
    }
}

#[test]
fn the_quarry_is_heavy_and_the_glacier_glassy() {
    let brightness = |tune| {
        let clip = &LOOPS[TUNES.iter().position(|&other| other == tune).unwrap()];
        treble(clip) - decibels(clip)
    };
    let levels = [Tune::Quarry, Tune::Fusion, Tune::Glacier].map(brightness);
    assert!(levels.is_sorted_by(|dull, bright| dull + 0.5 < *bright), "{levels:?}");
}

#[test]
fn each_layer_adds_energy() {
    for tune in TUNES {
        let levels =
            [1, 2, 3, 4].map(|layers| decibels(&pull(&mut band(tune, layers), 6 * SECOND)));
        assert!(levels.is_sorted_by(|fewer, more| fewer + 0.02 < *more), "{tune:?}: {levels:?}");
    }
}

#[test]
fn a_loop_has_no_step_or_gap_at_its_seam() {
    let quietest = |clip: &[f32]| clip.chunks_exact(SECOND / 20).map(decibels).fold(0.0, f64::min);
    for (&tune, clip) in TUNES.iter().zip(&*LOOPS) {
        let end = loop_length(tune);
        let (inside, seam) =
            (&clip[SECOND..end - SECOND], &clip[end - SECOND / 10..][..SECOND / 5]);
        assert!(largest_step(seam) <= largest_step(inside), "{tune:?}");
        assert!(quietest(seam) >= quietest(inside), "{tune:?}");
    }
}

#[test]
fn changes_of_layers_and_tune_fade() {
    let mut band = band(Tune::Menu, LAYERS);
    pull(&mut band, SECOND);
    band.set(Tune::Menu, 1, false);
    let thinning = pull(&mut band, SECOND);
    assert!(thinning.iter().zip(&LOOPS[0][SECOND..]).take(100).all(|(a, b)| (a - b).abs() < 1e-3));
    band.set(Tune::Fusion, LAYERS, false);
    let change = pull(&mut band, SECOND);
    let top = change.windows(1000).position(|part| part == &LOOPS[1][..1000]).expect("it starts");
    assert!(top > SECOND / 4 && peak(&change[top - 20..top]) < 1e-3);
}

#[test]
fn muting_glides_to_exact_silence() {
    let mut mixer = Mixer::default();
    mixer.set_levels(FULL);
    mixer.play(Finish);
    pull(&mut mixer, SECOND / 2);
    mixer.set_levels(Levels::default());
    assert!(peak(&pull(&mut mixer, SECOND / 16)[SECOND / 40..]) > 0.01);
    mixer.play(Goal);
    assert_eq!(peak(&pull(&mut mixer, SECOND)), 0.0);
}

#[test]
fn danger_is_quieter_but_never_silent_over_a_whole_loop() {
    for (tune, clip) in TUNES.iter().zip(loops(band_in_danger)) {
        let (peak, level) = (peak(&clip), decibels(&clip));
        assert!(peak < MUSIC_PEAK && (-31.5..-27.0).contains(&level), "{tune:?}: {peak}, {level}");
        assert!(clip.chunks_exact(SECOND).all(|second| decibels(second) > -38.0), "{tune:?}");
    }
}

#[test]
fn danger_thins_within_half_a_second_and_lifts_gently() {
    for tune in TUNES {
        for layers in [1, LAYERS] {
            let (mut safe, mut pressed) = (band(tune, layers), band(tune, layers));
            // This plays both bands on, and returns how far the pressed one's treble is below.
            let mut gap = |is_in_danger, length| {
                pressed.set(tune, layers, is_in_danger);
                treble(&pull(&mut safe, length)) - treble(&pull(&mut pressed, length))
            };
            let gaps = [
                gap(false, SECOND),
                gap(true, SECOND / 200),
                gap(true, SECOND * 2 / 5),
                gap(true, SECOND),
                gap(false, SECOND * 3 / 5),
                gap(false, 3 * SECOND),
                gap(false, SECOND),
            ];
            let [before, at_once, _, thin, lifting, _, after] = gaps;
            let case = format!("{tune:?} with {layers}: {gaps:?}");
            assert!(before == 0.0 && at_once.abs() < 0.5, "{case}");
            assert!(thin > 6.0 && lifting > 3.0 && after.abs() < 0.5, "{case}");
        }
    }
}

#[test]
fn a_heart_beats_in_danger() {
    for tune in TUNES {
        let beat: u32 = (0..2).map(|step| samples(tune.score().seconds_of(step))).sum();
        let clip = pull(&mut band_in_danger(tune, 1), 16 * beat as usize);
        for beat in clip.chunks(beat as usize) {
            let (first, last) = (&beat[..SECOND / 20], &beat[beat.len() - SECOND / 20..]);
            assert!(decibels(first) > decibels(last) + 3.0, "{tune:?}");
        }
    }
}

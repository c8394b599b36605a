//! Everything is judged by its samples.

use std::{sync::LazyLock, time::Duration};

use super::{
    Effect::*,
    gate::{MUSIC_PEAK, PLAY_PEAK, SLACK, seat},
    tune::{BARS, STEPS, STEPS_PER_BAR, key, words},
    *,
};

const SECOND: usize = RATE as usize;
const FULL: Levels = Levels { music: 1.0, effects: 1.0 };
const TUNES: [Tune; 4] = [Tune::Menu, Tune::Fusion, Tune::Blocks, Tune::Twenty48];
#[rustfmt::skip]
const EFFECTS: [Effect; 37] = [
    Focus, Press, Back, Warning, Pause, Count, Go, Move, SoftDrop, Turn, Hold, Lock, HardDrop,
    Refused, Slide, Shove, Merge { power: 2, chain: 1 }, Merge { power: 100, chain: 255 },
    Clear { rows: 1 }, Clear { rows: 2 }, Clear { rows: 3 }, Clear { rows: 4 }, Fuse, Spin,
    Combo { clears: 2 }, Combo { clears: 255 }, EmptyWell, SlideEarned, Danger, Undo, Redo, Tally,
    Level, Goal, Finish, Record, GameOver,
];

/// Each tune with all its layers: one loop and a second of the next.
static LOOPS: LazyLock<[Vec<f32>; 4]> = LazyLock::new(|| {
    TUNES.map(|tune| band(tune, LAYERS).take(loop_length(tune) + SECOND).collect())
});

fn loop_length(tune: Tune) -> usize {
    (0..STEPS).map(|step| samples(tune.score().seconds_of(step)) as usize).sum()
}

fn band(tune: Tune, layers: u8) -> Band {
    let mut band = Band::default();
    band.set(tune, layers);
    band
}

fn pull(source: &mut impl Iterator<Item = f32>, length: usize) -> Vec<f32> {
    source.take(length).collect()
}

fn peak(clip: &[f32]) -> f32 {
    clip.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn dot(a: &[f32], b: &[f32]) -> f64 {
    a.iter().zip(b).map(|(a, b)| f64::from(a * b)).sum()
}

fn decibels(clip: &[f32]) -> f64 {
    10.0 * (dot(clip, clip) / clip.len() as f64).log10()
}

fn largest_step(clip: &[f32]) -> f32 {
    clip.windows(2).fold(0.0, |step, pair| (pair[1] - pair[0]).abs().max(step))
}

/// In hertz, by the upward zero crossings of the second half, where a note is nearly a sine.
fn pitch(clip: &[f32]) -> usize {
    let tail = &clip[clip.len() / 2..];
    tail.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() * SECOND / tail.len()
}

#[test]
fn effects_are_distinct_and_start_and_end_silent() {
    let clips = EFFECTS.map(Effect::render);
    for (place, (effect, clip)) in EFFECTS.iter().zip(&clips).enumerate() {
        assert!(clip[0].abs() < 1e-3 && peak(&clip[clip.len() - 8..]) < 1e-3, "{effect:?}");
        assert!((0.5..=1.0).contains(&(peak(clip) / effect.recipe().peak)), "{effect:?}");
        for (other, theirs) in EFFECTS.iter().zip(&clips).take(place) {
            let likeness = dot(clip, theirs) / (dot(clip, clip) * dot(theirs, theirs)).sqrt();
            assert!(likeness.abs() < 0.7, "{effect:?} and {other:?}: {likeness}");
        }
    }
}

#[test]
fn merges_rise_with_value_and_chain_up_to_a_cap() {
    let merge = |power, chain| pitch(&Merge { power, chain }.render());
    for power in 2..=15 {
        for chain in 1..=16 - power {
            let higher = merge(power, chain) * 108 / 100;
            assert!(merge(power + 1, chain) > higher && merge(power, chain + 1) > higher);
        }
    }
    assert!(merge(100, 255) < 1800);
}

#[test]
fn the_shares_of_full_scale_come_to_less_than_one() {
    let seats = EFFECTS.into_iter().filter_map(|effect| Some((effect, seat(effect)?)));
    let mut sum = MUSIC_PEAK + PLAY_PEAK;
    for (effect, seat) in seats {
        assert!(effect.recipe().peak <= seat.recipe().peak);
        sum += if effect == seat { seat.recipe().peak } else { 0.0 };
    }
    assert!(sum < 1.0, "{sum}");
}

#[test]
fn a_flood_neither_clips_nor_piles_up() {
    let (mut gate, mut mixer) = (Gate::default(), Mixer::default());
    mixer.band.set(Tune::Blocks, LAYERS);
    mixer.set_levels(FULL);
    // The browser's way, at its worst: no wave cancels another, and every other clip starts late.
    let mut clips = vec![0.0; 6 * SECOND];
    let (mut mixed, mut admitted) = (Vec::new(), 0);
    for frame in 0..200 {
        for &effect in EFFECTS.iter().cycle().skip(frame * 7).take(1000) {
            if gate.admit(effect, Duration::from_millis(20 * frame as u64)) {
                mixer.play(effect);
                admitted += 1;
                let start = mixed.len() + admitted % 2 * samples(SLACK.as_secs_f32()) as usize;
                let sums = clips[start..].iter_mut();
                sums.zip(effect.render()).for_each(|(sum, sample)| *sum += sample.abs());
            }
        }
        mixed.extend(pull(&mut mixer, SECOND / 50));
    }
    println!("{admitted} admitted, peaks {} and {}", peak(&mixed), peak(&clips) + MUSIC_PEAK);
    assert!(peak(&mixed) < 1.0 && peak(&clips) + MUSIC_PEAK < 1.0);
    assert!((40..400).contains(&admitted), "fewer than two a frame");
    let after = pull(&mut mixer, 2 * SECOND);
    assert_eq!(after[SECOND * 8 / 5..], LOOPS[2][SECOND * 28 / 5..6 * SECOND]);
}

#[test]
fn outcomes_sound_through_a_flood() {
    for end in [Finish, GameOver] {
        let mut gate = Gate::default();
        for effect in EFFECTS.into_iter().filter(|&effect| seat(effect).is_none()) {
            gate.admit(effect, Duration::ZERO);
        }
        assert!([Level, Goal, end, Record].iter().all(|&it| gate.admit(it, Duration::ZERO)));
    }
}

#[test]
fn fast_play_loses_nothing() {
    let rows = Clear { rows: 4 };
    let sprint: &[&[Effect]] =
        &[&[Hold], &[Move], &[Turn], &[HardDrop, rows, Spin, Combo { clears: 3 }], &[Move]];
    let sprint = [sprint, &[&[HardDrop], &[Turn], &[Move], &[HardDrop, Clear { rows: 1 }]]];
    let merge = Merge { power: 5, chain: 2 };
    let cases: [(u64, &[&[Effect]]); 6] = [
        (83, &sprint.concat()),
        (83, &[&[Slide, merge]]),
        (120, &[&[HardDrop, merge], &[merge, Move], &[merge, SlideEarned], &[merge, Turn]]),
        (120, &[&[Shove, merge], &[merge], &[merge, Fuse], &[merge], &[HardDrop]]),
        (33, &[&[Move]]),
        (900, &[&[HardDrop, rows, Spin, Combo { clears: 3 }, Level, EmptyWell]]),
    ];
    for (millis, frames) in cases {
        let mut gate = Gate::default();
        for (frame, effects) in (0..100).zip(frames.iter().cycle()) {
            for &effect in *effects {
                let now = Duration::from_millis(frame * millis);
                assert!(gate.admit(effect, now), "{effect:?} at {now:?}");
            }
        }
    }
}

#[test]
fn nothing_piles_up_while_nobody_pulls() {
    let mut mixer = Mixer::default();
    mixer.set_levels(Levels { music: 0.0, effects: 1.0 });
    EFFECTS.iter().cycle().take(10_000).for_each(|&effect| mixer.play(effect));
    assert!(peak(&pull(&mut mixer, 2 * SECOND)) < 1.0 - MUSIC_PEAK);
    assert_eq!(peak(&pull(&mut mixer, SECOND)), 0.0);
}

#[test]
fn scores_fill_their_bars() {
    for score in TUNES.map(Tune::score) {
        assert_eq!(words(score.chords).filter_map(key).count(), BARS * 4);
        let bars = score.melody.trim().split(['|', '\n']);
        assert_eq!(bars.map(|bar| words(bar).count()).collect::<Vec<_>>(), [STEPS_PER_BAR; BARS]);
        assert!(words(score.melody).all(|word| key(word).is_some() || ["-", "."].contains(&word)));
    }
}

#[test]
fn tunes_are_equally_loud_and_never_reach_their_clamp() {
    for (tune, clip) in TUNES.iter().zip(&*LOOPS) {
        assert!((0.2..MUSIC_PEAK).contains(&peak(clip)), "{tune:?}: {}", peak(clip));
        assert!((-24.5..-22.5).contains(&decibels(clip)), "{tune:?}: {}", decibels(clip));
    }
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
    band.set(Tune::Menu, 1);
    let thinning = pull(&mut band, SECOND);
    assert!(thinning.iter().zip(&LOOPS[0][SECOND..]).take(100).all(|(a, b)| (a - b).abs() < 1e-3));
    band.set(Tune::Fusion, LAYERS);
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
#[ignore = "writes files to measure or listen to"]
fn write_samples() {
    let folder = std::env::temp_dir().join("tilefall-sound");
    std::fs::create_dir_all(&folder).unwrap();
    let write = |name: String, clip: &[f32]| {
        let bytes: Vec<u8> = clip.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        std::fs::write(folder.join(name.replace([' ', ':', '{', '}', ','], "")), bytes).unwrap();
    };
    for tune in TUNES {
        for layers in 1..=LAYERS {
            let clip = pull(&mut band(tune, layers), loop_length(tune));
            write(format!("tune-{tune:?}-{layers}.f32"), &clip);
        }
    }
    for effect in EFFECTS {
        write(format!("effect-{effect:?}.f32"), &effect.render());
    }
}

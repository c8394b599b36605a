//! The effects and their gate are judged by their samples.

use std::time::Duration;

use super::*;
use crate::sound::gate::{PLAY_PEAK, SLACK, seat};

/// Returns a clip's pitch in hertz. It counts the upward zero crossings of the second half, where a
/// note is nearly a sine.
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
fn best_tiles_and_medals_rise_up_to_a_cap() {
    let rises = |pitches: &[usize]| pitches.is_sorted_by(|low, high| low * 108 / 100 < *high);
    let tiles: Vec<_> = (3..=14).map(|power| pitch(&BestTile { power }.render())).collect();
    assert!(rises(&tiles) && tiles[11] < 1800, "{tiles:?}");
    assert_eq!(BestTile { power: 255 }.render(), BestTile { power: 14 }.render());
    let medals = [0, 1, 2, 3].map(|rank| pitch(&Medal { rank }.render()));
    assert!(rises(&medals) && medals[3] < 1800, "{medals:?}");
    assert_eq!(Medal { rank: 255 }.render(), Medal { rank: 3 }.render());
}

#[test]
fn the_stars_rise_and_the_fanfare_lasts_a_few_seconds() {
    let stars = [1, 2, 3].map(|number| pitch(&Star { number }.render()));
    assert!(
        stars.is_sorted_by(|low, high| low * 108 / 100 < *high) && stars[2] < 1800,
        "{stars:?}"
    );
    assert_eq!(
        [0, 255].map(|number| Star { number }.render()),
        [1, 3].map(|number| Star { number }.render())
    );
    let mut gate = Gate::default();
    let results = [Finish, Star { number: 1 }, Star { number: 2 }, Star { number: 3 }, Fanfare];
    for (step, effect) in (0..).zip(results) {
        assert!(gate.admit(effect, Duration::from_millis(150 * step)), "{effect:?}");
    }
    let fanfare = Fanfare.render();
    assert!((3 * SECOND..4 * SECOND).contains(&fanfare.len()));
    assert!(
        fanfare[..3 * SECOND].chunks(SECOND / 20).all(|part| peak(part) > 0.01),
        "it has no gap"
    );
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
    mixer.band.set(Tune::Blocks, LAYERS, false);
    mixer.set_levels(FULL);
    // This mixes as a browser does at its worst: no wave cancels another, and every other clip
    // starts late.
    let mut clips = vec![0.0; 8 * SECOND];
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
    let after = pull(&mut mixer, 5 * SECOND);
    assert_eq!(
        after[4 * SECOND..],
        pull(&mut band(Tune::Blocks, LAYERS), 9 * SECOND)[8 * SECOND..]
    );
}

#[test]
fn outcomes_sound_through_a_flood() {
    for end in [Finish, GameOver, Record] {
        let mut gate = Gate::default();
        for effect in EFFECTS.into_iter().filter(|&effect| seat(effect).is_none()) {
            gate.admit(effect, Duration::ZERO);
        }
        assert!([Level, Goal, end, Achievement].iter().all(|&it| gate.admit(it, Duration::ZERO)));
    }
}

#[test]
fn fast_play_loses_nothing() {
    let rows = Clear { rows: 4 };
    let sprint: &[&[Effect]] =
        &[&[Hold], &[Move], &[Turn], &[HardDrop, rows, Spin, Combo { clears: 3 }], &[Move]];
    let sprint = [sprint, &[&[HardDrop], &[Turn], &[Move], &[HardDrop, Clear { rows: 1 }]]];
    let merge = Merge { power: 5, chain: 2 };
    let best = BestTile { power: 5 };
    let cases: [(u64, &[&[Effect]]); 14] = [
        (
            120,
            &[
                &[HardDrop],
                &[merge, Thaw],
                &[merge, AnchorRaised],
                &[merge, WildMerge],
                &[EmberBurn { is_last: true }],
                &[Move],
            ],
        ),
        (360, &[&[HardDrop, Fuse, CleanFuse, Crumble, EmberPutOut], &[merge, StonesSent, best]]),
        (
            200,
            &[
                &[HardDrop, Harden, StonesLand],
                &[FloorRise],
                &[Offer],
                &[],
                &[],
                &[],
                &[Chosen],
                &[],
            ],
        ),
        (83, &[&[Slide, merge], &[Slide, merge], &[Slide, merge, best], &[Slide], &[Slide]]),
        (120, &[&[HardDrop, merge, best], &[merge, best], &[merge, best], &[Move], &[Turn]]),
        (120, &[&[HardDrop], &[merge], &[merge, Fuse, CleanFuse, best], &[Move], &[Turn]]),
        (500, &[&[HardDrop, Fuse, CleanFuse, best, SlideEarned]]),
        (150, &[&[Tally, Medal { rank: 3 }]]),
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
    assert!(peak(&pull(&mut mixer, 4 * SECOND)) < 1.0 - MUSIC_PEAK);
    assert_eq!(peak(&pull(&mut mixer, SECOND)), 0.0);
}

//! What the tests of the sound share, and a way to write it to files.

mod effects;
mod music;
mod scores;

use super::{Effect::*, gate::MUSIC_PEAK, *};

const SECOND: usize = RATE as usize;
const FULL: Levels = Levels { music: 1.0, effects: 1.0 };
const TUNES: [Tune; 10] = {
    use Tune::*;
    [Menu, Fusion, Blocks, Twenty48, Dusk, Quarry, Glacier, Prism, Harbour, Volcano]
};
#[rustfmt::skip]
const EFFECTS: [Effect; 63] = [
    Focus, Press, Back, Warning, Pause, Count, Go, Move, SoftDrop, Turn, Hold, Lock, HardDrop,
    Refused, Slide, Shove, Merge { power: 2, chain: 1 }, Merge { power: 100, chain: 255 },
    Clear { rows: 1 }, Clear { rows: 2 }, Clear { rows: 3 }, Clear { rows: 4 }, Fuse, Spin,
    Combo { clears: 2 }, Combo { clears: 255 }, EmptyWell, SlideEarned, Danger, Undo, Redo, Tally,
    BestTile { power: 6 }, BestTile { power: 255 }, CleanFuse, Medal { rank: 0 }, Medal { rank: 1 },
    Medal { rank: 2 }, Medal { rank: 3 }, Achievement, Level, Goal, Finish, Record, GameOver,
    Thaw, WildMerge, AnchorRaised, AnchorCleared, EmberBurn { is_last: false },
    EmberBurn { is_last: true }, EmberPutOut, Harden, Crumble, StonesSent, StonesLand, FloorRise,
    Offer, Chosen, Star { number: 1 }, Star { number: 2 }, Star { number: 3 }, Fanfare,
];

fn loop_length(tune: Tune) -> usize {
    (0..tune.score().steps()).map(|step| samples(tune.score().seconds_of(step)) as usize).sum()
}

fn band(tune: Tune, layers: u8) -> Band {
    let mut band = Band::default();
    band.set(tune, layers, false);
    band
}

fn band_in_danger(tune: Tune, layers: u8) -> Band {
    let mut band = Band::default();
    band.set(tune, layers, true);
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
        let clip = pull(&mut band_in_danger(tune, 1), loop_length(tune));
        write(format!("tune-{tune:?}-danger.f32"), &clip);
    }
    for effect in EFFECTS {
        write(format!("effect-{effect:?}.f32"), &effect.render());
    }
}

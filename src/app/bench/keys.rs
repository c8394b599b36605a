//! Counts the frames from a key press to a picture that differs, by the pixels themselves.

use std::{collections::BTreeMap, time::Duration};

use bevy::{
    prelude::{
        KeyCode::{self, *},
        *,
    },
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeUpdateStrategy,
};

use super::script::{Script, note, tap};
use crate::app::base::idle::IdleTracker;

/// Games without gravity, so that only the key changes the picture.
const PRESSES: [(&str, &[(&str, KeyCode)]); 3] = [
    ("game=2048&seed=1", &[("slide", ArrowDown)]),
    ("game=fusion&mode=zen&seed=1", &[("move", ArrowLeft), ("drop", Space)]),
    (
        "game=blocks&mode=zen&seed=1",
        &[("turn", ArrowUp), ("hold", KeyC), ("pause", Escape), ("menu", ArrowDown)],
    ),
];
const FRAME: Duration = Duration::from_millis(8);
const SETTLING_FRAME: Duration = Duration::from_millis(250);
const SETTLING_FRAMES: usize = 6;
/// The number of screenshots: two before the press, which must be alike, and the rest after it.
const SHOTS: usize = 5;

/// A checksum for each shot, by its number.
#[derive(Resource, Default)]
struct Shots(BTreeMap<usize, u32>);

pub(super) fn script(script: Script) -> Script {
    PRESSES.into_iter().fold(script, |script, (link, presses)| {
        let press = |script: Script, &(name, key)| script.until(count_frames(name, key));
        presses.iter().fold(script.play(link), press)
    })
}

fn count_frames(name: &'static str, key: KeyCode) -> impl FnMut(&mut World) -> bool {
    let mut frame = 0_usize;
    move |world| {
        world.resource_mut::<IdleTracker>().keep_awake_if(true);
        let shot = frame.checked_sub(SETTLING_FRAMES);
        let length = if shot.is_some() { FRAME } else { SETTLING_FRAME };
        world.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        frame += 1;
        let shots = Vec::from_iter(world.get_resource_or_init::<Shots>().0.values().copied());
        match shot {
            Some(shot @ 0..2) => shoot(world, shot),
            // The clock stands still until the first two screenshots have arrived.
            Some(2) if shots.len() < 2 => {
                world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
                frame -= 1;
            }
            Some(2) if shots[0] != shots[1] => {
                world.insert_resource(Shots::default());
                frame = 0;
            }
            Some(2) => {
                tap(world, key);
                shoot(world, 2);
            }
            Some(shot @ 3..SHOTS) => shoot(world, shot),
            Some(_) if shots.len() == SHOTS => {
                let alike = shots[2..].iter().take_while(|&&shot| shot == shots[1]).count();
                note(world, name, alike as f64 + 1.0);
                world.insert_resource(Shots::default());
                return true;
            }
            _ => {}
        }
        false
    }
}

fn shoot(world: &mut World, number: usize) {
    let keep = move |shot: On<ScreenshotCaptured>, mut shots: ResMut<Shots>| {
        shots.0.insert(number, crc32fast::hash(shot.image.data.as_deref().unwrap_or_default()));
    };
    world.spawn(Screenshot::primary_window()).observe(keep);
}

//! The frames that are drawn of a screen that is left alone, and whether its clock stays true.

use std::time::Instant;

use bevy::{
    prelude::{KeyCode, *},
    window::{WindowEvent, WindowOccluded},
};

use super::{
    meter::{Meter, ms},
    script::{Script, note, tap, window},
};
use crate::app::{
    board::{BoardId, Boards},
    session::GameAction,
};

const LEFT_ALONE: u64 = 10;
const COUNTED: u64 = 5;

/// When the count began, and the time on the game's clock at that moment.
#[derive(Resource)]
struct Start(Instant, f64);

pub(super) fn script(script: Script) -> Script {
    let script = count(script, "title");
    let script = count(script.play("game=fusion&seed=1").ui_action(GameAction::Pause), "pause");
    let script = script.play("game=2048&seed=1").then(|world| tap(world, KeyCode::ArrowDown));
    let script = count(script, "2048").then(|world| {
        let Start(start, clock_then) = *world.resource();
        note(world, "clock", (clock(world) - clock_then - ms(start.elapsed())).abs());
    });
    let script = count(
        script.then(|world| {
            world.spawn(Gamepad::default());
        }),
        "gamepad",
    );
    // A running tournament keeps its standings moving, so only hiding them stops the frames.
    count(script.start_tournament().then(cover), "hidden")
}

fn cover(world: &mut World) {
    let window = window(world);
    world.write_message(WindowEvent::from(WindowOccluded { window, occluded: true }));
}

fn clock(world: &World) -> f64 {
    world.resource::<Boards>().game(BoardId::PLAYER).map_or(0.0, |game| game.elapsed_ms() as f64)
}

fn count(script: Script, name: &'static str) -> Script {
    let begin = |world: &mut World| {
        Meter::start(world);
        world.insert_resource(Start(Instant::now(), clock(world)));
    };
    script.seconds(LEFT_ALONE, |_| {}).then(begin).seconds(COUNTED, |_| {}).then(move |world| {
        let seconds = world.resource::<Start>().0.elapsed().as_secs_f64();
        note(world, name, world.resource::<Meter>().frames.len() as f64 / seconds);
    })
}

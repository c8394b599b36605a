//! What a frame costs in the busiest scenes.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    machine::process_times,
    meter::{Meter, ms, percentile},
    script::{Script, note, player},
};
use crate::{
    app::{
        base::screen::Phase,
        board::{BoardId, Boards},
    },
    cli::memory::megabytes,
    rules::Board,
};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const FRAMES: u32 = 1800;
/// The time between the scripted player's inputs. Two beats make a move, so it plays about four
/// pieces a second.
const BEAT: Duration = Duration::from_millis(125);

#[derive(Resource)]
struct TimesBefore(Option<[f64; 2]>);

#[derive(Resource, Default)]
struct LongestChain(u32);

pub(super) fn chain(script: Script) -> Script {
    let mut play = player(BEAT);
    let follow = move |world: &mut World| {
        play(world);
        let board = world.resource::<Boards>().game(BoardId::PLAYER).map(|game| game.board());
        let steps = if let Some(Board::Fusion(fusion)) = board { fusion.chain() } else { 0 };
        let mut longest = world.get_resource_or_init::<LongestChain>();
        longest.0 = longest.0.max(steps);
    };
    measure(script.at_pace(FRAME).play("game=fusion&seed=1"), follow)
        .then(|world| note(world, "longest chain", f64::from(world.resource::<LongestChain>().0)))
}

pub(super) fn versus(script: Script) -> Script {
    measure(script.at_pace(FRAME).play("game=blocks&mode=versus&opponent=8&seed=1"), player(BEAT))
}

pub(super) fn bare(script: Script) -> Script {
    measure(script.at_pace(FRAME), |_| {})
}

fn measure(script: Script, step: impl FnMut(&mut World) + Send + Sync + 'static) -> Script {
    let begin = |world: &mut World| {
        Meter::start(world);
        world.insert_resource(TimesBefore(process_times()));
    };
    script.frames(30, |_| {}).then(begin).frames(FRAMES, step).then(report)
}

fn report(world: &mut World) {
    assert!(
        world.get_resource::<State<Phase>>().is_none_or(|phase| **phase != Phase::Results),
        "the game ended early"
    );
    let Meter { frames, script_time, .. } = std::mem::take(&mut *world.resource_mut::<Meter>());
    let count = frames.len() as f64;
    if let Some((before, after)) = world.resource::<TimesBefore>().0.zip(process_times()) {
        note(world, "frame", (after[0] - before[0] - ms(script_time)) / count);
        note(world, "rasterising", (after[1] - before[1]) / count);
    }
    let own = || frames.iter().map(|frame| frame.own_ms);
    note(world, "own median", percentile(own(), 0.5));
    note(world, "own p99", percentile(own(), 0.99));
    note(world, "sprites", frames.iter().map(|frame| frame.sprites as f64).sum::<f64>() / count);
    note(world, "memory", megabytes("self", "VmHWM"));
}

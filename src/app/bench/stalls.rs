//! The longest run of the main schedule with some work going on, and on the same screen without.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    meter::{Meter, percentile},
    script::{Script, note, player, resume},
};
use crate::{
    app::{
        base::{idle::IdleTracker, library::Library},
        board::{BoardId, Boards},
    },
    bots::{Bot, Strategy, View, think_through},
    rules::Input,
};

const SECONDS: u64 = 10;
/// The time for each move, which matches autoplay's usual speed.
const MOVE: Duration = Duration::from_millis(250);
/// The length of the game that is saved, which is seven hours at autoplay's usual speed.
const MOVES_SO_FAR: u64 = 100_000;

#[derive(Resource, Default)]
struct Saved(Vec<bool>);

pub(super) fn script(script: Script) -> Script {
    let script = longest(script.play("game=fusion&seed=1"), "bot without", player(MOVE / 2));
    let script = longest(script.play("game=fusion&seed=2&bot=search"), "bot", |world| {
        resume(world);
    });
    save(tournament(script))
}

fn longest(
    script: Script,
    name: &'static str,
    step: impl FnMut(&mut World) + Send + Sync + 'static,
) -> Script {
    watch(script, step).then(move |world| {
        let times = world.resource::<Meter>().frames.iter().map(|frame| frame.main_ms);
        note(world, name, percentile(times, 1.0));
    })
}

/// Meters a stretch in which every frame is drawn, starting once the cross-fade has ended.
fn watch(script: Script, mut step: impl FnMut(&mut World) + Send + Sync + 'static) -> Script {
    let keep_awake = |world: &mut World| world.resource_mut::<IdleTracker>().keep_awake_if(true);
    script.frames(12, keep_awake).then(Meter::start).seconds(SECONDS, move |world| {
        keep_awake(world);
        step(world)
    })
}

fn tournament(script: Script) -> Script {
    let script = script.start_tournament();
    let script = longest(script, "tournament", |_| {});
    longest(script.press("Tournament(Stop)"), "tournament without", |_| {})
}

/// Plays a long game, and compares the frames that saved it with those that did not.
fn save(script: Script) -> Script {
    let (mut play, mut last_save) = (player(MOVE), None);
    let follow = move |world: &mut World| {
        play(world);
        let save = world.resource::<Library>().saves().first().map(|save| save.summary);
        let has_saved = std::mem::replace(&mut last_save, save) != save;
        world.get_resource_or_init::<Saved>().0.push(has_saved);
    };
    watch(script.play("game=2048&size=8&seed=1").then(play_on), follow).then(|world| {
        for (name, is_wanted) in [("save", true), ("save without", false)] {
            // A step sees what the frame before it did.
            let saved = &world.resource::<Saved>().0[1..];
            let frames = world.resource::<Meter>().frames.iter().zip(saved);
            let times = frames.filter(|(_, saved)| **saved == is_wanted).map(|(it, _)| it.main_ms);
            note(world, name, percentile(times, 1.0));
        }
    })
}

fn play_on(world: &mut World) {
    let mut boards = world.resource_mut::<Boards>();
    let played = boards.drive(BoardId::PLAYER).expect("a game is under way");
    let mut bot = Bot::new(&Strategy::CORNER, played.game.board().kind(), 0);
    while played.game.board().moves() < MOVES_SO_FAR
        && let Some(view) = View::of(played.game.board())
    {
        think_through(bot.plan(&view)).into_iter().for_each(|way| played.push(Input::Act(way)));
        played.game.pass(1);
    }
}

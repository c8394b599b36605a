//! Measures whether anything piles up. Each count is taken on the same screen, early on and at the
//! end.

use std::time::Duration;

use bevy::{prelude::*, sprite_render::ColorMaterial};

use super::script::{Script, launch, note, resume, run, window};
use crate::{
    app::{
        base::{
            idle::IdleTracker,
            library::Library,
            routes::Navigate,
            screen::{Phase, Screen},
        },
        session::{GameAction, StartAction},
    },
    cli::memory::megabytes,
    rules::GameKind,
};

/// The longest frame whose time counts in full.
const FRAME: Duration = Duration::from_millis(250);
const FRAMES_A_MINUTE: u32 = 240;
const GAMES: [&str; 3] =
    ["game=fusion&bot=greedy", "game=blocks&bot=greedy", "game=2048&bot=corner"];
const PAGES: [Screen; 10] = [
    Screen::Daily,
    Screen::Tournament,
    Screen::Strategies,
    Screen::Replays,
    Screen::Records,
    Screen::Settings,
    Screen::Puzzles,
    Screen::Help,
    Screen::Practice,
    Screen::Drills,
];

/// Sets the pace and shrinks the window, since drawing is most of the wait.
fn begin(script: Script) -> Script {
    script.at_pace(FRAME).then(|world| {
        let window = window(world);
        world.get_mut::<Window>(window).expect("it is one").resolution.set(640.0, 360.0);
    })
}

/// Lets bots play for an hour, after 15 minutes that paint the pictures and fill the fonts'
/// atlases.
pub(super) fn autoplay(script: Script) -> Script {
    let play = |script, minutes| {
        GAMES.into_iter().fold(script, |script: Script, link| {
            script.play(link).frames(minutes * FRAMES_A_MINUTE, move |world| {
                if resume(world) == Some(Phase::Results) {
                    launch(world, link);
                }
            })
        })
    };
    count(play(count(play(begin(script), 5), "before"), 20), "after")
}

/// Changes the screen a thousand times, after a hundred changes to warm up.
pub(super) fn screens(script: Script) -> Script {
    let script = begin(script).play("game=2048&size=3&bot=random");
    let script = script.until(|world| resume(world) == Some(Phase::Results));
    let tour = |script: Script, changes: u32| {
        let mut frames = 0..;
        script.frames(2 * changes, move |world| {
            if let Some(frame) = frames.next().filter(|frame| frame % 2 == 0) {
                change_screen(world, frame / 2);
            }
        })
    };
    count(tour(count(tour(script, 100), "before"), 1000), "after")
}

fn change_screen(world: &mut World, number: usize) {
    let (round, kind) = (number / 4, GameKind::ALL[number / 4 % 3]);
    match number % 4 {
        0 => run(world, Navigate::Choose(kind)),
        1 => launch(world, &format!("game={}", kind.name())),
        2 if round % 2 == 0 => {
            let key = world.resource::<Library>().watchable()[0].key();
            run(world, StartAction::Watch(key))
        }
        2 => run(world, Navigate::Open(Screen::Home)),
        _ => run(world, Navigate::Open(PAGES[round % PAGES.len()])),
    }
}

fn count(script: Script, when: &'static str) -> Script {
    // The wait below is long enough for every notice to go.
    let wait = |world: &mut World| world.resource_mut::<IdleTracker>().keep_awake_if(true);
    let script =
        script.ui_action(GameAction::Pause).ui_action(Navigate::Choose(GameKind::Twenty48));
    let script = script.ui_action(Navigate::Open(Screen::Help));
    script.frames(60, wait).then(move |world| {
        let assets = world.resource::<Assets<Image>>().len()
            + world.resource::<Assets<Mesh>>().len()
            + world.resource::<Assets<ColorMaterial>>().len()
            + world.resource::<Assets<TextureAtlasLayout>>().len()
            + world.resource::<Assets<Font>>().len();
        note(world, format!("entities {when}"), f64::from(world.entities().count_spawned()));
        note(world, format!("assets {when}"), assets as f64);
        // The system may drop the program's own pages at any time, which would hide a leak.
        note(world, format!("memory {when}"), megabytes("self", "RssAnon"));
    })
}

//! The Bevy game. A frame goes one way: `input` → `flow` → `play` → `screens` → `view`.

mod art;
mod audio;
mod autoplay;
#[cfg(not(target_arch = "wasm32"))]
pub mod bench;
mod brain;
mod flow;
mod hint;
mod input;
mod layout;
mod library;
mod platform;
mod play;
mod refusals;
mod rest;
mod review;
mod rival;
mod screens;
mod strings;
#[cfg(test)]
mod tests;
mod theme;
mod thinker;
mod tournament;
mod transfer;
mod view;
mod viewer;
mod watch;
mod widgets;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::schedule::SingleThreadedExecutor,
    input::InputSystems,
    prelude::*,
    ui::UiSystems,
};
use bevy_tweening::{AnimationSystem, TweeningPlugin};

#[cfg(target_arch = "wasm32")]
pub use self::platform::run_in_page;
#[cfg(not(target_arch = "wasm32"))]
pub use self::platform::{random_number, run};
use crate::{launch::Launch, store::Store};

/// The parts of a frame, in order. The first three come before the ticks, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Makes up for the time of a rest.
    Wake,
    /// Turns the window's events into commands and game input.
    Route,
    /// Carries out the commands that belong to one screen, in a frame that has any.
    Obey,
    /// Reacts to what the games did in this frame's ticks.
    Follow,
    /// Builds the screens and dialogs.
    Build,
    /// Makes sprites and readouts match the boards, and starts their tweens.
    Mirror,
    /// Turns phrases into text and art into images, once the tweens have moved.
    Dress,
    /// In `PostUpdate`: whatever needs to know where the UI has put things.
    Place,
}

/// Adds everything but the window and the renderer.
fn add_game(app: &mut App, launch: Launch, store: Store) {
    let stages = (
        Stage::Follow,
        Stage::Build,
        Stage::Mirror,
        AnimationSystem::AnimationUpdate,
        Stage::Dress,
    );
    let is_asked = on_message::<flow::Command>.or_eager(on_message::<transfer::Arrival>);
    app.configure_sets(
        PreUpdate,
        (InputSystems, Stage::Wake, Stage::Route, Stage::Obey.run_if(is_asked)).chain(),
    )
    .configure_sets(Update, stages.chain())
    .configure_sets(
        PostUpdate,
        Stage::Place
            .after(UiSystems::Layout)
            .after(UiSystems::Stack)
            .before(TransformSystems::Propagate),
    )
    .insert_resource(library::Preferences(store.settings().clone()))
    .insert_resource(library::Library(store))
    .init_resource::<platform::Abilities>()
    .add_plugins((TweeningPlugin, strings::plugin, layout::plugin, art::plugin, widgets::plugin))
    .add_plugins((play::plugin, flow::plugin, input::plugin, screens::plugin, view::plugin))
    .add_plugins((
        hint::plugin,
        review::plugin,
        rival::plugin,
        library::plugin,
        transfer::plugin,
        viewer::plugin,
    ))
    .add_plugins((audio::plugin, brain::plugin, autoplay::plugin, tournament::plugin))
    .add_plugins((thinker::plugin, rest::plugin))
    .add_systems(Startup, (spawn_camera, move |mut flow: flow::Flow| flow.launch(&launch)));
    run_systems_in_turn(app);
}

/// These systems take microseconds, which is less than handing one to another thread does.
fn run_systems_in_turn(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

fn spawn_camera(mut commands: Commands) {
    // The art is flat and smoothed as it is painted, so none of these passes would change it.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

//! The Bevy game, in layers. Each layer imports only those before it in `add_game`, and a test
//! says so. `docs/architecture.md` follows a key press through them.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    transform::StaticTransformOptimizations,
    ui::UiSystems,
};
use bevy_tweening::{AnimationSystem, TweenAnim, TweeningPlugin};

use self::{
    base::library::{Library, Preferences},
    session::LaunchGame,
};
use crate::{launch::Launch, store::Store};

/// Makes an array of actions of different types.
#[cfg(test)]
macro_rules! actions {
    ($($action:expr),* $(,)?) => { [$(crate::app::base::action::UiAction::from($action)),*] };
}

mod audio;
pub mod base;
#[cfg(not(target_arch = "wasm32"))]
pub mod bench;
mod board;
mod dev;
mod features;
mod input;
mod platform;
mod render;
mod session;
mod shell;
#[cfg(test)]
mod tests;
mod widgets;

#[cfg(target_arch = "wasm32")]
pub use self::platform::run_in_page;
#[cfg(not(target_arch = "wasm32"))]
pub use self::{
    base::system::random_number,
    platform::{alert, run},
};

/// Adds everything but the window and the renderer.
fn add_game(app: &mut App, launch: Launch, store: Store) {
    let open = move |mut commands: Commands| {
        commands.trigger(LaunchGame { launch: launch.clone(), asks: false })
    };
    app.insert_resource(Preferences(store.settings().clone()))
        .insert_resource(Library::new(store))
        .add_plugins((TweeningPlugin, base::plugin, board::plugin, session::plugin, render::plugin))
        .add_plugins((
            widgets::plugin,
            input::plugin,
            audio::plugin,
            shell::plugin,
            features::plugin,
        ))
        .add_systems(Startup, (spawn_camera, open));
    skip_needless_work(app);
    run_systems_in_turn(app);
}

fn skip_needless_work(app: &mut App) {
    // Finding the few transforms that have not changed takes longer than passing on all of them.
    app.insert_resource(StaticTransformOptimizations::Disabled)
        // It builds its query anew in every frame.
        .configure_sets(
            Update,
            AnimationSystem::AnimationUpdate.run_if(any_with_component::<TweenAnim>),
        )
        // The game follows the pointer itself, and reads no `Interaction`.
        .configure_sets(PreUpdate, UiSystems::Focus.run_if(|| false));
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

//! The Bevy game. A frame goes one way: `input` → `flow` → `play` → `screens` → `view`.

mod art;
mod audio;
mod autoplay;
mod brain;
mod flow;
mod hint;
mod input;
mod layout;
mod library;
mod platform;
mod play;
mod refusals;
mod review;
mod rival;
mod screens;
mod strings;
#[cfg(test)]
mod tests;
mod theme;
mod tournament;
mod transfer;
mod view;
mod viewer;
mod watch;
mod widgets;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    input::InputSystems,
    prelude::*,
};
use bevy_tweening::{AnimationSystem, TweeningPlugin};

#[cfg(not(target_arch = "wasm32"))]
pub use self::platform::run;
#[cfg(target_arch = "wasm32")]
pub use self::platform::run_in_page;
use crate::{launch::Launch, store::Store};

/// The parts of a frame, in order. The first two come before the ticks, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Turns the window's events into commands and game input.
    Route,
    /// Carries out the commands that belong to one screen.
    Obey,
    /// Reacts to what the games did in this frame's ticks.
    Follow,
    /// Builds the screens and dialogs.
    Build,
    /// Makes sprites and readouts match the boards, and starts their tweens.
    Mirror,
    /// Turns phrases into text and art into images, once the tweens have moved.
    Dress,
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
    app.configure_sets(PreUpdate, (InputSystems, Stage::Route, Stage::Obey).chain())
        .configure_sets(Update, stages.chain())
        .insert_resource(library::Preferences(store.settings().clone()))
        .insert_resource(library::Library(store))
        .init_resource::<platform::Abilities>()
        .add_plugins((
            TweeningPlugin,
            strings::plugin,
            layout::plugin,
            art::plugin,
            widgets::plugin,
        ))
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
        .add_systems(Startup, (spawn_camera, move |mut flow: flow::Flow| flow.launch(&launch)));
}

fn spawn_camera(mut commands: Commands) {
    // The art is flat and smoothed as it is painted, so none of these passes would change it.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

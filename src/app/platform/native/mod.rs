//! Runs the game on a desktop.

mod host_io;
mod jobs;
mod screen_reader;
mod speaker;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::Arc;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{WgpuFeatures, WgpuSettings},
    },
};

use super::first_known;
use crate::{
    app::{
        add_game,
        base::host::Capabilities,
        dev::{film, probe},
    },
    cli::streams::{print, tell},
    launch::Launch,
    store::{Store, files::Files},
};

#[cfg(test)]
pub use self::screen_reader::plugin as screen_reader_plugin;

pub fn run(launch: Launch, files: Files) -> Result<(), &'static str> {
    run_to_the_end(game(launch, files))
}

/// Builds a Bevy app with a window, and nothing in it.
pub fn engine(window: Window, renderer: RenderPlugin) -> App {
    explain_failures_to_start();
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            // The session closes the window itself, once it has saved the game.
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
            .set(renderer)
            // Pipelined rendering would show every key press a frame later.
            .disable::<PipelinedRenderingPlugin>(),
    );
    app
}

fn renderer() -> RenderPlugin {
    let settings = WgpuSettings {
        // With this feature, Bevy compiles shaders for culling 3D scenes at every start.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        ..default()
    };
    RenderPlugin {
        render_creation: settings.into(),
        // Without this, the first frames would be drawn at their full cost with parts missing.
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

pub fn game(launch: Launch, files: Files) -> App {
    let store = Store::open(Arc::new(files));
    let capabilities = Capabilities {
        see_through: window::can_show_through(),
        language: first_known(sys_locale::get_locales()),
        ..default()
    };
    let mut app = engine(window::first(store.settings(), &capabilities), renderer());
    add_game(app.insert_resource(capabilities), launch, store);
    app.add_plugins((
        window::plugin,
        host_io::plugin,
        speaker::plugin,
        screen_reader::plugin,
        jobs::plugin,
        film::plugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
    if std::env::var_os("TILEFALL_WATCH").is_some() {
        app.add_plugins(probe::plugin(|report| drop(print(&format!("{report}\n")))));
    }
    app
}

pub fn run_to_the_end(mut app: App) -> Result<(), &'static str> {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the window closed because drawing failed"),
    }
}

/// Puts the panics for a missing display or adapter into words. Bevy and winit report those only by
/// panicking, and asking first would start the graphics driver twice on every launch.
fn explain_failures_to_start() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        match explanation(panic.payload_as_str().unwrap_or_default()) {
            Some(sentence) => {
                tell(format!("tilefall: {sentence}"));
                std::process::exit(1);
            }
            None => usual_hook(panic),
        }
    }));
}

fn explanation(panic: &str) -> Option<&'static str> {
    let mentions = |words: &[&str]| words.iter().any(|word| panic.contains(word));
    if mentions(&["LibraryOpenError", "NoWaylandLib", "libxkbcommon"]) {
        Some(
            "a system library for windows or keyboards is missing; install libxkbcommon-x11, libXcursor and libXi, or their Wayland counterparts.",
        )
    } else if mentions(&["Failed to build event loop"]) {
        Some(
            "there is no display to open a window on; start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY.",
        )
    } else if mentions(&["Unable to find a GPU", "Failed to create wgpu surface"]) {
        Some(
            "no graphics adapter was found; install or update the graphics driver (on Linux, one for Vulkan).",
        )
    } else {
        None
    }
}

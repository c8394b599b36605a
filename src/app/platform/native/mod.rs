//! Runs the game on a desktop.

mod host_io;
mod jobs;
mod screen_reader;
mod speaker;
mod system_theme;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::{cell::Cell, sync::Arc};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{WgpuFeatures, WgpuSettings},
    },
};

#[cfg(test)]
pub use self::screen_reader::plugin as screen_reader_plugin;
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

pub fn run(launch: Launch, files: Files) -> Result<(), &'static str> {
    run_to_the_end(game(launch, files))
}

/// Builds a Bevy app with a window, and nothing in it.
pub fn engine(window: Window, renderer: RenderPlugin) -> App {
    explain_failures_to_start();
    let mut app = App::new();
    // The session closes the window, once it has saved the game.
    let windows =
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    app.add_plugins(
        DefaultPlugins
            .set(windows)
            .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
            .set(renderer)
            .add_before::<bevy::winit::WinitPlugin>(blame_the_display)
            .add_before::<RenderPlugin>(blame_the_adapter)
            // It would show every key press a frame later.
            .disable::<PipelinedRenderingPlugin>(),
    );
    STARTING.set(None);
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
        system_theme::plugin,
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

const NO_DISPLAY: &str = "there is no display to open a window on, or a library for it is missing; start it from a desktop, \
    with libxkbcommon-x11, libXcursor and libXi or their Wayland counterparts installed.";
const NO_ADAPTER: &str = "no graphics adapter was found; install or update the graphics driver (on Linux, one for Vulkan).";

thread_local! {
    /// What has gone wrong if this step of starting panics.
    static STARTING: Cell<Option<&'static str>> = const { Cell::new(None) };
}

fn blame_the_display(_: &mut App) {
    STARTING.set(Some(NO_DISPLAY));
}

fn blame_the_adapter(_: &mut App) {
    STARTING.set(Some(NO_ADAPTER));
}

/// Bevy and winit report a missing display or adapter only by panicking. Asking first would start
/// the graphics driver twice on every launch, so the step that panics is put into words instead.
fn explain_failures_to_start() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| match STARTING.get() {
        Some(sentence) => {
            tell(format!("tilefall: {sentence}"));
            std::process::exit(1);
        }
        None => usual_hook(panic),
    }));
}

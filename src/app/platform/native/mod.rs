//! Runs the game on a desktop.

mod clipboard;
mod dialogs;
mod failure;
mod host_io;
mod jobs;
mod placement;
mod renderer;
mod screen_reader;
mod sockets;
mod speaker;
#[cfg(any(target_os = "macos", test))]
pub mod sudden_exit;
mod system_theme;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::Arc;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    winit::WinitPlugin,
};

pub use self::dialogs::alert;
#[cfg(test)]
pub use self::screen_reader::plugin as screen_reader_plugin;
use self::{failure::Failure, placement::Placement};
use super::first_known;
use crate::{
    app::{
        add_game,
        base::host::Capabilities,
        dev::{film, probe},
    },
    cli::streams::print,
    launch::Launch,
    store::{Store, files::Files},
};

pub fn run(launch: Launch, files: Files) {
    run_to_the_end(game(launch, files));
}

/// Builds a Bevy app with a window, and nothing in it. `renderer` must add Bevy's `RenderPlugin`.
pub fn engine(window: Window, renderer: impl Plugin) -> App {
    let mut app = App::new();
    // The session closes the window, once it has saved the game.
    let windows =
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    let log = LogPlugin {
        level: Level::ERROR,
        // The game does well without a sound server, and without the desktop's colours for its frame.
        filter: "pulseaudio=off,sctk_adwaita=off".into(),
        custom_layer: failure::log_layer,
        ..default()
    };
    app.add_plugins(
        DefaultPlugins
            .set(windows)
            .set(log)
            .add_before::<WinitPlugin>(failure::suspect_the_display)
            .add_after::<WinitPlugin>(failure::suspect_a_bug)
            .add_before::<RenderPlugin>(renderer)
            .disable::<RenderPlugin>()
            // It would show every key press a frame later.
            .disable::<PipelinedRenderingPlugin>(),
    );
    app
}

/// Has glibc give large blocks back to the system. It would otherwise keep the room of every sky
/// that has been painted and sent to the graphics card.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
fn give_back_large_blocks() {
    // SAFETY: It takes two numbers, and only changes where later blocks come from.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10) };
}

pub fn game(launch: Launch, files: Files) -> App {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_back_large_blocks();
    let (files, language) = (Arc::new(files), first_known(sys_locale::get_locales()));
    failure::watch(files.clone(), language);
    let (store, left) = (Store::open(files.clone()), Placement::read(&files));
    let capabilities =
        Capabilities { see_through: window::can_show_through(), language, ..default() };
    failure::set_language(capabilities.language(store.settings()));
    let first = window::first(placement::window(left), store.settings(), &capabilities);
    let mut app = engine(first, renderer::plugin);
    add_game(app.insert_resource(capabilities), launch, store);
    app.add_plugins((
        window::plugin,
        sockets::plugin(files.clone()),
        placement::plugin(files, left),
        failure::plugin,
        host_io::plugin,
        speaker::plugin,
        screen_reader::plugin,
        jobs::plugin,
        system_theme::plugin,
        film::plugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
    #[cfg(target_os = "macos")]
    app.add_plugins(sudden_exit::plugin);
    if std::env::var_os("TILEFALL_WATCH").is_some() {
        app.add_plugins(probe::plugin(|report| drop(print(&format!("{report}\n")))));
    }
    app
}

pub fn run_to_the_end(mut app: App) {
    if app.run().is_error() {
        failure::exit(Failure::Drawing);
    }
}

//! A desktop window.

use std::hash::{BuildHasher, RandomState};

use bevy::{
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::{WindowCreated, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};

use crate::{
    app::{art, game_plugin, input::FullScreenKey, watch},
    launch::Launch,
};

pub const CAN_EXIT: bool = true;

pub fn run(launch: Launch) -> Result<(), &'static str> {
    explain_failures_to_start();
    let window = Window {
        title: "Tilefall".into(),
        name: Some("tilefall".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            // `flow` closes the window, since a game under way asks first.
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
            // It would show every key press a frame later.
            .disable::<PipelinedRenderingPlugin>(),
    );
    app.add_plugins(game_plugin(launch)).add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            toggle_full_screen.run_if(on_message::<FullScreenKey>),
        ),
    );
    if std::env::var_os("TILEFALL_WATCH").is_some() {
        app.add_plugins(watch::plugin(|report| println!("{report}")));
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the window closed because drawing failed"),
    }
}

/// Bevy has no setting for this. Wayland and macOS take the icon from the package instead.
fn set_icon(_: NonSendMarker) {
    let (side, rgba) = art::icon();
    let icon = winit::window::Icon::from_rgba(rgba, side, side).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

fn toggle_full_screen(mut window: Single<&mut Window>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

pub fn random_seed() -> u32 {
    RandomState::new().hash_one(0) as u32
}

/// Bevy and winit report a missing display or adapter only by panicking. Asking first would start
/// the graphics driver twice on every launch, so the panic is put into words instead.
fn explain_failures_to_start() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        match explanation(panic.payload_as_str().unwrap_or_default()) {
            Some(sentence) => {
                eprintln!("tilefall: {sentence}");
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

//! A canvas in the page that `web/page.js` looks after.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    app::{game_plugin, input::Device, screens::Notice, watch},
    launch::{Launch, LaunchError},
};

/// A page cannot close its own tab.
pub const CAN_EXIT: bool = false;

/// Drawing starts a few frames in, once the renderer's pipelines are ready.
const FRAMES_BEFORE_SHOWING: u32 = 3;

#[wasm_bindgen(js_namespace = tilefallPage)]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = isTouchFirst)]
    fn is_touch_first() -> bool;
    #[wasm_bindgen(js_name = isWatched)]
    fn is_watched() -> bool;
    fn report(json: &str);
    fn started();
    fn crashed(cause: &str);
}

#[wasm_bindgen(js_namespace = Math)]
extern "C" {
    fn random() -> f64;
}

pub fn run_in_page() {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
    let window = Window {
        title: "Tilefall".into(),
        canvas: Some("#game".into()),
        // Until the page's own size arrives. The default, times a phone's density, can pass its
        // texture limit.
        resolution: (320, 320).into(),
        // It would swallow the browser's own shortcuts. The page blocks just what must be.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    add_engine(&mut app, WindowPlugin { primary_window: Some(window), ..default() });
    let link = Launch::from_query(parameter);
    app.add_plugins(game_plugin(*link.as_ref().unwrap_or(&Launch::default())))
        .insert_resource(if is_touch_first() { Device::Touch } else { Device::Keyboard })
        .add_systems(Last, tell_the_page);
    if let Err(error) = link {
        app.world_mut().spawn(Notice(message_about(&error).into()));
    }
    if is_watched() {
        app.add_plugins(watch::plugin(report));
    }
    app.run();
}

/// `DefaultPlugins`, less those that the game can do without: each one costs download.
fn add_engine(app: &mut App, windows: WindowPlugin) {
    app.add_plugins((
        bevy::app::TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        windows,
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        bevy::winit::WinitPlugin::default(),
        bevy::render::RenderPlugin::default(),
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
    ))
    .add_plugins((
        bevy::sprite::SpritePlugin,
        bevy::sprite_render::SpriteRenderPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        bevy::ui_render::UiRenderPlugin,
        bevy::state::app::StatesPlugin,
    ));
}

pub fn random_seed() -> u32 {
    (random() * f64::from(u32::MAX)) as u32
}

fn message_about(error: &LaunchError) -> &'static str {
    match error {
        LaunchError::Game(_) => "link-game",
        LaunchError::Mode { .. } => "link-mode",
        LaunchError::Seed(_) => "link-seed",
        LaunchError::NoGame => "link-no-game",
    }
}

fn tell_the_page(mut exits: MessageReader<AppExit>, mut frames: Local<u32>) {
    *frames = frames.saturating_add(1);
    if *frames == FRAMES_BEFORE_SHOWING {
        started();
    }
    if exits.read().any(AppExit::is_error) {
        crashed("drawing failed");
    }
}

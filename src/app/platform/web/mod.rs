//! Runs the game in a canvas of the page that `web/page.js` looks after.

mod host_io;
mod jobs;
mod navigation;
mod recovery;
mod screen_reader;
mod sockets;
mod speaker;
mod storage;

use std::sync::Arc;

use bevy::{
    app::MainScheduleOrder, ecs::schedule::ScheduleLabel, platform::time::Instant, prelude::*,
};
use wasm_bindgen::prelude::wasm_bindgen;

use super::first_known;
use crate::{
    app::{
        add_game,
        base::{
            devices::Device,
            error_text,
            host::Capabilities,
            library::Preferences,
            stage::Stage,
            theme::{self, CurrentTheme},
        },
        dev::probe,
        input::KeyLabels,
        widgets::ChineseFont,
    },
    launch::Launch,
    store::{
        Store,
        settings::{Controller, KeyName, Motion, Switch, Theme},
    },
};

/// Drawing starts a few frames in, once the renderer's pipelines are ready.
const FRAMES_BEFORE_SHOWING: u32 = 3;

#[wasm_bindgen(js_namespace = tilefallPage)]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = isTouchFirst)]
    fn is_touch_first() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = prefersLight)]
    fn prefers_light() -> bool;
    /// Returns the browser's languages, separated by spaces.
    fn languages() -> String;
    /// Gives the page around the canvas the game's language and background.
    fn dress(language: &str, background: &str);
    #[wasm_bindgen(js_name = isWatched)]
    fn is_watched() -> bool;
    fn report(json: &str);
    #[wasm_bindgen(js_name = reportFrame)]
    fn report_frame(ms: f64);
    #[wasm_bindgen(js_name = typedBy)]
    fn typed_by(code: &str) -> Option<String>;
    /// Returns whether the page fills the screen. It is None where that is not allowed.
    #[wasm_bindgen(js_name = isFullScreen)]
    fn is_full_screen() -> Option<bool>;
    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(wanted: bool);
    fn started();
    fn crashed(cause: &str);
}

pub fn run_in_page() {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
    let window = Window {
        title: "Tilefall".into(),
        canvas: Some("#game".into()),
        // The size is small until the page's own arrives, since the default times a phone's density
        // can pass its texture limit.
        resolution: (320, 320).into(),
        // Bevy would swallow the browser's own shortcuts, so the page blocks just what it must.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    add_engine(&mut app, WindowPlugin { primary_window: Some(window), ..default() });
    let store = Store::open(Arc::new(storage::Database));
    let link = recovery::launch(&store).map_or_else(|| Launch::from_query(parameter), Ok);
    let fault = link.as_ref().err().map(error_text::of_link);
    add_game(&mut app, link.unwrap_or_default(), store);
    app.add_plugins((
        host_io::plugin,
        navigation::plugin,
        screen_reader::plugin,
        sockets::plugin,
        speaker::plugin,
        storage::plugin,
        jobs::plugin,
        recovery::plugin,
    ))
    .insert_resource(Capabilities {
        has_window: false,
        full_screen: is_full_screen().is_some(),
        is_touch_first: is_touch_first(),
        language: first_known(languages().split(' ').map(String::from)),
        ..default()
    })
    .insert_resource(key_labels())
    .add_systems(
        Update,
        (
            follow_full_screen,
            follow_system,
            style_page
                .run_if(resource_changed::<Preferences>.or_eager(resource_changed::<CurrentTheme>)),
        )
            .in_set(Stage::React),
    )
    .insert_resource(if is_touch_first() { Device::Touch } else { Device::Keyboard })
    .add_systems(Last, tell_the_page);
    app.world_mut().write_message_batch(fault);
    if is_watched() {
        app.add_plugins((probe::plugin(report), time_frames));
    }
    app.run();
}

/// Adds `DefaultPlugins`, less those that the game can do without, since each adds to the download.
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
        bevy::gilrs::GilrsPlugin,
    ));
}

/// Reports each frame's time to `web/tests/bench.js`. The probe's own report is not counted.
fn time_frames(app: &mut App) {
    #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct Timed;
    let tell = |time: Res<Time<Real>>| {
        let start = time.last_update().unwrap_or_else(Instant::now);
        report_frame(start.elapsed().as_secs_f64() * 1000.0);
    };
    app.add_systems(Timed, tell);
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Last, Timed);
}

fn key_labels() -> KeyLabels {
    let mut labels = KeyLabels::default();
    for key in KeyName::all(Controller::Keyboard) {
        if let Some(typed) = typed_by(key.code()).and_then(|text| text.chars().next()) {
            labels.learn(key, typed);
        }
    }
    labels
}

/// Keeps the setting in step with the page. A page fills the screen only at a gesture, and the
/// browser may end that at any time, so the setting asks and then shows what came of it.
fn follow_full_screen(
    mut preferences: ResMut<Preferences>,
    mut before: Local<Option<(bool, bool)>>,
) {
    let (wanted, actual) = (preferences[Switch::FullScreen], is_full_screen() == Some(true));
    match *before {
        Some((was_wanted, _)) if was_wanted != wanted => set_full_screen(wanted),
        Some((_, was_actual)) if was_actual == actual => {}
        _ if wanted != actual => preferences[Switch::FullScreen] = actual,
        _ => {}
    }
    *before = Some((preferences[Switch::FullScreen], actual));
}

fn follow_system(mut capabilities: ResMut<Capabilities>) {
    let motion = if prefers_reduced_motion() { Motion::Reduced } else { Motion::Full };
    let theme = if prefers_light() { Theme::Light } else { Theme::Dark };
    if (capabilities.motion, capabilities.theme) != (motion, theme) {
        (capabilities.motion, capabilities.theme) = (motion, theme);
    }
}

fn style_page(
    preferences: Res<Preferences>,
    capabilities: Res<Capabilities>,
    theme: Res<CurrentTheme>,
) {
    let background = theme::BACKGROUND.of(**theme).to_srgba();
    dress(capabilities.language(&preferences).tag(), &background.to_hex());
}

fn tell_the_page(
    mut exits: MessageReader<AppExit>,
    font: Res<ChineseFont>,
    mut frames: Local<u32>,
) {
    // The loading page stays up until the first screen can be read.
    *frames =
        frames.saturating_add(u32::from(!font.is_on_its_way || *frames == FRAMES_BEFORE_SHOWING));
    if *frames == FRAMES_BEFORE_SHOWING {
        started();
    }
    if exits.read().any(AppExit::is_error) {
        crashed("drawing failed");
    }
}

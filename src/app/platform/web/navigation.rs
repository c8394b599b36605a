//! The browser's Back button and address bar, through `web/navigation.js`.

use std::cell::Cell;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::courier::wake;
use crate::app::{
    Stage,
    autoplay::Autoplay,
    flow::{OpenOverlay, Screen},
    input::BackPressed,
};

#[wasm_bindgen(js_namespace = tilefallNavigation)]
extern "C" {
    fn follow(has_way_back: bool, is_watching: bool, has_bot: bool);
    /// Without its query.
    fn address() -> String;
}

thread_local! {
    static BACKS: Cell<usize> = const { Cell::new(0) };
}

pub fn own_address() -> Option<String> {
    Some(address())
}

#[wasm_bindgen(js_name = goBack)]
pub fn go_back() {
    BACKS.set(BACKS.get() + 1);
    wake();
}

pub(super) fn plugin(app: &mut App) {
    let bring = |mut backs: MessageWriter<BackPressed>| {
        backs.write_batch((0..BACKS.take()).map(|_| BackPressed));
    };
    app.add_systems(PreUpdate, bring.before(Stage::Route)).add_systems(Last, tell_the_page);
}

fn tell_the_page(
    (screen, overlay, autoplay): (Res<State<Screen>>, Res<OpenOverlay>, Res<Autoplay>),
    mut told: Local<Option<[bool; 3]>>,
) {
    let has_way_back = **screen != Screen::Title || overlay.0.is_some();
    let now = [has_way_back, **screen == Screen::Watch, autoplay.is_on()];
    if told.replace(now) != Some(now) {
        follow(now[0], now[1], now[2]);
    }
}

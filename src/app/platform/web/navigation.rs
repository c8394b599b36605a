//! The browser's Back button and address bar, through `web/navigation.js`.

use std::cell::Cell;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::host_io::wake;
use crate::app::{
    base::{
        devices::BackPressed,
        screen::{OpenDialog, Screen},
        stage::Stage,
    },
    session::{Autoplay, Session},
};

#[wasm_bindgen(js_namespace = tilefallNavigation)]
extern "C" {
    fn follow(has_way_back: bool, is_watching: bool, has_bot: bool, edition: u32);
}

thread_local! {
    static BACKS: Cell<usize> = const { Cell::new(0) };
}

#[wasm_bindgen(js_name = goBack)]
pub fn go_back() {
    BACKS.set(BACKS.get() + 1);
    wake();
}

pub(super) fn plugin(app: &mut App) {
    let pass_on_reports = |mut backs: MessageWriter<BackPressed>| {
        backs.write_batch((0..BACKS.take()).map(|_| BackPressed));
    };
    app.add_systems(PreUpdate, pass_on_reports.before(Stage::ReadInput))
        .add_systems(Last, tell_the_page);
}

fn tell_the_page(
    screen: Res<State<Screen>>,
    dialog: Res<OpenDialog>,
    autoplay: Res<Autoplay>,
    session: Res<Session>,
    mut told: Local<Option<([bool; 3], u32)>>,
) {
    let has_way_back = **screen != Screen::Home || dialog.0.is_some();
    let now = [has_way_back, **screen == Screen::Watch, autoplay.is_on()];
    let edition = session.current.map_or(0, |options| options.edition);
    if told.replace((now, edition)) != Some((now, edition)) {
        follow(now[0], now[1], now[2], edition);
    }
}

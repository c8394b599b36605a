//! Has `web/thinking.js` work through the thinker's agenda between frames.

use std::cell::RefCell;

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::thinker::{Agenda, Thinker};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = tilefallStartThinking)]
    fn start_thinking();
}

thread_local! {
    static AGENDA: RefCell<Agenda> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    AGENDA.set(app.world().resource::<Thinker>().agenda.clone());
    app.add_systems(Last, |thinker: Res<Thinker>| {
        if !thinker.agenda.is_empty() {
            start_thinking();
        }
    });
}

/// The page calls this again and again, until it returns false.
#[wasm_bindgen]
pub fn think() -> bool {
    AGENDA.with_borrow(Agenda::work)
}

//! The clock and random numbers of a page.

use std::path::Path;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{app::base::strings::LocalizedText, bots::versus::Situation, rules::Action};

/// Whether the game can quit. A page cannot close its own tab.
pub const CAN_EXIT: bool = false;

/// A stand-in for an outside bot. It has no values, since a page can run no program.
pub enum ExternalOpponent {}

impl ExternalOpponent {
    pub const IS_POSSIBLE: bool = false;

    pub fn start(_: &Path) -> Result<Self, LocalizedText> {
        Err("no-program".into())
    }

    pub async fn plan(&mut self, _: &Situation) -> Result<Vec<Action>, LocalizedText> {
        match *self {}
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn now_ms() -> f64;
    #[wasm_bindgen(js_namespace = tilefallPage, js_name = localTime)]
    fn local_time_of(seconds: f64) -> Vec<u32>;
    /// Returns the page's address without its query.
    #[wasm_bindgen(js_namespace = tilefallNavigation)]
    fn address() -> String;
    #[wasm_bindgen(js_namespace = tilefallTransfer, js_name = isFramed)]
    fn is_framed() -> bool;
    #[wasm_bindgen(js_namespace = tilefallSockets)]
    fn token(address: &str) -> Vec<u8>;
}

/// Returns None in an iframe. The page around it hands on no part of a link, and a host such as
/// itch.io gives the frame another address at each upload.
pub fn own_address() -> Option<String> {
    (!is_framed()).then(address)
}

pub fn random_number() -> u64 {
    let half = || (random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

/// Returns the secret by which this tab takes its seat in the room at an address, after a reload too.
pub fn seat_token(address: &str) -> [u8; 16] {
    token(address).try_into().expect("the page makes sixteen bytes")
}

/// Returns the time in seconds since 1970.
pub fn now() -> u64 {
    (now_ms() / 1000.0) as u64
}

/// Returns the local year, month, day, hour and minute.
pub fn local_time(seconds_since_1970: u64) -> [u32; 5] {
    local_time_of(seconds_since_1970 as f64).try_into().unwrap_or_default()
}

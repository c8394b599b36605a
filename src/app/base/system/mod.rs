//! The clock, random numbers and other programs, as a desktop or a page has them.

#[cfg(not(target_arch = "wasm32"))]
mod external_bot;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_arch = "wasm32")]
pub use self::web::*;
#[cfg(not(target_arch = "wasm32"))]
pub use self::{external_bot::ExternalOpponent, native::*};
use crate::store::settings::Settings;

/// Returns the address of the web build, for links. It is the one set when the game was built, or
/// else a page's own.
pub fn web_address() -> Option<String> {
    let set = option_env!("TILEFALL_WEB_URL").filter(|address| !address.is_empty());
    set.map(String::from).or_else(own_address)
}

/// Returns whether the menu offers an outside bot.
pub fn offers_external_bot(settings: &Settings) -> bool {
    ExternalOpponent::IS_POSSIBLE && !settings.program.is_empty()
}

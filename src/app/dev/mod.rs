//! Tools for tests and for the pictures of the docs. They are off unless they are asked for.

#[cfg(not(target_arch = "wasm32"))]
pub mod film;
pub mod probe;

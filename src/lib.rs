//! Tilefall: Blocks, 2048 and Fusion. `docs/architecture.md` is the map of this code.
//!
//! The modules are public so that each build can leave out the window or the command line. They
//! promise no stable Rust API.

#![deny(unsafe_code)]

#[cfg(feature = "gui")]
pub mod app;
pub mod bots;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod coach;
#[cfg(not(target_arch = "wasm32"))]
pub mod difficulty;
#[cfg(test)]
mod fuzz;
pub mod launch;
pub mod online;
pub mod practice;
pub mod rules;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub mod server;
pub mod solver;
#[cfg(feature = "gui")]
pub mod sound;
pub mod store;
pub mod tournament;
#[cfg(not(target_arch = "wasm32"))]
pub mod training;

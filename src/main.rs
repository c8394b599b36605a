//! Tilefall: Blocks, 2048 and Fusion. `docs/architecture.md` is the map of this code.

#![forbid(unsafe_code)]
// Windows would otherwise open a console beside the game.
#![cfg_attr(all(feature = "gui", not(test)), windows_subsystem = "windows")]
// The rules and the store serve both the window and the command line, and these builds leave one out.
#![cfg_attr(any(not(feature = "gui"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;
mod bots;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod coach;
#[cfg(test)]
mod fuzz;
mod launch;
mod rules;
#[cfg(not(target_arch = "wasm32"))]
mod solver;
#[cfg(feature = "gui")]
mod sound;
mod store;
mod tournament;
#[cfg(not(target_arch = "wasm32"))]
mod training;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    // Print to the terminal that started the program. Started from Explorer, there is none.
    #[cfg(all(windows, feature = "gui"))]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    app::run_in_page();
}

//! Tilefall: Blocks, 2048 and Fusion. `docs/architecture.md` is the map of this code.

#![forbid(unsafe_code)]
// The rules also serve the window, which this build leaves out.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;
mod cli;
mod launch;
mod rules;

fn main() -> std::process::ExitCode {
    cli::run()
}

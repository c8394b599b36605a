//! Starts the command line on a desktop, and the game in a page.

#![forbid(unsafe_code)]
// Windows would otherwise open a console beside the game.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    // Print to the terminal that started the program. Started from Explorer, there is none.
    #[cfg(all(windows, feature = "gui"))]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    tilefall::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    tilefall::app::run_in_page();
}

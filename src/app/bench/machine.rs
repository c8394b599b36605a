//! What the system says of this process. Only Linux tells all of it.

use std::{fs, time::Duration};

/// Returns the processor time of the calling thread.
#[cfg(unix)]
pub(super) fn thread_time() -> Duration {
    nix::time::ClockId::CLOCK_THREAD_CPUTIME_ID.now().map(Duration::from).unwrap_or_default()
}

/// Returns the time by the wall clock, since Windows counts a thread's time too coarsely.
#[cfg(not(unix))]
pub(super) fn thread_time() -> Duration {
    static START: std::sync::LazyLock<std::time::Instant> =
        std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed()
}

/// Returns two processor times in ms: that of the threads that make a frame, and that of a software
/// renderer.
pub(super) fn process_times() -> Option<[f64; 2]> {
    let (mut times, own_name) = ([0.0; 2], fs::read_to_string("/proc/self/comm").ok()?);
    for thread in fs::read_dir("/proc/self/task").ok()?.flatten() {
        let read = |file| fs::read_to_string(thread.path().join(file)).unwrap_or_default();
        let (name, is_main) = (read("comm"), thread.file_name() == *std::process::id().to_string());
        let nanoseconds = read("schedstat").split(' ').next()?.parse().unwrap_or(0.0);
        if is_main || name.starts_with("Compute Task") {
            times[0] += nanoseconds / 1e6;
        } else if name.starts_with("llvmpipe") || name == own_name {
            // The renderer's thread for vertices and commands has the name of the process.
            times[1] += nanoseconds / 1e6;
        }
    }
    Some(times)
}

//! The memory that a process uses, as Linux tells it.

use std::{fmt::Display, fs};

/// Reads a figure of the process with this id, or of `self`: `VmRSS` for what is resident, `VmHWM`
/// for the peak of that, or `RssAnon` for it without mapped files. It is None on other systems.
pub fn megabytes(process: impl Display, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

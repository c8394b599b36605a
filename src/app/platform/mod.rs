//! The window, and all that differs from one kind of machine to another.

mod native;

pub(super) use native::{CAN_EXIT, plugin, random_seed};

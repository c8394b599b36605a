//! The order of the systems within a frame.

use bevy::{input::InputSystems, prelude::*, ui::UiSystems};
use bevy_tweening::AnimationSystem;

/// The parts of a frame, in order. The first three run in `PreUpdate`, before the games' ticks.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Makes up for the time in which an idle window drew no frames.
    Wake,
    /// Turns the window's events into actions and game input. Each action is handled at once.
    ReadInput,
    /// Takes in the files and texts that the host has brought.
    ReceiveData,
    /// Reacts to what the games did in this frame's ticks.
    React,
    /// Builds the screens and dialogs.
    Build,
    /// Makes sprites and readouts match the boards, and starts their tweens.
    Mirror,
    /// Gives nodes their text, colours and pictures, once the tweens have moved.
    Style,
    /// Runs in `PostUpdate`, for systems that need to know where the UI has put things.
    AfterLayout,
}

pub(super) fn plugin(app: &mut App) {
    use Stage::*;
    app.configure_sets(PreUpdate, (InputSystems, Wake, ReadInput, ReceiveData).chain())
        .configure_sets(
            Update,
            (React, Build, Mirror, AnimationSystem::AnimationUpdate, Style).chain(),
        )
        .configure_sets(
            PostUpdate,
            AfterLayout
                .after(UiSystems::Layout)
                .after(UiSystems::Stack)
                .before(TransformSystems::Propagate),
        );
}

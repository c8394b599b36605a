//! The questions that can come up on any screen.

use bevy::prelude::*;

use super::{
    RebuildStep, ShellApp,
    dialogs::{Dialogs, answer, fate_of_game, spawn_choice},
};
use crate::app::{
    base::{library::Library, routes::Navigate, theme},
    session::{SessionDialog, StartAction},
};

pub(super) fn plugin(app: &mut App) {
    app.add_to_rebuild(RebuildStep::Dialog, spawn);
}

fn spawn(mut dialogs: Dialogs, library: Res<Library>) {
    match dialogs.open.get() {
        Some(SessionDialog::Leave) => dialogs.ask("ask-leave", fate_of_game(&library), "leave"),
        Some(SessionDialog::Exit) => dialogs.ask("ask-exit", "ask-exit-detail", "close"),
        Some(SessionDialog::Close) => dialogs.ask("ask-exit", "ask-exit-saved", "close"),
        Some(SessionDialog::SavedOrNew) => dialogs.spawn(|body, _, _| {
            let start = |words, afresh| answer(words, StartAction::Pending { afresh });
            let answers = [
                [start("continue", false), start("new-game", true)],
                [answer("cancel", Navigate::Back), None],
            ];
            spawn_choice(body, ("ask-saved-or-new", theme::TEXT), ["saved-or-new".into()], &answers)
        }),
        None => {}
    }
}

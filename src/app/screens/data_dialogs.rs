//! What to take from a backup, whether to undo that, and how to keep data that a browser may erase.

use bevy::prelude::*;

use super::dialogs::{question, spawn_choice};
use crate::{
    app::{
        flow::{Command, TransferCommand},
        input::Hints,
        platform::Abilities,
        strings::Phrase,
    },
    store::{Backup, Receipt, Share},
};

pub(super) fn spawn_import(body: &mut ChildSpawnerCommands, backup: &Backup) {
    let [games, saves, replays] = backup.counts().map(|count| count as u32);
    let holds = Phrase::new("import-holds")
        .with_count("games", games)
        .with_count("saves", saves)
        .with_count("replays", replays);
    let take = |words, share| Some((words, Command::Transfer(TransferCommand::Take(share))));
    let answers = [
        [take("take-replays", Share::Replays).filter(|_| replays > 0), None],
        [take("take-everything", Share::Everything), None],
        [take("take-games", Share::Games), take("take-settings", Share::Settings)],
        [Some(("cancel", Command::Back)), None],
    ];
    spawn_choice(body, "ask-import", [holds, "import-whose".into()], &answers);
}

pub(super) fn spawn_undo_import(body: &mut ChildSpawnerCommands, receipt: &Receipt, hints: &Hints) {
    let games = Phrase::new("undo-import-games").with_count("games", receipt.count() as u32);
    let sentences = [
        Some(games).filter(|_| receipt.count() > 0),
        receipt.has_settings().then(|| "undo-import-settings".into()),
    ];
    let detail = Phrase::Joined(sentences.into_iter().flatten().collect(), " ");
    question(body, "ask-undo-import".into(), detail, hints);
}

/// For a browser that has no button for it, where to find it.
pub(super) fn how_to_keep(abilities: &Abilities) -> impl Iterator<Item = Phrase> {
    let by_hand = (!abilities.can_install).then_some("install-by-hand");
    ["impermanent-detail"].into_iter().chain(by_hand).map(Phrase::from)
}

pub(super) fn spawn_impermanent(body: &mut ChildSpawnerCommands, abilities: &Abilities) {
    let transfer = |words, command| Some((words, Command::Transfer(command)));
    let answers = [
        [transfer("install", TransferCommand::Install).filter(|_| abilities.can_install), None],
        [transfer("export-everything", TransferCommand::ExportEverything), None],
        [Some(("close", Command::Back)), None],
    ];
    spawn_choice(body, "impermanent", how_to_keep(abilities), &answers);
}

//! The dialogs that ask what to take from a backup, whether to undo that, and how to keep data that
//! a browser may erase.

use bevy::prelude::*;

use super::{ImportAction, Offered, TransferDialog};
use crate::{
    app::{
        base::{
            host::Capabilities,
            library::Library,
            routes::{Navigate, TransferAction},
            strings::LocalizedText,
            theme,
        },
        shell::{
            dialogs::{Dialogs, answer, spawn_choice},
            facts::how_to_keep,
        },
    },
    store::{Backup, Receipt, Share},
};

pub(super) fn spawn(
    mut dialogs: Dialogs,
    offered: Res<Offered>,
    library: Res<Library>,
    capabilities: Res<Capabilities>,
) {
    match (dialogs.open.get(), &offered.0) {
        (Some(TransferDialog::Import), Some(backup)) => {
            dialogs.spawn(|body, _, _| spawn_import(body, backup))
        }
        (Some(TransferDialog::UndoImport), _) => {
            let receipt = library.last_import().cloned().unwrap_or_default();
            dialogs.ask("ask-undo-import", what_undo_does(&receipt), "undo")
        }
        (Some(TransferDialog::Impermanent), _) => {
            dialogs.spawn(|body, _, _| spawn_impermanent(body, &capabilities))
        }
        (Some(TransferDialog::Import), None) | (None, _) => {}
    }
}

fn spawn_import(body: &mut ChildSpawnerCommands, backup: &Backup) {
    let [games, saves, replays] = backup.counts().map(|count| count as u32);
    let holds = LocalizedText::new("import-holds")
        .with_count("games", games)
        .with_count("saves", saves)
        .with_count("replays", replays);
    let take = |words, share| answer(words, ImportAction::Take(share));
    let answers = [
        [take("take-replays", Share::Replays).filter(|_| replays > 0), None],
        [take("take-everything", Share::Everything), None],
        [take("take-games", Share::Games), take("take-settings", Share::Settings)],
        [answer("cancel", Navigate::Back), None],
    ];
    spawn_choice(body, ("ask-import", theme::TEXT), [holds, "import-whose".into()], &answers);
}

fn what_undo_does(receipt: &Receipt) -> LocalizedText {
    let games = LocalizedText::new("undo-import-games").with_count("games", receipt.count() as u32);
    let sentences = [
        Some(games).filter(|_| receipt.count() > 0),
        (receipt.positions() > 0).then(|| "undo-import-positions".into()),
        receipt.has_settings().then(|| "undo-import-settings".into()),
    ];
    LocalizedText::Joined(sentences.into_iter().flatten().collect(), " ")
}

fn spawn_impermanent(body: &mut ChildSpawnerCommands, capabilities: &Capabilities) {
    let answers = [
        [answer("install", TransferAction::Install).filter(|_| capabilities.can_install), None],
        [answer("export-everything", TransferAction::ExportEverything), None],
        [answer("close", Navigate::Back), None],
    ];
    spawn_choice(body, ("impermanent", theme::TEXT), how_to_keep(capabilities), &answers);
}

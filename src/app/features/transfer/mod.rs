//! Replays, backups, puzzles and links on their way in and out. The platform does the carrying.

mod dialogs;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, Role, UiAction},
            error_text,
            feedback::Notice,
            host::{DataReceived, HostRequest, Source},
            icon::Icon,
            library::{Library, Preferences},
            routes::{Navigate, OpenPosition, TextPasted, TransferAction, TypedAction},
            screen::{CurrentScreen, Screen},
            stage::Stage,
            strings::LocalizedText,
            system::web_address,
        },
        board::{BoardId, Boards},
        session::{ActiveGame, LaunchGame, Viewer},
        shell::{RebuildStep, ShellApp},
    },
    launch::{self, Launch},
    online::Address,
    rules::{fumen, query},
    store::{
        Backup, ReadError, Receipt, Share,
        import::{BACKUP_MEGABYTES, Import, LONGEST_TEXT, read_puzzle},
    },
};

/// The backup that the player is being asked about.
#[derive(Resource, Default)]
pub struct Offered(pub Option<Backup>);

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportAction {
    /// Takes this share of the backup that is being asked about.
    Take(Share),
    Undo,
}

impl ActionKind for ImportAction {
    fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::Take(Share::Replays) => Icon::Film,
            Self::Take(Share::Games) => Icon::Cup,
            Self::Take(Share::Settings) => Icon::Sliders,
            Self::Take(Share::Everything) => Icon::Import,
            Self::Undo => Icon::Undo,
        })
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransferDialog {
    /// Asks what to take from a backup.
    Import,
    UndoImport,
    /// Says that the browser may erase everything.
    Impermanent,
}

impl ActionKind for TransferDialog {
    fn role(self) -> Role {
        if self == Self::UndoImport {
            Role::question(ImportAction::Undo)
        } else {
            Role::menu(Navigate::Back)
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offered>()
        .add_observer(send_request)
        .add_observer(take_or_undo)
        .add_to_rebuild(RebuildStep::Dialog, dialogs::spawn)
        .add_systems(
            PreUpdate,
            receive.run_if(on_message::<DataReceived>).in_set(Stage::ReceiveData),
        );
}

fn send_request(
    action: On<TransferAction>,
    game: ActiveGame,
    boards: Res<Boards>,
    viewer: Res<Viewer>,
    mut library: ResMut<Library>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    let address = web_address();
    let request = match (*action, &viewer.replay) {
        (TransferAction::Import, _) => HostRequest::PickFile,
        (TransferAction::Install, _) => HostRequest::Install,
        (TransferAction::Paste, _) => HostRequest::Paste,
        (TransferAction::AskToUndoImport, _) => {
            return screen.open_dialog(TransferDialog::UndoImport);
        }
        (TransferAction::WarnOfErasure, _) => {
            return screen.open_dialog(TransferDialog::Impermanent);
        }
        (TransferAction::ExportEverything, _) => {
            let Ok(bytes) = library.backup().export() else {
                let words = LocalizedText::new("backup-too-large");
                commands
                    .write_message(Notice::warning(words.with_count("limit", BACKUP_MEGABYTES)));
                return;
            };
            HostRequest::Export { name: Backup::FILE_NAME.into(), bytes }
        }
        (TransferAction::ExportReplay, Some(replay)) => {
            HostRequest::Export { name: replay.file_name(), bytes: replay.to_bytes() }
        }
        (TransferAction::CopyLink, Some(replay)) => {
            let text = replay.to_text(address.as_deref());
            if text.len() > LONGEST_TEXT {
                commands.write_message(Notice::warning("too-long-for-a-link"));
                return;
            }
            HostRequest::Copy(text, if address.is_some() { "copied-link" } else { "copied-code" })
        }
        (TransferAction::ExportReplay | TransferAction::CopyLink, None) => return,
        (TransferAction::CopySeed, _) => {
            let Some(options) = game.options() else { return };
            let said = if address.is_some() { "copied-link" } else { "copied-seed" };
            HostRequest::Copy(launch::link(options, game.session.seed, address.as_deref()), said)
        }
        (TransferAction::CopyFumen, _) => {
            let Some(game) = boards.game(BoardId::PLAYER) else { return };
            let Some(fumen) = fumen::write(game.board().grid()) else {
                commands.write_message(Notice::warning("fumen-too-high"));
                return;
            };
            HostRequest::Copy(fumen, "copied-fumen")
        }
    };
    commands.write_message(request);
    if screen.get() == Screen::Watch && screen.dialog().is_some() {
        screen.close_dialog();
    }
}

fn take_or_undo(
    action: On<ImportAction>,
    mut offered: ResMut<Offered>,
    mut library: ResMut<Library>,
    mut preferences: ResMut<Preferences>,
    mut screen: CurrentScreen,
    mut notices: MessageWriter<Notice>,
) {
    let words = match *action {
        ImportAction::Take(share) => {
            let Some(backup) = offered.0.take() else { return };
            describe_import(&library.restore(backup, share), share)
        }
        ImportAction::Undo => {
            library.undo_import();
            "import-undone".into()
        }
    };
    preferences.0 = library.settings().clone();
    notices.write(Notice::news(words));
    screen.close_dialog();
}

fn describe_import(receipt: &Receipt, share: Share) -> LocalizedText {
    let added = LocalizedText::new(if share == Share::Replays {
        "imported-replays"
    } else {
        "imported-games"
    });
    let sentences = [
        (receipt.count() > 0).then(|| added.with_count("games", receipt.count() as u32)),
        (receipt.positions() > 0).then(|| {
            LocalizedText::new("imported-positions").with_count("count", receipt.positions() as u32)
        }),
        receipt.has_settings().then(|| "imported-settings".into()),
    ];
    let mut sentences: Vec<_> = sentences.into_iter().flatten().collect();
    sentences.push(if sentences.is_empty() { "imported-nothing" } else { "imported-undo" }.into());
    LocalizedText::Joined(sentences, " ")
}

fn receive(
    mut received: MessageReader<DataReceived>,
    screen: CurrentScreen,
    mut library: ResMut<Library>,
    mut offered: ResMut<Offered>,
    mut preferences: ResMut<Preferences>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    for DataReceived { source, bytes } in
        received.read().filter(|data| data.source.is_from_player())
    {
        let keys = screen.dialog().and_then(UiAction::dialog_keys);
        if keys == Some(DialogKeys::Text) && *source == Source::Clipboard {
            commands.trigger(TextPasted(String::from_utf8_lossy(bytes).into()));
            continue;
        }
        if *source == Source::Clipboard
            && let Ok(server @ Address { room: Some(code), .. }) =
                String::from_utf8_lossy(bytes).parse()
        {
            let launch = Launch { room: Some((code, Some(server))), ..default() };
            commands.trigger(LaunchGame { launch, asks: true });
            continue;
        }
        // A seed comes first, since sixteen digits are also a position of 2048.
        let wants_seed = keys == Some(DialogKeys::Digits);
        if wants_seed && let Ok(seed) = launch::read_seed(&String::from_utf8_lossy(bytes)) {
            commands.trigger(TypedAction::Replace(seed));
            continue;
        }
        // What Tilefall does not recognise is taken for what the screen is asking for.
        let read =
            if screen.get() == Screen::Practice { Import::read_for_practice } else { Import::read };
        let import = match read(bytes) {
            Err(ReadError::Foreign)
                if matches!(screen.get(), Screen::Puzzles | Screen::Journey) =>
            {
                Ok(Import::Puzzle(read_puzzle(bytes).map(Box::new)))
            }
            import => import,
        };
        let launch = match import {
            Ok(Import::Puzzle(puzzle)) => puzzle
                .map(|puzzle| Launch::of_puzzle(puzzle.into()))
                .map_err(|error| error_text::of_puzzle(source, error)),
            Ok(Import::Fumen(position)) => {
                position.map(Launch::of_position).map_err(error_text::of_fumen)
            }
            Ok(Import::Position(position)) => Ok(Launch::of_position(position)),
            Ok(Import::Link(link)) => Launch::from_query(|name| query::parameter(&link, name))
                .map_err(|error| error_text::of_link(&error)),
            Ok(Import::Replay(replay)) => {
                if *source != Source::Link && !library.has_replay(replay.summary.key()) {
                    library.pin((*replay).clone());
                    notices.write(Notice::news("imported-replay"));
                }
                Ok(Launch { replay: Some(*replay), ..default() })
            }
            Ok(Import::Practice(document)) => {
                commands.trigger(OpenPosition(*document));
                continue;
            }
            Ok(Import::Colours(set)) => {
                let has_room = preferences.take_colours(set);
                notices.write(Notice::news(if has_room {
                    "colours-taken"
                } else {
                    "colours-full"
                }));
                continue;
            }
            Ok(Import::Backup(backup)) => {
                offered.0 = Some(*backup);
                commands.trigger(Navigate::Interrupt(TransferDialog::Import.into()));
                continue;
            }
            Err(ReadError::Foreign) if wants_seed => Err(Notice::warning("seed-range")),
            Err(error) => Err(error_text::of_file(source, error)),
        };
        match launch {
            Ok(launch) => commands.trigger(LaunchGame { launch, asks: true }),
            Err(refusal) => drop(notices.write(refusal)),
        }
    }
}

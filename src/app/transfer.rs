//! Replays and backups on their way in and out. The platform does the carrying.

use bevy::prelude::*;

use super::{
    Stage,
    flow::{Command, Flow, Overlay, TransferCommand},
    screens::Notice,
    strings::Phrase,
};
use crate::{
    rules::notation::excerpt,
    store::{
        Backup, ReadError,
        import::{Import, LONGEST_TEXT},
    },
};

/// The address of the web build, for links to replays. It is set when the game is built.
pub const WEB_ADDRESS: Option<&str> = match option_env!("TILEFALL_WEB_URL") {
    Some(address) if !address.is_empty() => Some(address),
    _ => None,
};

/// Something for the platform to do.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Errand {
    Export { name: String, bytes: Vec<u8> },
    PickFile,
    Copy(String),
    Paste,
}

/// Something that the platform has brought.
#[derive(Message, Debug)]
pub struct Arrival {
    pub source: Source,
    pub bytes: Vec<u8>,
}

#[derive(Debug, PartialEq)]
pub enum Source {
    File(String),
    Clipboard,
    /// The page's own address. Its replay is only watched, not kept.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Link,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Errand>()
        .add_message::<Arrival>()
        .add_systems(PreUpdate, (obey, receive).chain().in_set(Stage::Obey));
}

/// What to say once [`Errand::Copy`] has worked.
pub fn copied() -> Notice {
    Notice::news(if WEB_ADDRESS.is_some() { "copied-link" } else { "copied-code" })
}

fn obey(mut commands: MessageReader<Command>, mut flow: Flow, mut errands: MessageWriter<Errand>) {
    for command in commands.read() {
        let Command::Transfer(command) = command else { continue };
        let errand = match (command, &flow.viewer.replay) {
            (TransferCommand::Import, _) => Errand::PickFile,
            (TransferCommand::Paste, _) => Errand::Paste,
            (TransferCommand::ExportEverything, _) => Errand::Export {
                name: Backup::FILE_NAME.into(),
                bytes: flow.library.backup().to_bytes(),
            },
            (TransferCommand::ExportReplay, Some(replay)) => {
                Errand::Export { name: replay.file_name(), bytes: replay.to_bytes() }
            }
            (TransferCommand::CopyLink, Some(replay)) => match replay.to_text(WEB_ADDRESS) {
                text if text.len() <= LONGEST_TEXT => Errand::Copy(text),
                _ => {
                    flow.notices.write(Notice::warning("too-long-for-a-link"));
                    continue;
                }
            },
            (TransferCommand::ExportReplay | TransferCommand::CopyLink, None) => continue,
        };
        errands.write(errand);
        if flow.overlay() == Some(Overlay::Share) {
            flow.show(None);
        }
    }
}

fn receive(mut arrivals: MessageReader<Arrival>, mut flow: Flow) {
    for Arrival { source, bytes } in arrivals.read() {
        match Import::read(bytes) {
            Ok(Import::Replay(replay)) => {
                if *source != Source::Link && !flow.library.has_replay(replay.summary.key()) {
                    flow.library.pin((*replay).clone());
                    flow.notices.write(Notice::news("imported-replay"));
                }
                flow.watch(*replay);
            }
            Ok(Import::Backup(backup)) => {
                let (games, has_new_settings) = flow.library.restore(*backup);
                flow.preferences.0 = flow.library.settings().clone();
                let games = Phrase::new("imported-backup").with_count("games", games as u32);
                let sentences =
                    [games].into_iter().chain(has_new_settings.then(|| "imported-settings".into()));
                flow.notices.write(Notice::news(Phrase::Joined(sentences.collect(), " ")));
                flow.redraw.0 = true;
            }
            Err(error) => drop(flow.notices.write(refusal(source, error))),
        }
    }
}

fn refusal(source: &Source, error: ReadError) -> Notice {
    let what = match source {
        Source::File(name) => Phrase::new("import-file").with_text("name", excerpt(name)),
        Source::Clipboard => "import-clipboard".into(),
        Source::Link => "import-link".into(),
    };
    let message = match error {
        ReadError::Foreign => Phrase::new("import-foreign"),
        ReadError::Damaged => Phrase::new("import-damaged"),
        ReadError::Newer => Phrase::new("import-newer"),
        ReadError::TooLarge { megabytes } => {
            Phrase::new("import-too-large").with_count("limit", megabytes)
        }
        ReadError::TooLong { hours } => Phrase::new("import-too-long").with_count("limit", hours),
        ReadError::LongText { characters } => {
            Phrase::new("import-long-text").with_points("limit", characters.into())
        }
    };
    Notice::warning(message.with_phrase("what", what))
}

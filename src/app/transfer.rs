//! Replays, backups, puzzles and links on their way in and out. The platform does the carrying.

use bevy::prelude::*;

use super::{
    Stage,
    brain::Brain,
    flow::{Command, Flow, Overlay, Screen, TransferCommand},
    play::BoardId,
    refusals,
    screens::{Notice, TypedSeed, daily_result},
    strings::{Phrase, Strings},
};
use crate::{
    launch::{self, Launch},
    rules::{GameKind, Mode, Options, fumen, puzzle::Puzzle, query},
    store::{
        Backup, ReadError,
        import::{Import, LONGEST_TEXT, read_puzzle},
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
    Export {
        name: String,
        bytes: Vec<u8>,
    },
    PickFile,
    /// With the message for once it has worked.
    Copy(String, &'static str),
    Paste,
    /// The weights of `learned`.
    FetchNetwork,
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
    /// Empty if it could not be had.
    Network,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Errand>()
        .add_message::<Arrival>()
        .add_systems(PreUpdate, (obey, receive).chain().in_set(Stage::Obey));
}

fn obey(
    mut commands: MessageReader<Command>,
    mut flow: Flow,
    mut errands: MessageWriter<Errand>,
    strings: Res<Strings>,
) {
    for command in commands.read() {
        let Command::Transfer(command) = command else { continue };
        let errand = match (*command, &flow.viewer.replay) {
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
                text if text.len() <= LONGEST_TEXT => Errand::Copy(
                    text,
                    if WEB_ADDRESS.is_some() { "copied-link" } else { "copied-code" },
                ),
                _ => {
                    flow.notices.write(Notice::warning("too-long-for-a-link"));
                    continue;
                }
            },
            (TransferCommand::ExportReplay | TransferCommand::CopyLink, None) => continue,
            (TransferCommand::CopySeed, _) => {
                let Some(options) = flow.current() else { continue };
                let said = if WEB_ADDRESS.is_some() { "copied-link" } else { "copied-seed" };
                Errand::Copy(launch::link(options, flow.session.seed, WEB_ADDRESS), said)
            }
            (TransferCommand::CopyFumen, _) => {
                let Some(game) = flow.boards.game(BoardId::PLAYER) else { continue };
                Errand::Copy(fumen::write(game.board().grid()), "copied-fumen")
            }
            (TransferCommand::CopyDaily(kind, day), _) => {
                let Some(result) = daily_result(&flow.library, kind, day) else { continue };
                Errand::Copy(strings.format(&result), "copied-result")
            }
        };
        errands.write(errand);
        if flow.overlay() == Some(Overlay::Share) {
            flow.show(None);
        }
    }
}

fn receive(
    mut arrivals: MessageReader<Arrival>,
    mut flow: Flow,
    (mut typed, mut brain): (ResMut<TypedSeed>, ResMut<Brain>),
) {
    for Arrival { source, bytes } in arrivals.read() {
        if *source == Source::Network {
            brain.receive(bytes.clone());
            continue;
        }
        // What is nothing that Tilefall knows is taken for what the screen is asking for.
        let import = match Import::read(bytes) {
            Err(ReadError::Foreign) if flow.screen() == Screen::Puzzles => {
                Ok(Import::Puzzle(read_puzzle(bytes).map(Box::new)))
            }
            Err(ReadError::Foreign) if flow.overlay() == Some(Overlay::Seed) => {
                match launch::read_seed(&String::from_utf8_lossy(bytes)) {
                    Ok(seed) => (typed.0, flow.redraw.0) = (Some(seed), true),
                    Err(_) => drop(flow.notices.write(Notice::warning("seed-range"))),
                }
                continue;
            }
            import => import,
        };
        match import {
            Ok(Import::Puzzle(Ok(puzzle))) => flow.launch(&own(*puzzle)),
            Ok(Import::Puzzle(Err(error))) => {
                flow.notices.write(refusals::of_puzzle(source, error));
            }
            Ok(Import::Fumen(Ok(position))) => {
                let game = Options::new(GameKind::Blocks, Mode::Zen);
                flow.launch(&Launch { game, position: Some(position.into()), ..default() })
            }
            Ok(Import::Fumen(Err(error))) => drop(flow.notices.write(refusals::of_fumen(error))),
            Ok(Import::Link(link)) => {
                match Launch::from_query(|name| query::parameter(&link, name)) {
                    Ok(launch) => flow.launch(&launch),
                    Err(error) => drop(flow.notices.write(refusals::of_link(&error))),
                }
            }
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
            Err(error) => drop(flow.notices.write(refusals::of_file(source, error))),
        }
    }
}

fn own(puzzle: Puzzle) -> Launch {
    let game = Options::new(GameKind::Fusion, Mode::Puzzles);
    Launch { game, puzzle: Some(puzzle.into()), ..default() }
}

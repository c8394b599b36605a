//! Replays, backups, puzzles and links on their way in and out. The platform does the carrying.

use bevy::prelude::*;

use super::{
    Stage,
    brain::Brain,
    flow::{Command, Flow, Overlay, Screen, TransferCommand},
    platform,
    play::BoardId,
    refusals,
    screens::{Notice, TypedSeed, daily_result},
    strings::{Phrase, Strings},
};
use crate::{
    launch::{self, Launch},
    rules::{GameKind, Mode, Options, fumen, puzzle::Puzzle, query},
    store::{
        Backup, ReadError, Share,
        import::{Import, LONGEST_TEXT, read_puzzle},
    },
};

/// The address of the web build, for links: the one set when the game was built, or a page's own.
pub fn web_address() -> Option<String> {
    let set = option_env!("TILEFALL_WEB_URL").filter(|address| !address.is_empty());
    set.map(String::from).or_else(platform::own_address)
}

/// The backup that the player is being asked about.
#[derive(Resource, Default)]
pub struct Offered(pub Option<Backup>);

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
    Install,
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
        .init_resource::<Offered>()
        .add_systems(PreUpdate, (obey, receive).chain().in_set(Stage::Obey));
}

fn obey(
    mut commands: MessageReader<Command>,
    mut flow: Flow,
    mut errands: MessageWriter<Errand>,
    (strings, mut offered): (Res<Strings>, ResMut<Offered>),
) {
    for command in commands.read() {
        let Command::Transfer(command) = command else { continue };
        let address = web_address();
        let errand = match (*command, &flow.viewer.replay) {
            (TransferCommand::Import, _) => Errand::PickFile,
            (TransferCommand::Take(share), _) => {
                offered.0.take().into_iter().for_each(|backup| take(backup, share, &mut flow));
                continue;
            }
            (TransferCommand::UndoImport, _) => {
                flow.library.undo_import();
                flow.preferences.0 = flow.library.settings().clone();
                flow.notices.write(Notice::news("import-undone"));
                flow.show(None);
                continue;
            }
            (TransferCommand::Install, _) => Errand::Install,
            (TransferCommand::Paste, _) => Errand::Paste,
            (TransferCommand::ExportEverything, _) => Errand::Export {
                name: Backup::FILE_NAME.into(),
                bytes: flow.library.backup().to_bytes(),
            },
            (TransferCommand::ExportReplay, Some(replay)) => {
                Errand::Export { name: replay.file_name(), bytes: replay.to_bytes() }
            }
            (TransferCommand::CopyLink, Some(replay)) => match replay.to_text(address.as_deref()) {
                text if text.len() <= LONGEST_TEXT => Errand::Copy(
                    text,
                    if address.is_some() { "copied-link" } else { "copied-code" },
                ),
                _ => {
                    flow.notices.write(Notice::warning("too-long-for-a-link"));
                    continue;
                }
            },
            (TransferCommand::ExportReplay | TransferCommand::CopyLink, None) => continue,
            (TransferCommand::CopySeed, _) => {
                let Some(options) = flow.current() else { continue };
                let said = if address.is_some() { "copied-link" } else { "copied-seed" };
                Errand::Copy(launch::link(options, flow.session.seed, address.as_deref()), said)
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

fn take(backup: Backup, share: Share, flow: &mut Flow) {
    let receipt = flow.library.restore(backup, share);
    flow.preferences.0 = flow.library.settings().clone();
    let added =
        Phrase::new(if share == Share::Replays { "imported-replays" } else { "imported-games" });
    let sentences = [
        (receipt.count() > 0).then(|| added.with_count("games", receipt.count() as u32)),
        receipt.has_settings().then(|| "imported-settings".into()),
    ];
    let mut sentences: Vec<_> = sentences.into_iter().flatten().collect();
    sentences.push(if sentences.is_empty() { "imported-nothing" } else { "imported-undo" }.into());
    flow.notices.write(Notice::news(Phrase::Joined(sentences, " ")));
    flow.show(None);
}

fn receive(
    mut arrivals: MessageReader<Arrival>,
    mut flow: Flow,
    (mut typed, mut brain, mut offered): (ResMut<TypedSeed>, ResMut<Brain>, ResMut<Offered>),
) {
    for Arrival { source, bytes } in arrivals.read() {
        if *source == Source::Network {
            brain.receive(bytes.clone());
            continue;
        }
        // First, since sixteen digits are also a position of 2048.
        let wants_seed = flow.overlay() == Some(Overlay::Seed);
        if wants_seed && let Ok(seed) = launch::read_seed(&String::from_utf8_lossy(bytes)) {
            (typed.0, flow.redraw.0) = (Some(seed), true);
            continue;
        }
        // What is nothing that Tilefall knows is taken for what the screen is asking for.
        let import = match Import::read(bytes) {
            Err(ReadError::Foreign) if flow.screen() == Screen::Puzzles => {
                Ok(Import::Puzzle(read_puzzle(bytes).map(Box::new)))
            }
            Err(ReadError::Foreign) if wants_seed => {
                flow.notices.write(Notice::warning("seed-range"));
                continue;
            }
            import => import,
        };
        match import {
            Ok(Import::Puzzle(Ok(puzzle))) => flow.request(own(*puzzle)),
            Ok(Import::Puzzle(Err(error))) => {
                flow.notices.write(refusals::of_puzzle(source, error));
            }
            Ok(Import::Fumen(Ok(position)) | Import::Position(position)) => {
                flow.request(Launch::of_position(position))
            }
            Ok(Import::Fumen(Err(error))) => drop(flow.notices.write(refusals::of_fumen(error))),
            Ok(Import::Link(link)) => {
                match Launch::from_query(|name| query::parameter(&link, name)) {
                    Ok(launch) => flow.request(launch),
                    Err(error) => drop(flow.notices.write(refusals::of_link(&error))),
                }
            }
            Ok(Import::Replay(replay)) => {
                if *source != Source::Link && !flow.library.has_replay(replay.summary.key()) {
                    flow.library.pin((*replay).clone());
                    flow.notices.write(Notice::news("imported-replay"));
                }
                flow.request(Launch { replay: Some(*replay), ..default() });
            }
            Ok(Import::Backup(backup)) => {
                offered.0 = Some(*backup);
                flow.interrupt(Overlay::Import);
            }
            Err(error) => drop(flow.notices.write(refusals::of_file(source, error))),
        }
    }
}

fn own(puzzle: Puzzle) -> Launch {
    let game = Options::new(GameKind::Fusion, Mode::Puzzles);
    Launch { game, puzzle: Some(puzzle.into()), ..default() }
}

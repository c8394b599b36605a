//! The dialogs of the pages and of the viewer.

use bevy::prelude::*;

use super::{
    data_dialogs,
    dialogs::{
        centred, fate_of_game, half, question, spawn_button_lines, spawn_choice, spawn_frame,
    },
    facts::{self, describe},
    modes::{self, TypedSeed},
    play,
    settings::action_name,
};
use crate::{
    app::{
        autoplay::Autoplay,
        flow::{
            Command, ModesCommand, OpenOverlay, Overlay, ReviewCommand, Screen, Session,
            SettingsCommand, TransferCommand, ViewerCommand,
        },
        input::Hints,
        layout::Layout,
        library::{Library, Preferences},
        platform::Abilities,
        strings::Phrase,
        theme,
        transfer::{Offered, web_address},
        viewer::Viewer,
        widgets::{Focus, button, heavy, plain, row},
    },
    rules::GameKind,
    store::{Replay, Store, settings::Controller},
};

pub(super) fn spawn(
    (overlay, preferences, library, viewer): (
        Res<OpenOverlay>,
        Res<Preferences>,
        Res<Library>,
        Res<Viewer>,
    ),
    (layout, hints, typed): (Res<Layout>, Hints, Res<TypedSeed>),
    (autoplay, session): (Res<Autoplay>, Res<Session>),
    (offered, abilities): (Res<Offered>, Res<Abilities>),
    mut commands: Commands,
) {
    let Some(overlay) = overlay.0.filter(|&overlay| overlay != Overlay::Practice) else { return };
    spawn_frame(&mut commands, &hints, &layout, |body| match (overlay, &viewer.replay) {
        (Overlay::Capture(slot), _) => {
            let old = preferences.keymap(slot.controller).keys(slot.action).get(slot.index);
            let detail = match old {
                Some(&key) => Phrase::new("capture-replaces").with_phrase("key", hints.label(key)),
                None => Phrase::new("capture-adds"),
            };
            body.spawn(half(8.0)).with_children(|half| {
                half.spawn(centred(heavy(
                    if slot.controller == Controller::Gamepad {
                        "capture-button"
                    } else {
                        "capture"
                    },
                    26.0,
                    theme::TEXT,
                )));
                half.spawn(centred(plain(
                    detail.with_phrase("action", action_name(slot.action)),
                    15.0,
                    theme::QUIET_TEXT,
                )));
                half.spawn(Node { margin: UiRect::top(px(14)), ..row(10.0) }).with_children(
                    |buttons| {
                        if old.is_some() {
                            buttons.spawn(button(
                                "remove-key",
                                Command::Settings(SettingsCommand::Unbind(slot)),
                                true,
                            ));
                        }
                        buttons.spawn(button("cancel", Command::Back, true));
                    },
                );
            });
        }
        (Overlay::Clash(slot, key), _) => {
            let keys = preferences.keymap(slot.controller);
            let rivals =
                Phrase::Joined(keys.rivals(slot.action, key).map(action_name).collect(), ", ");
            let detail = Phrase::new("clash-detail")
                .with_phrase("rivals", rivals)
                .with_phrase("action", action_name(slot.action));
            let is_last_key =
                keys.rivals(slot.action, key).any(|rival| keys.keys(rival).len() == 1);
            let sentences =
                [detail].into_iter().chain(is_last_key.then(|| "clash-last-key".into()));
            question(
                body,
                Phrase::new("clash").with_phrase("key", hints.label(key)),
                Phrase::Joined(sentences.collect(), " "),
                &hints,
            );
        }
        (Overlay::Preset(_), _) => {
            question(body, "ask-preset".into(), "ask-preset-detail".into(), &hints)
        }
        (Overlay::NewGame, _) => question(body, "ask-new".into(), "ask-new-detail".into(), &hints),
        (Overlay::DeleteStrategy, _) => {
            question(body, "ask-delete".into(), "ask-delete-detail".into(), &hints)
        }
        (Overlay::Leave, _) => {
            question(body, "ask-leave".into(), fate_of_game(&library).into(), &hints)
        }
        (Overlay::Exit, _) => question(body, "ask-exit".into(), "ask-exit-detail".into(), &hints),
        (Overlay::SavedOrNew, _) => {
            let launch = |words, afresh| Some((words, Command::Launch { afresh }));
            let answers = [
                [launch("continue", false), launch("new-game", true)],
                [Some(("cancel", Command::Back)), None],
            ];
            spawn_choice(body, "ask-saved-or-new", ["saved-or-new".into()], &answers)
        }
        (Overlay::Import, _) => {
            offered.0.iter().for_each(|backup| data_dialogs::spawn_import(body, backup))
        }
        (Overlay::UndoImport, _) => {
            let receipt = library.last_import().cloned().unwrap_or_default();
            data_dialogs::spawn_undo_import(body, &receipt, &hints)
        }
        (Overlay::Impermanent, _) => data_dialogs::spawn_impermanent(body, &abilities),
        (Overlay::Autoplay, _) => {
            if let Some(options) = session.current {
                play::autoplay::spawn_dialog(body, &autoplay, options, &preferences);
            }
        }
        (Overlay::Welcome, _) => modes::spawn_welcome(body),
        (Overlay::Seed, _) => modes::spawn_seed(body, typed.0),
        (Overlay::Share, Some(replay)) => share(body, replay, &library),
        (Overlay::Share | Overlay::Practice, _) => {}
    });
}

fn share(body: &mut ChildSpawnerCommands, replay: &Replay, store: &Store) {
    let summary = replay.summary;
    let seed = (replay.puzzle.is_none())
        .then(|| Phrase::new("results-seed").with_text("seed", replay.seed));
    let when = Phrase::facts([Phrase::date(summary.played_at, true)].into_iter().chain(seed));
    body.spawn((
        half(4.0),
        children![
            centred(heavy(facts::result(&summary), 30.0, theme::TEXT)),
            centred(plain(describe(&summary, store), 15.0, theme::TEXT)),
            centred(plain(when, 13.0, theme::QUIET_TEXT)),
        ],
    ));
    let pin = if store.is_pinned(summary.key()) { "unpin" } else { "pin" };
    let copy = if web_address().is_some() { "copy-link" } else { "copy-code" };
    let lines = [
        [Some(("take-over-here", Command::Viewer(ViewerCommand::TakeOver))), None],
        [
            summary.options.has_coach().then_some(("review", Command::Review(ReviewCommand::Open))),
            (summary.options.kind() == GameKind::Blocks)
                .then_some(("copy-fumen", Command::Transfer(TransferCommand::CopyFumen))),
        ],
        [
            Some((copy, Command::Transfer(TransferCommand::CopyLink))),
            Some(("export-replay", Command::Transfer(TransferCommand::ExportReplay))),
        ],
        [Some((pin, Command::Viewer(ViewerCommand::Pin))), Some(("close", Command::Back))],
    ];
    body.spawn(Node { min_width: px(260), width: Val::Auto, ..half(10.0) })
        .with_children(|half| spawn_button_lines(half, &lines, 10.0));
}

/// An overlay takes the focus, and gives it back when it closes.
pub(super) fn lend_focus(
    (overlay, screen): (Res<OpenOverlay>, Res<State<Screen>>),
    mut focus: ResMut<Focus>,
    mut lender: Local<Option<(Screen, Option<Command>)>>,
) {
    let Some(overlay) = overlay.0 else {
        // What had the focus is gone if the overlay led to another screen, and a game sets its own.
        let has_stayed =
            lender.is_some_and(|(lent_on, _)| lent_on == **screen && lent_on != Screen::Play);
        focus.0 = lender.take().filter(|_| has_stayed).map_or(focus.0, |(_, command)| command);
        return;
    };
    lender.get_or_insert((**screen, focus.0));
    focus.0 = match overlay {
        Overlay::Practice | Overlay::Capture(_) => None,
        Overlay::Clash(..)
        | Overlay::Preset(_)
        | Overlay::NewGame
        | Overlay::DeleteStrategy
        | Overlay::Leave
        | Overlay::Exit
        | Overlay::Import
        | Overlay::UndoImport
        | Overlay::Impermanent => Some(Command::Back),
        Overlay::SavedOrNew => Some(Command::Launch { afresh: false }),
        Overlay::Autoplay => Some(Command::Autoplay),
        Overlay::Welcome => Some(Command::Modes(ModesCommand::Learn)),
        Overlay::Seed => Some(Command::Modes(ModesCommand::PlaySeed)),
        Overlay::Share => Some(Command::Viewer(ViewerCommand::TakeOver)),
    };
}

//! The dialog with all that can be done with the replay in the viewer.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{ActionKind, Role},
            library::Library,
            routes::{CoachAction, Navigate, PracticeAction, TransferAction},
            strings::LocalizedText,
            system::web_address,
            theme,
        },
        session::{Session, StartAction, Viewer, ViewerAction},
        shell::{
            dialogs::{Dialogs, answer, centred, half, spawn_button_lines},
            facts::{self, describe},
        },
        widgets::{heavy, plain},
    },
    store::{Replay, Store},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShareDialog;

impl ActionKind for ShareDialog {
    fn role(self) -> Role {
        Role::menu(ViewerAction::TakeOver)
    }
}

pub(super) fn spawn(
    mut dialogs: Dialogs,
    viewer: Res<Viewer>,
    library: Res<Library>,
    session: Res<Session>,
) {
    if let (Some(ShareDialog), Some(replay)) = (dialogs.open.get(), &viewer.replay) {
        dialogs.spawn(|body, _, _| share(body, replay, &library, &session));
    }
}

fn share(body: &mut ChildSpawnerCommands, replay: &Replay, store: &Store, session: &Session) {
    let summary = replay.summary;
    let seed = (replay.puzzle.is_none())
        .then(|| LocalizedText::new("results-seed").with_text("seed", replay.seed));
    let when = LocalizedText::facts(
        [LocalizedText::date(summary.played_at, true)].into_iter().chain(seed),
    );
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
    let is_blocks = summary.options.fits_a_fumen();
    let ways_on = [
        [
            answer("take-over", ViewerAction::TakeOver).filter(|_| session.can_play_on()),
            answer("race-replay", StartAction::Race(None)).filter(|_| summary.options.is_race()),
        ],
        [
            answer("review", CoachAction::Review).filter(|_| summary.options.has_coach()),
            answer("practise-here", PracticeAction::TakePosition),
        ],
    ];
    let ways_on = if session.watches_in_room() { &[][..] } else { &ways_on };
    let lines = [
        [
            answer("copy-fumen", TransferAction::CopyFumen).filter(|_| is_blocks),
            answer("copy-game-fumen", PracticeAction::CopyGame).filter(|_| is_blocks),
        ],
        [
            answer(copy, TransferAction::CopyLink),
            answer("export-replay", TransferAction::ExportReplay),
        ],
        [answer(pin, ViewerAction::Pin), answer("close", Navigate::Back)],
    ];
    body.spawn(Node { min_width: px(260), width: Val::Auto, ..half(8.0) })
        .with_children(|half| spawn_button_lines(half, &[ways_on, &lines].concat(), 8.0));
}

//! Follows the player's game when another window has played on in it.

use bevy::prelude::*;

use super::Lifecycle;
use crate::{
    app::{
        base::{
            feedback::Notice,
            library::Refreshed,
            screen::{Departure, Screen},
        },
        board::BoardId,
    },
    store::Replay,
};

pub(super) fn take_up(
    mut lifecycle: Lifecycle,
    mut refreshes: MessageReader<Refreshed>,
    mut is_due: Local<bool>,
) {
    *is_due |= refreshes.read().count() > 0;
    if lifecycle.screen.get() != Screen::Play
        || lifecycle.is_changing()
        || !std::mem::take(&mut *is_due)
    {
        return;
    }
    // Moves that are not saved yet make a branch of their own, and the store keeps both.
    let Some(here) = lifecycle
        .session
        .snapshot(&lifecycle.boards)
        .filter(|here| lifecycle.session.has_saved_input_of(here))
    else {
        return;
    };
    let is_news = |save: &&Replay| {
        !here.continues(save) && (here.header().is_timed() || here.logs != save.logs)
    };
    if let Some(newer) = lifecycle.library.save_of(here.summary.id).filter(is_news).cloned() {
        lifecycle.load(&newer);
        lifecycle.notices.write(Notice::news("taken-up"));
    } else if lifecycle.library.save_of(here.summary.id).is_none()
        && lifecycle.library.has_ended(&here)
    {
        lifecycle.boards.remove(BoardId::PLAYER);
        lifecycle.depart(Departure::Leave);
        lifecycle.notices.write(Notice::news("ended-elsewhere"));
    }
}

//! Follows the player's game when another window has played on in it.

use bevy::prelude::*;

use super::{Departure, Flow, Screen};
use crate::{
    app::{library::Refreshed, play::BoardId, screens::Notice},
    store::Replay,
};

pub(super) fn take_up(
    mut flow: Flow,
    mut refreshes: MessageReader<Refreshed>,
    mut is_due: Local<bool>,
) {
    *is_due |= refreshes.read().count() > 0;
    if flow.screen() != Screen::Play || flow.is_changing() || !std::mem::take(&mut *is_due) {
        return;
    }
    // Moves that are not saved yet make a branch of their own, and the store keeps both.
    let Some(here) = flow.snapshot().filter(|here| flow.session.has_saved_input_of(here)) else {
        return;
    };
    let is_news = |save: &&Replay| {
        !here.continues(save) && (here.summary.options.is_timed() || here.log != save.log)
    };
    if let Some(newer) = flow.library.save_of(here.summary.id).filter(is_news).cloned() {
        flow.load(&newer);
        flow.notices.write(Notice::news("taken-up"));
    } else if flow.library.save_of(here.summary.id).is_none() && flow.library.has_ended(&here) {
        flow.boards.remove(BoardId::PLAYER);
        flow.depart(Departure::Leave);
        flow.notices.write(Notice::news("ended-elsewhere"));
    }
}

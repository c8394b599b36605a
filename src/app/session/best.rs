//! Keeps the best score from ever falling, and says what the first help in a game costs.

use super::Lifecycle;
use crate::{
    app::{
        base::{feedback::Notice, system},
        board::BoardId,
    },
    rules::{Measure, ModeSource, Outcome},
    store::Summary,
};

pub(super) fn follow(mut lifecycle: Lifecycle) {
    let Some(played) = lifecycle.boards.recording(BoardId::PLAYER) else { return };
    let (options, aids) =
        (played.header.options, lifecycle.session.aids.and_those_of(&played.game));
    if lifecycle.session.opening.practice.is_some()
        || !options.spec().is_ranked
        || (options.mode().has_puzzle() && !options.is_level())
    {
        return;
    }
    let now = (options.measure() == Measure::Score && aids.is_own_play()).then(|| Summary {
        id: lifecycle.session.id,
        played_at: system::now(),
        options,
        aids,
        outcome: Outcome::of(&played.game),
    });
    let score = |game: Option<Summary>| game.map(|game| game.outcome.score);
    let before = std::mem::replace(&mut lifecycle.session.last_seen, now);
    if let Some(peak) = before.filter(|_| score(now) < score(before)) {
        lifecycle.library.keep_if_best(peak);
    }
    if score(now) > lifecycle.session.best {
        lifecycle.session.best = score(now);
    }
    if aids.any()
        && !std::mem::replace(&mut lifecycle.session.knows_of_help, true)
        && !aids.has_bot()
    {
        let is_daily = options.spec().source == ModeSource::Day;
        lifecycle.notices.write(Notice::news(if options.is_level() {
            "first-help-level"
        } else if is_daily {
            "first-help-daily"
        } else {
            "first-help"
        }));
    }
}

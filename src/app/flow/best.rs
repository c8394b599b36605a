//! Keeps the best score from ever falling, and says what the first help in a game costs.

use super::Flow;
use crate::{
    app::{platform, play::BoardId, screens::Notice},
    rules::{Measure, Mode, Outcome},
    store::Summary,
};

pub(super) fn follow(mut flow: Flow) {
    let Some(played) = flow.boards.recording(BoardId::PLAYER) else { return };
    let (options, aids) = (played.header.options, flow.session.aids.and_those_of(&played.game));
    if options.mode().has_puzzle() {
        return;
    }
    let now = (options.measure() == Measure::Score && aids.is_own_play()).then(|| Summary {
        id: flow.session.id,
        played_at: platform::now(),
        options,
        aids,
        outcome: Outcome::of(&played.game),
    });
    let score = |game: Option<Summary>| game.map(|game| game.outcome.score);
    let before = std::mem::replace(&mut flow.session.last_seen, now);
    if let Some(peak) = before.filter(|_| score(now) < score(before)) {
        flow.library.keep_if_best(peak);
    }
    if score(now) > flow.session.best {
        flow.session.best = score(now);
    }
    if aids.any() && !std::mem::replace(&mut flow.session.knows_of_help, true) && !aids.has_bot() {
        let is_daily = options.mode() == Mode::Daily;
        flow.notices.write(Notice::news(if is_daily { "first-help-daily" } else { "first-help" }));
    }
}

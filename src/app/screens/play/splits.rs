//! Split times, scores and counts, against those of the record.

use bevy::prelude::*;

use super::{Plan, panels::side_panel};
use crate::{
    app::{
        flow::Session,
        play::{BoardId, Boards},
        screens::facts::{amount, mark_name},
        strings::Phrase,
        theme::{self, Tone},
        widgets::{Fit, Ink, column, heavy, label, line},
    },
    rules::{Game, Measure},
};

const LINES: usize = 4;

/// Its two children show a mark's name and its split: line `index` of `count`, which follow the game.
#[derive(Component, Clone, Copy)]
pub(super) struct SplitLine {
    index: usize,
    count: usize,
}

impl SplitLine {
    pub const LATEST: Self = Self { index: 0, count: 1 };
}

/// A mark's name, and how the game stands there: ahead or behind, or without a record just its own
/// figure. A mark that is still to come shows the record's.
pub fn split(index: usize, game: &Game, session: &Session) -> Option<(Phrase, (Phrase, Tone))> {
    let options = session.current?;
    let (mark, measure) = (*options.marks().get(index)?, options.measure());
    let own = game.splits().as_slice().get(index).copied();
    let record =
        session.record.and_then(|record| record.outcome.splits.as_slice().get(index).copied());
    let standing = match (own, record) {
        (Some(own), Some(record)) => {
            let gap = match (measure, own.abs_diff(record)) {
                (Measure::Time, ms) => Phrase::ratio(ms.into(), 1000),
                (_, gap) => Phrase::number(gap),
            };
            let is_behind = measure.is_better(record.into(), own.into());
            let sign = Phrase::new(if own < record { "split-less" } else { "split-more" });
            (
                sign.with_phrase("gap", gap),
                if is_behind { theme::DANGER_TEXT } else { theme::FOCUS },
            )
        }
        (Some(own), None) => (amount(measure, own.into()), theme::TEXT),
        (None, Some(record)) => (amount(measure, record.into()), theme::QUIET_TEXT),
        (None, None) => ("none".into(), theme::QUIET_TEXT),
    };
    Some((mark_name(mark), standing))
}

pub(super) fn split_panel(plan: Plan) -> impl Bundle + use<> {
    let count = plan.options.marks().len().min(LINES);
    let unset = || Phrase::Literal(String::new());
    let lines = (0..count).map(move |index| {
        (
            SplitLine { index, count },
            Node { justify_content: JustifyContent::SpaceBetween, ..line(0.0) },
            children![
                label(unset()),
                (heavy(unset(), 16.0, theme::TEXT), Fit { size: 16.0, width: 70.0 })
            ],
        )
    });
    (side_panel(column(6.0), plan.layout), Children::spawn(SpawnIter(lines)))
}

pub(super) fn update(
    lines: Query<(&SplitLine, &Children)>,
    mut texts: Query<(&mut Phrase, &mut Ink)>,
    (boards, session): (Res<Boards>, Res<Session>),
) {
    let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current) else {
        return;
    };
    for (line, children) in &lines {
        // The last line is the coming mark, unless it is the only one.
        let end = game.splits().as_slice().len() + usize::from(line.count > 1);
        let first = end.min(options.marks().len()).saturating_sub(line.count);
        if let Some((name, (value, colour))) = split(first + line.index, game, &session)
            && let Ok([(mut shown_name, _), (mut shown_value, mut ink)]) =
                texts.get_many_mut([children[0], children[1]])
        {
            shown_name.set_if_neq(name);
            shown_value.set_if_neq(value);
            ink.set_if_neq(Ink(colour));
        }
    }
}

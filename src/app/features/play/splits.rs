//! Split times, scores and counts, against those of the record.

use bevy::prelude::*;

use super::Plan;
use crate::app::{
    base::{strings::LocalizedText, theme},
    board::{BoardId, Boards},
    session::Session,
    shell::facts::split,
    widgets::{Fit, Ink, heavy, label, line},
};

const LINES: usize = 4;

/// Line `index` of `count` lines that follow the game. Its two children show a mark's name and its
/// split.
#[derive(Component, Clone, Copy)]
pub(super) struct SplitLine {
    index: usize,
    count: usize,
}

impl SplitLine {
    pub const LATEST: Self = Self { index: 0, count: 1 };
}

pub(super) fn split_lines(plan: Plan) -> impl Bundle + use<> {
    let count = plan.options.marks().len().min(LINES);
    let unset = || LocalizedText::Literal(String::new());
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
    Children::spawn(SpawnIter(lines))
}

pub(super) fn update(
    lines: Query<(&SplitLine, &Children)>,
    mut texts: Query<(&mut LocalizedText, &mut Ink)>,
    boards: Res<Boards>,
    session: Res<Session>,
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

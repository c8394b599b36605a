//! The line beside the board that says what the next medal takes.

use bevy::prelude::*;

use super::Plan;
use crate::{
    app::{
        base::{strings::LocalizedText, theme},
        board::BoardId,
        session::PlayerGame,
        shell::medals::next_medal,
        widgets::{Emblem, Fit, line, medal, plain},
    },
    rules::{Measure, MedalScale, Medals, Points},
};

const SIDE: f32 = 20.0;

#[derive(Component, Clone, Copy)]
pub(super) struct MedalGoal {
    medals: Medals,
    best: Option<Points>,
}

pub(super) fn spawn(parent: &mut ChildSpawnerCommands, plan: Plan, width: f32) {
    let Some(medals) = plan.options.medals().filter(|_| !plan.is_watched && !plan.is_practice())
    else {
        return;
    };
    let best = plan.medal_value;
    let (Some((next, _)), Some(words)) = (medals.next(best), next_medal(medals, best)) else {
        return;
    };
    let goal = MedalGoal { medals, best };
    parent.spawn((
        Node { margin: UiRect::top(px(12)), ..line(6.0) },
        children![
            (medal(next, true, SIDE), goal),
            (plain(words, 14.0, theme::TEXT), Fit { size: 14.0, width: width + 10.0 }, goal)
        ],
    ));
}

/// Moves on to the following medal once the score has passed one.
pub(super) fn update(
    mut parts: Query<(&MedalGoal, AnyOf<(&mut Emblem, &mut LocalizedText)>)>,
    player: PlayerGame,
    new: Query<(), Added<MedalGoal>>,
    mut last_score: Local<Points>,
) {
    let Some(game) = player.boards.game(BoardId::PLAYER) else { return };
    if std::mem::replace(&mut *last_score, game.board().score()) == *last_score && new.is_empty() {
        return;
    }
    for (&MedalGoal { medals, best }, (emblem, words)) in &mut parts {
        if medals.scale != MedalScale::Result(Measure::Score) {
            continue;
        }
        let value = best.max(Some(game.board().score()));
        if let Some((mut emblem, (next, _))) = emblem.zip(medals.next(value)) {
            emblem.set_if_neq(Emblem::Medal(next, SIDE));
        }
        if let Some(mut words) = words {
            words.set_if_neq(next_medal(medals, value).unwrap_or("all-medals".into()));
        }
    }
}

//! The panel of what has been found out about the position.

use bevy::prelude::*;

use super::{
    actions::{GOALS, RoomDial, amount_of, place_of},
    analysis::{Analysis, Findings, MOST_SOLUTIONS},
    keeping::KeepAction,
    showing::ShowAction,
};
use crate::{
    app::{
        base::{strings::LocalizedText, theme},
        shell::{
            facts,
            page::{note, pane},
        },
        widgets::{
            Bar, Chosen, Fit, Scale, Thumbnail, bar_at, button, heavy, label, line, outlined,
            spawn_stepper,
        },
    },
    coach::{Advice, Grade, Move},
    practice::Document,
    rules::{Action, Direction, GameKind},
};

/// Spawns the findings in a list of `width` units.
pub fn spawn(
    list: &mut ChildSpawnerCommands,
    document: &Document,
    analysis: &Analysis,
    width: f32,
) {
    let size = if width < 200.0 { 16.0 } else { 22.0 };
    let headline = |words: LocalizedText| {
        (heavy(words, size, theme::TEXT), TextLayout::linebreak(LineBreak::WordOrCharacter))
    };
    list.spawn(label(LocalizedText::new(format!("findings-{}", document.kind().name()))));
    if document.kind() == GameKind::Fusion {
        spawn_goal(list, document, width);
    }
    match &analysis.findings {
        None => drop(list.spawn(note("findings-looking"))),
        Some(Findings::Nothing(reason)) => drop(list.spawn(note(reason.clone()))),
        Some(Findings::Advice(advice)) => spawn_chances(list, advice, headline),
        Some(Findings::Solved(actions)) => {
            let moves = actions
                .iter()
                .filter(|action| matches!(action, Action::HardDrop | Action::Slide(_)));
            list.spawn(headline(
                LocalizedText::new("goal-solvable").with_count("moves", moves.count() as u32),
            ));
            list.spawn(button("show-solution", ShowAction::Show, false));
            list.spawn(button("save-puzzle", KeepAction::ExportPuzzle, false));
        }
        Some(Findings::Clears(all, is_partial)) => {
            let id = if *is_partial || all.len() == MOST_SOLUTIONS {
                "clears-at-least"
            } else {
                "clears-count"
            };
            list.spawn(headline(LocalizedText::new(id).with_count("count", all.len() as u32)));
            for (place, solution) in all.iter().enumerate() {
                let node = Node {
                    padding: UiRect::all(px(6)),
                    justify_content: JustifyContent::Center,
                    ..line(0.0)
                };
                let picture = Thumbnail::of_rows(
                    solution.picture.clone(),
                    Vec2::new((width - 20.0).min(240.0), 96.0),
                );
                list.spawn((
                    outlined(ShowAction::Choose(place), node, theme::WELL),
                    children![picture],
                ))
                .insert_if(Chosen, || place == analysis.chosen);
            }
        }
    }
}

fn spawn_goal(list: &mut ChildSpawnerCommands, document: &Document, width: f32) {
    let name = document.goal.map_or("goal-kind-none".into(), |goal| match place_of(Some(goal)) {
        Some(_) => LocalizedText::new(format!("goal-kind-{}", goal.name())),
        None => facts::goal(goal, "goal"),
    });
    let scale = Scale::of_list(place_of(document.goal), GOALS.len()).named("findings-fusion");
    spawn_stepper(list, RoomDial::Goal.into(), name, scale, width);
    if let Some((amount, words, most)) = document.goal.and_then(amount_of) {
        let scale = Scale::of_steps(1, amount as usize - 1, most.saturating_sub(amount) as usize);
        spawn_stepper(list, RoomDial::Amount.into(), words, scale.named("goal-amount"), width);
    }
}

fn spawn_chances<B: Bundle>(
    list: &mut ChildSpawnerCommands,
    advice: &Advice,
    headline: impl Fn(LocalizedText) -> B,
) {
    list.spawn(headline(match advice.chances {
        Some(chances) => LocalizedText::new("chance-of").with_text("tile", chances.tile.value()),
        None => "chances-grades".into(),
    }));
    for way in [Direction::Left, Direction::Up, Direction::Right, Direction::Down] {
        let (loss, is_best) = (advice.losses[way as usize], advice.best == Move::Slide(way));
        let (words, share) =
            match (loss, advice.chances.and_then(|chances| chances.after[way as usize])) {
                (None, _) => ("none".into(), 0.0),
                (_, Some(chance)) => (facts::percent((100.0 * chance).round() as u32), chance),
                (Some(loss), None) => {
                    let grade =
                        if is_best { Grade::Best } else { Grade::of(loss).max(Grade::Good) };
                    (LocalizedText::new(format!("grade-{}", grade.name())), 1.0 - loss)
                }
            };
        let colour = if is_best { theme::FOCUS } else { theme::QUIET_TEXT };
        let words = LocalizedText::facts(
            [words]
                .into_iter()
                .chain(advice.chances.filter(|_| is_best).map(|_| "grade-best".into())),
        );
        list.spawn((
            Node { flex_shrink: 0.0, ..line(8.0) },
            children![
                (heavy(facts::arrow(way), 22.0, theme::TEXT), Node { width: px(24), ..default() }),
                (
                    pane(None, 3.0),
                    children![
                        (heavy(words, 15.0, theme::TEXT), Fit { size: 15.0, width: 124.0 }),
                        bar_at(6.0, Bar { share, colour })
                    ]
                ),
            ],
        ));
    }
    list.spawn(note(if advice.chances.is_some() { "chance-note" } else { "chances-only-usual" }));
}

//! What a puzzle, or a step of the tutorial, asks for.

use bevy::prelude::*;

use super::Plan;
use crate::{
    app::{
        base::{layout::Form, strings::LocalizedText, theme},
        shell::facts,
        widgets::{column, heavy, label, plain, prompt_row},
    },
    rules::{
        Mode, ModeSource,
        puzzle::{self, Puzzle},
    },
    store::settings::KeyAction,
};

/// Spawns the puzzle's name, its one sentence, and under that a hint.
pub(super) fn spawn(parent: &mut ChildSpawnerCommands, plan: Plan, puzzle: &Puzzle, width: f32) {
    let (layout, number) = (plan.layout, plan.options.edition);
    let is_tutorial = plan.options.spec().source == ModeSource::Tutorial;
    let wrapped = || {
        (TextLayout::linebreak(LineBreak::WordOrCharacter), Node { width: px(width), ..default() })
    };
    parent.spawn(column(layout.pick(8.0, 3.0, 1.0))).with_children(|words| {
        match &puzzle.title {
            Some(title) => words.spawn((
                heavy(LocalizedText::Literal(title.clone()), 12.0, theme::QUIET_TEXT),
                wrapped(),
            )),
            None if is_tutorial => words.spawn(label(
                LocalizedText::new("step-number")
                    .with_count("step", number)
                    .with_count("count", puzzle::count(Mode::Tutorial)),
            )),
            None => {
                words.spawn(label(LocalizedText::new("puzzle-number").with_count("number", number)))
            }
        };
        if is_tutorial {
            let sentence = LocalizedText::new("step").with_count("step", number);
            let key = plan.prompts.key_for(KeyAction::SlideRight);
            let sentence = sentence.with_phrase("key", key.unwrap_or("the-button".into()));
            words.spawn((heavy(sentence, layout.pick(18.0, 14.0, 14.0), theme::TEXT), wrapped()));
            if layout.form == Form::Wide && !plan.is_replay {
                let keys = prompt_row(plan.prompts.for_step(plan.options), 14.0);
                words.spawn((
                    Node { width: px(width), margin: UiRect::top(px(6)), ..default() },
                    children![keys],
                ));
            }
            return;
        }
        words.spawn((
            heavy(facts::goal(puzzle.goal, "goal"), layout.pick(21.0, 16.0, 17.0), theme::REWARD),
            wrapped(),
        ));
        if let Some(idea) = puzzle.idea {
            let hint = LocalizedText::new(format!("idea-{}", idea.name()));
            words.spawn((plain(hint, layout.pick(14.0, 12.0, 12.0), theme::QUIET_TEXT), wrapped()));
        }
    });
}

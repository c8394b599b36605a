//! What a puzzle asks for.

use bevy::prelude::*;

use super::Plan;
use crate::{
    app::{
        base::{strings::LocalizedText, theme},
        shell::facts,
        widgets::{column, heavy, label, plain},
    },
    rules::puzzle::Puzzle,
};

/// Spawns the puzzle's name, its one sentence, and under that a hint.
pub(super) fn spawn(parent: &mut ChildSpawnerCommands, plan: Plan, puzzle: &Puzzle, width: f32) {
    if puzzle.level.is_some() {
        return super::level::spawn(parent, plan, puzzle, width);
    }
    let (layout, number) = (plan.layout, plan.options.edition);

    let wrapped = || {
        (TextLayout::linebreak(LineBreak::WordOrCharacter), Node { width: px(width), ..default() })
    };
    parent.spawn(column(layout.pick(8.0, 3.0, 1.0))).with_children(|words| {
        match &puzzle.title {
            Some(title) => words.spawn((
                heavy(LocalizedText::Literal(title.clone()), 12.0, theme::QUIET_TEXT),
                wrapped(),
            )),
            None if plan.is_in_editor => words.spawn(label("your-puzzle")),
            None => {
                words.spawn(label(LocalizedText::new("puzzle-number").with_count("number", number)))
            }
        };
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

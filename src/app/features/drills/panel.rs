//! What a drill asks for and how it stands, beside the board.

use bevy::prelude::*;

use super::{Run, Standing, screen::drill_name};
use crate::{
    app::{
        base::{
            layout::{Form, Layout},
            library::Library,
            strings::LocalizedText,
            theme,
        },
        board::{BoardId, Boards},
        shell::{DrillPanel, facts},
        widgets::{Fit, Ink, heavy, plain},
    },
    practice::drills::Drill,
    rules::Action,
};

#[derive(Component, Clone, Copy)]
pub(super) enum Line {
    Status,
    Streak,
}

pub(super) fn fill(
    panel: Single<(Entity, &DrillPanel)>,
    run: Res<Run>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let (entity, &DrillPanel(width)) = *panel;
    let task = match run.drill {
        Drill::Opener(opener) if opener.ends_with_a_spin() => "task-opener-with-spin".into(),
        Drill::Opener(_) => "task-opener".into(),
        drill => LocalizedText::new(format!("task-{}", drill.name())),
    };
    let text = |line: Line, size| (heavy("none", size, theme::TEXT), Fit { size, width }, line);
    commands.entity(entity).with_children(|lines| {
        if layout.form == Form::Wide {
            lines.spawn((
                plain(drill_name(run.drill), 14.0, theme::QUIET_TEXT),
                Node { width: px(width), ..default() },
            ));
        }
        let wrapped = (
            TextLayout::linebreak(LineBreak::WordOrCharacter),
            Node { width: px(width), ..default() },
        );
        lines.spawn((heavy(task, layout.pick(19.0, 14.0, 14.0), theme::REWARD), wrapped));
        lines.spawn(text(Line::Status, layout.pick(16.0, 13.0, 14.0)));
        lines.spawn(text(Line::Streak, layout.pick(16.0, 13.0, 14.0)));
    });
}

pub(super) fn update(
    mut lines: Query<(&Line, &mut LocalizedText, &mut Ink)>,
    run: Res<Run>,
    boards: Res<Boards>,
    library: Res<Library>,
) {
    let Some((exercise, game)) = run.exercise.as_ref().zip(boards.game(BoardId::PLAYER)) else {
        return;
    };
    let moves = game.moves_made();
    for (line, mut words, mut ink) in &mut lines {
        let (wanted, tone) = match (line, run.standing) {
            (Line::Streak, _) => {
                let words =
                    LocalizedText::new("drill-streak").with_count("streak", run.streak.into());
                (words.with_count("best", library.feats().streak(run.drill).into()), theme::TEXT)
            }
            (_, Standing::Solved) => ("drill-solved".into(), theme::FOCUS),
            (_, Standing::Helped) => ("drill-helped".into(), theme::FOCUS),
            (_, Standing::Missed) => ("drill-missed".into(), theme::DANGER_TEXT),
            // A grid has no outline to show the solution by.
            (_, Standing::Open) if run.is_second_try && run.drill == Drill::Rescue => {
                let arrow = |action: &Action| {
                    if let Action::Slide(way) = *action { Some(facts::arrow(way)) } else { None }
                };
                let ways = LocalizedText::Joined(
                    exercise.solution.iter().filter_map(arrow).collect(),
                    " ",
                );
                (LocalizedText::new("drill-try").with_phrase("ways", ways), theme::HINT)
            }
            (_, Standing::Open) => {
                let id = if game.board().well().is_some() {
                    "drill-pieces-left"
                } else {
                    "drill-moves-left"
                };
                (
                    LocalizedText::new(id)
                        .with_count("count", exercise.moves.saturating_sub(moves) as u32),
                    theme::QUIET_TEXT,
                )
            }
        };
        words.set_if_neq(wanted);
        ink.set_if_neq(Ink(tone));
    }
}

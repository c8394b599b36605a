//! A game's review: its accuracy, its course, and the moves that cost most.

use bevy::prelude::*;

use super::{Progress, ReviewAction, Reviewing, chart, mistakes};
use crate::{
    app::{
        base::{
            action::UiAction,
            layout::Form,
            library::Library,
            routes::Navigate,
            screen::Screen,
            stage::Stage,
            strings::LocalizedText,
            theme::{self, Tone},
        },
        shell::{
            ShellApp, facts,
            page::{Page, note, wide},
        },
        widgets::{Bar, Fit, bar, column, heavy, label, line, panel, row, spawn_list},
    },
    coach::{Grade, Review},
};

#[derive(Component)]
struct Count;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Review, spawn)
        .add_systems(Update, show_progress.run_if(in_state(Screen::Review)).in_set(Stage::Mirror));
}

pub(super) fn tone(grade: Grade) -> Tone {
    match grade {
        Grade::Best => theme::FOCUS,
        Grade::Good => theme::TEXT,
        Grade::Slip => theme::REWARD,
        Grade::Blunder => theme::DANGER_TEXT,
    }
}

pub(super) fn grade_name(grade: Grade) -> LocalizedText {
    LocalizedText::new(format!("grade-{}", grade.name()))
}

pub(super) fn spawn(mut page: Page, reviewing: Res<Reviewing>, library: Res<Library>) {
    let Some((replay, progress)) = &reviewing.0 else { return };
    let has_mistakes = matches!(progress, Progress::Done(review) if !review.worst.is_empty());
    page.begin_at(if has_mistakes {
        UiAction::from(ReviewAction::Watch(0))
    } else {
        Navigate::Back.into()
    });
    page.spawn("review", Vec::new(), |sheet, layout, _| {
        spawn_list(sheet, 8.0, |list| {
            list.spawn(note(LocalizedText::facts([
                facts::result(&replay.summary),
                facts::describe(&replay.summary, &library),
            ])));
            match progress {
                Progress::Grading(..) => {
                    let count =
                        (Count, heavy(LocalizedText::Literal(String::new()), 17.0, theme::TEXT));
                    list.spawn((
                        panel(column(10.0), 16.0),
                        children![count, bar(8.0), note("review-waiting")],
                    ));
                }
                Progress::Done(review) if review.moves.is_empty() => {
                    list.spawn(note("review-empty"));
                }
                Progress::Done(review) => {
                    let both = if layout.form == Form::Upright { column(10.0) } else { line(20.0) };
                    list.spawn(panel(both, 12.0)).with_children(|summary| {
                        spawn_figures(summary, review);
                        let node = if layout.form == Form::Upright {
                            column(4.0)
                        } else {
                            Node { flex_direction: FlexDirection::Column, row_gap: px(4), ..wide() }
                        };
                        summary.spawn(node).with_children(|chart| chart::spawn(chart, review));
                    });
                    mistakes::spawn(list, review, layout);
                }
            }
        });
    });
}

fn spawn_figures(summary: &mut ChildSpawnerCommands, review: &Review) {
    let figure = |name: LocalizedText, value: LocalizedText, size, width: f32, tone| {
        (
            Node { width: px(width), ..column(0.0) },
            children![label(name), (heavy(value, size, tone), Fit { size, width })],
        )
    };
    summary.spawn(column(4.0)).with_children(|figures| {
        let accuracy = LocalizedText::new("unit-percent")
            .with_text("value", format!("{:.1}", review.accuracy));
        figures.spawn(figure("accuracy".into(), accuracy, 40.0, 280.0, theme::REWARD));
        figures.spawn(row(0.0)).with_children(|counts| {
            for grade in Grade::ALL {
                let count = review.moves.iter().filter(|graded| graded.grade == grade).count();
                counts.spawn(figure(
                    grade_name(grade),
                    LocalizedText::number(count as u64),
                    20.0,
                    72.0,
                    tone(grade),
                ));
            }
        });
    });
}

fn show_progress(
    reviewing: Res<Reviewing>,
    mut count: Single<&mut LocalizedText, With<Count>>,
    mut bar: Single<&mut Bar>,
) {
    if let Some((done, all)) = reviewing.count() {
        count.set_if_neq(
            LocalizedText::new("review-progress")
                .with_points("done", done.into())
                .with_points("moves", all.into()),
        );
        bar.set_if_neq(Bar { share: done as f32 / all.max(1) as f32, colour: theme::FOCUS });
    }
}

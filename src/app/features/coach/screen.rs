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
            final_boards::boxed_final_board,
            page::{Page, note, page_width, pane},
            slide_in::SlidesIn,
        },
        widgets::{Bar, Fit, bar, column, heavy, label, line, panel, row, spawn_list},
    },
    coach::{Grade, Review},
};

const SUMMARY_WIDTH: f32 = 316.0;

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
        spawn_list(sheet, 12.0, |list| {
            let about = note(LocalizedText::facts([
                facts::result(&replay.summary),
                facts::describe(&replay.summary, &library),
            ]));
            // While there is no mistake to show, the final board fills the page.
            let room = Vec2::new(
                page_width(layout) - 26.0,
                (layout.size.y - layout.pick(330.0, 240.0, 420.0)).max(120.0),
            );
            let board = boxed_final_board(&replay.summary, room);
            let Progress::Done(review) = progress else {
                let count =
                    (Count, heavy(LocalizedText::Literal(String::new()), 17.0, theme::TEXT));
                list.spawn((
                    panel(column(10.0), 12.0),
                    children![about, count, bar(8.0), note("review-waiting"), board],
                ));
                return;
            };
            if review.moves.is_empty() {
                list.spawn((
                    panel(column(10.0), 12.0),
                    children![about, note("review-empty"), board],
                ));
                return;
            }
            // Three cards need the whole width of a wide page. Otherwise the boards gain by its height.
            let is_beside =
                !review.worst.is_empty() && layout.pick(review.worst.len() < 3, true, false);
            let is_narrow = is_beside || layout.form == Form::Upright;
            let width = page_width(layout);
            list.spawn(if is_beside {
                Node { align_items: AlignItems::Start, ..row(12.0) }
            } else {
                column(12.0)
            })
            .with_children(|both| {
                let node = if is_beside {
                    pane(Some(SUMMARY_WIDTH), 10.0)
                } else if is_narrow {
                    column(10.0)
                } else {
                    line(20.0)
                };
                both.spawn((panel(node, 12.0), SlidesIn(0))).with_children(|summary| {
                    spawn_figures(summary, review, about);
                    summary
                        .spawn(if is_narrow { column(4.0) } else { pane(None, 4.0) })
                        .with_children(|chart| chart::spawn(chart, review));
                });
                if review.worst.is_empty() {
                    both.spawn((
                        panel(column(8.0), 12.0),
                        children![note("review-flawless"), board],
                    ));
                } else {
                    let height = layout.pick(
                        layout.size.y - if is_beside { 300.0 } else { 462.0 },
                        layout.size.y - 230.0,
                        200.0,
                    );
                    let room = Vec2::new(
                        if is_beside { width - SUMMARY_WIDTH - 12.0 } else { width },
                        height,
                    );
                    mistakes::spawn(both, review, room, layout);
                }
            });
        });
    });
}

fn spawn_figures(summary: &mut ChildSpawnerCommands, review: &Review, about: impl Bundle) {
    let figure = |name: LocalizedText, value: LocalizedText, size, width: f32, tone| {
        (
            Node { width: px(width), ..column(0.0) },
            children![label(name), (heavy(value, size, tone), Fit { size, width })],
        )
    };
    summary.spawn(pane(Some(290.0), 2.0)).with_children(|figures| {
        figures.spawn(about);
        let accuracy = LocalizedText::new("unit-percent")
            .with_text("value", format!("{:.1}", review.accuracy));
        figures.spawn(figure("accuracy".into(), accuracy, 32.0, 280.0, theme::REWARD));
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

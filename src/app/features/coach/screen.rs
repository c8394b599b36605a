//! A game's review: its accuracy, its course, and the moves that cost most.

use bevy::prelude::*;

use super::{ReviewAction, Reviewing, chart, habit::HabitText, mistakes, words};
use crate::{
    app::{
        base::{
            action::UiAction,
            layout::{Form, Layout},
            library::Library,
            routes::Navigate,
            screen::Screen,
            stage::Stage,
            strings::LocalizedText,
            theme,
        },
        shell::{
            ShellApp, facts,
            final_boards::boxed_final_board,
            page::{Page, note, page_width, pane},
            slide_in::SlidesIn,
        },
        widgets::{Bar, Fit, bar, chip, column, heavy, label, line, panel, plain, row, spawn_list},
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

pub(super) fn spawn(mut page: Page, reviewing: Res<Reviewing>, library: Res<Library>) {
    let Some(latest) = &reviewing.0 else { return };
    let replay = &latest.replay;
    let has_mistakes = latest.review.as_ref().is_some_and(|review| !review.worst.is_empty());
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
            let count = (Count, heavy(LocalizedText::Literal(String::new()), 17.0, theme::TEXT));
            let Some(review) = &latest.review else {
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
                    if !latest.is_done {
                        let progress = children![about, count, bar(8.0), note("review-so-far")];
                        summary.spawn((Node { flex_grow: 1.0, ..column(10.0) }, progress));
                        return;
                    }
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
                        layout.size.y - if is_beside { 380.0 } else { 540.0 },
                        layout.size.y - 230.0,
                        200.0,
                    );
                    let room = Vec2::new(
                        if is_beside { width - SUMMARY_WIDTH - 12.0 } else { width },
                        height.max(140.0),
                    );
                    mistakes::spawn(both, review, room, layout);
                }
            });
            if latest.is_done {
                spawn_lessons(list, review, layout);
            }
        });
    });
}

/// Spawns the best move of the game beside the costliest habit.
fn spawn_lessons(list: &mut ChildSpawnerCommands, review: &Review, layout: &Layout) {
    let is_upright = layout.form == Form::Upright;
    let node = || {
        if is_upright {
            line(10.0)
        } else {
            Node { flex_grow: 1.0, flex_basis: px(0), ..line(10.0) }
        }
    };
    list.spawn(if is_upright { column(12.0) } else { row(12.0) }).with_children(|both| {
        if let Some(best) = review.best {
            let sentence = LocalizedText::Joined(
                vec![words::move_number(best.number), words::feat(best.feat)],
                " · ",
            );
            let text = (
                pane(None, 2.0),
                children![label("review-best"), plain(sentence, 14.0, theme::TEXT)],
            );
            both.spawn((
                panel(node(), 10.0),
                children![text, chip("watch", ReviewAction::WatchBest, 0.0)],
            ));
        }
        let habit = (HabitText, plain("habit-looking", 14.0, theme::TEXT));
        both.spawn((
            panel(node(), 10.0),
            children![(pane(None, 2.0), children![label("review-habit"), habit])],
        ));
    });
    if review.moves[0].chances.is_some() {
        list.spawn((panel(column(0.0), 10.0), children![note("chance-note")]));
    }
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
        let accuracy = facts::percent(format!("{:.1}", review.accuracy()));
        figures.spawn(figure("accuracy".into(), accuracy, 32.0, 280.0, theme::REWARD));
        figures.spawn(note("accuracy-note"));
        figures.spawn(Node { margin: UiRect::top(px(6)), ..row(0.0) }).with_children(|counts| {
            for grade in Grade::ALL {
                let count = review.moves.iter().filter(|graded| graded.grade == grade).count();
                counts.spawn(figure(
                    words::grade(grade),
                    LocalizedText::number(count as u64),
                    20.0,
                    72.0,
                    words::tone(grade),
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
